"""Talk about devices, which may change under it."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from voicehost.dialogue.state.table import Table
from voicehost.dialogue.state.talk import Talk

T = TypeVar("T")


class Replugged(Exception):
    """The devices changed while they were being sorted out."""


def sorting_out(table: Table, attempt: Callable[[], Talk[T]]) -> Talk[T]:
    """Runs a talk about devices, from its start again whenever they change under it."""
    try:
        with table.hardware.being_mended():
            while True:
                with suppress(Replugged):
                    return (yield from attempt())
    finally:
        table.secrecy.route()
