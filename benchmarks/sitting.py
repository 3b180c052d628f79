"""Plays ten games in one real `voicehost` process, and weighs it as it waits after each.

python -m benchmarks.sitting FOLDER [--games N]
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import count, cycle
from pathlib import Path
from random import Random

import numpy as np

from benchmarks import rooms
from benchmarks.running_host import VOICEHOST, RunningHost, machine, memory_of, running
from benchmarks.speed import GAME, WAITING
from benchmarks.studio import Studio, open_studio
from voicehost.sound.clip import Samples
from voicehost.speech.user_files import saves_folder

KEYS = "134567890"  # a 2 could answer "no" to another game
BETWEEN_KEYS = 0.15  # seconds
SETTLING = 5.0  # seconds of silence, in which the likely next lines are rendered
LONGEST_GAME = 600  # seconds


def play_a_game(host: RunningHost, studio: Studio, chatter: Iterator[Samples]) -> None:
    """Plays by keys, every other one at random, while stray words keep the recogniser busy."""
    began, deadline = False, time.monotonic() + LONGEST_GAME
    random = Random(0)
    for presses in count():
        under_way = any(saves_folder().glob("game-*"))
        if began and not under_way:
            return
        if time.monotonic() > deadline:
            raise TimeoutError("the game did not end")
        began |= under_way
        host.press(random.choice(KEYS) if under_way and presses % 2 else "1")
        if presses % 16 == 0:
            studio.say(next(chatter))
        time.sleep(BETWEEN_KEYS)


def settle(studio: Studio) -> None:
    """Keys that were typed ahead play on into the next game for a while."""
    before = None
    while before != (saved := [path.stat().st_size for path in saves_folder().glob("game-*")]):
        before = saved
        studio.await_silence(SETTLING)


def main() -> None:
    parser = rooms.argument_parser(__doc__)
    parser.add_argument("--games", type=int, default=10)
    arguments = parser.parse_args()
    words = rooms.words(arguments.folder, arguments.part)
    chatter = cycle(word.samples for word in words if word.text in ("left", "right", "down"))
    weighed = []
    with tempfile.TemporaryDirectory() as home:
        os.environ["VOICEHOST_HOME"] = home
        subprocess.run([*VOICEHOST, "setup"], check=True)
        with open_studio(3 * arguments.games) as studio, running(GAME, Path(home), False) as host:
            for _ in range(arguments.games):
                play_a_game(host, studio, chatter)
                host.press("x")
                settle(studio)
                host.press("x")  # renews the host's patience
                weighed.append((memory_of(host.processes).rss, host.processor_share(WAITING)))
                print(
                    "Game {}: {:.0f} MB, {:.1f}%".format(len(weighed), *weighed[-1]),
                    file=sys.stderr,
                )
    print("| After game |", " | ".join(map(str, range(1, len(weighed) + 1))), "|")
    print("| --- " * (len(weighed) + 1) + "|")
    memory, processor = np.transpose(weighed)
    print("| Memory, MB |", " | ".join(f"{size:.0f}" for size in memory), "|")
    print("| Processor, % of one core |", " | ".join(f"{each:.1f}" for each in processor), "|")
    print(f"\n{machine()}.")


if __name__ == "__main__":
    main()
