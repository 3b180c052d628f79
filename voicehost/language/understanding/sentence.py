"""A sentence's words, with its numbers, names and negations marked."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from voicehost.language.grammar import Grammar
from voicehost.language.understanding.cues import Cues, covered, spans

LARGEST = 100
_NOWHERE: frozenset[int] = frozenset()  # shared, since thousands of examples are kept
# "6.5", "6:30", "-6", "$6" and "6%" must not fall apart into a six.
_NO_WHOLE_NUMBER = re.compile(r"\d+(?:[.:/]\d+)+|(?<!\w)[-$£€]\d+|\d+%")
_CLAUSE_END = re.compile(r"[,;:.!?…]")


@dataclass(frozen=True, slots=True)
class Sentence:
    words: tuple[str, ...]
    shapes: tuple[str, ...]  # word for word, with a stand-in for each number and each player
    numbers: tuple[int, ...]
    players: tuple[int, ...]  # seats
    near_misses: frozenset[int]  # the places of number words that choose nothing: "six o'clock"
    negations: frozenset[int]
    is_negative: bool  # it has a negation, or a "no"
    is_question: bool  # by its first word, since a transcript may have no question mark
    breaks: frozenset[int]  # the places at which a further clause begins

    @property
    def shape(self) -> str:
        """What is compared with the examples, so that all numbers and names fare alike."""
        return " ".join(filter(None, self.shapes))

    @property
    def clauses(self) -> list[range]:
        return [range(*ends) for ends in pairwise(sorted({0, *self.breaks, len(self.words)}))]

    def clause_at(self, place: int) -> range:
        return next(clause for clause in self.clauses if place in clause)


class Marker:
    def __init__(self, grammar: Grammar, cues: Cues) -> None:
        self._grammar = grammar
        self._cues = cues
        self.values = {
            grammar.plain(grammar.expand(["{number}"], number=value)[0]): value
            for value in range(LARGEST + 1)
        }

    def mark(self, text: str, players: Mapping[str, int]) -> Sentence:
        cues = self._cues
        words: list[str] = []
        breaks = set()
        for clause in _CLAUSE_END.split(_NO_WHOLE_NUMBER.sub(f" {LARGEST + 1} ", text)):
            breaks.add(len(words))
            words += self._grammar.plain(clause).split()
        breaks |= {span.start for span in spans(words, cues.joins)}
        for place, word in enumerate(words):
            if word.removesuffix(cues.possessive) in self.values:  # "eight's the one"
                words[place] = word.removesuffix(cues.possessive)
        shapes = list(words)

        def stand_in(span: range, word: str) -> None:
            shapes[span.start : span.stop] = [word] + [""] * (len(span) - 1)

        seats = []
        owners = {name + cues.possessive: seat for name, seat in players.items()}
        for span in spans(words, {*players, *owners}):
            name = " ".join(words[span.start : span.stop])
            seats.append(players.get(name) or owners[name])
            stand_in(span, cues.stand_ins["player"] + ("" if name in players else cues.possessive))

        numbers: list[int] = []
        near_misses: set[int] = set()
        digits = {word: int(word[:9]) for word in words if word.isdecimal()}
        for span in spans(words, {*self.values, *digits}):
            said = " ".join(words[span.start : span.stop])
            if self._is_pronoun(words, span):
                near_misses.update(span)
                continue
            numbers.append(digits[said] if said in digits else self.values[said])
            stand_in(span, cues.stand_ins["number"])
            is_paired = span.start - 2 in near_misses and breaks.isdisjoint(  # "between 6 and 8"
                range(span.start - 1, span.stop)
            )
            if len(span) > 1 or is_paired or self._is_quantity(words, span):
                near_misses.update(span)
        for word in words:
            if word in cues.ordinals and word not in cues.units:
                numbers.append(cues.ordinals[word])

        negations = covered(words, cues.negations) - covered(words, cues.not_negations)
        return Sentence(
            tuple(words),
            tuple(shapes),
            tuple(number for number in numbers if number <= LARGEST),
            tuple(seats),
            frozenset(near_misses) or _NOWHERE,
            frozenset(negations) or _NOWHERE,
            bool(negations) or not cues.plain_no.isdisjoint(words),
            self.question_start(words) is not None,
            frozenset(breaks - {0, len(words)}) or _NOWHERE,
        )

    def question_start(self, words: Sequence[str]) -> int | None:
        """The place of its first word, where only "um" and the like come before a question."""
        cues, small = self._cues, self._grammar.small
        opening = covered(words, {*small.fillers, *small.lead_ins, *cues.not_negations})
        first = next((place for place in range(len(words)) if place not in opening), None)
        is_question = any(span.start == first for span in spans(words, cues.question_words))
        return first if is_question else None

    def _is_pronoun(self, words: list[str], span: range) -> bool:
        """As in "the red one" and "one more"."""
        cues = self._cues
        if len(span) > 1 or words[span.start] not in cues.pronouns:
            return False
        before = words[span.start - 1] if span.start else ""
        pointers = (cues.before_a_pronoun, cues.ordinals, self.values, *cues.places.values())
        if any(before in each for each in pointers):
            return True
        return span.stop in covered(words, cues.after_a_pronoun)

    def _is_quantity(self, words: list[str], span: range) -> bool:
        """As in "six minutes" and "more than six"."""
        cues = self._cues
        return span.stop in covered(words, cues.units) or span.start - 1 in covered(
            words, cues.before_a_quantity
        )
