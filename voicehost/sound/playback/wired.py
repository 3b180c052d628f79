"""Keeps a station at the router for each of the computer's own outputs, and one for the room."""

from voicehost.sound.devices.listing import Device, Devices
from voicehost.sound.event_queue import EventQueue
from voicehost.sound.playback.output import Output
from voicehost.sound.playback.routing import Router
from voicehost.sound.station import Joined, Left, Station


class WiredOutputs:
    def __init__(self, router: Router, events: EventQueue) -> None:
        self._router = router
        self._events = events
        self._plugs: dict[str, tuple[int, str | None]] = {}
        self._outputs: dict[str, Output] = {}
        self._refusing: set[str] = set()  # they would not open, and are left out until replugged
        self._room_works = False

    @property
    def lacks_room(self) -> bool:
        """Whether the speaker is worth trying again."""
        return bool(self._router.chosen_speaker and self._plugs and not self._room_works)

    def notice(self, devices: Devices) -> None:
        """Takes in what is plugged in now, and silences whatever has gone."""
        before, self._plugs = self._plugs, {each.name: _plug(each) for each in devices.outputs}
        for name, plug in before.items():
            if self._plugs.get(name) != plug:
                self._refusing.discard(name)
                self._remove(name)
        for device in devices.outputs:
            if device.name not in (*self._outputs, *self._refusing):
                self._outputs[device.name] = Output(device, self._events, private=True)
                self._router.take(Joined(self._outputs[device.name]))
        # Any change will do, since a sound server may carry the room off to new headphones.
        if self._plugs != before or self.lacks_room:
            self._reopen_room(devices)

    def note_failure(self, station: Station) -> bool:
        """Returns whether it was one of these. To be called before the router is told."""
        if station is self._router.room:
            self._room_works = False
            return True
        for name, output in self._outputs.items():
            if output is station:
                if not self._router.has_sounded(output):
                    self._refusing.add(name)
                self._remove(name)
                return True
        return False

    def close_streams(self) -> None:
        """The next `notice` brings them back, but as new: nothing tells them from their twins."""
        self._room_works = False
        if self._router.room:
            self._router.room.close()
        for name in [name for name, output in self._outputs.items() if output.opened]:
            self._remove(name)

    def _remove(self, name: str) -> None:
        if output := self._outputs.pop(name, None):
            self._router.take(Left(output))

    def _reopen_room(self, devices: Devices) -> None:
        if (chosen := self._router.chosen_speaker) is None:
            return
        if self._router.room:
            self._router.room.close()  # first, since a device may take only one stream
        candidates = dict.fromkeys(filter(None, (devices.output(chosen), devices.default_output)))
        rooms = (Output(device, self._events, private=False) for device in candidates)
        room = next(filter(Output.open, rooms), None)
        self._router.set_room(room)
        self._room_works = room is not None


def _plug(device: Device) -> tuple[int, str | None]:
    """What must stay the same for an output to be the one that was paired."""
    return device.index, device.port
