"""How quickly the host starts, stops and notices, on the virtual sound server.

python -m benchmarks.output [--repeats N]
"""

import argparse
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import time

from tests.output.stage import Notes, ask, in_background
from tests.table.server import virtual_table, wait_until
from voicehost.dialogue.protocol import Route, Say
from voicehost.engine import ROOM
from voicehost.host.live import open_live_end
from voicehost.host.settings import Settings

LINE = Say(ROOM, "A black raven flies all the way around the castle wall.")


def launch(table):
    room, began = table.record("room"), time.monotonic()
    command = [sys.executable, "-m", "voicehost"]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as host:
        wait_until(lambda: room.peak)
        host.send_signal(signal.SIGINT)
    return {"launch to first sound": room.stop().sounds()[0][0] - began}


def start_and_stop(table, end, keyboard):
    room, began = table.record("room"), time.monotonic()
    exchange = in_background(end.exchange, [LINE], ask())
    wait_until(lambda: room.peak)
    room.catch_up(0.4)
    pressed = time.monotonic()
    os.write(keyboard, b" ")
    exchange.result()
    sounds = room.catch_up(0.5).stop().sounds()
    return {
        "cached line to first sound": sounds[0][0] - began,
        "key to silence": sounds[-1][1] - pressed,
    }


def unplugging(table, end):
    end.finish([Route({1: "ears1"})])
    exchange, began = in_background(end.exchange, [], ask()), time.monotonic()
    table.unplug("ears1")
    exchange.result()
    noticed = time.monotonic()
    table.replug("ears1")
    end.exchange([], ask())
    end.finish([Say(ROOM, "Back.")])
    return {"unplugging to pause": noticed - began}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=10)
    repeats = parser.parse_args().repeats
    typed, keyboard = os.pipe()
    os.dup2(typed, 0)
    with tempfile.TemporaryDirectory() as home, virtual_table() as table:
        os.environ["VOICEHOST_HOME"] = home
        launch(table)  # caches the greeting
        runs = [launch(table) for _ in range(repeats)]
        with open_live_end(
            mic=[],
            speaker=None,
            ears=[],
            settings=Settings(),
            recogniser="whisper",
            screen=Notes(),
            front_end=False,
        ) as end:
            end.finish([LINE])
            runs += [start_and_stop(table, end, keyboard) for _ in range(repeats)]
            runs += [unplugging(table, end) for _ in range(repeats)]
    for measure in dict.fromkeys(name for run in runs for name in run):
        ms = [1000 * run[measure] for run in runs if measure in run]
        print(f"{measure}: median {statistics.median(ms):.0f} ms, worst {max(ms):.0f} ms")


if __name__ == "__main__":
    main()
