"""The steps from a sentence to its chances, for whatever no template matches."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

import msgspec

from voicehost.language.chances import Chances, Cost, cost_of
from voicehost.language.grammar import Grammar
from voicehost.language.understanding.cues import Cues, covered
from voicehost.language.understanding.examples import (
    CHOICE_EXAMPLES,
    NAMED_EXAMPLES,
    TALK_EXAMPLES,
    Examples,
)
from voicehost.language.understanding.gist_words import GistWords
from voicehost.language.understanding.gists import Gist, Reading
from voicehost.language.understanding.mentions import Mention, Search
from voicehost.language.understanding.reports import Reports
from voicehost.language.understanding.sentence import Marker, Sentence
from voicehost.language.understanding.slots import Slots
from voicehost.language.vocabulary import Expected, Meaning, Vocabulary

if TYPE_CHECKING:
    from voicehost.language.understanding.likeness import SentenceModel
    from voicehost.language.understanding.weighing import Weigher

LONGEST_SENTENCE = 200  # characters; more is talk
_MOST_WORDS = 48
_STRETCH = re.compile(r"([^\W\d])\1{2,}")
_A_COMMAND = 0.85  # a chance, above which it is not read as a report from a real table
_A_REPORT = 0.6  # and the chance from which it is
_AN_EXAMPLE = 0.98  # the chance of a meaning, where the sentence is word for word its example
_A_WHOLE_GIST, _A_GIST = 0.98, 0.95  # the chances where the lists know every word, and where not
_WITHOUT_A_GIST = 0.8  # the most for a move of one word: enough to ask, and not to act
# A gist with strange words in it needs one of these.
_AGREES = 0.4  # a chance, by the usual reading
_LIKE_ITS_EXAMPLES = 0.3  # from about 0 to 1
_A_FAINT_CHANCE = 0.02
_A_REMARK = 5  # words. So few may pass for a yes or a no, unless they are like one by this much:
_LIKE_A_YES_OR_NO = 0.45
_A_VAGUE_YES_OR_NO = 0.7  # a chance that is asked about only just after the question


class Interpreter:
    def __init__(self, grammar: Grammar, model: "SentenceModel | None") -> None:
        self._grammar = grammar
        self._model = model
        self._cues = msgspec.convert(grammar.sections["sentence-words"], Cues)
        self._slots = Slots(grammar, self._cues)
        self.marker = Marker(grammar, self._cues)

    @cached_property
    def examples(self) -> Examples:
        return Examples(self._grammar, self._cues, self.marker)

    @cached_property
    def reports(self) -> Reports:
        return Reports(self._grammar, self._cues, self.examples)

    @cached_property
    def gist_words(self) -> GistWords:
        return GistWords(self._grammar, self._cues, self.examples.gist_words)

    @cached_property
    def weigher(self) -> "Weigher":
        from voicehost.language.understanding.weighing import Weigher  # and numpy

        return Weigher(self._grammar.language, self.examples, self.marker, self._model)

    @cached_property
    def _titles(self) -> set[str]:
        """Those of several words."""
        grammar = self._grammar
        titles = (title for each in grammar.titles.values() for title in grammar.expand(each))
        return {title for title in map(grammar.plain, titles) if " " in title}

    def read(self, text: str, vocabulary: Vocabulary) -> Chances:
        if vocabulary.literal or len(text) > LONGEST_SENTENCE:
            return Chances()
        sentence = self.marker.mark(_unstretched(text, vocabulary), vocabulary.players)
        if not 0 < len(sentence.words) <= _MOST_WORDS:
            return Chances()
        if meaning := self._slots.match(sentence, self._commands(sentence, vocabulary)):
            return Chances({meaning: 1.0})
        mentions = self.mentions(sentence, vocabulary)
        # "Don't speak German" is much like "speak German", and no lesson refuses a command.
        negations = covered(sentence.words, self._cues.negations)
        if denied := {
            m.meaning for m in mentions if m.meaning.command and m.span.start - 1 in negations
        }:
            commands = (name for name in vocabulary.commands if Meaning(name, True) not in denied)
            vocabulary = replace(vocabulary, commands=tuple(commands))
            mentions = self.mentions(sentence, vocabulary)
        meanings = self.meanings(sentence, vocabulary, mentions)
        if known := self._as_an_example(sentence, meanings):
            return known
        if correction := self._after_its_reason(sentence, meanings):
            return correction
        report = self.reports.read(text, sentence, vocabulary, self.weigher.fits)
        if report and report.is_plain and _is_likely(report.chances):
            return report.chances
        addressed = self.is_addressed(sentence)
        if vocabulary.open_ended and not addressed:
            meanings = {}  # it is most likely the name that was asked for
        usual = self.weigher.chances(
            self.weigher.evidence(sentence, vocabulary, mentions, meanings, addressed)
        )
        best = usual.likeliest
        if best and not best.command and self._asks_about(sentence, mentions):
            usual = _without_answers(usual)
        elif best and all(each.meaning != best for each in mentions):
            usual = self._unless_vague(usual, best, meanings.get(best, ()), sentence)
        gist = self.gist(sentence, vocabulary)
        if gist and (by_gist := self._believed(gist, sentence, vocabulary, usual)):
            return by_gist
        if (lists := self.gist_words.at(vocabulary)) and not lists.named_in_pairs:
            usual = self._in_doubt(usual, vocabulary)
        return _report_or_usual(report.chances, usual) if report else usual

    def gist(self, sentence: Sentence, vocabulary: Vocabulary) -> Gist | None:
        if not (lists := self.gist_words.at(vocabulary)):
            return None
        asides = {name for name, _ in lists.asides} & {*self._commands(sentence, vocabulary)}
        filled = {name: each for name in asides if (each := self._slots.fill(name, sentence))}
        reading = Reading(sentence, lists, self._cues)
        return reading.aside(filled) or reading.move(vocabulary)

    def report_words(self, text: str, question: str, players: Mapping[str, int]) -> list[str]:
        """The plain words of whatever report to this question the text names."""
        return self.reports.named_in(self.marker.mark(text, players), question)

    def name_of(self, command: Meaning, names: Mapping[int, str]) -> str:
        """What to call a command in "did you mean ...?"."""
        called = self.examples.called.get(command.name, [])
        words = self._slots.phrase(command, names, called).split()
        return " ".join(w.capitalize() if w in self._cues.capitalised else w for w in words)

    def mentions(self, sentence: Sentence, vocabulary: Vocabulary) -> list[Mention]:
        found = Search(
            sentence, vocabulary, self._cues, self.marker.values, self._titles
        ).mentions()
        commands = self._commands(sentence, vocabulary)
        found = [
            each for each in found if not each.meaning.command or each.meaning.name in commands
        ]
        return self._as_one(found, sentence, vocabulary) or found

    def meanings(
        self, sentence: Sentence, vocabulary: Vocabulary, mentions: Sequence[Mention]
    ) -> dict[Meaning, list[str]]:
        """What the sentence could mean here, answers first, each with the keys of its examples."""
        found: dict[Meaning, list[str]] = {}
        for mention in mentions:
            if sentence.shapes[mention.span.start] == self._cues.stand_ins["number"]:
                found[mention.meaning] = [CHOICE_EXAMPLES]
        for meaning in dict.fromkeys(m.meaning for m in mentions if not m.meaning.command):
            if named := self.ways_to_name(meaning, vocabulary):
                found.setdefault(meaning, []).append(named)
        for name, answer in vocabulary.answers.items():
            is_open = answer.examples not in self.examples.valued or Meaning(name) in found
            if answer.examples in self.examples.texts and is_open:
                found.setdefault(Meaning(name), []).append(answer.examples)
        # Whatever "yes" means here, "that's a good idea" means too.
        for key, words in (("yes", self._cues.plain_yes), ("no", self._cues.plain_no)):
            for meaning in self._polar(vocabulary, words)[:1]:
                found.setdefault(meaning, []).append(f"yes-no/{key}")
        for command in self._commands(sentence, vocabulary):
            if filled := self._slots.fill(command, sentence):
                found[filled] = [command]
        return found

    def is_addressed(self, sentence: Sentence) -> bool:
        return bool(covered(sentence.words, self._cues.addresses))

    def ways_to_name(self, meaning: Meaning, vocabulary: Vocabulary) -> str | None:
        """The key of its question's examples, for an answer that has none of its own."""
        expected = vocabulary.answers.get(meaning.name, Expected())
        own, named = expected.examples, NAMED_EXAMPLES.format(expected.question)
        return named if named in self.examples.texts and own not in self.examples.texts else None

    def _believed(
        self, gist: Gist, sentence: Sentence, vocabulary: Vocabulary, usual: Chances
    ) -> Chances | None:
        """It gives way to a command that does something. Strange words need a second opinion."""
        meaning, chances = gist.meaning, usual.meanings.items()
        doing = (c for m, c in chances if m.command and cost_of(m, vocabulary) is not Cost.TELLS)
        if sum(doing) > _A_COMMAND and not (meaning.command and gist.is_whole):
            return None
        agreeing = (c for m, c in chances if m == meaning or not (m.command or meaning.command))
        if (
            gist.strays
            and sum(agreeing) < _AGREES
            and not self._is_like(sentence, meaning, vocabulary)
        ):
            return None
        if gist.may_be_an_outcry:
            return Chances({meaning: _WITHOUT_A_GIST})
        return Chances({meaning: _A_WHOLE_GIST if gist.is_whole else _A_GIST}, by_gist=True)

    def _asks_about(self, sentence: Sentence, mentions: Sequence[Mention]) -> bool:
        """The scales take "explain hiding" for a choice, which only "hide, and explain" is."""
        cues = () if sentence.is_negative else covered(sentence.words, self._cues.asks_about)
        named = (mention.span.start for mention in mentions if not mention.meaning.command)
        return bool(cues) and all(place > min(cues) for place in named)

    def _unless_vague(
        self, usual: Chances, best: Meaning, keys: Sequence[str], sentence: Sentence
    ) -> Chances:
        """The scales take "I see" or "do what?" for a yes, and "not there" for a no."""
        is_polar = any(key.startswith("yes-no/") for key in keys)
        is_likely = usual.meanings[best] > _A_VAGUE_YES_OR_NO
        if not (is_polar and is_likely) or len(sentence.words) > _A_REMARK:
            return usual
        fits = self.weigher.fits(sentence, keys)
        if fits is None or sum(fit for fit, _ in fits.values()) > _LIKE_A_YES_OR_NO:
            return usual
        return replace(usual, meanings={**usual.meanings, best: _A_VAGUE_YES_OR_NO})

    def _in_doubt(self, usual: Chances, vocabulary: Vocabulary) -> Chances:
        """Where one word is a move, "I like monkeys" is too like the examples to go by them."""
        doubted = {
            meaning: min(chance, _WITHOUT_A_GIST)
            for meaning, chance in usual.meanings.items()
            if self.ways_to_name(meaning, vocabulary) or meaning.name.lower() in vocabulary.players
        }
        return replace(usual, meanings={**usual.meanings, **doubted})

    def _is_like(self, sentence: Sentence, meaning: Meaning, vocabulary: Vocabulary) -> bool:
        """Whether it is more like that meaning's examples than like talk."""
        own = meaning.name if meaning.command else vocabulary.answers[meaning.name].examples
        key = self.ways_to_name(meaning, vocabulary) or own
        fits = self.weigher.fits(sentence, [key]) if key in self.examples.texts else None
        return fits is not None and fits[key][0] > _LIKE_ITS_EXAMPLES

    def _as_one(
        self, mentions: Sequence[Mention], sentence: Sentence, vocabulary: Vocabulary
    ) -> list[Mention]:
        """As in "I'll ask Ben for a frog", where "Ben frogs" is an answer."""
        if len(mentions) != 2 or not all(
            self.ways_to_name(m.meaning, vocabulary) for m in mentions
        ):
            return []
        first, last = mentions
        between, small = sentence.words[first.span.stop : last.span.start], vocabulary.small
        whole = vocabulary.understand(f"{first.meaning.name} {last.meaning.name}")
        if not whole or covered(between, {*small.corrections, *self._cues.negations}):
            return []
        return [Mention(whole, last.span, any_word=True)]

    def _as_an_example(
        self, sentence: Sentence, meanings: Mapping[Meaning, Sequence[str]]
    ) -> Chances | None:
        for meaning, keys in meanings.items():
            if any(sentence.shape in self.examples.of(key) for key in keys):
                return Chances({meaning: _AN_EXAMPLE})
        return Chances() if sentence.shape in self.examples.of(TALK_EXAMPLES) else None

    def _after_its_reason(
        self, sentence: Sentence, meanings: Mapping[Meaning, Sequence[str]]
    ) -> Chances | None:
        """A correction at a real table, as in "Mia has gone upstairs, leave her out"."""
        corrections = {meaning: keys for meaning, keys in meanings.items() if meaning.corrects}
        is_a_call = 1 in sentence.pauses
        if not corrections or is_a_call or len(set(sentence.players)) != 1:
            return None
        clauses = self.marker.clauses(sentence)[1:]
        known = self._as_an_example(clauses[-1], corrections) if clauses else None
        return known if known and known.meanings else None

    def _commands(self, sentence: Sentence, vocabulary: Vocabulary) -> list[str]:
        """The commands that the sentence could be. A bare yes or no is none."""
        cues = self._cues
        if set(sentence.words) <= cues.plain_yes | cues.plain_no:
            return []
        ruled_out = {name for name, by in cues.rule_out.items() if covered(sentence.words, by)}
        # A reply that repeats a number or a name could give away a secret, or swallow a name.
        # And a name on its own is somebody being called.
        guarded = vocabulary.secret or vocabulary.open_ended or len(sentence.words) == 1
        return [
            name
            for name in vocabulary.commands
            if name not in ruled_out and not (guarded and self._slots.has_any(name))
        ]

    def _polar(self, vocabulary: Vocabulary, words: frozenset[str]) -> list[Meaning]:
        """The answers on offer that one of these words gives."""
        given = [vocabulary.phrases.get(word) for word in sorted(words)]
        offered = [Meaning(name) for name, answer in vocabulary.answers.items() if answer.listed]
        return [meaning for meaning in offered if meaning in given]


def _without_answers(usual: Chances) -> Chances:
    """Their chances go to the commands, as far as any of those stands out."""
    commands = {meaning: c for meaning, c in usual.meanings.items() if meaning.command}
    for_me, unclear = 1 - usual.not_for_me, usual.unclear + _A_FAINT_CHANCE
    scale = for_me / (sum(commands.values()) + unclear)
    return Chances({meaning: c * scale for meaning, c in commands.items()}, unclear * scale)


def _is_likely(report: Chances) -> bool:
    return max(report.meanings.values()) > _A_REPORT


def _report_or_usual(report: Chances, usual: Chances) -> Chances:
    """An answer is never likelier than it is as a report."""
    commands = sum(c for m, c in usual.meanings.items() if m.command and not m.is_small_talk)
    if commands <= _A_COMMAND and _is_likely(report):
        return report
    meanings = {m: min(c, report.meanings.get(m, c)) for m, c in usual.meanings.items()}
    return replace(usual, meanings=meanings)


def _unstretched(text: str, vocabulary: Vocabulary) -> str:
    """Typed "siiix" is six, "threeee" three, and "waaaah" the "wah" of the examples."""

    def shortened(word: re.Match[str]) -> str:
        doubled = _STRETCH.sub(r"\1\1", word[0])
        is_known = doubled.lower() in vocabulary.phrases
        return doubled if is_known else _STRETCH.sub(r"\1", word[0])

    return re.sub(r"\w+", shortened, text)
