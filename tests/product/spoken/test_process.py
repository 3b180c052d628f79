"""Signals to the host and to its workers."""

import signal
import time

import psutil
import pytest

from harness.virtual_table.server import wait_until
from tests.product.spoken import positions
from tests.product.spoken.hosting import DEVICES, PATIENCE
from tests.product.spoken.senses import is_silent

RESUME = f"resume --json {DEVICES}"


def have_ended(workers):
    def is_gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return wait_until(lambda: all(map(is_gone, workers)), PATIENCE)


@pytest.mark.long
@pytest.mark.parametrize("blow", [signal.SIGSTOP, signal.SIGKILL], ids=repr)
def test_play_goes_on_when_both_workers_fail(launch, table, last_raven, blow):
    players = launch(RESUME)
    players.question()
    mias, workers = table.record("ears1").catch_up(0.5), players.host.workers()

    struck_at = time.monotonic()
    for worker in workers:
        worker.send_signal(blow)

    assert players.finish()
    players.host.assert_left_quietly()
    # The whisper has no sound effect, and is never cached, so only a working voice can make it.
    assert not is_silent(mias, struck_at)
    assert not players.host.has_said("trouble-voice", "trouble-recogniser")
    assert have_ended(workers)


@pytest.mark.long
def test_an_interrupt_and_a_kill_both_return_to_the_same_question(launch, last_raven):
    questions = []
    for blow, status in ((signal.SIGINT, 130), (signal.SIGKILL, -signal.SIGKILL)):
        players = launch(RESUME)
        question, host = players.question(), players.host
        questions.append((question.seat, question.answers, set(host.said(to=1))))
        workers = host.workers()

        host.process.send_signal(blow)

        host.assert_left_quietly(status)
        assert have_ended(workers)
        assert positions.saved_actions() == last_raven.record.actions

    question = launch(RESUME).question()
    assert questions[0] == questions[1]
    assert (question.seat, question.answers) == questions[0][:2]
