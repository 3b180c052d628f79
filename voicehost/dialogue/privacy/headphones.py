"""Settles how secrets are kept, and opens a seat's private channel when one is needed."""

from collections.abc import Callable
from typing import TypeVar

from voicehost.dialogue.privacy.pairing import Ears, device_of, pair, recognise
from voicehost.dialogue.questions.asking import ask, ask_yes_no
from voicehost.dialogue.questions.question import Question, Talk
from voicehost.dialogue.state.table import Privacy, Table
from voicehost.engine import ROOM, Event, Seat, Who

T = TypeVar("T")


class Replugged(Exception):
    """The devices changed while they were being sorted out."""


def sorting_out(table: Table, attempt: Callable[[], Talk[T]]) -> Talk[T]:
    """Runs a talk about devices, from its start again whenever they change under it."""
    was_mending, table.mending = table.mending, True
    try:
        while True:
            try:
                return (yield from attempt())
            except Replugged:
                continue
    finally:
        table.mending = was_mending
        table.route()


def arrange(table: Table, afresh: bool = False) -> Talk[None]:
    """Gives every person somewhere private to listen, or another way to keep a secret."""
    equipment, people = table.equipment, table.people
    if equipment.front_end and not equipment.spoken:
        table.privacy = Privacy.OWN
    elif table.trusts_flags and not afresh and (flagged := _flagged_ears(table)):
        use_ears(table, flagged)
    elif len(people) < 2:
        table.privacy = Privacy.ALONE
    else:
        yield from sorting_out(table, lambda: _arrange_by_ear(table, afresh))
    table.route()


def use_ears(table: Table, ears: Ears) -> None:
    """With fewer outputs than people, the first is passed around."""
    people = table.people
    if len({ears.get(seat) for seat in people} - {None}) == len(people):
        table.privacy, table.ears = Privacy.OWN, dict(ears)
    else:
        table.privacy, table.ears = Privacy.SHARED, dict.fromkeys(people, next(iter(ears.values())))
        table.say_once("one-pair")
    table.listening = None
    table.remember(hiding=None)
    for seat in people:
        table.change_player(seat, ears=table.ears[seat])


def do_without(table: Table) -> Talk[None]:
    table.privacy, table.ears, table.listening = None, {}, None
    if len(table.people) < 2:
        table.privacy = Privacy.ALONE
        return
    ways = (Privacy.BLIND, Privacy.COVERED if table.equipment.spoken else Privacy.UNSEEN)
    message = "no-headphones" if table.equipment.spoken else "shared-screen"
    answers = [table.answer(way, "privacy", way.value) for way in ways]
    table.privacy = yield from ask(table, Question(message, answers))
    if table.equipment.spoken:
        table.remember(hiding=table.privacy.value)


def can_whisper(table: Table, seat: Seat) -> bool:
    return seat in table.people and table.privacy not in (None, Privacy.BLIND, Privacy.UNSEEN)


def open_ear(table: Table, seat: Seat) -> Talk[None]:
    """Waits until this seat, and no other, is listening."""
    if table.privacy not in (Privacy.SHARED, Privacy.COVERED) or table.listening == seat:
        return
    table.stop_whispering()
    message = "hand-over" if table.privacy is Privacy.SHARED else "cover-ears"
    others = tuple(Who(other) for other in table.people if other != seat)
    ready = table.answer(None, "hand-over", "ready")
    yield from ask(table, Question(message, [ready], seat, {"others": others}))
    table.listening = seat
    table.route()


def close_ear(table: Table) -> None:
    if table.privacy is Privacy.COVERED and table.listening:
        table.say("uncover-ears", name=Who(table.listening))
        table.stop_whispering()


def deliver(table: Table, event: Event) -> Talk[None]:
    """Tells an event to its audience. A secret with nowhere private to go stays untold."""
    if event.to == ROOM:
        close_ear(table)
    elif can_whisper(table, event.to):
        yield from open_ear(table, event.to)
    else:
        return
    table.tell(event)


def _flagged_ears(table: Table) -> Ears:
    named = table.equipment.ears
    seats = range(1, len(named) + 1) if len(named) == len(table.players) else table.people
    return {seat: ear for seat, ear in zip(seats, named, strict=False) if seat in table.people}


def _arrange_by_ear(table: Table, afresh: bool) -> Talk[None]:
    equipment = table.equipment
    table.privacy, table.ears = None, {}
    if not equipment.outputs or (equipment.chosen_by_flag and table.trusts_flags and not afresh):
        yield from do_without(table)
        return
    if not afresh:
        if table.family.hiding in (Privacy.BLIND.value, Privacy.COVERED.value):
            table.privacy = Privacy(table.family.hiding)
            table.say(f"{table.family.hiding}-again")
            return
        if ears := (yield from recognise(table)):
            use_ears(table, ears)
            return
    question = "have-headphones"
    while (yield from ask_yes_no(table, question)):
        table.say_once("volume-advice")
        ears = yield from pair(table)
        if [device_of(table, output) for output in set(ears.values())] == [equipment.speaker]:
            table.say("jack-silences-speaker")
        elif ears:
            use_ears(table, ears)
            table.say("paired")
            return
        question = "pair-again"
    yield from do_without(table)
