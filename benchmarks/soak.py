"""Plays for a long time, and fails unless memory stays flat.

python -m benchmarks.soak FOLDER [--quick] [--only PART]
"""

import argparse
import multiprocessing
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from itertools import cycle, islice

import numpy as np
import psutil

from benchmarks import echo
from benchmarks.live_parts import live_listener
from benchmarks.running_host import machine, memory_of, worker_of
from harness import rooms
from voicehost.dialogue.conversation import Dialogue
from voicehost.dialogue.launch import Launch
from voicehost.dialogue.state.table import Table
from voicehost.games import GAMES
from voicehost.host import loop
from voicehost.host.demo.demo_host import DemoHost, equipment_for
from voicehost.host.demo.synthetic_players import SyntheticPlayers
from voicehost.host.rendering import Renderer
from voicehost.host.typed import TypedHost
from voicehost.language import load_language
from voicehost.memory import Family, Player
from voicehost.protocol import Ask, Say
from voicehost.sound.clip import LISTENING_RATE as RATE
from voicehost.sound.clip import Samples
from voicehost.sound.echo.canceller import EchoCanceller
from voicehost.sound.echo.reference import EchoReference
from voicehost.speech.meaning.sentence_model import ensure_sentence_model, with_sentence_model
from voicehost.speech.synthesis.narrator import open_narrator
from voicehost.storage.line_cache import LineCache
from voicehost.storage.saves import Storage

NAMES = {1: "Mia", 2: "Ben"}
PLAYERS = tuple(map(Player, NAMES.values()))
SPOKEN_GAMES = ("ravens", "jungle", "antarctic", "ravine", "volcanoes")
FLAT = 0.05  # the share by which the second half's peak may pass the first half's


@dataclass
class Soak:
    """Each process's resident megabytes, after every game or minute."""

    name: str = ""
    sizes: dict[str, list[float]] = field(default_factory=dict)

    def weigh(self, *workers: str) -> None:
        host = psutil.Process()
        for role in ("host", *workers):
            process = host if role == "host" else worker_of(host, role)
            self.sizes.setdefault(role, []).append(memory_of([process]).rss)


class Typist:
    """Both the screen and the keyboard of one long sitting, which goes round all the games."""

    def __init__(self, table: Table, games: int, soak: Soak) -> None:
        self._table = table
        self._players = SyntheticPlayers(table, narrator=None, seed=0)
        self._games = islice(cycle(GAMES), 1, games)
        self._soak = soak
        self._prompt = ""
        self._talked_over = None  # each game ends in a sentence that only the model can judge

    def show(self, output: object) -> None:
        if isinstance(output, Say) and output.prompt:
            self._prompt = output.text
        elif isinstance(output, Ask):
            self._ask = output

    def isatty(self) -> bool:
        return False

    def readline(self, limit: int) -> str:
        if self._table.live_match or not self._table.match:
            return self._players.answer(self._ask, self._prompt, again=False)
        if self._table.match is not self._talked_over:
            self._talked_over = self._table.match
            return f"grandma bought {self._talked_over.turns} onions at the market yesterday"
        self._soak.weigh("sentences")
        game = next(self._games, None)
        return self._table.grammar.expand(self._table.grammar.titles[game])[0] if game else ""


def typed(games: int, arguments: argparse.Namespace) -> Soak:
    soak, front_end = Soak(), TypedHost(None, None, front_end=True).equipment
    ensure_sentence_model(load_language())
    with with_sentence_model(load_language()) as language, closing(Storage()) as storage:
        dialogue = Dialogue(Launch(0, next(iter(GAMES)), PLAYERS), front_end, Family(), language)
        typist = Typist(dialogue.table, games, soak)
        loop.run(dialogue, TypedHost(typist, typist, front_end=True), storage)
    soak.name = f"{len(soak.sizes['host'])} typed games"
    return soak


def minute_at_the_table(
    story: list[Samples], words: Iterator[rooms.Word], random: np.random.Generator
) -> tuple[Samples, Samples]:
    """What the speaker plays and what the microphone hears: six lines, each with an answer."""
    lines = [(10 * turn + 0.5, story[turn % len(story)]) for turn in range(6)]
    answers = [(10 * turn + random.uniform(2, 8), next(words).samples) for turn in range(6)]
    played = rooms.placed(60, *lines)
    # One seed, so that it stays the same room.
    heard = rooms.Room().microphone(played, rooms.placed(60, *answers), np.random.default_rng(0))
    return played, heard


def audio(minutes: int, arguments: argparse.Namespace) -> Soak:
    words = rooms.words(arguments.folder, arguments.part)
    words = cycle([word for word in words if word.text in echo.SAID_BY_PLAYERS])
    with closing(open_narrator(load_language(), LineCache())) as narrator:
        story = [rooms.spoken(narrator, text) for text in echo.STORY]
    soak, random, reference = Soak(), np.random.default_rng(0), EchoReference()
    canceller, now, fed, accepted = EchoCanceller(reference), rooms.START, rooms.START, 0
    with live_listener() as (_, listener):
        listener.expect(echo.VOCABULARY)
        for _ in range(minutes):
            scene = minute_at_the_table(story, words, random)
            for played, heard in zip(*(s.reshape(-1, rooms.BLOCK) for s in scene), strict=True):
                reference.add(played, RATE, now / RATE)
                canceller.add(now, heard)
                now += rooms.BLOCK
                fresh = canceller.cleaned.read(fed, max(0, canceller.cleaned.end - fed))
                fed += len(fresh)
                accepted += sum(hearing.verdict == "accept" for hearing in listener.feed(fresh))
            soak.weigh("recogniser")
    soak.name = f"{minutes} minutes of audio, {accepted} of {6 * minutes} answers accepted"
    return soak


class Nowhere:
    def add(self, *sound: object) -> None:
        """A recording that keeps nothing."""

    note = add


def spoken(games: int, arguments: argparse.Namespace) -> Soak:
    """Unlike the demo, it keeps one voice and one recogniser throughout."""
    soak, equipment, family, seconds = Soak(), equipment_for(len(PLAYERS)), Family(), 0.0
    with ExitStack() as opened:
        narrator = opened.enter_context(closing(open_narrator(load_language(), LineCache())))
        language, listener = opened.enter_context(live_listener())
        renderer = Renderer(narrator, screen_reader=False)
        for seed, game in zip(range(games), cycle(SPOKEN_GAMES)):
            dialogue = Dialogue(
                Launch(seed, game, PLAYERS, one_game=True), equipment, family, language
            )
            players = SyntheticPlayers(dialogue.table, narrator, seed)
            end = DemoHost(equipment, NAMES, players, renderer, listener, Nowhere())
            loop.run(dialogue, end, None)
            family, seconds = dialogue.table.family, seconds + end.seconds
            soak.weigh("voice", "recogniser")
    soak.name = f"{games} spoken games, {seconds / 60:.0f} minutes"
    return soak


PARTS = {  # how much in a quick run, and in a full one
    "spoken": (spoken, 2, 10),
    "audio": (audio, 6, 60),
    "typed": (typed, 24, 200),
}


def run(part: str, arguments: argparse.Namespace) -> Soak:
    soak, quick, full = PARTS[part]
    with tempfile.TemporaryDirectory() as home:
        os.environ["VOICEHOST_HOME"] = home
        return soak(quick if arguments.quick else full, arguments)


def main() -> int:
    parser = rooms.argument_parser(__doc__)
    parser.add_argument("--quick", action="store_true", help="too short for the caches to fill")
    parser.add_argument("--only", choices=PARTS, action="append")
    arguments = parser.parse_args()
    # Each part has a process of its own, so that none inherits another's memory.
    with multiprocessing.get_context("spawn").Pool(2, maxtasksperchild=1) as pool:
        soaks = pool.starmap(run, [(part, arguments) for part in arguments.only or PARTS], 1)
    print("| Soak | Process | After the first | Peak, first half | Peak, second half | |")
    print("| --- " * 6 + "|")
    grown = False
    for soak in soaks:
        for role, sizes in soak.sizes.items():
            early, late = map(max, np.array_split(sizes, 2))
            grows = late > early * (1 + FLAT)
            grown |= grows
            figures = " | ".join(f"{size:.0f} MB" for size in (sizes[0], early, late))
            print(f"| {soak.name} | {role} | {figures} | {'GROWS' if grows else 'flat'} |")
    print(f"\n{machine()}.")
    return int(grown)


if __name__ == "__main__":
    sys.exit(main())
