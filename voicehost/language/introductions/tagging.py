"""Gives each word of an introduction its part. `host/introductions.yaml` explains the parts."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from itertools import pairwise

import msgspec

from voicehost.language.grammar import Grammar
from voicehost.language.introductions.lexicon import Kind, key_of, lexicon_for
from voicehost.language.numbers import spell
from voicehost.language.profile import profiles
from voicehost.language.vocabulary import with_plain_apostrophes

OLDEST = 110
_LONGEST_PHRASE = 7  # words
_SHORTEST_HALF = 4  # letters, of a compound such as "grand-baby"
_INITIALS = 2  # letters, as in "TJ"
_PAUSES = ",;!?:()/=\u2013\u2014\u2026\u3001\u3002\uff0c\u060c"
_QUOTES = '"\u201c\u201d\u201e\xab\xbb'
_TOKEN = re.compile(rf"[{_PAUSES}.&+]|[^\s{_PAUSES}.&+{_QUOTES}]+")
_FRACTION = re.compile(r"(?<=\d)(?:\.\d+|,5\b|[ -][13]/[24]\b| ?[\xbc-\xbe])")
_LIST_NUMBER = re.compile(r"(?<!\S)\d[.)](?= *[^\W\d])")
_DOTTED_INITIALS = re.compile(r"\b([A-Z])\.([A-Z])\b\.?")
_SPELT_OUT = re.compile(r"\w(?:-\w){2,}")
_DIGITS_BY_LETTERS = re.compile(r"(?<=\d)(?=[^\W\d])|(?<=[^\W\d]{3})(?=\d{1,2}\b)")


class Part(Enum):
    PAUSE = "pause"
    JOINER = "joiner"
    ME = "me"
    I_AM = "i-am"
    MY_NAME = "my-name"
    CALL_ME = "call-me"
    IT_IS = "it-is"
    NAMED = "named"
    RENAME = "rename"
    FOR_SHORT = "for-short"
    SHORT_FOR = "short-for"
    SOUNDS = "sounds"
    SHE_IS = "she-is"
    THEY_ARE = "they-are"
    BOTH = "both"
    IS = "is"
    MY = "my"
    THE = "the"
    OF = "of"
    TITLE = "title"
    YEARS = "years"
    MONTHS = "months"
    FRACTION = "fraction"
    NEARLY = "nearly"
    BECOMES = "becomes"
    TURNED = "turned"
    SOON = "soon"
    TODAY = "today"
    LIKEWISE = "likewise"
    HEADS = "heads"
    LITTLE = "little"
    BIG = "big"
    NOT = "not"
    CORRECTION = "correction"
    ONLY = "only"
    ALONE = "alone"
    ABSENT = "absent"
    PLAYS = "plays"
    ROBOT = "robot"
    OPENER = "opener"
    SMALL = "small"
    TALK = "talk"
    # The rest are found by rule.
    RELATION = "relation"
    NUMBER = "number"
    WORD = "word"  # it has no part, and may yet prove a name
    NAME = "name"
    SOUND = "sound"  # how the name before it is said


class Relation(msgspec.Struct, frozen=True, rename="kebab"):
    words: tuple[str, ...]
    generation: int | None = None
    is_a_name: bool = False
    size: int | None = 1


class _Section(msgspec.Struct, frozen=True, rename="kebab"):
    parts: dict[Part, tuple[str, ...]]
    relations: dict[str, Relation]
    numbers: dict[int, tuple[str, ...]]
    birthdays: tuple[str, ...]
    head_counts: tuple[str, ...]
    clipped_articles: tuple[str, ...]
    also_names: frozenset[str]
    no_names: tuple[str, ...]
    never_in_names: tuple[str, ...]
    double_names: frozenset[str]
    contraction: str
    names_take_an_article: bool
    nouns_have_capitals: bool


@dataclass(frozen=True)
class Tag:
    part: Part
    text: str = ""  # as it was written, or a seated player's name
    number: int = 0
    relation: str = ""
    kind: Kind | None = None  # of a word
    has_capital: bool = False  # and not just because it opens a sentence
    is_doubtful: bool = False  # a name that wants asking about


EDGE = Tag(Part.PAUSE)


def tag_at(tags: Sequence[Tag], place: int) -> Tag:
    return tags[place] if 0 <= place < len(tags) else EDGE


class Tagger:
    def __init__(self, grammar: Grammar) -> None:
        self._plain = grammar.plain
        self._lexicon = lexicon_for(grammar.language)
        self._section = section = msgspec.convert(grammar.sections["introductions"], _Section)
        self.relations = section.relations
        self.nouns_have_capitals = section.nouns_have_capitals
        self.names_take_an_article = section.names_take_an_article
        self._tags: dict[str, Tag] = {}
        locale = profiles()[grammar.language].language.locale
        for number in range(OLDEST):
            ordinal = spell(number, locale, "ordinal")
            birthdays = grammar.expand(section.birthdays, nth=ordinal) if number < 20 else ()
            others = grammar.expand(section.numbers.get(number, ()))
            phrases = [str(number), spell(number, locale), *birthdays, *others]
            self._add(phrases, Tag(Part.NUMBER, number=number))
            if 1 < number < 10:
                counts = grammar.expand(section.head_counts, number=spell(number, locale))
                self._add(counts, Tag(Part.HEADS, number=number))
        for key, relation in section.relations.items():
            self._add(grammar.expand(relation.words), Tag(Part.RELATION, relation=key))
        for part, templates in section.parts.items():
            self._add(grammar.expand(templates), Tag(part))
        self._add(grammar.expand(section.no_names), Tag(Part.WORD, kind=Kind.WORD))

    def tag(self, text: str, seated: Collection[str]) -> list[Tag]:
        players = {self._plain(name): Tag(Part.NAME, name) for name in seated}
        tokens = list(self._tokens(text, players))
        keys = [self._plain(token) or token for token in tokens]
        tags, start = [], 0
        while start < len(tokens):
            for end in range(min(len(tokens), start + _LONGEST_PHRASE), start, -1):
                phrase = " ".join(keys[start:end])
                if tag := players.get(phrase) or self._tags.get(phrase):
                    break
            tag = tag or self._word(tokens[start])
            has_capital = start > 0 and tokens[start - 1] not in ".!?" and tokens[start].istitle()
            said = tag.text or " ".join(tokens[start:end])
            tags.append(replace(tag, text=said, has_capital=has_capital))
            start = end
        return _with_initials(self._as_written(tags))

    def _as_written(self, tags: list[Tag]) -> list[Tag]:
        """Capitals tell names from other words, where the writer uses them."""
        uses_capitals = any(tag.has_capital and tag.kind is Kind.NAME for tag in tags)
        for at, tag in enumerate(tags):
            is_said_of_one = (
                tag_at(tags, at - 1).part is Part.IS and tag_at(tags, at - 2).kind is Kind.NAME
            )
            is_before_a_name = tag_at(tags, at + 1).kind is Kind.NAME
            if tag.kind is Kind.STRANGE and tag.text.islower():
                if uses_capitals or is_said_of_one:  # "nico is playin"
                    tags[at] = replace(tag, kind=Kind.WORD)
            elif self.nouns_have_capitals:
                continue
            elif tag.kind is Kind.EITHER and tag.has_capital:
                tags[at] = replace(tag, kind=Kind.NAME)
            elif is_before_a_name and (
                (tag.part is Part.BIG and tag.text.istitle())
                or (tag.part is Part.LITTLE and tag.has_capital)
            ):
                tags[at] = replace(tag, part=Part.TITLE)  # "Big Tom and Little Tom"
        return tags

    def is_double_name(self, first: str, second: str) -> bool:
        return self._plain(f"{first} {second}") in self._section.double_names

    def _add(self, phrases: Sequence[str], tag: Tag) -> None:
        for phrase in phrases:
            key = " ".join(self._plain(token) or token for token in _TOKEN.findall(phrase))
            self._tags.setdefault(key, tag)
            for typed in (key.replace("'", ""), self._lexicon.typed_plainly(key), key_of(key)):
                if typed.count(" ") == key.count(" "):
                    self._tags.setdefault(typed, tag)

    def _tokens(self, text: str, players: Mapping[str, Tag]) -> Iterator[str]:
        """Words and pauses, with "Lily's", "four-year-old" and "dreieinhalb" taken apart."""
        text = text.lower() if text.isupper() and len(text) > _INITIALS else text
        text = _DOTTED_INITIALS.sub(r"\1\2", with_plain_apostrophes(text))
        if text.startswith(("1.", "1)")):
            text = _LIST_NUMBER.sub(",", text)
        for article in self._section.clipped_articles:
            if re.search(rf"(?<!\S){article}\w", text):  # with a capital alone, it is "D'Andre"
                text = re.sub(rf"(?i)(?<!\S){article}", "", text)
        text = _DIGITS_BY_LETTERS.sub(" ", _FRACTION.sub("", text))
        ending = self._section.contraction
        for token, following in pairwise([*_TOKEN.findall(text), ""]):
            token = token if token == ending else token.strip("'") or token
            pieces, plain = token.split("-"), self._plain(token)
            if plain in self._tags or plain in players:
                yield token
            elif len(pieces) > 1 and Part.NUMBER in map(self._part, (pieces[0], pieces[-1])):
                yield from filter(None, pieces)
            elif token.lower().endswith(ending) or self._lacks_its_apostrophe(token, following):
                yield from (token[:-1].removesuffix("'"), ending)
            else:
                yield from self._number_and_ending(token)

    def _part(self, word: str) -> Part | None:
        tag = self._tags.get(self._plain(word))
        return tag.part if tag else None

    def _lacks_its_apostrophe(self, token: str, following: str) -> bool:
        """As in "lilys four" and "Emils Mama"."""
        kind, stem, after = self._lexicon.kind, token[:-1], self._part(following)
        is_told = token.islower() and after in (Part.NUMBER, Part.NEARLY, Part.ONLY, Part.NOT)
        return (
            (is_told or after is Part.RELATION)
            and token.endswith(self._section.contraction[-1])
            and kind(token) in (Kind.STRANGE, Kind.WORD)
            and (kind(stem) is Kind.NAME or self._part(stem) is Part.RELATION)
        )

    def _number_and_ending(self, token: str) -> tuple[str, ...]:
        for cut in range(3, len(token) - 2):
            if self._part(token[cut:]) in (Part.FRACTION, Part.YEARS):
                opening = self._number_and_ending(token[:cut])
                if self._part(opening[0]) is Part.NUMBER:
                    return *opening, token[cut:]
        return (token,)

    def _relation_at_the_end(self, word: str) -> Tag | None:
        """A "Nachbarskind" is a child, and a "stepmother" a mother."""
        for cut in range(_SHORTEST_HALF, len(word) - _SHORTEST_HALF + 1):
            tag = self._tags.get(word[cut:], EDGE)
            relation = self.relations.get(tag.relation)
            if relation and (relation.is_a_name or relation.generation == 0):
                return tag
        return None

    def _word(self, token: str) -> Tag:
        if token in _PAUSES or not any(map(str.isalnum, token)):
            return EDGE
        if _SPELT_OUT.fullmatch(token):
            return Tag(Part.OPENER)
        key, kind = key_of(token), self._lexicon.kind(token)
        if kind in (Kind.WORD, Kind.STRANGE) and (relation := self._relation_at_the_end(key)):
            return relation
        if key in self._section.also_names:
            kind = Kind.EITHER
        elif kind is Kind.STRANGE and any(
            stem in token.lower() for stem in self._section.never_in_names
        ):
            kind = Kind.WORD
        elif kind is Kind.STRANGE and self._lexicon.kind(key.removesuffix("s")) is Kind.SURNAME:
            kind = Kind.WORD  # "die Schmidts"
        is_no_word_to_ask_about = (len(key) == 1 and key.isascii()) or (
            "'" in token and kind is Kind.WORD
        )
        return Tag(Part.WORD, kind=Kind.NOISE if is_no_word_to_ask_about else kind)


def _with_initials(tags: list[Tag]) -> list[Tag]:
    """A letter that closes a name belongs to it: "Liam B and Liam K"."""
    result: list[Tag] = []
    for at, tag in enumerate(tags):
        name, after = tag_at(tags, at - 1), tag_at(tags, at + 1).part
        is_letter = len(tag.text) == 1 and tag.text.isalpha() and tag.part is not Part.ME
        is_initial = is_letter and (tag.kind is Kind.NOISE or tag.text.isupper())
        closes = after in (Part.PAUSE, Part.JOINER, Part.IS, Part.NUMBER, Part.PLAYS)
        if is_initial and closes and name.kind in (Kind.NAME, Kind.EITHER):
            result[-1] = replace(name, text=f"{name.text} {tag.text}")
        else:
            result.append(tag)
    return result


@cache
def tagger_for(grammar: Grammar) -> Tagger:
    return Tagger(grammar)
