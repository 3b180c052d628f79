"""Whether a microphone hears the speaker: by its waveform, its rhythm and its treble."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from voicehost.sound.analysis.frames import FRAME, TOP_BANDS, band_powers, frame_powers
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.sound.echo.reference import EchoReference
from voicehost.sound.echo.subtraction import BLOCK
from voicehost.sound.tape import Tape, position_of

EARLIEST = position_of(-0.2)  # devices may overstate their latency, so an echo can seem early
LATEST = position_of(0.8)
WINDOW = position_of(0.5)
CONTEXT = position_of(1.5)
FFT_SIZE = 24_576  # holds the window and every delay
AUDIBLE = 1e-7  # mean power
CLEAR_PEAK = 10.0  # times the spread of the other delays' scores

_HERTZ = np.fft.rfftfreq(FFT_SIZE, 1 / LISTENING_RATE)
_USEFUL = (_HERTZ > 200) & (_HERTZ < 5000)
_TREBLE = _HERTZ > 1200
_TAPER = np.minimum(1, 10 * np.hanning(WINDOW)).astype(np.float32)


@dataclass(frozen=True, eq=False)
class DelayScores:
    """How well each delay explains the last half second, by whitened cross-correlation."""

    scores: Samples

    @property
    def best(self) -> int:
        return int(self.scores.argmax()) + EARLIEST

    def near(self, delay: int, reach: int = 0) -> float:
        index = delay - EARLIEST
        return float(self.scores[max(0, index - reach) : index + reach + 1].max())


def score_delays(heard: Tape, reference: EchoReference, end: int) -> DelayScores | None:
    """None where the speaker has played nothing, or only low tones, which fit many delays."""
    played = reference.read(end - WINDOW - LATEST, WINDOW + LATEST - EARLIEST)
    if np.mean(played**2) < AUDIBLE:
        return None
    far = np.fft.rfft(played * _edges(len(played)), FFT_SIZE)
    far_power = far.real**2 + far.imag**2
    if far_power[_TREBLE].sum() < 1e-3 * far_power.sum():
        return None
    cross = far * np.fft.rfft(heard.read(end - WINDOW, WINDOW) * _TAPER, FFT_SIZE).conj()
    size = np.abs(cross)
    whitened = _USEFUL * cross / (size + 0.01 * size[_USEFUL].mean() + 1e-20)
    scores = np.abs(np.fft.irfft(whitened, FFT_SIZE)[LATEST - EARLIEST :: -1])
    # A short sound raises the scores of all delays that bring it into the window.
    nearby = np.repeat((scores[1:].reshape(5, -1) ** 2).mean(axis=1), len(scores) // 5)
    spread = np.sqrt(np.maximum(np.mean(scores**2), np.append(nearby[0], nearby)))
    return DelayScores(scores / (spread + 1e-20))


def _edges(count: int) -> Samples:
    rising = np.arange(count, dtype=np.float32) / FRAME
    return np.minimum(1, np.minimum(rising, rising[::-1]))


def echoes_everything(heard: Tape, reference: EchoReference, end: int, delay: int) -> bool:
    """An echo leaves nothing out, unlike a player who repeats one of the host's words."""
    near = frame_powers(heard.read(end - CONTEXT, CONTEXT))
    far = frame_powers(reference.read(end - CONTEXT - delay, CONTEXT))
    loud = far > max(AUDIBLE, 0.05 * far.max())
    if loud.sum() < 3:
        return False
    return bool(np.quantile(near[loud] / far[loud], 0.2) > 0.01 * near.sum() / far.sum())


class UnplayedTreble:
    """Notices a clap over low tones, which hide any slip in their echo's delay from the search."""

    LEAST_SHARE = 5e-3  # of the power that is heard
    LOW_FOR = 12  # blocks of low tones, by when the room has stopped ringing with anything else

    def __init__(self) -> None:
        self._recent = np.zeros((2, 2 * BLOCK), np.float32)
        self._low_for = 0
        self._was_sudden = False
        self._usual = 0.0

    def add(self, heard: Samples, played: Samples) -> bool:
        """Takes a block of each. Returns whether a sudden treble was heard that was not played."""
        self._recent = np.hstack([self._recent[:, BLOCK:], [heard, played]])
        if played.var() < AUDIBLE:
            self._low_for = 0
            return False
        near, far = (band_powers(each, 2 * BLOCK, BLOCK)[0] for each in self._recent)
        self._low_for = self._low_for + 1 if far[TOP_BANDS].sum() < 1e-6 * far.sum() else 0
        treble = float(near[TOP_BANDS].sum())
        is_sudden = treble > max(10 * self._usual, self.LEAST_SHARE * near.sum(), 10 * AUDIBLE)
        self._usual += (treble - self._usual) * (0.02 if is_sudden else 0.3)
        lasts, self._was_sudden = is_sudden or self._was_sudden, is_sudden  # cleaning lags a block
        return lasts and self._low_for > self.LOW_FOR


class Leak:
    """How closely what is left after cancelling still follows the rhythm of the host's sound.

    It needs no steady waveform, so it also notices an echo that is distorted or drifting.
    """

    STEP = 2 * FRAME
    BLOCK = 25 * STEP
    MEMORY = 0.85  # of what earlier blocks showed

    def __init__(self) -> None:
        self._delays = np.arange(EARLIEST, LATEST + 1, self.STEP)
        self._shared, self._played = np.zeros((2, len(self._delays)))
        self._left = self._blocks = 0.0

    @property
    def delay(self) -> int:
        return int(self._delays[self._likeness().argmax()])

    @property
    def likeness(self) -> float:
        """From 0 to 1. A few blocks can match by chance, so they count for less."""
        return float(self._likeness().max()) * min(1.0, self._blocks / 4)

    def add(self, left: Samples, reference: EchoReference, position: int) -> bool:
        """Takes a block and one step of what is left. Returns whether the host sounded in it."""
        played = reference.read(position - LATEST, len(left) + LATEST - EARLIEST)
        if np.mean(played**2) < AUDIBLE:
            return False
        near, far = self._changes(left), self._changes(played)
        shifted = np.lib.stride_tricks.sliding_window_view(far, len(near), axis=0)[::-1]
        self._shared = self.MEMORY * self._shared + np.einsum("dbt,tb->d", shifted, near)
        self._played = self.MEMORY * self._played + (shifted**2).sum(axis=(1, 2))
        self._left = self.MEMORY * self._left + float((near**2).sum())
        self._blocks = self.MEMORY * self._blocks + 1
        return True

    def _likeness(self) -> Any:
        # The constant keeps a trace of sound from counting as a perfect match.
        return self._shared / np.sqrt((self._played + 10) * (self._left + 10))

    def _changes(self, samples: Samples) -> Any:
        powers = band_powers(samples, self.STEP, self.STEP)
        return np.diff(np.log(powers + 0.03 * powers.mean(axis=0) + 1e-8), axis=0)
