"""Keeps the family and their unfinished games. A fault here is announced, and play goes on."""

import contextlib
import errno
import os
import secrets
import time
from collections.abc import Iterator
from pathlib import Path

from voicehost.memory import Family, SavedGame
from voicehost.paths import saves_folder
from voicehost.storage import formats
from voicehost.storage.claims import Claims
from voicehost.storage.private_files import PARTIAL_PREFIX, write_privately

KEPT_GAMES = 5
KEPT_DAMAGED = 10

_ABANDONED_SECONDS = 3600


class Storage:
    """Each game has a file of its own, which the host that plays it holds a claim on."""

    def __init__(self) -> None:
        self._folder = saves_folder()
        self._family_path = self._folder / "family.json"
        self._claims = Claims()
        self._path: Path | None = None
        self._game: tuple[str, int] | None = None  # the current game's name and seed
        self._written = b""
        self._troubles: dict[str, bool] = {}  # each kind, and whether it has been taken

    def take_troubles(self) -> list[str]:
        """The kinds of fault that have not been announced yet."""
        fresh = [kind for kind, taken in self._troubles.items() if not taken]
        self._troubles = dict.fromkeys(self._troubles, True)
        return fresh

    def load_family(self) -> Family:
        try:
            return formats.decode_family(_read(self._family_path))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except formats.Newer:
            self._report("family-newer")
        except (formats.Damaged, OSError):
            self._report("family-damaged")
            with self._writing():
                self._family_path.rename(self._aside_path())
        return Family()

    def remember(self, family: Family) -> None:
        with contextlib.suppress(OSError):
            if formats.is_newer(_read(self._family_path)):
                self._report("family-newer")
                return
        with self._writing():
            write_privately(self._family_path, formats.encode_family(family))

    def load_game(self) -> SavedGame | None:
        """The last unfinished game that no other host is playing. It becomes the current one."""
        self._let_go()
        for path in self._newest_first("game-*.jsonl"):
            if not self._claims.take(path):
                continue
            if game := self._load(path):
                self._path, self._game = path, _identity(game)
                return game
            self._claims.release(path)
        return None

    def store(self, game: SavedGame | None) -> None:
        """Saves the current game, or removes it. Another game or seed begins a new file."""
        if game is None:
            with self._writing():
                if self._path:
                    self._path.unlink(missing_ok=True)
            self._let_go()
            return
        if self._path is None or self._game != _identity(game):
            self._let_go()
            self._path = self._folder / f"game-{secrets.token_hex(6)}.jsonl"
            self._game = _identity(game)
        content = formats.encode_game(game)
        if content == self._written:
            return
        with self._writing():
            self._claims.take(self._path)
            write_privately(self._path, content)
            first_write, self._written = not self._written, content
            if first_write:
                self._prune()

    def forget(self) -> None:
        """Erases the family and every save, even a newer version's, but no other host's game."""
        self._let_go()
        with self._writing():
            self._family_path.unlink(missing_ok=True)
            for path in self._newest_first("game-*.jsonl"):
                self._remove_unless_claimed(path)
            for path in self._newest_first("damaged-*"):
                path.unlink(missing_ok=True)
            self._sweep_partial_files(older_than=1)

    def close(self) -> None:
        self._let_go()

    def _let_go(self) -> None:
        if self._path:
            self._claims.release(self._path)
        self._path, self._game, self._written = None, None, b""

    def _load(self, path: Path) -> SavedGame | None:
        try:
            content = _read(path)
            game, whole = formats.decode_game(content)
        except FileNotFoundError:  # its host has just finished it
            return None
        except formats.Newer:
            self._report("save-newer")
            return None
        except (formats.Damaged, OSError):
            self._report("save-damaged")
            with self._writing():
                path.rename(self._aside_path())
            return None
        if not whole:
            self._report("save-recovered")
            with self._writing():
                write_privately(self._aside_path(), content)
                write_privately(path, formats.encode_game(game))
        return game

    def _aside_path(self) -> Path:
        return self._folder / f"damaged-{time.strftime('%Y-%m-%d')}-{secrets.token_hex(3)}.txt"

    def _prune(self) -> None:
        for path in self._newest_first("game-*.jsonl")[KEPT_GAMES:]:
            with contextlib.suppress(OSError):
                if path != self._path and not formats.is_newer(_read(path)):
                    self._remove_unless_claimed(path)
        for path in self._newest_first("damaged-*")[KEPT_DAMAGED:]:
            with contextlib.suppress(OSError):
                path.unlink()
        self._sweep_partial_files(older_than=_ABANDONED_SECONDS)

    def _remove_unless_claimed(self, path: Path) -> None:
        if self._claims.take(path):
            try:
                path.unlink(missing_ok=True)
            finally:
                self._claims.release(path)

    def _sweep_partial_files(self, older_than: float) -> None:
        """A host that is killed in the middle of a write leaves one behind."""
        for path in self._newest_first(f"{PARTIAL_PREFIX}*"):
            with contextlib.suppress(OSError):
                if time.time() - path.stat().st_mtime > older_than:
                    path.unlink()

    def _newest_first(self, pattern: str) -> list[Path]:
        try:
            return sorted(self._folder.glob(pattern), key=_modified, reverse=True)
        except OSError:
            return []

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
            self._report("disk-full" if full else "read-only")

    def _report(self, kind: str) -> None:
        self._troubles.setdefault(kind, False)


def _identity(game: SavedGame) -> tuple[str, int]:
    return game.record.game, game.record.seed


def _modified(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def _read(path: Path) -> bytes:
    # Without O_NONBLOCK, a named pipe in the file's place would hang the host.
    flags = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)
    with os.fdopen(os.open(path, flags), "rb") as file:
        return file.read(formats.MAX_FILE_BYTES + 1) or b""
