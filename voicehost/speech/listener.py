"""Cuts a stream of samples into utterances, and says what the host should make of each."""

import time
from collections import deque
from dataclasses import dataclass, field, replace

import numpy as np

from voicehost.language.vocabulary import Meaning, Vocabulary, plain_words
from voicehost.sound.activity import FRAME, VoiceActivity, level_of
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.recogniser import Guess, Recogniser, Verdict
from voicehost.speech.wording import may_go_on

_FRAME_SECONDS = FRAME / LISTENING_RATE


def _frames(seconds: float) -> int:
    return round(seconds / _FRAME_SECONDS)


# How long a silence must last, for each thing that can happen in it.
_LOOK = _frames(0.13)  # recognising starts
_AFTER_ANSWER = _frames(0.22)
_AFTER_OTHER = _frames(0.6)  # long enough to hold a sentence of talk together
_AFTER_SHORTER_ANSWER = _frames(1.0)
_PATIENCE = _frames(2.0)

_LEAD_IN = _frames(0.32)  # the detector can be this late for a soft first syllable
_SHORTEST = _frames(0.06)
_ONE_BREATH = _frames(1.5)
_LONGEST = _frames(7.0)
_SPEECH = 0.12  # the detector's odds, which are low for a whisper
_STILL_SPEECH = 0.35  # of the utterance's best odds
_CLEAR_SPEECH = 0.9
_FADED = 0.03  # of the utterance's loudest frame: an echo, or somebody far off
_NEARER = 4.0  # times the loudest frame so far: a player speaking over a distant voice


@dataclass(frozen=True)
class Hearing:
    verdict: Verdict
    meaning: Meaning | None = None  # None when ignored, and for free text such as a name
    text: str = ""
    start: float = 0.0  # seconds of samples fed, since the listener was made or reset
    end: float = 0.0
    ms: int = 0  # computing time from the end of the utterance to the verdict
    attempt: bool = False  # ignored, but short and clear, so probably a misheard answer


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
    hearing: Hearing | None = None  # the verdict, should nothing more be said
    wait: int = 0  # the silence that makes it final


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
        return self._utterance is not None

    def expect(self, vocabulary: Vocabulary) -> None:
        """Changes the question. An utterance under way is kept, and judged by the new one."""
        self._vocabulary = vocabulary
        if self._utterance:
            self._utterance.hearing, self._utterance.rambling = None, False
        self._recogniser.prepare(vocabulary)

    def reset(self) -> None:
        """Forgets all audio, and counts time from zero again."""
        self._activity.reset()
        self._spare: Samples = np.zeros(0, np.float32)
        self._latest: deque[Samples] = deque(maxlen=_LEAD_IN)
        self._now = 0
        self._utterance: _Utterance | None = None

    def feed(self, samples: Samples) -> list[Hearing]:
        """Takes any number of 16 kHz samples, and returns the utterances that they complete."""
        audio = np.concatenate([self._spare, np.nan_to_num(samples, posinf=0, neginf=0)])
        frames, self._spare = np.split(audio.astype(np.float32), [len(audio) // FRAME * FRAME])
        heard = []
        for frame in frames.reshape(-1, FRAME):
            self._take(frame)
            heard += self._decide(silence_to_come=0)
        return heard

    def flush(self) -> list[Hearing]:
        """Ends the utterance under way, as at the end of a recording."""
        heard = self.feed(np.zeros(-len(self._spare) % FRAME, np.float32))
        return heard + self._decide(silence_to_come=_PATIENCE)

    def judge(self, samples: Samples, vocabulary: Vocabulary) -> Hearing:
        """The verdict on an utterance that is already cut. It leaves the stream alone."""
        began = time.perf_counter()
        fit = _SHORTEST * FRAME <= len(samples) <= _LONGEST * FRAME
        guess = self._recogniser.recognise(samples, vocabulary) if fit else Guess()
        ms = round(1000 * (time.perf_counter() - began))
        return Hearing(
            guess.verdict, guess.meaning, guess.text, 0, len(samples) / LISTENING_RATE, ms
        )

    def _take(self, frame: Samples) -> None:
        self._now += 1
        self._latest.append(frame)
        chance, level = self._activity.chance(frame), level_of(frame)
        said = self._utterance
        goes_on = not said or (chance > _STILL_SPEECH * said.clearest and level > _FADED * said.loudest)
        if chance > _SPEECH and goes_on:
            if said and said.rambling and level > _NEARER * said.loudest:
                said = None
            said = self._utterance = said or _Utterance(self._now - 1, self._now)
            self._keep(said)
            said.end, said.hearing = self._now, None
            said.voiced += 1
            said.loudest, said.clearest = max(said.loudest, level), max(said.clearest, chance)
        elif said and self._now - said.end <= _LOOK:
            self._keep(said)

    def _keep(self, said: _Utterance) -> None:
        """Adds the latest frames that the utterance lacks."""
        if len(said.audio) <= _LONGEST:
            said.audio += list(self._latest)[said.kept_until - self._now :]
        said.kept_until = self._now

    def _decide(self, silence_to_come: int) -> list[Hearing]:
        said = self._utterance
        if said is None:
            return []
        silence = self._now - said.end + silence_to_come
        if silence < (_AFTER_OTHER if said.rambling else _LOOK):
            return []
        if said.voiced < _SHORTEST:
            self._utterance = None
            return []
        if said.hearing is None:
            said.hearing = self._look_at(said)
            said.wait = self._wait_after(said.hearing)
            said.rambling = said.wait == _AFTER_OTHER and said.voiced > _ONE_BREATH
        if silence < said.wait:
            return []
        self._utterance = None
        return [said.hearing]

    def _look_at(self, said: _Utterance) -> Hearing:
        hearing = self.judge(np.concatenate(said.audio), self._vocabulary)
        attempt = (
            hearing.verdict == "ignore"
            and said.voiced < _ONE_BREATH
            and said.clearest > _CLEAR_SPEECH
            and 1 <= len(plain_words(hearing.text)) <= 2
            and not self._vocabulary.unfinished(hearing.text)
        )
        start, end = said.start * _FRAME_SECONDS, said.end * _FRAME_SECONDS
        return replace(hearing, start=start, end=end, attempt=attempt)

    def _wait_after(self, hearing: Hearing) -> int:
        vocabulary, text = self._vocabulary, hearing.text
        if hearing.verdict == "accept" and hearing.meaning:
            return _AFTER_SHORTER_ANSWER if may_go_on(vocabulary, text) else _AFTER_ANSWER
        if plain_words(text) and (vocabulary.unfinished(text) or may_go_on(vocabulary, text)):
            return _PATIENCE
        return _AFTER_OTHER
