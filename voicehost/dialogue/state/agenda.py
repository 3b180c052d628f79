"""What hangs over the next question: whether it may be declined, and what was said ahead of it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from voicehost.engine import Seat
from voicehost.language.vocabulary import Meaning


@dataclass(frozen=True)
class Later:
    """An answer or a command that came in one breath with something else."""

    meaning: Meaning
    question: str = ""  # the message of the only question that an answer is good for
    seat: Seat | None = None  # who said it
    by_voice: bool = False
    text: str = field(default="", repr=False)


@dataclass(frozen=True)
class WayOut:
    """How a question that the host can do without is left."""

    lapses: bool = True  # a bare "no", silence and misses leave it too
    once: bool = False  # whoever answers the first question must answer the rest
    moves: tuple[Later, ...] = ()  # answers to the question that it has interrupted


class Agenda:
    def __init__(self) -> None:
        self.ahead: tuple[Later, ...] = ()
        self._way_out: WayOut | None = None

    @contextmanager
    def asking_with(self, way_out: WayOut | None) -> Iterator[None]:
        """For every question that is asked meanwhile. With None, they must be answered."""
        before, self._way_out = self._way_out, way_out
        try:
            yield
        finally:
            self._way_out = before

    def take_way_out(self) -> WayOut | None:
        way_out = self._way_out
        if way_out and way_out.once:
            self._way_out = None
        return way_out

    def keep(self, ahead: Iterable[Later] = ()) -> None:
        self.ahead = tuple(ahead)

    def take_next(self) -> Later:
        first, self.ahead = self.ahead[0], self.ahead[1:]
        return first
