"""Judges the calls of a race."""

from collections.abc import Iterable
from typing import NamedTuple

from voicehost.engine import Call, Seat


class Judgement(NamedTuple):
    early: list[Seat]
    wrong: list[Seat]
    right: list[Call]


def judge(calls: Iterable[Call], winning: str | None) -> Judgement:
    """Sorts the seats by their first call. Whatever a seat calls after that does not count."""
    first: dict[Seat, Call] = {}
    for call in sorted(calls, key=lambda call: call.ms or 0):
        first.setdefault(call.seat, call)
    judged = Judgement([], [], [])
    for seat, call in sorted(first.items()):
        if call.ms is not None and call.ms < 0:
            judged.early.append(seat)
        elif call.word != winning:
            judged.wrong.append(seat)
        else:
            judged.right.append(call)
    return judged


def maybe_first(calls: Iterable[Call], margin_ms: int) -> tuple[Seat, ...]:
    """Every seat that may have been first: the quickest, those close behind, and the untimed."""
    times = {call.seat: call.ms for call in calls}
    best = min((ms for ms in times.values() if ms is not None), default=0)
    return tuple(seat for seat, ms in times.items() if ms is None or ms - best <= margin_ms)
