"""Keeps slow results on disk, so that fitting again takes little time."""

import pickle
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import platformdirs

from fitting.recordings import FOLDS

T = TypeVar("T")

WORK = platformdirs.user_cache_path("voicehost-fitting", appauthor=False)


def trial_folder(work: Path, language: str, fold: int) -> Path:
    """For ears and a verdict that were fitted without one fold's speakers."""
    return work / f"{language}-without-fold-{fold}"


def trial_folders(work: Path, language: str) -> list[Path]:
    """One for each fold, for a benchmark, which ends here if they have not been fitted."""
    folders = [trial_folder(work, language, fold) for fold in range(FOLDS)]
    if not all(folder.is_dir() for folder in folders):
        raise SystemExit(f"There are no trial ears in {work}; run `python -m fitting` first.")
    return folders


class Store:
    def __init__(self, file: Path) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        self._database = sqlite3.connect(file, isolation_level=None, timeout=60)
        self._database.execute("pragma journal_mode = wal")
        self._database.execute("pragma synchronous = off")
        self._database.execute("create table if not exists kept (name text primary key, value)")

    def get(self, name: str, make: Callable[[], T]) -> T:
        row = self._database.execute("select value from kept where name = ?", [name]).fetchone()
        value: T = pickle.loads(row[0]) if row else make()
        if not row:
            self._database.execute("replace into kept values (?, ?)", [name, pickle.dumps(value)])
        return value
