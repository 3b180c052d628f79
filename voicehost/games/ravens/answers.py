"""Answers to questions about Raven Wall. They see the public wall, and no hiding place."""

from voicehost.engine import ROOM, Event, Query, Seat, Setup
from voicehost.games.common import tell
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


def count(wall: Wall, seat: Seat, kind: str) -> Event:
    perched, merlon = wall.perched[seat - 1], wall.merlons[seat - 1]
    return tell(kind, seat, total=wall.score(seat), perched=perched, merlon=merlon)


def side(wall: Wall, seat: Seat, for_little: bool) -> Event:
    perches = wall.sides[seat - 1]
    perched, merlon = wall.perched[seat - 1], wall.merlons[seat - 1]
    kind = "ravens-side" if perches else "ravens-side-bare"
    event = tell(kind, seat, perches=perches, perched=perched, merlon=merlon)
    return in_things(event) if for_little and perches else event
