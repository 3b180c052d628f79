"""Turns lines into clips, ahead of their turn."""

import queue
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from voicehost.engine import ROOM
from voicehost.errors import UserError
from voicehost.protocol import Probe, Say
from voicehost.sound.clip import Clip
from voicehost.sound.playback.effects import load_effect
from voicehost.sound.playback.loudness import as_effect, as_speech
from voicehost.sound.shaping import laid_out, trimmed
from voicehost.speech.synthesis.delivery import FASTEST, at_pace
from voicehost.speech.synthesis.narrator import Narrator

WORDS_AFTER_SOUND = 0.28  # seconds from the start of a line's sound
SENTENCE_GAP = 0.2  # seconds, at the ordinary pace
RATE = 48_000


@dataclass(frozen=True, eq=False)
class Rendered(Clip):
    """A whole line, which still knows its audience."""

    say: Say


def hurried(clip: Clip, seconds: float) -> Clip:
    """Sped up at the same pitch, if need be, to last no longer than this."""
    length = max(int(seconds * clip.rate), 1)
    while len(clip.samples) > length:
        pace = min(len(clip.samples) / length, FASTEST)
        without_pause = int(len(clip.samples) / pace)
        clip = Clip(at_pace(clip, pace).samples[:without_pause], clip.rate)
    return clip


class Line:
    """One line's sound and sentences. One thread renders while another takes what is ready."""

    def __init__(self, cue: Say | Probe, voiced: bool) -> None:
        self.text = cue.text.strip() if voiced else ""
        self.private = isinstance(cue, Probe) or cue.to != ROOM
        self.pace = cue.pace if isinstance(cue, Say) else 1.0
        self.sound: Clip | None = None
        self.words_from = 0.0
        self._sentences: queue.SimpleQueue[Clip | None] = queue.SimpleQueue()
        self._over = False
        if isinstance(cue, Say) and cue.sound:
            with suppress(KeyError):  # the words matter more than a missing sound
                effect = load_effect(cue.sound)
                self.words_from = min(effect.seconds, WORDS_AFTER_SOUND)
                self.sound = as_effect(effect, WORDS_AFTER_SOUND if self.text else None)

    @property
    def audible(self) -> bool:
        return bool(self.text or self.sound)

    @property
    def wanted(self) -> bool:
        return bool(self.text) and not self._over

    def render(self, narrator: Narrator) -> None:
        for clip in narrator.speak(self.text, self.pace, self.private):
            self._sentences.put(as_speech(trimmed(clip)))
            if self._over:
                break

    def end(self) -> None:
        """No more sentences will come."""
        self._over = True
        self._sentences.put(None)

    def sentences(self) -> Iterator[Clip]:
        return iter(self._sentences.get, None)

    def whole(self) -> Clip:
        parts = [(0.0, self.sound)] if self.sound else []
        start = self.words_from
        for sentence in self.sentences():
            parts.append((start, sentence))
            start += sentence.seconds + SENTENCE_GAP / self.pace
        return laid_out(parts, RATE)


class Renderer:
    """In screen-reader mode the room's lines keep their sounds and lose their words."""

    def __init__(self, narrator: Narrator, screen_reader: bool) -> None:
        self.failing = False  # the last line could not be rendered
        self._narrator = narrator
        self._screen_reader = screen_reader

    def line(self, cue: Say | Probe) -> Line:
        public = isinstance(cue, Say) and cue.to == ROOM
        return Line(cue, voiced=not (public and self._screen_reader))

    def start(self, lines: Sequence[Line], likely: Sequence[str]) -> None:
        """Renders the lines in order, and then the public lines that may come next."""

        def work() -> None:
            for line in lines:
                self._render(line)
            if likely and not self._screen_reader:
                self._narrator.prepare(likely, lines[-1].pace if lines else 1.0)

        # A thread of its own, so that a cached reply never waits for a line that was cut.
        threading.Thread(target=work, name="rendering", daemon=True).start()

    def whole(self, say: Say) -> Rendered:
        line = self.line(say)
        self._render(line)
        clip = line.whole()
        return Rendered(clip.samples, clip.rate, say)

    def _render(self, line: Line) -> None:
        try:
            if line.wanted:
                line.render(self._narrator)
                self.failing = False
        except UserError:
            self.failing = True
        finally:
            line.end()
