"""Fetches a model's original files from Hugging Face, and keeps them no longer than needed."""

import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voicehost.errors import UserError
from voicehost.paths import downloads_folder
from voicehost.speech.models.installing import DownloadProgress, explaining_disk_faults


@dataclass(frozen=True)
class Originals:
    folder: Path

    def fetch(self, repo: str, filename: str, revision: str) -> Path:
        """A file that the user's own cache of the hub holds is read there, and left there."""
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        # Xet would draw a progress bar of its own, and keep files outside our folder.
        os.environ.setdefault("HF_HUB_DISABLE_XET", "1")
        import huggingface_hub as hub

        if isinstance(cached := hub.try_to_load_from_cache(repo, filename, revision=revision), str):
            return Path(cached)
        logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
        try:
            with explaining_disk_faults():
                # With no network this fails at once, where the download retries for half a minute.
                hub.get_hf_file_metadata(hub.hf_hub_url(repo, filename, revision=revision))
                path = hub.hf_hub_download(
                    repo,
                    filename,
                    revision=revision,
                    local_dir=self.folder / repo,
                    tqdm_class=_plain_bar(repo),
                )
        except UserError:
            raise
        except Exception as error:  # the client's HTTP library, and so its errors, vary by release
            raise UserError(
                f"Could not download {repo} from huggingface.co; "
                "check the internet connection and try again, or play with --typed."
            ) from error
        return Path(path)


@contextmanager
def originals_for(model: Path) -> Iterator[Originals]:
    """Deletes what was fetched if the block ends well. Otherwise it serves the next attempt.

    Another host that wants the same model waits here, and may then find it installed.
    """
    from filelock import FileLock

    folder = downloads_folder() / model.name
    with explaining_disk_faults():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            yield Originals(folder)
            shutil.rmtree(folder, ignore_errors=True)


def _plain_bar(name: str) -> Any:
    """The client reports progress only to a tqdm class."""
    from tqdm import tqdm

    class PlainBar(tqdm):  # type: ignore[misc]
        def __init__(self, total: int | None = None, initial: int = 0, **_: object) -> None:
            super().__init__(total=total, initial=initial, disable=True)
            self._progress = DownloadProgress(name, total, initial)

        def update(self, n: float | None = 1) -> None:
            self._progress.advance(int(n or 0))

    return PlainBar
