"""Gives each word of an introduction its part. `host/introductions.yaml` explains the parts."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache

import msgspec

from voicehost.language.grammar import Grammar

OLDEST = 110
_LONGEST_PHRASE = 6  # words
_PAUSES = ",;!?:()\u2013\u2014\u2026\u3001\u3002\uff0c\u060c"
_TOKEN = re.compile(rf'[{_PAUSES}.&+]|(?:[^\s{_PAUSES}.&+"\u201c\u201d]|\.(?=\d))+')


class Part(Enum):
    PAUSE = "pause"
    JOINER = "joiner"
    ME = "me"
    I_AM = "i-am"
    MY_NAME = "my-name"
    IT_IS = "it-is"
    NAMED = "named"
    RENAME = "rename"
    SHE_IS = "she-is"
    THEY_ARE = "they-are"
    BOTH = "both"
    IS = "is"
    MY = "my"
    TITLE = "title"
    YEARS = "years"
    NEARLY = "nearly"
    HEADS = "heads"
    LITTLE = "little"
    BIG = "big"
    NOT = "not"
    CORRECTION = "correction"
    ONLY = "only"
    ABSENT = "absent"
    ROBOT = "robot"
    PLAY = "play"
    OPENER = "opener"
    SMALL = "small"
    ORDINARY = "ordinary"
    # The rest are found by rule.
    RELATION = "relation"
    NUMBER = "number"
    SEATED = "seated"
    UNKNOWN = "unknown"


class Relation(msgspec.Struct, frozen=True, rename="kebab"):
    words: tuple[str, ...]
    generation: int | None = None
    is_a_name: bool = False
    size: int | None = 1


class _Section(msgspec.Struct, frozen=True, rename="kebab"):
    parts: dict[Part, tuple[str, ...]]
    relations: dict[str, Relation]
    double_names: frozenset[str]
    ordinary_endings: tuple[str, ...]
    contraction: str


@dataclass(frozen=True)
class Tag:
    part: Part
    text: str = ""  # as it was written, or a seated player's name
    number: int = 0
    relation: str = ""


class Tagger:
    def __init__(self, grammar: Grammar) -> None:
        self._plain = grammar.plain
        self._section = section = msgspec.convert(grammar.sections["introductions"], _Section)
        self.relations = section.relations
        self._tags: dict[str, Tag] = {}
        for number in range(OLDEST):
            self._add([str(number)], Tag(Part.NUMBER, number=number))
            self._add(grammar.expand(["{number}"], number=number), Tag(Part.NUMBER, number=number))
        for key, relation in section.relations.items():
            self._add(grammar.expand(relation.words), Tag(Part.RELATION, relation=key))
        for part, templates in section.parts.items():
            self._add(grammar.expand(templates), Tag(part))

    def tag(self, text: str, seated: Collection[str] = ()) -> list[Tag]:
        tokens = list(self._tokens(text, seated))
        keys = [self._plain(token) or token for token in tokens]
        players = {self._plain(name): Tag(Part.SEATED, name) for name in seated}
        tags, start = [], 0
        while start < len(tokens):
            for end in range(min(len(tokens), start + _LONGEST_PHRASE), start, -1):
                phrase = " ".join(keys[start:end])
                if tag := players.get(phrase) or self._tags.get(phrase):
                    break
            tag = tag or Tag(self._guess(tokens[start], opens=not start))
            is_mid_sentence = start > 0 and tokens[start - 1] not in ".!?"
            if tag.part is Part.ORDINARY and is_mid_sentence and tokens[start].istitle():
                tag = Tag(Part.UNKNOWN)
            tags.append(replace(tag, text=tag.text or " ".join(tokens[start:end])))
            start = end
        return tags

    def is_double_name(self, first: str, second: str) -> bool:
        return self._plain(f"{first} {second}") in self._section.double_names

    def _add(self, phrases: Sequence[str], tag: Tag) -> None:
        for phrase in phrases:
            key = self._plain(phrase) or phrase
            self._tags.setdefault(key, tag)
            self._tags.setdefault(key.replace("'", ""), tag)

    def _tokens(self, text: str, seated: Collection[str]) -> Iterator[str]:
        """Words and pauses, with "Lily's" and "four-year-old" taken apart."""
        ending = self._section.contraction
        for token in _TOKEN.findall(text.replace("\u2019", "'")):
            pieces = token.split("-")
            is_phrase = self._plain(token) in self._tags or token in seated
            if len(pieces) > 1 and self._plain(pieces[0]) in self._tags:
                yield from filter(None, pieces)
            elif token.lower().endswith(ending) and token != ending and not is_phrase:
                yield from (token[: -len(ending)], ending)
            else:
                yield token

    def _guess(self, token: str, opens: bool) -> Part:
        if token in _PAUSES or not token.strip(".-"):
            return Part.PAUSE
        if token.isdecimal():
            return Part.ORDINARY
        stems = (token.removesuffix(ending) for ending in self._section.ordinary_endings)
        is_inflected = any(2 < len(stem) < len(token) for stem in stems)
        return Part.ORDINARY if is_inflected and (opens or token.islower()) else Part.UNKNOWN


@cache
def tagger_for(grammar: Grammar) -> Tagger:
    return Tagger(grammar)
