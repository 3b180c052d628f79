"""Downloads a zipped model, and unpacks it without trusting it."""

import http.client
import ssl
import urllib.error
import urllib.request
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import BinaryIO

import truststore

from voicehost.errors import UserError
from voicehost.speech.models.installing import DownloadProgress

MAX_BYTES = 1_000_000_000
MAX_FILES = 1000

_TIMEOUT_SECONDS = 30
_BLOCK_BYTES = 1 << 18
_MEND = "check the address and the internet connection, then try again"


def download(url: str, file: BinaryIO) -> None:
    if not url.lower().startswith(("https://", "http://")):
        raise UserError(f"{url!r} is not a web address; give one that begins with https://.")
    for block in _blocks(url):
        file.write(block)


def unpack(archive: BinaryIO | Path, folder: Path, source: str) -> None:
    """Leaves out the one folder that archives tend to wrap everything in."""
    try:
        with zipfile.ZipFile(archive) as zipped:
            members = [m for m in zipped.infolist() if not m.filename.startswith("__MACOSX")]
            _check(members, source)
            zipped.extractall(folder, members)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise UserError(f"{source} is not a whole zip file; download it again.") from None
    inside = list(folder.iterdir())
    if len(inside) == 1 and inside[0].is_dir():
        wrapper = inside[0].rename(folder / ".wrapper")
        for path in list(wrapper.iterdir()):
            path.rename(folder / path.name)
        wrapper.rmdir()


def _blocks(url: str) -> Iterator[bytes]:
    # python.org's build for macOS brings no certificates of its own.
    trusted = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urllib.request.urlopen(url, timeout=_TIMEOUT_SECONDS, context=trusted) as response:
            promised, received = response.length or 0, 0
            progress = DownloadProgress("the model", promised)
            while block := response.read(_BLOCK_BYTES):
                received += len(block)
                if max(promised, received) > MAX_BYTES:
                    raise _too_large(url)
                progress.advance(len(block))
                yield block
    except urllib.error.HTTPError as error:
        raise UserError(f"{url} answered with error {error.code}; {_MEND}.") from None
    except (OSError, ValueError, http.client.HTTPException):
        raise UserError(f"Could not download {url}; {_MEND}.") from None
    if received < promised:
        raise UserError(f"The download of {url} broke off; {_MEND}.")


def _check(members: list[zipfile.ZipInfo], source: str) -> None:
    if len(members) > MAX_FILES or sum(member.file_size for member in members) > MAX_BYTES:
        raise _too_large(source)
    for member in members:
        path = PureWindowsPath(member.filename)  # which knows both kinds of slash
        if path.anchor or ".." in path.parts:
            raise UserError(f"{source} would write outside its folder; choose another model.")


def _too_large(source: str) -> UserError:
    return UserError(f"{source} is over 1 GB or {MAX_FILES} files; choose a small model.")
