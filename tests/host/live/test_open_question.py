import math
import time
from dataclasses import replace

import pytest

from tests.host.live.stage import PUBLIC, SECRET, STOP, THREE, ask, line
from voicehost.engine import ROOM
from voicehost.host.live.open_question import GRACE_SECONDS, OpenQuestion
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


def let_in(question, began):
    return [
        heard for heard in EVERY_KIND if question.may_be_answered_by(replace(heard, start=began))
    ]


@pytest.mark.parametrize(
    ("whisper", "secret"),
    [(line(1, SECRET, 0.05, prompt=True), True), (Probe("ears1", f"{SECRET} 0.05"), False)],
)
def test_no_answer_counts_before_the_whisper_that_it_answers(loop, speaking, whisper, secret):
    before = time.monotonic()
    performance = speaking.perform([line(ROOM, PUBLIC, 0.05), whisper])
    question = OpenQuestion(ask(secret=secret), performance)
    assert let_in(question, before) == [COMMAND]
    hear_out(loop, performance)
    assert let_in(question, before) == [COMMAND]
    assert let_in(question, performance.ended_at - 0.01) == EVERY_KIND


def test_patience_runs_from_the_last_line_and_outlasts_an_utterance_but_not_chatter(speaking):
    performance = speaking.perform([line(ROOM, PUBLIC, 60)])
    question = OpenQuestion(ask(0), performance)
    assert question.patience_ends(somebody_is_speaking=False) == math.inf
    speaking.cut()
    now = time.monotonic()
    assert question.patience_ends(somebody_is_speaking=False) == now
    assert question.patience_ends(somebody_is_speaking=True) == now + GRACE_SECONDS
    assert question.patience_ends(somebody_is_speaking=False, backlog=3) == now + 3
    assert (
        OpenQuestion(ask(None), performance).patience_ends(somebody_is_speaking=False) == math.inf
    )
