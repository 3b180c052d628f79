from contextlib import closing

import pytest

from voicehost.language import load_language
from voicehost.speech.recognition.listener import Listener
from voicehost.speech.recognition.supervised import open_recogniser


@pytest.fixture(scope="package")
def whisper(whisper_model):
    with closing(open_recogniser(load_language(), "whisper")) as opened:
        yield opened


@pytest.fixture
def listening(whisper):
    """Makes a listener for a question's name, or for a vocabulary."""

    def make(question):
        listener = Listener(whisper, load_language().understand)
        named = isinstance(question, str)
        listener.expect(load_language().grammar.vocabulary(question) if named else question)
        return listener

    return make
