"""How loudly a microphone hears a known sound, whatever else it hears.

A coupling is the amplitude that is heard, divided by the amplitude that was played. Sounds are
compared in cells of time and pitch, each of which counts alike, so that talk spoils only its own.
"""

from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicehost.sound.clip import Samples
from voicehost.sound.echo.evidence import AUDIBLE, EARLIEST, FFT_SIZE, LATEST
from voicehost.sound.echo.reference import EchoReference
from voicehost.sound.tape import Tape

STEP = 128  # samples between cells, which are twice as long
SPAN = 32 * STEP  # of sound, for one comparison
BAND = 8  # cells, which make 500 Hz
PITCHES = slice(8, 80)  # 500 to 5,000 Hz
FAINTEST = 1e-4  # of the strongest cell's power: below this, a played cell counts for less
LEAST_COUPLING = 0.05  # a cell that is heard more faintly counts for no more
CLEAR_PEAK = 9.0  # standard errors, for the delay
CLEAR_BAND = 3.5  # and for each of the bands that must agree
AGREEING = 4  # fewer can match by chance, where somebody talks at the pitch of the voice
QUIET_SHARE = 0.15  # of a sound's cells, which must be missing to rule it out

_TAPER = np.sin(np.pi * np.arange(2 * STEP) / (2 * STEP)).astype(np.float32)


def coupling_heard(heard: Tape, played: Tape | EchoReference, end: int) -> float:
    """The coupling that the span before `end` surely reaches. It errs low, down to zero."""
    context = played.read(end - SPAN - LATEST, SPAN + LATEST - EARLIEST)
    if context.var() < AUDIBLE / 100:
        return 0.0
    near = _cells(heard.read(end - SPAN, SPAN))
    start = _find(near, _cells(context))
    if start is None:
        return 0.0
    far = _cells(context[start : start + SPAN])
    far_power = _power(far)
    weights = 1 / np.sqrt(_floored(far_power) * (_power(near) + LEAST_COUPLING**2 * far_power))
    shared = near * far.conj() * weights
    sure = np.abs(_to_the_end(shared)) - CLEAR_BAND * np.sqrt(_to_the_end(np.abs(shared) ** 2))
    couplings = sure / (_to_the_end(np.abs(far) ** 2 * weights) + 1e-12)
    return max(0.0, float(np.sort(couplings, axis=1)[:, -AGREEING].max()))


def is_ruled_out(heard: Samples, sound: Samples, coupling: float) -> bool:
    """Whether, wherever the sound might lie in what was heard, too much of it is missing."""
    wanted = _power(_cells(sound)) * coupling**2
    strong = wanted > wanted.max() / 10
    places = sliding_window_view(_power(_cells(heard)), wanted.shape)[:, 0]
    return bool((places[:, strong] < wanted[strong]).mean(axis=1).min() > QUIET_SHARE)


def _find(near: Any, context: Any) -> int | None:
    """Where in the context the heard span lies, if anywhere."""
    short = _samples(near / np.sqrt(_power(near)))
    long = _samples(context / np.sqrt(_floored(_power(context))))
    cross = np.fft.rfft(long, FFT_SIZE) * np.fft.rfft(short, FFT_SIZE).conj()
    scores = np.fft.irfft(cross, FFT_SIZE)[: len(long) - len(short)] ** 2
    running = np.cumsum(long**2, dtype=float)
    energies = running[len(short) :] - running[: -len(short)]
    scores = scores / (energies + 0.1 * energies.max())
    best = int(scores.argmax())
    usual = scores[max(0, best - SPAN // 2) : best + SPAN // 2].mean()
    return best if scores[best] > CLEAR_PEAK**2 * usual else None


def _cells(samples: Samples) -> Any:
    """Moments by pitches."""
    return np.fft.rfft(sliding_window_view(samples, 2 * STEP)[::STEP] * _TAPER)[:, PITCHES]


def _samples(cells: Any) -> Any:
    frames = np.fft.irfft(np.pad(cells, ((0, 0), (PITCHES.start, 0))), 2 * STEP) * _TAPER
    return np.pad(frames[:, :STEP].ravel(), (0, STEP)) + np.pad(frames[:, STEP:].ravel(), (STEP, 0))


def _power(cells: Any) -> Any:
    """Of each cell with its neighbours."""
    power = np.pad(cells.real**2 + cells.imag**2, 1, mode="edge")
    power = power[:-2] + power[1:-1] + power[2:]
    return (power[:, :-2] + power[:, 1:-1] + power[:, 2:]) / 9 + 1e-12


def _floored(power: Any) -> Any:
    return power + FAINTEST * power.max()


def _to_the_end(cells: Any) -> Any:
    """Each band's sum from each moment on, since a sound may have begun anywhere in the span."""
    return cells.reshape(len(cells), -1, BAND).sum(axis=2)[::-1].cumsum(axis=0)
