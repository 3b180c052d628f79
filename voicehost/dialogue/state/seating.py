"""Who is at the table."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from itertools import chain
from typing import Any

from voicehost.engine import Seat, Who
from voicehost.language import Language, languages
from voicehost.language.latin_letters import respelt
from voicehost.memory import Family, Player, with_changes


class Seating:
    def __init__(self, language: Language) -> None:
        self._language = language
        self.players: tuple[Player, ...] = ()
        self.met = False  # the players are all known, and worth remembering
        self.meeting = False  # they are being asked who they are
        self.just_met = False  # no game has begun since, so a name may yet prove misheard
        self.fixed = False  # they were named by flag, bots included
        self.greeted = False  # somebody has answered a first question
        self.little_by_flag: frozenset[str] = frozenset()  # case-folded names
        self.joining: tuple[Player, ...] = ()  # they play from the next game on
        self.left: frozenset[Seat] = frozenset()  # a robot finishes this game for them
        self.guest_pace = 1.0  # until anybody has a name

    def __getitem__(self, seat: Seat) -> Player:
        return self.players[seat - 1]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players, 1) if not player.bot]

    @property
    def next_table(self) -> list[Player]:
        """The people of the next game."""
        return [*(self[seat] for seat in self.people), *self.joining]

    @property
    def stays_fixed(self) -> bool:
        return self.fixed and not (self.joining or self.left)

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
        """Whatever the host made up of it is said in today's language."""
        name = player.name
        if player.mascot:
            name = self.animal(player.mascot).capitalize()
        elif player.bot:
            name = _robot_name(name, self._language.code)
        if player.animal is None:
            return name
        facts: dict[str, Any] = {"name": Who(1), "animal": self.animal(player.animal)}
        return self._language.lines.render("name-with-animal", facts, {1: name})

    def animal(self, key: str) -> str:
        grammar = self._language.grammar
        return grammar.phrases("animal", key)[0] if key in grammar.questions["animal"] else key

    def called(self, seat: Seat) -> list[str]:
        """What a player is listened for as: never a bare name that could be taken for another."""
        player, animal = self[seat], self[seat].animal
        names = [self.name_of(replace(player, name=name)) for name in player.spellings]
        return [*names, *([self.animal(animal)] if animal else [])]

    def as_spoken(self, text: str) -> str:
        """The text for the voice, with each name spelt as it sounds."""
        sounds = {
            player.name: sound
            for player in (*self.joining, *self.players)
            if (sound := player.sounds_like or respelt(player.name, self._language.code))
            != player.name
        }
        if not sounds:
            return text
        names = "|".join(map(re.escape, sorted(sounds, key=len, reverse=True)))
        return re.sub(rf"(?<![\w-])(?:{names})(?=s?(?![\w-]))", lambda name: sounds[name[0]], text)

    def speak(self, language: Language) -> None:
        self._language = language

    def pace_for(self, seat: Seat | None) -> float:
        """A person's own pace, and for the whole table its slowest."""
        return min((self[each].pace for each in self._meant(seat)), default=self.guest_pace)

    def set_pace(self, seat: Seat | None, pace: float) -> None:
        self.guest_pace = pace
        for each in self._meant(seat):
            self.change(each, pace=pace)

    def seat(self, players: Iterable[Player]) -> None:
        self.players = tuple(players)

    def follow(self, before: Family, after: Family) -> None:
        """Takes over what another host has changed about these people."""
        was, now = before.everyone, after.everyone

        def followed(player: Player) -> Player:
            if player.bot or player.id not in was.keys() & now.keys():
                return player
            changed = with_changes(player, was[player.id], now[player.id])
            # An animal tells a name from the others at one table.
            return (
                replace(changed, animal=player.animal) if changed.name == player.name else changed
            )

        self.players = tuple(map(followed, self.players))
        self.joining = tuple(map(followed, self.joining))

    def put(self, seat: Seat, player: Player) -> None:
        self.players = (*self.players[: seat - 1], player, *self.players[seat:])

    def note_game(self) -> None:
        self.just_met = False

    def invite(self, player: Player) -> None:
        self.joining += (player,)

    def note_left(self, seats: Iterable[Seat]) -> None:
        self.left = frozenset(seats)

    def note_greeting(self) -> None:
        self.greeted = True

    def flag_little(self, names: Iterable[str]) -> None:
        self.little_by_flag = frozenset(name.casefold() for name in names)

    def regroup(self) -> None:
        """The table is about to be set afresh, so nobody is still coming or going."""
        self.joining, self.left, self.fixed = (), frozenset(), False

    def change(self, seat: Seat, **changes: Any) -> None:
        changed = replace(self[seat], **changes)
        if changed.bot and not self[seat].bot:
            self.left |= {seat}
        self.put(seat, changed)

    def settle(self, met: bool = True, fixed: bool = False) -> None:
        """Says whether these are the players, or they have yet to be met."""
        self.met, self.fixed = met, fixed

    @contextmanager
    def introductions(self) -> Iterator[None]:
        self.meeting = self.just_met = True
        self.regroup()
        try:
            yield
        finally:
            self.meeting = False

    def _meant(self, seat: Seat | None) -> list[Seat]:
        return [seat] if seat and seat in self.people else self.people


@cache
def _robot_name(name: str, code: str) -> str:
    """A robot that took over from a person keeps that person's name."""
    own = languages()[code].lines
    robots = [message for message in own.ids if message.startswith("bot-name-")]
    for lines in chain([own], (language.lines for language in languages().values())):
        for robot in robots:
            if lines.render(robot) == name:
                return own.render(robot)
    return name
