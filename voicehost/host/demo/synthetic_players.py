"""Synthetic players: they decide like bots, and answer aloud like people."""

from random import Random

from voicehost.dialogue.play.moves import answer_to
from voicehost.dialogue.questions.question import AT_ONCE
from voicehost.dialogue.state.table import Table
from voicehost.engine import Aim, Choice, Level, Race, Seat
from voicehost.games.players import bot_action, bot_calls
from voicehost.protocol import Ask, AskRace, AskRelease
from voicehost.sound.clip import Clip
from voicehost.sound.shaping import trimmed
from voicehost.speech.synthesis.narrator import Narrator

LEVEL: Level = "normal"
PITCHES = {1: 0.85, 2: 1.08}  # by seat


class SyntheticPlayers:
    def __init__(self, table: Table, narrator: Narrator, seed: int) -> None:
        self._table = table
        self._narrator = narrator
        self._random = Random(f"{seed}/synthetic-players")
        self._meant = ""  # the last move that somebody tried to say
        self._callers: set[Seat] = set()  # in the last race

    def say(self, seat: Seat, words: str) -> Clip:
        """The host's voice at another pitch, which needs no further model."""
        pitch = PITCHES[seat]
        clip = trimmed(next(self._narrator.speak(f"{words}.", private=True)))
        return Clip(clip.samples, round(clip.rate * pitch))

    def answer(self, ask: Ask, prompt: str, again: bool) -> str:
        """What to say. Asked `again`, a player puts it in other words."""
        grammar = self._table.grammar
        yes, no = (grammar.phrases("yes-no", key)[0] for key in ("yes", "no"))
        if ask.answers == (yes, no):
            name = yes if self._agrees(ask, prompt) else no
        else:
            name = self._meant = self._move(ask)
        phrases = [p for p, meaning in ask.vocabulary.phrases.items() if meaning.name == name]
        return self._random.choice(phrases) if again else name

    def calls(self, ask: AskRace) -> list[tuple[Seat, str, float]]:
        """Who calls what, and how many seconds after the cue."""
        match = self._table.match
        assert match and isinstance(match.step, Race)
        grammar, race = self._table.grammar, match.step
        self._meant = ""
        self._callers = set()
        calls = []
        for seat, word, ms in bot_calls(match, race, dict.fromkeys(ask.seats, LEVEL)):
            words = grammar.phrases(race.kind, word)[0]
            if len(ask.seats) > 1:
                name = self._table.names[seat]
                words = grammar.phrases("race", "named", word=words, player=name)[0]
            calls.append((seat, words, (ms or 0) / 1000))
            self._callers.add(seat)
        return calls

    def release(self, ask: AskRelease) -> float:
        """Seconds from the first beat."""
        match = self._table.match
        assert match and isinstance(match.step, Aim)
        error = bot_action(match, ask.seat, LEVEL).value
        return (match.step.target - 1) * ask.period + (
            error if isinstance(error, int) else 0
        ) / 1000

    def _move(self, ask: Ask) -> str:
        match = self._table.live_match
        if match and isinstance(match.step, Choice) and not match.step.secret:
            action = bot_action(match, match.step.seat, LEVEL)
            name = answer_to(self._table, match.step, action).name
            if name in ask.answers:
                return name
        return self._random.choice(ask.answers[:AT_ONCE])

    def _agrees(self, ask: Ask, prompt: str) -> bool:
        """To a claim of a call that they made, and to an offer of the move that they want."""
        match = self._table.live_match
        if match and isinstance(match.step, Race):
            return ask.seat in self._callers
        if match and isinstance(match.step, Choice) and not match.step.secret:
            action = bot_action(match, match.step.seat, LEVEL)
            self._meant = answer_to(self._table, match.step, action).name
        plain = self._table.grammar.plain
        return ask.secret or f" {plain(self._meant)} " in f" {plain(prompt)} "
