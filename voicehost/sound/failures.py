"""Logs what goes wrong while play goes on."""

import logging

_log = logging.getLogger("voicehost")
_log.addHandler(logging.NullHandler())  # or Python would print to the players' terminal


class Malfunction(Exception):
    """Its message holds no name and nothing that was said, so it may be logged."""


def log_failure(part: str, error: BaseException) -> None:
    """Any other message might quote a secret, so the log file keeps only its type and place."""
    cause = error if isinstance(error, Malfunction) else type(error).__name__
    _log.warning("%s failed: %s", part, cause, exc_info=error)
