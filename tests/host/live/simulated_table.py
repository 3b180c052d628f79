"""The live host on a simulated clock, with a speaker and a microphone that are only arrays.

All that is timed here comes out the same on any machine, however busy.
"""

import math
import time
from concurrent.futures import Future
from types import SimpleNamespace

import numpy as np

from harness import rooms
from voicehost.host.live import opening
from voicehost.host.live.hearing import microphones
from voicehost.host.live.hearing.recognising import JobDone, Recognising
from voicehost.host.live.voice.voicing import Voicing
from voicehost.sound.devices.listing import Device, Devices
from voicehost.sound.devices.microphone import Captured
from voicehost.sound.event_queue import EventQueue
from voicehost.sound.playback import keep_awake, output

RATE, BLOCK = 16_000, 320
START = 1000.0
AHEAD = 3 * BLOCK  # the speaker is given its sound this early
SECONDS = 120


class SimulatedTable(EventQueue):
    """Time passes only while the host waits for an event."""

    def __init__(self, monkeypatch, microphone_names):
        self.elapsed = 0  # samples
        monkeypatch.setattr(time, "monotonic", lambda: START + self.elapsed / RATE)
        super().__init__()
        self.echo_delay = None
        self.hiss = rooms.HISS
        self.jobs_from = -math.inf  # the recogniser is busy until then
        self.played, self._voices = np.zeros((2, SECONDS * RATE), np.float32)
        self._random = np.random.default_rng(0)
        self._mixer = None
        self._microphones, self._jobs, self._timed = [], [], []
        speaker, *inputs = (Device(n, n, n, 0, RATE, 1) for n in ("room", *microphone_names))
        idle = SimpleNamespace(close=lambda: None, present=True)
        for owner, name, value in [
            (opening, "require_devices", lambda: Devices((speaker,), tuple(inputs))),
            (opening, "EventQueue", lambda: self),
            (opening, "Watch", lambda *_: idle),
            (opening, "Keyboard", lambda *_: idle),
            (output, "PortAudioStream", self._open_speaker),
            (keep_awake, "HUM_LEVEL", 0.0),  # so that silence is exact
            (microphones, "Microphone", self._open_microphone),
            (Recognising, "submit", self._submit),
            (Voicing, "order", lambda own, sentences, _=(): list(map(own._voice, sentences))),
        ]:
            monkeypatch.setattr(owner, name, value)

    def say(self, onset, samples):
        """A player's sound, whose true onset is at this moment."""
        self._voices += rooms.placed(SECONDS, (onset - START, samples))

    def at(self, moment, action):
        self._timed.append((moment, action))

    def first_sound(self, since):
        """When the speaker next sounded."""
        later = self.played[round((since - START) * RATE) :]
        return since + rooms.true_span(later)[0] / RATE

    def take(self, deadline=math.inf):
        while self._queue.empty() and time.monotonic() < deadline:
            self._pass_a_block()
        return super().take(-math.inf)

    def _pass_a_block(self):
        begins, span = time.monotonic(), slice(self.elapsed, self.elapsed + BLOCK)
        self.elapsed += BLOCK
        block = self._mixer.fill(BLOCK, begins + AHEAD / RATE)
        self.played[span.start + AHEAD : span.stop + AHEAD] = block[:, 0]
        heard = self._voices[span] + self._random.normal(0, self.hiss, BLOCK).astype(np.float32)
        if self.echo_delay is not None:
            heard += self.played.take(np.r_[span] - round(self.echo_delay * RATE))
        for microphone in self._microphones:
            self.put(Captured(microphone, heard[:, np.newaxis], at=begins))
        for moment, action in [each for each in self._timed if each[0] <= time.monotonic()]:
            self._timed.remove((moment, action))
            action()
        self._run_jobs()

    def _submit(self, job):
        self._jobs.append((job, future := Future()))
        self._run_jobs()
        return future

    def _run_jobs(self):
        while self._jobs and time.monotonic() >= self.jobs_from:
            job, future = self._jobs.pop(0)
            future.set_result(job())
            self.put(JobDone(future))

    def _open_speaker(self, _device, mixer, _on_end):
        self._mixer = mixer
        return SimpleNamespace(close=lambda: None)

    def _open_microphone(self, *_):
        self._microphones.append(SimpleNamespace(rate=RATE, close=lambda: None))
        return self._microphones[-1]
