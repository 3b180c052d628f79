import os
import select
import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest

from tests.virtual_table.server import wait_until
from voicehost.host.live.keys import TAB, Keys
from voicehost.protocol import SWITCH

termios = pytest.importorskip("termios")


@pytest.fixture
def terminal():
    user, program = os.openpty()
    yield user, program
    os.close(user)
    os.close(program)


def echoes(descriptor):
    return bool(termios.tcgetattr(descriptor)[3] & termios.ECHO)


def test_a_key_needs_no_enter_and_never_shows(terminal):
    user, program = terminal
    before = termios.tcgetattr(program)
    with closing(Keys(descriptor=program)) as keys:
        sent_at = time.monotonic()
        os.write(user, b"4")
        press = keys.get(30)
        assert press.key == "4"
        assert sent_at <= press.at <= time.monotonic()
        assert not select.select([user], [], [], 0.1)[0]
    assert termios.tcgetattr(program) == before


def test_a_killed_host_gives_the_echo_back(terminal):
    script = (
        "import contextlib, time; from voicehost.host.live.keys import Keys\n"
        "with contextlib.closing(Keys()): print(flush=True); time.sleep(60)"
    )
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, stdin=terminal[1], stdout=subprocess.PIPE) as host:
        host.stdout.readline()
        assert not echoes(terminal[1])
        host.send_signal(signal.SIGTERM)
    assert echoes(terminal[1])


def test_a_pipe_gives_plain_keys_and_drops_the_rest(keyboard):
    with closing(Keys(descriptor=keyboard.reading)) as keys:
        keyboard.write("\ufeffR\x1b[A\x1b[15~\x1bOP\x00É \r\n\t".encode() + b"\xff")
        keyboard.close()
        assert [keys.get(30).key for _ in range(5)] == ["r", "é", SWITCH, SWITCH, TAB]
        wait_until(lambda: not keys.available)


def test_the_null_device_has_no_keys():
    descriptor = os.open(os.devnull, os.O_RDONLY)
    with closing(Keys(descriptor=descriptor)) as keys:
        assert not keys.available
    os.close(descriptor)
