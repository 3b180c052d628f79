"""Cuts a stream of samples into utterances, and says what the host should make of each."""

import time
from dataclasses import dataclass

import numpy as np

from voicehost.language.vocabulary import Meaning, Vocabulary
from voicehost.sound.activity import FRAME, VoiceActivity
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.recogniser import Recogniser, Verdict


@dataclass(frozen=True)
class Hearing:
    verdict: Verdict
    meaning: Meaning | None = None  # None when ignored, and for free text such as a name
    text: str = ""
    start: float = 0.0  # seconds of samples fed, since the listener was made or reset
    end: float = 0.0
    ms: int = 0  # computing time from the end of the utterance to the verdict
    attempt: bool = False  # ignored, but short and clear, so probably a misheard answer


class Listener:
    """Has no clock and no thread: `feed` takes as long as recognising does."""

    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._vocabulary = Vocabulary({})
        self.reset()

    @property
    def speaking(self) -> bool:
        """Whether an utterance is under way or undecided."""
        return self._start is not None

    def expect(self, vocabulary: Vocabulary) -> None:
        """Changes the question. An utterance under way is kept, and judged by the new one."""
        self._vocabulary = vocabulary

    def reset(self) -> None:
        """Forgets all audio, and counts time from zero again."""
        self._activity = VoiceActivity()
        self._audio: Samples = np.zeros(0, np.float32)
        self._dropped = self._seen = self._end = 0
        self._start: int | None = None

    def feed(self, samples: Samples) -> list[Hearing]:
        """Takes any number of 16 kHz samples, and returns the utterances that they complete."""
        self._audio = np.concatenate([self._audio, samples])
        heard = []
        while (at := self._seen - self._dropped) + FRAME <= len(self._audio):
            self._seen += FRAME
            if self._activity.chance(self._audio[at : at + FRAME]) > 0.4:
                self._start = self._seen - FRAME if self._start is None else self._start
                self._end = self._seen
            elif self._seen - self._end > 6 * FRAME:
                heard += self.flush()
        if self._start is None:
            spare = max(0, self._seen - self._dropped - 10 * FRAME)
            self._audio, self._dropped = self._audio[spare:], self._dropped + spare
        return heard

    def flush(self) -> list[Hearing]:
        """Ends the utterance under way, as at the end of a recording."""
        if self._start is None:
            return []
        start, self._start = self._start, None
        samples = self._audio[
            max(0, start - self._dropped - 10 * FRAME) : self._seen - self._dropped
        ]
        said = self.judge(samples, self._vocabulary)
        times = start / LISTENING_RATE, self._end / LISTENING_RATE
        return [Hearing(said.verdict, said.meaning, said.text, *times, said.ms)]

    def judge(self, samples: Samples, vocabulary: Vocabulary) -> Hearing:
        """The verdict on an utterance that is already cut. It leaves the stream alone."""
        began = time.perf_counter()
        guess = self._recogniser.recognise(samples, vocabulary)
        ms = round(1000 * (time.perf_counter() - began))
        return Hearing(
            guess.verdict, guess.meaning, guess.text, 0, len(samples) / LISTENING_RATE, ms
        )
