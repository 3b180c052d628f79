"""`voicehost hear`: runs recordings down the live listening path."""

import argparse
import json
import sys
from contextlib import closing
from pathlib import Path

from voicehost.cli.options import add_recogniser_argument
from voicehost.errors import UserError
from voicehost.language import Language
from voicehost.protocol import Heard
from voicehost.speech.meaning.sentence_model import with_sentence_model
from voicehost.speech.recognition.audio_file import hear_recording, read_recording
from voicehost.speech.recognition.listener import Listener
from voicehost.speech.recognition.supervised import open_recogniser
from voicehost.speech.recognition.whisper.conversion import ensure_whisper
from voicehost.speech.worker import WorkerFailed
from voicehost.storage.settings import load_settings

QUESTIONS = ("yes-no", "number", "colour", "code-word", "animal")
SENTENCE_MODEL_DELAY = 3600  # seconds, so that it loads only when a sentence needs it


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--question", required=True, choices=QUESTIONS, help="what to listen for")
    add_recogniser_argument(parser)
    parser.add_argument("files", nargs="+", metavar="FILE", help="WAV, FLAC, Ogg or MP3")


def run(arguments: argparse.Namespace, language: Language) -> int:
    settings = load_settings()
    name = arguments.recogniser or settings.recogniser
    if name == "whisper":
        ensure_whisper()
    vocabulary = language.grammar.vocabulary(arguments.question)
    status = 0
    with (
        closing(open_recogniser(language, name, settings.vosk_model)) as recogniser,
        with_sentence_model(language, SENTENCE_MODEL_DELAY) as understanding,
    ):
        listener = Listener(recogniser, understanding.understand)
        for file in arguments.files:
            try:
                samples = read_recording(Path(file))
            except UserError as error:
                print(f"voicehost: {error}", file=sys.stderr)
                _report(file, Heard("ignore"), error=str(error))
                status = 2
                continue
            try:
                recogniser.worker.wait_ready()  # loading is no part of an answer's time
                _report(file, hear_recording(listener, samples, vocabulary))
            except WorkerFailed as failure:
                raise UserError(
                    f"The {name} recogniser failed ({failure}); run `voicehost doctor`."
                ) from failure
    return status


def _report(file: str, heard: Heard, **more: str) -> None:
    meaning = heard.meaning.name if heard.meaning else None
    line = {"file": file, "verdict": heard.verdict, "meaning": meaning, "ms": heard.ms}
    print(json.dumps(line | more), flush=True)
