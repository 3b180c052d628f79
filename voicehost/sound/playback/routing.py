"""The one place where an audience becomes a station. A secret never falls back to the room."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from voicehost.engine import ROOM, Audience, Seat
from voicehost.protocol import SIDES, SPEAKER, Route, split_side
from voicehost.sound.clip import LISTENING_RATE, Clip
from voicehost.sound.event_queue import EventQueue
from voicehost.sound.failures import Malfunction, log_failure
from voicehost.sound.loudness import Loudness
from voicehost.sound.playback.playback import Playback
from voicehost.sound.station import (
    ClipBegan,
    ClipEnded,
    Joined,
    Left,
    PlayRequest,
    SoundStation,
    Station,
)

_NOTHING = Clip(np.zeros(0, np.float32), LISTENING_RATE)


class Headphones(NamedTuple):
    station: SoundStation
    channel: int | None = None  # None for the whole of it


class Router:
    """`chosen_speaker` is None to play wholly in headphones.

    `spare_ears` hear the room's lines while there is neither a speaker nor a routed seat.
    """

    def __init__(
        self,
        events: EventQueue,
        loudness: Loudness,
        chosen_speaker: str | None,
        spare_ears: Sequence[str] = (),
    ) -> None:
        self.loudness = loudness
        self.chosen_speaker = chosen_speaker
        self.room: SoundStation | None = None
        self.changed = False
        self._events = events
        self._spare_ears = spare_ears
        self._stations: dict[str, SoundStation] = {}
        self._seats: dict[Seat, Headphones] = {}
        self._seats_aloud: set[Seat] = set()  # the players chose to hear these with the room
        self.room_everywhere = False
        self._playing: list[Playback] = []
        self._wake_ups: dict[Station, Playback] = {}
        self._lost: list[str] = []  # not yet reported, so no Route can be a reply to their loss
        self._aloud: list[str] = []  # likewise
        self._is_alone = False

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self._stations)

    @property
    def speaker(self) -> str | None:
        return self.room.name if self.room else None

    @property
    def awake(self) -> bool:
        """Whether every station in use would sound at once."""
        return not any(wake_up.unfinished for wake_up in self._wake_ups.values())

    @property
    def deadline(self) -> float:
        return min((playback.overdue_at for playback in self._playing), default=math.inf)

    def has_sounded(self, station: Station) -> bool:
        return station in self._wake_ups and not self._wake_ups[station].unfinished

    def must_not_be_heard(self, audience: Audience) -> bool:
        """Whether its lines go to an output that nobody else may hear."""
        return audience in self._seats and not self._is_alone

    def play(self, audience: Audience, clip: Clip, confirmed: bool = False) -> Playback:
        if audience == ROOM or audience in self._seats_aloud:
            return self._play(map(Headphones, self._hearing_the_room()), clip)
        return self._play(filter(None, [self._seats.get(audience)]), clip, confirmed)

    def play_behind(self, clip: Clip, fade_seconds: float) -> Playback:
        """Plays in the room speaker alone, if there is one."""
        request = PlayRequest(clip, self.loudness, fade_seconds=fade_seconds)
        return self._send({request: self.room} if self.room else {}, clip)

    def probe(self, output: str, clip: Clip) -> Playback:
        """Plays in an output that need not be anybody's yet."""
        return self._play(filter(None, [self.wake(output)]), clip)

    def route(self, route: Route) -> None:
        found = {seat: self.wake(output) for seat, output in route.ears.items()}
        self._seats = {
            seat: each
            for seat, each in found.items()
            if each and each.station.name not in self._aloud
        }
        self._is_alone = route.alone
        self._seats_aloud = {seat for seat, output in route.ears.items() if output == SPEAKER}
        self.room_everywhere = route.room_everywhere
        self._hearing_the_room()  # wakes them now

    def wake(self, output: str) -> Headphones | None:
        """Finds an output and opens it, so that its lead-in is over by the time it is needed."""
        name, side = (output, None) if output in self._stations else split_side(output)
        station = self._stations.get(name)
        if station is None or name in self._lost or (side and not station.stereo):
            return None
        self._wake(station)
        return Headphones(station, SIDES.index(side) if side else None)

    def take(self, event: Joined | Left | ClipBegan | ClipEnded) -> None:
        match event:
            case Joined(station):
                self._drop(self._stations.get(station.name))
                self._stations[station.name] = station
                self.changed = True
            case Left():
                self._drop(event.station)
            case _:
                for playback in self._playing:
                    if event.request in playback.unfinished:
                        playback.take(event)

    def advance(self) -> None:
        """Gives up on stations that have stalled, which would play stale lines if they revived."""
        self._playing = [playback for playback in self._playing if playback.unfinished]
        for playback in self._playing:
            if self._events.now >= playback.overdue_at:
                playback.overdue_at = math.inf
                for station in playback.unfinished.values():
                    log_failure("An output", Malfunction("it stalled"))
                    self._events.put(Left(station))

    def set_room(self, room: SoundStation | None) -> None:
        if self.room:
            self._close(self.room)
        self.changed |= self.speaker != (room.name if room else None)
        self.room = room
        if room:
            self._wake(room)

    def silence(self, station: SoundStation) -> None:
        """It has been heard in the room, so it carries no secret until a new Route names it."""
        for playback in self._playing:
            if playback.stations == (station,):
                playback.stop()
        self._unseat(station)
        self._aloud.append(station.name)

    def take_aloud(self) -> tuple[str, ...]:
        """The outputs silenced since the last call."""
        aloud, self._aloud = self._aloud, []
        return tuple(dict.fromkeys(aloud))

    def take_lost(self) -> tuple[str, ...]:
        """The outputs lost since the last call. From now on a Route may name them again."""
        lost, self._lost, self.changed = self._lost, [], False
        return tuple(dict.fromkeys(lost))

    def close(self) -> None:
        for station in filter(None, (self.room, *self._stations.values())):
            station.close()

    def _play(self, ears: Iterable[Headphones], clip: Clip, confirmed: bool = False) -> Playback:
        requests = {
            PlayRequest(clip, self.loudness, channel, confirmed=confirmed): each
            for each, channel in ears
        }
        return self._send(requests, clip)

    def _send(self, requests: dict[PlayRequest, SoundStation], clip: Clip) -> Playback:
        for request, station in requests.items():
            station.play(request)
        self._playing.append(Playback(requests, clip.seconds))
        return self._playing[-1]

    def _wake(self, station: SoundStation) -> None:
        if station not in self._wake_ups:
            self._wake_ups[station] = self._play([Headphones(station)], _NOTHING)

    def _drop(self, gone: Station | None) -> None:
        for name, station in list(self._stations.items()):
            if station is gone:
                self._close(self._stations.pop(name))
                self._unseat(station)
                self._lost.append(name)

    def _unseat(self, station: SoundStation) -> None:
        self._seats = {s: each for s, each in self._seats.items() if each.station != station}
        self.changed = True

    def _close(self, station: SoundStation) -> None:
        station.close()
        self._wake_ups.pop(station, None)
        for playback in self._playing:
            playback.go_on_without(station)

    def _hearing_the_room(self) -> list[SoundStation]:
        worn = {each.station.name: each.station for each in self._seats.values()}
        if self.room_everywhere:
            others = self._woken(self.names)
        elif self.room is None:
            others = worn or self._woken(self._spare_ears) or self._woken(self.names)
        else:
            speaker_is_doubtful = self.speaker in worn or self.speaker != self.chosen_speaker
            others = worn if speaker_is_doubtful else {}
        return list({**others, **({self.room.name: self.room} if self.room else {})}.values())

    def _woken(self, outputs: Sequence[str]) -> dict[str, SoundStation]:
        return {each.station.name: each.station for each in map(self.wake, outputs) if each}
