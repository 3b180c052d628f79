"""Plays the timed rounds at a real table. `calls` does the judging."""

import math
import random
import time
from collections.abc import Collection
from functools import partial

import numpy as np

from voicehost.engine import ROOM
from voicehost.host.interface import Screen
from voicehost.host.live.calls import (
    RELEASE_SHAPE,
    IsPlayer,
    RaceJudge,
    Standing,
    find_release,
    milliseconds,
)
from voicehost.host.live.event_loop import EventLoop
from voicehost.protocol import (
    AskRace,
    AskRelease,
    EchoTrouble,
    Heard,
    Key,
    Released,
    Shouts,
    is_phone,
)
from voicehost.sound.clip import LISTENING_RATE, Clip, Samples
from voicehost.sound.echo.canceller import holds_a_player
from voicehost.sound.playback.playback import Playback
from voicehost.sound.playback.windup import windup
from voicehost.sound.tape import position_of

PAUSE_BEFORE_CUE = (0.3, 0.7)  # seconds. It varies, so that nobody can call by rhythm alone.
BETWEEN_LINES = 0.1
JUDGED_EVERY = 0.05
BACKGROUND = position_of(1.0)  # of sound from before the round, to tell how quiet the room is
LOST_LAG = position_of(2.0)  # a lost microphone this far behind is not waited for
WORKING_LAG = position_of(20.0)  # nor a working one, whose sound is still to come
PHONE_LAG = position_of(0.15)  # with the wait for a close call, for a press still on its way
EARLY_RELEASE = position_of(0.1)  # before the first beat
OPENING = position_of(0.2)  # of a clip, by which it is found in what the speaker played
STAMP_ERROR = position_of(0.1)


class _Interrupted(Exception):
    def __init__(self, key: Key | None) -> None:
        self.key = key


class TimedRound:
    """One round's sound and keys. Its moments count samples, with device latency taken off."""

    def __init__(
        self,
        ask: AskRace | AskRelease,
        loop: EventLoop,
        screen: Screen,
        command_keys: Collection[str],
    ) -> None:
        self._ask = ask
        self._loop = loop
        self._screen = screen
        self._command_keys = command_keys
        self._cancellers = [] if ask.keys_only else loop.microphones.cancellers
        self._playback: Playback | None = None
        self._origin = position_of(time.monotonic()) - BACKGROUND
        self._latency = 0
        self._starts: list[int] = []  # the origin, on each microphone's clock
        self._presses: list[tuple[str, float]] = []

    def play(self) -> Shouts | Released | Heard | Key | EchoTrouble | None:
        """`Heard` and `Key` are commands, such as pause. None is a change of devices."""
        if self._cannot_hear:
            return EchoTrouble()
        ask = self._ask
        try:
            result = self._race(ask) if isinstance(ask, AskRace) else self._release(ask)
        except _Interrupted as interruption:
            return interruption.key
        finally:
            self._loop.listening.discard()
            if self._playback:
                self._playback.stop()
        return EchoTrouble() if self._cannot_hear and not isinstance(result, Heard) else result

    def _race(self, ask: AskRace) -> Shouts | Heard:
        says = (*ask.lead, ask.cue)
        lines = self._loop.speaking.render(says)
        while not all(line.ready for line in lines):
            self._wait()
        self._origin = position_of(time.monotonic()) - BACKGROUND
        *lead, cue = [line.whole() for line in lines]
        for say, clip in zip(ask.lead, lead, strict=True):
            self._playback = self._loop.router.play(say.to, clip)
            self._screen.show(say)
            while self._loop.events.now < self._playback.ends_at + BETWEEN_LINES:
                self._wait(self._playback.ends_at + BETWEEN_LINES)
        self._pause(random.uniform(*PAUSE_BEFORE_CUE) - BETWEEN_LINES)
        playback = self._playback = self._loop.router.play(ask.cue.to, cue)
        self._screen.show(ask.cue)
        judge = self._loop.listening.recognising.judge
        race = RaceJudge(ask, self._first_sound(cue, playback), judge, BACKGROUND)
        self._measure_latency()
        while not (standing := self._standing(race)).settled:
            self._pause(JUDGED_EVERY)
        while isinstance(standing.reply, Shouts) and self._loop.events.now < playback.ends_at:
            self._loop.wait(playback.ends_at)
        return standing.reply

    def _standing(self, race: RaceJudge) -> Standing:
        tracks, now, is_player = self._so_far()
        job = partial(race.standing, tracks, now, self._pressed(), is_player)
        if not tracks:
            return job()
        future = self._loop.listening.recognising.submit(job)
        while not future.done():
            self._wait()
        return future.result()

    def _release(self, ask: AskRelease) -> Released:
        tone = windup(ask.beats, ask.period)
        self._playback = self._loop.router.play(ROOM, tone)
        first_beat = self._first_sound(tone, self._playback)
        self._measure_latency()
        opens, closes = first_beat - EARLY_RELEASE, first_beat + position_of(tone.seconds)
        while True:
            tracks, now, is_player = self._so_far()
            moments = [moment for _, moment in self._pressed() if moment >= opens]
            if (sound := find_release(tracks, opens, is_player)) is not None:
                moments.append(sound)
            if moments or now > closes + RELEASE_SHAPE:
                return Released(milliseconds(min(moments) - first_beat) if moments else None)
            self._pause(JUDGED_EVERY)

    @property
    def _cannot_hear(self) -> bool:
        """Held microphones count too: they are held because a screen reader cannot be cancelled."""
        return any(self._loop.listening.held or each.failing for each in self._cancellers)

    def _wait(self, deadline: float = math.inf) -> None:
        self._loop.wait(deadline)
        if self._loop.devices_changed:
            raise _Interrupted(None)
        while self._loop.presses:
            press = self._loop.presses.popleft()
            if press.key in self._command_keys:
                raise _Interrupted(Key(press.key, press.seat))
            if isinstance(self._ask, AskRace) or press.seat in (None, self._ask.seat):
                self._presses.append((press.key, press.at))

    def _pause(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while self._loop.events.now < end:
            self._wait(end)

    def _measure_latency(self) -> None:
        """The echo's delay is just what an answer suffers: out of the speaker and back in."""
        delays = [each.delay for each in self._loop.microphones.cancellers]
        self._latency = position_of(min((d for d in delays if d is not None), default=0.0))
        self._starts = [
            self._origin + (self._latency if each.delay is None else position_of(each.delay))
            for each in self._cancellers
        ]

    def _first_sound(self, clip: Clip, playback: Playback) -> int:
        """When a clip began to sound, by the count of samples where the room speaker played it."""
        samples = clip.at_rate(LISTENING_RATE).samples
        loud = np.flatnonzero(np.abs(samples) > np.abs(samples).max(initial=0) / 20)
        silence = int(loud[0]) if len(loud) else 0
        while playback.started_at == math.inf:
            self._wait()
        moment = position_of(playback.started_at) + silence
        if len(loud):
            opening = samples[silence : silence + OPENING]
            self._pause((moment + OPENING + STAMP_ERROR) / LISTENING_RATE - time.monotonic())
            reach = len(opening) + 2 * STAMP_ERROR
            played = self._loop.microphones.reference.read(moment - STAMP_ERROR, reach)
            if played.any():
                moment += int(np.correlate(played, opening).argmax()) - STAMP_ERROR
        return moment - self._origin

    def _so_far(self) -> tuple[list[Samples], int, IsPlayer]:
        """A copy of each microphone's track, the moment that they reach, and who sounds in them."""
        now = position_of(self._loop.events.now) - self._origin - self._latency
        latest = now - PHONE_LAG if any(map(is_phone, self._loop.router.names)) else now
        placed = list(zip(self._cancellers, self._starts, strict=True))
        reached = [each.cleaned.end - start for each, start in placed]
        limit = LOST_LAG if self._loop.microphones.any_missing else WORKING_LAG
        now = max(0, min([latest, *(moment for moment in reached if moment > now - limit)]))
        sources = [each.sources.read(start, now) for each, start in placed]
        return (
            [each.cleaned.read(start, now) for each, start in placed],
            now,
            lambda track, sound: holds_a_player(sources[track][sound.start : sound.end]),
        )

    def _pressed(self) -> list[tuple[str, int]]:
        return [(key, position_of(at) - self._origin - self._latency) for key, at in self._presses]
