"""Speech for the tests, from espeak-ng, which says a line the same way every time."""

import io
import subprocess
from functools import cache

import numpy as np
import soundfile

from voicehost.sound.clip import LISTENING_RATE, Clip


@cache
def spoken(text, voice="en-us", speed=140):
    command = ["espeak-ng", "--stdout", "-z", "-v", voice, "-s", str(speed), text]
    wav = subprocess.run(command, capture_output=True, check=True).stdout
    samples, rate = soundfile.read(io.BytesIO(wav), dtype="float32")
    return Clip(samples, rate).at_rate(LISTENING_RATE).samples


def scene(*parts):
    """Text is spoken, and a number is that many seconds of silence."""
    return np.concatenate([_sound_of(part) for part in parts])


def _sound_of(part):
    if isinstance(part, str):
        return spoken(part)
    if isinstance(part, np.ndarray):
        return part
    return np.zeros(round(part * LISTENING_RATE), np.float32)
