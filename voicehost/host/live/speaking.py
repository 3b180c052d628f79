"""Performs cues in order on a thread, so that the host can listen meanwhile."""

import math
import threading
import time
from collections.abc import Callable, Sequence

from voicehost.engine import ROOM
from voicehost.host.interface import Screen
from voicehost.host.rendering import SENTENCE_GAP, Line, Rendered, Renderer, hurried
from voicehost.protocol import Cue, Probe, Route, Say, Volume
from voicehost.sound.clip import Clip
from voicehost.sound.playback.mixer import Playback
from voicehost.sound.playback.routing import Outputs

LINE_GAP = 0.25  # seconds, at the ordinary pace
RECOVERY_SECONDS = 0.2  # before a sentence is said again because its stream broke
USUAL_LATENCY = 0.05  # every pause grows by the time that the next clip takes to sound


class _Utterance:
    """One line being played. Any thread may drop it, before or after it begins."""

    def __init__(self, cue: Say | Probe, line: Line, outputs: Outputs) -> None:
        self.cue = cue
        self.line = line
        self.began_at = math.inf  # monotonic
        self.dropped = threading.Event()
        self._outputs = outputs
        self._playbacks: list[Playback] = []

    @property
    def must_be_heard(self) -> bool:
        """Whether it tells one player something that another's answer should not rob them of."""
        return self.line.private and not (isinstance(self.cue, Say) and self.cue.prompt)

    def drop(self) -> None:
        self.dropped.set()
        self.line.end()
        for playback in self._playbacks:
            playback.stop()

    def perform(self) -> None:
        if isinstance(self.cue, Say) and self.cue.seconds is not None:
            self._perform_in(self.cue.seconds)
        else:
            self._perform_by_sentence()
        self.began_at = min(self.began_at, time.monotonic())  # even if it made no sound

    def _perform_by_sentence(self) -> None:
        due = 0.0
        if self.line.sound:
            due = self._play(self.line.sound).started_at + self.line.words_from
        for sentence in self.line.sentences():
            if self._dropped_before(due - USUAL_LATENCY):
                return
            playback = self._play(sentence)
            playback.wait()
            if playback.broken and not self._dropped_before(time.monotonic() + RECOVERY_SECONDS):
                self._play(sentence).wait()
            due = time.monotonic() + SENTENCE_GAP / self.line.pace
        for playback in self._playbacks:
            playback.wait()

    def _perform_in(self, seconds: float) -> None:
        """The clock runs while the line is rendered, and the words hurry to make up for that."""
        self._outputs.wait_awake()
        end = time.monotonic() + seconds
        clip = self.line.whole()
        # A voice that is very late costs whole extra slots, however long the words are.
        while seconds > 0 and end - time.monotonic() < seconds / 2:
            end += seconds
        if not self.dropped.is_set():
            self._play(hurried(clip, end - time.monotonic()))
        self._dropped_before(end)

    def _play(self, clip: Clip) -> Playback:
        if isinstance(self.cue, Probe):
            playback = self._outputs.probe(self.cue.output, clip)
        else:
            playback = self._outputs.play(self.cue.to, clip)
        self._playbacks.append(playback)
        if self.dropped.is_set():
            playback.stop()
        self.began_at = min(self.began_at, playback.started_at)
        return playback

    def _dropped_before(self, moment: float) -> bool:
        return self.dropped.wait(max(moment - time.monotonic(), 0))


class Performance:
    """The cues of one exchange. Routes and volumes take effect even if the lines are cut."""

    def __init__(
        self,
        cues: Sequence[Cue],
        renderer: Renderer,
        outputs: Outputs,
        screen: Screen,
        on_end: Callable[[], None],
    ) -> None:
        self.ended_at = math.inf  # monotonic
        self._outputs = outputs
        self._screen = screen
        self._on_end = on_end
        self._steps = [
            _Utterance(cue, renderer.line(cue), outputs) if isinstance(cue, Say | Probe) else cue
            for cue in cues
        ]
        self._utterances = [step for step in self._steps if isinstance(step, _Utterance)]
        self._error: Exception | None = None
        self._abandoned = False
        self._thread = threading.Thread(target=self._run, name="speaking", daemon=True)
        self._thread.start()

    @property
    def lines(self) -> list[Line]:
        return [utterance.line for utterance in self._utterances]

    @property
    def over(self) -> bool:
        return self.ended_at < math.inf

    @property
    def sounded(self) -> bool:
        """Whether there was anything to hear."""
        return any(line.audible for line in self.lines)

    def began_at(self, is_wanted: Callable[[Say | Probe], bool]) -> float | None:
        """When the first such line sounded: infinity if it is still to come, None if none is."""
        return next((each.began_at for each in self._utterances if is_wanted(each.cue)), None)

    def cut(self, *, spare_private: bool = False) -> None:
        for utterance in reversed(self._utterances):  # or the next would begin as this one stops
            if not (spare_private and utterance.must_be_heard):
                utterance.drop()

    def abandon(self) -> None:
        """Ends it without showing the lines that were left."""
        self._abandoned = True
        self.cut()

    def wait(self) -> None:
        """Returns at the end, or raises what went wrong, such as a closed standard output."""
        while self._thread.is_alive():
            self._thread.join(0.2)  # on Windows, Ctrl-C cannot break an endless wait
        if self._error:
            raise self._error

    def _run(self) -> None:
        try:
            self._perform()
        except Exception as error:
            self._error = error
        finally:
            self.ended_at = time.monotonic()
            self._on_end()

    def _perform(self) -> None:
        for utterance in self._utterances:
            if isinstance(utterance.cue, Probe):
                self._outputs.wake(utterance.cue.output)
        spoken = False
        for step in self._steps:
            if spoken and isinstance(step, _Utterance):
                step.dropped.wait(LINE_GAP / step.line.pace - USUAL_LATENCY)
            if self._abandoned:
                return
            if isinstance(step, _Utterance):
                self._screen.show(step.cue)
                if not step.dropped.is_set():
                    step.perform()
                    spoken = step.line.audible
            else:
                self._apply(step)

    def _apply(self, cue: Route | Volume) -> None:
        self._screen.show(cue)
        if isinstance(cue, Route):
            self._outputs.route(cue)
        else:
            self._outputs.loudness.level = cue.level


class Speaking:
    """All that the host says and plays."""

    def __init__(self, outputs: Outputs, renderer: Renderer, screen: Screen) -> None:
        self._outputs = outputs
        self._renderer = renderer
        self._screen = screen
        self._performance: Performance | None = None

    @property
    def voice_is_failing(self) -> bool:
        return self._renderer.failing

    def perform(
        self,
        cues: Sequence[Cue],
        likely: Sequence[str] = (),
        on_end: Callable[[], None] = lambda: None,
    ) -> Performance:
        """Starts on the cues and returns at once. The `likely` lines are rendered afterwards."""
        self._performance = Performance(cues, self._renderer, self._outputs, self._screen, on_end)
        self._renderer.start(self._performance.lines, likely)
        return self._performance

    def render(self, say: Say) -> Rendered:
        """The whole line as one clip, so that `play_now` has nothing left to wait for."""
        return self._renderer.whole(say)

    def play_now(self, what: Say | Clip) -> Playback:
        """Shows and plays a line, rendered or not. Any other clip is played in the room."""
        clip = self.render(what) if isinstance(what, Say) else what
        if not isinstance(clip, Rendered):
            return self._outputs.play(ROOM, clip)
        playback = self._outputs.play(clip.say.to, clip)
        self._screen.show(clip.say)
        return playback

    def close(self) -> None:
        if self._performance:
            self._performance.abandon()
