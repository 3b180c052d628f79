"""What the host's loop needs of a table: typed, live and the demo are three such hosts."""

from collections.abc import Sequence
from typing import Protocol

from voicehost.protocol import Cue, Equipment, Reply, Wait


class Host(Protocol):
    @property
    def equipment(self) -> Equipment: ...

    def exchange(self, cues: Sequence[Cue], wait: Wait) -> Reply | None:
        """Performs the cues and waits for the reply. None means that the input has ended."""

    def finish(self, cues: Sequence[Cue]) -> None:
        """Performs the cues to their end, without listening."""


class Screen(Protocol):
    """Standard output, as plain lines or as JSON. It keeps secrets off a shared screen."""

    def show(self, output: Cue | Wait) -> None:
        """Called as each cue begins or is skipped, and as the waiting begins."""
