import logging
import threading

import pytest

from voicehost.cli import main
from voicehost.storage.log import MAX_LOG_BYTES

LOG = logging.getLogger("voicehost.host")


def stumble(*_):
    try:
        {}["perch seven"]
    except KeyError as error:
        raise ValueError("perch seven") from error


def stumble_in_a_thread():
    thread = threading.Thread(target=stumble)
    thread.start()
    thread.join()


@pytest.fixture
def run(monkeypatch):
    def run(work):
        monkeypatch.setattr("voicehost.cli.setup.run", lambda *_: work() or 0)
        return main(["setup"])

    return run


@pytest.mark.parametrize(("work", "status"), [(stumble, 1), (stumble_in_a_thread, 0)])
def test_a_failure_gets_one_sentence_and_is_logged_without_values(run, home, capsys, work, status):
    assert run(work) == status
    log = home / "saves" / "voicehost.log"
    assert capsys.readouterr() == (
        "",
        "voicehost: Something unexpected went wrong (ValueError); "
        f"run `voicehost doctor`, or report it with {log}.\n",
    )
    _, failure, cause = log.read_text().splitlines()
    assert failure.startswith(f"  ValueError in {__name__}.stumble:")
    assert cause.startswith(f"  KeyError in {__name__}.stumble:")
    assert "seven" not in log.read_text()
    assert (log.stat().st_mode & 0o777, log.parent.stat().st_mode & 0o777) == (0o600, 0o700)


def test_a_failing_finaliser_is_only_logged(run, home, capsys):
    assert run(lambda: type("Doomed", (), {"__del__": stumble})() and None) == 0
    assert capsys.readouterr().err == ""
    assert "ValueError in" in (home / "saves" / "voicehost.log").read_text()


def test_a_log_that_cannot_be_written_is_not_mentioned(run, home, capsys):
    (home / "saves").touch()
    assert run(stumble) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.endswith("or report it.")


def test_with_nothing_to_log_there_is_no_file(run, home):
    assert run(lambda: LOG.info("all is well")) == 0
    assert list(home.iterdir()) == []


def test_the_log_stays_small_and_keeps_the_latest(run, home):
    def chatter():
        for number in range(100):
            LOG.warning("entry %d %s", number, "x" * 100_000)

    run(chatter)
    sizes = {path.name: path.stat().st_size for path in (home / "saves").iterdir()}
    assert sizes.keys() == {"voicehost.log", "voicehost.log.1"}
    assert max(sizes.values()) <= MAX_LOG_BYTES
    assert "entry 99 " in (home / "saves" / "voicehost.log").read_text()


def test_a_log_erased_in_mid_run_begins_afresh(run, home):
    def erase_between():
        LOG.warning("before")
        (home / "saves" / "voicehost.log").unlink()
        LOG.warning("after")

    run(erase_between)
    (line,) = (home / "saves" / "voicehost.log").read_text().splitlines()
    assert line.endswith("WARNING voicehost.host: after")
