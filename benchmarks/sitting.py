"""Plays ten games in one real `voicehost` process, and weighs it as it waits after each.

python -m benchmarks.sitting FOLDER [--games N]
"""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import numpy as np

from benchmarks import rooms
from benchmarks.running_host import VOICEHOST, RunningHost, machine, memory_of, running
from benchmarks.speed import GAME, WAITING
from benchmarks.studio import Studio, open_studio
from voicehost.sound.clip import Samples
from voicehost.speech.user_files import saves_folder

BETWEEN_KEYS = 0.4  # seconds
SETTLING = 4.0  # seconds, in which the likely next lines are rendered
LONGEST_GAME = 600  # seconds


def play_a_game(host: RunningHost, studio: Studio, chatter: Iterator[Samples]) -> None:
    """Takes the first choice every time, by key, while stray words keep the recogniser busy."""
    began, deadline = False, time.monotonic() + LONGEST_GAME
    for is_a_word_due in cycle([True, *[False] * 7]):
        under_way = any(saves_folder().glob("game-*"))
        if began and not under_way:
            return
        if time.monotonic() > deadline:
            raise TimeoutError("the game did not end")
        began |= under_way
        host.press("1")
        if is_a_word_due:
            studio.say(next(chatter))
        time.sleep(BETWEEN_KEYS)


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
                time.sleep(SETTLING)
                host.press("x")  # renews the host's patience
                weighed.append((memory_of(host.processes).rss, host.processor_share(WAITING)))
    print("| After game |", " | ".join(map(str, range(1, len(weighed) + 1))), "|")
    print("| --- " * (len(weighed) + 1) + "|")
    memory, processor = np.transpose(weighed)
    print("| Memory, MB |", " | ".join(f"{size:.0f}" for size in memory), "|")
    print("| Processor, % of one core |", " | ".join(f"{each:.1f}" for each in processor), "|")
    print(f"\n{machine()}.")


if __name__ == "__main__":
    main()
