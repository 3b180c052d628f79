"""Reads INI files as people save them. Unlike configparser, it keeps each value's line number."""

import codecs
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from voicehost.errors import UserError

VERSION = 1
MAX_FILE_BYTES = 64_000
MAX_LINE_LENGTH = 1000

_COMMENT = r"(?:[#;]|//).*"
_SECTION = re.compile(rf"\[([^\[\]]*)\]\s*(?:{_COMMENT})?")
_ENTRY = re.compile(r"([^=:\[]+)[=:]\s*(.*)")
_QUOTES = "\"'\u2018\u2019\u201c\u201d\u201e"
_QUOTED = re.compile(rf"[{_QUOTES}](.*?)[{_QUOTES}]\s*(?:{_COMMENT})?")


@dataclass(frozen=True)
class Entry:
    """Section and key are in lower case, with hyphens between their words."""

    path: Path
    line: int
    section: str
    key: str
    value: str

    def refusal(self, cause: str) -> UserError:
        return _refusal(self.path, self.line, cause)


def read_ini(path: Path) -> list[Entry]:
    """The entries other than the version, which is checked. A missing file has none."""
    entries = []
    section = ""
    for number, line in enumerate(_read_lines(path), 1):
        if len(line) > MAX_LINE_LENGTH:
            raise _refusal(path, number, f"shorten this line to {MAX_LINE_LENGTH} characters")
        if not line or re.fullmatch(_COMMENT, line):
            continue
        if heading := _SECTION.fullmatch(line):
            section = plain_name(heading[1])
        elif pair := _ENTRY.fullmatch(line):
            entry = Entry(path, number, section, plain_name(pair[1]), _bare_value(pair[2]))
            if entry.key == "version":
                _check_version(entry)
            else:
                entries.append(entry)
        else:
            cause = "write either [a heading] or name = value, or begin a comment with #"
            raise _refusal(path, number, cause)
    return entries


def plain_name(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name).casefold().strip().strip(_QUOTES)
    return re.sub(r"[\s_\-\u2010-\u2014]+", "-", folded)


def whole_number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"\s*[+-]?\d{1,9}\s*", text) else None


def _refusal(path: Path, line: int, cause: str) -> UserError:
    return UserError(f"{path}, line {line}: {cause.rstrip('.')}.")


def _read_lines(path: Path) -> list[str]:
    try:
        if not path.exists():
            if (misnamed := path.with_name(f"{path.name}.txt")).exists():
                raise UserError(f"{misnamed} has an extra ending; rename it to {path.name}.")
            return []
        if not path.is_file():
            raise UserError(f"{path} is not a text file; move it away.")
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path} ({error.strerror}); check its permissions.") from None
    if len(content) > MAX_FILE_BYTES:
        raise UserError(f"{path} is too large; keep it under {MAX_FILE_BYTES // 1000} kB.")
    text = _decode(content)
    if "\0" in text or text.startswith("{\\rtf"):
        raise UserError(f"{path} is not plain text; save it again as plain text, in UTF-8.")
    visible = re.sub("[\ufeff\u200b\x1a]", "", text)
    return [line.strip() for line in re.split(r"\r*\n|\r", visible)]


def _decode(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    if b"\0" in content[:2]:
        return content.decode("utf-16-le" if content[0] else "utf-16-be", errors="replace")
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")  # what Notepad calls ANSI


def _bare_value(text: str) -> str:
    if quoted := _QUOTED.fullmatch(text):
        return quoted[1].strip()
    # A mark inside a word, as in a path, begins no comment.
    # Nor do semicolons between numbers, which would silently shorten a list.
    return re.sub(r"(?:^|\s)(?:#|// |;(?![\s\d;]*\d\s*$)).*", "", text).strip()


def _check_version(entry: Entry) -> None:
    version = whole_number(entry.value)
    if version is None or version < 1:
        raise entry.refusal(f"the version is {entry.value!r}; make it {VERSION}")
    if version > VERSION:
        raise entry.refusal("this file is from a newer voicehost; update, or move the file away")
