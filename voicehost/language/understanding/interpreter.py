"""The steps from a sentence to its reading, for whatever no template matches."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import msgspec

from voicehost.language.chances import Chances
from voicehost.language.grammar import Grammar
from voicehost.language.understanding.cues import Cues, covered, spans
from voicehost.language.understanding.examples import CHOICE_EXAMPLES, TALK_EXAMPLES, Examples
from voicehost.language.understanding.mentions import Mention, Mentions, Search
from voicehost.language.understanding.odds import (
    CLEARLY_TALK,
    LIKELY,
    PUZZLING,
    SURE,
    TALK,
    Candidate,
    chances_of,
)
from voicehost.language.understanding.sentence import Marker, Sentence
from voicehost.language.understanding.slots import Slots
from voicehost.language.vocabulary import Meaning, Vocabulary, plain_words

if TYPE_CHECKING:
    from voicehost.language.understanding.likeness import Likeness, SentenceModel

LONGEST_SENTENCE = 200  # characters; more is talk
_ASKED_ANSWER = 0.4  # what is left of an answer's score where the sentence is a question
_CLAUSE, _CHAT_CLAUSE = 0.75, 0.5  # and of a score that only one of its clauses earns
_MOST_CLAUSES = 4
_A_TAG = 2  # words


def _is_sure(chances: Chances) -> bool:
    return max(chances.meanings.values(), default=0) > 0.8


class Interpreter:
    def __init__(self, grammar: Grammar, model: "SentenceModel | None") -> None:
        self._cues = msgspec.convert(grammar.sections["sentence-words"], Cues)
        self._marker = Marker(grammar, self._cues)
        self._fillers = frozenset(grammar.small.fillers)
        self._slots = Slots(grammar, self._cues)
        self.examples = Examples(grammar, self._cues, self._marker)
        self._model = model
        self._likeness: Likeness | None = None

    def read(self, text: str, vocabulary: Vocabulary) -> Chances:
        """In "wait, whose turn is it?" the question comes first, if the host can answer it."""
        if question := self._question_after_lead_in(text, vocabulary):
            asked = self._read(question, vocabulary)
            if asked.likeliest and asked.likeliest.command:
                return asked
        whole = self._read(text, vocabulary)
        is_in_doubt = whole.likeliest and not whole.likeliest.command and not _is_sure(whole)
        if is_in_doubt and (question := self._closing_question(self._marker.mark(text, {}))):
            asked = self._read(question, vocabulary)
            meaning = asked.likeliest if _is_sure(asked) else None
            if meaning and meaning.command and not meaning.is_small_talk:
                return asked
        return whole

    def _read(self, text: str, vocabulary: Vocabulary) -> Chances:
        """A reading by rule, or else how like each meaning the model finds the sentence."""
        if vocabulary.literal or len(text) > LONGEST_SENTENCE or not plain_words(text):
            return TALK
        sentence = self._marker.mark(text, vocabulary.players)
        commands = self._commands(sentence, vocabulary)
        if meaning := self._slots.match(sentence, commands):
            return Chances({meaning: SURE})
        meanings = self._meanings(sentence, vocabulary, commands)
        mentions = Search(sentence, vocabulary, self._cues, self._marker.values).result()
        ruled = self._by_rule(sentence, mentions, vocabulary)
        if ruled and _is_sure(ruled) and ruled.likeliest and not ruled.likeliest.command:
            return ruled
        for meaning, keys in meanings.items():
            if any(sentence.shape in self.examples.of(key) for key in keys):
                return Chances({meaning: SURE})
        if ruled and (not ruled.likeliest or any(each.guessed for each in mentions.answers)):
            return ruled
        if vocabulary.open_ended and not self._is_addressed(sentence):
            return ruled or PUZZLING  # most likely the name that was asked for
        contest = self._by_likeness(sentence, mentions, vocabulary, meanings, ruled)
        return contest or ruled or (PUZZLING if self._is_addressed(sentence) else TALK)

    def name_of(self, command: Meaning, names: Mapping[int, str]) -> str:
        """What to call a command in "did you mean ...?"."""
        called = self.examples.called.get(command.name, [])
        words = self._slots.phrase(command, names, called).split()
        return " ".join(w.capitalize() if w in self._cues.capitalised else w for w in words)

    def likeness(self) -> "Likeness | None":
        """Ready to use, unless there is no model. The first call loads the examples' vectors."""
        if self._model and not self._likeness:
            from voicehost.language.understanding.likeness import Likeness  # and numpy

            vectors = self._model.embed_examples(self.examples.shapes)
            self._likeness = None if vectors is None else Likeness(self.examples, vectors)
        return self._likeness

    def _question_after_lead_in(self, text: str, vocabulary: Vocabulary) -> str | None:
        words = self._marker.mark(text, {}).words if len(text) <= LONGEST_SENTENCE else ()
        start = self._marker.question_start(words) or 0
        is_led_in = covered(words[:start], vocabulary.small.lead_ins)
        return " ".join(words[start:]) if is_led_in else None

    def _closing_question(self, sentence: Sentence) -> str | None:
        """As in "stay, what happens then?". A mere tag, such as "is it?", is none."""
        words = sentence.words[sentence.clauses[-1].start :]
        start = self._marker.question_start(words)
        return " ".join(words) if start is not None and len(words) > _A_TAG else None

    def _commands(self, sentence: Sentence, vocabulary: Vocabulary) -> list[str]:
        """The commands that the sentence could be. A bare yes or no is none."""
        if set(sentence.words) <= self._cues.plain_yes | self._cues.plain_no:
            return []
        # A reply that repeats a number or a name could give away a secret, or swallow a name.
        # And a name on its own is somebody being called.
        guarded = vocabulary.secret or vocabulary.open_ended or len(sentence.words) == 1
        return [name for name in vocabulary.commands if not (guarded and self._slots.has_any(name))]

    def _by_rule(
        self, sentence: Sentence, mentions: Mentions, vocabulary: Vocabulary
    ) -> Chances | None:
        """Where the sentence holds nothing but answers and the words that carry them."""
        if not mentions.bare:
            is_stray_number = sentence.shape == self._cues.stand_ins["number"]
            return PUZZLING if is_stray_number else None
        wanted = {mention.meaning: mention for mention in mentions.wanted}
        if len(wanted) == 1:
            (mention,) = wanted.values()
            if mention.meaning.command and mention.guessed:
                return None
            return Chances({mention.meaning: LIKELY if mention.guessed else SURE})
        if len(mentions.answers) > 1:
            return PUZZLING
        if wanted or not mentions.denied or any(meaning.command for meaning in mentions.denied):
            return None
        listed = [Meaning(name) for name, answer in vocabulary.answers.items() if answer.listed]
        others = [meaning for meaning in listed if meaning not in mentions.denied]
        if mentions.negated and len(listed) == 2 and len(others) == 1:
            is_a_no = others[0] in self._polar(vocabulary, self._cues.plain_no)
            return Chances({others[0]: SURE if is_a_no else LIKELY})
        refused = dict.fromkeys(mentions.denied if mentions.negated else (), SURE)
        return Chances(unclear=1.0, refused=refused)

    def _meanings(
        self, sentence: Sentence, vocabulary: Vocabulary, commands: list[str]
    ) -> dict[Meaning, list[str]]:
        """What the sentence could mean here, answers first, each with the keys of its examples."""
        found: dict[Meaning, list[str]] = {}
        for name, answer in vocabulary.answers.items():
            if answer.examples in self.examples.texts:
                found[Meaning(name)] = [answer.examples]
        # Whatever "yes" means here, "that's a good idea" means too.
        for key, words in (("yes", self._cues.plain_yes), ("no", self._cues.plain_no)):
            for meaning in self._polar(vocabulary, words)[:1]:
                found.setdefault(meaning, []).append(f"yes-no/{key}")
        for command in commands:
            if filled := self._slots.fill(command, sentence):
                found[filled] = [command]
        return found

    def _polar(self, vocabulary: Vocabulary, words: frozenset[str]) -> list[Meaning]:
        """The answers on offer that one of these words gives."""
        given = [vocabulary.phrases.get(word) for word in sorted(words)]
        offered = [Meaning(name) for name, answer in vocabulary.answers.items() if answer.listed]
        return [meaning for meaning in offered if meaning in given]

    def _by_likeness(
        self,
        sentence: Sentence,
        mentions: Mentions,
        vocabulary: Vocabulary,
        meanings: dict[Meaning, list[str]],
        ruled: Chances | None,
    ) -> Chances | None:
        """`ruled` is a hint from the rules: a command, or the other of two answers."""
        answers = mentions.answers
        chosen = answers[0] if len(answers) == 1 and answers[0].meaning not in meanings else None
        groups = [[TALK_EXAMPLES], [CHOICE_EXAMPLES], *meanings.values()]
        scores = self._scores(sentence, groups)
        if not scores:
            return None
        scores = self._with_clauses(scores, sentence, groups, list(meanings))
        talk, choice, *rest = scores
        # A question is seldom an answer, and after "don't roll" any move is in doubt.
        as_answer = _ASKED_ANSWER if sentence.is_question else 1.0
        hint = ruled and ruled.likeliest
        refused = any(not meaning.command for meaning in mentions.denied)
        asks = sentence.is_question or bool(self._closing_question(sentence))
        wary = asks or (refused and not hint and not answers)
        named = {each.meaning for each in answers if each.meaning.name in sentence.words}
        candidates = [
            Candidate(
                meaning,
                score if meaning.command else as_answer * score,
                self._pointing_to(meaning, mentions, sentence) + 2 * (meaning == hint),
                not meaning.command and (wary or bool(named and meaning not in named)),
            )
            for meaning, score in zip(meanings, rest, strict=True)
            if meaning not in mentions.denied
        ]
        if chosen:
            # "I'll go for the tiger" is as good a choice as "I'll go for the five".
            framed = self._framed(sentence, chosen)
            if framed != sentence and (scores := self._scores(framed, groups)):
                talk, choice = max(talk, scores[0]), scores[1]
            clause = sentence.clause_at(chosen.span.start)
            negated = not mentions.negated and not sentence.negations.isdisjoint(clause)
            doubtful = chosen.guessed or negated
            hinted = 2 * (chosen.meaning == hint)
            candidates.append(
                Candidate(
                    chosen.meaning,
                    as_answer * choice,
                    hinted,
                    wary or doubtful,
                )
            )
        addressed = self._is_addressed(sentence)
        return chances_of(candidates, talk, addressed)

    def _scores(self, sentence: Sentence, groups: list[list[str]]) -> list[float] | None:
        likeness = self.likeness()
        if not likeness or not self._model:
            return None
        thought = sentence
        if (shape := " ".join(self._last_thought(sentence))) != sentence.shape:
            thought = self._marker.mark(shape, {})
        vector = self._model.embed(thought.shape)
        return None if vector is None else likeness.scores(thought, vector, groups)

    def _with_clauses(
        self,
        scores: list[float],
        sentence: Sentence,
        groups: list[list[str]],
        meanings: Sequence[Meaning],
    ) -> list[float]:
        """A reason given after a request ("turn it up, the tap's running") blurs the whole."""
        clauses = [self._marker.mark(text, {}) for text in self._last_thought(sentence)]
        if not 1 < len(clauses) <= _MOST_CLAUSES:
            return scores
        player = self._cues.stand_ins["player"]
        calls_a_player = any(clause.shape == player for clause in clauses)
        may_move = scores[0] < CLEARLY_TALK
        for clause in clauses:
            if clause.shape == player or clause.shape in self._fillers:
                continue
            is_scrap = len(clauses) > 2 and len(clause.words) < 3  # "sit, Rex, stay"
            as_move = _CLAUSE if may_move and not is_scrap and not clause.is_question else 0.0
            as_command = 0.0 if calls_a_player else _CLAUSE
            weights = [0.0, as_move] + [
                _CHAT_CLAUSE if each.is_small_talk else as_command if each.command else as_move
                for each in meanings
            ]
            own = self._scores(clause, groups) or scores
            scores = [max(s, w * o) for s, w, o in zip(scores, weights, own, strict=True)]
        return scores

    def _pointing_to(self, meaning: Meaning, mentions: Mentions, sentence: Sentence) -> int:
        """More for a yes or no that opens the sentence, and for a phrase at either end of it."""
        polar = self._cues.plain_yes | self._cues.plain_no
        mine = [mention.span for mention in mentions.wanted if mention.meaning == meaning]
        opens = any(span.start == 0 for span in mine) and sentence.words[0] in polar
        edges = (0, len(sentence.words))
        apart = any(len(span) > 1 and (span.start in edges or span.stop in edges) for span in mine)
        return bool(mine) + opens + 2 * apart

    def _framed(self, sentence: Sentence, mention: Mention) -> Sentence:
        span, number = mention.span, self._cues.stand_ins["number"]
        shapes = list(sentence.shapes)
        if number not in shapes[span.start : span.stop]:
            shapes[span.start : span.stop] = [number] + [""] * (len(span) - 1)
        return replace(sentence, shapes=tuple(shapes))

    def _last_thought(self, sentence: Sentence) -> list[str]:
        """The shapes of the clauses that follow the last "I mean"."""
        ends = [span.stop for span in spans(sentence.words, self._cues.retractions)]
        start = max((end for end in ends if end < len(sentence.words)), default=0)
        shapes = (sentence.shapes[max(start, each.start) : each.stop] for each in sentence.clauses)
        return [" ".join(filter(None, each)) for each in shapes if any(each)]

    def _is_addressed(self, sentence: Sentence) -> bool:
        return bool(covered(sentence.words, self._cues.addresses))
