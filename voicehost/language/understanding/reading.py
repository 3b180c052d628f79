"""What the host makes of a sentence."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from voicehost.language.vocabulary import Meaning, Vocabulary


@dataclass(frozen=True)
class Reading:
    meaning: Meaning | None = None
    sure: bool = False  # act on the meaning; otherwise ask "did you mean ...?"
    for_the_host: bool = True  # False for talk between people, which gets no spoken reply


TALK = Reading(for_the_host=False)
PUZZLING = Reading()

Understand: TypeAlias = Callable[[str, Vocabulary], Reading]
