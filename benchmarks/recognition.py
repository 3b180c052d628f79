"""Measures the live listening path on real recordings, beside its peers.

python -m benchmarks.recognition FOLDER...

Each speaker is heard through weights that were fitted without them, so run `python -m fitting`
with the same folders first.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import sys
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from benchmarks.recognition_noises import long_noises
from benchmarks.recognition_peers import Live, PocketSphinx, StockWhisper, heard_by_program
from fitting.recordings import Recordings, stable_hash
from fitting.store import WORK, cuts_file, kept, trial_weights
from fitting.trials import QUESTIONS, Trial, Trials, some_of, vocabulary_of
from voicehost.language import Language, load_language
from voicehost.protocol import Heard
from voicehost.sound.clip import LISTENING_RATE
from voicehost.speech.meaning.sentence_model import ensure_sentence_model, with_sentence_model
from voicehost.speech.recognition.supervised import open_recogniser, open_whisper
from voicehost.speech.recognition.whisper.conversion import ensure_whisper
from voicehost.storage.settings import load_settings

OURS = "voicehost"
ASKED_EVERY = 15  # seconds, in a long noise
GROUPS = {
    "adults": "adults: one to nine, yes, no",
    "noise": "the same in household noise at 9 dB",
    "8 kHz": "the same at 8 kHz",
    "talk 20": "the same over steady talk 20 dB quieter",
    "talk 12": "the same over steady talk 12 dB quieter",
    "distant": "the same from across a simulated room",
    "quiet": "the same, peaking at -46 dB",
    "clipped": "the same, clipped by 20 dB",
    "drawn out": "the same, pitched up and drawn out",
    "whispered": "the same, made into whispers",
    "children": "children's digits",
    "children's words": "children's unlearnt words, among ten",
    "adults' words": "adults' unlearnt words, among ten",
    "phrases": "read phrases, among ten",
    "stop": '"stop"',
    "German": "German digits",
    "unrecorded German": "German digits that only synthetic voices taught",
    "strays": "stray words",
    "noisy strays": "stray words in household noise at 9 dB",
    "German strays": "German stray words",
    "an answer and a word": "an answer joined to another word",
    "adults' talk": "adults' talk",
    "adults' scraps": "one-second scraps of it",
    "children's talk": "children's talk",
    "children's scraps": "one-second scraps of that",
    "scraps at German questions": "scraps of English talk, at German questions",
    "noise alone": "dogs, babies, rain and the like",
}

Ours = Callable[[str, int], Live]  # by language and fold


@dataclass(frozen=True)
class Result:
    trial: Trial
    heard: Heard
    seconds: float  # of processor time

    @property
    def outcome(self) -> str:
        if not self.heard.meaning:
            return "nothing"
        is_right = self.heard.meaning.name == self.trial.answer
        return ("" if self.heard.sure else "asks ") + ("right" if is_right else "wrong")


def main() -> None:
    arguments = parse_arguments()
    ensure_whisper()
    recordings = Recordings(arguments.folders)
    every = Trials(recordings, kept(cuts_file(arguments.work), list), for_fitting=False)
    known = {said.speaker for said in Recordings(arguments.leave_out).all}
    wanted = [t for t in every if t.group in arguments.groups and t.said.speaker not in known]
    chosen = some_of(wanted, arguments.limit)
    chosen.sort(key=lambda trial: stable_hash(f"shuffled {trial.name}"))
    with ExitStack() as opened:

        @cache
        def language_of(code: str) -> Language:
            ensure_sentence_model(load_language(code))
            return opened.enter_context(with_sentence_model(load_language(code)))

        @cache
        def ours(code: str, fold: int) -> Live:
            recogniser = open_whisper(load_language(code), trial_weights(arguments.work, fold))
            return Live(opened.enter_context(closing(recogniser)), language_of(code).understand)

        others = peers(language_of("en")) if arguments.peers_every else {}
        results = compare(chosen, ours, others, arguments)
        print_ours(results[OURS])
        if others:
            print_comparison(results)
        print_noises(ours, recordings, arguments.minutes)
    if arguments.beside:
        some = [result.trial for result in results[OURS]][:: arguments.beside_every]
        heard = heard_by_program(arguments.beside, some)
        theirs = [Result(trial, each, np.nan) for trial, each in heard.items()]
        print_comparison({OURS: results[OURS], "the other voicehost": theirs})


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("folders", type=Path, nargs="+", metavar="FOLDER", help="recordings, with a manifest.tsv")
    add("--work", type=Path, default=WORK, help="as given to the fitting")
    add("--groups", nargs="*", choices=GROUPS, default=GROUPS, metavar="GROUP")
    add("--limit", type=int, default=400, metavar="N", help="clips from each group")
    add("--peers-every", type=int, default=20, metavar="N", help="clip; 0 for none")
    add("--beside", type=Path, metavar="PROGRAM", help="another `voicehost`")
    add("--beside-every", type=int, default=3, metavar="N", help="clip")
    add(
        "--leave-out",
        type=Path,
        nargs="*",
        default=(),
        metavar="FOLDER",
        help="its speakers, such as those whom the other program learnt from",
    )
    add("--minutes", type=float, default=10, help="of each noise")
    add("--mistakes", action="store_true", help="list ours on standard error")
    arguments = parser.parse_args()
    if not trial_weights(arguments.work, 0).is_dir():
        parser.error(f"there are no trial weights in {arguments.work}; run `python -m fitting`")
    return arguments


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
    chosen: list[Trial], ours: Ours, others: dict, arguments: argparse.Namespace
) -> dict[str, list[Result]]:
    results = defaultdict(list)
    with suppress(KeyboardInterrupt):  # the clips so far are a fair sample
        for place, trial in enumerate(chosen):
            results[OURS].append(result := run(ours(trial.language, trial.fold), trial))
            if arguments.mistakes and result.outcome != ("right" if trial.answer else "nothing"):
                heard, said = result.heard, trial.said.text
                meant = heard.meaning and heard.meaning.name
                print(trial.name, said, result.outcome, meant, heard.text, sep="|", file=sys.stderr)
            for name, system in others.items():
                if trial.language == "en" and place % arguments.peers_every == 0:
                    results[name].append(run(system, trial))
    return results


def run(system, trial: Trial) -> Result:
    samples, vocabulary = trial.samples, trial.vocabulary
    system.prepare(vocabulary)  # which in play is done while the question is spoken
    before = system.processor_seconds()
    heard = system.hear(samples, vocabulary)
    return Result(trial, heard, system.processor_seconds() - before)


def print_ours(results: list[Result]) -> None:
    rows = []
    for group, title in GROUPS.items():
        if some := [result for result in results if result.trial.group == group]:
            speakers = len({result.trial.said.speaker for result in some})
            right = [share(some, "right"), share(some, "right", "asks right")]
            right = right if some[0].trial.answer else ["", ""]
            wrong = share(some, "wrong"), share(some, "asks wrong")
            rows.append([title, len(some), speakers, *right, *wrong, processor_time(some)])
    heads = ["Recordings", "Clips", "Speakers", "Right", "After asking", "Acts wrongly"]
    print_table([*heads, "Asks wrongly", "Processor, ms"], rows)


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


def print_noises(ours: Ours, recordings: Recordings, minutes: float) -> None:
    """The questions take turns, and each is newly asked, as a reminder would ask it."""
    totals, spell = defaultdict(lambda: np.zeros(4)), ASKED_EVERY * LISTENING_RATE
    for name, fold, samples in long_noises(recordings, minutes) if minutes else ():
        system, heard = ours("en", fold), []
        system.listener.reset()
        before = system.processor_seconds()
        for number, start in enumerate(range(0, len(samples), spell)):
            system.listener.expect(vocabulary_of("en", QUESTIONS[number % len(QUESTIONS)]))
            system.listener.invite()
            heard += system.listener.feed(samples[start : start + spell])
        totals[name] += [
            sum(each.sure for each in heard),
            sum(each.for_the_host and not each.sure for each in heard),
            system.processor_seconds() - before,
            len(samples) / LISTENING_RATE,
        ]
    rows = [
        [name, int(moves), int(questions), f"{work / seconds:.1%}"]
        for name, (moves, questions, work, seconds) in totals.items()
    ]
    print_table([f"{minutes:g} minutes of", "Moves", "Questions", "Share of one core"], rows)


def share(results: list[Result], *outcomes: str) -> str:
    return f"{np.mean([result.outcome in outcomes for result in results]):.1%}"


def processor_time(results: list[Result]) -> str:
    ms = [1000 * result.seconds for result in results] or [np.nan]
    return f"mean {np.mean(ms):.0f}, median {np.median(ms):.0f}"


def print_table(heads: list[str], rows: list[list]) -> None:
    for row in (heads, ["---"] * len(heads), *rows):
        print("|", " | ".join(map(str, row)), "|")
    print(flush=True)


if __name__ == "__main__":
    main()
