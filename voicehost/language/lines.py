"""What the host says: the Fluent files in `grammars/<language>/`."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal

from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource

from voicehost.engine import Facts, Seat, Who, Word
from voicehost.language.numbers import runs, spell
from voicehost.paths import data_folder

_ENTRY = re.compile(r"^(-?[A-Za-z][\w-]*) *=.*\n(?:(?:[ }].*)?\n)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[A-Za-z][\w-]*)")
_SMALL_NUMBER = re.compile(r"(?<![\w,.])\d{1,2}(?![\w]|[,.]\d)")
_SENTENCE_START = re.compile(r"(?:^|(?<!\.)[.!?] )[a-z]")
# Names travel as private-use characters, so that nothing here can change them.
_FIRST_NAME_MARK = 0xE000


class MissingLine(LookupError):
    pass


class Lines:
    """Messages are parsed when first used: parsing them all would delay the greeting."""

    def __init__(self, language: str, source: str) -> None:
        self.language = language
        self._unparsed = {entry[1]: entry[0] for entry in _ENTRY.finditer(source + "\n")}
        self.ids = tuple(name for name in self._unparsed if not name.startswith("-"))
        self._bundle = FluentBundle([language], use_isolating=False)

    def has(self, message: str, attribute: str | None = None) -> bool:
        self._parse(message)
        return self._bundle.has_message(message) and (
            attribute is None or attribute in self.attributes(message)
        )

    def attributes(self, message: str) -> tuple[str, ...]:
        if not self.has(message):
            raise MissingLine(message)
        return tuple(self._bundle.get_message(message).attributes)

    def wordings(self, message: str, brief: bool = False) -> tuple[str | None, ...]:
        """The attributes that word a message, with None for its value."""
        attributes = self.attributes(message)
        short = tuple(name for name in attributes if name.startswith("brief"))
        full = (None, *(name for name in attributes if name.startswith("alt")))
        return short if brief and short else full

    def sound(
        self, message: str, facts: Facts | None = None, attribute: str | None = None
    ) -> str | None:
        """`.sound` goes with a message's wordings, and `.NAME-sound` with any other attribute."""
        is_wording = attribute is None or attribute.startswith(("alt", "brief", "echoed"))
        name = "sound" if is_wording else f"{attribute}-sound"
        if not self.has(message, name):
            return None
        return self._format(message, name, facts or {}).strip() or None

    def render(
        self,
        message: str,
        facts: Facts | None = None,
        names: Mapping[Seat, str] | None = None,
        attribute: str | None = None,
    ) -> str:
        """A line as it is spoken. Raises MissingLine rather than speak an id or a variable."""
        text = " ".join(self._format(message, attribute, facts or {}).split())
        text = _SMALL_NUMBER.sub(lambda digits: spell(int(digits[0]), self.language), text)
        text = _SENTENCE_START.sub(lambda start: start[0].upper(), text)
        return text.translate({_FIRST_NAME_MARK + seat: n for seat, n in (names or {}).items()})

    def listing(
        self, items: Sequence[int | str | Who | Word], style: Literal["standard", "or"] = "standard"
    ) -> str:
        """ "A, b and c" as a fact for `render`, with numbers in a row as "1 to 5"."""
        numbers = [item for item in items if isinstance(item, int)]
        if len(numbers) == len(items):
            words = [self._run(run) for run in runs(numbers)]
        else:
            words = [str(self._argument(item)) for item in items]
        return format_list(words, style, self.language)

    def _run(self, run: range) -> str:
        if len(run) == 1:
            return str(run[0])
        return self._format("number-run", None, {"first": run[0], "last": run[-1]})

    def _argument(self, fact: int | str | Who | Word) -> int | str:
        if isinstance(fact, Who):
            return chr(_FIRST_NAME_MARK + fact.seat)
        if isinstance(fact, Word):
            return self._format(f"word-{fact.key}", None, {})
        return fact

    def _format(self, message: str, attribute: str | None, facts: Facts) -> str:
        if not self.has(message, attribute):
            raise MissingLine(f"{message}.{attribute}" if attribute else message)
        arguments: dict[str, int | str] = {}
        for key, fact in facts.items():
            if isinstance(fact, tuple):
                arguments |= {key: self.listing(fact), f"{key}_count": len(fact)}
            else:
                arguments[key] = self._argument(fact)
        entry = self._bundle.get_message(message)
        pattern = entry.attributes[attribute] if attribute else entry.value
        if pattern is None:
            raise MissingLine(message)
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise MissingLine(f"{message}: {errors[0]}")
        return str(text)

    def _parse(self, name: str) -> None:
        if source := self._unparsed.pop(name, None):
            self._bundle.add_resource(FluentResource(source))
            for reference in _REFERENCE.findall(source):
                self._parse(reference)


def load_lines(language: str) -> Lines:
    paths = sorted((data_folder("grammars") / language).rglob("*.ftl"))
    return Lines(language, "\n".join(path.read_text(encoding="utf-8") for path in paths))
