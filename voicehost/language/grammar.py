"""What players may say: the YAML files in `grammars/<language>/`."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product
from typing import Any

from voicehost.games.packs import PackFault
from voicehost.games.registry import PACKS
from voicehost.language.numbers import spell
from voicehost.language.pack_words import is_sound, pack_examples, pack_words
from voicehost.language.profile import name_of_language, profiles
from voicehost.language.vocabulary import (
    ASKS_FOR_LANGUAGE,
    Expected,
    Meaning,
    SmallWords,
    Vocabulary,
)
from voicehost.language.word_files import merged, own_sections, phrases_of

Templates = Mapping[str, Mapping[str, Sequence[str]]]
NUMBERS = range(1, 11)


class Grammar:
    def __init__(self, language: str, data: Mapping[str, Any]) -> None:
        self.language = language
        self.sections = data
        self._identity = profiles()[language].language
        self.questions: Templates = data["questions"]
        self.variations: Templates = data.get("variations", {})
        self.rules: Templates = data.get("rules", {})
        self.titles: Mapping[str, Sequence[str]] = data.get("titles", {})
        self.commands: Mapping[str, Sequence[str]] = data["commands"] | {
            ASKS_FOR_LANGUAGE + code: _asking_for(code, language) for code in profiles()
        }
        self.asides = dict(self.commands)  # with every game's rule questions
        for rules in self.rules.values():
            self.asides.update(rules)
        self.pairs: Mapping[str, str] = data.get("pairs", {})
        self.code_words: Sequence[str] = data["code-words"]
        self.answer_keys: Mapping[str, str] = data["keys"]["answers"]
        self.command_keys: Mapping[str, str] = data["keys"]["commands"]
        self.menu: Sequence[str] = data["keys"]["menu"]
        self.race_keys: Sequence[str] = data["keys"]["race"]
        self.examples: Sequence[Sequence[str]] = data["examples"]
        small = data["small-words"]
        fillers = sorted(small["fillers"], key=len, reverse=True)  # "I want to" before "I want"
        self.hearing: Mapping[str, Any] = data["hearing"]
        self.small = SmallWords(
            tuple(fillers),
            tuple(small["corrections"]),
            _sharp_spellings(data) | small["spellings"],
            self.phrases("grace", "cancel"),
            tuple(small["lead-ins"]),
            tuple(self.hearing["negations"]),
            tuple(self.hearing["before-a-name"]),
            tuple(self.hearing["unusual"]),
            self.hearing["typical"],
            self._identity.letters,
        )
        self._plain = lru_cache(maxsize=8192)(lambda text: " ".join(self.small.words(text)))
        self._asides_by_phrase = cache(self._find_asides)

    def expand(self, templates: Iterable[str], **slots: int | str) -> tuple[str, ...]:
        """Every phrase of the templates, with `{number}` and other slots filled as plain text."""
        words = {
            slot: spell(value, self._identity.locale) if isinstance(value, int) else value
            for slot, value in slots.items()
        }
        return tuple(
            phrase.format_map(words) for template in templates for phrase in phrases_of(template)
        )

    def phrases(self, question: str, key: str, **slots: int | str) -> tuple[str, ...]:
        """The ways to give one answer to a question, the plainest first."""
        return self.expand(self.questions[question][key], **slots)

    def things_of(self, game: str) -> list[str]:
        """The keys of its cards or dice."""
        return [
            key for kind in self.sections.get("things", {}).get(game, {}).values() for key in kind
        ]

    def listen_for(
        self,
        answers: Mapping[str, Iterable[str]],
        *,
        commands: Collection[str] | None = None,
        topics: Iterable[str] = (),
        open_ended: bool = False,
    ) -> Vocabulary:
        """Answers by name, then commands (all by default), then the topics' rule questions."""
        found = self._by_phrase((Meaning(name), phrases) for name, phrases in answers.items())
        names = (
            *(self.commands if commands is None else commands),
            *(rule for topic in topics for rule in self.rules.get(topic, {})),
        )
        phrases = found | self._asides_by_phrase(names) | found
        return Vocabulary(
            phrases, self.small, open_ended, dict.fromkeys(answers, Expected()), names
        )

    def vocabulary(self, question: str) -> Vocabulary:
        """All of a question's answers, with the numbers one to ten, and every command."""
        if question == "code-word":
            return self.listen_for(
                {word: self.phrases(question, "word", word=word) for word in self.code_words}
            )
        answers = {
            phrases[0]: (key, phrases)
            for key in self.questions[question]
            for number in NUMBERS
            for phrases in [self.phrases(question, key, number=number, player="")]
        }
        return replace(
            self.listen_for({name: phrases for name, (_, phrases) in answers.items()}),
            answers={name: Expected(f"{question}/{key}") for name, (key, _) in answers.items()},
        )

    def _find_asides(self, names: tuple[str, ...]) -> dict[str, Meaning]:
        return self._by_phrase(
            (Meaning(name, True), self.expand(t for t in self.asides[name] if "{" not in t))
            for name in names
        )

    def _by_phrase(self, meanings: Iterable[tuple[Meaning, Iterable[str]]]) -> dict[str, Meaning]:
        found: dict[str, Meaning] = {}
        for meaning, phrases in meanings:
            for phrase in filter(None, map(self.plain, phrases)):
                found.setdefault(phrase, meaning)
        return found

    def plain(self, text: str) -> str:
        """Text as a vocabulary holds it."""
        return self._plain(text)

    def languages_not_named(self, text: str) -> set[str]:
        """The commands that ask for a language whose name is nowhere in this text."""
        said = f" {self.plain(text)} "
        return {
            ASKS_FOR_LANGUAGE + code
            for code in profiles()
            if not any(f" {self.plain(name)} " in said for name in _names(code, self.language))
        }


def _sharp_spellings(data: Any) -> dict[str, str]:
    """Plain words have ss for ß. The grammar's own get it back, since recognisers write it."""
    if isinstance(data, str):
        phrases = phrases_of(data) if "ß" in data and is_sound(data, defaultdict(int)) else ()
        words = re.findall(r"[\w']+", " ".join(phrases).lower())
        return {word.casefold(): word for word in words if "ß" in word}
    if isinstance(data, dict):
        data = [*data, *data.values()]
    parts = data if isinstance(data, list) else ()
    return {typed: word for part in parts for typed, word in _sharp_spellings(part).items()}


def _asking_for(code: str, listener: str) -> list[str]:
    """Templates that ask for a language: in the words of the listening one, and in its own."""
    wanted = profiles()[code].language
    ways = product(_names(code, listener), profiles()[listener].language.asked_for)
    own_ways = product([wanted.name], wanted.asked_for)
    filled = (template.replace("{language}", name) for name, template in (*ways, *own_ways))
    return list(dict.fromkeys([wanted.name, *filled]))


@cache
def _names(code: str, listener: str) -> tuple[str, ...]:
    wanted = profiles()[code].language
    return (wanted.name, name_of_language(code, listener), *wanted.misheard_as)


def load_grammar(language: str) -> Grammar:
    return Grammar(language, read_sections(language))


def read_sections(language: str, examples: bool = False) -> dict[str, Any]:
    """The host's and every pack's: their example sentences, or else their phrases."""
    data = own_sections(language, examples)
    for game, words in pack_words(language).items():
        with suppress(PackFault):  # faulty examples are told of when that game is chosen
            added = pack_examples(PACKS[game], language) if examples else words.sections
            data = merged(data, added)
    return data
