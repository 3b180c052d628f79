"""What a spoken game leaves on the disk and on the screen."""

from itertools import cycle

import numpy as np
import pytest

from tests.spoken.hosting import DEVICES, PATIENCE, code_words, wording
from tests.spoken.senses import COPY, is_silent, likeness, parts
from tests.table.server import wait_until
from voicehost.host.keys import TAB
from voicehost.sound.clip import LISTENING_RATE, Clip
from voicehost.speech.line_cache import LineCache
from voicehost.speech.models import models_folder
from voicehost.speech.sentences import sentences_of
from voicehost.speech.voice_piper import HOST_VOICE


def test_no_secret_and_no_microphone_sound_is_kept(launch, table, last_raven, home, tmp_path):
    folders = {name: tmp_path / name for name in ("HOME", "XDG_CACHE_HOME", "TMPDIR")}
    for folder in folders.values():
        folder.mkdir()
    (folders["XDG_CACHE_HOME"] / "voicehost").mkdir()
    (folders["XDG_CACHE_HOME"] / "voicehost" / "models").symlink_to(models_folder())
    models = {path: path.stat().st_mtime_ns for path in models_folder().rglob("*")}
    microphone = table.record("mic")

    variables = {name: str(folder) for name, folder in folders.items()}
    players = launch(f"resume --json {DEVICES}", **variables)
    players.finish()
    host = players.host
    host.assert_left_quietly()

    assert not [
        path for path in tmp_path.rglob("*") if path.is_file() and "models" not in path.parts
    ]
    assert models == {path: path.stat().st_mtime_ns for path in models_folder().rglob("*")}
    kept = [path for path in home.rglob("*") if path.is_file() and path.stat().st_size]
    (family,) = (path for path in kept if path.suffix != ".line")
    assert not code_words([family.read_text()])

    cache = LineCache(home / "lines")

    def cached(lines):
        sentences = [sentence for line in lines for sentence in sentences_of(line)]
        return [sentence for sentence in sentences if cache.get(HOST_VOICE, sentence)]

    assert cached(host.said())
    assert host.said(to=1)
    assert not cached(host.said(to=1))
    assert likeness(parts(microphone)[-1], sound_in(kept, cache, host)) < COPY


def sound_in(files, cache, host):
    """Their bytes as 16-bit sound at the rate of the host's voice, however they were meant."""
    rate = cache.get(HOST_VOICE, sentences_of(host.said()[-1])[0]).rate
    samples = [np.frombuffer(path.read_bytes(), "<i2", path.stat().st_size // 2) for path in files]
    return (
        Clip(np.concatenate(samples).astype(np.float32) / 2**15, rate)
        .at_rate(LISTENING_RATE)
        .samples
    )


@pytest.mark.long
def test_a_screen_reader_gets_the_rooms_lines_and_the_headphones_the_secrets(
    launch, table, last_raven, ears
):
    room, mias = table.record("room"), table.record("ears1")
    players = launch(f"resume --screen-reader {DEVICES}")
    host = players.host

    host.await_saying(wording("recap", title=wording("ravens-title")))
    wait_until(lambda: not is_silent(mias), PATIENCE)
    assert is_silent(room)

    replies = cycle(["anywhere", "yes", "surprise me", "yes"])  # it may ask if it heard right

    def has_answered():
        host.press(TAB)
        players.say(next(replies))
        mias.catch_up(3)
        return any(line.text == wording("ravens-pile-empty") for line in host.lines)

    wait_until(has_answered, PATIENCE)
    host.await_saying(wording("play-again"))
    printed = [line.text for line in host.lines]
    assert not code_words(printed)
    assert not {"mia", "ben", "raven", "perches"} & set(ears.words(room))
