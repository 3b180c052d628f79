"""What every recogniser does, and the pieces that they share."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from voicehost.language.chances import Chances, Understand
from voicehost.language.vocabulary import Meaning, Vocabulary, plain_words
from voicehost.sound.clip import Samples

T = TypeVar("T")

_A_SENTENCE = 3  # words
_SAID_TO_OTHERS = 0.012  # of the phrases that are heard rightly
_A_LONE_WORD_IS_MEANT = 0.6  # as it would be if typed: "right" is not always a yes
_SENSE_BEARS_OUT = 6  # times the odds of a transcript, since a garbled one seldom means anything
_WORTH_READING = 0.3  # trust, where any words are wanted
_A_CALL_IS_FOR_ME = 0.92  # a clear word or two in a quiet room, whatever they were


@dataclass(frozen=True)
class Evidence:
    """A recogniser's view of one utterance."""

    listed: Mapping[Meaning, float] = field(default_factory=dict)  # that it was a phrase for each
    text: str = field(default="", repr=False)  # the likeliest words
    trust: float = 0.0  # that they are near what was said, if it was no listed phrase

    def chances(self, vocabulary: Vocabulary, understand: Understand, is_a_call: bool) -> Chances:
        """What is no listed phrase is understood as a typed line would be."""
        words, rest = len(plain_words(self.text)), 1 - sum(self.listed.values())
        listed = vocabulary.understand(self.text)
        is_weighed = words == 1 and listed and not listed.command  # best, by its sound
        read = understand(self.text, vocabulary) if self.trust and not is_weighed else Chances()
        borne_out = self.trust / (self.trust + (1 - self.trust) / _SENSE_BEARS_OUT)
        # Whisper writes "thank you" for any clatter.
        is_thin = words == 1 or (read.likeliest and read.likeliest.is_small_talk and words == 2)
        share = rest * (self.trust * _A_LONE_WORD_IS_MEANT if is_thin else borne_out)
        meanings = {
            meaning: (self.listed.get(meaning, 0) + share * read.meanings.get(meaning, 0))
            * (1 - _SAID_TO_OTHERS)
            for meaning in (*self.listed, *read.meanings)
        }
        for_me = max(
            1 - read.not_for_me,
            _A_CALL_IS_FOR_ME if is_a_call and 0 < words < _A_SENTENCE else 0,
            _A_CALL_IS_FOR_ME if vocabulary.open_ended and self.trust > _WORTH_READING else 0,
        )
        unclear = rest * for_me - share * sum(read.meanings.values())
        return Chances(meanings, unclear, {m: share * c for m, c in read.refused.items()})


class Recogniser(Protocol):
    def prepare(self, vocabulary: Vocabulary) -> None:
        """Gets ready for a question, so that its answer is recognised sooner."""

    def recognise(self, samples: Samples, vocabulary: Vocabulary, write_down: bool) -> Evidence:
        """Takes 16 kHz at any level. Unless `write_down`, what is like no phrase has no text."""

    def close(self) -> None: ...


class Recent(Generic[T]):
    """Keeps what a recogniser has built for the last few vocabularies, in memory only."""

    def __init__(self, build: Callable[[Vocabulary], T]) -> None:
        self._build = build
        self._built: deque[tuple[Vocabulary, T]] = deque(maxlen=4)

    def get(self, vocabulary: Vocabulary) -> T:
        for known, built in self._built:
            if known == vocabulary:
                return built
        self._built.appendleft((vocabulary, self._build(vocabulary)))
        return self._built[0][1]
