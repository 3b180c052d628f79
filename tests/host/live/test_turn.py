import math
import time
from dataclasses import replace

import pytest

from tests.host.live.stage import PUBLIC, SECRET, STOP, THREE, ask, line
from voicehost.engine import ROOM
from voicehost.host.live.turn import GRACE_SECONDS, Turn
from voicehost.protocol import Heard, Probe

SURE, UNSURE, MUDDLE, COMMAND = (
    Heard("accept", THREE),
    Heard("confirm", THREE),
    Heard(attempt=True),
    Heard("accept", STOP),
)
EVERY_KIND = [SURE, UNSURE, MUDDLE, COMMAND]


@pytest.fixture
def loop(simulate):
    return simulate(mic=())[1]._loop


@pytest.fixture
def speaking(loop):
    return loop.speaking


def hear_out(loop, performance):
    while not performance.over:
        loop.wait()


def let_in(turn, began):
    return [heard for heard in EVERY_KIND if turn.judge(replace(heard, start=began))]


def test_over_the_hosts_voice_only_sure_utterances_count(loop, speaking):
    before = time.monotonic()
    performance = speaking.perform([line(ROOM, PUBLIC, 0.05)])
    hear_out(loop, performance)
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
def test_no_answer_counts_before_the_whisper_that_it_answers(loop, speaking, whisper, secret):
    before = time.monotonic()
    performance = speaking.perform([line(ROOM, PUBLIC, 0.05), whisper])
    turn = Turn(ask(secret=secret), performance)
    assert let_in(turn, before) == [COMMAND]
    hear_out(loop, performance)
    assert let_in(turn, before) == [COMMAND]
    assert let_in(turn, performance.ended_at - 0.01) == [SURE, COMMAND]


def test_patience_runs_from_the_last_line_and_outlasts_an_utterance_but_not_chatter(speaking):
    performance = speaking.perform([line(ROOM, PUBLIC, 60)])
    turn = Turn(ask(0), performance)
    assert turn.patience_ends(somebody_is_speaking=False) == math.inf
    speaking.cut()
    now = time.monotonic()
    assert turn.patience_ends(somebody_is_speaking=False) == now
    assert turn.patience_ends(somebody_is_speaking=True) == now + GRACE_SECONDS
    assert turn.patience_ends(somebody_is_speaking=False, backlog=3) == now + 3
    assert Turn(ask(None), performance).patience_ends(somebody_is_speaking=False) == math.inf
