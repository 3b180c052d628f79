import os
from contextlib import ExitStack

import pytest

from tests.output.stage import Notes, ToneNarrator
from tests.table.fixtures import table  # noqa: F401
from voicehost.host import live
from voicehost.host.keys import Keys
from voicehost.host.settings import Settings


@pytest.fixture
def notes():
    return Notes()


@pytest.fixture
def keyboard():
    """Bytes written to it are typed at the live end."""
    reading, writing = os.pipe()
    with os.fdopen(writing, "wb", buffering=0) as pipe:
        pipe.reading = reading
        yield pipe
    os.close(reading)


@pytest.fixture
def narrator():
    return ToneNarrator()


@pytest.fixture
def open_end(table, notes, keyboard, narrator, monkeypatch):  # noqa: F811
    """Opens a live end. Unless a test asks for them, it has no microphone and speaks in tones."""
    monkeypatch.setattr(live, "Keys", lambda on_press: Keys(on_press, keyboard.reading))
    with ExitStack() as opened:

        def open_it(mic=(), speaker="room", ears=(), real_voice=False, **settings):
            if not mic:
                table.unplug("mic")
            if not real_voice:
                monkeypatch.setattr(live, "open_narrator", lambda voice: narrator)
            end = live.open_live_end(
                mic=mic,
                speaker=speaker,
                ears=ears,
                settings=Settings(**settings),
                recogniser="whisper",
                screen=notes,
                front_end=False,
            )
            return opened.enter_context(end)

        yield open_it
