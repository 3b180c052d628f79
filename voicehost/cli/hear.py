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
from voicehost.language.vocabulary import Vocabulary
from voicehost.protocol import Heard
from voicehost.speech.meaning.sentence_model import with_sentence_model
from voicehost.speech.recognition.audio_file import hear_recording, read_recording
from voicehost.speech.recognition.listener import Listener
from voicehost.speech.recognition.phones.pronouncing import can_be_pronounced
from voicehost.speech.recognition.supervised import open_recogniser
from voicehost.speech.recognition.whisper.conversion import ensure_whisper
from voicehost.speech.worker import WorkerFailed
from voicehost.storage.settings import load_settings

QUESTIONS = ("yes-no", "number", "colour", "code-word", "animal")
MOST_WORDS, MOST_LETTERS = 200, 60
SENTENCE_MODEL_DELAY = 3600  # seconds, so that it loads only when a sentence needs it


def add_arguments(parser: argparse.ArgumentParser) -> None:
    answers = parser.add_mutually_exclusive_group(required=True)
    answers.add_argument("--question", choices=QUESTIONS, help="what to listen for")
    answers.add_argument("--words", metavar="WORD,WORD", help="or listen for these answers")
    add_recogniser_argument(parser)
    parser.add_argument("files", nargs="+", metavar="FILE", help="WAV, FLAC, Ogg or MP3")


def run(arguments: argparse.Namespace, language: Language) -> int:
    settings = with_recogniser(load_settings(), arguments.recogniser, language)
    name, vosk_model = settings.listening_in(language)
    if arguments.question:
        vocabulary = language.grammar.vocabulary(arguments.question)
        names = shared_names(language, arguments.question)
    else:
        vocabulary, names = _listening_for(arguments.words, language), {}
    if name == "whisper":
        ensure_whisper()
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


def _listening_for(typed: str, language: Language) -> Vocabulary:
    """Each answer is named as it was typed."""
    words = [word.strip() for word in typed.split(",") if word.strip()]
    if not words:
        raise UserError("--words is empty; give the answers with commas between: drum,kettle.")
    if len(words) > MOST_WORDS:
        raise UserError(f"--words has {len(words)} words; give {MOST_WORDS} or fewer.")
    for word in words:
        if len(word) > MOST_LETTERS:
            raise UserError(f"{word[:20]!r}... in --words has over {MOST_LETTERS} letters.")
        if not can_be_pronounced(language.grammar.plain(word)):
            raise UserError(
                f"{word!r} cannot be pronounced; spell it in Latin letters, as it sounds."
            )
    return language.grammar.listen_for({word: [word] for word in words})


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
