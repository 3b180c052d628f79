"""Keeps the table's microphones open while they come and go."""

import threading
import time
from collections.abc import Callable, Sequence

from voicehost.errors import UserError
from voicehost.host.live.listening import Listening
from voicehost.language.vocabulary import Vocabulary
from voicehost.protocol import Heard, Trouble
from voicehost.sound.devices.listing import Devices
from voicehost.sound.echo.reference import EchoReference
from voicehost.sound.tape import position_of
from voicehost.speech.recognition.recogniser import Recogniser

RECENT_SECONDS = 1.0  # a microphone that fell still is back once it has given sound this lately


class Microphones:
    """With no `names`, the first microphone to be plugged in is taken."""

    def __init__(
        self,
        names: Sequence[str],
        devices: Devices,
        open_recogniser: Callable[[], Recogniser],
        reference: EchoReference,
        deliver: Callable[[Heard | Trouble], None],
    ) -> None:
        self.names = tuple(names)
        self.listening: Listening | None = None
        self.changed = False
        self._open_recogniser = open_recogniser
        self._recogniser: Recogniser | None = None
        self._reference = reference
        self._deliver = deliver
        self._lock = threading.Lock()
        self._vocabulary: Vocabulary | None = None
        self._held = False
        self._plugs = self._plugs_in(devices)
        self._listen_afresh()
        self._missing: set[str] = set(self.listening.lost() if self.listening else ())
        self._lost: list[str] = []

    @property
    def working(self) -> bool:
        return self.listening is not None and len(self._missing) < len(self.names)

    @property
    def speaking(self) -> bool:
        listening = self.listening
        return listening is not None and listening.speaking

    @property
    def backlog(self) -> float:
        listening = self.listening
        return listening.backlog if listening and self.working else 0.0

    def expect(self, vocabulary: Vocabulary | None, since: float | None = None) -> None:
        with self._lock:
            self._vocabulary = vocabulary
            if self.listening:
                self.listening.expect(vocabulary, since)

    def hold(self, held: bool) -> None:
        with self._lock:
            self._held = held
            if self.listening:
                self.listening.hold(held)

    def notice(self, devices: Devices) -> None:
        """Takes in what is plugged in now."""
        with self._lock:
            was_working = self.working
            if not self.names and devices.default_microphone:
                self.names = (devices.default_microphone.name,)
            plugs = self._plugs_in(devices)
            if plugs != self._plugs:
                # A sound server has by now moved the old stream to some other source.
                self._plugs = plugs
                try:
                    self._listen_afresh()
                except UserError:
                    self._deliver(Trouble("recogniser"))
                missing = set(self.listening.lost() if self.listening else ())
            else:
                missing = self._revive()
            self._lost += [name for name in self.names if name in missing - self._missing]
            changed, self._missing = missing != self._missing, missing
            self.changed |= changed or self.working != was_working

    def take_lost(self) -> tuple[str, ...]:
        """The microphones lost since the last call."""
        with self._lock:
            lost, self._lost, self.changed = self._lost, [], False
            return tuple(dict.fromkeys(lost))

    def close(self) -> None:
        if self._recogniser:  # first, since listening may be waiting for it
            self._recogniser.close()
        if self.listening:
            self.listening.close()

    def _plugs_in(self, devices: Devices) -> dict[str, int]:
        return {d.name: d.index for d in devices.microphones if d.name in self.names}

    def _listen_afresh(self) -> None:
        if not self.names:
            return
        self._recogniser = self._recogniser or self._open_recogniser()
        if self.listening:
            self.listening.close()
        self.listening = Listening(self.names, self._recogniser, self._reference, self._deliver)
        self.listening.hold(self._held)
        self.listening.expect(self._vocabulary)

    def _revive(self) -> set[str]:
        """Reopens the microphones that fell still, and returns those that give no sound yet."""
        if self.listening is None:
            return set()
        missing = self._missing | set(self.listening.lost())
        if missing & self._plugs.keys():
            self.listening.reopen()
        lately = position_of(time.monotonic() - RECENT_SECONDS)
        cancellers = zip(self.names, self.listening.cancellers, strict=True)
        return missing - {name for name, canceller in cancellers if canceller.cleaned.end > lately}
