"""What has been said so far, as a guide to what is said next. It is held in memory only."""

import math
from collections import defaultdict, deque
from dataclasses import replace
from typing import Literal, TypeAlias

from voicehost.language.vocabulary import Meaning
from voicehost.sound.analysis.utterances import ONE_BREATH, Utterance, frames_in
from voicehost.speech.recognition.recogniser import Guess, Imprint, Leaning, Readiness

Sequel: TypeAlias = Literal["confirmed", "refused", "undone"]

_PROMPT_REPLY = frames_in(6)
_SECOND_TRY = frames_in(15)
_EXAMPLES = 40  # for each player


class Context:
    def __init__(self) -> None:
        self._examples: dict[int | None, deque[Imprint]] = defaultdict(
            lambda: deque(maxlen=_EXAMPLES)
        )
        self._seat: int | None = None
        self._offered: tuple[int | None, Imprint | None] = None, None
        self._just_learnt: deque[Imprint] | None = None  # whose last example made the last move
        self.start_again()

    def start_again(self) -> None:
        """Forgets all but the players' voices."""
        self._eager_for, self._hunch_for = -math.inf, 0
        self._hunch: Meaning | None = None

    def tick(self) -> None:
        self._eager_for -= 1
        self._hunch_for -= 1

    def ask(self, seat: int | None, sequel: Sequel | None) -> None:
        self._seat = seat
        if sequel == "confirmed":
            self._learn(*self._offered)
        elif sequel == "undone" and self._just_learnt:
            self._just_learnt.pop()
            self._just_learnt = None
        if sequel:
            self._offered, self._hunch = (None, None), None

    def invite(self) -> None:
        self._eager_for = _PROMPT_REPLY

    def is_prompted(self, said: Utterance) -> bool:
        return self._eager_for + said.end - said.start > 0

    def leaning(self, said: Utterance) -> Leaning:
        prompt = said.voiced < ONE_BREATH and self.is_prompted(said)
        readiness: Readiness = "wary" if said.amid_talk else "eager" if prompt else "usual"
        return Leaning(readiness, tuple(self._examples[self._seat]))

    def with_second_try(self, guess: Guess, said: Utterance) -> Guess:
        """The same doubtful word twice running is that word."""
        again = guess.meaning and guess.meaning == self._hunch and self._hunch_for > 0
        if again and guess.verdict != "accept" and _is_a_try(said):
            return replace(guess, verdict="accept", certain=False)
        return guess

    def note(self, guess: Guess, said: Utterance) -> None:
        if guess.verdict == "accept":
            self._hunch = None
            if guess.meaning and not guess.meaning.command:
                self._just_learnt = None
        elif guess.meaning and _is_a_try(said):
            self._hunch, self._hunch_for = guess.meaning, _SECOND_TRY
        if guess.verdict == "confirm":
            self._offered = self._seat, guess.imprint

    def _learn(self, seat: int | None, imprint: Imprint | None) -> None:
        if seat is not None and imprint:
            self._just_learnt = self._examples[seat]
            self._just_learnt.append(imprint)


def _is_a_try(said: Utterance) -> bool:
    return said.voiced < ONE_BREATH and not said.amid_talk
