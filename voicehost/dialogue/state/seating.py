"""Who is at the table."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from voicehost.engine import Seat, Who
from voicehost.language import Language
from voicehost.memory import Player


class Seating:
    def __init__(self, language: Language) -> None:
        self._language = language
        self.players: tuple[Player, ...] = ()
        self.met = False  # the players are all known, and worth remembering
        self.meeting = False  # they are being asked who they are
        self.fixed = False  # they were named by flag, bots included
        self.guest_pace = 1.0  # until anybody has a name

    def __getitem__(self, seat: Seat) -> Player:
        return self.players[seat - 1]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players, 1) if not player.bot]

    @property
    def names(self) -> dict[Seat, str]:
        return {seat: self.name_of(player) for seat, player in enumerate(self.players, 1)}

    @property
    def code_words(self) -> list[str]:
        """Those that are no part of anybody's name or animal."""
        grammar = self._language.grammar
        taken = {word for name in self.names.values() for word in grammar.plain(name).split()}
        return [word for word in grammar.code_words if grammar.plain(word) not in taken]

    def name_of(self, player: Player) -> str:
        if player.animal is None:
            return player.name
        facts: dict[str, Any] = {"name": Who(1), "animal": player.animal}
        return self._language.lines.render("name-with-animal", facts, {1: player.name})

    def called(self, seat: Seat) -> list[str]:
        """What a player is listened for as: never a bare name that could be taken for another."""
        return [self.name_of(self[seat]), *filter(None, [self[seat].animal])]

    def pace_for(self, seat: Seat | None) -> float:
        """A person's own pace, and for the whole table its slowest."""
        return min((self[each].pace for each in self._meant(seat)), default=self.guest_pace)

    def set_pace(self, seat: Seat | None, pace: float) -> None:
        self.guest_pace = pace
        for each in self._meant(seat):
            self.change(each, pace=pace)

    def seat(self, players: Iterable[Player]) -> None:
        self.players = tuple(players)

    def change(self, seat: Seat, **changes: Any) -> None:
        changed = replace(self[seat], **changes)
        self.players = (*self.players[: seat - 1], changed, *self.players[seat:])

    def settle(self, met: bool = True, fixed: bool = False) -> None:
        """Says whether these are the players, or they have yet to be met."""
        self.met, self.fixed = met, fixed

    @contextmanager
    def introductions(self) -> Iterator[None]:
        self.meeting = True
        try:
            yield
        finally:
            self.meeting = False

    def _meant(self, seat: Seat | None) -> list[Seat]:
        return [seat] if seat and seat in self.people else self.people
