"""Cuts a stream of samples into utterances, and says what the host should make of each."""

import time
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from voicehost.language.by_ear import by_ear, is_left_hanging, may_go_on
from voicehost.language.vocabulary import Vocabulary, plain_words
from voicehost.protocol import Heard
from voicehost.sound.analysis.activity import FRAME, VoiceActivity, level_of
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.recognition.recogniser import Recogniser

_FRAME_SECONDS = FRAME / LISTENING_RATE


def _frames(seconds: float) -> int:
    return round(seconds / _FRAME_SECONDS)


# How long a silence must last, for each thing that can happen in it.
_LOOK = _frames(0.13)  # recognising starts
_AFTER_ANSWER = _frames(0.19)
_AFTER_LIKELY_ANSWER = _frames(0.38)  # much of which its recognising takes anyway
_AFTER_OTHER = _frames(0.6)  # long enough to hold a sentence of talk together
_AFTER_SHORTER_ANSWER = _frames(1.0)
_PATIENCE = _frames(2.0)

_LEAD_IN = _frames(0.32)  # the detector can be this late for a soft first syllable
_SHORTEST = _frames(0.06)
_ONE_BREATH = _frames(1.5)
_LONGEST = _frames(7.0)
_SPEECH = 0.08  # the detector's odds, which are low for a whisper or in noise
_STILL_SPEECH = 0.35  # of the utterance's best odds
_CLEAR_SPEECH = 0.9
_FADED = 0.03  # of the utterance's loudest frame: an echo, or somebody far off
_NEARER = 4.0  # times the loudest frame so far: a player speaking over a distant voice


@dataclass
class _Utterance:
    start: int  # counted in frames
    end: int
    audio: list[Samples] = field(default_factory=list)  # with long pauses shortened
    kept_until: int = 0
    voiced: int = 0
    loudest: float = 0.0
    clearest: float = 0.0
    rambling: bool = False  # already too far from any answer to look at in every pause

    def goes_on_with(self, chance: float, level: float) -> bool:
        return chance > _STILL_SPEECH * self.clearest and level > _FADED * self.loudest

    def is_drowned_by(self, level: float) -> bool:
        return self.voiced > _ONE_BREATH and level > _NEARER * self.loudest

    def add_voice(self, now: int, chance: float, level: float) -> None:
        self.end = now
        self.voiced += 1
        self.loudest, self.clearest = max(self.loudest, level), max(self.clearest, chance)

    def keep(self, now: int, latest: Iterable[Samples]) -> None:
        """Adds those of the latest frames that it lacks, until it is too long for any answer."""
        if len(self.audio) <= _LONGEST:
            self.audio += list(latest)[self.kept_until - now :]
        self.kept_until = now


class _Pending(NamedTuple):
    hearing: Heard  # the verdict, should nothing more be said
    wait: int  # the silence that makes it final


class Listener:
    """Has no clock and no thread: `feed` takes as long as recognising does."""

    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._vocabulary = Vocabulary({})
        self._activity = VoiceActivity()
        self.reset()

    @property
    def speaking(self) -> bool:
        """Whether an utterance is under way or undecided."""
        return bool(self._open)

    def expect(self, vocabulary: Vocabulary) -> None:
        """Changes the question. An utterance under way is kept, and judged by the new one."""
        self._vocabulary = vocabulary
        self._verdict: _Pending | None = None
        self._recogniser.prepare(vocabulary)

    def reset(self) -> None:
        """Forgets all audio, and counts time from zero again."""
        self._activity.reset()
        self._spare: Samples = np.zeros(0, np.float32)
        self._latest: deque[Samples] = deque(maxlen=_LEAD_IN)
        self._now = 0
        # The utterance under way, and then the part of it since its last long pause, if any.
        self._open: list[_Utterance] = []
        self._verdict = None

    def feed(self, samples: Samples) -> list[Heard]:
        """Takes any number of 16 kHz samples, and returns the utterances that they complete."""
        audio = np.concatenate([self._spare, samples], dtype=np.float32)
        audio[~np.isfinite(audio)] = 0
        whole = len(audio) // FRAME * FRAME
        self._spare = audio[whole:]
        heard = []
        for frame in audio[:whole].reshape(-1, FRAME):
            self._take(frame)
            heard += self._decide(silence_to_come=0)
        return heard

    def flush(self) -> list[Heard]:
        """Ends the utterance under way, as at the end of a recording."""
        heard = self.feed(np.zeros(-len(self._spare) % FRAME, np.float32))
        return heard + self._decide(silence_to_come=_PATIENCE)

    def judge(self, samples: Samples, vocabulary: Vocabulary) -> Heard:
        """The verdict on an utterance that is already cut. It leaves the stream alone."""
        activity = VoiceActivity()
        frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
        if not any(activity.chance(frame) > _SPEECH for frame in frames):
            return Heard("ignore")
        return self._recognise(samples, vocabulary)

    def _recognise(self, samples: Samples, vocabulary: Vocabulary) -> Heard:
        began = time.perf_counter()
        fit = len(samples) <= _LONGEST * FRAME
        heard = self._recogniser.recognise(samples, vocabulary) if fit else Heard()
        ms = round(1000 * (time.perf_counter() - began))
        seconds = len(samples) / LISTENING_RATE
        return replace(heard, end=seconds, ms=ms)

    def _take(self, frame: Samples) -> None:
        self._now += 1
        self._latest.append(frame)
        chance, level = self._activity.chance(frame), level_of(frame)
        if self._open and self._open[0].is_drowned_by(level) and chance > _SPEECH:
            self._open = []
        if chance > _SPEECH and (not self._open or self._open[-1].goes_on_with(chance, level)):
            if not self._open or self._may_start_afresh():
                self._open = [*self._open[:1], _Utterance(self._now - 1, self._now)]
            self._verdict = None
            for said in self._open:
                said.add_voice(self._now, chance, level)
        for said in self._open:
            if self._now - said.end <= _LOOK:
                said.keep(self._now, self._latest)

    def _may_start_afresh(self) -> bool:
        """After "what?" and a long pause, "four" is an answer, though "what four" is none."""
        paused = self._now - self._open[0].end > _AFTER_OTHER
        return paused and not (
            self._verdict and is_left_hanging(self._vocabulary, self._verdict.hearing.text)
        )

    def _decide(self, silence_to_come: int) -> list[Heard]:
        if not self._open:
            return []
        whole = self._open[0]
        silence = self._now - whole.end + silence_to_come
        if silence < (_AFTER_OTHER if whole.rambling else _LOOK):
            return []
        if whole.voiced < _SHORTEST:
            self._open = []
            return []
        self._verdict = self._verdict or self._look()
        if silence < self._verdict.wait:
            return []
        self._open = []
        return [self._verdict.hearing]

    def _look(self) -> _Pending:
        whole, *last_part = self._open
        pending = self._look_at(whole)
        if last_part and pending.hearing.verdict != "accept" and pending.wait != _PATIENCE:
            alone = self._look_at(last_part[0])
            if alone.hearing.verdict != "ignore" or pending.hearing.verdict == "ignore":
                ms = pending.hearing.ms + alone.hearing.ms
                pending, self._open = _Pending(replace(alone.hearing, ms=ms), alone.wait), last_part
        self._open[0].rambling = pending.wait == _AFTER_OTHER and self._open[0].voiced > _ONE_BREATH
        return pending

    def _look_at(self, said: _Utterance) -> _Pending:
        hearing = self._recognise(np.concatenate(said.audio), self._vocabulary)
        if not hearing.meaning and is_left_hanging(self._vocabulary, hearing.text):
            hearing = replace(hearing, verdict="ignore")
        wait = max(self._wait_after(hearing), 0 if hearing.certain else _AFTER_LIKELY_ANSWER)
        attempt = (
            hearing.verdict == "ignore"
            and wait != _PATIENCE
            and said.voiced < _ONE_BREATH
            and said.clearest > _CLEAR_SPEECH
            and 1 <= len(plain_words(hearing.text)) <= 2
        )
        start, end = said.start * _FRAME_SECONDS, said.end * _FRAME_SECONDS
        return _Pending(replace(hearing, start=start, end=end, attempt=attempt), wait)

    def _wait_after(self, hearing: Heard) -> int:
        vocabulary, text = self._vocabulary, hearing.text
        if hearing.verdict == "accept":
            if hearing.meaning is None:
                return _AFTER_OTHER
            return _AFTER_SHORTER_ANSWER if may_go_on(vocabulary, text) else _AFTER_ANSWER
        if plain_words(text) and (
            by_ear(vocabulary).unfinished(text) or is_left_hanging(vocabulary, text)
        ):
            return _PATIENCE
        return _AFTER_OTHER
