"""`voicehost vosk`: fetches Vosk's model, or takes one, and makes it the user's choice."""

import argparse
import hashlib
import os
import tempfile
from dataclasses import replace
from pathlib import Path

from voicehost.errors import UserError
from voicehost.language import Language
from voicehost.paths import models_folder
from voicehost.speech.models.archive import download, unpack
from voicehost.speech.models.installing import installing
from voicehost.speech.recognition.vosk_recogniser import check_vosk_model
from voicehost.storage.settings import load_settings, save_settings, settings_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "folder", nargs="?", type=Path, metavar="FOLDER", help="a model you have, or its zip file"
    )
    source.add_argument("--url", help="where to fetch the zip file from")


def run(arguments: argparse.Namespace, language: Language) -> int:
    settings = load_settings()
    if arguments.folder is None:
        folder = _install(language.models.vosk_url if arguments.url is None else arguments.url)
    elif arguments.folder.is_file():
        folder = _install(arguments.folder.resolve())
    else:
        folder = arguments.folder.resolve()
        check_vosk_model(folder)
    save_settings(replace(settings.with_vosk_model(language, folder), recogniser="vosk"))
    print(f"Vosk listens from now on, with the model in {folder}.")
    print(f"To go back to Whisper, write recogniser = whisper in {settings_path()}.")
    return 0


def _install(source: str | Path) -> Path:
    """Takes a web address or a zip file."""
    folder = models_folder() / f"vosk-{hashlib.sha256(os.fsencode(source)).hexdigest()[:8]}"
    with installing(folder) as new, tempfile.TemporaryFile(dir=new.parent) as downloaded:
        if isinstance(source, str):
            download(source, downloaded)
        unpack(source if isinstance(source, Path) else downloaded, new, str(source))
        try:
            check_vosk_model(new)
        except UserError as error:
            raise UserError(str(error).replace(str(new), str(source))) from None
    return folder
