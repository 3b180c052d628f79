"""`voicehost setup`: downloads the models, after which nothing needs the network."""

import argparse
from contextlib import closing

from voicehost.errors import UserError
from voicehost.language import Language
from voicehost.sound.cpp_runtime import require_cpp_runtime
from voicehost.speech.meaning.sentence_model import ensure_sentence_model, sentence_model_folder
from voicehost.speech.models.installing import tell
from voicehost.speech.recognition.whisper.conversion import ensure_whisper, whisper_ready
from voicehost.speech.synthesis.narrator import open_narrator
from voicehost.speech.synthesis.piper_voice import ensure_piper, piper_installed
from voicehost.storage.line_cache import LineCache
from voicehost.storage.settings import Settings, load_settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--typed", action="store_true", help="fetch only what typed play can use")


def run(arguments: argparse.Namespace, language: Language) -> int:
    from voicehost.language.openings import opening_lines  # too slow for every launch

    if arguments.typed:
        return 0 if _try_sentence_model(language) else 1
    require_cpp_runtime()
    settings = load_settings()
    _ensure_whisper()
    ensure_sentence_model(language)
    _try_piper(settings, language, insist=language.identity.default)
    tell("Getting the voice ready. This can take a minute.")
    with closing(open_narrator(language, LineCache(), settings.voice)) as narrator:
        for line in opening_lines(language):
            list(narrator.speak(line))
    tell("Ready to play. No network is needed from here on.")
    return 0


def ensure_models(settings: Settings, language: Language) -> None:
    """Downloads what spoken play lacks. With nothing lacking, it is silent and instant."""
    require_cpp_runtime()
    if settings.listening_in(language)[0] == "whisper":
        _ensure_whisper()
    # Another language's model is large, so it waits to be asked for, and the host says how.
    if language.identity.default and not sentence_model_folder(language).is_dir():
        _try_sentence_model(language)
    _try_piper(settings, language)


def _try_piper(settings: Settings, language: Language, insist: bool = False) -> None:
    if _wants_piper(settings):
        try:
            ensure_piper(language.models.piper_voice, language.models.piper_revision)
        except UserError as error:
            if insist or settings.voice == "piper":
                raise
            tell(f"{error} The system's voice will speak meanwhile.")


def _try_sentence_model(language: Language) -> bool:
    try:
        ensure_sentence_model(language)
    except UserError as error:
        cause = str(error).partition(";")[0]
        command = language.command("setup")
        tell(f"{cause}. Until `{command}` succeeds, I understand only plain answers.")
        return False
    return True


def _ensure_whisper() -> None:
    if not whisper_ready():
        tell("Fetching the speech recogniser. This happens once, and takes a few minutes.")
        ensure_whisper()


def _wants_piper(settings: Settings) -> bool:
    return settings.voice != "pyttsx3" and piper_installed()
