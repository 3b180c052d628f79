"""The language that the table speaks now, and telling each part of the host when it changes."""

from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack

from voicehost.errors import UserError
from voicehost.language import Language, load_language
from voicehost.language.chances import Chances
from voicehost.language.vocabulary import Vocabulary
from voicehost.protocol import LanguageSwitched
from voicehost.speech.meaning.sentence_model import sentence_model_folder


class LanguageInUse:
    """Only one language's models are in memory at a time."""

    def __init__(
        self, language: Language, with_model: Callable[[Language], AbstractContextManager[Language]]
    ) -> None:
        self._with_model = with_model
        self._model = ExitStack()
        self._followers: list[Callable[[Language], object]] = []
        self._checks: list[Callable[[Language], list[str]]] = []
        self.language = self._model.enter_context(self._with_model(language))

    def follow(self, follower: Callable[[Language], object]) -> None:
        self._followers.append(follower)

    def check_first(self, check: Callable[[Language], list[str]]) -> None:
        """A check names the commands that fetch what is missing, or refuses with UserError."""
        self._checks.append(check)

    def lacks(self, language: Language) -> tuple[str, ...]:
        commands = [] if sentence_model_folder(language).is_dir() else ["setup"]
        commands += [command for check in self._checks for command in check(language)]
        return tuple(dict.fromkeys(commands))

    def understand(self, text: str, vocabulary: Vocabulary) -> Chances:
        return self.language.understand(text, vocabulary)

    def switch(self, code: str) -> LanguageSwitched:
        """Nothing is downloaded: play goes on with what there is."""
        language = load_language(code)
        try:
            lacks = self.lacks(language)
        except UserError:
            return LanguageSwitched(None)
        self._model.close()
        self.language = self._model.enter_context(self._with_model(language))
        for follower in self._followers:
            follower(self.language)
        return LanguageSwitched(self.language, lacks)

    def close(self) -> None:
        self._model.close()
