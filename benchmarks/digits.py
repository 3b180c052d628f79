"""How well a language's spoken digits are heard, down the path of `voicehost hear`.

python -m benchmarks.digits RECORDINGS --language de

Each speaker is heard through ears that never met them, so run `python -m fitting` with the same
folder and language first.
"""

import argparse
import csv
import json
from collections import Counter, defaultdict
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from fitting.recordings import fold_of
from fitting.store import WORK, trial_folders
from voicehost.language import load_language
from voicehost.language.vocabulary import Meaning
from voicehost.protocol import Heard
from voicehost.speech.recognition.audio_file import hear_recording, read_recording
from voicehost.speech.recognition.listener import Listener
from voicehost.speech.recognition.supervised import open_whisper

OUTCOMES = ("right", "asked rightly", "asked wrongly", "missed", "wrong")


def outcome(heard: Heard, meant: Meaning | None) -> str:
    if heard.verdict == "ignore":
        return "missed"
    if heard.sure:
        return "right" if heard.meaning == meant else "wrong"
    return "asked rightly" if heard.meaning == meant else "asked wrongly"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--language", required=True)
    parser.add_argument("--work", type=Path, default=WORK, help="as given to the fitting")
    parser.add_argument("--faults", action="store_true", help="list each clip that was not right")
    arguments = parser.parse_args()
    language = load_language(arguments.language)
    vocabulary = language.grammar.vocabulary("number")
    with (arguments.recordings / "manifest.tsv").open(encoding="utf-8") as manifest:
        rows = [
            row
            for row in csv.DictReader(manifest, delimiter="\t")
            if (row["set"], row["lang"]) == ("heidelberg", language.code)
        ]
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    times = []
    ears = trial_folders(arguments.work, language.code)
    with ExitStack() as opened:
        recognisers = [opened.enter_context(closing(open_whisper(language, ear))) for ear in ears]
        for row in rows:
            recogniser = recognisers[fold_of(row["speaker"])]
            recogniser.worker.wait_ready()
            # A new listener has learnt nothing from the clips before.
            listener = Listener(recogniser, language.understand)
            samples = read_recording(arguments.recordings / row["path"])
            heard = hear_recording(listener, samples, vocabulary)
            meant = vocabulary.understand(row["text"])
            # Zero is no answer to this question, so it should be left alone.
            result = outcome(heard, meant)
            for group in (row["speaker"], "all") if meant else ("zero",):
                counts[group][result] += 1
            times += [heard.ms] if meant else []
            if arguments.faults and result != ("right" if meant else "missed"):
                print(row["path"], result, heard.meaning and heard.meaning.name, repr(heard.text))
    for group, count in sorted(counts.items()):
        shares = {name: round(100 * count[name] / count.total(), 1) for name in OUTCOMES}
        print(json.dumps({"group": group, "clips": count.total(), **shares}))
    print(json.dumps({"median ms": median(times)}))


if __name__ == "__main__":
    main()
