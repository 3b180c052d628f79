"""Joins microphones, echo cancelling and the recogniser, on threads of their own.

One thread cleans what the microphones hear and never waits for anything. The other recognises,
and may fall half a minute behind without losing a word.
"""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from voicehost.language.vocabulary import Vocabulary
from voicehost.protocol import Heard, Trouble
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.sound.devices.microphone import Microphone
from voicehost.sound.echo.canceller import EchoCanceller
from voicehost.sound.echo.reference import EchoReference
from voicehost.sound.tape import KEPT_SECONDS, position_of
from voicehost.speech.recognition.listener import Listener
from voicehost.speech.recognition.recogniser import Recogniser

STILL_SECONDS = 0.1  # between looks for a new question, while no microphone gives sound
LEISURE = 0.08  # seconds of sound to let gather while nobody speaks, since waking up is costly
BITE = position_of(0.1)  # the most to recognise before looking for a new question
LAGGARD = position_of(0.3)  # a microphone this far behind the others is not waited for
LEAD_IN = position_of(1.0)  # speech under way when a question opens is heard from its start
FAILURES_TO_REPORT = 2


@dataclass(frozen=True, eq=False)
class _Question:
    vocabulary: Vocabulary
    since: int
    goes_back: bool = False


class Listening:
    """Calls `deliver` from another thread. `Trouble` means that the recogniser keeps failing."""

    def __init__(
        self,
        microphones: Sequence[str],
        recogniser: Recogniser,
        reference: EchoReference,
        deliver: Callable[[Heard | Trouble], None],
    ) -> None:
        self.reference = reference
        self.cancellers = tuple(EchoCanceller(reference) for _ in microphones)
        self._arrived = threading.Event()
        self._microphones = tuple(Microphone(name, self._arrived.set) for name in microphones)
        self._recogniser = recogniser
        self._deliver = deliver
        self._question: _Question | None = None
        self.held = False
        self._deaf = (0, 0)  # the positions between which the microphones were last held
        self._listener: Listener | None = None
        self._origin = self._fed = 0  # the positions of the listener's first and next sample
        self._spent = 0
        self._failures = 0
        self._recognising = threading.Lock()
        self._cleaned = threading.Event()
        self._closed = threading.Event()
        self.reopen()
        self._threads = [
            threading.Thread(target=work, name=work.__name__, daemon=True)
            for work in (self._keep_cleaning, self._keep_recognising)
        ]
        for thread in self._threads:
            thread.start()

    @property
    def speaking(self) -> bool:
        """Whether somebody is speaking, or what they said is still to be recognised."""
        listener = self._listener
        if self._question is None or self.held or listener is None:
            return False
        return listener.speaking or self.heard_until() - self._fed > LAGGARD

    @property
    def backlog(self) -> float:
        """Seconds of sound that are overdue for recognising."""
        if (question := self._question) is None or self.held:
            return 0.0
        late = position_of(time.monotonic()) - max(self._fed, question.since)
        return max(0, late - LAGGARD) / LISTENING_RATE

    def expect(self, vocabulary: Vocabulary | None, since: float | None = None) -> None:
        """Listens for these phrases, or for none, from now on or from a moment in the past."""
        start = position_of(time.monotonic() if since is None else since)
        goes_back = since is not None
        self._question = None if vocabulary is None else _Question(vocabulary, start, goes_back)

    def hold(self, held: bool) -> None:
        """Ignores the microphones while held. What was said before still counts."""
        now = position_of(time.monotonic())
        if held != self.held:
            self._deaf = (now, 2**62) if held else (self._deaf[0], now)
            self.held = held

    def discard(self) -> None:
        """Lets no speech that has already begun answer a later question."""
        self._spent = position_of(time.monotonic())

    def lost(self) -> tuple[str, ...]:
        """The microphones that have failed or fallen still."""
        return tuple(microphone.name for microphone in self._microphones if microphone.lost)

    def reopen(self) -> None:
        """Tries to open the lost microphones again."""
        for microphone in self._microphones:
            if microphone.lost:
                microphone.open()

    def close(self) -> None:
        self._closed.set()
        self._arrived.set()
        for microphone in self._microphones:
            microphone.close()
        for thread in self._threads:
            thread.join(timeout=1)  # a recogniser that hangs is its owner's to end

    def heard_until(self) -> int:
        """The position up to which every working microphone's sound has been cleaned."""
        ends = [canceller.cleaned.end for canceller in self.cancellers] or [0]
        return min(end for end in ends if end >= max(ends) - LAGGARD)

    def judge(self, samples: Samples, vocabulary: Vocabulary) -> Heard:
        """Recognises an utterance that is already cut, on the caller's thread."""
        with self._recognising:
            try:
                return (self._listener or Listener(self._recogniser)).judge(samples, vocabulary)
            except Exception:
                self._note_failure()
                return Heard("ignore", attempt=True)

    def _keep_cleaning(self) -> None:
        while not self._closed.is_set():
            self._arrived.wait(STILL_SECONDS)
            self._arrived.clear()
            for microphone, canceller in zip(self._microphones, self.cancellers, strict=True):
                for position, samples in microphone.read():
                    canceller.add(position, samples)
            self._cleaned.set()
            if self._question and not self.speaking:
                time.sleep(LEISURE)
        self._cleaned.set()

    def _keep_recognising(self) -> None:
        told: _Question | None = None
        while self._cleaned.wait() and not self._closed.is_set():
            self._cleaned.clear()
            try:
                while (question := self._question) and not self._closed.is_set():
                    with self._recognising:
                        listener = self._listener_for(question, is_new=question is not told)
                        told = question
                        if not self._recognise_some(listener, question):
                            break
            except Exception:  # whatever went wrong, the players must be heard again
                self._listener = None
                self._note_failure()

    def _listener_for(self, question: _Question, is_new: bool) -> Listener:
        oldest = max(question.since - LEAD_IN, self.heard_until() - position_of(KEPT_SECONDS - 1))
        if self._listener is None:
            self._listener, is_new = Listener(self._recogniser), True
            self._origin = self._fed
        goes_back = is_new and question.goes_back
        if goes_back or self._fed < oldest:
            self._listener.reset()
            self._origin = self._fed = max(oldest, question.since) if goes_back else oldest
        if is_new:
            self._listener.expect(question.vocabulary)
        return self._listener

    def _recognise_some(self, listener: Listener, question: _Question) -> bool:
        """Returns whether there was anything new to listen to."""
        start, count = self._fed, min(BITE, self.heard_until() - self._fed)
        if count <= 0:
            return False
        # One mix makes one answer, however many microphones it reached.
        mix = np.sum([canceller.cleaned.read(start, count) for canceller in self.cancellers], 0)
        deaf_from, deaf_until = self._deaf
        mix[max(0, deaf_from - start) : max(0, deaf_until - start)] = 0
        self._fed += count
        for hearing in listener.feed(mix):
            self._failures = 0
            self._pass_on(hearing, question)
        return True

    def _pass_on(self, hearing: Heard, question: _Question) -> None:
        start, end = (self._origin + position_of(at) for at in (hearing.start, hearing.end))
        now_open = self._question
        if now_open is None or now_open.vocabulary != question.vocabulary or end < now_open.since:
            return
        by_player = any(canceller.player_spoke(start, end) for canceller in self.cancellers)
        if hearing.for_the_host and by_player and start >= self._spent:
            self._deliver(replace(hearing, start=start / LISTENING_RATE, end=end / LISTENING_RATE))

    def _note_failure(self) -> None:
        self._failures += 1
        if self._failures == FAILURES_TO_REPORT:
            self._deliver(Trouble("recogniser"))
