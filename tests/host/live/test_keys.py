import os
import select
import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest

from voicehost.host.live.keys import TAB, Keyboard
from voicehost.protocol import SWITCH
from voicehost.sound.event_queue import EventQueue
from voicehost.sound.station import Left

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
    with closing(Keyboard(events := EventQueue(), program)):
        sent_at = time.monotonic()
        os.write(user, b"4")
        press = events.take(time.monotonic() + 30)
        assert press.key == "4"
        assert sent_at <= press.at <= time.monotonic()
        assert not select.select([user], [], [], 0.1)[0]
    assert termios.tcgetattr(program) == before


def test_a_killed_host_gives_the_echo_back(terminal):
    script = (
        "import contextlib, queue, time; from voicehost.host.live.keys import Keyboard\n"
        "with contextlib.closing(Keyboard(queue.Queue())): print(flush=True); time.sleep(60)"
    )
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, stdin=terminal[1], stdout=subprocess.PIPE) as host:
        host.stdout.readline()
        assert not echoes(terminal[1])
        host.send_signal(signal.SIGTERM)
    assert echoes(terminal[1])


def test_a_pipe_gives_plain_keys_and_drops_the_rest(keyboard):
    with closing(Keyboard(events := EventQueue(), keyboard.reading)):
        keyboard.write("\ufeffR\x1b[A\x1b[15~\x1bOP\x00É \r\n\t".encode() + b"\xff")
        keyboard.close()
        assert [events.take(time.monotonic() + 30).key for _ in range(5)] == [
            "r",
            "é",
            SWITCH,
            SWITCH,
            TAB,
        ]
        assert isinstance(events.take(time.monotonic() + 30), Left)


def test_the_null_device_has_no_keys():
    descriptor = os.open(os.devnull, os.O_RDONLY)
    with closing(Keyboard(EventQueue(), descriptor)) as keys:
        assert not keys.present
    os.close(descriptor)
