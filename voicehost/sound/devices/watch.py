"""Notices devices that come and go."""

import json
import subprocess
import sys
import threading
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from voicehost.sound.devices import listing as devices
from voicehost.sound.devices.listing import Devices

SERVER_SECONDS = 1.0  # between looks, when no event comes sooner
PORTAUDIO_SECONDS = 2.0

_LIST_NAMES = (
    "import json, sounddevice as s; print(json.dumps([d['name'] for d in s.query_devices()]))"
)


class Watch:
    """Calls `report` from its thread at each change, and every so often besides.

    `failing` says whether a stream has died, which PortAudio gives as the only sign of a change.
    """

    def __init__(
        self, on_server: bool, report: Callable[[Devices], None], failing: Callable[[], bool]
    ) -> None:
        self._report = report
        self._failing = failing
        self._closed = threading.Event()
        self._reporting = threading.Lock()
        follow = self._follow_server if on_server else self._follow_portaudio
        threading.Thread(target=follow, name="watch", daemon=True).start()

    def close(self) -> None:
        """No report is made after this."""
        with self._reporting:
            self._closed.set()

    def _look(self, listing: Callable[[], Devices | None]) -> None:
        with self._reporting:
            if not self._closed.is_set():
                self._report(listing() or Devices())

    def _follow_server(self) -> None:
        import pulsectl

        def wake(_event: object) -> None:
            raise pulsectl.PulseLoopStop

        while not self._closed.is_set():
            with (
                suppress(pulsectl.PulseError, pulsectl.PulseDisconnected),
                pulsectl.Pulse("voicehost", connect=False) as pulse,
            ):
                pulse.connect(autospawn=False)
                pulse.event_mask_set("sink", "source")
                pulse.event_callback_set(wake)
                while not self._closed.is_set():
                    self._look(devices.server_devices)
                    pulse.event_listen(timeout=SERVER_SECONDS)
            # The server has stopped, and may be on its way back.
            self._look(devices.server_devices)
            self._closed.wait(SERVER_SECONDS)

    def _follow_portaudio(self) -> None:
        """Refreshing our own list closes every stream, so a child process looks first."""
        before = _names_known()
        while not self._closed.wait(PORTAUDIO_SECONDS):
            now = _names_plugged_in() or before
            # ALSA leaves out the devices that we hold open, so there only a new name counts.
            changed = now - before if sys.platform == "linux" else now != before
            if changed or self._failing():
                self._look(_refreshed)
                before = now | _names_known() if sys.platform == "linux" else now
            else:
                self._look(devices.portaudio_devices)
                before = now


def _refreshed() -> Devices:
    devices.refresh_portaudio()
    return devices.portaudio_devices()


def _names_known() -> Counter[str]:
    with devices.PORTAUDIO_LOCK:
        return Counter(entry["name"] for entry in devices.portaudio().query_devices())


def _names_plugged_in() -> Counter[str] | None:
    command = [sys.executable, "-c", _LIST_NAMES]
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=10)
        return Counter(json.loads(done.stdout))
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return None
