"""The examples' vectors on disk, keyed by their text. Nothing that a player said comes here."""

import contextlib
import hashlib
import os
import tempfile
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicehost.language.understanding.likeness import Vectors


def cached_vectors(path: Path, texts: Sequence[str], embed: Callable[[str], Vectors]) -> Vectors:
    """One row for each text. Those that the cache lacks are embedded, and added to it."""
    keys = [hashlib.sha256(text.encode()).hexdigest()[:16].encode() for text in texts]
    known = _load(path)
    missing = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
    known |= {key: embed(text).astype(np.float16) for key, text in missing.items()}
    if missing:
        # Some of the old stay, so that two checkouts do not undo each other's work.
        kept = [*keys, *sorted(known.keys() - set(keys))[: len(keys) // 4]]
        # A cache that cannot be written only makes the next launch slower.
        with contextlib.suppress(OSError):
            handle, partial = tempfile.mkstemp(dir=path.parent)
            with os.fdopen(handle, "wb") as file:
                np.savez(file, keys=np.array(kept), vectors=np.array([known[k] for k in kept]))
            Path(partial).replace(path)
    return np.array([known[key] for key in keys], np.float32)


def _load(path: Path) -> dict[bytes, NDArray[np.float16]]:
    try:
        with np.load(path) as saved:
            return dict(zip(saved["keys"].tolist(), saved["vectors"], strict=True))
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        return {}
