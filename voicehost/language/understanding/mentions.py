"""Finds answers and commands inside a sentence, and honours negation and self-correction."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from voicehost.language.understanding.cues import Cues, covered, spans
from voicehost.language.understanding.sentence import Sentence
from voicehost.language.vocabulary import Meaning, Vocabulary


@dataclass(frozen=True)
class Mention:
    meaning: Meaning
    span: range
    guessed: bool = False  # "the second", where two is not on offer


@dataclass(frozen=True)
class Mentions:
    wanted: tuple[Mention, ...]  # what still stands at the end of the sentence
    denied: frozenset[Meaning]  # negated or taken back
    negated: bool  # whether anything was denied by a negation
    bare: bool  # every other word only carries an answer: "can I do ... please"

    @property
    def answers(self) -> list[Mention]:
        """The last mention of each answer."""
        return list({m.meaning: m for m in self.wanted if not m.meaning.command}.values())


class Search:
    """One sentence, at one question."""

    def __init__(
        self, sentence: Sentence, vocabulary: Vocabulary, cues: Cues, values: Mapping[str, int]
    ) -> None:
        self._sentence = sentence
        self._words = sentence.words
        self._vocabulary = vocabulary
        self._cues = cues
        self._values = values
        self._numbered = {
            value: meaning.name
            for word, value in values.items()
            if (meaning := vocabulary.phrases.get(word)) and not meaning.command
        }
        self._carriers = {*cues.carriers, *vocabulary.small.fillers}
        self._joins = covered(self._words, cues.joins & cues.fresh_starts)
        self._corrections = covered(self._words, {*vocabulary.small.corrections, *cues.retractions})

    def result(self) -> Mentions:
        found = self._mentions()
        used = {place for mention in found for place in mention.span}
        wanted: list[Mention] = []
        denied: set[Meaning] = set()
        negations: set[int] = set()
        telling = self._telling(found)
        for index, mention in enumerate(telling):
            since = telling[index - 1].span.stop if index else 0
            if self._corrects(mention, since, wanted):
                denied.update(earlier.meaning for earlier in wanted)
                wanted = []
            if negation := self._negation_of(mention, since):
                negations |= negation
                denied.add(mention.meaning)
                wanted = [earlier for earlier in wanted if earlier.meaning != mention.meaning]
            else:
                wanted.append(mention)
        if wanted and self._is_withdrawn(wanted[-1]):
            denied.add(wanted.pop().meaning)
        for command, phrases in self._cues.rule_out.items():
            if covered(self._words, phrases):
                denied.add(Meaning(command, command=True))
        wanted = self._paired(wanted)
        rest = set(range(len(self._words))) - used - negations - self._carried()
        denied -= {mention.meaning for mention in wanted}
        return Mentions(tuple(wanted), frozenset(denied), bool(negations), not rest)

    def _paired(self, wanted: list[Mention]) -> list[Mention]:
        """As in "red, and then the green one", where "red green" is an answer."""
        pair = self._vocabulary.phrases.get(" ".join(mention.meaning.name for mention in wanted))
        if len(wanted) != 2 or not pair or pair.command or wanted[0].meaning == wanted[1].meaning:
            return wanted
        return [Mention(pair, range(wanted[0].span.start, wanted[1].span.stop))]

    def _mentions(self) -> list[Mention]:
        phrases, sentence = self._vocabulary.phrases, self._sentence
        idioms = covered(self._words, self._cues.not_negations)
        found = []
        for span in spans(self._words, phrases):
            meaning = phrases[self._said(span)]
            misses = sentence.near_misses.intersection(span)
            if any(phrases.get(self._words[place]) == meaning for place in misses):
                continue
            if meaning.command or not idioms.issuperset(span):
                found.append(Mention(meaning, span))
        used = {place for mention in found for place in mention.span}
        found += [mention for mention in self._pointed_at() if mention.span.start not in used]
        found += self._neighbours()
        return sorted(found, key=lambda mention: mention.span.start)

    def _pointed_at(self) -> Iterator[Mention]:
        """As in "the seventh", "the last one" and "the biggest"."""
        listed = [name for name, answer in self._vocabulary.answers.items() if answer.listed]
        if len(listed) < 2 or listed[0] in self._cues.plain_yes:
            return
        by_size = [name for _, name in sorted(self._numbered.items()) if name in listed]
        middle = len(listed) // 2
        places = {"first": listed[0], "last": listed[-1], "middle": listed[middle]}
        if by_size:
            places |= {"smallest": by_size[0], "biggest": by_size[-1]}
        for place, word in enumerate(self._words):
            span = range(place, place + 1)
            kind = next((kind for kind in places if word in self._cues.places[kind]), None)
            value = self._cues.ordinals.get(word, 0)
            if not self._points(place):
                continue
            if self._numbered.get(value) in listed:
                yield Mention(Meaning(self._numbered[value]), span)
            elif kind:
                yield Mention(Meaning(places[kind]), span, kind == "middle" and not len(listed) % 2)
            elif 0 < value <= len(listed):
                yield Mention(Meaning(listed[value - 1]), span, guessed=bool(by_size))
            elif value in self._numbered:
                yield Mention(Meaning(self._numbered[value]), span)

    def _neighbours(self) -> Iterator[Mention]:
        """As in "the one after six", where the six is no mention itself."""
        for step, phrases in ((1, self._cues.one_higher), (-1, self._cues.one_lower)):
            for span in spans(self._words[:-1], phrases):
                number = self._values.get(self._words[span.stop])
                if number and (name := self._numbered.get(number + step)):
                    yield Mention(Meaning(name), range(span.start, span.stop + 1))

    def _points(self, place: int) -> bool:
        """As in "the second" and "second one", but not in "one second" or "me first"."""
        cues, words = self._cues, self._words
        if place - 1 in covered(words, cues.before_a_quantity):  # "next to last"
            return False
        if not place or cues.pronouns.intersection(words[place + 1 : place + 2]):
            return True
        before = words[place - 1]
        if words[place] in cues.units:
            return before in cues.before_a_pronoun - cues.before_a_unit
        return before in cues.before_a_pronoun or before in self._vocabulary.small.fillers

    def _telling(self, found: list[Mention]) -> list[Mention]:
        """Without the "okay", "no" or "go" of "okay, no, go for seven"."""
        answers = self._vocabulary.answers
        found = [
            m
            for m in found
            if not self._is_polar(m)
            or (m.meaning.name in answers and answers[m.meaning.name].listed)
        ]
        solid = [m for m in found if not self._is_slight(m)]
        named = [m for m in solid if not self._is_polar(m) and not m.meaning.command]
        if named:
            kept = {m.meaning for m in named}
            return [m for m in solid if m.meaning in kept or m.meaning.command]
        return solid or [replace(m, guessed=m.meaning.command) for m in found]

    def _is_polar(self, mention: Mention) -> bool:
        said = self._said(mention.span)
        return said in self._cues.plain_yes or said in self._cues.plain_no

    def _is_slight(self, mention: Mention) -> bool:
        said = self._said(mention.span)
        is_correction = self._corrections.issuperset(mention.span) and mention.meaning.command
        return said in self._carriers or said in self._cues.not_negations or is_correction

    def _corrects(self, mention: Mention, since: int, wanted: list[Mention]) -> bool:
        if not wanted:
            return False
        changes_its_mind = self._is_polar(mention) and self._is_polar(wanted[-1])
        turns = self._corrections
        if not mention.meaning.command:  # "it wasn't on six, so eight"
            turns = turns | self._joins
        return changes_its_mind or not turns.isdisjoint(range(since, mention.span.start))

    def _negation_of(self, mention: Mention, since: int) -> set[int]:
        """The places of the words that negate it."""
        span, words = mention.span, self._words
        if self._said(span) in self._cues.plain_no:
            return set()
        if span.stop == len(words) - 1 and words[-1] in self._cues.trailing_negations:
            return {span.stop}
        fresh = covered(words, self._cues.fresh_starts) | self._corrections
        fresh -= self._sentence.negations
        clause = self._sentence.clause_at(span.start)
        if clause.start - 1 in self._sentence.negations:  # "don't... roll"
            clause = self._sentence.clause_at(clause.start - 1)
        start = max([since, clause.start, *(place for place in fresh if place < span.start)])
        return set(self._sentence.negations.intersection(range(start, span.start)))

    def _is_withdrawn(self, mention: Mention) -> bool:
        """As in "I'll take six, no, wait"."""
        after = range(mention.span.stop, len(self._words))
        return not self._is_polar(mention) and not self._corrections.isdisjoint(after)

    def _carried(self) -> set[int]:
        cues, sentence = self._cues, self._sentence
        numbered = set(self._numbered.values())
        # The question's own "perch" and "pull".
        own = {
            word
            for phrase, meaning in self._vocabulary.phrases.items()
            if meaning.name in numbered
            for word in phrase.split()
        } - self._values.keys()
        return (
            covered(sentence.shapes, self._carriers | cues.not_negations | cues.fresh_starts)
            | covered(self._words, own | cues.plain_yes)
            | self._corrections
            | {place for place, shape in enumerate(sentence.shapes) if shape in cues.pronouns}
        )

    def _said(self, span: range) -> str:
        return " ".join(self._words[span.start : span.stop])
