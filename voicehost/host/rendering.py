"""Turns lines into clips."""

from contextlib import suppress
from dataclasses import dataclass, field

from voicehost.engine import ROOM
from voicehost.protocol import Probe, Say
from voicehost.sound.clip import Clip
from voicehost.sound.loudness import as_effect, as_speech
from voicehost.sound.playback.effects import load_effect
from voicehost.sound.shaping import laid_out, trimmed
from voicehost.speech.synthesis.delivery import FASTEST, at_pace
from voicehost.speech.synthesis.narrator import Narrator
from voicehost.speech.synthesis.sentences import sentences_of

WORDS_AFTER_SOUND = 0.28  # seconds from the start of a line's sound
SENTENCE_GAP, LINE_GAP = 0.2, 0.25  # seconds, at the ordinary pace
RATE = 48_000


@dataclass(frozen=True, eq=False)
class SentenceToSay:
    text: str = field(repr=False)
    pace: float
    private: bool


def hurried(clip: Clip, seconds: float) -> Clip:
    """Sped up at the same pitch, if need be, to last no longer than this."""
    length = max(int(seconds * clip.rate), 1)
    while len(clip.samples) > length:
        pace = min(len(clip.samples) / length, FASTEST)
        without_pause = int(len(clip.samples) / pace)
        clip = Clip(at_pace(clip, pace).samples[:without_pause], clip.rate)
    return clip


class Line:
    """One line's sound and sentences, and their clips as they come."""

    def __init__(self, cue: Say | Probe, voiced: bool) -> None:
        self.cue = cue
        self.private = isinstance(cue, Probe) or cue.to != ROOM
        self.pace = cue.pace if isinstance(cue, Say) else 1.0
        spoken = cue.spoken if isinstance(cue, Say) else None
        texts = sentences_of(spoken or cue.text) if voiced else []
        self.sentences = [SentenceToSay(text, self.pace, self.private) for text in texts]
        self.clips: dict[SentenceToSay, Clip | None] = {}  # None where no voice worked
        self.sound: Clip | None = None
        self.words_from = 0.0
        if isinstance(cue, Say) and cue.sound:
            with suppress(KeyError):  # the words matter more than a missing sound
                effect = load_effect(cue.sound)
                self.words_from = min(effect.seconds, WORDS_AFTER_SOUND)
                self.sound = as_effect(effect, WORDS_AFTER_SOUND if texts else None)

    @property
    def audible(self) -> bool:
        return bool(self.sentences or self.sound)

    @property
    def ready(self) -> bool:
        return len(self.clips) == len(self.sentences)

    def whole(self) -> Clip:
        parts = [(0.0, self.sound)] if self.sound else []
        start = self.words_from
        for clip in filter(None, map(self.clips.get, self.sentences)):
            parts.append((start, clip))
            start += clip.seconds + SENTENCE_GAP / self.pace
        return laid_out(parts, RATE)


@dataclass(frozen=True)
class Renderer:
    narrator: Narrator
    screen_reader: bool  # then the room's lines keep their sounds and lose their words

    def line(self, cue: Say | Probe) -> Line:
        public = isinstance(cue, Say) and cue.to == ROOM
        return Line(cue, voiced=not (public and self.screen_reader))

    def cached(self, sentence: SentenceToSay) -> Clip | None:
        clip = None if sentence.private else self.narrator.cached(sentence.text, sentence.pace)
        return clip and as_speech(trimmed(clip))

    def render(self, sentence: SentenceToSay) -> Clip:
        """Raises UserError if no voice works."""
        clip = self.narrator.render(sentence.text, sentence.pace, sentence.private)
        return as_speech(trimmed(clip))

    def whole(self, cue: Say | Probe) -> Clip:
        line = self.line(cue)
        line.clips = {sentence: self.render(sentence) for sentence in line.sentences}
        return line.whole()
