"""Measures the live listening path on real recordings, beside its peers.

python benchmarks/recognition.py FOLDER
"""

import os

from voicehost.language import load_language
from voicehost.protocol import Heard

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import sys
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from benchmarks.recognition_peers import Live, PocketSphinx, StockWhisper
from benchmarks.recognition_trials import OTHER_WORDS, Trial, long_noises, stable_hash, trials
from voicehost.language.vocabulary import Vocabulary
from voicehost.sound.clip import LISTENING_RATE
from voicehost.speech.recognition.whisper.conversion import ensure_whisper
from voicehost.storage.settings import load_settings

OURS = "voicehost"
GROUPS = {
    "adults": "adults: one to nine, yes, no",
    "noise": "the same in household noise at 9 dB",
    "distant": "the same from across a simulated room",
    "quiet": "the same, peaking at -46 dB",
    "clipped": "the same, clipped by 20 dB",
    "whispered": "the same, made into whispers",
    "children": "children's single digits",
    "words": "other words as the answers",
    "stop": '"stop"',
    "stray": "stray words",
    "noisy stray": "stray words in household noise at 9 dB",
    "talk": "talk",
    "scraps": "one-second scraps of talk",
}


@dataclass(frozen=True)
class Result:
    group: str
    answer: str | None
    hearing: Heard
    seconds: float  # of processor time
    shared: bool  # every system heard this clip

    @property
    def outcome(self) -> str:
        if self.hearing.verdict == "accept":
            return "right" if self.hearing.meaning.name == self.answer else "wrong"
        return self.hearing.verdict


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="recordings, with their manifest.tsv")
    parser.add_argument("--part", choices=("report", "tune"), default="report")
    parser.add_argument("--peers-every", type=int, default=1, metavar="N", help="clip; 0 for none")
    parser.add_argument("--limit", type=int, metavar="N", help="clips, for a quick run")
    parser.add_argument("--minutes", type=float, default=10, help="of each noise")
    parser.add_argument("--mistakes", action="store_true", help="list ours on standard error")
    arguments = parser.parse_args()
    if not (arguments.folder / "manifest.tsv").is_file():
        parser.error(f"there is no manifest.tsv in {arguments.folder}")
    ensure_whisper()
    systems = {OURS: Live("whisper"), **(peers() if arguments.peers_every else {})}
    chosen = sorted(trials(arguments.folder, arguments.part), key=shuffled)[: arguments.limit]
    results = defaultdict(list)
    with suppress(KeyboardInterrupt):  # the clips so far are a fair sample
        for place, trial in enumerate(chosen):
            shared = bool(arguments.peers_every) and place % arguments.peers_every == 0
            heard = {n: run(systems[n], trial, shared) for n in (systems if shared else [OURS])}
            for name, result in heard.items():
                results[name].append(result)
            if arguments.mistakes and heard[OURS].outcome != (
                "right" if trial.answer else "ignore"
            ):
                print(place, trial.group, trial.name, heard[OURS].hearing, file=sys.stderr)
    print(f"{len(results[OURS])} clips of the {arguments.part} speakers.\n")
    print_ours(results[OURS])
    if arguments.peers_every:
        print_comparison(results)
    print_noises(systems[OURS], arguments.folder, arguments.minutes)


def shuffled(trial: Trial) -> int:
    return stable_hash(f"{trial.group} {trial.name}")


def peers() -> dict:
    found = {"stock whisper-tiny": StockWhisper()}
    if find_spec("pocketsphinx"):
        found["PocketSphinx"] = PocketSphinx()
    else:
        print("NOT MEASURED: PocketSphinx; install the bench extra.\n")
    if vosk_model := load_settings().vosk_model:
        found["voicehost with Vosk"] = Live("vosk", vosk_model)
    else:
        print("NOT MEASURED: Vosk; run `voicehost vosk` to fetch its model.\n")
    return found


@cache
def vocabulary(question: str) -> Vocabulary:
    if question == "words":
        return load_language().grammar.listen_for({word: [word] for word in OTHER_WORDS})
    return load_language().grammar.vocabulary(question)


def run(system, trial: Trial, shared: bool = False) -> Result:
    listened_for = vocabulary(trial.question)
    before = system.processor_seconds()
    hearing = system.hear(trial.samples, listened_for)
    seconds = system.processor_seconds() - before
    if seconds < 0:
        print(f"The recogniser restarted at {trial.name}, so it is heard again.", file=sys.stderr)
        return run(system, trial, shared)
    return Result(trial.group, trial.answer, hearing, seconds, shared)


def print_ours(results: list[Result]) -> None:
    rows = []
    for group, title in GROUPS.items():
        if some := [result for result in results if result.group == group]:
            right = share(some, "right") if some[0].answer else ""
            asks, wrong = share(some, "confirm"), share(some, "wrong")
            rows.append([title, len(some), right, asks, wrong, processor_time(some)])
    print_table(["Recordings", "Clips", "Right", "Asks", "Wrong move", "Processor, ms"], rows)


def print_comparison(results: dict[str, list[Result]]) -> None:
    """Each cell is the share right, then the share of wrong moves."""
    shared = [[result for result in own if result.shared] for own in results.values()]
    rows = []
    for group, title in GROUPS.items():
        columns = [[result for result in own if result.group == group] for own in shared]
        if columns[0]:
            cells = [
                f"{share(some, 'right') if some[0].answer else '-'} / {share(some, 'wrong')}"
                for some in columns
            ]
            rows.append([title, len(columns[0]), *cells])
    answers = [[result for result in own if result.answer] for own in shared]
    errors = [sum(result.outcome != "right" for result in some) for some in answers]
    rows.append(["all answers: not right", len(answers[0]), *errors])
    rows.append(["all answers: processor, ms", len(answers[0]), *map(processor_time, answers)])
    print_table(["Right / wrong move", "Clips", *results], rows)


def print_noises(system: Live, folder: Path, minutes: float) -> None:
    rows = []
    for trial in long_noises(folder, minutes) if minutes else ():
        before = system.processor_seconds()
        heard = system.hear_all(trial.samples, vocabulary(trial.question))
        load = (system.processor_seconds() - before) / (len(trial.samples) / LISTENING_RATE)
        moves = sum(hearing.verdict == "accept" for hearing in heard)
        questions = sum(hearing.verdict == "confirm" or hearing.attempt for hearing in heard)
        rows.append([trial.group, moves, questions, f"{load:.1%}"])
    print_table([f"{minutes:g} minutes of", "Moves", "Questions", "Share of one core"], rows)


def share(results: list[Result], outcome: str) -> str:
    return f"{np.mean([result.outcome == outcome for result in results]):.1%}"


def processor_time(results: list[Result]) -> str:
    ms = [1000 * result.seconds for result in results]
    return f"mean {np.mean(ms):.0f}, median {np.median(ms):.0f}, 95% {np.percentile(ms, 95):.0f}"


def print_table(heads: list[str], rows: list[list]) -> None:
    for row in (heads, ["---"] * len(heads), *rows):
        print("|", " | ".join(map(str, row)), "|")
    print(flush=True)


if __name__ == "__main__":
    main()
