"""Trains the phone model and fits its chances. docs/recognition.md has the method."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.util import find_spec
from multiprocessing import get_context
from pathlib import Path

import msgspec

from fitting.looks import kept_looks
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
    from fitting.school import School, taught

    ensure_whisper()
    work, recordings = arguments.work, Recordings(arguments.folders)
    school = School(recordings, work)
    trials = [each for each in Trials(recordings, school.cuts, True) if each.group in SHARES]
    teach = partial(taught, arguments.folders, work)
    with ProcessPoolExecutor(FOLDS, get_context("spawn")) as cores:
        models = list(cores.map(teach, range(FOLDS)))
        shipped = cores.submit(teach, None)
        shelf = Shelf(work / "readings.sqlite")
        looks = kept_looks(some_of(trials, _TRIALS_A_GROUP), shelf)
        learnt = {fold: school.times_learnt(fold) for fold in (*range(FOLDS), None)}
        calibrator = Calibrator(looks, models, learnt, shelf)
        for fold, times in learnt.items():
            calibration = calibrator.calibration(times, without=fold)
            folder = WEIGHTS if fold is None else trial_weights(work, fold)
            model = shipped.result() if fold is None else models[fold]
            folder.mkdir(exist_ok=True)
            shutil.copyfile(model, folder / "phones.onnx")
            (folder / "calibration.json").write_bytes(msgspec.json.encode(calibration) + b"\n")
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
