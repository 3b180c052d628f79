"""A world's quiet loop. It sounds only under the room's lines, so it never masks an answer."""

import random

import numpy as np

from voicehost.sound.clip import Clip
from voicehost.sound.playback.effects import load_world
from voicehost.sound.playback.playback import Playback
from voicehost.sound.playback.routing import Router

STRETCH_SECONDS = 12.0  # under longer speech, another stretch follows
FADE_SECONDS = 0.25


class Backdrop:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._loop: Clip | None = None
        self._playback: Playback | None = None

    def choose(self, world: str | None) -> None:
        self.fade_out()
        self._loop = load_world(world) if world else None

    def fade_in(self) -> None:
        if self._loop is None or (self._playback and self._playback.unfinished):
            return
        samples, rate = self._loop.samples, self._loop.rate
        start = random.randrange(len(samples))
        stretch = np.resize(np.roll(samples, -start), round(STRETCH_SECONDS * rate))
        rise = np.linspace(0, 1, round(FADE_SECONDS * rate), dtype=np.float32)
        stretch[: len(rise)] *= rise
        stretch[-len(rise) :] *= rise[::-1]
        self._playback = self._router.play_behind(Clip(stretch, rate), FADE_SECONDS)

    def fade_out(self) -> None:
        if self._playback:
            self._playback.stop()
