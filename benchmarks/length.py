"""The spoken length of each game: `python -m benchmarks.length [GAME...] [--games N]`.

Two synthetic players speak each game through the real voice and recogniser, as in the demo.
"""

import argparse
from statistics import mean

from voicehost.cli.demo import play_demo
from voicehost.dialogue.launch import Launch
from voicehost.games import GAMES
from voicehost.language import load_language
from voicehost.storage.settings import Settings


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
    print("| Game | Games | Mean turns | Mean minutes | Shortest | Longest | Seconds a turn |")
    print("| --- " * 7 + "|")
    for game in arguments.names:
        seeds = range(1, arguments.games + 1)
        played = [
            play_demo(Launch(seed, game), Settings(), load_language(), Unrecorded())
            for seed in seeds
        ]
        minutes = [seconds / 60 for seconds, _ in played]
        turns = mean(turns for _, turns in played)
        figures = (turns, mean(minutes), min(minutes), max(minutes), 60 * mean(minutes) / turns)
        print(f"| `{game}` | {len(played)} |", *(f"{x:.1f} |" for x in figures), flush=True)


if __name__ == "__main__":
    main()
