"""Measures the live listening path on real recordings, beside its peers.

python -m benchmarks.recognition FOLDER

Each speaker is heard through an ear and a verdict that were fitted without them, so run
`python -m fitting FOLDER` first.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import sys
from collections import defaultdict
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from benchmarks.recognition_peers import Live, PocketSphinx, StockWhisper, heard_by_program
from benchmarks.recognition_sittings import sittings
from benchmarks.recognition_trials import long_noises
from fitting.recordings import Recordings, stable_hash
from fitting.store import WORK, trial_folders
from fitting.trials import Trial, trials, vocabulary_of
from harness.rooms import part_of
from voicehost.language import Language, load_language
from voicehost.protocol import Heard
from voicehost.sound.clip import LISTENING_RATE
from voicehost.speech.meaning.sentence_model import ensure_sentence_model, with_sentence_model
from voicehost.speech.recognition.supervised import open_recogniser, open_whisper
from voicehost.speech.recognition.whisper.conversion import ensure_whisper
from voicehost.storage.settings import load_settings

OURS = "voicehost"
GROUPS = {
    "adults": "adults: one to nine, yes, no",
    "noise": "the same in household noise at 9 dB",
    "talk 20": "the same over steady talk 20 dB quieter",
    "talk 12": "the same over steady talk 12 dB quieter",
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
    trial: Trial
    hearing: Heard
    seconds: float  # of processor time

    @property
    def outcome(self) -> str:
        if self.hearing.verdict == "accept":
            return "right" if self.hearing.meaning.name == self.trial.answer else "wrong"
        return self.hearing.verdict


def main() -> None:
    arguments = parse_arguments()
    ensure_whisper()
    ensure_sentence_model(load_language())
    recordings = Recordings(arguments.folder)
    every = sorted(trials(recordings, for_fitting=False), key=shuffled)
    every = [trial for trial in every if arguments.part in ("all", part_of(trial.speaker))]
    chosen = [
        trial
        for group in arguments.groups
        for trial in [each for each in every if each.group == group][: arguments.limit]
    ]
    chosen.sort(key=shuffled)
    with ExitStack() as opened:
        language = opened.enter_context(with_sentence_model(load_language()))
        ours = [
            Live(opened.enter_context(closing(open_whisper(language, ear))), language.understand)
            for ear in arguments.ears
        ]
        others = peers(language) if arguments.peers_every else {}
        results = compare(chosen, ours, others, arguments)
        print_ours(results[OURS])
        if others:
            print_comparison({name: results[name] for name in (OURS, *others)})
        if arguments.sittings:
            children = [trial for trial in every if trial.group == "children"]
            rows = sittings(children, [system.listener for system in ours])
            print_table(["Children's digits", "Answers", "Right", "Wrong move"], rows)
        print_noises(ours, recordings, arguments.minutes)
    if arguments.beside:
        some = [result.trial for result in results[OURS]][:: arguments.beside_every]
        heard = heard_by_program(arguments.beside, some)
        theirs = [Result(trial, hearing, np.nan) for trial, hearing in heard.items()]
        print_comparison({OURS: results[OURS], "the other voicehost": theirs})


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="recordings, with their manifest.tsv")
    parser.add_argument("--work", type=Path, default=WORK, help="as given to the fitting")
    parser.add_argument("--groups", nargs="*", choices=GROUPS, default=GROUPS, metavar="GROUP")
    parser.add_argument("--peers-every", type=int, default=20, metavar="N", help="clip; 0 for none")
    parser.add_argument("--beside", type=Path, metavar="PROGRAM", help="another `voicehost`")
    parser.add_argument("--beside-every", type=int, default=4, metavar="N", help="clip")
    parser.add_argument("--limit", type=int, metavar="N", help="clips from each group")
    parser.add_argument("--part", choices=("report", "tune", "all"), default="report")
    parser.add_argument("--minutes", type=float, default=10, help="of each noise")
    parser.add_argument("--no-sittings", dest="sittings", action="store_false")
    parser.add_argument("--mistakes", action="store_true", help="list ours on standard error")
    arguments = parser.parse_args()
    if not (arguments.folder / "manifest.tsv").is_file():
        parser.error(f"there is no manifest.tsv in {arguments.folder}")
    arguments.ears = trial_folders(arguments.work, load_language().code)
    return arguments


def shuffled(trial: Trial) -> int:
    return stable_hash(f"{trial.group} {trial.name}")


def peers(language: Language) -> dict:
    found = {"stock whisper-tiny": StockWhisper()}
    if find_spec("pocketsphinx"):
        found["PocketSphinx"] = PocketSphinx()
    else:
        print("NOT MEASURED: PocketSphinx; install the bench extra.\n")
    if vosk_model := load_settings().vosk_model:
        vosk = open_recogniser(language, "vosk", vosk_model)
        found["voicehost with Vosk"] = Live(vosk, language.understand)
    else:
        print("NOT MEASURED: Vosk; run `voicehost vosk` to fetch its model.\n")
    return found


def compare(
    chosen: list[Trial], ours: list[Live], others: dict, arguments: argparse.Namespace
) -> dict[str, list[Result]]:
    results = defaultdict(list)
    with suppress(KeyboardInterrupt):  # the clips so far are a fair sample
        for place, trial in enumerate(chosen):
            results[OURS].append(result := run(ours[trial.fold], trial))
            if arguments.mistakes and result.outcome != ("right" if trial.answer else "ignore"):
                heard = result.hearing
                print(trial.group, trial.name, trial.text, heard, heard.text, file=sys.stderr)
            for name, system in others.items():
                if place % arguments.peers_every == 0:
                    results[name].append(run(system, trial))
    return results


def run(system, trial: Trial) -> Result:
    samples, vocabulary = trial.samples, vocabulary_of(trial.question)
    before = system.processor_seconds()
    hearing = system.hear(samples, vocabulary)
    return Result(trial, hearing, system.processor_seconds() - before)


def print_ours(results: list[Result]) -> None:
    rows = []
    for group, title in GROUPS.items():
        if some := [result for result in results if result.trial.group == group]:
            right = share(some, "right") if some[0].trial.answer else ""
            asks, wrong = share(some, "confirm"), share(some, "wrong")
            obeyed = sum(r.outcome == "wrong" and r.hearing.meaning.command for r in some)
            commands = f"{obeyed / len(some):.1%}"
            rows.append([title, len(some), right, asks, wrong, commands, processor_time(some)])
    heads = ["Recordings", "Clips", "Right", "Asks", "Wrong move", "Of them, commands"]
    print_table([*heads, "Processor, ms"], rows)


def print_comparison(results: dict[str, list[Result]]) -> None:
    """On the clips that all heard. Each cell is the share right, then the share of wrong moves."""
    by_all = set.intersection(*({result.trial for result in own} for own in results.values()))
    shared = [[result for result in own if result.trial in by_all] for own in results.values()]
    rows = []
    for group, title in GROUPS.items():
        columns = [[result for result in own if result.trial.group == group] for own in shared]
        if columns[0]:
            cells = [
                f"{share(some, 'right') if some[0].trial.answer else '-'} / {share(some, 'wrong')}"
                for some in columns
            ]
            rows.append([title, len(columns[0]), *cells])
    # Those over talk hold some seconds of it, which would be counted as the answer's time.
    answers = [[r for r in own if r.trial.answer and "talk" not in r.trial.group] for own in shared]
    errors = [sum(result.outcome != "right" for result in some) for some in answers]
    rows.append(["answers, not over talk: not right", len(answers[0]), *errors])
    rows.append(["the same: processor, ms", len(answers[0]), *map(processor_time, answers)])
    print_table(["Right / wrong move", "Clips", *results], rows)


def print_noises(ours: list[Live], recordings: Recordings, minutes: float) -> None:
    totals = defaultdict(lambda: np.zeros(4))
    for trial in long_noises(recordings, minutes) if minutes else ():
        system, samples = ours[trial.fold], trial.samples
        before = system.processor_seconds()
        heard = system.hear_all(samples, vocabulary_of(trial.question))
        totals[trial.group] += [
            sum(hearing.sure for hearing in heard),
            sum(hearing.for_the_host and not hearing.sure for hearing in heard),
            system.processor_seconds() - before,
            len(samples) / LISTENING_RATE,
        ]
    rows = [
        [group, int(moves), int(questions), f"{work / seconds:.1%}"]
        for group, (moves, questions, work, seconds) in totals.items()
    ]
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
