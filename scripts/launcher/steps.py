"""Runs each step of the set-up once, and tells of it.

A finished step leaves a stamp, so one that was interrupted or is out of date is done again.
No step reads standard input or writes standard output: both belong to the game.
"""

import os
import re
import subprocess
import sys
import threading
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

WINDOWS = sys.platform == "win32"
ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
LOCK = ROOT / "scripts" / "versions.txt"
LOG = ROOT / ".set-up.log"
REASSURE_SECONDS = 30
LONGEST_LINE_SECONDS = 20
LAST_WORDS_SECONDS = 3

# A line of launcher.ftl, and how pip, apt or voicehost word that cause. The first match counts.
_CAUSES = {
    "no-room": r"No space left|not enough space|enough free space|disk is too full",
    "no-runtime": r"Visual C\+\+ runtime",
    "no-network": r"Retrying \(|Could not fetch|Failed to fetch|timed out|internet connection",
    "no-wheels": r"No matching distribution|ResolutionImpossible",
}


def program(name: str) -> str:
    return str(VENV / "Scripts" / f"{name}.exe" if WINDOWS else VENV / "bin" / name)


def tell(text: str) -> None:
    if sys.stderr:  # or `print` would use standard output
        with suppress(OSError):
            print(text, file=sys.stderr, flush=True)


class SetUpFailed(Exception):
    """`cause` names a line of launcher.ftl, and `detail` is only printed."""

    def __init__(self, cause: str, detail: str = "", status: int = 1) -> None:
        self.cause, self.detail, self.status = cause, detail, status


class SetUp:
    def __init__(self, aloud: bool, language: str) -> None:
        self._language = language
        self._aloud = aloud
        self._begun = False
        self._output = ""  # of the last command
        self._status = 0
        sources = [ROOT / "pyproject.toml", LOCK, *sorted(Path(__file__).parent.glob("*.py"))]
        content = b"".join([os.fsencode(ROOT), *map(Path.read_bytes, sources)])
        self._fingerprint = str(zlib.crc32(content))
        self._done: list[str] = []

    def __enter__(self) -> "SetUp":
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if isinstance(error, OSError):
            self._output = str(error)
            error = self.failure(str(error))
        if isinstance(error, SetUpFailed):
            self.announce(error.cause)
            if error.detail:
                tell(error.detail)
            raise error
        if self._begun and self._aloud and not error:
            self.announce("ready")

    def once(self, name: str, step: Callable[..., bool], *arguments: str) -> None:
        """Runs a step unless it has succeeded before. One that returns False is tried next time."""
        with suppress(OSError):
            # An environment that is not the one running this is unsuitable, and will be replaced.
            if self.in_environment and _stamp(name).read_text() == self._fingerprint:
                return
        if not self._begun:
            try:
                LOG.write_bytes(b"")
            except PermissionError:
                raise SetUpFailed("unwritable", f"Cannot write to {ROOT}.") from None
            self._begun = True
        if step(self, *arguments):
            self._done.append(name)
        with suppress(FileNotFoundError):  # the environment may be yet to come
            for done in self._done:
                _stamp(done).write_text(self._fingerprint)

    @property
    def in_environment(self) -> bool:
        return Path(sys.prefix).resolve() == VENV.resolve()

    def announce(self, line: str) -> None:
        # Relative, since cmd.exe would take an ampersand in the folder's name for its own.
        script = ["cmd", "/d", "/c", r".\announce.cmd"] if WINDOWS else ["sh", "announce.sh"]
        with suppress(subprocess.TimeoutExpired):  # a stuck voice must not stop the set-up
            subprocess.run(
                [*script, line, "aloud" if self._aloud else "printed", self._language],
                cwd=ROOT / "scripts",
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                timeout=LONGEST_LINE_SECONDS,
            )

    def run(self, *command: str, shown: bool = False) -> bool:
        """Returns whether it succeeded. Its output goes to the log, and if `shown` to the user."""
        process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self._output, finished = "", threading.Event()
        reassuring = threading.Thread(target=self._reassure, args=(finished,), daemon=True)
        copying = threading.Thread(target=self._copy, args=(process.stdout, shown), daemon=True)
        reassuring.start()
        copying.start()
        self._status = process.wait()
        finished.set()
        copying.join(LAST_WORDS_SECONDS)  # a service that it started may hold the pipe for ever
        reassuring.join()
        return self._status == 0

    def failure(self, detail: str, keep_status: bool = False) -> SetUpFailed:
        """With the cause that the last command's output points to."""
        causes = (cause for cause, words in _CAUSES.items() if re.search(words, self._output))
        return SetUpFailed(next(causes, "failed"), detail, self._status if keep_status else 1)

    def _copy(self, output: Iterable[str], shown: bool) -> None:
        for line in output:
            self._output += line
            # Without its log, the command still has to be read, and its own failure told.
            with suppress(OSError), LOG.open("a", encoding="utf-8") as log:
                log.write(line)
            if shown:
                tell(line.rstrip())

    def _reassure(self, finished: threading.Event) -> None:
        while self._aloud and not finished.wait(REASSURE_SECONDS):
            self.announce("busy")


def _stamp(name: str) -> Path:
    return VENV / f".done-{name}"
