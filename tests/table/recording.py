"""What a virtual device played, and when."""

import threading
import time

import numpy as np

FRAME_BYTES = 8  # two channels of float32
AUDIBLE = 1e-3


class Recording:
    def __init__(self, recorder, rate):
        self.rate = rate
        self.started_at = float("inf")  # time.monotonic() of the first sample
        self._recorder = recorder
        self._data = bytearray()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def seconds(self):
        return len(self._data) // FRAME_BYTES / self.rate

    @property
    def samples(self):
        """All so far, as frames by two channels."""
        data = bytes(self._data)
        return np.frombuffer(data, "<f4", len(data) // FRAME_BYTES * 2).reshape(-1, 2)

    @property
    def mono(self):
        return self.samples.mean(axis=1)

    @property
    def peak(self):
        return float(np.abs(self.samples).max(initial=0))

    def sounds(self, gap=0.15, threshold=AUDIBLE):
        """Each stretch of sound as (start, end) in time.monotonic(), parted by `gap` seconds."""
        loud = np.flatnonzero(np.abs(self.samples).max(axis=1) > threshold) / self.rate
        stretches = np.split(loud + self.started_at, np.flatnonzero(np.diff(loud) > gap) + 1)
        return [(float(times[0]), float(times[-1])) for times in stretches if len(times)]

    def catch_up(self, seconds=0.3):
        """Waits until this much more has been recorded, so that nothing is still on its way."""
        wanted = self.seconds + seconds
        while self.seconds < wanted and self._reader.is_alive():
            time.sleep(0.01)
        return self

    def stop(self):
        """Ends the recording. Do so before unplugging, or the server moves it to another device."""
        self._recorder.kill()
        self._reader.join()
        return self

    def _read(self):
        with self._recorder.stdout as stream:
            while chunk := stream.read1():
                self._data += chunk
                # A chunk can be late but never early, so the earliest estimate is the best.
                self.started_at = min(self.started_at, time.monotonic() - self.seconds)
