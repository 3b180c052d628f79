"""Notices devices that come and go."""

import json
import subprocess
import sys
import threading
from collections import Counter
from dataclasses import dataclass

from voicehost.sound.devices.portaudio import portaudio
from voicehost.sound.event_queue import EventQueue, LiveEvent
from voicehost.sound.failures import log_failure

RECONNECT_SECONDS = 1.0
PORTAUDIO_SECONDS = 2.0

_LIST_NAMES = (
    "import json, sounddevice as s; print(json.dumps([d['name'] for d in s.query_devices()]))"
)


@dataclass(frozen=True, eq=False)
class DevicesStirred(LiveEvent):
    """The list of devices may have changed."""


class Watch:
    def __init__(self, on_server: bool, events: EventQueue) -> None:
        self._events = events
        self._closed = threading.Event()
        known = Counter(entry["name"] for entry in portaudio().query_devices())
        follow = self._follow_server if on_server else lambda: self._follow_portaudio(known)
        threading.Thread(target=follow, name="watch", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _report(self, _detail: object = None) -> None:
        self._events.put(DevicesStirred())

    def _follow_server(self) -> None:
        import pulsectl

        while not self._closed.is_set():
            connected = False
            try:
                with pulsectl.Pulse("voicehost", connect=False) as pulse:
                    pulse.connect(autospawn=False)
                    connected = True
                    pulse.event_mask_set("sink", "source")
                    pulse.event_callback_set(self._report)
                    self._report()  # for what happened before the subscription
                    while not self._closed.is_set():
                        pulse.event_listen(timeout=RECONNECT_SECONDS)
            except (pulsectl.PulseError, pulsectl.PulseDisconnected) as error:
                if connected and not self._closed.is_set():
                    log_failure("The sound server", error)
                    self._report()
                self._closed.wait(RECONNECT_SECONDS)  # it may be on its way back

    def _follow_portaudio(self, before: Counter[str]) -> None:
        """Refreshing our own list closes every stream, so a child process looks first."""
        while not self._closed.wait(PORTAUDIO_SECONDS):
            now = _names_plugged_in() or before
            # ALSA leaves out the devices that we hold open, so there only a new name counts.
            if now - before if sys.platform == "linux" else now != before:
                self._report()
                now = now | before if sys.platform == "linux" else now
            before = now


def _names_plugged_in() -> Counter[str] | None:
    command = [sys.executable, "-c", _LIST_NAMES]
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=10)
        return Counter(json.loads(done.stdout))
    except (OSError, ValueError, subprocess.TimeoutExpired) as error:
        log_failure("Listing the devices", error)
        return None
