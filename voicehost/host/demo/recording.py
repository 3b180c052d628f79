"""Where the demo's sound goes: into WAV files with transcripts, or out of the speaker."""

import wave
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from voicehost.engine import ROOM, Audience
from voicehost.sound.clip import Clip, Samples

RATE = 24_000


class Recording(Protocol):
    def add(self, to: Audience, clip: Clip) -> None:
        """Plays a clip to one audience, while the others hear nothing."""

    def note(self, to: Audience, line: str) -> None: ...


class WavFiles:
    """`room.wav` and a file for each seat, all of one length. A seat's words stay in its own."""

    def __init__(self, folder: Path, seats: Iterable[int], opened: ExitStack) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        names: dict[Audience, str] = {ROOM: "room", **{seat: f"seat-{seat}" for seat in seats}}
        self._sounds, self._texts = {}, {}
        for to, name in names.items():
            file = opened.enter_context((folder / f"{name}.wav").open("wb"))
            self._sounds[to] = sound = opened.enter_context(wave.Wave_write(file))
            sound.setparams((1, 2, RATE, 0, "NONE", ""))
            text = folder / ("transcript.txt" if to == ROOM else f"{name}.txt")
            self._texts[to] = opened.enter_context(text.open("w", encoding="utf-8"))

    def add(self, to: Audience, clip: Clip) -> None:
        samples = (np.clip(clip.at_rate(RATE).samples, -1, 1) * 32767).astype("<i2").tobytes()
        for audience, sound in self._sounds.items():
            sound.writeframes(samples if audience == to else bytes(len(samples)))

    def note(self, to: Audience, line: str) -> None:
        print(line, file=self._texts[to])


class Aloud:
    """The room as a bystander hears it: whispers are silences."""

    def __init__(self, stream: Any, gain: float) -> None:
        self._stream = stream
        self._gain = gain

    def add(self, to: Audience, clip: Clip) -> None:
        samples: Samples = clip.at_rate(round(self._stream.samplerate)).samples
        gain = self._gain if to == ROOM else 0.0
        self._stream.write(np.repeat(samples[:, None] * gain, self._stream.channels, axis=1))

    def note(self, to: Audience, line: str) -> None:
        if to == ROOM:
            print(line, flush=True)
