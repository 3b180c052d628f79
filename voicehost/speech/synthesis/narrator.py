"""Turns the host's lines into sound, a sentence at a time, and as early as it can."""

import threading
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Protocol

from voicehost.errors import UserError
from voicehost.language import Language
from voicehost.sound.clip import Clip
from voicehost.sound.failures import log_failure
from voicehost.speech.synthesis.delivery import at_pace, tidy
from voicehost.speech.synthesis.piper_voice import PiperVoice, piper_downloaded, piper_installed
from voicehost.speech.synthesis.sentences import sentences_of
from voicehost.speech.synthesis.system_voice import Pyttsx3Voice
from voicehost.speech.synthesis.voice import Voice
from voicehost.speech.worker import WorkerFailed

_MAX_WANTED = 200


class SentenceCache(Protocol):
    def get(self, voice: str, sentence: str) -> Clip | None: ...

    def put(self, voice: str, sentence: str, clip: Clip) -> None: ...


class Narrator:
    """`spare` makes the voice that takes over if `voice` keeps failing.

    Only one thread may `prepare` and `work_ahead`.
    """

    def __init__(
        self, voice: Voice, cache: SentenceCache, spare: Callable[[], Voice] | None = None
    ) -> None:
        self.voice = voice
        self._spare = spare
        self._cache = cache
        self._wanted: list[str] = []  # sentences to render ahead, the likeliest first
        self._voice_in_use = threading.RLock()

    @property
    def preparing(self) -> bool:
        return bool(self._wanted)

    def speak(self, text: str, pace: float = 1.0, private: bool = False) -> Iterator[Clip]:
        """One clip for each sentence, as `render` gives it."""
        return (self.render(sentence, pace, private) for sentence in sentences_of(text))

    def cached(self, sentence: str, pace: float) -> Clip | None:
        clip = self._recall(sentence)
        return clip and at_pace(clip, pace)

    def render(self, sentence: str, pace: float, private: bool) -> Clip:
        """The sentence with its pause. Raises UserError if no voice works.

        A private one passes by the cache both ways, so that its timing tells nothing either.
        """
        if not private and (cached := self.cached(sentence, pace)):
            return cached
        with self._voice_in_use:
            return self._render(sentence, pace, private)

    def _render(self, sentence: str, pace: float, private: bool) -> Clip:
        try:
            clip = tidy(self.voice.render(sentence))
        except WorkerFailed as failure:
            if self._take_spare():
                return self.render(sentence, pace, private)
            raise UserError(
                f"The voice {self.voice.name} does not work ({failure}); run `voicehost doctor`."
            ) from None
        if not private:
            self._keep(sentence, clip)
        return at_pace(clip, pace)

    def prepare(self, texts: Iterable[str]) -> None:
        """Notes public lines for `work_ahead`, newest request first. They suit every pace."""
        sentences = [sentence for text in texts for sentence in sentences_of(text)]
        self._wanted = list(dict.fromkeys(sentences + self._wanted))[:_MAX_WANTED]

    def work_ahead(self) -> None:
        """Works for a moment on the likeliest sentence that is not cached yet."""
        with self._voice_in_use:
            self._work_ahead()

    def _work_ahead(self) -> None:
        while self._wanted and self._recall(self._wanted[0]):
            del self._wanted[0]
        try:
            if self._wanted and (clip := self.voice.render_ahead(self._wanted[0])):
                self._keep(self._wanted.pop(0), tidy(clip))
        except (WorkerFailed, UserError) as error:
            log_failure("Rendering ahead", error)
            if not self._take_spare():
                self._wanted.clear()  # `render` will report the fault

    def become(self, other: "Narrator") -> None:
        """Takes over another's voice, once the sentence in hand is done."""
        with self._voice_in_use:
            self.voice.close()
            self.voice, self._spare, self._wanted = other.voice, other._spare, []

    def close(self) -> None:
        self._spare = None
        self.voice.close()

    def _recall(self, sentence: str) -> Clip | None:
        """A cache may hold empty clips from a voice that had gone mute."""
        clip = self._cache.get(self.voice.name, sentence)
        return clip if clip and len(clip.samples) else None

    def _keep(self, sentence: str, clip: Clip) -> None:
        if len(clip.samples):
            self._cache.put(self.voice.name, sentence, clip)

    def _take_spare(self) -> bool:
        """Returns whether there is now another voice to try."""
        spare, self._spare = self._spare, None
        if spare:
            self.voice.close()
            self.voice = spare()
        return spare is not None


def open_narrator(language: Language, cache: SentenceCache, voice: str = "auto") -> Narrator:
    """The host's narrator, `auto`, `piper` or `pyttsx3`. The voice loads in the background."""
    name, run_up = language.models.piper_voice, language.models.piper_run_up
    system_voice = partial(Pyttsx3Voice, language.identity.locale)
    if voice == "piper" or (voice == "auto" and piper_installed() and piper_downloaded(name)):
        return Narrator(PiperVoice(name, run_up), cache, spare=system_voice)
    return Narrator(system_voice(), cache)
