"""What outlives one launch: the family, and the games they have not finished."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from voicehost.engine import Choice, Level, Match, Race, Record
from voicehost.games import GAMES

MAX_NAME_LENGTH = 40
LITTLE_UNDER = 7


@dataclass(frozen=True)
class Player:
    name: str
    bot: Level | None = None
    little: bool = False  # under seven, and so plays at the little ones' level
    pace: float = 1.0
    ears: str | None = None  # the output they last listened on
    animal: str | None = None  # its key; added to a name that sounds like another or a command
    mascot: str | None = None  # the key of the animal that stands in for a name never caught
    offers: bool | None = None  # secret choices come one at a time; None: if they are little
    # These two are as the host was once told, and only settle who starts.
    age: int | None = None
    generation: int | None = None  # 0 a child, 1 a parent, 2 a grandparent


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
    ambience: bool = True  # each world's quiet sounds
    language: str | None = None  # the code of the one that they last asked for
    language_setting: str | None = None  # what the settings said then: a newer setting wins
    # Names are case-folded in these three.
    wins: Mapping[str, int] = field(default_factory=dict)
    last_winners: tuple[str, ...] = ()
    series: Mapping[str, int] = field(default_factory=dict)  # wins in an unfinished best of three


@dataclass(frozen=True)
class SavedGame:
    record: Record
    players: tuple[Player, ...]

    @property
    def is_played(self) -> bool:
        """Whether a person has made a move, so that losing the game would lose something."""
        people = {seat for seat, player in enumerate(self.players, 1) if not player.bot}
        match = Match(GAMES[self.record.game], self.record.seed, self.record.setup)
        for action in self.record.actions:
            step = match.step
            movers = step.seats if isinstance(step, Race) else (getattr(step, "seat", None),)
            is_forced = isinstance(step, Choice) and not step.is_asked
            match.play(action)
            if people.intersection(movers) and not is_forced and not match.history[-1].is_setting:
                return True
        return False
