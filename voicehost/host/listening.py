"""Joins microphones, echo cancelling and the recogniser, on threads of their own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from voicehost.dialogue.protocol import Heard, Trouble
from voicehost.language.vocabulary import Vocabulary
from voicehost.sound.reference import EchoReference


@dataclass(frozen=True)
class Overheard:
    heard: Heard
    began: float  # monotonic


class Listening:
    """Calls `deliver` from another thread. `Trouble` means that the recogniser keeps failing."""

    def __init__(
        self,
        microphones: Sequence[str],
        recogniser: Any,
        reference: EchoReference,
        deliver: Callable[[Overheard | Trouble], None],
    ) -> None:
        raise NotImplementedError

    @property
    def speaking(self) -> bool:
        """Whether somebody is speaking, or what they said is still being recognised."""
        raise NotImplementedError

    def expect(self, vocabulary: Vocabulary | None) -> None:
        """Listens for these phrases from now on, or for none."""

    def hold(self, held: bool) -> None:
        """Ignores the microphones while held."""

    def lost(self) -> tuple[str, ...]:
        """The microphones that have failed or fallen still."""
        raise NotImplementedError

    def reopen(self) -> None:
        """Tries to open the lost microphones again."""

    def close(self) -> None:
        """Closes the microphones and ends the threads."""
