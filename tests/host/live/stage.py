"""Lines that are tones, so that a recording shows exactly which went where and for how long."""

import threading
import time
from concurrent.futures import Future

import numpy as np

from voicehost.errors import UserError
from voicehost.language.vocabulary import Meaning, Vocabulary
from voicehost.protocol import Ask, Say
from voicehost.sound.clip import Clip
from voicehost.sound.station import ClipBegan, ClipEnded

PUBLIC, SECRET, OTHER_SECRET = 400, 1000, 2200  # hertz
STOP, THREE = Meaning("stop", command=True), Meaning("three")
WORDS = Vocabulary({"three": THREE, "seven": Meaning("seven"), "stop": STOP})


def tone(hertz, seconds, rate=22_050):
    times = np.arange(round(seconds * rate)) / rate
    edges = np.minimum(1, np.minimum(times, seconds - times) / 0.01)
    return Clip((0.7 * edges * np.sin(2 * np.pi * hertz * times)).astype(np.float32), rate)


def line(to, hertz, lasting=0.3, **details):
    return Say(to, f"{hertz} {lasting}", **details)


def ask(patience=None, **details):
    return Ask(None, ("three", "seven"), WORDS, patience, **details)


def seconds_of(hertz, recording, channel=None):
    """For how long this tone is in a recording."""
    samples = recording.mono if channel is None else recording.samples[:, channel]
    size = recording.rate // 50
    frames = samples[: len(samples) // size * size].reshape(-1, size)
    spectra = np.abs(np.fft.rfft(frames * np.hanning(size)))
    wanted = spectra[:, hertz // 50]
    return np.count_nonzero((wanted > 0.05) & (wanted > spectra.max(axis=1) / 2)) / 50


def in_background(work, *arguments):
    future = Future()

    def run():
        try:
            future.set_result(work(*arguments))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


class ToneNarrator:
    """Speaks "400 0.3" as that many hertz for that many seconds."""

    preparing = False

    def __init__(self):
        self.delay = 0
        self.broken = False
        self.spoken = []
        self.prepared = []

    def cached(self, text, pace):
        return None

    def render(self, text, pace, private):
        if self.broken:
            raise UserError("The voice does not work.")
        self.spoken.append((text, private))
        time.sleep(self.delay)
        return tone(*map(float, text.rstrip(".").split()))

    def prepare(self, texts):
        self.prepared += texts

    def close(self):
        pass


class Phone:
    """A station that is none of the computer's devices."""

    name, stereo = "phone", False

    def __init__(self, events):
        self.seconds, self.closed = 0, False
        self._events = events

    def play(self, request):
        self.seconds += request.clip.seconds
        self._events.put(ClipBegan(request, at=time.monotonic()))
        self._events.put(ClipEnded(request, at=time.monotonic() + request.clip.seconds))

    def stop(self, request):
        pass

    def close(self):
        self.closed = True


class Notes:
    """A screen that keeps what it was shown, and when."""

    def __init__(self):
        self.shown = []
        self.times = []

    def show(self, output):
        self.times.append(time.monotonic())
        self.shown.append(output)
