"""All that the parts of one conversation share: who is there, the game, and what to say."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any, TypeVar

from voicehost.dialogue.questions.question import Answer, Question, Shortcut, Speech, Talk
from voicehost.dialogue.state.wording import Wording
from voicehost.engine import ROOM, Audience, Event, Fact, Facts, Match, Over, Seat, Who
from voicehost.language.grammar import Grammar
from voicehost.memory import Family, Player
from voicehost.protocol import SPEAKER, DevicesChanged, Equipment, Output, Route, Say

T = TypeVar("T")

PRACTISED_ROUNDS = 2


class Privacy(Enum):
    """How secrets are kept at this table."""

    OWN = "own"  # everyone has headphones
    SHARED = "shared"  # one pair is passed around
    ALONE = "alone"  # only bots could overhear
    COVERED = "covered"  # the others cover their ears
    BLIND = "blind"  # the host chooses, and tells nobody
    UNSEEN = "unseen"  # choices are typed without showing


@dataclass
class Table:
    equipment: Equipment
    family: Family
    grammar: Grammar
    wording: Wording
    # Commands and device faults can interrupt any question, and ask questions of their own.
    on_command: Callable[["Table", str, Question[Any]], Talk[None]]
    on_devices: Callable[["Table", DevicesChanged], Talk[None]]

    players: list[Player] = field(default_factory=list)
    meeting: bool = False  # they are being asked who they are
    met: bool = False  # the players are all known, and worth remembering
    fixed_seats: bool = False  # the players were named by flag, bots included
    match: Match | None = None
    untold: list[Event] = field(default_factory=list)
    outbox: list[Output] = field(default_factory=list)
    recent: list[Say] = field(default_factory=list)  # what "repeat" says again
    last_sound: str | None = None

    asked: Seat | None = None  # whose pace the host speaks at
    guest_pace: float = 1.0  # until anybody has a name
    mishearings: Counter[Seat | None] = field(default_factory=Counter)
    last_key: str | None = None  # None where the last answer was not a key
    dozing: bool = False
    echoed: bool = False  # the move has just been said, so its first line need not name it
    rolling: bool = False  # the host rolls without being asked
    facts_this_game: set[str] = field(default_factory=set)
    turns_begun: int = 0
    keys_for_timing: bool = False
    race_keys_told: set[str] = field(default_factory=set)
    clockless: bool = False

    privacy: Privacy | None = None
    ears: dict[Seat, str] = field(default_factory=dict)
    listening: Seat | None = None  # who has the shared pair, or the uncovered ears
    mending: bool = False  # devices are being sorted out
    deaf: bool = False  # a microphone was lost, and nobody has been heard since
    trusts_flags: bool = True  # until an output is lost: its name may then mean another

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players, 1) if not player.bot]

    @property
    def names(self) -> dict[Seat, str]:
        return {
            seat: self.wording.name_with_animal(player.name, player.animal)
            for seat, player in enumerate(self.players, 1)
        }

    @property
    def code_words(self) -> list[str]:
        """Those that are no part of anybody's name or animal."""
        plain = self.grammar.plain
        taken = {word for name in self.names.values() for word in plain(name).split()}
        return [word for word in self.grammar.code_words if plain(word) not in taken]

    @property
    def live_match(self) -> Match | None:
        return self.match if self.match and not isinstance(self.match.step, Over) else None

    @property
    def pace(self) -> float:
        seats = [self.asked] if self.asked in self.people else self.people
        return min((self.players[seat - 1].pace for seat in seats if seat), default=self.guest_pace)

    def change_player(self, seat: Seat, **changes: Any) -> None:
        self.players[seat - 1] = replace(self.players[seat - 1], **changes)

    def remember(self, **changes: Any) -> None:
        self.family = replace(self.family, **changes)

    def route(self) -> None:
        """Tells the host where each seat's lines go now."""
        ears = dict(self.ears) if self.privacy is Privacy.OWN else {}
        if self.privacy is Privacy.ALONE:
            ears = dict.fromkeys(self.people, SPEAKER)
        elif self.privacy is Privacy.COVERED and self.listening:
            ears = {self.listening: SPEAKER}
        elif self.privacy is Privacy.SHARED:
            ears = {seat: ear for seat, ear in self.ears.items() if seat == self.listening}
        self.outbox.append(Route(ears))

    def stop_whispering(self) -> None:
        """After a break, nobody knows who has the shared pair or whose ears are covered."""
        self.listening = None
        self.route()

    def words(
        self, message: str, to: Audience, facts: Facts, attribute: str | None = None
    ) -> list[Say]:
        """A message as a line, in the next of its wordings unless an attribute is named."""
        attribute = attribute or self.wording.next(message, to, self.is_brief(message, to))
        return self._line(message, to, facts, attribute)

    def next_wording(self, message: str, to: Audience) -> str | None:
        return self.wording.peek(message, to, self.is_brief(message, to))

    def foresee(self, event: Event) -> tuple[str, ...]:
        """How a public event would be worded next, without using that wording up."""
        attribute = self.next_wording(event.kind, ROOM)
        return tuple(line.text for line in self._line(event.kind, ROOM, event.facts, attribute))

    def lesson(self, message: str, to: Audience, facts: Facts) -> list[Say]:
        """A message's teaching line, the first time that this family meets it."""
        if message in self.family.taught or not self.wording.lines.has(message, "teach"):
            return []
        self.remember(taught=(*self.family.taught, message))
        return self._line(message, to, facts, "teach")

    def say(self, message: str, to: Audience = ROOM, /, **facts: Fact) -> None:
        self.tell(Event(message, to, facts))

    def say_once(self, message: str, /, **facts: Fact) -> None:
        """A tip that a family needs only once."""
        if message not in self.family.taught:
            self.remember(taught=(*self.family.taught, message))
            self.say(message, **facts)

    def tell(self, *events: Event) -> None:
        for event in events:
            echoed = self.echoed and self.wording.lines.has(event.kind, "echoed")
            self.echoed = False
            lines = self.words(event.kind, event.to, event.facts, "echoed" if echoed else None)
            lines += self.lesson(event.kind, event.to, event.facts)
            self.recent += lines
            self.speak(lines)

    def speak(self, speech: Speech) -> None:
        for line in speech:
            if isinstance(line, Say) and line.to == ROOM and line.sound:
                self.last_sound = line.sound
            self.outbox.append(self.paced(line) if isinstance(line, Say) else line)

    def paced(self, line: Say) -> Say:
        return replace(line, pace=self.pace, seconds=line.seconds and line.seconds / self.pace)

    def answer(
        self, value: T, question: str, key: str, *, listed: bool = True, **slots: int | str
    ) -> Answer[T]:
        """An answer with its phrases from the grammar."""
        phrases = self.grammar.phrases(question, key, **slots)
        number = slots.get("number")
        is_number = self.grammar.questions[question][key][0] == "{number}"
        return Answer(
            value, phrases, number if is_number and isinstance(number, int) else None, listed
        )

    def word_answer(self, value: T, word: str) -> Answer[T]:
        return Answer(value, self.grammar.phrases("code-word", "word", word=word))

    def player_answer(self, value: T, seat: Seat, templates: Sequence[str] = ()) -> Answer[T]:
        """An answer that names a player."""
        templates = templates or self.grammar.questions["player"]["player"]
        return Answer(
            value,
            tuple(
                phrase
                for name in self.called(seat)
                for phrase in self.grammar.expand(templates, player=name)
            ),
        )

    def me_answer(self) -> Answer[Any]:
        """One microphone cannot tell who said "me!", so the names are then offered in turn."""
        return self.answer(Shortcut.OFFERS, "player", "me", listed=False)

    def called(self, seat: Seat) -> list[str]:
        """What a player is listened for as: never a bare name that could be taken for another."""
        animal = self.players[seat - 1].animal
        return [self.names[seat], *([animal] if animal else [])]

    def named(self, seat: Seat | None) -> dict[str, Fact]:
        return {"name": Who(seat)} if seat else {}

    def is_brief(self, message: str, to: Audience) -> bool:
        if self.family.detail:
            return self.family.detail < 0
        rounds = self.match.turns // len(self.players) if self.match else 0
        return rounds >= PRACTISED_ROUNDS and self.wording.was_said(message, to)

    def _line(self, message: str, to: Audience, facts: Facts, attribute: str | None) -> list[Say]:
        line = self.wording.line(message, to, facts, self.names, attribute)
        if self.privacy is Privacy.ALONE:
            line = replace(line, seconds=None)  # nobody is there to time it
        return [line] if line.text or line.sound else []
