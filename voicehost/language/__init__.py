"""One `Language`: words to meanings and events to sentences, from `grammars/<code>/`."""

from copy import copy
from functools import cache, cached_property
from typing import TYPE_CHECKING

import msgspec

from voicehost.errors import UserError
from voicehost.language.understanding.reading import Reading
from voicehost.language.vocabulary import Vocabulary
from voicehost.paths import data_folder

if TYPE_CHECKING:
    from voicehost.language.grammar import Grammar
    from voicehost.language.lines import Lines
    from voicehost.language.understanding.interpreter import Interpreter
    from voicehost.language.understanding.likeness import SentenceModel


class Models(msgspec.Struct, frozen=True, rename="kebab"):
    """The `language` section of `language.yaml`, which explains each field."""

    whisper: str
    vosk_url: str
    piper_voice: str
    sentence_model: str
    sentence_model_revision: str
    piper_run_up: str = ""
    default: bool = False


class Language:
    """Phrases and lines load when first used, so that they do not delay opening the speaker."""

    def __init__(self, code: str) -> None:
        self.code = code
        self._sentence_model: SentenceModel | None = None
        self.folder = data_folder("grammars") / code
        source = (self.folder / "language.yaml").read_bytes()
        self.models = msgspec.yaml.decode(source, type=dict[str, Models])["language"]

    @cached_property
    def grammar(self) -> "Grammar":
        from voicehost.language.grammar import load_grammar

        return load_grammar(self.code)

    @cached_property
    def lines(self) -> "Lines":
        from voicehost.language.lines import load_lines

        return load_lines(self.code)

    @cached_property
    def interpreter(self) -> "Interpreter":
        from voicehost.language.understanding.interpreter import Interpreter

        return Interpreter(self.grammar, self._sentence_model)

    def with_model(self, sentence_model: "SentenceModel") -> "Language":
        """The same language, understanding by examples as well as by templates and rules."""
        language = copy(self)
        language._sentence_model = sentence_model
        vars(language).pop("interpreter", None)
        return language

    def understand(self, text: str, vocabulary: Vocabulary) -> Reading:
        """What a typed line or a transcript means at the open question."""
        meaning = vocabulary.understand(text)
        return Reading(meaning, sure=True) if meaning else self.interpreter.read(text, vocabulary)

    def spell(self, number: int) -> str:
        return self.grammar.expand(["{number}"], number=number)[0]


@cache
def languages() -> dict[str, Language]:
    codes = sorted(path.parent.name for path in data_folder("grammars").glob("*/language.yaml"))
    return {code: Language(code) for code in codes}


def load_language(code: str | None = None) -> Language:
    """The language with this code, or else the default one."""
    for language in languages().values():
        if language.code == code or (code is None and language.models.default):
            return language
    raise UserError(f"There is no language {code!r}; choose from {', '.join(languages())}.")
