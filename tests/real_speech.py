from contextlib import closing
from functools import cache

import numpy as np
import pytest

from harness import rooms
from voicehost.language import load_language
from voicehost.speech.recognition.listener import Listener
from voicehost.speech.recognition.supervised import open_recogniser
from voicehost.speech.synthesis.narrator import open_narrator
from voicehost.storage.line_cache import LineCache


@pytest.fixture
def random():
    return np.random.default_rng(0)


@pytest.fixture(scope="session")
def host_says():
    @cache
    def says(text):
        """By a fresh system voice, whose line would otherwise depend on those before it."""
        with closing(open_narrator(load_language(), LineCache(), "pyttsx3")) as narrator:
            return rooms.spoken(narrator, text)

    return says


@pytest.fixture(scope="session")
def player_says(recordings):
    """A real speaker's digit. There are two speakers, 0 and 1."""
    words = rooms.words(recordings, "tune", source="heidelberg")
    speakers = sorted({word.speaker for word in words})

    def says(text, speaker=0):
        takes = [w.samples for w in words if (w.text, w.speaker) == (text, speakers[speaker])]
        return rooms.trimmed(takes[0])

    return says


@pytest.fixture(scope="session")
def recogniser(whisper_model):
    with closing(open_recogniser(load_language())) as opened:
        yield opened


@pytest.fixture
def listener(recogniser):
    return Listener(recogniser, load_language().understand)
