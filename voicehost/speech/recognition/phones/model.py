"""The phone model: Whisper's encoder, fine-tuned to give each moment's chance of each phone."""

from itertools import groupby
from pathlib import Path

import numpy as np

from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.sound.inference import frugal_options, open_session
from voicehost.speech.recognition.features import log_mel
from voicehost.speech.recognition.phones.pronouncing import BLANK, Phones

STEP_SECONDS = 0.04
LONGEST_SECONDS = 10


def features(samples: Samples) -> Samples:
    steps = -(-len(samples) // round(STEP_SECONDS * LISTENING_RATE))
    return log_mel(samples, steps * STEP_SECONDS, depth=70)


class PhoneModel:
    def __init__(self, weights: Path) -> None:
        self._session = open_session(str(weights), frugal_options())

    def hear(self, samples: Samples) -> Samples:
        """Log chances, steps by phones."""
        heard = features(samples[: LONGEST_SECONDS * LISTENING_RATE])
        return np.asarray(self._session.run(None, {"features": heard[np.newaxis]})[0][0])


def likeliest_phones(heard: Samples) -> Phones:
    return tuple(phone for phone, _ in groupby(heard.argmax(axis=1).tolist()) if phone != BLANK)
