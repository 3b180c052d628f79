from contextlib import closing

import pytest

from voicehost.language.grammar import load_grammar
from voicehost.speech.listener import Listener
from voicehost.speech.recogniser import open_recogniser


@pytest.fixture(scope="package")
def whisper(whisper_model):
    with closing(open_recogniser("whisper")) as opened:
        yield opened


@pytest.fixture
def listening(whisper):
    """Makes a listener for a question's name, or for a vocabulary."""

    def make(question):
        listener = Listener(whisper)
        named = isinstance(question, str)
        listener.expect(load_grammar().vocabulary(question) if named else question)
        return listener

    return make
