"""The game on the table, and how far its telling has got."""

from collections.abc import Iterable

from voicehost.engine import CALLED_OFF, CALM, Action, Event, Match, Over, Race, set_calm


class RunningGame:
    def __init__(self) -> None:
        self.begin(None)

    @property
    def live(self) -> Match | None:
        return self.match if self.match and not isinstance(self.match.step, Over) else None

    def begin(self, match: Match | None, opening: Iterable[Event] = ()) -> None:
        """Puts a game on the table, or with None clears it."""
        self.match = match
        self.untold = tuple(opening)
        self.rolling = False  # the host rolls without being asked
        self.facts_told: frozenset[str] = frozenset()
        self._turns_begun = 0

    def play(self, action: Action) -> None:
        assert self.match
        self.untold += self.match.play(action)

    def call_off_race(self) -> None:
        """Whoever heard the start of a race would be ahead in it, so it is drawn afresh."""
        if self.match and isinstance(self.match.step, Race):
            self.play(CALLED_OFF)

    def rewind(self, length: int) -> None:
        """Goes back to an earlier move, and leaves the clock as it is now."""
        assert self.match
        calm = self.match.game.setup.options[CALM.key]
        self.match, self.untold, self.rolling = self.match.rewound(length), (), False
        if self.match.game.setup.options[CALM.key] != calm:
            self.play(set_calm(calm == "yes"))

    def mark_told(self) -> None:
        self.untold = self.untold[1:]

    def roll_unasked(self, rolling: bool) -> None:
        self.rolling = rolling

    def note_fact(self, fact: str) -> None:
        self.facts_told |= {fact}

    def begins_turn(self) -> bool:
        """True once for each turn."""
        before, self._turns_begun = self._turns_begun, self.match.turns if self.match else 0
        return before != self._turns_begun
