"""Fetches and installs models, without them ever being left half done."""

import contextlib
import errno
import logging
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from voicehost.errors import UserError

_MEGABYTE = 1_000_000
_WORTH_TELLING = 5 * _MEGABYTE
_ABANDONED_SECONDS = 24 * 3600


class Progress:
    """Tells of a download in appended lines, since a screen reader stumbles over a redrawn bar."""

    def __init__(self, name: str, total: int | None, done: int = 0) -> None:
        self._name = name
        self._total = total or 0
        self._done = done
        if self._total >= _WORTH_TELLING:
            tell(f"Downloading {name}, {self._total / _MEGABYTE:.0f} MB.")

    def advance(self, count: int) -> None:
        before, self._done = self._done, self._done + count
        if self._total < _WORTH_TELLING:
            return
        fifths = min(5, 5 * self._done // self._total)
        if fifths > 5 * before // self._total:
            tell(f"{20 * fifths}% of {self._name}.")


def tell(message: str) -> None:
    """Standard output is left to the game."""
    print(message, file=sys.stderr, flush=True)


def fetch(repo: str, filename: str, revision: str | None = None) -> Path:
    """A file from Hugging Face. One that is already in its cache needs no network."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    import huggingface_hub as hub

    if isinstance(cached := hub.try_to_load_from_cache(repo, filename, revision=revision), str):
        return Path(cached)
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        # Without a network this fails at once, where the download would retry for half a minute.
        hub.get_hf_file_metadata(hub.hf_hub_url(repo, filename, revision=revision))
        return Path(
            hub.hf_hub_download(repo, filename, revision=revision, tqdm_class=_plain_bar(repo))
        )
    except Exception as error:  # the client's HTTP library, and so its errors, vary by release
        if isinstance(error, OSError) and (refusal := _disk_refusal(error)):
            raise refusal from error
        raise UserError(
            f"Could not download {repo} from huggingface.co; "
            "check the internet connection and try again, or play with --typed."
        ) from error


@contextlib.contextmanager
def installing(folder: Path) -> Iterator[Path]:
    """Gives an empty folder to fill, which becomes `folder` only if the block ends well."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        _sweep_abandoned(folder.parent)
        with tempfile.TemporaryDirectory(prefix=".partial-", dir=folder.parent) as scratch:
            new = Path(scratch, "new")
            new.mkdir()
            yield new
            _flush(new)
            with contextlib.suppress(FileNotFoundError):
                folder.rename(Path(scratch, "old"))
            try:
                new.rename(folder)
            except OSError:
                if not folder.is_dir():  # otherwise another host has just installed it
                    raise
    except OSError as error:
        if refusal := _disk_refusal(error):
            raise refusal from error
        raise


def _flush(folder: Path) -> None:
    for path in folder.rglob("*"):
        if path.is_file():
            with path.open("ab") as file:
                os.fsync(file.fileno())


def _sweep_abandoned(parent: Path) -> None:
    for partial in parent.glob(".partial-*"):
        with contextlib.suppress(OSError):
            if time.time() - partial.stat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(partial)


def _disk_refusal(error: OSError) -> UserError | None:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return UserError("The disk is too full for the models; free 1 GB, then try again.")
    if error.errno in (errno.EACCES, errno.EROFS, errno.ENOTDIR, errno.EEXIST) and error.filename:
        return UserError(f"Cannot write to {error.filename}; make it writable, then try again.")
    return None


def _plain_bar(name: str) -> Any:
    """The client reports progress only to a tqdm class."""
    from tqdm import tqdm

    class PlainBar(tqdm):  # type: ignore[misc]
        def __init__(self, total: int | None = None, initial: int = 0, **_: object) -> None:
            super().__init__(total=total, initial=initial, disable=True)
            self._progress = Progress(name, total, initial)

        def update(self, n: float | None = 1) -> None:
            self._progress.advance(int(n or 0))

    return PlainBar
