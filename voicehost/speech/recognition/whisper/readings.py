"""Has Whisper's decoder read an utterance, plainly or with the answers as a hint."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from voicehost.language.vocabulary import Meaning, Vocabulary, plain_words
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.recognition.recogniser import Recent
from voicehost.speech.recognition.whisper.lattice import Findings, Lexicon, up_to_first_mark
from voicehost.speech.recognition.whisper.network import Alternatives, Network

_WINDOWS = {"tiny": 5.0, "base": 4.0}  # seconds; shorter is quicker and less accurate
_HINT_TOKENS = 96
_TOKENS_A_SECOND = 5
_BRIEF = 1.5  # seconds, margins included, too few for an answer and then more
_WORTH_REREADING = -4.0
_NO_PHRASE = -8.0


class Decoders:
    def __init__(self, folder: Path, language: str) -> None:
        self.networks = {size: Network(folder / size, language) for size in _WINDOWS}
        self.lexicons = Recent(Lexicon)

    def readings(self, size: str, samples: Samples, vocabulary: Vocabulary) -> Iterator[Findings]:
        """One model's plain reading, and then its hinted one, each made only when asked for."""
        reader = self._reader(size, samples, vocabulary)
        yield (plain := reader.read())
        answers = _scrambled_answers(vocabulary)
        # The two models are hinted in different styles, so that they err differently.
        hint = "".join(f" {a}," if size == "tiny" else f" {a.capitalize()}." for a in answers)
        yield reader.read(hint) if hint and not _is_a_sentence(plain) else plain

    def careful_reading(self, samples: Samples, vocabulary: Vocabulary) -> Findings:
        """The larger model's, told the words that a sentence at this table may well hold."""
        in_use = {word for phrase in vocabulary.phrases for word in phrase.split()}
        words = [
            *map(str.title, vocabulary.players),
            *(name for name, answer in vocabulary.answers.items() if answer.listed),
            *(word for word in vocabulary.small.unusual if word in in_use),
        ]
        return self._reader("base", samples, vocabulary).transcribe(f" {', '.join(words)}.")

    def _reader(self, size: str, samples: Samples, vocabulary: Vocabulary) -> "_Reader":
        return _Reader(self.networks[size], samples, _WINDOWS[size], self.lexicons.get(vocabulary))


def has_several_words(plain: Findings) -> bool:
    return len(set(plain_words(plain.words))) > 3


def goes_on_after(plain: Findings, phrase: str) -> bool:
    """Whether the phrase only opens a sentence, as "six" does "six o'clock is bath time"."""
    return len(set(plain_words(plain.words)) - set(phrase.split())) > 2


def _is_a_sentence(plain: Findings) -> bool:
    """Whether this is several words, with no listed phrase anywhere near them."""
    return has_several_words(plain) and plain.best_score < _NO_PHRASE


def _scrambled_answers(vocabulary: Vocabulary) -> list[str]:
    """Whisper would count on from answers in order."""
    plainest: dict[Meaning, str] = {}
    for phrase, meaning in vocabulary.phrases.items():
        if not meaning.command:
            plainest.setdefault(meaning, phrase)
    answers = [*plainest.values(), *(vocabulary.small.decoys if len(plainest) == 1 else ())]
    return sorted(answers, key=lambda phrase: hashlib.sha256(phrase.encode()).digest())


class _Reader:
    """One model's view of one utterance, which is encoded once and may be read several ways."""

    def __init__(self, network: Network, samples: Samples, window: float, lexicon: Lexicon) -> None:
        self.seconds = len(samples) / LISTENING_RATE
        self._limit = round(_TOKENS_A_SECOND * self.seconds)
        self._network = network
        self._lexicon = lexicon
        self._encoded = network.encode(samples, max(window, self.seconds + 1.5))

    def read(self, hint: str = "") -> Findings:
        tokens = self._network.spell(hint)[:_HINT_TOKENS]
        steps = self._steps(tokens)
        found = self._lexicon.search(steps)
        lead, score = self._lexicon.best_lead(steps)
        if score > max(_WORTH_REREADING, found.best_score + 1):
            opening = self._network.write(lead)
            found.take_better(self._lexicon.search(self._steps(tokens, lead), opening, score))
        return found

    def transcribe(self, hint: str) -> Findings:
        tokens = self._network.spell(hint)[:_HINT_TOKENS]
        return self._lexicon.search(self._network.read(self._encoded, self._limit, tokens))

    def _steps(self, hint: Sequence[int], opening: Sequence[int] = ()) -> list[Alternatives]:
        steps = self._network.read(self._encoded, max(1, self._limit - len(opening)), hint, opening)
        return up_to_first_mark(steps) if hint and self.seconds < _BRIEF else steps
