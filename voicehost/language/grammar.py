"""What players may say: the YAML files in `grammars/<language>/`."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

import yaml
from hassil import parse_sentence
from hassil.sample import sample_sentence

from voicehost.language.numbers import spell
from voicehost.language.vocabulary import Meaning, SmallWords, Vocabulary, plain_words
from voicehost.paths import data_folder

Templates = Mapping[str, Mapping[str, Sequence[str]]]
NUMBERS = range(1, 11)


class Grammar:
    def __init__(self, language: str, data: Mapping[str, Any]) -> None:
        self.language = language
        self.questions: Templates = data["questions"]
        self.variations: Templates = data.get("variations", {})
        self.rules: Templates = data.get("rules", {})
        self.titles: Mapping[str, Sequence[str]] = data.get("titles", {})
        self.commands: Mapping[str, Sequence[str]] = data["commands"]
        self.asides = dict(self.commands)  # with every game's rule questions
        for rules in self.rules.values():
            self.asides.update(rules)
        self.code_words: Sequence[str] = data["code-words"]
        self.answer_keys: Mapping[str, str] = data["keys"]["answers"]
        self.command_keys: Mapping[str, str] = data["keys"]["commands"]
        self.menu: Sequence[str] = data["keys"]["menu"]
        self.race_keys: Sequence[str] = data["keys"]["race"]
        self.examples: Sequence[Sequence[str]] = data["examples"]
        small = data["small-words"]
        fillers = sorted(small["fillers"], key=len, reverse=True)  # "I want to" before "I want"
        hearing = data["hearing"]
        self.small = SmallWords(
            tuple(fillers),
            tuple(small["corrections"]),
            small["spellings"],
            self.phrases("grace", "cancel"),
            hearing["sound-alikes"],
            tuple(hearing["negations"]),
            tuple(hearing["before-a-name"]),
            tuple(hearing["decoys"]),
        )
        self._asides_by_phrase = cache(self._find_asides)

    def expand(self, templates: Iterable[str], **slots: int | str) -> tuple[str, ...]:
        """Every phrase of the templates, with `{number}` and other slots filled as plain text."""
        words = {
            slot: spell(value, self.language) if isinstance(value, int) else value
            for slot, value in slots.items()
        }
        return tuple(
            phrase.format_map(words) for template in templates for phrase in _phrases(template)
        )

    def phrases(self, question: str, key: str, **slots: int | str) -> tuple[str, ...]:
        """The ways to give one answer to a question, the plainest first."""
        return self.expand(self.questions[question][key], **slots)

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
        asides = self._asides_by_phrase(
            None if commands is None else tuple(commands), tuple(topics)
        )
        return Vocabulary(found | asides | found, self.small, open_ended)

    def vocabulary(self, question: str) -> Vocabulary:
        """All of a question's answers, with the numbers one to ten, and every command."""
        if question == "code-word":
            return self.listen_for(
                {word: self.phrases(question, "word", word=word) for word in self.code_words}
            )
        answers = [
            self.phrases(question, key, number=number, player="")
            for key in self.questions[question]
            for number in NUMBERS
        ]
        return self.listen_for({phrases[0]: phrases for phrases in answers})

    def _find_asides(
        self, commands: tuple[str, ...] | None, topics: tuple[str, ...]
    ) -> dict[str, Meaning]:
        names = [*(self.commands if commands is None else commands)]
        names += [rule for topic in topics for rule in self.rules.get(topic, {})]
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
        return " ".join(self.small.spellings.get(word, word) for word in _plain_words(text))


@cache
def _phrases(template: str) -> tuple[str, ...]:
    if not set("([|") & set(template):
        return (template,)
    samples = sample_sentence(parse_sentence(template), expand_lists=False)
    return tuple(" ".join(sample.split()) for sample in samples)


_plain_words = lru_cache(maxsize=8192)(plain_words)


def load_grammar(language: str) -> Grammar:
    """Reads every file of a language. Files add to each other's sections."""
    data: dict[str, Any] = {}
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    folder = data_folder("grammars") / language
    for path in sorted(set(folder.rglob("*.yaml")) - set(folder.glob("examples/*"))):
        for section, entries in yaml.load(path.read_text(encoding="utf-8"), loader).items():
            data[section] = _merged(data[section], entries) if section in data else entries
    return Grammar(language, data)


def _merged(earlier: Any, later: Any) -> Any:
    return earlier + later if isinstance(later, list) else earlier | later
