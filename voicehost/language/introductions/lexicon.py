"""What is known of a word by itself: whether it is a name, an everyday word, both or neither."""

import gzip
import re
from enum import Enum
from functools import cache

from voicehost.language.profile import profiles
from voicehost.language.vocabulary import plain_words
from voicehost.paths import data_folder

FILE = "lexicon.txt.gz"  # a line is a key, a space and a kind; `fitting.lexicon` writes it
_SHORTEST_COMPOUND = 9  # letters
_LONGEST_NOISE = 40  # letters; beyond it, the limit on names gives a clearer answer
_NOISE = re.compile(
    r"([a-z])\1\1|^([a-z]{1,4})\2\2|\d|^[b-df-hj-np-tv-xz]{3,}$|[b-df-hj-np-tv-xz]{6}|asdf|qwer"
    r"|^(h[aeio]){2,}h?$"
)


class Kind(Enum):
    NAME = "n"
    EITHER = "e"  # Will, Hope
    SURNAME = "s"
    WORD = "w"
    STRANGE = "?"  # no word of the language, so most likely a rare name
    NOISE = "!"  # "waaah", "lalala", or a hand on the keyboard


def key_of(word: str) -> str:
    return "".join(plain_words(word)).replace("'", "")


class Lexicon:
    def __init__(self, code: str) -> None:
        # Searched as it is: a set of these words would take ten times the memory.
        self._lines = gzip.decompress((data_folder("grammars") / code / FILE).read_bytes())
        self._letters = profiles()[code].language.letters

    def kind(self, word: str) -> Kind:
        key = key_of(word)
        accented = key
        for letter, typed in self._letters.items():
            accented = accented.replace(typed, letter)
        if listed := self._listed(key) or self._listed(key_of(accented)):
            return listed
        if len(key) > _LONGEST_NOISE:
            return Kind.STRANGE
        if not key or not word.isprintable() or _NOISE.search(key):
            return Kind.NOISE
        if "-" in word.strip("-"):
            kinds = {self.kind(piece) for piece in word.split("-") if piece}
            order = (Kind.NAME, Kind.STRANGE, Kind.EITHER, Kind.SURNAME)
            return next((kind for kind in order if kind in kinds), Kind.WORD)
        return Kind.WORD if self._is_compound(key) else Kind.STRANGE

    def _is_compound(self, key: str) -> bool:
        """The first word may have gained or lost a letter at the joint: "Vorschul-kind"."""
        halves = ((key[:cut], key[cut:]) for cut in range(3, len(key) - 3))
        return len(key) >= _SHORTEST_COMPOUND and any(
            self._listed(last) is Kind.WORD
            and Kind.WORD in map(self._listed, (first, first[:-1], f"{first}e"))
            for first, last in halves
        )

    def typed_plainly(self, text: str) -> str:
        """As on a keyboard without the language's accents."""
        return text.translate({ord(letter): typed for letter, typed in self._letters.items()})

    def _listed(self, key: str) -> Kind | None:
        opening = f"\n{key} ".encode()
        place = self._lines.find(opening)
        return Kind(chr(self._lines[place + len(opening)])) if place >= 0 else None


@cache
def lexicon_for(code: str) -> Lexicon:
    return Lexicon(code)
