import math
import time
from contextlib import closing
from dataclasses import replace

import pytest

from tests.host.speaking.stage import PUBLIC, SECRET, STOP, THREE, ask, line
from voicehost.engine import ROOM
from voicehost.host.live.speaking import Speaking
from voicehost.host.live.turn import GRACE_SECONDS, Turn
from voicehost.host.rendering import Renderer
from voicehost.protocol import Heard, Probe
from voicehost.sound.devices.listing import Devices
from voicehost.sound.playback.loudness import Loudness
from voicehost.sound.playback.routing import Outputs

SURE, UNSURE, MUDDLE, COMMAND = (
    Heard("accept", THREE),
    Heard("confirm", THREE),
    Heard(attempt=True),
    Heard("accept", STOP),
)
EVERY_KIND = [SURE, UNSURE, MUDDLE, COMMAND]


@pytest.fixture
def speaking(narrator, notes):
    outputs = Outputs(Devices(), None, Loudness())
    with closing(Speaking(outputs, Renderer(narrator, screen_reader=False), notes)) as speaking:
        yield speaking


def let_in(turn, began):
    return [heard for heard in EVERY_KIND if turn.judge(replace(heard, start=began))]


def test_over_the_hosts_voice_only_sure_hearings_count(speaking):
    before = time.monotonic()
    performance = speaking.perform([line(ROOM, PUBLIC, 0.05)])
    performance.wait()
    turn = Turn(ask(), performance)
    assert let_in(turn, before) == [SURE, COMMAND]
    assert let_in(turn, time.monotonic()) == EVERY_KIND
    breath = Turn(replace(ask(0, passing=True), answers=()), performance)
    assert let_in(breath, time.monotonic()) == [SURE, COMMAND]


def test_a_doubtful_change_of_mind_counts_even_over_the_hosts_voice(speaking):
    before = time.monotonic()
    performance = speaking.perform([line(ROOM, PUBLIC, 0.05)])
    assert let_in(Turn(ask(0, passing=True), performance), before) == [SURE, UNSURE, COMMAND]


@pytest.mark.parametrize(
    ("whisper", "secret"),
    [(line(1, SECRET, 0.05, prompt=True), True), (Probe("ears1", f"{SECRET} 0.05"), False)],
)
def test_no_answer_counts_before_the_whisper_that_it_answers(speaking, whisper, secret):
    before = time.monotonic()
    performance = speaking.perform([line(ROOM, PUBLIC, 0.05), whisper])
    turn = Turn(ask(secret=secret), performance)
    assert let_in(turn, before) == [COMMAND]
    performance.wait()
    assert let_in(turn, before) == [COMMAND]
    assert let_in(turn, performance.ended_at - 0.01) == [SURE, COMMAND]


def test_leaving_shows_no_more_lines(speaking, notes):
    performance = speaking.perform([line(ROOM, PUBLIC, 60), line(ROOM, SECRET)])
    speaking.close()
    performance.wait()
    assert line(ROOM, SECRET) not in notes.shown


def test_patience_runs_from_the_last_line_and_outlasts_an_utterance_but_not_chatter(speaking):
    performance = speaking.perform([line(ROOM, PUBLIC, 60)])
    turn = Turn(ask(0), performance)
    assert not turn.out_of_patience(somebody_is_speaking=False)
    performance.cut()
    performance.wait()
    assert turn.out_of_patience(somebody_is_speaking=False)
    assert not turn.out_of_patience(somebody_is_speaking=True)
    assert not turn.out_of_patience(somebody_is_speaking=False, backlog=GRACE_SECONDS)
    performance.ended_at -= GRACE_SECONDS
    assert turn.out_of_patience(somebody_is_speaking=True)
    performance.ended_at = -math.inf
    assert not Turn(ask(None), performance).out_of_patience(somebody_is_speaking=False)
