"""Trains the phone model and fits its chances. docs/recognition.md has the method."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import msgspec
from tqdm import tqdm

from fitting.looks import Cutter
from fitting.recordings import FOLDS, Recordings
from fitting.store import WORK, Shelf, trial_weights
from fitting.synthetic import WORD_LISTS
from fitting.trials import Trials, some_of
from voicehost.speech.recognition.supervised import WEIGHTS
from voicehost.speech.recognition.whisper.conversion import ensure_whisper

_TRIALS_A_GROUP = 300


def main() -> None:
    arguments = _arguments()
    from fitting.calibrating import SHARES, Calibrator  # only now that PyTorch is known to be there
    from fitting.school import School

    ensure_whisper()
    work, recordings = arguments.work, Recordings(arguments.folders)
    school, cutter = School(recordings, work), Cutter()
    models = [school.without(fold) for fold in range(FOLDS)]
    learnt = [school.times_learnt(fold) for fold in range(FOLDS)]
    trials = [each for each in Trials(recordings, school.cuts, True) if each.group in SHARES]
    trials = tqdm(some_of(trials, _TRIALS_A_GROUP), "Cutting", disable=None)
    looks = [look for trial in trials for look in cutter.looks_at(trial)]
    calibrator = Calibrator(looks, models, learnt, Shelf(work / "readings.sqlite"))
    for fold in (*range(FOLDS), None):
        folder = WEIGHTS if fold is None else trial_weights(work, fold)
        folder.mkdir(exist_ok=True)
        calibration = calibrator.calibration(school.times_learnt(fold), without=fold)
        (folder / "calibration.json").write_bytes(msgspec.json.encode(calibration) + b"\n")
        shutil.copyfile(school.shipped() if fold is None else models[fold], folder / "phones.onnx")
        print(f"Wrote {folder}.", file=sys.stderr)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m fitting", description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", metavar="FOLDER", help="of recordings")
    parser.add_argument("--work", type=Path, default=WORK, help="for checkpoints and trial models")
    arguments = parser.parse_args()
    for folder in arguments.folders:
        if not (folder / "manifest.tsv").is_file():
            parser.error(f"there is no manifest.tsv in {folder}")
    if not all(map(find_spec, ("torch", "onnx", "piper"))):
        parser.error("PyTorch, ONNX or Piper is missing; run `pip install -e '.[fit,piper]'`")
    if not (shutil.which("flite") and shutil.which("espeak-ng")):
        parser.error("flite or espeak-ng is missing; install both")
    for words in WORD_LISTS.values():
        if not words.is_file():
            parser.error(f"there is no {words}; Debian has it in wamerican or wngerman")
    return arguments


if __name__ == "__main__":
    main()
