from contextlib import closing
from functools import cache

import numpy as np
import pytest

from benchmarks import rooms
from tests.table.fixtures import table  # noqa: F401
from voicehost.speech.listener import Listener
from voicehost.speech.narrator import open_narrator
from voicehost.speech.recogniser import open_recogniser


@pytest.fixture
def random():
    return np.random.default_rng(0)


@pytest.fixture(scope="package")
def narrator():
    """The system's voice, which says a line the same way every time."""
    with closing(open_narrator("pyttsx3")) as opened:
        yield opened


@pytest.fixture(scope="package")
def host_says(narrator):
    return cache(lambda text: rooms.spoken(narrator, text))


@pytest.fixture(scope="package")
def player_says(recordings):
    """A real speaker's digit. There are two speakers, 0 and 1."""
    words = rooms.words(recordings, "tune", source="heidelberg")
    speakers = sorted({word.speaker for word in words})

    def says(text, speaker=0):
        takes = [w.samples for w in words if (w.text, w.speaker) == (text, speakers[speaker])]
        return rooms.trimmed(takes[0])

    return says


@pytest.fixture(scope="package")
def recogniser(whisper_model):
    with closing(open_recogniser()) as opened:
        yield opened


@pytest.fixture
def listener(recogniser):
    return Listener(recogniser)
