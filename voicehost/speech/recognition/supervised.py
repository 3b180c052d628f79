"""Opens a recogniser in a process of its own."""

from collections.abc import Callable
from pathlib import Path

from voicehost.errors import UserError
from voicehost.language import Language
from voicehost.language.vocabulary import Vocabulary
from voicehost.sound.clip import Samples
from voicehost.speech.choices import RECOGNISERS
from voicehost.speech.recognition.recogniser import USUAL, Guess, Leaning, Recogniser
from voicehost.speech.recognition.vosk_recogniser import (
    VOSK_SECONDS,
    VoskRecogniser,
    check_vosk_model,
)
from voicehost.speech.recognition.whisper.conversion import whisper_folder, whisper_ready
from voicehost.speech.worker import CALL_SECONDS, Worker


class Supervised:
    """A recogniser in a child process. Calls raise `WorkerFailed` if a restart did not help."""

    def __init__(
        self, factory: Callable[..., Recogniser], *args: object, seconds: float = CALL_SECONDS
    ) -> None:
        self.worker = Worker(factory, *args)
        self._seconds = seconds

    def prepare(self, vocabulary: Vocabulary) -> None:
        if self.worker.ready:
            self.worker.call("prepare", vocabulary)

    def recognise(
        self, samples: Samples, vocabulary: Vocabulary, leaning: Leaning = USUAL
    ) -> Guess:
        guess: Guess = self.worker.call(
            "recognise", samples, vocabulary, leaning, timeout=self._seconds
        )
        return guess

    def become(self, other: "Supervised") -> None:
        self.worker.close()
        self.worker, self._seconds = other.worker, other._seconds

    def close(self) -> None:
        self.worker.close()


def open_recogniser(
    language: Language, name: str = "whisper", vosk_model: Path | None = None
) -> Supervised:
    """Returns at once, while the model loads in the background."""
    check_recogniser(language, name, vosk_model)
    if name == "vosk":
        return Supervised(VoskRecogniser, vosk_model, seconds=VOSK_SECONDS)
    return open_whisper(language)


def check_recogniser(language: Language, name: str, vosk_model: Path | None) -> None:
    if name == "vosk":
        if vosk_model is None:
            raise UserError(
                f"Vosk has no model yet; run `{language.command('vosk')}` to fetch one."
            )
        check_vosk_model(vosk_model)
    elif name == "whisper":
        if not whisper_ready():
            raise UserError("The Whisper model is missing; run `voicehost setup` to fetch it.")
    else:
        raise UserError(f"There is no recogniser {name!r}; choose from {', '.join(RECOGNISERS)}.")


def open_whisper(language: Language, ear_folder: Path | None = None) -> Supervised:
    return Supervised(_load_whisper, language.models.whisper, ear_folder or language.folder / "ear")


def _load_whisper(language: str, ear_folder: Path) -> Recogniser:
    # Only the child imports the heavy libraries.
    from voicehost.speech.recognition.whisper.whisper_recogniser import WhisperRecogniser

    return WhisperRecogniser(whisper_folder(), language, ear_folder)
