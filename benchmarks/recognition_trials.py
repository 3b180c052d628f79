"""Turns a folder of recordings into the trials of the recognition benchmark."""

import csv
import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicehost.sound.clip import LISTENING_RATE as RATE
from voicehost.sound.clip import Samples

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
QUESTION_OF = dict.fromkeys(NUMBERS, "number") | {"yes": "yes-no", "no": "yes-no"}
# Nobody has recorded our code words and names, so these stand in for them.
OTHER_WORDS = (
    "bed",
    "bird",
    "cat",
    "dog",
    "happy",
    "house",
    "marvin",
    "sheila",
    "forward",
    "visual",
)
QUESTIONS = ("number", "yes-no", "colour")


@dataclass(frozen=True, eq=False)
class Trial:
    group: str
    name: str
    samples: Samples
    question: str
    answer: str | None = None  # None where the host should do nothing


def stable_hash(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:4], "big")


def part_of(speaker: str) -> str:
    return ("tune", "report")[stable_hash(speaker) % 2]


def trials(folder: Path, part: str) -> Iterator[Trial]:
    with (folder / "manifest.tsv").open(encoding="utf-8") as manifest:
        rows = list(csv.DictReader(manifest, delimiter="\t"))
    noises = [_read(folder / row["path"]) for row in rows if row["kind"] == "noise"]
    for row in rows:
        if row["lang"] == "en" and part_of(row["speaker"]) == part:
            yield from _trials_of(row, _read(folder / row["path"]), noises)


def _trials_of(row: dict[str, str], samples: Samples, noises: list[Samples]) -> Iterator[Trial]:
    name, text = row["path"], row["text"]
    random = np.random.default_rng(stable_hash(name))
    any_question = QUESTIONS[stable_hash(name) % len(QUESTIONS)]
    if row["kind"] == "talk":
        yield Trial("talk", name, samples, any_question)
        start = random.integers(max(1, len(samples) - RATE))
        yield Trial("scraps", name, samples[start : start + RATE], any_question)
    elif row["kind"] == "digits":
        words = text.split()
        for place, cut in enumerate(cut_at_pauses(samples, len(words))):
            if words[place] in NUMBERS:
                yield Trial("children", f"{name}#{place}", cut, "number", words[place])
    elif text in QUESTION_OF:
        clean = Trial("adults", name, samples, QUESTION_OF[text], text)
        noise = noises[random.integers(len(noises))]
        yield clean
        yield replace(clean, group="noise", samples=in_noise(samples, noise, 9, random))
        change = str(random.choice(["distant", "distant", *CHANGES]))
        if change == "distant":
            yield replace(clean, group=change, samples=far_away(samples, noise, random))
        else:
            yield replace(clean, group=change, samples=CHANGES[change](samples, random))
    elif text == "stop":
        yield Trial("stop", name, samples, any_question, "stop")
    else:
        # Most stray words that resemble an answer resemble a number.
        question = "number" if random.random() < 0.5 else any_question
        yield Trial("stray", name, samples, question)
        noise = noises[random.integers(len(noises))]
        if random.random() < 0.5:
            yield Trial("noisy stray", name, in_noise(samples, noise, 9, random), question)
        if text in OTHER_WORDS:
            yield Trial("words", name, samples, "words", text)


def long_noises(folder: Path, minutes: float = 10) -> Iterator[Trial]:
    length = round(minutes * 60 * RATE)
    random = np.random.default_rng(0)
    yield Trial("silence", "silence", _as_recorded(random.normal(0, 3e-4, length)), "number")
    yield Trial("dice", "dice", dice(length, random), "number")
    for path in sorted((folder / "noise").glob("*.flac")):
        # Each repeat has its own pitch and level, or it would only be the same test again.
        noise, repeats = _read(path), []
        while sum(map(len, repeats)) < length:
            pitched = soxr.resample(noise, RATE, RATE * random.uniform(0.8, 1.25))
            repeats.append(pitched * random.uniform(0.2, 1))
        yield Trial(path.stem, path.name, _as_recorded(np.concatenate(repeats)[:length]), "number")


def cut_at_pauses(samples: Samples, count: int) -> list[Samples]:
    """Splits at dips of 100 ms or more. Gives nothing unless some depth yields `count` words."""
    step = RATE // 100
    power = (samples[: len(samples) // step * step].reshape(-1, step) ** 2).mean(axis=1)
    for decibels in (30, 25, 20):
        loud = np.flatnonzero(power > power.max() / 10 ** (decibels / 10))
        runs = np.split(loud, np.flatnonzero(np.diff(loud) > 10) + 1)
        words = [run for run in runs if len(run) > 15]
        if len(words) == count:
            middles = [(before[-1] + after[0]) // 2 for before, after in pairwise(words)]
            edges = [max(0, words[0][0] - 30), *middles, words[-1][-1] + 30]
            return [samples[start * step : end * step] for start, end in pairwise(edges)]
    return []


def in_noise(
    samples: Samples, noise: Samples, decibels: float, random: np.random.Generator
) -> Samples:
    """Compares the loudest 2,048-sample frames. The noise runs half a second on either side."""
    speech = np.pad(samples, RATE // 2)
    start = random.integers(len(noise) - len(speech))
    under = noise[start : start + len(speech)]
    return _as_recorded(speech + under * _loudest(speech) / _loudest(under) / 10 ** (decibels / 20))


def far_away(samples: Samples, noise: Samples, random: np.random.Generator) -> Samples:
    """Half a second of reverberation, 3 dB over the direct sound, and noise 20 dB down."""
    time = np.arange(RATE // 2) / RATE
    room = random.normal(size=len(time)) * 10 ** (-3 * time / 0.5) * (time > 0.005)
    room *= np.sqrt(2 / (room**2).sum())
    room[0] = 1
    size = len(samples) + len(room)
    echoing = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(room, size), size)
    return in_noise(_as_recorded(echoing * 0.1), noise, 20, random)


def whispered(samples: Samples, random: np.random.Generator) -> Samples:
    """Keeps each moment's spectral envelope, and puts breath in place of the voice."""
    size, step = 400, 100
    window = np.hanning(size)
    padded = np.pad(samples, size)
    result = np.zeros(len(padded))
    thin_bass = np.minimum(1, np.fft.rfftfreq(size, 1 / RATE) / 800) ** 2
    for at in range(0, len(padded) - size, step):
        power = np.abs(np.fft.rfft(padded[at : at + size] * window)) ** 2
        envelope = np.sqrt(np.convolve(power, np.hanning(11), "same")) * thin_bass
        breath = np.fft.rfft(random.normal(size=size))
        result[at : at + size] += np.fft.irfft(envelope * breath) * window
    return _as_recorded(result * 0.03 / np.abs(result).max())


CHANGES = {
    "quiet": lambda samples, _: _as_recorded(samples * 0.005 / np.abs(samples).max()),
    "clipped": lambda samples, _: np.clip(samples * 10 / np.abs(samples).max(), -1, 1),
    "whispered": whispered,
}


def dice(length: int, random: np.random.Generator) -> Samples:
    """A die thrown on wood every few seconds: ringing knocks that come quicker and die away."""
    result = random.normal(0, 3e-4, length + 3 * RATE)
    time = np.arange(RATE // 10) / RATE
    throw = 0
    while (throw := throw + int(random.uniform(1.5, 5) * RATE)) < length:
        at, gap, level = throw, random.uniform(0.08, 0.2), random.uniform(0.05, 0.4)
        tones = random.uniform([150, 500, 1500, 3000], [400, 1200, 3000, 6000])
        for _ in range(random.integers(4, 12)):
            ring = random.random(len(tones)) @ np.sin(2 * np.pi * np.outer(tones, time))
            knock = ring * np.exp(-time / 0.012) + random.normal(size=len(time)) * np.exp(
                -time / 0.002
            )
            result[at : at + len(time)] += level * knock / 2
            at, gap, level = at + int(gap * RATE), gap * random.uniform(0.6, 0.95), level * 0.8
    return _as_recorded(result[:length])


def _loudest(samples: Samples) -> float:
    frames = samples[: len(samples) // 2048 * 2048].reshape(-1, 2048)
    return float(np.sqrt((frames**2).mean(axis=1).max()))


def _as_recorded(samples: np.ndarray) -> Samples:
    """Sixteen bits, turned down if need be to fit."""
    fitted = samples / max(1, np.abs(samples).max())
    return (np.round(fitted * 32767) / 32768).astype(np.float32)


def _read(path: Path) -> Samples:
    return soundfile.read(path, dtype="float32")[0]
