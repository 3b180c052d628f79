"""What the room and each seat may see at this moment, and what their taps stand for."""

from collections import defaultdict
from typing import Any

from voicehost.engine import ROOM, Audience, Choice, Match, Record, Seat
from voicehost.games import GAMES
from voicehost.language.grammar import Grammar
from voicehost.language.lines import Lines
from voicehost.protocol import (
    SWITCH,
    Ask,
    AskRace,
    AskRelease,
    Button,
    Cue,
    Equipment,
    Places,
    Route,
    Say,
    Show,
    Wait,
)
from voicehost.web.board_picture import board_picture, tap_name

COMMANDS = ("repeat", "help", "pause")
MOST_CAPTIONS = 8


class Stage:
    """Each audience's sight is built from its own cues alone, and never cut down from a whole."""

    def __init__(self, grammar: Grammar, lines: Lines, equipment: Equipment) -> None:
        self.places = Places({}, (), {})
        self.wait: Wait | None = None
        self.question = 0
        self.is_waiting = False  # the host has finished speaking
        self._grammar = grammar
        self._lines = lines
        self._equipment = equipment
        self._is_open = False  # the question has begun to be put
        self._has_ears: frozenset[Seat] = frozenset()
        self._match: Match | None = None
        self._pictures: dict[tuple[Audience, bool], Any] = {}
        self._captions: dict[Audience, list[tuple[int, str]]] = defaultdict(list)
        self._counts: dict[Audience, int] = defaultdict(int)
        self._was_answered = False  # so the room's next line begins its captions afresh

    def begin(self, wait: Wait | None, again: bool = False) -> None:
        """A new exchange. Unless it asks the same again, taps on the old buttons are void."""
        if again:
            self.wait, self.is_waiting = wait, False
            return
        if not (isinstance(self.wait, Ask) and self.wait.passing):
            self._was_answered = True
            self._captions = defaultdict(list, {ROOM: self._captions[ROOM]})
        self.wait, self.is_waiting, self._is_open = wait, False, False
        self.question += 1

    def show(self, output: Cue | Wait) -> None:
        match output:
            case Say():
                self._is_open |= output.prompt and isinstance(self.wait, Ask)
                self._caption(output)
            case Route():
                self._has_ears = frozenset(output.ears)
            case Places() if output != self.places:
                self._reseat(output)
            case Show():
                self._follow(output.record)
            case Ask() | AskRace() | AskRelease():
                self._is_open = self.is_waiting = True

    def speak(self, grammar: Grammar, lines: Lines) -> None:
        self._grammar, self._lines = grammar, lines
        self._pictures.clear()

    @property
    def language(self) -> str:
        return self._grammar.language

    def seat_of(self, phone: str) -> Seat | None:
        return next((seat for seat, each in self.places.phones.items() if each == phone), None)

    def sight(self, seat: Seat | None) -> dict[str, Any]:
        """For None, the room's."""
        wait = self.wait
        sight = {
            "title": self._lines.render(f"{self._match.game.name}-title") if self._match else None,
            "picture": self._picture(seat),
            "captions": self._captions[ROOM],
            "turn": self._player(getattr(wait, "seat", None)) if self._is_open else None,
            "listening": self._listening,
        }
        if seat is None:
            return sight
        return sight | {
            "me": self._player(seat),
            "whispers": self._captions[seat],
            "whispered": self._equipment.spoken and seat in self._has_ears,
            "question": self.question,
            "kind": {AskRace: "race", AskRelease: "release"}.get(type(wait), "answers"),
            "answers": self._answers(seat),
            "commands": [name for name in COMMANDS if self.command_phrase(name)],
        }

    def answer_for(self, seat: Seat, tapped: str) -> str | None:
        """The answer that a button or a move stands for, if this seat may give it now."""
        if not (isinstance(self.wait, Ask) and self._is_asked(seat)):
            return None
        if tapped in self.wait.answers:
            return tapped
        if not (self._match and isinstance(self._match.step, Choice)):
            return None  # or guessing at a roll's move would tell how the die will fall
        moves = ((name, button.move) for name, button in self.wait.buttons.items())
        return next((name for name, move in moves if move and tap_name(move) == tapped), None)

    def buzzer_keys(self, seat: Seat) -> dict[str, str]:
        """In a timed round, the key that each of this seat's buttons presses."""
        wait = self.wait if self._is_open else None
        if isinstance(wait, AskRace):
            keys = reversed(list(wait.keys.items()))
            by_name = {name: key for key, (whose, name) in keys if whose == seat}
            return {name: by_name[name] for name in wait.answers if name in by_name}
        if isinstance(wait, AskRelease) and wait.seat == seat:
            return dict.fromkeys(wait.answers[:1], SWITCH)
        return {}

    def command_phrase(self, name: str) -> str | None:
        if (
            name in COMMANDS
            and isinstance(self.wait, Ask)
            and name in self.wait.vocabulary.commands
        ):
            return self._grammar.expand(self._grammar.commands[name])[0]
        return None

    @property
    def _listening(self) -> str | None:
        if self.wait is None or not self._equipment.microphone:
            return None
        if not self.is_waiting or (isinstance(self.wait, Ask) and self.wait.passing):
            return "speaking"
        return "asleep" if self._is_asleep else "listening"

    @property
    def _is_asleep(self) -> bool:
        return isinstance(self.wait, Ask) and self.wait.patience is None

    def _is_asked(self, seat: Seat) -> bool:
        wait = self.wait
        if not (isinstance(wait, Ask) and self._is_open) or wait.passing:
            return False
        return wait.seat in (None, seat) or self._is_asleep

    def _answers(self, seat: Seat) -> list[dict[str, Any]]:
        if not (isinstance(self.wait, Ask) and self._is_asked(seat)):
            return [{"name": name, "key": self._key_of(name)} for name in self.buzzer_keys(seat)]
        answers: list[dict[str, Any]] = []
        for name in self.wait.answers:
            button = self.wait.buttons.get(name, Button())
            meant = button.stands_for
            if isinstance(meant, int):
                is_plain = name == self._grammar.expand(["{number}"], number=meant)[0]
            else:
                is_plain = name == meant
            key = (
                self._key_of(meant) if isinstance(meant, str) else button.key or self._key_of(name)
            )
            shown = {"key": key, "thing": self._key_of(name), "meant": meant, "plain": is_plain}
            answers.append({"name": name, **shown})
        if all(isinstance(answer["meant"], int) for answer in answers):
            answers.sort(key=lambda answer: answer["meant"])  # code words come shuffled
        return answers

    def _key_of(self, name: str) -> str:
        """What an answer is called in every language, which chooses its icon."""
        if self._is_asleep:
            return "continue"
        questions = self._grammar.questions.values()
        return next((k for q in questions for k, said in q.items() if name in said[:1]), "")

    def _player(self, seat: Seat | None) -> dict[str, Any] | None:
        name = self.places.names.get(seat) if seat else None
        return {"seat": seat, "name": name} if name else None

    def _caption(self, line: Say) -> None:
        if not line.text:
            return
        if line.to == ROOM and self._was_answered:
            self._captions[ROOM], self._was_answered = [], False
        self._counts[line.to] += 1
        kept = self._captions[line.to][1 - MOST_CAPTIONS :]
        self._captions[line.to] = [*kept, (self._counts[line.to], line.text)]

    def _reseat(self, places: Places) -> None:
        if places.ids != self.places.ids:
            self._match = None  # until the next is shown: its seats were other people's
        for seat in self.places.names:
            if self.places.phones.get(seat) != places.phones.get(seat):
                self._captions.pop(seat, None)
        self.places = places
        self._pictures.clear()

    def _follow(self, record: Record | None) -> None:
        match = self._match
        if record == (match.record if match else None):
            return
        self._pictures.clear()
        if record is None:
            self._match = None
            return
        known = len(match.history) if match else 0
        start = Record(record.game, record.seed, record.setup, record.actions[:known])
        if match is None or match.record != start:
            match, known = Match(GAMES[record.game], record.seed, record.setup), 0
        for action in record.actions[known:]:
            match.play(action)
        self._match = match

    def _picture(self, seat: Seat | None) -> Any:
        match, names = self._match, self.places.names
        if match is None or match.setup.seats != len(names):
            return None
        wait = self.wait
        has_moves = isinstance(wait, Ask) and any(each.move for each in wait.buttons.values())
        audience: Audience = seat or ROOM
        taps = bool(seat and has_moves and self._is_asked(seat))
        if (audience, taps) not in self._pictures:
            picture = board_picture(match, audience, self._lines, names, taps=taps)
            self._pictures[audience, taps] = picture
        return self._pictures[audience, taps]
