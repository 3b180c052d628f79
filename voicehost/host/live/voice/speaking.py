"""All that the host says and plays."""

import math
from collections.abc import Sequence

from voicehost.host.interface import Screen
from voicehost.host.live.voice.backdrop import Backdrop
from voicehost.host.live.voice.own_words import OwnWords
from voicehost.host.live.voice.performance import Performance
from voicehost.host.live.voice.voicing import Voiced, Voicing
from voicehost.host.live.voice.whisper_guard import WhisperGuard
from voicehost.host.rendering import Line, Renderer
from voicehost.protocol import Cue, Say
from voicehost.sound.event_queue import EventQueue
from voicehost.sound.playback.routing import Router


class Speaking:
    def __init__(
        self,
        router: Router,
        guard: WhisperGuard,
        renderer: Renderer,
        screen: Screen,
        events: EventQueue,
    ) -> None:
        self.own_words = OwnWords()
        self._router = router
        self.guard = guard
        self.renderer = renderer
        self._screen = screen
        self._events = events
        self._backdrop = Backdrop(router)
        self._voicing = Voicing(renderer, events)
        self._lines: list[Line] = []  # those whose sentences are on order
        self._performance: Performance | None = None
        self._voice_is_failing = False

    @property
    def deadline(self) -> float:
        return self._performance.deadline if self._performance else math.inf

    def perform(self, cues: Sequence[Cue], likely: Sequence[str] = ()) -> Performance:
        """Starts on the cues and returns at once. The `likely` lines are rendered afterwards."""
        self._performance = performance = Performance(
            cues,
            self.renderer,
            self._router,
            self._screen,
            self._events,
            self.own_words,
            self._backdrop,
            self.guard,
        )
        self._order(performance.lines, () if self.renderer.screen_reader else likely)
        performance.advance()
        return performance

    def cut(self, *, spare_private: bool = False) -> None:
        if self._performance:
            self._performance.cut(spare_private)
            self._order(self._performance.lines)
            self._performance.advance()

    def render(self, says: Sequence[Say]) -> list[Line]:
        """Lines for the caller to play, once they are `ready`."""
        self._order([self.renderer.line(say) for say in says])
        return self._lines

    def take(self, voiced: Voiced) -> bool:
        """Returns whether the voice has begun to fail, which is worth announcing only once."""
        for line in self._lines:
            if voiced.sentence in line.sentences:
                line.clips[voiced.sentence] = voiced.clip
        was_failing, self._voice_is_failing = self._voice_is_failing, voiced.clip is None
        return self._voice_is_failing and not was_failing

    def advance(self) -> None:
        self.guard.advance()  # first, so that no whisper goes on from a hush that was heard
        if self._performance:
            self._performance.advance()

    def close(self) -> None:
        self._voicing.close()

    def _order(self, lines: list[Line], likely: Sequence[str] = ()) -> None:
        self._lines = lines
        self._voicing.order([sentence for line in lines for sentence in line.sentences], likely)
