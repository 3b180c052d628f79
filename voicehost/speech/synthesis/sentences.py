"""Cuts a line into sentences that any voice takes as plain words, never as markup."""

import re
import textwrap
import unicodedata

from voicehost.language.latin_letters import in_latin_letters

MAX_SENTENCE_LENGTH = 100

_PUNCTUATION = ".,!?;:'-&%+"
_PLAINER = str.maketrans({"\u2019": "'", "\u2013": ", ", "\u2014": ", "})


def sentences_of(text: str) -> list[str]:
    normal = unicodedata.normalize("NFKC", text).translate(_PLAINER)
    normal = in_latin_letters(normal)
    plain = " ".join("".join(c if _is_speakable(c) else " " for c in normal).split())
    plain = re.sub(r" (?=[.,!?;:])", "", plain)
    return [
        piece
        for sentence in re.split(r"(?<=[.!?]) ", plain)
        for piece in _within_limit(sentence)
        if any(character.isalnum() for character in piece)
    ]


def _is_speakable(character: str) -> bool:
    return character in _PUNCTUATION or unicodedata.category(character)[0] in "LMN"


def _within_limit(sentence: str) -> list[str]:
    if len(sentence) <= MAX_SENTENCE_LENGTH:
        return [sentence]
    clauses = re.split(r"(?<=[,;:]) ", sentence)
    return [piece for clause in clauses for piece in textwrap.wrap(clause, MAX_SENTENCE_LENGTH)]
