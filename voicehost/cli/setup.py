"""`voicehost setup`: downloads the models, after which nothing needs the network."""

import argparse
from contextlib import closing

from voicehost.errors import UserError
from voicehost.host.settings import Settings, load_settings
from voicehost.speech.models import tell
from voicehost.speech.narrator import open_narrator
from voicehost.speech.voice_piper import ensure_piper, piper_installed
from voicehost.speech.whisper_model import ensure_whisper, whisper_ready


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(arguments: argparse.Namespace) -> int:
    from voicehost.language.openings import opening_lines  # too slow for every launch

    settings = load_settings()
    _ensure_whisper()
    if _wants_piper(settings):
        ensure_piper()
    tell("Getting the voice ready. This can take a minute.")
    with closing(open_narrator(settings.voice)) as narrator:
        for line in opening_lines():
            list(narrator.speak(line))
    tell("Ready to play. No network is needed from here on.")
    return 0


def ensure_models(settings: Settings) -> None:
    """Downloads what spoken play lacks. With nothing lacking, it is silent and instant."""
    if settings.recogniser == "whisper":
        _ensure_whisper()
    if _wants_piper(settings):
        try:
            ensure_piper()
        except UserError as error:
            if settings.voice == "piper":
                raise
            tell(f"{error} The system's voice will speak meanwhile.")


def _ensure_whisper() -> None:
    if not whisper_ready():
        tell("Fetching the speech recogniser. This happens once, and takes a few minutes.")
        ensure_whisper()


def _wants_piper(settings: Settings) -> bool:
    return settings.voice != "pyttsx3" and piper_installed()
