"""What every recogniser does, and the pieces that they share."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

import numpy as np

from voicehost.language.vocabulary import Meaning, Vocabulary
from voicehost.protocol import Verdict
from voicehost.sound.clip import LISTENING_RATE, Samples

T = TypeVar("T")

_CLIPPED_SHARE = 0.04  # of the samples, near the peak
_MELLOWING = 0.7 ** np.arange(16)  # falls by 6 dB an octave above 900 Hz

# Wary amid talk, and eager just after a question.
Readiness: TypeAlias = Literal["wary", "usual", "eager"]


class Imprint(NamedTuple):
    """How somebody said a word. The sound cannot be made again from it."""

    word: str
    pattern: Samples


@dataclass(frozen=True)
class Leaning:
    """What the conversation so far suggests about an utterance."""

    readiness: Readiness = "usual"
    examples: Sequence[Imprint] = ()  # the asked player's own confirmed words
    draft: str = field(default="", repr=False)  # a transcript that made no sense, to improve on


USUAL = Leaning()


@dataclass(frozen=True)
class Guess:
    """A recogniser's view of one utterance."""

    verdict: Verdict = "ignore"
    meaning: Meaning | None = None  # even when ignored, if a second try could bear it out
    text: str = field(default="", repr=False)
    certain: bool = True  # of the meaning if that is accepted, and otherwise of the text
    imprint: Imprint | None = field(default=None, repr=False, compare=False)
    is_draft: bool = False  # a better transcript can be had, with more time


class Recogniser(Protocol):
    def prepare(self, vocabulary: Vocabulary) -> None:
        """Gets ready for a question, so that its answer is recognised sooner."""

    def recognise(self, samples: Samples, vocabulary: Vocabulary, leaning: Leaning) -> Guess:
        """Judges one utterance, at 16 kHz and any level. What is no phrase is written down."""

    def close(self) -> None: ...


def conditioned(samples: Samples) -> Samples:
    """Whispers and shouts alike at half of full scale, with a moment's quiet on either side.

    Clipping adds harsh overtones, which are turned down. A faint hiss covers digital silence,
    which no model met in its training.
    """
    centred = np.pad(samples - samples.mean(), LISTENING_RATE * 3 // 20)
    if np.mean(np.abs(centred) > 0.8 * np.abs(centred).max()) > _CLIPPED_SHARE:
        centred = np.convolve(centred, _MELLOWING, "same")
    hiss = np.random.default_rng(0).normal(0, 0.001, len(centred))
    return np.asarray(centred * 0.5 / max(1e-6, np.abs(centred).max()) + hiss, np.float32)


class Recent(Generic[T]):
    """Keeps what a recogniser has built for the last few vocabularies, in memory only."""

    def __init__(self, build: Callable[[Vocabulary], T]) -> None:
        self._build = build
        self._built: deque[tuple[Vocabulary, T]] = deque(maxlen=4)

    def get(self, vocabulary: Vocabulary) -> T:
        for known, built in self._built:
            if known == vocabulary:
                return built
        self._built.appendleft((vocabulary, self._build(vocabulary)))
        return self._built[0][1]
