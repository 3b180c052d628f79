"""What the command line has settled."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from voicehost.engine import HouseValues
from voicehost.memory import Player, SavedGame

MOST_PEOPLE = 4


@dataclass(frozen=True)
class Launch:
    """What is settled before a word is spoken. A player with no name is a bot."""

    seed: int
    game: str | None = None
    players: tuple[Player, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)
    house: HouseValues = field(default_factory=dict)
    unfinished: tuple[SavedGame, ...] = ()  # the one to offer first comes first
    resume: bool = False  # go on with that one without asking
    repeatable: bool = False  # seed and players were both given
    one_game: bool = False  # leave when a game ends
    clockless: bool = False  # timed rounds cannot be heard, as with a screen reader
    language_lacks: tuple[str, ...] = ()  # as in `LanguageSwitched`
    little: tuple[str, ...] = ()  # the names of those who are under seven
