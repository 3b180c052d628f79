"""Turns the host's lines into sound, a sentence at a time, and as early as it can."""

import contextlib
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Protocol

from voicehost.errors import UserError
from voicehost.language import Language
from voicehost.sound.clip import Clip
from voicehost.speech.synthesis.delivery import at_pace, tidy
from voicehost.speech.synthesis.piper_voice import PiperVoice, piper_downloaded, piper_installed
from voicehost.speech.synthesis.sentences import sentences_of
from voicehost.speech.synthesis.system_voice import Pyttsx3Voice
from voicehost.speech.synthesis.voice import Voice
from voicehost.speech.worker import WorkerFailed

_MAX_WANTED = 200
_POLL_SECONDS = 0.015


class SentenceCache(Protocol):
    def get(self, voice: str, sentence: str) -> Clip | None: ...

    def put(self, voice: str, sentence: str, clip: Clip) -> None: ...


class Narrator:
    """Any thread may call it. `spare` makes the voice that takes over if `voice` keeps failing."""

    def __init__(
        self, voice: Voice, cache: SentenceCache, spare: Callable[[], Voice] | None = None
    ) -> None:
        self.voice = voice
        self._spare = spare
        self._cache = cache
        self._wanted: list[str] = []  # sentences to render ahead, the likeliest first
        self._urgent = 0
        self._closed = False
        self._changed = threading.Condition()
        threading.Thread(target=self._work_ahead, name="narrator", daemon=True).start()

    def speak(self, text: str, pace: float = 1.0, private: bool = False) -> Iterator[Clip]:
        """One clip for each sentence, with its pause. Raises UserError if no voice works.

        A private line passes by the cache both ways, so that its timing tells nothing either.
        """
        for sentence in sentences_of(text):
            clip = None if private else self._cache.get(self.voice.name, sentence)
            yield at_pace(clip or self._render(sentence, private), pace)

    def prepare(self, texts: Iterable[str], pace: float = 1.0) -> None:
        """Renders public lines in the background, newest request first. They suit every pace."""
        sentences = [sentence for text in texts for sentence in sentences_of(text)]
        with self._changed:
            self._wanted = list(dict.fromkeys(sentences + self._wanted))[:_MAX_WANTED]
            self._changed.notify_all()

    def wait_prepared(self, timeout: float | None = None) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not self._wanted, timeout)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._wanted.clear()
            self._changed.notify_all()
        self.voice.close()

    def _render(self, sentence: str, private: bool) -> Clip:
        voice = self.voice
        try:
            with self._urgently():
                clip = tidy(voice.render(sentence))
        except WorkerFailed as failure:
            if self._replace(voice):
                return self._render(sentence, private)
            raise UserError(
                f"The voice {voice.name} does not work ({failure}); run `voicehost doctor`."
            ) from None
        if not private:
            self._cache.put(voice.name, sentence, clip)
        return clip

    @contextlib.contextmanager
    def _urgently(self) -> Iterator[None]:
        with self._changed:
            self._urgent += 1
        try:
            yield
        finally:
            with self._changed:
                self._urgent -= 1
                self._changed.notify_all()

    def _replace(self, failed: Voice) -> bool:
        """Whether there is now another voice to try."""
        with self._changed:
            if self.voice is failed and self._spare and not self._closed:
                self.voice, self._spare = self._spare(), None
                failed.close()
            return self.voice is not failed

    def _work_ahead(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or (self._wanted and not self._urgent))
                if self._closed:
                    return
                sentence = self._wanted[0]
            if not self._advance(sentence):
                time.sleep(_POLL_SECONDS)
                continue
            with self._changed:
                self._wanted = [other for other in self._wanted if other != sentence]
                self._changed.notify_all()

    def _advance(self, sentence: str) -> bool:
        """Works a little on a wanted sentence, and says whether that is the end of it."""
        voice = self.voice
        if self._cache.get(voice.name, sentence):
            return True
        try:
            clip = voice.render_ahead(sentence)
        except (WorkerFailed, UserError):
            if self._replace(voice):
                return False
            with self._changed:
                self._wanted.clear()  # `speak` will report the fault
            return True
        if clip:
            self._cache.put(voice.name, sentence, tidy(clip))
        return clip is not None


def open_narrator(language: Language, cache: SentenceCache, voice: str = "auto") -> Narrator:
    """The host's narrator, `auto`, `piper` or `pyttsx3`. The voice loads in the background."""
    name, run_up = language.models.piper_voice, language.models.piper_run_up
    if voice == "piper" or (voice == "auto" and piper_installed() and piper_downloaded(name)):
        return Narrator(PiperVoice(name, run_up), cache, spare=Pyttsx3Voice)
    return Narrator(Pyttsx3Voice(), cache)
