"""Opens a recogniser in a process of its own."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from voicehost.errors import UserError
from voicehost.language import Language
from voicehost.language.vocabulary import Vocabulary
from voicehost.sound.clip import Samples
from voicehost.speech.choices import RECOGNISERS
from voicehost.speech.recognition.phones.pronouncing import check_espeak
from voicehost.speech.recognition.recogniser import Evidence, Recogniser
from voicehost.speech.recognition.vosk_recogniser import VoskRecogniser, check_vosk_model
from voicehost.speech.recognition.whisper.conversion import whisper_ready
from voicehost.speech.worker import Worker

WEIGHTS = Path(__file__).with_name("weights")
_LONGEST_CALL = 6.0  # seconds of work, since Vosk builds its graph as it goes


class Supervised:
    """A recogniser in a child process. Calls raise `WorkerFailed` if a restart did not help."""

    def __init__(self, factory: Callable[..., Recogniser], *args: object) -> None:
        self.worker = Worker(factory, *args)

    def prepare(self, vocabulary: Vocabulary) -> None:
        if self.worker.ready:
            self.worker.call("prepare", vocabulary)

    def recognise(self, samples: Samples, vocabulary: Vocabulary, write_down: bool) -> Evidence:
        evidence: Evidence = self.worker.call(
            "recognise", samples, vocabulary, write_down, timeout=_LONGEST_CALL
        )
        return evidence

    def become(self, other: "Supervised") -> None:
        self.worker.close()
        self.worker = other.worker

    def close(self) -> None:
        self.worker.close()


def open_recogniser(
    language: Language, name: str = "whisper", vosk_model: Path | None = None
) -> Supervised:
    """Returns at once, while the model loads in the background."""
    check_recogniser(language, name, vosk_model)
    if name == "vosk":
        return Supervised(VoskRecogniser, vosk_model)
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
        check_espeak()
    else:
        raise UserError(f"There is no recogniser {name!r}; choose from {', '.join(RECOGNISERS)}.")


def open_whisper(language: Language, weights: Path = WEIGHTS) -> Supervised:
    return Supervised(_load_whisper, language.models.whisper, language.grammar.hearing, weights)


def _load_whisper(language: str, hearing: Mapping[str, Any], weights: Path) -> Recogniser:
    # Only the child imports the heavy libraries.
    from voicehost.speech.recognition.whisper.whisper_recogniser import WhisperRecogniser

    return WhisperRecogniser(language, hearing, weights)
