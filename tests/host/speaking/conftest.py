import os
from contextlib import ExitStack

import pytest

from tests.host.speaking.stage import Notes, ToneNarrator
from voicehost.host.live import live_host
from voicehost.host.live.keys import Keys
from voicehost.language import load_language
from voicehost.storage.settings import Settings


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
def open_end(table, notes, keyboard, narrator, monkeypatch):
    """Opens a live end. Unless a test asks for them, it has no microphone and speaks in tones."""
    monkeypatch.setattr(live_host, "Keys", lambda on_press: Keys(on_press, keyboard.reading))
    with ExitStack() as opened:

        def open_it(mic=(), speaker="room", ears=(), real_voice=False, **settings):
            if not mic:
                table.unplug("mic")
            if not real_voice:
                monkeypatch.setattr(live_host, "open_narrator", lambda *_: narrator)
            end = live_host.open_live_host(
                mic=mic,
                speaker=speaker,
                ears=ears,
                settings=Settings(**settings),
                language=load_language(),
                screen=notes,
                front_end=False,
            )
            return opened.enter_context(end)

        yield open_it
