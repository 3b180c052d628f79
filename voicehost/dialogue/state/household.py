"""What is known of this family from earlier sittings: preferences, lessons and unfinished games."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from voicehost.memory import Family, Player, SavedGame

MAX_GUESTS = 12


class Household:
    def __init__(self, family: Family, unfinished: Iterable[SavedGame]) -> None:
        self.family = family
        self.unfinished = tuple(unfinished)  # the one to offer first comes first

    def remember(self, **changes: Any) -> None:
        self.family = replace(self.family, **changes)

    def remember_table(self, people: Sequence[Player]) -> None:
        """These become the last table, and whoever they replace becomes a guest."""
        names = {person.name.casefold() for person in people}
        earlier = (*self.family.players, *self.family.guests)
        guests = [person for person in earlier if person.name.casefold() not in names]
        self.remember(players=tuple(people), guests=tuple(guests[:MAX_GUESTS]))

    def teach(self, lesson: str) -> bool:
        """Notes a lesson as taught, and says whether it was new to this family."""
        is_new = lesson not in self.family.taught
        if is_new:
            self.remember(taught=(*self.family.taught, lesson))
        return is_new

    def shelve(self, game: SavedGame) -> None:
        self.unfinished = (game, *self.unfinished)

    def take_down(self, game: SavedGame) -> None:
        self.unfinished = tuple(other for other in self.unfinished if other is not game)
