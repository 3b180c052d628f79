"""What the narrator needs of a voice."""

from typing import Protocol

from voicehost.sound.clip import Clip
from voicehost.speech.worker import CALL_SECONDS

_SECONDS_PER_CHARACTER = 0.02


class Voice(Protocol):
    """Speaks one sentence from `sentences_of`, at its usual pace. It may raise WorkerFailed."""

    name: str

    def render(self, sentence: str) -> Clip: ...

    def render_ahead(self, sentence: str) -> Clip | None:
        """Works on a sentence without holding up `render`. None means: ask again shortly."""

    def close(self) -> None: ...


def time_allowed(sentence: str) -> float:
    return CALL_SECONDS + max(0, len(sentence) - 50) * _SECONDS_PER_CHARACTER
