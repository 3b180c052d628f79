"""Fits the ears and the verdict: `python -m fitting FOLDER`. docs/recognition.md has the method."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import shutil
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from tqdm import tqdm

from fitting.cases import Case
from fitting.lessons import Lessons
from fitting.looks import fitting_trials, looks_at
from fitting.own_voices import fit_sway, swayed
from fitting.recordings import FOLDS, Recordings, stable_hash
from fitting.scales import fit_decoder, fit_with_ear, save_scales
from fitting.store import WORK, Store, trial_folder
from fitting.whisper import StoredWhisper
from voicehost.language import load_language
from voicehost.speech.recognition.whisper.ear import WINDOWS, Ear, ear_file
from voicehost.speech.recognition.whisper.verdict import SCALES_FILE, WITHOUT_EAR, Scales

_EVERY_READING = 4  # one in so many real trials is read by the decoder alone too


def main() -> None:
    arguments = _arguments()
    language = load_language(arguments.language)
    from fitting.ear_training import save_ear  # only now that PyTorch is known to be there
    from fitting.other_languages import FewLessons, teach
    from fitting.school import School

    folder, store = language.folder / "ear", Store(arguments.work / "store.sqlite")
    recordings, whisper = (
        Recordings(arguments.folder),
        StoredWhisper(store, language.models.whisper),
    )
    if language.code != load_language().code:
        teach(language, FewLessons(recordings, language, store), whisper, store, arguments.work)
        return
    lessons = Lessons(recordings, language, store)
    looks = list(
        tqdm(looks_at(fitting_trials(recordings, lessons), store), "Cutting", disable=None)
    )
    schools = {size: School(size, lessons, whisper, store) for size in WINDOWS}

    def ears(without_fold: int | None = None, deprived: bool = False) -> dict[str, Ear]:
        return {size: school.ear(without_fold, deprived) for size, school in schools.items()}

    unacquainted = [ears(fold) for fold in range(FOLDS)]
    deprived = [ears(fold, deprived=True) for fold in range(FOLDS)]
    unaided = [
        Case(look, {}, whisper)
        for look in looks
        if stable_hash(look.trial.name) % _EVERY_READING == 0
        or look.trial.group in ("words", "synthetic phrases")
        or not look.trial.answer
    ]
    usual = [Case(look, unacquainted[look.trial.fold], whisper) for look in looks]
    harder = [Case(look, deprived[look.trial.fold], whisper) for look in looks]

    def fit(taught: dict[str, Ear], into: Path, without_fold: int | None = None) -> Scales:
        def kept(cases: Sequence[Case]) -> list[Case]:
            return [case for case in cases if case.look.trial.fold != without_fold]

        alone = fit_decoder(kept(unaided))
        taught = taught | {"tiny": swayed(taught["tiny"], *fit_sway(kept(usual)))}
        for size, ear in taught.items():
            save_ear(ear, ear_file(into, size))
        save_scales(fit_with_ear(kept(usual), kept(harder), alone), into / SCALES_FILE)
        print(f"Wrote {into}.", file=sys.stderr)
        return alone

    save_scales(fit(ears(), folder), WITHOUT_EAR)
    for fold, taught in enumerate(unacquainted):
        fit(taught, trial_folder(arguments.work, language.code, fold), fold)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m fitting", description=__doc__)
    parser.add_argument("folder", type=Path, help="with manifest.tsv and child-digits.tsv")
    parser.add_argument("--language", help="another one, once the default has been fitted")
    parser.add_argument("--work", type=Path, default=WORK, help="for slow results and trial ears")
    arguments = parser.parse_args()
    for table in ("manifest.tsv", "child-digits.tsv"):
        if not (arguments.folder / table).is_file():
            parser.error(f"there is no {table} in {arguments.folder}")
    if not (find_spec("torch") and find_spec("piper")):
        parser.error("PyTorch or Piper is missing; run `pip install -e '.[fit,piper]'`")
    if not (shutil.which("flite") and shutil.which("espeak-ng")):
        parser.error("flite or espeak-ng is missing; install both")
    return arguments


if __name__ == "__main__":
    main()
