"""What one question listens for, and how words become one of its meanings."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

ASKS_FOR_LANGUAGE = "language-"  # and then its code, as a command's name
# Curly quotes, accents, primes and modifier letters: whatever keyboards give for an apostrophe.
_APOSTROPHES = str.maketrans(
    dict.fromkeys(
        "`\xb4\u2018\u2019\u201b\u2032\u2035\u02b9\u02bb\u02bc\u02bd\u02c8\u02ca\u02cb"
        "\u0384\u055a\u05f3\u1fbd\u1fbf\u1fef\u1ffd\ua78c\uff07\uff40",
        "'",
    )
)


@dataclass(frozen=True)
class Meaning:
    name: str  # an answer's plainest phrase ("three"), or a command's name ("where-am-i")
    command: bool = False
    number: int | None = None  # the number in a command: "who has perch three"
    player: int | None = None  # the seat named in a command: "where is Mia"

    @property
    def is_small_talk(self) -> bool:
        return self.command and self.name.startswith("chat-")

    @property
    def corrects(self) -> bool:
        """Whether it puts the record of a real table right."""
        return self.command and "-fix-" in self.name

    @property
    def language(self) -> str | None:
        """The code of the language that this asks for."""
        asks = self.command and self.name.startswith(ASKS_FOR_LANGUAGE)
        return self.name.removeprefix(ASKS_FOR_LANGUAGE) if asks else None


@dataclass(frozen=True)
class Expected:
    """What helps to find an answer in a sentence, beyond its phrases."""

    examples: str = ""  # the key of its example sentences, such as "yes-no/yes"
    listed: bool = True  # it is on offer, so it may be "the second one"

    @property
    def question(self) -> str:
        return self.examples.partition("/")[0]


@dataclass(frozen=True)
class SmallWords:
    """The words around an answer, which are the same for every question."""

    fillers: tuple[str, ...] = ()  # "um", "please": dropped before and after an answer
    corrections: tuple[str, ...] = ()  # "no", "I mean": the answer after one replaces any before
    spellings: Mapping[str, str] = field(default_factory=dict)  # "4" is "four"
    cancellations: tuple[str, ...] = ()  # "no", "wait": they take back an echoed move
    lead_ins: tuple[str, ...] = ()  # "wait", "sorry": they often only open a sentence
    # These matter only by ear, and `hearing.yaml` explains them.
    negations: tuple[str, ...] = ()
    before_a_name: tuple[str, ...] = ()
    unusual: tuple[str, ...] = ()
    typical: Mapping[str, str] = field(default_factory=dict)
    # The language's own accented letters, which plain words keep, and how else each is typed.
    letters: Mapping[str, str] = field(default_factory=dict)

    def words(self, text: str) -> list[str]:
        """Plain words, spelt as a vocabulary holds them."""
        plain = plain_words(text, "".join(self.letters))
        return " ".join(self.spellings.get(word, word) for word in plain).split()


def plain_words(text: str, keep: str = "") -> list[str]:
    """Lower-case words without punctuation, and without accents but for the letters to keep."""
    text = with_plain_apostrophes(unicodedata.normalize("NFC", text).lower())
    if not text.isascii():
        text = "".join(letter if letter in keep else _unaccented(letter) for letter in text)
    return re.findall(r"[^\W_]+(?:'[^\W_]+)*", text)


def with_plain_apostrophes(text: str) -> str:
    return text.translate(_APOSTROPHES)


def _unaccented(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter.casefold())
    return "".join(part for part in parts if not unicodedata.combining(part))


@dataclass(frozen=True)
class Vocabulary:
    phrases: Mapping[str, Meaning]  # plain words; a meaning's plainest phrase comes first
    small: SmallWords = field(default_factory=SmallWords)
    open_ended: bool = False  # any short text is wanted too, such as a name
    # These matter only for whole sentences.
    answers: Mapping[str, Expected] = field(default_factory=dict)  # by name, in the host's order
    commands: tuple[str, ...] = ()
    players: Mapping[str, int] = field(default_factory=dict)  # seats, by plain name or animal
    final: bool = False  # an answer cannot be undone
    secret: bool = False
    literal: bool = False  # only the phrases themselves count
    # What "they" or "there" may mean in a question.
    world: str = ""  # the game or board in play
    just_told_of: str = ""  # the subject of the fact just told
    awaited: bool = False  # real pieces are being handled, so a late answer is no less likely

    @property
    def questions(self) -> list[str]:
        """The grammar's keys for those that its answers belong to."""
        asked = (answer.question for answer in self.answers.values())
        return list(dict.fromkeys(asked))

    def awaits(self, meaning: Meaning) -> bool:
        return self.awaited and (meaning.corrects or not meaning.command)

    def understand(self, text: str) -> Meaning | None:
        """The meaning of a whole utterance. Other words in it ("don't roll") leave it none."""
        words = self.small.words(text)
        return self._corrected(words) if len(words) <= MAX_WORDS else None

    def put_right(self, text: str) -> Meaning | None:
        """The answer in "no, number four", which only the comma tells from a refusal."""
        opening, _, rest = text.partition(",")
        if self.open_ended or " ".join(self.small.words(opening)) not in self.small.corrections:
            return None
        meaning = self.understand(rest)
        return meaning if meaning and not (meaning.command or "?" in rest) else None

    def for_second_thoughts(self) -> "Vocabulary":
        """What follows an echoed move: also "no, four", and "no" or "wait", which cancel it.

        Cancelling is an answer that is named after the first of `small.cancellations`.
        """
        answers = {phrase: m for phrase, m in self.phrases.items() if not m.command}
        plainest = {meaning: phrase for phrase, meaning in reversed(answers.items())}
        for meaning, phrase in reversed(plainest.items()):
            for correction in self.small.corrections:
                answers.setdefault(f"{correction} {phrase}", meaning)
        for phrase in self.small.cancellations:
            answers.setdefault(phrase, Meaning(self.small.cancellations[0]))
        return replace(self, phrases=answers | dict(self.phrases) | answers)

    def unfinished(self, text: str) -> bool:
        """Whether this is no answer yet, but more words could make it one ("um", "red and")."""
        words = self.small.words(text)
        if len(words) > MAX_WORDS or self._corrected(words):
            return False
        return any(
            not rest or " ".join(rest) in self._beginnings
            for part in (words, *self._after_corrections(words))
            for rest in self._without_leading(part)
        )

    @cached_property
    def _typed_plainly(self) -> dict[str, Meaning]:
        """The phrases with accents, as they come from a keyboard that has none."""
        stand_ins = {ord(letter): typed for letter, typed in self.small.letters.items()}
        return {
            typed: meaning
            for phrase, meaning in self.phrases.items()
            if stand_ins and not phrase.isascii()
            for typed in (phrase.translate(stand_ins).casefold(), " ".join(plain_words(phrase)))
        }

    @cached_property
    def _beginnings(self) -> frozenset[str]:
        split = [phrase.split() for phrase in self.phrases]
        return frozenset(" ".join(words[:end]) for words in split for end in range(1, len(words)))

    def _corrected(self, words: list[str]) -> Meaning | None:
        for part in (words, *self._after_corrections(words)):
            if meaning := self._answer(part):
                return meaning
        return None

    def _after_corrections(self, words: list[str]) -> list[list[str]]:
        """What follows each "no" or "I mean" that itself follows an answer."""
        found = []
        for start in range(1, len(words)):
            for marker in map(str.split, self.small.corrections):
                end = start + len(marker)
                if words[start:end] == marker and self._answer(words[:start]):
                    found += [words[end:], *self._after_corrections(words[end:])]
        return found

    def _answer(self, words: list[str]) -> Meaning | None:
        for rest in self._without_leading(words):
            for core in self._without_trailing(rest):
                said = " ".join(core)
                if meaning := self.phrases.get(said) or self._typed_plainly.get(said.casefold()):
                    return meaning
        for times in (2, 3):  # eager players repeat themselves
            once = words[: len(words) // times]
            if once and once * times == words:
                return self._answer(once)
        return None

    def _without_leading(self, words: list[str]) -> list[list[str]]:
        for filler in map(str.split, self.small.fillers):
            if words[: len(filler)] == filler:
                return [words, *self._without_leading(words[len(filler) :])]
        return [words]

    def _without_trailing(self, words: list[str]) -> list[list[str]]:
        for filler in map(str.split, self.small.fillers):
            if words[-len(filler) :] == filler:
                return [words, *self._without_trailing(words[: -len(filler)])]
        return [words]


MAX_WORDS = 16
