"""The one place where an audience becomes a device. A seat's line never falls back to the room."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from voicehost.engine import ROOM, Audience, Seat
from voicehost.protocol import SIDES, SPEAKER, Route, split_side
from voicehost.sound.clip import Clip
from voicehost.sound.devices.listing import Devices
from voicehost.sound.playback.loudness import Loudness
from voicehost.sound.playback.mixer import LEAD_IN_SECONDS, STALL_SECONDS, Playback, QueuedClip, Tap
from voicehost.sound.playback.output import Output


class SeatOutput(Protocol):
    """A way to reach one player. Seats that pass one pair around are routed to it in turn."""

    def play(self, clip: Clip) -> Sequence[QueuedClip]: ...


@dataclass(frozen=True)
class Headphones:
    """A whole device, or one channel of it. Once that output is closed, this is silent for good."""

    output: Output
    channel: int | None

    def play(self, clip: Clip) -> Sequence[QueuedClip]:
        return [self.output.mixer.play(clip, self.channel)]


@dataclass(frozen=True)
class Aloud:
    """The players have chosen to hear this seat's lines with the room's."""

    play: Callable[[Clip], Sequence[QueuedClip]]


class Outputs:
    """Any thread may call it. `speaker` is None to play wholly in headphones.

    `spare_ears` hear the room's lines while there is neither a speaker nor a routed seat.
    """

    def __init__(
        self,
        devices: Devices,
        speaker: str | None,
        loudness: Loudness,
        tap: Tap | None = None,
        spare_ears: Sequence[str] = (),
    ) -> None:
        self.loudness = loudness
        self._devices = devices
        self._chosen_speaker = speaker
        self._spare_ears = spare_ears
        self._tap = tap
        self._lock = threading.RLock()
        self._private: dict[str, Output] = {}
        self._seats: Mapping[Seat, SeatOutput] = {}
        self._room_everywhere = False
        self._lost: list[str] = []  # not yet reported, so no Route can be a reply to their loss
        self._refusing: set[str] = set()  # they would not open, and are left out until replugged
        self._changed = False
        self._room = self._open_room()

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(d.name for d in self._devices.outputs if d.name not in self._refusing)

    @property
    def speaker(self) -> str | None:
        room = self._room
        return room.device.name if room else None

    @property
    def changed(self) -> bool:
        return self._changed

    @property
    def failing(self) -> bool:
        """Whether any open stream has died."""
        with self._lock:
            return not all(output.alive for output in self._open_outputs())

    def play(self, audience: Audience, clip: Clip) -> Playback:
        with self._lock:
            if audience == ROOM:
                return Playback(self._play_in_room(clip), clip.seconds)
            seat = self._seats.get(audience)
            return Playback(seat.play(clip) if seat else (), clip.seconds)

    def probe(self, output: str, clip: Clip) -> Playback:
        """Plays in an output that need not be anybody's yet."""
        with self._lock:
            headphones = self._headphones(output)
            return Playback(headphones.play(clip) if headphones else (), clip.seconds)

    def route(self, route: Route) -> None:
        with self._lock:
            found = {
                seat: Aloud(self._play_in_room) if output == SPEAKER else self._headphones(output)
                for seat, output in route.ears.items()
            }
            self._seats = {seat: output for seat, output in found.items() if output}
            self._room_everywhere = route.room_everywhere
            self._also_hearing_the_room()  # opens them now
        if route.room_everywhere:
            self.wait_awake()  # or the next line would reach them later than the speaker

    def wake(self, output: str) -> None:
        """Opens an output early, so that its lead-in is over by the time it is needed."""
        with self._lock:
            self._headphones(output)

    def wait_awake(self) -> None:
        with self._lock:
            outputs = self._open_outputs()
        for output in outputs:
            output.mixer.ready.wait(LEAD_IN_SECONDS + STALL_SECONDS)

    def notice(self, devices: Devices) -> None:
        """Takes in what is plugged in now, and silences whatever has gone."""
        with self._lock:
            now, before, speaker = _plugs(devices), _plugs(self._devices), self.speaker
            self._devices = devices
            unplugged = [name for name, plug in before.items() if now.get(name) != plug]
            dead = [name for name, output in self._private.items() if not output.alive]
            refusing = {name for name in dead if not self._private[name].mixer.has_run}
            self._refusing = (self._refusing | refusing) - set(unplugged)
            for name in unplugged + dead:
                if output := self._private.pop(name, None):
                    output.close()
            self._lost += unplugged + dead
            # Any change will do, since a sound server may carry the room off to new headphones.
            if now != before or not (self._room and self._room.alive):
                self._reopen_room()
            self._changed |= bool(dead) or now != before or self.speaker != speaker

    def take_lost(self) -> tuple[str, ...]:
        """The outputs lost since the last call. From now on a Route may name them again."""
        with self._lock:
            lost, self._lost, self._changed = self._lost, [], False
            return tuple(dict.fromkeys(lost))

    def close(self) -> None:
        with self._lock:
            for output in self._open_outputs():
                output.close()
            self._devices, self._private, self._room = Devices(), {}, None

    def _play_in_room(self, clip: Clip) -> list[QueuedClip]:
        if self._room and not self._room.alive:
            self._reopen_room()
        outputs = [self._room] if self._room else []
        outputs += [o for o in self._also_hearing_the_room() if o.device.name != self.speaker]
        return [output.mixer.play(clip) for output in outputs]

    def _also_hearing_the_room(self) -> list[Output]:
        worn = {
            seat.output.device.name: seat.output
            for seat in self._seats.values()
            if isinstance(seat, Headphones) and seat.output in self._private.values()
        }
        if self._room_everywhere:
            return self._opened(self.names)
        if self._room is None:
            paired = [*worn.values()] or self._opened(self._spare_ears)
            return paired or self._opened(self.names)
        speaker_is_doubtful = self.speaker in worn or self.speaker != self._chosen_speaker
        return [*worn.values()] if speaker_is_doubtful else []

    def _opened(self, outputs: Sequence[str]) -> list[Output]:
        found = filter(None, map(self._headphones, outputs))
        return list(dict.fromkeys(headphones.output for headphones in found))

    def _headphones(self, output: str) -> Headphones | None:
        name, side = (output, None) if output in self.names else split_side(output)
        device = self._devices.output(name)
        if device is None or name in (*self._lost, *self._refusing):
            return None
        if side and device.channels < len(SIDES):  # both sides would hear it
            return None
        if name not in self._private:
            self._private[name] = Output(device, self.loudness, private=True)
        return Headphones(self._private[name], SIDES.index(side) if side else None)

    def _open_outputs(self) -> list[Output]:
        return [*filter(None, [self._room]), *self._private.values()]

    def _reopen_room(self) -> None:
        if self._room:
            self._room.close()
        self._room = self._open_room()

    def _open_room(self) -> Output | None:
        if self._chosen_speaker is None:
            return None
        chosen = self._devices.output(self._chosen_speaker)
        for device in filter(None, (chosen, self._devices.default_output)):
            room = Output(device, self.loudness, private=False, tap=self._tap)
            if room.alive:
                return room
            room.close()
        return None


def _plugs(devices: Devices) -> dict[str, tuple[int, str | None]]:
    """What must stay the same for an output to be the one that was paired."""
    return {device.name: (device.index, device.port) for device in devices.outputs}
