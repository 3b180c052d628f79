"""What the stored game and family share: both are JSON lines, and the first holds the version."""

import re
from typing import TypeVar

import msgspec

MAX_FILE_BYTES = 2_000_000

_Header = TypeVar("_Header")


class Damaged(Exception):
    """Nothing can be read. There is no message, since it might quote a secret."""


class Newer(Exception):
    """Written by a later version of voicehost."""


def decode_header(content: bytes, shape: type[_Header], version: int) -> _Header:
    # The version is looked for alone, since a later format may differ in every other way.
    found = re.search(rb'"version"\s*:\s*(\d{1,9})', content)
    if found and int(found[1]) > version:
        raise Newer
    if len(content) > MAX_FILE_BYTES:
        raise Damaged
    try:
        return msgspec.json.decode(content.partition(b"\n")[0], type=shape)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise Damaged from None
