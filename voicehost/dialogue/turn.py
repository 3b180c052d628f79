"""A spoken turn: when it has ended, what belongs to it, and so what the host has heard.

It has no clock. Every event brings its own moment, in seconds.
"""

import math
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from voicehost.dialogue.decision import (
    CLOSE_TO_TALK,
    Decision,
    Situation,
    decide,
    decide_at_once,
)
from voicehost.language import by_ear
from voicehost.language.chances import Chances, Understand, cost_of
from voicehost.language.vocabulary import Meaning, Vocabulary, plain_words
from voicehost.protocol import Heard, Verdict

# The silences that end a turn.
BREATH = 0.3
PAUSE = 0.6  # any shorter one may lie inside a sentence, or before second thoughts
THINKING = 1.0
PATIENCE = 2.0

_PROMPTLY = 6.0  # after the question
_SECOND_TRY = 15.0
_WORTH_A_SECOND_TRY = 0.1  # a chance
_LIKELY = 0.5
_NO_DOUBT = 0.95
_A_WORD = 1.0  # seconds
_A_SPEECH = 4.0
_HELP = Meaning("help", command=True)
_VERDICTS: dict[str, Verdict] = {"act": "accept", "ask": "confirm", "ignore": "ignore"}


@dataclass(frozen=True)
class Said:
    """An utterance, as far as it has gone."""

    chances: Chances
    text: str = field(repr=False)
    start: float
    end: float
    talk_about: float = 0.0


class Ending(NamedTuple):
    """What the turn comes to, if nothing more is said."""

    said: Said
    heard: Heard
    silence: float


class _FinalAnswer(NamedTuple):
    heard: Heard
    vocabulary: Vocabulary


class Turn:
    """Goes from `open` and `asked`, through any number of `hear`, to `end`."""

    def __init__(self, understand: Understand, vocabulary: Vocabulary) -> None:
        self._understand = understand
        self._doubt: tuple[Meaning | None, float] = None, -math.inf
        self._final: _FinalAnswer | None = None  # which may yet be taken back
        self._answered_at = -math.inf
        self.open(vocabulary)

    def open(
        self, vocabulary: Vocabulary, host_speaks: bool = False, passing: bool = False
    ) -> None:
        self.vocabulary, self._passing = vocabulary, passing
        self._asked_at = math.inf if host_speaks else -math.inf
        if passing and vocabulary.answers:  # second thoughts are as likely as an answer was
            self._asked_at = self._answered_at

    def asked(self, at: float) -> None:
        self._asked_at = at

    def hear(self, said: Said) -> Ending:
        alone = decide(said.chances, self._situation(said))
        together = self._with_last_answer(said, alone)
        decision = together or alone
        verdict, meaning = _VERDICTS[decision.do], decision.meaning
        is_whole = verdict == "accept"  # as "of course not" is
        may_go_on = not (together or is_whole)
        if may_go_on and by_ear.is_left_hanging(self.vocabulary, said.text):
            verdict, meaning = "ignore", None
        elif verdict == "confirm" and self._is_free_text(said.text, meaning):
            verdict, meaning = "accept", None
        heard = Heard(verdict, meaning, said.text, said.start, said.end, refused=decision.refused)
        silence = self._silence_after(said, heard)
        if verdict == "confirm" and not meaning:
            heard = replace(heard, verdict="ignore", attempt=silence < PATIENCE)
        return Ending(said, heard, silence)

    def end(self, ending: Ending) -> Heard:
        said, heard, _ = ending
        likeliest = said.chances.likeliest
        if heard.sure:
            self._doubt, self._answered_at = (None, -math.inf), heard.end
        elif likeliest and said.chances.meanings[likeliest] > _WORTH_A_SECOND_TRY and _is_try(said):
            self._doubt = likeliest, said.end
        is_final = heard.sure and self.vocabulary.final
        self._final = _FinalAnswer(heard, self.vocabulary) if is_final else None
        return heard

    def _is_free_text(self, text: str, doubted: Meaning | None) -> bool:
        """Where a name is wanted, only the very words of a phrase raise a doubt."""
        is_a_phrase = doubted and self.vocabulary.understand(text)
        return self.vocabulary.open_ended and bool(plain_words(text)) and not is_a_phrase

    def _situation(self, said: Said) -> Situation:
        doubted, when = self._doubt
        since_asked = said.start - self._asked_at
        if any(self.vocabulary.awaits(m) and c > _LIKELY for m, c in said.chances.meanings.items()):
            since_asked = min(since_asked, 0)
        costs = {meaning: cost_of(meaning, self.vocabulary) for meaning in said.chances.meanings}
        return Situation(
            costs,
            since_asked,
            said.talk_about,
            doubted if said.start - when < _SECOND_TRY and _is_try(said) else None,
            0 if self._is_wanted(said.text) else len(plain_words(said.text)),
            self._passing,
        )

    def _is_wanted(self, text: str) -> bool:
        return self.vocabulary.open_ended or self.vocabulary.understand(text) is not None

    def _with_last_answer(self, said: Said, alone: Decision) -> Decision | None:
        """What goes on from a final answer must bear it out, as "nine, it shuts then" does not.

        None where the words stand by themselves.
        """
        if not (self._final and self._passing) or said.talk_about == 1:
            return None
        answer, vocabulary = self._final
        if said.start - answer.end > PAUSE or len(plain_words(said.text)) < 2:
            return None
        if alone.do == "act" and alone.meaning and not alone.meaning.command:
            return None
        chances = self._understand(f"{answer.text}, {said.text}", vocabulary)
        whole = decide_at_once(chances, replace(vocabulary, final=False))
        if whole == Decision("act", answer.meaning):
            return Decision("ignore")
        if alone.do == "act" and alone.meaning != _HELP:  # "ten, I'm not sure" is no call for it
            return None
        is_an_answer = whole.meaning and not whole.meaning.command
        return Decision("ask", whole.meaning if is_an_answer else answer.meaning)

    def _silence_after(self, said: Said, heard: Heard) -> float:
        vocabulary, text, meaning = self.vocabulary, said.text, heard.meaning
        is_short = said.end - said.start < _A_WORD
        leads_in = by_ear.may_lead_in(vocabulary, text)
        if not (heard.sure and meaning):
            goes_on = vocabulary.unfinished(text) or by_ear.is_left_hanging(vocabulary, text)
            if goes_on and plain_words(text) and said.talk_about < 1 and not heard.sure:
                return PATIENCE
            return THINKING if leads_in or (heard.sure and not is_short) else PAUSE
        longer = by_ear.longer_meanings(vocabulary, text)
        if not meaning.command and any(not other.command for other in longer):
            return THINKING
        if self._may_run_on(said, meaning):
            return THINKING
        is_prompt = abs(said.start - self._asked_at) < _PROMPTLY
        is_sure = said.chances.meanings[meaning] > _NO_DOUBT
        stands_alone = is_sure and said.talk_about < CLOSE_TO_TALK
        if leads_in or said.talk_about == 1 or not (is_prompt or stands_alone):
            return PAUSE
        if not vocabulary.understand(text) or by_ear.may_be_taken_back(vocabulary, text):
            return (BREATH + PAUSE) / 2
        return 0 if is_sure and is_prompt and not (meaning.command and longer) else BREATH

    def _may_run_on(self, said: Said, meaning: Meaning) -> bool:
        """Talk pauses where it sounds like a request: "now what ... have you done?"."""
        vocabulary, text = self.vocabulary, said.text
        is_listed_answer = vocabulary.understand(text) and not meaning.command
        is_unasked = (
            said.start - self._asked_at > _PROMPTLY and " " in text and not is_listed_answer
        )
        return (is_unasked or said.end - said.start > _A_SPEECH) and not vocabulary.awaits(meaning)


def _is_try(said: Said) -> bool:
    return said.end - said.start < 1.5 * _A_WORD and said.talk_about < 1
