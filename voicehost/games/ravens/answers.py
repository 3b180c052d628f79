"""Answers to questions about Raven Wall. They see the public wall, and no hiding place."""

from voicehost.engine import ROOM, Event, Query, Seat, Setup
from voicehost.games.common import tell
from voicehost.games.ravens.bot import odds
from voicehost.games.ravens.named_perches import in_things
from voicehost.games.ravens.wall import PERCHES, Wall, other


def answer(wall: Wall, query: Query, setup: Setup) -> list[Event]:
    seats = (query.player,) if query.player else (query.asker, other(query.asker))
    match query.kind:
        case "ravens-ask-pile":
            return [tell("ravens-pile", pile=wall.pile)]
        case "ravens-ask-ravens":
            return [count(wall, seat, "ravens-has") for seat in seats]
        case "ravens-ask-perches" if query.number in PERCHES:
            owners = [seat for seat in (1, 2) if query.number in wall.sides[seat - 1]]
            if not owners:
                return [tell("ravens-perch-free", perch=query.number)]
            return [tell("ravens-already-picked", owners[0], perch=query.number)]
        case "ravens-ask-perches":
            return [side(wall, seat, query.asker in setup.little) for seat in seats]
    return [Event(query.kind, ROOM)]


def odds_on(wall: Wall, perch: int | None) -> list[Event]:
    """As a sharp robot would work them out. With no perch named, what they rest on."""
    for owner in (1, 2):
        if perch and perch in wall.sides[owner - 1]:
            chance = odds(wall, owner)[perch]
            sure = {0.0: "empty", 1.0: "taken"}.get(chance, "maybe")
            in_ten = min(max(round(10 * chance), 1), 9)
            return [tell("ravens-odds", owner, chance=in_ten, sure=sure)]
    owner = other(wall.mover)
    return [count(wall, owner, "ravens-has"), tell("ravens-odds-which")]


def count(wall: Wall, seat: Seat, kind: str) -> Event:
    perched, merlon = wall.perched[seat - 1], wall.merlons[seat - 1]
    return tell(kind, seat, total=wall.score(seat), perched=perched, merlon=merlon)


def side(wall: Wall, seat: Seat, for_little: bool) -> Event:
    perches = wall.sides[seat - 1]
    perched, merlon = wall.perched[seat - 1], wall.merlons[seat - 1]
    kind = "ravens-side" if perches else "ravens-side-bare"
    event = tell(kind, seat, perches=perches, perched=perched, merlon=merlon)
    return in_things(event) if for_little and perches else event
