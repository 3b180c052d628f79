"""Judges a race or a release from samples alone, with no device and no clock.

A track is one microphone's cleaned sound at 16 kHz. All tracks cover the same stretch of time,
and moments are counted in samples from their start.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from voicehost.engine import Seat
from voicehost.language.vocabulary import Vocabulary
from voicehost.protocol import AskRace, Heard, Shout, Shouts
from voicehost.sound.analysis import voices
from voicehost.sound.analysis.frames import TOP_BANDS
from voicehost.sound.analysis.onset import Sound, find_own_sounds, find_sounds
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.sound.tape import position_of

PAUSE = position_of(0.25)  # within one call, as between a colour and a name
MARGIN = position_of(0.15)  # of sound before a call, for the recogniser
LONGEST_CALL = position_of(2.5)
LEAST_VOICE = 0.05  # seconds
OVERLAP = 0.13  # seconds of two voices that make a call unclear
SAME_ONSET = position_of(0.03)
CLOSE_BEHIND = position_of(0.2)  # a call this soon after the winner's is waited for
RELEASE_SHAPE = position_of(0.15)  # of a sound, to tell where it began

Judge = Callable[[Samples, Vocabulary], Heard]
IsPlayer = Callable[[int, Sound], bool]  # whether a sound on this track is more than echo


def milliseconds(samples: int) -> int:
    return round(1000 * samples / LISTENING_RATE)


def _any_sound(track: int, sound: Sound) -> bool:
    return True


@dataclass(frozen=True)
class Standing:
    reply: Shouts | Heard  # `Heard` is a command
    settled: bool  # nothing that comes later could change it


@dataclass(frozen=True, eq=False)
class _TrackSound:
    track: int | None  # None where no microphone was nearest
    sound: Sound
    samples: Samples  # the whole track


class RaceJudge:
    """Can be asked again as the tracks grow, and recognises each call only once."""

    def __init__(self, ask: AskRace, cue: int, judge: Judge, since: int = 0) -> None:
        """`cue` is where the cue began to sound. What began before `since` is left out."""
        self._ask = ask
        self._cue = cue
        self._closes = cue + position_of(ask.window)
        self._judge = judge
        self._since = since
        self._known: list[tuple[int | None, Sound, Shout | Heard | None]] = []

    def standing(
        self,
        tracks: Sequence[Samples],
        now: int,
        presses: Sequence[tuple[str, int]] = (),
        is_player: IsPlayer = _any_sound,
    ) -> Standing:
        """The race up to `now`, with each key press and its moment."""
        shouts = [
            Shout(milliseconds(moment - self._cue), meaning, seat)
            for key, moment in presses
            if key in self._ask.keys and self._since <= moment <= self._closes
            for seat, meaning in [self._ask.keys[key]]
        ]
        clear_until = now
        commands = []
        for call in self._calls(tracks, is_player):
            start, end = call.sound.start, call.sound.end
            if end + PAUSE > now and end - start <= LONGEST_CALL:
                clear_until = min(clear_until, start)
            elif isinstance(verdict := self._verdict(call), Heard):
                commands.append((start, verdict))
            elif verdict:
                shouts.append(verdict)
        shouts.sort(key=lambda shout: shout.ms)
        shouts = [self._unless_dead_heat(shout) for shout in shouts]
        decided = self._decided_at(shouts)
        if commands and commands[0][0] < decided:
            return Standing(commands[0][1], settled=True)
        return Standing(Shouts(tuple(shouts)), clear_until > decided + CLOSE_BEHIND)

    def _unless_dead_heat(self, shout: Shout) -> Shout:
        """Voices closer together than onsets can be timed have no order. Keys do."""
        rivals = [
            other
            for *_, other in self._known
            if isinstance(other, Shout)
            and (other.meaning is None or other.meaning in self._ask.decisive)
            and other.ms >= 0
            and abs(other.ms - shout.ms) < milliseconds(SAME_ONSET)
        ]
        return replace(shout, meaning=None) if shout in rivals and len(rivals) > 1 else shout

    def _decided_at(self, shouts: Sequence[Shout]) -> int:
        called: set[Seat | None] = set()
        for shout in shouts:
            # Whoever has called before may be out, and then the others race on.
            if shout.ms >= 0 and shout.meaning in self._ask.decisive and shout.seat not in called:
                return self._cue + position_of(shout.ms / 1000)
            if shout.meaning is not None:
                called.add(shout.seat)
        return self._closes

    def _calls(self, tracks: Sequence[Samples], is_player: IsPlayer) -> list[_TrackSound]:
        calls = [
            _TrackSound(track, sound, tracks[track])
            for track, sounds in enumerate(find_own_sounds(tracks))
            for sound in _joined([each for each in sounds if is_player(track, each)])
        ]
        if len(tracks) > 1:
            calls += self._unowned(tracks, calls, is_player)
        seated = self._ask.microphones
        return [
            call
            for call in sorted(calls, key=lambda call: call.sound.start)
            if self._since <= call.sound.start <= self._closes
            and (not seated or call.track is None or call.track in seated)
        ]

    def _unowned(
        self, tracks: Sequence[Samples], owned: Sequence[_TrackSound], is_player: IsPlayer
    ) -> list[_TrackSound]:
        """Sounds that began no nearer to one microphone than to another."""
        mix = np.sum(tracks, axis=0)
        return [
            _TrackSound(None, sound, mix)
            for sound in _joined(find_sounds(mix))
            if any(is_player(track, sound) for track in range(len(tracks)))
            and not any(
                call.sound.start - SAME_ONSET < sound.start < call.sound.end for call in owned
            )
        ]

    def _verdict(self, call: _TrackSound) -> Shout | Heard | None:
        for place, (track, sound, verdict) in enumerate(self._known):
            if track == call.track and abs(sound.start - call.sound.start) < MARGIN:
                if call.sound.end - sound.end < MARGIN:
                    return verdict
                del self._known[place]  # its microphone was late with the rest of it
                break
        seat = None if call.track is None else self._ask.microphones.get(call.track)
        verdict = self._recognise(call.sound, call.samples, seat)
        self._known.append((call.track, call.sound, verdict))
        return verdict

    def _recognise(self, call: Sound, track: Samples, seat: Seat | None) -> Shout | Heard | None:
        if call.end - call.start > LONGEST_CALL:
            return None
        samples = track[call.start : call.end]
        padded = track[max(0, call.start - MARGIN) : call.end + PAUSE]
        heard = self._judge(padded, self._ask.vocabulary)
        meaning = heard.meaning if heard.verdict == "accept" else None
        ms = milliseconds(call.start - self._cue)
        if meaning and meaning.command:
            return Heard("accept", meaning)
        if meaning:
            overlapped = seat is None and voices.two_voiced_seconds(samples) >= OVERLAP
            return Shout(ms, None if overlapped else meaning.name, seat)
        # Nobody is given a false start on a guess, but a garbled call may have been the first.
        is_call = voices.voiced_seconds(samples) >= LEAST_VOICE and not voices.is_laughter(samples)
        return Shout(ms, None, seat) if is_call and call.end > self._cue + PAUSE else None


def _joined(sounds: Sequence[Sound]) -> list[Sound]:
    """Joins the words of one call, and leaves out knocks and any faint sound just before."""
    calls: list[Sound] = []
    for sound in sounds:
        if sound.knock:
            continue
        if calls and sound.start - calls[-1].end < PAUSE:
            before = calls.pop()
            if before.power > 0.01 * sound.power:
                sound = replace(before, end=sound.end, power=max(before.power, sound.power))
        calls.append(sound)
    return calls


def judge_race(ask: AskRace, tracks: Sequence[Samples], cue: int, judge: Judge) -> Shouts | Heard:
    """The result of a race that is over."""
    return RaceJudge(ask, cue, judge).standing(tracks, len(tracks[0]) + PAUSE).reply


def find_release(
    tracks: Sequence[Samples], since: int, is_player: IsPlayer = _any_sound
) -> int | None:
    """Where the first sound after `since` began, on any track."""
    return min(
        (
            sound.start
            for track, samples in enumerate(tracks)
            for sound in (*find_sounds(samples), *_claps(samples))
            if since <= sound.start <= len(samples) - RELEASE_SHAPE and is_player(track, sound)
        ),
        default=None,
    )


def _claps(samples: Samples) -> list[Sound]:
    """Sought in the treble, since lower down they can run into what is left of the beat's echo."""
    return [sound for sound in find_sounds(samples, TOP_BANDS) if sound.knock]
