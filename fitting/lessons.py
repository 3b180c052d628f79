"""The sounds that the ear learns from, each cut as the listener would cut it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np
import yaml

from fitting import acoustics
from fitting.acoustics import Random
from fitting.recordings import FOLDS, Recording, Recordings, stable_hash
from fitting.store import Store
from fitting.synthetic import ESPEAK, FLITE, PIPER, SLOW_PIPER, Synthetic
from voicehost.language import Language
from voicehost.sound.clip import LISTENING_RATE as RATE
from voicehost.sound.clip import Samples

NO_WORD = ""
LONGEST = round(1.9 * RATE)


@dataclass(frozen=True, eq=False)
class Source:
    name: str
    word: str
    fold: int
    origin: str  # adult, child or synthetic
    takes: int  # how many lessons are made of it
    sound: Callable[[Random], Samples]
    text: str = ""  # of a synthetic one


def random_for(name: str) -> Random:
    return np.random.default_rng(stable_hash(name))


class Lessons:
    def __init__(self, recordings: Recordings, language: Language, store: Store) -> None:
        self._recordings, self._language, self._store = recordings, language.code, store
        self._words = yaml.safe_load((language.folder / "ear" / "lessons.yaml").read_bytes())["ear"]
        self._noises = recordings.noises(for_fitting=True)
        self.sources = [*self._recorded(), *self._not_words(), *self._synthetic()]

    @property
    def taught(self) -> list[str]:
        return [*self._words["common"], *self._words["occasional"], *self.strays]

    @property
    def strays(self) -> list[str]:
        return list(self._words.get("recorded", ()))

    def take(self, source: Source, number: int) -> Samples:
        """The first take of a recording is left as it is."""
        random = random_for(f"{source.name} {number}")
        sound = source.sound(random)
        if number or source.origin == "synthetic":
            sound = self._in_a_room(self._in_another_throat(sound, source, random), source, random)
        return sound[:LONGEST]

    def spoken(self, speaker: Synthetic, text: str, take: int = 0) -> Samples:
        name = f"said {speaker.voice} {text} {take}"
        return self._store.get(name, lambda: speaker.says(text, random_for(name)))

    def _recorded(self) -> Iterator[Source]:
        for said in self._recordings.of_kind("word", "other-word", "child-digit"):
            if said.text not in self._words["false-friends"]:
                word = said.text if said.text in self.taught else NO_WORD
                takes = 10 if said.child else 7 if word in self._words["common"] else 3
                takes = takes if word else 2
                yield recorded_source(said, "word", word, takes, partial(word_in, said))

    def _not_words(self) -> Iterator[Source]:
        for said in self._recordings.of_kind("talk"):
            yield recorded_source(said, "scrap", NO_WORD, 14, partial(_scrap_of, said.samples))
            yield recorded_source(said, "sliver", NO_WORD, 5, partial(_sliver_of, said.samples))
        by_speaker: dict[str, list[Recording]] = {}
        for said in self._recordings.of_kind("word", "other-word", "child-digit"):
            by_speaker.setdefault(said.speaker, []).append(said)
        for own in by_speaker.values():
            for first, second in list(pairwise(own))[:8]:
                yield recorded_source(first, "pair", NO_WORD, 1, partial(_two_words, first, second))
        for fold in range(FOLDS):
            yield Source(f"noise {fold}", NO_WORD, fold, "adult", 60, self._noise_alone)

    def _synthetic(self) -> Iterator[Source]:
        words = self._words
        common = list(words["common"])
        for word in common:
            yield from self.voiced(word, word, [*PIPER * 3, *SLOW_PIPER * 2, *FLITE * 3], 8, 3)
        for word in (*words["occasional"], *words["recorded"]):
            yield from self.voiced(word, word, [*PIPER, *FLITE], 4, 3)
        for text in (*words["near-misses"], *words["phrases"]):
            chosen = stable_hash(text)
            speakers = [PIPER[chosen % 2], FLITE[chosen % 4], FLITE[(chosen + 1) % 4]]
            yield from self.voiced(text, NO_WORD, speakers, 2, 2)
        for text in (form.format(word) for form in words["around-a-word"] for word in common):
            speakers = [[*PIPER, *FLITE * 2][stable_hash(text) % 10]]
            yield from self.voiced(text, NO_WORD, speakers, 1, 1)

    def voiced(
        self, text: str, word: str, speakers: list[Synthetic], espeaks: int, takes: int
    ) -> Iterator[Source]:
        chosen = random_for(text).choice(len(ESPEAK), espeaks, replace=False)
        for place, speaker in enumerate([*speakers, *(ESPEAK[number] for number in chosen)]):
            yield Source(
                f"synthetic {speaker.voice} {text} {place}",
                word,
                fold_of_voice(speaker),
                "synthetic",
                takes,
                partial(self._synthetic_word, speaker, text, place),
                text,
            )

    def _synthetic_word(self, speaker: Synthetic, text: str, take: int, _: Random) -> Samples:
        sound = self.spoken(speaker, text, take)
        start, end = acoustics.spoken_part(np.pad(sound, (0, RATE // 4)), 40)
        return sound[start:end]

    def _noise_alone(self, random: Random) -> Samples:
        return self._noise(round(random.uniform(0.3, 1.2) * RATE), random)

    def _noise(self, length: int, random: Random) -> Samples:
        if random.random() < 0.5:
            return acoustics.rushing(length, random)
        noise = self._noises[random.integers(len(self._noises))]
        stretch = acoustics.stretch_of(noise, 2 * length, random)
        stretch = acoustics.pitched(stretch, random.uniform(0.7, 1.4))[:length]
        return acoustics.coloured(stretch, 4, random)

    def _in_another_throat(self, sound: Samples, source: Source, random: Random) -> Samples:
        if source.origin != "child" and random.random() < 0.4:
            factor = random.uniform(1.12, 1.4)
        else:
            factor = random.uniform(0.88, 1.14)
        sound = acoustics.pitched(sound, factor)
        if random.random() < 0.6:
            slowness = factor * random.uniform(0.8, 1.35)
            sound = acoustics.slowed(sound, min(slowness, max(1, 1.2 * RATE / len(sound))))
        return acoustics.whispered(sound, random) if random.random() < 0.03 else sound

    def _in_a_room(self, sound: Samples, source: Source, random: Random) -> Samples:
        margins = random.uniform([0.1, 0.05], [0.35, 0.3]) * (random.random() < 0.85)
        sound = np.pad(sound, np.int32(margins * RATE))
        length = len(sound)
        if random.random() < 0.3:
            seconds, energy = random.uniform(0.15, 0.7), 10 ** random.uniform(-1, 0.5)
            sound = acoustics.reverberant(sound, seconds, energy, random)[:length]
        sound = acoustics.coloured(sound, 4, random)
        kind = random.random()
        if kind < 0.27:
            talk = acoustics.stretch_of(self._recordings.television[source.fold], length, random)
            sound = acoustics.mixed(sound, talk, random.uniform(7, 24))
        decibels = random.uniform(4, 16) if kind > 0.62 else random.uniform(18, 55)
        sound = acoustics.mixed(sound, self._noise(length, random), decibels)
        return acoustics.clipped(sound, random.uniform(6, 26)) if random.random() < 0.13 else sound


def fold_of_voice(speaker: Synthetic) -> int:
    voices = [*PIPER, *SLOW_PIPER, *FLITE, *ESPEAK]
    return (voices.index(speaker) if speaker in voices else stable_hash(speaker.voice)) % FOLDS


def recorded_source(
    said: Recording, kind: str, word: str, takes: int, sound: Callable[[Random], Samples]
) -> Source:
    origin = "child" if said.child else "adult"
    return Source(f"{kind} {said.name}", word, said.fold, origin, takes, sound)


def word_in(said: Recording, random: Random) -> Samples:
    start, end = acoustics.spoken_part(said.samples)
    before, after = np.int32(random.uniform(0.06, 0.2, 2) * RATE)
    return said.samples[max(0, start - before) : end + after]


def _two_words(first: Recording, second: Recording, random: Random) -> Samples:
    words = [said.samples[slice(*acoustics.spoken_part(said.samples))] for said in (first, second)]
    one, other = (word / acoustics.loudest(word) for word in words)
    gap = np.zeros(round(random.uniform(0, 0.15) * RATE), np.float32)
    return np.concatenate([one, gap, other * np.float32(random.uniform(0.7, 1.4))])


def _scrap_of(talk: Samples, random: Random) -> Samples:
    """Cut where the talk is quietest, as the children's digits are."""
    step = RATE // 100
    first, last = (edge // step for edge in acoustics.spoken_part(talk, 20))
    levels = talk[: len(talk) // step * step].reshape(-1, step).std(axis=1)

    def dip_near(place: int) -> int:
        start = min(max(0, place - 8), len(levels) - 1)
        return start + int(levels[start : place + 8].argmin())

    size = int(random.integers(30, 110))
    start = first if random.random() < 0.2 else random.integers(first, max(first + 1, last - size))
    return talk[dip_near(start) * step : (dip_near(start + size) + 1) * step]


def _sliver_of(talk: Samples, random: Random) -> Samples:
    """Less than a word, or the breath and hiss beside one: all that a detector may catch."""
    size = round(random.uniform(0.08, 0.25) * RATE)
    start = random.integers(len(talk) - size)
    return talk[start : start + size] + np.float32(random.normal(0, 1e-5, size))
