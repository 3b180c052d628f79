"""Synthetic speakers, for the words that nobody has recorded."""

import io
import subprocess
from dataclasses import dataclass
from functools import cache

import numpy as np
import soundfile

from voicehost.language import load_language
from voicehost.sound.clip import LISTENING_RATE, Clip, Samples
from voicehost.speech.synthesis.piper_voice import PiperVoice, ensure_piper

_ACCENTS = ("en-us", "en-gb", "en-gb-scotland", "en-gb-x-rp", "en-gb-x-gbclan", "en-029")
_VARIANTS = ("m1", "m3", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2", "Annie", "linda")


@dataclass(frozen=True)
class Synthetic:
    engine: str
    voice: str

    def says(self, text: str, random: np.random.Generator) -> Samples:
        slowness = random.uniform(0.9, 1.5)
        text += str(random.choice([".", "!", "?"], p=[0.5, 0.3, 0.2]))
        if self.engine == "piper":
            return _piper(self.voice).render(text).at_rate(LISTENING_RATE).samples
        if self.engine == "flite":
            command = ["flite", "-voice", self.voice, "-o", "/dev/stdout", "-t", text]
            command += ["--setf", f"duration_stretch={slowness}"]
            command += ["--setf", f"f0_shift={random.uniform(0.9, 1.6)}"]
        else:
            command = ["espeak-ng", "--stdout", "-v", self.voice, "-s", str(round(170 / slowness))]
            command += ["-p", str(random.integers(35, 95)), text]
        wav = subprocess.run(command, capture_output=True, check=True).stdout
        samples, rate = soundfile.read(io.BytesIO(wav), dtype="float32")
        return Clip(samples, rate).at_rate(LISTENING_RATE).samples


def espeaks(*accents: str) -> list[Synthetic]:
    return [Synthetic("espeak", f"{one}+{variant}") for one in accents for variant in _VARIANTS]


PIPER = [Synthetic("piper", name) for name in ("en_US-ljspeech-medium", "en_US-john-medium")]
SLOW_PIPER = [Synthetic("piper", "en_GB-cori-high")]
FLITE = [Synthetic("flite", name) for name in ("slt", "rms", "awb", "kal16")]
ESPEAK = espeaks(*_ACCENTS)


@cache
def _piper(name: str) -> PiperVoice:
    ensure_piper(name)
    return PiperVoice(name, load_language().models.piper_run_up)
