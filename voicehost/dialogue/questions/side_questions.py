"""Questions that the host can do without. Every one that a command asks is of this kind."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from voicehost.dialogue.questions.answers import make_answer
from voicehost.dialogue.questions.question import Answer
from voicehost.dialogue.state.agenda import Later, WayOut
from voicehost.dialogue.state.table import Table
from voicehost.dialogue.state.talk import Declined, Talk

T = TypeVar("T")
P = ParamSpec("P")

IN_PASSING = WayOut()
IN_SET_UP = WayOut(lapses=False)  # no game waits, and a "no" may be all that a child can say


def aside(table: Table, talk: Talk[T], way_out: WayOut = IN_PASSING) -> Talk[T | None]:
    """The talk's result, or None as soon as one of its questions is declined."""
    try:
        with table.agenda.asking_with(way_out):
            return (yield from talk)
    except Declined:
        return None


def declinable(
    way_out: WayOut = IN_PASSING,
) -> Callable[
    [Callable[Concatenate[Table, P], Talk[T]]], Callable[Concatenate[Table, P], Talk[T | None]]
]:
    """For a talk that is an aside wherever it comes."""

    def decorate(
        talk: Callable[Concatenate[Table, P], Talk[T]],
    ) -> Callable[Concatenate[Table, P], Talk[T | None]]:
        @wraps(talk)
        def as_aside(table: Table, /, *args: P.args, **kwargs: P.kwargs) -> Talk[T | None]:
            return aside(table, talk(table, *args, **kwargs), way_out)

        return as_aside

    return decorate


def leaving_answers(table: Table, way_out: WayOut) -> list[Answer[tuple[Later, ...]]]:
    """Beside the command "never mind". Each one's value is what is still to be done."""
    keys = ("nobody", "no") if way_out.lapses else ("nobody",)
    return [
        *(make_answer(table, (), "decline", key, listed=False) for key in keys),
        *(Answer((move,), (move.meaning.name,), listed=False) for move in way_out.moves),
    ]
