"""The lists of words by which `gists.py` reads, written out for one question at a time."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

import msgspec

from voicehost.language.grammar import Grammar
from voicehost.language.things import Groups, filled
from voicehost.language.understanding.cues import Cues
from voicehost.language.understanding.sentence import as_typed
from voicehost.language.vocabulary import Vocabulary

_PLAYER = "{player}"
_A_CHANGE_OF_MIND = "grace/cancel"  # is on offer while a move is echoed

Lists = dict[str, list[str]]


class _Asked(msgspec.Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    pieces: Lists = {}
    leads: Lists = {}
    named_in_pairs: bool = False
    marks: Lists = {}
    answers: Lists = {}


class _Game(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    questions: dict[str, _Asked]
    asides: Lists
    sets: Lists = {}
    ordinary: list[str] = []


class _All(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    games: dict[str, _Game]
    marks: Lists
    sets: Lists


class Piece(NamedTuple):
    word: str  # of the plain answer, or none for a player's name
    leads: bool = False  # it counts only just before another


class Rule(NamedTuple):
    needs: list[frozenset[str]]
    unless: frozenset[str]


class Words(NamedTuple):
    roles: dict[str, Piece | str]  # by phrase
    in_moves: frozenset[str]  # all phrases that may stand there
    in_asides: frozenset[str]
    named_in_pairs: bool
    answers: list[tuple[str, Rule]]  # by the key of their examples
    asides: list[tuple[str, Rule]]  # by command


class GistWords:
    def __init__(self, grammar: Grammar, cues: Cues, data: Mapping[str, Any]) -> None:
        self._grammar, self._cues = grammar, cues
        self._all = msgspec.convert(data, _All)
        self._games = {
            question: name for name, game in self._all.games.items() for question in game.questions
        }
        self.of = cache(self._write_out)

    def at(self, vocabulary: Vocabulary) -> Words | None:
        """Those of the open question, if it has any."""
        keys = [answer.examples for answer in vocabulary.answers.values()]
        question = next((each for each in vocabulary.questions if each in self._games), None)
        return self.of(question) if question and _A_CHANGE_OF_MIND not in keys else None

    def _write_out(self, question: str) -> Words:
        name = self._games[question]
        game, small = self._all.games[name], self._grammar.small
        asked, things = game.questions[question], self._grammar.sections["things"][name]
        sets = {key: {"": words} for key, words in (self._all.sets | game.sets).items()}
        groups: Groups = sets | things  # in this order, since a set may hold a thing

        def phrases(templates: Iterable[str], thing: str = "") -> list[str]:
            whole = (filled(template, groups, thing) for template in templates)
            return as_typed(self._grammar, self._cues, whole)

        def rule(text: str) -> Rule:
            needed, *unless = text.split(" - ")
            needs = [frozenset(phrases([group])) for group in needed.split(" + ")]
            return Rule(needs, frozenset(phrases(unless)))

        roles: dict[str, Piece | str] = dict.fromkeys(small.fillers, "bare")
        roles |= dict.fromkeys(phrases([*game.ordinary, *(f"<{k}>" for k in things)]), "ordinary")
        for role, templates in (*self._all.marks.items(), *asked.marks.items()):
            roles |= dict.fromkeys(phrases(templates), role)
        for leads, pieces in ((True, asked.leads), (False, asked.pieces)):
            for key, templates in pieces.items():
                own = "" if key == _PLAYER else key
                for thing, (word, *_) in things.get(key.strip("<>"), {"": [own]}).items():
                    piece = Piece(self._grammar.plain(word), leads)
                    roles |= dict.fromkeys(phrases(templates, thing), piece)
        answers, asides = (
            [(prefix + key, rule(text)) for key, texts in rules.items() for text in texts]
            for prefix, rules in ((f"{question}/", asked.answers), ("", game.asides))
        )
        in_moves = frozenset(roles).union(*(group for _, each in answers for group in each.needs))
        in_asides = in_moves.union(*(group for _, each in asides for group in each.needs))
        return Words(roles, in_moves, in_asides, asked.named_in_pairs, answers, asides)
