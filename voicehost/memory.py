"""What outlives one launch: the family, and the game they have not finished."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from voicehost.engine import Level, Record

MAX_NAME_LENGTH = 40
MAX_GUESTS = 12


@dataclass(frozen=True)
class Player:
    name: str
    bot: Level | None = None
    little: bool = False  # gets offers in place of code words, and calm games
    pace: float = 1.0
    ears: str | None = None  # the output they last listened on
    animal: str | None = None  # added to a name that sounds like another, or like a command


@dataclass(frozen=True)
class Family:
    players: tuple[Player, ...] = ()  # the last table
    guests: tuple[Player, ...] = ()  # people from earlier tables, the latest first
    starters: Mapping[str, str] = field(default_factory=dict)  # "youngest" and so on, to a name
    calm: bool | None = None  # None: calm where somebody is little
    hiding: str | None = None  # how they keep secrets, having no headphones
    taught: tuple[str, ...] = ()  # ids of the rules that have been explained
    facts_told: tuple[str, ...] = ()
    facts: bool = True
    volume: int = 5
    detail: int = 0  # -1 always brief, 0 brief with practice, 1 always full

    def with_players(self, players: Sequence[Player]) -> "Family":
        names = {player.name.casefold() for player in players}
        guests = [p for p in (*self.players, *self.guests) if p.name.casefold() not in names]
        return replace(self, players=tuple(players), guests=tuple(guests[:MAX_GUESTS]))


@dataclass(frozen=True)
class SavedGame:
    record: Record
    players: tuple[Player, ...]
