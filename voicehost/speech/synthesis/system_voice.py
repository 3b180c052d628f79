"""The system's own voice, through pyttsx3: espeak-ng on Linux."""

import contextlib
import os
import re
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from voicehost.errors import UserError
from voicehost.sound.clip import Clip
from voicehost.speech.synthesis.voice import time_allowed
from voicehost.speech.worker import Worker

_WORDS_PER_MINUTE = 160
_REMEDIES = {
    "linux": "install espeak-ng (on Debian or Ubuntu: sudo apt install espeak-ng)",
    "darwin": "choose one in System Settings, under Accessibility, then Spoken Content",
    "win32": "add one in Settings, under Time and language, then Speech",
}


class Pyttsx3Voice:
    def __init__(self, locale: str) -> None:
        self.name = f"pyttsx3-{locale}"
        self.worker = Worker(_SystemEngine, locale)

    def render(self, sentence: str) -> Clip:
        clip: Clip = self.worker.call("render", sentence, timeout=time_allowed(sentence))
        return clip

    def render_ahead(self, sentence: str) -> Clip:
        return self.render(sentence)  # too quick to be worth interrupting

    def close(self) -> None:
        self.worker.close()


def voice_for(locale: str, voices: Iterable[Any], usual: str | None) -> str | None:
    """The id of a voice that speaks the language: the system's usual one, if that does."""
    language = locale.partition("_")[0]
    able = [
        str(voice.id)
        for voice in voices
        if any(re.split("[-_]", str(spoken))[0] == language for spoken in voice.languages or ())
    ]
    return usual if usual in able else next(iter(able), None)


class _SystemEngine:
    def __init__(self, locale: str) -> None:
        import pyttsx3

        try:
            self._engine = pyttsx3.init()
        except Exception:  # each system's driver raises errors of its own
            remedy = _REMEDIES.get(sys.platform, _REMEDIES["linux"])
            raise UserError(f"The system voice is missing; {remedy}.") from None
        # With no voice for the language, a strong accent is still better than silence.
        with contextlib.suppress(ValueError):  # from listing a Windows voice with two languages
            usual = self._engine.getProperty("voice")
            voice = voice_for(locale, self._engine.getProperty("voices"), usual)
            if voice not in (None, usual):
                self._engine.setProperty("voice", voice)
        self._engine.setProperty("rate", _WORDS_PER_MINUTE)

    def render(self, sentence: str) -> Clip:
        import soundfile

        with _private_file() as path:
            if sys.platform != "linux":
                # Holds the line until the loop runs, as for the first. On macOS, the loop
                # would otherwise take the line for finished, and stop it at once.
                self._engine.proxy.setBusy(True)
            self._engine.save_to_file(sentence, path)
            self._engine.runAndWait()
            if sys.platform == "linux":
                from pyttsx3.drivers import _espeak

                # The loop may end while espeak is still busy, and would then cancel the next line.
                _espeak.Synchronize()
            samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
        return Clip(samples.mean(axis=1), rate)


@contextlib.contextmanager
def _private_file() -> Iterator[str]:
    """pyttsx3 renders only to a file. On Linux, that file is nameless and in memory."""
    if sys.platform == "linux" and hasattr(os, "memfd_create"):
        with os.fdopen(os.memfd_create("line"), "rb") as file:
            yield f"/proc/self/fd/{file.fileno()}"
    else:
        memory = "/dev/shm" if Path("/dev/shm").is_dir() else None
        with tempfile.TemporaryDirectory(prefix="voicehost-", dir=memory) as folder:
            yield str(Path(folder, "line.wav"))
