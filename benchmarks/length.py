"""The spoken length of each game: `python -m benchmarks.length [GAME...] [--games N]`.

Two synthetic players speak each game through the real voice and recogniser, as in the demo.
"""

import argparse
from statistics import mean

from voicehost.cli.demo import play_demo
from voicehost.dialogue.launch import Launch
from voicehost.games import GAMES
from voicehost.host.settings import Settings


class Unrecorded:
    def add(self, to, clip):
        pass

    def note(self, to, line):
        pass


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--games", type=int, default=5, help="how many of each, with seeds from 1")
    arguments = parser.parse_args()
    print("| Game | Games | Mean minutes | Shortest | Longest |\n| --- | --- | --- | --- | --- |")
    for game in arguments.names:
        minutes = [
            play_demo(Launch(seed, game), Settings(), Unrecorded()) / 60
            for seed in range(1, arguments.games + 1)
        ]
        figures = " | ".join(f"{measure(minutes):.1f}" for measure in (mean, min, max))
        print(f"| `{game}` | {len(minutes)} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
