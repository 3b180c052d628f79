"""Takes the host's own sound out of what one microphone hears.

WebRTC's canceller does the removing. It mutes players where there is no echo at all, so it runs
only once an echo has been found, and is given the speaker's sound already delayed to match.
"""

import numpy as np
from pywebrtc_audio import EchoCanceller as WebRtcCanceller

from voicehost.sound import echo_evidence
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.sound.echo_evidence import AUDIBLE, CLEAR_PEAK, Leak
from voicehost.sound.frames import FRAME, frame_powers
from voicehost.sound.reference import EchoReference
from voicehost.sound.tape import Tape, position_of

WEBRTC_LAG = 128  # samples by which its output follows its input
HEAD_START = position_of(0.04)  # the speaker's sound must reach it before the echo does
SEARCH_EVERY = position_of(0.1)
REHEARSAL = position_of(2.0)  # the past from which a new canceller learns the room
SAME_DELAY = position_of(0.003)
DRIFT_ALLOWED = position_of(0.025)
GONE_AFTER = 40  # searches in a row that find no echo
RINGING = position_of(0.25)  # how long a room rings on, when listening between lines
RESIDUE = 0.02  # what keeps less of the microphone's power than this is left-over echo
PLAYER = 0.15  # what keeps more is a player
PLAYER_LASTS = 15  # frames
FAILS_AT, RECOVERS_AT = 0.4, 0.2  # of `Leak.likeness`


class EchoCanceller:
    """`add` what the microphone hears, and read `cleaned`, which keeps the same positions."""

    def __init__(self, reference: EchoReference) -> None:
        self.cleaned = Tape()
        self.failing = False  # then `cleaned` is silent for as long as the host sounds
        self._reference = reference
        self._heard = Tape()
        self._left = Tape(2)  # as `cleaned`, but never silenced
        self._done = self._searched = self._assessed = 0
        self._webrtc: WebRtcCanceller | None = None
        self._delay = self._first_delay = 0
        self._misses = 0
        self._leak = Leak()
        self._floor = 1.0
        self._player_for = 0

    @property
    def delay(self) -> float | None:
        """Seconds from speaker to microphone, beyond what both admit to. None with no echo."""
        return self._delay / LISTENING_RATE if self._webrtc else None

    def add(self, position: int, samples: Samples) -> None:
        if position != self._heard.end:
            self._done = self._searched = self._assessed = position
        self._heard.write(position, samples)
        while self._done + FRAME <= self._heard.end:
            left = self._cancel(self._done)
            self._left.write(self._done - WEBRTC_LAG, left)
            muted = self.failing and self._host_sounds(self._done)
            self.cleaned.write(self._done - WEBRTC_LAG, left * (not muted))
            self._done += FRAME
            if self._done - self._searched >= SEARCH_EVERY:
                self._search()
            if self._done - self._assessed >= Leak.BLOCK:
                self._assess()

    def player_spoke(self, start: int, end: int) -> bool:
        """Whether, with hindsight, a sound between these positions was more than the host's."""
        if not self._webrtc and not self.failing:
            return True
        around = frame_powers(self.cleaned.read(start - REHEARSAL, end - start + REHEARSAL))
        left = frame_powers(self.cleaned.read(start, end - start))
        heard = frame_powers(self._heard.read(start, end - start))
        players = (left > PLAYER * heard) & (left > 4 * np.quantile(around, 0.2) + 1e-9)
        return bool(players.sum() >= min(6, len(left) // 3 + 1))

    def _cancel(self, position: int) -> Samples:
        """One frame, which begins `WEBRTC_LAG` before the position."""
        heard = self._heard.read(position - WEBRTC_LAG, FRAME + WEBRTC_LAG)
        if not self._webrtc:
            return heard[:FRAME]
        played = self._reference.read(position - self._first_delay + HEAD_START, FRAME)
        return self._without_residue(self._webrtc.process(heard[-FRAME:], played), heard[:FRAME])

    def _without_residue(self, left: Samples, heard: Samples) -> Samples:
        """A recogniser turns any level up, so a whisper of echo must sink into the background."""
        power, before = float(left @ left) / FRAME + 1e-12, float(heard.var())
        self._floor = min(self._floor * 1.02, 0.7 * self._floor + 0.3 * power)
        is_player = power > PLAYER * before and power > 10 * self._floor
        self._player_for = PLAYER_LASTS if is_player else max(0, self._player_for - 1)
        if self._player_for or power > RESIDUE * before or power < self._floor:
            return left
        return left * (self._floor / power) ** 0.5

    def _search(self) -> None:
        self._searched = self._done
        scores = echo_evidence.score_delays(self._heard, self._reference, self._done)
        if scores is None:
            return
        best = scores.near(scores.best)
        if self._webrtc and scores.near(self._delay, SAME_DELAY) > max(best / 2, CLEAR_PEAK / 2):
            self._misses = 0
            if best > CLEAR_PEAK and abs(scores.best - self._delay) <= SAME_DELAY:
                self._delay = scores.best
            if abs(self._delay - self._first_delay) > DRIFT_ALLOWED:
                self._start_cancelling(self._delay)
        elif best > CLEAR_PEAK and echo_evidence.echoes_everything(
            self._heard, self._reference, self._done, scores.best
        ):
            self._start_cancelling(scores.best)
        else:
            self._misses += 1
            if self._misses >= GONE_AFTER:
                self._webrtc = None

    def _start_cancelling(self, delay: int) -> None:
        """Starts afresh in the past, and takes back the echo that slipped through meanwhile."""
        self._webrtc = WebRtcCanceller(LISTENING_RATE)
        self._delay = self._first_delay = delay
        self._misses = 0
        start = self._done - REHEARSAL
        again = np.stack([self._cancel(position) for position in range(start, self._done, FRAME)])
        for tape in (self._left, self.cleaned):
            before = tape.read(start - WEBRTC_LAG, REHEARSAL).reshape(-1, FRAME)
            quieter = again.var(axis=1, keepdims=True) < before.var(axis=1, keepdims=True)
            tape.write(start - WEBRTC_LAG, np.where(quieter, again, before).ravel())

    def _assess(self) -> None:
        self._assessed = self._done
        count = Leak.BLOCK + Leak.STEP
        start = self._left.end - count
        self._leak.add(self._left.read(start, count), self._reference, start)
        self.failing = self._leak.likeness > (RECOVERS_AT if self.failing else FAILS_AT)

    def _host_sounds(self, position: int) -> bool:
        start = position - self._leak.delay - RINGING
        played = self._reference.read(start, RINGING + 2 * HEAD_START)
        return bool(frame_powers(played).max() > 10 * AUDIBLE)
