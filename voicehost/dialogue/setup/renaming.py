"""Puts a player's name right."""

from dataclasses import replace

from voicehost.dialogue.questions.answers import me_answer, player_answer
from voicehost.dialogue.questions.asking import ask
from voicehost.dialogue.questions.question import Question
from voicehost.dialogue.questions.side_questions import declinable
from voicehost.dialogue.setup import greeting
from voicehost.dialogue.setup.names import likeness, misheard, told_apart
from voicehost.dialogue.state.table import Table
from voicehost.dialogue.state.talk import Talk
from voicehost.engine import Seat, Who
from voicehost.language.introductions.people import Introduction, Person

A_LIKELY_SLIP = 0.7  # the likeness from which a new name is taken to correct an old one


def seat_of(table: Table, name: str | None) -> Seat | None:
    """Whose name this is, even if it was written down a little wrongly."""
    seats = {player.name: seat for seat, player in enumerate(table.players, 1)}
    return seats.get(name) or seats.get(misheard(name, seats) or "") if name else None


@declinable()
def correct(table: Table, found: Introduction, likely: Seat | None = None) -> Talk[None]:
    """Gives each new name to whoever it is meant for. `likely` is that seat if nothing shows."""
    taken = {player.name for player in table.players}
    free = [s for s in table.people if table.seating[s].name not in [p.name for p in found.named]]
    for person in found.named:
        assert person.name
        if person.name in taken or not (free or person.was or person.is_robot):
            table.script.say("name-stands", name=table.script.mention(person.name))
            continue
        seat = (
            _meant(table, person, free) or likely or (yield from whose(table, free, "whose-name"))
        )
        rename(table, seat, person, is_correction=found.corrects)
        free = [each for each in free if each != seat]


def whose(table: Table, seats: list[Seat], message: str) -> Talk[Seat]:
    if len(seats) == 1:
        return seats[0]
    answers = [*(player_answer(table, seat, seat) for seat in seats), me_answer(table)]
    seat: Seat = yield from ask(table, Question(message, answers))
    return seat


def rename(table: Table, seat: Seat, person: Person, is_correction: bool = False) -> None:
    """What is remembered goes with the player, unless they were taken for somebody else."""
    assert person.name
    before, household = table.seating[seat], table.household
    player = replace(before, name=person.name, animal=None, mascot=None)
    was_another = is_correction and before.name.casefold() in table.family.wins
    if not before.bot and household.person(person.name) not in (None, before):
        player = replace(greeting.known(table, player), ears=before.ears)
    elif not was_another:
        household.rename(before.name, person.name)
    others = [each for at, each in enumerate(table.players, 1) if at != seat]
    player = told_apart([*others, greeting.described(player, person)], table.grammar)[-1]
    table.seating.seat([*others[: seat - 1], player, *others[seat - 1 :]])
    message = "name-corrected" if is_correction else "renamed"
    table.script.say(message, name=Who(seat), was=table.script.mention(before.name))


def _meant(table: Table, person: Person, free: list[Seat]) -> Seat | None:
    if person.is_robot:
        return next((seat for seat, p in enumerate(table.players, 1) if p.bot), None)
    if seat := seat_of(table, person.was):
        return seat
    alike = {seat: likeness(person.name or "", table.seating[seat].name) for seat in free}
    best = max(alike, key=alike.__getitem__, default=None)
    return best if best and alike[best] >= A_LIKELY_SLIP else None
