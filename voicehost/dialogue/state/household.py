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

    @property
    def people(self) -> list[Player]:
        """Everybody who is remembered, the latest first."""
        return [each for each in (*self.family.players, *self.family.guests) if not each.bot]

    def person(self, name: str) -> Player | None:
        return next((p for p in self.people if p.name.casefold() == name.casefold()), None)

    def remember(self, **changes: Any) -> None:
        self.family = replace(self.family, **changes)

    def remember_table(self, people: Sequence[Player]) -> None:
        """These become the last table, and whoever they replace becomes a guest."""
        names = {person.name.casefold() for person in people}
        earlier = (*self.family.players, *self.family.guests)
        guests = [person for person in earlier if person.name.casefold() not in names]
        gone = {person.name.casefold() for person in guests[MAX_GUESTS:]}
        wins = {name: count for name, count in self.family.wins.items() if name not in gone}
        self.remember(players=tuple(people), guests=tuple(guests[:MAX_GUESTS]), wins=wins)

    def rename(self, old: str, new: str) -> None:
        """Leaves no trace of the old name."""
        family, was = self.family, old.casefold()

        def key(name: str) -> str:
            return new.casefold() if name == was else name

        def renamed(people: Sequence[Player]) -> tuple[Player, ...]:
            return tuple(replace(p, name=new) if p.name.casefold() == was else p for p in people)

        self.remember(
            players=renamed(family.players),
            guests=renamed(family.guests),
            starters={kind: new if name == old else name for kind, name in family.starters.items()},
            wins={key(name): count for name, count in family.wins.items()},
            series={key(name): count for name, count in family.series.items()},
            last_winners=tuple(map(key, family.last_winners)),
        )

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
