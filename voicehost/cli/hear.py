"""`voicehost hear`: runs recordings down the live listening path."""

import argparse
import json
import sys
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

from voicehost.cli.options import add_recogniser_argument, with_recogniser
from voicehost.errors import UserError
from voicehost.language import Language, load_language
from voicehost.language.grammar import NUMBERS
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
    settings = with_recogniser(load_settings(), arguments.recogniser, language)
    name, vosk_model = settings.listening_in(language)
    if name == "whisper":
        ensure_whisper()
    vocabulary = language.grammar.vocabulary(arguments.question)
    names = shared_names(language, arguments.question)
    status = 0
    with (
        closing(open_recogniser(language, name, vosk_model)) as recogniser,
        with_sentence_model(language, SENTENCE_MODEL_DELAY) as understanding,
    ):
        listener = Listener(recogniser, understanding.understand)
        for file in arguments.files:
            try:
                samples = read_recording(Path(file))
            except UserError as error:
                print(f"voicehost: {error}", file=sys.stderr)
                _report(file, Heard("ignore"), names, error=str(error))
                status = 2
                continue
            try:
                recogniser.worker.wait_ready()  # loading is no part of an answer's time
                _report(file, hear_recording(listener, samples, vocabulary), names)
            except WorkerFailed as failure:
                raise UserError(
                    f"The {name} recogniser failed ({failure}); run `voicehost doctor`."
                ) from failure
    return status


def shared_names(language: Language, question: str) -> Mapping[str, str]:
    """What each answer is called in the default language, so that programs need know no other."""
    own, usual = language.grammar, load_language().grammar
    if question == "code-word":
        meanings: Mapping[str, str] = own.sections.get("code-word-meanings", {})
        return meanings
    return {
        own.phrases(question, key, number=number)[0]: usual.phrases(question, key, number=number)[0]
        for key in own.questions[question]
        for number in NUMBERS
    }


def _report(file: str, heard: Heard, names: Mapping[str, str], **more: str) -> None:
    meaning = names.get(heard.meaning.name, heard.meaning.name) if heard.meaning else None
    line = {"file": file, "verdict": heard.verdict, "meaning": meaning, "ms": heard.ms}
    print(json.dumps(line | more), flush=True)
