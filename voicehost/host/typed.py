"""The host that plays with typed lines, and needs no devices."""

import getpass
from collections.abc import Sequence
from dataclasses import replace
from typing import TextIO

from voicehost.engine import ROOM, Seat
from voicehost.host.interface import Screen
from voicehost.protocol import (
    SPEAKER,
    Ask,
    Cue,
    Equipment,
    Reply,
    Route,
    Say,
    Silence,
    Trouble,
    Typed,
    Wait,
)

MAX_LINE_LENGTH = 1000


class TypedHost:
    def __init__(self, lines: TextIO, screen: Screen, front_end: bool) -> None:
        self.equipment = Equipment(front_end=front_end)
        self._lines = lines
        self._screen = screen
        self._alone: set[Seat] = set()  # seats with the screen to themselves

    def exchange(self, cues: Sequence[Cue], wait: Wait) -> Reply | None:
        self.finish(cues)
        if not isinstance(wait, Ask) or wait.passing:
            return Silence()
        self._screen.show(wait)
        if wait.secret and wait.seat not in self._alone and self._lines.isatty():
            try:
                line = getpass.getpass("")
            except EOFError:
                return None
            return Typed(line) if len(line) <= MAX_LINE_LENGTH else Trouble("line-too-long")
        return self.read_line()

    def finish(self, cues: Sequence[Cue]) -> None:
        for cue in cues:
            if isinstance(cue, Route):
                self._alone = {seat for seat, output in cue.ears.items() if output == SPEAKER}
            is_theirs = isinstance(cue, Say) and cue.to in self._alone
            self._screen.show(replace(cue, to=ROOM) if isinstance(cue, Say) and is_theirs else cue)

    def read_line(self) -> Reply | None:
        line = self._lines.readline(MAX_LINE_LENGTH + 1)
        if len(line.rstrip("\n")) <= MAX_LINE_LENGTH:
            return Typed(line.strip("\ufeff\r\n")) if line else None
        while line and not line.endswith("\n"):
            line = self._lines.readline(1 << 16)
        return Trouble("line-too-long")
