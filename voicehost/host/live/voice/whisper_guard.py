"""Listens to the room during every whisper, in case its headphones have become a loudspeaker."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from voicehost.engine import Audience
from voicehost.sound.clip import LISTENING_RATE, Clip
from voicehost.sound.echo.canceller import EchoCanceller
from voicehost.sound.echo.coupling import SPAN, coupling_heard, is_ruled_out
from voicehost.sound.echo.evidence import EARLIEST, LATEST
from voicehost.sound.echo.reference import EchoReference
from voicehost.sound.playback.hush import hush
from voicehost.sound.playback.playback import Playback
from voicehost.sound.playback.routing import Router
from voicehost.sound.station import SoundStation
from voicehost.sound.tape import Tape, position_of

# Couplings, from an output to a microphone.
ALOUD = 10 ** (-26 / 20)  # anything louder is a loudspeaker
FAINTEST_ALOUD = 10 ** (-36 / 20)  # where the microphone hears even the room's speaker faintly
BELOW_SPEAKER = 10 ** (-15 / 20)
LOUDEST_SPILL = 10 ** (-12 / 20)  # whatever the players say
ABOVE_SPILL = 10 ** (8 / 20)
ORDINARY = 10 ** (10 / 20)  # times the limit: a loudspeaker that no noise may be left to hide

CHECK_EVERY = position_of(0.04)
HIDDEN_DELAY = 0.36  # seconds that Bluetooth or a phone may add to a sound without telling
REPORTED_WITHIN = 1.5  # seconds from a secret's last sound to the news of its output


class Microphones(Protocol):
    reference: EchoReference

    @property
    def working(self) -> bool: ...

    @property
    def cancellers(self) -> Sequence[EchoCanceller]: ...

    def heard_until(self) -> int: ...


@dataclass(eq=False)
class _Watch:
    """What one output has just played, and how loudly it was heard."""

    is_probe: bool
    played: Tape = field(default_factory=Tape)
    checked: int = 0  # positions
    until: int = 0
    words_from: int | None = None  # None while it is a hush
    coupling: float = 0.0


class WhisperGuard:
    def __init__(self, router: Router, microphones: Microphones) -> None:
        self._router = router
        self._microphones = microphones
        self._unbegun: list[tuple[Playback, Clip, bool]] = []
        self._watches: dict[SoundStation, _Watch] = {}
        self._secrets: dict[str, Playback] = {}  # the last in each output
        self._spills: dict[str, float] = {}  # when the players last judged each output by ear
        self._speaker_coupling = 0.0

    @property
    def can_hear(self) -> bool:
        return self._microphones.working

    @property
    def is_listening(self) -> bool:
        return bool(self._watches)

    def guards(self, audience: Audience) -> bool:
        return self.can_hear and self._router.must_not_be_heard(audience)

    def hush(self, audience: Audience) -> Playback:
        playback = self._router.play(audience, hush(), confirmed=True)
        self._unbegun.append((playback, hush(), False))
        self._measure_speaker()
        return playback

    def has_listened_to(self, hushed: Playback) -> bool:
        heard_until = self._microphones.heard_until() / LISTENING_RATE
        return heard_until >= hushed.ends_at + HIDDEN_DELAY

    def was_unheard(self, hushed: Playback) -> bool:
        """False where noise could have hidden the hush, or it came too late to be looked for."""
        start, end = position_of(hushed.started_at), position_of(hushed.ends_at + HIDDEN_DELAY)
        sound = hush().at_rate(LISTENING_RATE).samples * hushed.gain
        coupling = ORDINARY * max(self._limit(station) for station in hushed.stations)
        return end - start - len(sound) < LATEST and any(
            is_ruled_out(each.heard.read(start, end - start), sound, coupling)
            for each in self._microphones.cancellers
        )

    def follow_secret(self, playback: Playback, clip: Clip) -> None:
        self._unbegun.append((playback, clip, False))
        self._secrets |= {station.name: playback for station in playback.stations}

    def follow_probe(self, playback: Playback, clip: Clip) -> None:
        """The players will say whether they heard it. If not, that much spill is harmless."""
        if self.can_hear:
            self._unbegun.append((playback, clip, True))

    def was_in_mid_secret(self, output: str) -> bool:
        secret = self._secrets.get(output)
        return secret is not None and secret.ends_at > time.monotonic() - REPORTED_WITHIN

    def advance(self) -> None:
        for entry in [each for each in self._unbegun if each[0].started_at < math.inf]:
            self._unbegun.remove(entry)
            self._begin(*entry)
        for station, watch in list(self._watches.items()):
            self._check(watch)
            is_aloud = not watch.is_probe and watch.coupling > self._limit(station)
            if watch.is_probe:
                self._spills[station.name] = watch.coupling if watch.coupling < LOUDEST_SPILL else 0
            if is_aloud:
                self._router.silence(station)
            if is_aloud or watch.checked >= watch.until or not self.can_hear:
                del self._watches[station]

    def _begin(self, playback: Playback, clip: Clip, is_probe: bool) -> None:
        start = position_of(playback.started_at)
        for station in playback.stations:
            watch = self._watches.get(station)
            if watch is None or watch.is_probe != is_probe:
                watch = self._watches[station] = _Watch(is_probe, checked=start + EARLIEST)
            watch.played.write(start, clip.at_rate(LISTENING_RATE).samples * playback.gain)
            watch.until = watch.played.end + LATEST
            watch.words_from = None if clip is hush() else start

    def _check(self, watch: _Watch) -> None:
        heard_until = self._microphones.heard_until()
        while watch.checked < watch.until and watch.checked + CHECK_EVERY <= heard_until:
            watch.checked += CHECK_EVERY
            if self._has_room_spoken(watch):
                watch.until = watch.checked
                return
            watch.coupling = max(watch.coupling, self._coupling(watch.played, watch.checked))

    def _has_room_spoken(self, watch: _Watch) -> bool:
        """Since the words began. It has the same voice, so one word in common would sound alike."""
        silence = self._microphones.reference.silence_before(watch.checked)
        return watch.words_from is not None and watch.checked - silence > watch.words_from

    def _measure_speaker(self) -> None:
        """A room line comes just before most whispers, and shows how a loudspeaker is heard."""
        heard_until, played = self._microphones.heard_until(), self._microphones.reference
        couplings = (self._coupling(played, heard_until - back * SPAN) for back in range(4))
        self._speaker_coupling = max(self._speaker_coupling, *couplings)

    def _coupling(self, played: Tape | EchoReference, end: int) -> float:
        return max(coupling_heard(each.heard, played, end) for each in self._microphones.cancellers)

    def _limit(self, station: SoundStation) -> float:
        limit = ALOUD
        if self._speaker_coupling > FAINTEST_ALOUD * 2:  # or else the speaker is headphones too
            limit = min(max(self._speaker_coupling * BELOW_SPEAKER, FAINTEST_ALOUD), ALOUD)
        return max(limit, min(self._spills.get(station.name, 0) * ABOVE_SPILL, LOUDEST_SPILL))
