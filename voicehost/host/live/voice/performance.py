"""The cues of one exchange, performed in order while the host listens."""

import math
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass, field, replace

from voicehost.engine import ROOM, Audience
from voicehost.host.interface import Screen
from voicehost.host.live.voice.backdrop import Backdrop
from voicehost.host.live.voice.own_words import OwnWords
from voicehost.host.live.voice.whisper_guard import WhisperGuard
from voicehost.host.rendering import LINE_GAP, SENTENCE_GAP, Line, Renderer, SentenceToSay, hurried
from voicehost.protocol import Ambience, Cue, Probe, Route, Say, Volume
from voicehost.sound.clip import Clip
from voicehost.sound.event_queue import EventQueue
from voicehost.sound.playback.playback import Playback
from voicehost.sound.playback.routing import Router

USUAL_LATENCY = 0.05  # every pause grows by the time that the next clip takes to sound
PROBE_GAP = 0.5  # around a word to listen for, which may share its output with the room's lines
MOST_HUSHES = 3  # in a room so noisy that the microphone might have missed one


@dataclass(eq=False)
class _Delivery:
    """One line's way through the performance."""

    line: Line
    playbacks: list[Playback] = field(default_factory=list)
    dropped: bool = False
    over_at: float = math.inf

    @property
    def began_at(self) -> float:
        return min([self.over_at, *(playback.started_at for playback in self.playbacks)])

    @property
    def must_be_heard(self) -> bool:
        """Whether it tells one player something that another's answer should not rob them of."""
        cue = self.line.cue
        return self.line.private and not (isinstance(cue, Say) and cue.prompt)


class Performance:
    """Routes and volumes take effect even if the lines are cut.

    Its steps are generators. Each yields the moment until which it can do nothing, and is resumed
    then or after any event.
    """

    def __init__(
        self,
        cues: Sequence[Cue],
        renderer: Renderer,
        router: Router,
        screen: Screen,
        events: EventQueue,
        own_words: OwnWords,
        backdrop: Backdrop,
        guard: WhisperGuard,
    ) -> None:
        self.ended_at = math.inf
        self.deadline = math.inf
        self._renderer = renderer
        self._router = router
        self._screen = screen
        self._events = events
        self._own_words = own_words
        self._backdrop = backdrop
        self._guard = guard
        steps = [_Delivery(renderer.line(c)) if isinstance(c, Say | Probe) else c for c in cues]
        self._deliveries = [step for step in steps if isinstance(step, _Delivery)]
        self._progress = self._perform(steps)

    @property
    def lines(self) -> list[Line]:
        """Those that are not cut."""
        return [each.line for each in self._deliveries if not each.dropped]

    @property
    def over(self) -> bool:
        return self.ended_at < math.inf

    @property
    def owed_to_room(self) -> tuple[Say, ...]:
        """Its lines that are neither over nor cut."""
        owed = (d.line.cue for d in self._deliveries if d.over_at == math.inf and not d.dropped)
        return tuple(cue for cue in owed if isinstance(cue, Say) and cue.to == ROOM)

    @property
    def sounded(self) -> bool:
        """Whether there was anything to hear."""
        return any(each.line.audible for each in self._deliveries)

    def began_at(self, is_wanted: Callable[[Say | Probe], bool]) -> float | None:
        """When the first such line sounded: infinity if it is still to come, None if none is."""
        return next((each.began_at for each in self._deliveries if is_wanted(each.line.cue)), None)

    def cut(self, spare_private: bool) -> None:
        for delivery in self._deliveries:
            if not (spare_private and delivery.must_be_heard):
                delivery.dropped = True
                for playback in delivery.playbacks:
                    playback.stop()

    def advance(self) -> None:
        self.deadline = next(self._progress, math.inf)

    def _perform(self, steps: Sequence[_Delivery | Cue]) -> Iterator[float]:
        for delivery in self._deliveries:
            if isinstance(delivery.line.cue, Probe):
                self._router.wake(delivery.line.cue.output)
        spoken: Line | None = None
        for step in steps:
            if not isinstance(step, _Delivery):
                self._apply(step)
                continue
            if step.line.private:
                self._backdrop.fade_out()
            if (seat := _opens_whisper(spoken, step.line)) and self._guard.guards(seat):
                yield from self._hush(step, seat)  # which is pause enough
            elif spoken:
                yield from self._pause(step, time.monotonic() + _gap_between(spoken, step.line))
            self._screen.show(step.line.cue)
            if not step.dropped:
                yield from self._deliver(step)
                spoken = step.line if step.line.audible else None
            step.over_at = time.monotonic()
        self._backdrop.fade_out()
        self.ended_at = time.monotonic()

    def _apply(self, cue: Cue) -> None:
        self._screen.show(cue)
        if isinstance(cue, Route):
            self._router.route(cue)
        elif isinstance(cue, Volume):
            self._router.loudness = replace(self._router.loudness, level=cue.level)
        elif isinstance(cue, Ambience):
            self._backdrop.choose(cue.world)

    def _hush(self, delivery: _Delivery, seat: Audience) -> Iterator[float]:
        """Holds a whisper back until the microphone has listened for something harmless."""
        guard = self._guard
        for _ in range(MOST_HUSHES):
            if delivery.dropped or not guard.guards(seat):
                return
            hushed = guard.hush(seat)
            while not delivery.dropped and guard.guards(seat) and not guard.has_listened_to(hushed):
                yield math.inf
            if not guard.can_hear:
                self.cut(spare_private=False)
            elif not delivery.dropped and guard.guards(seat) and guard.was_unheard(hushed):
                return

    def _deliver(self, delivery: _Delivery) -> Iterator[float]:
        cue = delivery.line.cue
        seconds = cue.seconds if isinstance(cue, Say) else None
        if seconds is not None or self._router.room_everywhere:
            # Or a whisper would lose part of its time, and a room line reach some ears late.
            yield from self._until(delivery, lambda: self._router.awake)
        yield from self._by_sentence(delivery) if seconds is None else self._in(delivery, seconds)

    def _by_sentence(self, delivery: _Delivery) -> Iterator[float]:
        line, due = delivery.line, -math.inf
        if line.sound and not delivery.dropped:
            sound = self._play(delivery, line.sound)
            yield from self._until(delivery, lambda: sound.started_at < math.inf)
            due = sound.started_at + line.words_from
        for sentence in line.sentences:
            clip = yield from self._clip(delivery, sentence)
            yield from self._pause(delivery, due)
            for _ in range(2):  # it is said again if its stream broke
                if clip is None or delivery.dropped:
                    break
                playback = self._play(delivery, clip)
                if not line.private:
                    self._backdrop.fade_in()
                if isinstance(line.cue, Probe) or self._router.room in playback.stations:
                    self._own_words.add(sentence.text, playback, isinstance(line.cue, Probe))
                yield from self._hear_out(delivery, playback)
                due = time.monotonic() + SENTENCE_GAP / line.pace
                if not playback.broken or line.private:
                    break
        for playback in delivery.playbacks:
            yield from self._hear_out(delivery, playback)

    def _in(self, delivery: _Delivery, seconds: float) -> Iterator[float]:
        """The clock runs while the line is rendered, and the words hurry to make up for that."""
        end = time.monotonic() + seconds
        yield from self._until(delivery, lambda: delivery.line.ready)
        # A voice that is very late costs whole extra slots, however long the words are.
        while seconds > 0 and end - time.monotonic() < seconds / 2:
            end += seconds
        if not delivery.dropped:
            self._play(delivery, hurried(delivery.line.whole(), end - time.monotonic()))
        while not delivery.dropped and self._events.now < end:
            yield end

    def _clip(
        self, delivery: _Delivery, sentence: SentenceToSay
    ) -> Generator[float, None, Clip | None]:
        """A cached sentence never waits for a voice that is loading, or busy with a cut line."""
        clips = delivery.line.clips
        if not delivery.dropped and sentence not in clips:
            if cached := self._renderer.cached(sentence):
                return cached
            yield from self._until(delivery, lambda: sentence in clips)
        return clips.get(sentence)

    def _play(self, delivery: _Delivery, clip: Clip) -> Playback:
        cue = delivery.line.cue
        if isinstance(cue, Probe):
            playback = self._router.probe(cue.output, clip)
            self._guard.follow_probe(playback, clip)
        else:
            playback = self._router.play(cue.to, clip)
            if self._guard.guards(cue.to):
                self._guard.follow_secret(playback, clip)
        delivery.playbacks.append(playback)
        return playback

    def _until(self, delivery: _Delivery, is_so: Callable[[], bool]) -> Iterator[float]:
        while not delivery.dropped and not is_so():
            yield math.inf

    def _pause(self, delivery: _Delivery, next_sound: float) -> Iterator[float]:
        while not delivery.dropped and self._events.now < next_sound - USUAL_LATENCY:
            yield next_sound - USUAL_LATENCY

    def _hear_out(self, delivery: _Delivery, playback: Playback) -> Iterator[float]:
        while not delivery.dropped and self._events.now < playback.ends_at:
            yield playback.ends_at


def _opens_whisper(before: Line | None, line: Line) -> Audience | None:
    """Its seat, if so. Code words can be reshuffled, so they may go on from any whisper."""
    cue, last = line.cue, before.cue if before else None
    if isinstance(cue, Probe) or cue.to == ROOM or not line.audible:
        return None
    return None if cue.prompt and isinstance(last, Say) and last.to == cue.to else cue.to


def _gap_between(before: Line, after: Line) -> float:
    if isinstance(before.cue, Probe) or isinstance(after.cue, Probe):
        return PROBE_GAP
    return LINE_GAP / after.pace
