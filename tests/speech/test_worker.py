import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from harness.virtual_table.server import wait_until
from tests.speech.patients import Patient, needs
from voicehost.errors import UserError
from voicehost.speech.worker import Worker, WorkerFailed


@pytest.fixture
def worker():
    with closing(Worker(Patient)) as started:
        yield started


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_the_childs_chatter_reaches_nobody(capfd):
    with closing(Worker(Patient)) as worker:
        assert worker.call("echo", b"x" * 1_000_000) == b"x" * 1_000_000
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("illness", ["crash", "raise", "spin", "block"])
def test_a_sick_child_is_replaced_and_the_call_tried_again(worker, tmp_path, illness):
    first = worker.pid
    assert worker.call("suffer", illness, tmp_path / "ill", timeout=0.3) == "well again"
    assert worker.pid != first
    assert is_gone(first)


def test_a_frozen_child_cannot_block_a_large_request(worker):
    worker.wait_ready()
    os.kill(worker.pid, signal.SIGSTOP)
    assert worker.call("echo", bytes(1_000_000), timeout=0.3) == bytes(1_000_000)


@pytest.mark.parametrize("harm", [signal.SIGKILL, signal.SIGSTOP])
def test_a_child_that_fails_between_calls_is_replaced_unasked(worker, harm):
    worker.wait_ready()
    first = worker.pid
    os.kill(first, harm)
    assert wait_until(lambda: worker.pid != first and worker.ready)
    assert is_gone(first)


def test_repeated_failure_is_raised_without_secrets_and_a_later_call_works(worker, caplog):
    with pytest.raises(WorkerFailed, match=r"^it raised ValueError$"):
        worker.call("suffer", "raise")
    assert caplog.messages == ["A worker failed: it raised ValueError"] * 2
    assert worker.call("echo", 1) == 1


def test_a_user_error_arrives_as_one_and_costs_no_restart(worker):
    first = worker.pid
    with pytest.raises(UserError, match="Mend this"):
        worker.call("refuse")
    assert (worker.call("echo", 1), worker.pid) == (1, first)


def test_a_refusal_to_load_is_tried_afresh_later(tmp_path):
    with closing(Worker(needs, tmp_path / "model")) as worker:
        with pytest.raises(UserError, match="missing"):
            worker.wait_ready()
        assert not worker.ready
        (tmp_path / "model").touch()
        assert worker.call("echo", 1) == 1


def test_slow_loading_is_no_hang():
    with closing(Worker(Patient, 1)) as worker:
        first = worker.pid
        assert (worker.call("echo", 1, timeout=0.2), worker.pid) == (1, first)


def test_ctrl_c_is_ignored(worker):
    worker.wait_ready()
    first = worker.pid
    os.kill(first, signal.SIGINT)
    assert (worker.call("echo", 1), worker.pid) == (1, first)


def test_it_outlives_the_thread_that_made_it_and_serves_many():
    with ThreadPoolExecutor(1) as pool:
        worker = pool.submit(Worker, Patient).result()
        first = pool.submit(lambda: worker.wait_ready() or worker.pid).result()
    with closing(worker), ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda n: worker.call("echo", n), range(40))) == list(range(40))
        assert worker.pid == first


def test_closing_ends_a_call_in_progress(worker, tmp_path):
    with ThreadPoolExecutor(1) as pool:
        call = pool.submit(worker.call, "suffer", "block", tmp_path / "ill", timeout=100)
        wait_until((tmp_path / "ill").exists)
        worker.close()
        assert isinstance(call.exception(30), WorkerFailed)
    assert is_gone(worker.pid)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the child must be responsive")
def test_even_a_hung_child_dies_with_its_parent(tmp_path):
    script = (
        "import pathlib, sys; from tests.speech.patients import Patient\n"
        "from voicehost.speech.worker import Worker\n"
        "worker = Worker(Patient); worker.wait_ready(); print(worker.pid, flush=True)\n"
        "worker.call('suffer', 'block', pathlib.Path(sys.argv[1]), timeout=100)"
    )
    command = [sys.executable, "-c", script, tmp_path / "ill"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as parent:
        child = int(parent.stdout.readline())
        wait_until((tmp_path / "ill").exists)
        parent.kill()
    assert wait_until(lambda: is_gone(child))
