"""The players' own voices and ears: a second real voice and a second real recogniser."""

from difflib import get_close_matches
from functools import cache

import numpy as np

from harness.virtual_table.recording import AUDIBLE
from voicehost.language import load_language
from voicehost.language.vocabulary import Meaning, Vocabulary, plain_words
from voicehost.sound.clip import Clip
from voicehost.sound.shaping import trimmed

PITCHES = {1: 1.1, 2: 1.03}  # by seat
TAKES = (0, -0.04, 0.03)  # added to the pitch, each time that the same words are said
MARGIN = 0.1  # seconds around a stretch of sound
COPY = 0.9  # the same words said a second time have less likeness than this
SKEW = 0.12  # seconds by which two recordings' clocks may differ
LONGEST_WORD = 1.3  # seconds


class Voices:
    def __init__(self, narrator):
        self._render = cache(lambda words: trimmed(next(narrator.speak(f"{words}.", private=True))))

    def clip(self, words, seat=1, take=0):
        """The host's voice at another pitch, and the same in every run."""
        clip = self._render(words)
        return Clip(clip.samples, round(clip.rate * (PITCHES[seat] + TAKES[take % len(TAKES)])))


class Ears:
    def __init__(self, recogniser):
        self._recogniser = recogniser
        self._code_words = Vocabulary(
            {word: Meaning(word) for word in load_language().grammar.code_words}
        )

    def words(self, recording, since=-np.inf):
        """The words that a recording holds, transcribed as they are wanted."""
        anything = Vocabulary({}, open_ended=True)
        for part in parts(recording, since):
            yield from plain_words(self._recogniser.recognise(part, anything, True).text)

    def lone_words(self, recording, since, until):
        """The code words that were said on their own."""
        said = [
            self._recogniser.recognise(part, self._code_words, True).text.lower()
            for part in parts(recording, since, until)
            if len(part) < (LONGEST_WORD + 2 * MARGIN) * recording.rate
        ]
        return [w for text in said for w in get_close_matches(text, self._code_words.phrases, 1)]


def parts(recording, since=-np.inf, until=np.inf):
    """Each stretch of sound, in mono."""
    return [
        recording.between(start - MARGIN, end + MARGIN).mean(axis=1)
        for start, end in recording.sounds(gap=0.18, since=since)
        if start < until
    ]


def is_silent(recording, start=-np.inf, end=np.inf):
    return np.abs(recording.between(start, end)).max(initial=0) < AUDIBLE


def sounds_alone(recording, other, since=-np.inf):
    """For each of a recording's longer sounds, whether the other was silent meanwhile."""
    spans = [(start + SKEW, end - SKEW) for start, end in recording.sounds(since=since)]
    return [is_silent(other, start, end) for start, end in spans if start < end]


def likeness(sound, track):
    """How well a sound fits anywhere in a track: 1 for a copy at any volume, 0 for silence."""
    sound, track = sound.astype(float), np.pad(track.astype(float), len(sound))
    size = 1 << len(track).bit_length()
    products = np.fft.irfft(np.fft.rfft(track, size) * np.fft.rfft(sound, size).conj(), size)
    running = np.cumsum(np.pad(track**2, (1, 0)))
    energies = np.maximum(running[len(sound) :] - running[: -len(sound)], 1e-6)
    return float(np.max(np.abs(products[: len(energies)]) / np.sqrt(energies * (sound @ sound))))
