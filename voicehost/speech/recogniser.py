"""What every recogniser does, and how one is opened in a process of its own."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Generic, Literal, Protocol, TypeAlias, TypeVar

import numpy as np

from voicehost.errors import UserError
from voicehost.language.vocabulary import Meaning, Vocabulary
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.choices import RECOGNISERS
from voicehost.speech.worker import Worker

Verdict: TypeAlias = Literal["accept", "confirm", "ignore"]
T = TypeVar("T")

_CLIPPED_SHARE = 0.04  # of the samples, near the peak
_MELLOWING = 0.7 ** np.arange(16)  # falls by 6 dB an octave above 900 Hz


@dataclass(frozen=True)
class Guess:
    """What a recogniser makes of one utterance."""

    verdict: Verdict = "ignore"
    meaning: Meaning | None = None
    text: str = ""  # the words most likely said, whether or not they mean anything
    certain: bool = True  # False where an accepted answer may yet prove the start of talk


class Recogniser(Protocol):
    def prepare(self, vocabulary: Vocabulary) -> None:
        """Gets ready for a question, so that its answer is recognised sooner."""

    def recognise(self, samples: Samples, vocabulary: Vocabulary) -> Guess:
        """Judges one utterance, at 16 kHz and any level."""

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


class Supervised:
    """A recogniser in a child process. Calls raise `WorkerFailed` if a restart did not help."""

    def __init__(self, module: str, folder: Path) -> None:
        self.worker = Worker(_load, module, folder)

    def prepare(self, vocabulary: Vocabulary) -> None:
        if self.worker.ready:
            self.worker.call("prepare", vocabulary)

    def recognise(self, samples: Samples, vocabulary: Vocabulary) -> Guess:
        guess: Guess = self.worker.call("recognise", samples, vocabulary)
        return guess

    def close(self) -> None:
        self.worker.close()


def open_recogniser(name: str = "whisper", vosk_model: Path | None = None) -> Supervised:
    """Returns at once, while the model loads in the background."""
    if name == "vosk":
        from voicehost.speech.vosk_recogniser import check_vosk_model

        if vosk_model is None:
            raise UserError("Vosk has no model yet; run `voicehost vosk` to fetch one.")
        check_vosk_model(vosk_model)
        return Supervised("vosk_recogniser", vosk_model)
    if name == "whisper":
        from voicehost.speech.whisper_model import whisper_folder, whisper_ready

        if not whisper_ready():
            raise UserError("The Whisper model is missing; run `voicehost setup` to fetch it.")
        return Supervised("whisper_recogniser", whisper_folder())
    raise UserError(f"There is no recogniser {name!r}; choose from {', '.join(RECOGNISERS)}.")


def _load(module: str, folder: Path) -> Recogniser:
    # Only the child imports the heavy libraries.
    recogniser: Recogniser = import_module(f"voicehost.speech.{module}").load(folder)
    return recogniser
