"""Keeps slow results in a folder, so that a run that was stopped goes on where it was."""

import pickle
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import platformdirs

T = TypeVar("T")

WORK = platformdirs.user_cache_path("voicehost-fitting", appauthor=False)


def kept(file: Path, make: Callable[[], T]) -> T:
    if not file.is_file():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.with_suffix(".part").write_bytes(pickle.dumps(make()))
        file.with_suffix(".part").replace(file)
    return pickle.loads(file.read_bytes())


class Shelf:
    """Many small results, by name."""

    def __init__(self, file: Path) -> None:
        self._store = sqlite3.connect(file, isolation_level=None)
        self._store.execute("PRAGMA synchronous = OFF")
        self._store.execute("CREATE TABLE IF NOT EXISTS kept (name PRIMARY KEY, value)")

    def get(self, name: str, make: Callable[[], T]) -> T:
        found = self._store.execute("SELECT value FROM kept WHERE name = ?", [name]).fetchone()
        if found:
            return pickle.loads(found[0])
        value = make()
        self._store.execute("INSERT INTO kept VALUES (?, ?)", [name, pickle.dumps(value)])
        return value


def trial_weights(work: Path, fold: int) -> Path:
    """Like the weights that ship, but fitted without this fold."""
    return work / f"weights-without-{fold}"


def cuts_file(work: Path) -> Path:
    return work / "cuts.pickle"
