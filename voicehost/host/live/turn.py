"""One question at a live table: which utterances count as its answer, and how long it waits."""

import math

from voicehost.host.live.voice.performance import Performance
from voicehost.protocol import Ask, Heard, Probe, Say

# Seconds by which somebody who is still talking can stretch the patience.
GRACE_SECONDS = 8.0
PASSING_GRACE_SECONDS = 2.5
MOST_BACKLOG_SECONDS = 15.0  # a recogniser that is further behind is not waited for


def is_command(heard: Heard) -> bool:
    return heard.meaning is not None and heard.meaning.command


def is_sure_command(heard: Heard) -> bool:
    return heard.sure and is_command(heard) and not _is_small_talk(heard)


def _is_small_talk(heard: Heard) -> bool:
    return heard.meaning is not None and heard.meaning.is_small_talk


def is_last_chance(ask: Ask) -> bool:
    """Whether this is the moment for taking back a move that cannot be undone."""
    return ask.passing and bool(ask.answers)


class Turn:
    def __init__(self, ask: Ask, performance: Performance) -> None:
        self._ask = ask
        self._performance = performance

    def judge(self, heard: Heard) -> Heard | None:
        """What to tell the dialogue of this utterance, if anything."""
        if is_last_chance(self._ask) and heard.meaning and not is_command(heard):
            return heard  # even a doubtful change of mind is worth a question
        if not heard.sure or heard.meaning is None or _is_small_talk(heard):
            # Over the host's voice, it is likelier to be echo or table talk than an answer.
            return None if self._over_speech(heard.start) or self._ask.passing else heard
        return heard if is_command(heard) or heard.start >= self._answers_from() else None

    def patience_ends(self, somebody_is_speaking: bool, backlog: float = 0.0) -> float:
        """Time that the recogniser has yet to listen to does not count as silence."""
        if self._ask.patience is None:
            return math.inf
        grace = PASSING_GRACE_SECONDS if self._ask.passing else GRACE_SECONDS
        extra = min(backlog, MOST_BACKLOG_SECONDS) + (grace if somebody_is_speaking else 0)
        return self._performance.ended_at + self._ask.patience + extra

    def _over_speech(self, began: float) -> bool:
        return self._performance.sounded and began < self._performance.ended_at

    def _answers_from(self) -> float:
        """Nobody can have answered a word or an offer that had not yet been whispered."""
        began = self._performance.began_at(lambda cue: isinstance(cue, Probe))
        if began is None and self._ask.secret:
            began = self._performance.began_at(lambda cue: isinstance(cue, Say) and cue.prompt)
        return -math.inf if began is None else began
