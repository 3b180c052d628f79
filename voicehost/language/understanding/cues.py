"""The few words that are known by list. `sentence-words.yaml` explains each list."""

from collections.abc import Collection, Iterator, Sequence

import msgspec

LONGEST_PHRASE = 8  # words


class Cues(msgspec.Struct, frozen=True, rename="kebab"):
    stand_ins: dict[str, str]
    sample_names: tuple[str, ...]
    ordinals: dict[str, int]
    places: dict[str, frozenset[str]]
    one_higher: frozenset[str]
    one_lower: frozenset[str]
    negations: frozenset[str]
    joins: frozenset[str]
    rule_out: dict[str, frozenset[str]]
    plain_yes: frozenset[str]
    plain_no: frozenset[str]
    also_words: frozenset[str]
    possessive: str
    question_words: frozenset[str]
    capitalised: frozenset[str]
    addresses: frozenset[str]
    asks_about: frozenset[str]


def spans(words: Sequence[str], phrases: Collection[str]) -> Iterator[range]:
    """Where the phrases stand among the words: from the left, the longest first, no two sharing."""
    start = 0
    while start < len(words):
        ends = range(min(len(words), start + LONGEST_PHRASE), start, -1)
        end = next((end for end in ends if " ".join(words[start:end]) in phrases), None)
        if end:
            yield range(start, end)
        start = end or start + 1


def covered(words: Sequence[str], phrases: Collection[str]) -> set[int]:
    """The places of all words that are part of one of the phrases."""
    return {
        place
        for start in range(len(words))
        for end in range(start + 1, min(len(words), start + LONGEST_PHRASE) + 1)
        if " ".join(words[start:end]) in phrases
        for place in range(start, end)
    }
