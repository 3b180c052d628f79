"""Keeps the table's microphones open while they come and go, and cleans what they hear."""

import math
import time
from collections.abc import Sequence

import numpy as np

from voicehost.sound.clip import Samples
from voicehost.sound.devices.listing import Device, DeviceError, Devices
from voicehost.sound.devices.microphone import STALLED_AFTER, Captured, Conversion, Microphone
from voicehost.sound.echo.canceller import EchoCanceller
from voicehost.sound.echo.reference import EchoReference
from voicehost.sound.event_queue import EventQueue
from voicehost.sound.failures import Malfunction, log_failure
from voicehost.sound.tape import position_of

FIRST_SOUND_WITHIN = 4.0  # seconds. A sleeping device takes a while to wake.
MOST_LAG = position_of(0.3)  # a microphone this far behind the others is not waited for
STEADY_HISS_SECONDS = 10.0  # a microphone that has hissed this long has no noise gate


class _Input:
    """One of the table's microphones, whether it is open or not."""

    def __init__(self, reference: EchoReference) -> None:
        self.canceller = EchoCanceller(reference)
        self.device: Device | None = None
        self.microphone: Microphone | None = None
        self.missing = True
        self.stalls_at = math.inf

    def open(self, events: EventQueue) -> None:
        assert self.device
        try:
            self.microphone = Microphone(self.device, events)
        except DeviceError as error:
            log_failure("A microphone", error)
            return
        self._conversion = Conversion(self.microphone.rate)
        self.stalls_at = time.monotonic() + FIRST_SOUND_WITHIN

    def add(self, captured: Captured) -> None:
        for position, samples in self._conversion.convert(captured.frames, captured.at):
            self.canceller.add(position, samples)

    def close(self) -> None:
        if self.microphone:
            self.microphone.close()
        self.microphone, self.stalls_at = None, math.inf


class Microphones:
    """With no `names`, the first microphone to be plugged in is taken."""

    def __init__(self, names: Sequence[str], devices: Devices, events: EventQueue) -> None:
        self.reference = EchoReference()
        self._events = events
        self._inputs = {name: _Input(self.reference) for name in names}
        self._lost: list[str] = []
        self._sound_from = self._sound_until = -math.inf  # the last stretch that was not zeros
        self._zeros_reported = False
        self.notice(devices)
        for each in self._inputs.values():
            each.missing = each.microphone is None
        self.changed = False

    @property
    def cancellers(self) -> list[EchoCanceller]:
        return [each.canceller for each in self._inputs.values()]

    @property
    def working(self) -> bool:
        return any(not each.missing for each in self._inputs.values())

    @property
    def any_missing(self) -> bool:
        return any(each.missing for each in self._inputs.values())

    @property
    def any_closed(self) -> bool:
        """Whether one that is plugged in is worth trying again."""
        return any(each.device and not each.microphone for each in self._inputs.values())

    @property
    def muted(self) -> bool:
        devices = [each.device for each in self._inputs.values() if each.device]
        return bool(devices) and all(device.muted for device in devices)

    @property
    def deadline(self) -> float:
        return min((each.stalls_at for each in self._inputs.values()), default=math.inf)

    def heard_until(self) -> int:
        """The position up to which every working microphone's sound has been cleaned."""
        ends = [canceller.cleaned.end for canceller in self.cancellers] or [0]
        return min(end for end in ends if end >= max(ends) - MOST_LAG)

    def mix(self, position: int, count: int) -> Samples:
        """One mix makes one answer, however many microphones it reached."""
        mix: Samples = np.sum([each.cleaned.read(position, count) for each in self.cancellers], 0)
        return mix

    def take(self, captured: Captured) -> None:
        for each in self._inputs.values():
            if each.microphone is captured.microphone:
                each.add(captured)
                each.stalls_at = self._events.now + STALLED_AFTER
                self.changed |= each.missing
                each.missing = False
        if captured.frames.any():
            if captured.at > self._sound_until + STALLED_AFTER:
                self._sound_from = captured.at
            self._sound_until = captured.at
            self._zeros_reported &= self._sound_until - self._sound_from < STEADY_HISS_SECONDS

    def let_gather(self, can_wait: bool) -> None:
        for each in self._inputs.values():
            if each.microphone:
                each.microphone.can_wait = can_wait

    def take_dead_silence(self, since: float) -> bool:
        """Whether all has been zeros since then, as from a mute switch. It says so only once.

        A noise gate gives zeros too, between short stretches of sound, and that is no fault.
        """
        is_gated = self._sound_until - self._sound_from < STEADY_HISS_SECONDS  # False if no sound
        if not self.working or self._sound_until > since or is_gated or self._zeros_reported:
            return False
        self._zeros_reported = True
        return True

    def notice(self, devices: Devices) -> None:
        """Takes in what is plugged in now, and opens what it can."""
        if not self._inputs and devices.default_microphone:
            self._inputs[devices.default_microphone.name] = _Input(self.reference)
        for name, each in self._inputs.items():
            before, each.device = each.device, devices.microphone(name)
            if before and (each.device is None or each.device.index != before.index):
                each.close()  # a sound server has by now moved its stream to some other source
                each.canceller = EchoCanceller(self.reference)
            if each.device and not each.microphone:
                each.open(self._events)
            if not each.microphone:
                self._lose(name)

    def advance(self) -> None:
        for name, each in self._inputs.items():
            if self._events.now >= each.stalls_at:
                log_failure("A microphone", Malfunction("it stalled"))
                each.close()
                self._lose(name)

    def take_lost(self) -> tuple[str, ...]:
        """The microphones lost since the last call."""
        lost, self._lost, self.changed = self._lost, [], False
        return tuple(dict.fromkeys(lost))

    def close(self) -> None:
        """The next `notice` opens them again."""
        for each in self._inputs.values():
            each.close()

    def _lose(self, name: str) -> None:
        if not self._inputs[name].missing:
            self._inputs[name].missing = self.changed = True
            self._lost.append(name)
