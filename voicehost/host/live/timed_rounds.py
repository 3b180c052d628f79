"""Plays the timed rounds at a real table. `calls` does the judging."""

import random
import time

import numpy as np

from voicehost.host.live.calls import RELEASE_SHAPE, RaceJudge, find_release, milliseconds
from voicehost.host.live.keys import TAB, Keys
from voicehost.host.live.listening import Listening
from voicehost.host.live.speaking import Speaking
from voicehost.language.vocabulary import Vocabulary
from voicehost.protocol import AskRace, AskRelease, EchoTrouble, Heard, Released, Shouts
from voicehost.sound.analysis.onset import Sound
from voicehost.sound.clip import LISTENING_RATE, Clip, Samples
from voicehost.sound.playback.mixer import Playback
from voicehost.sound.playback.windup import windup
from voicehost.sound.tape import position_of

PAUSE_BEFORE_CUE = (0.3, 0.7)  # seconds. It varies, so that nobody can call by rhythm alone.
BETWEEN_LINES = 0.1
LOOK_EVERY = 0.05
BACKGROUND = position_of(1.0)  # of sound from before the round, to tell how quiet the room is
OVERDUE = position_of(2.0)  # a lost microphone this far behind is not waited for
SLOWEST = position_of(20.0)  # nor a working one, whose sound a busy computer has yet to clean
EARLY_RELEASE = position_of(0.1)  # before the first beat
OPENING = position_of(0.2)  # of a clip, by which it is found in what the speaker played
STAMP_ERROR = position_of(0.1)


def run_race(
    ask: AskRace, speaking: Speaking, listening: Listening | None, keys: Keys
) -> Shouts | Heard | EchoTrouble:
    """`Heard` is a command, such as pause."""
    if _cannot_hear(listening, ask.keys_only):
        return EchoTrouble()
    lead, cue = [speaking.render(say) for say in ask.lead], speaking.render(ask.cue)
    table = _Round(listening, keys, ask.keys_only)
    for clip in lead:
        speaking.play_now(clip).wait()
        time.sleep(BETWEEN_LINES)
    time.sleep(random.uniform(*PAUSE_BEFORE_CUE) - BETWEEN_LINES)
    playback = speaking.play_now(cue)
    race = RaceJudge(
        ask, table.first_sound(cue, playback), table.judge, table.is_player, BACKGROUND
    )
    table.measure_latency()
    while not (standing := race.standing(*table.so_far(), table.presses())).settled:
        time.sleep(LOOK_EVERY)
    playback.wait()
    table.end()
    if isinstance(standing.reply, Shouts) and _cannot_hear(listening, ask.keys_only):
        return EchoTrouble()
    return standing.reply


def run_release(
    ask: AskRelease, speaking: Speaking, listening: Listening | None, keys: Keys
) -> Released | EchoTrouble:
    if _cannot_hear(listening, ask.keys_only):
        return EchoTrouble()
    tone = windup(ask.beats, ask.period)
    table = _Round(listening, keys, ask.keys_only)
    playback = speaking.play_now(tone)
    first_beat = table.first_sound(tone, playback)
    table.measure_latency()
    opens, closes = first_beat - EARLY_RELEASE, first_beat + position_of(tone.seconds)
    while True:
        tracks, now = table.so_far()
        moments = [moment for key, moment in table.presses() if key != TAB and moment >= opens]
        if (sound := find_release(tracks, opens, table.is_player)) is not None:
            moments.append(sound)
        if moments or now > closes + RELEASE_SHAPE:
            break
        time.sleep(LOOK_EVERY)
    playback.stop()
    table.end()
    if _cannot_hear(listening, ask.keys_only):
        return EchoTrouble()
    return Released(milliseconds(min(moments) - first_beat) if moments else None)


def _cannot_hear(listening: Listening | None, keys_only: bool) -> bool:
    """Held microphones count too: they are held because a screen reader cannot be cancelled."""
    if listening is None or keys_only:
        return False
    return listening.held or any(canceller.failing for canceller in listening.cancellers)


class _Round:
    """One round's sound and keys. Its moments count samples, with device latency taken off."""

    def __init__(self, listening: Listening | None, keys: Keys, keys_only: bool) -> None:
        self._listening = listening
        self._cancellers = listening.cancellers if listening and not keys_only else ()
        self._keys = keys
        self._pressed: list[tuple[str, int]] = []
        self._origin = position_of(time.monotonic()) - BACKGROUND
        self._latency = 0
        self._starts: list[int] = []  # the origin, on each microphone's clock

    def measure_latency(self) -> None:
        """The echo's delay is just what an answer suffers: out of the speaker and back in."""
        delays = [each.delay for each in self._listening.cancellers] if self._listening else []
        self._latency = position_of(min((d for d in delays if d is not None), default=0.0))
        self._starts = [
            self._origin + (self._latency if delay is None else position_of(delay))
            for delay in delays[: len(self._cancellers)]
        ]

    def first_sound(self, clip: Clip, playback: Playback) -> int:
        """When a clip began to sound, by the count of samples where the room speaker played it."""
        samples = clip.at_rate(LISTENING_RATE).samples
        loud = np.flatnonzero(np.abs(samples) > np.abs(samples).max(initial=0) / 20)
        silence = int(loud[0]) if len(loud) else 0
        moment = position_of(playback.started_at) + silence
        if self._listening and len(loud):
            opening = samples[silence : silence + OPENING]
            time.sleep(max(0, (moment + OPENING + STAMP_ERROR) / LISTENING_RATE - time.monotonic()))
            reach = len(opening) + 2 * STAMP_ERROR
            played = self._listening.reference.read(moment - STAMP_ERROR, reach)
            if played.any():
                moment += int(np.correlate(played, opening).argmax()) - STAMP_ERROR
        return moment - self._origin

    def so_far(self) -> tuple[list[Samples], int]:
        """A track for each microphone, and the moment that they reach."""
        now = position_of(time.monotonic()) - self._origin - self._latency
        tapes = list(zip((each.cleaned for each in self._cancellers), self._starts, strict=True))
        reached = [tape.end - start for tape, start in tapes]
        limit = OVERDUE if self._listening and self._listening.lost() else SLOWEST
        now = max(0, min((moment for moment in reached if moment > now - limit), default=now))
        return [tape.read(start, now) for tape, start in tapes], now

    def presses(self) -> list[tuple[str, int]]:
        while press := self._keys.get():
            self._pressed.append((press.key, position_of(press.at) - self._origin - self._latency))
        return self._pressed

    def is_player(self, track: int, sound: Sound) -> bool:
        start = self._starts[track]
        return self._cancellers[track].player_spoke(start + sound.start, start + sound.end)

    def judge(self, samples: Samples, vocabulary: Vocabulary) -> Heard:
        assert self._listening, "only a microphone's sound is judged"
        return self._listening.judge(samples, vocabulary)

    def end(self) -> None:
        if self._listening:
            self._listening.discard()
