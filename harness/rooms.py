"""Simulated rooms, with real recordings placed in them at known times."""

import argparse
import csv
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
import soxr

from fitting.recordings import stable_hash
from fitting.trials import as_recorded
from voicehost.language import load_language
from voicehost.language.vocabulary import Vocabulary
from voicehost.protocol import Heard
from voicehost.sound.clip import LISTENING_RATE as RATE
from voicehost.sound.clip import Samples
from voicehost.sound.echo.canceller import EchoCanceller
from voicehost.sound.echo.reference import EchoReference
from voicehost.sound.tape import position_of
from voicehost.speech.recognition.listener import Listener
from voicehost.speech.synthesis.narrator import Narrator

START = position_of(1000)  # where on the clock every simulation begins
BLOCK = position_of(0.02)
VOICE = 0.05  # a player's root mean square at the microphone, while speaking
HISS = 3e-4


@dataclass(frozen=True, eq=False)
class Word:
    text: str
    speaker: str
    samples: Samples


def argument_parser(description: str) -> argparse.ArgumentParser:
    def recordings(typed: str) -> Path:
        if not (Path(typed) / "manifest.tsv").is_file():
            raise argparse.ArgumentTypeError(f"NOT MEASURED: {typed} holds no manifest.tsv")
        return Path(typed)

    parser = argparse.ArgumentParser(description=description.splitlines()[0])
    parser.add_argument("folder", type=recordings)
    parser.add_argument("--part", choices=("tune", "report"), default="report")
    return parser


def part_of(speaker: str) -> str:
    """Halves the speakers, for what is tuned on one half and reported on the other."""
    return ("tune", "report")[stable_hash(speaker) % 2]


def words(folder: Path, part: str, kind: str = "word", source: str | None = None) -> list[Word]:
    """English recordings, all equally loud, by the speakers of the part `tune` or `report`."""
    with (folder / "manifest.tsv").open(encoding="utf-8") as manifest:
        rows = list(csv.DictReader(manifest, delimiter="\t"))
    return [
        Word(row["text"], row["speaker"], at_level(soundfile.read(folder / row["path"])[0]))
        for row in rows
        if (row["kind"], row["lang"], part_of(row["speaker"])) == (kind, "en", part)
        and source in (None, row["set"])
    ]


def vocabulary(*answers: str) -> Vocabulary:
    return load_language().grammar.listen_for(
        {answer: [answer] for answer in answers}, commands=["pause"]
    )


def spoken(narrator: Narrator, text: str) -> Samples:
    return np.concatenate([clip.at_rate(RATE).samples for clip in narrator.speak(text)])


def at_level(samples: Samples, level: float = VOICE) -> Samples:
    samples = samples - samples.mean()
    power = np.convolve(samples**2, np.ones(320) / 320, "same")
    return (samples * level / np.sqrt(power[power > power.max() / 30].mean())).astype(np.float32)


def true_span(samples: Samples) -> tuple[int, int]:
    """The first and last sample of a clean recording that reach a twentieth of its peak."""
    loud = np.flatnonzero(np.abs(samples) >= np.abs(samples).max() / 20)
    return int(loud[0]), int(loud[-1])


def trimmed(samples: Samples) -> Samples:
    """Fades in shortly before the onset, or the recording's own hiss would be a sound too."""
    first, last = true_span(samples)
    cut = np.pad(samples, 800)[first : last + 1600]
    return (cut * np.minimum(1, 30 * np.hanning(len(cut)))).astype(np.float32)


def placed(seconds: float, *sounds: tuple[float, Samples]) -> Samples:
    """Silence, with each sound placed so that its true onset falls at the given time."""
    track = np.zeros(position_of(seconds), np.float32)
    for onset, samples in sounds:
        at = position_of(onset) - true_span(samples)[0]
        fitting = samples[max(0, -at) : len(track) - at]
        track[max(0, at) : max(0, at) + len(fitting)] += fitting
    return track


def clap(random: np.random.Generator) -> Samples:
    return (0.2 * random.normal(size=800) * np.exp(-np.arange(800) / 80)).astype(np.float32)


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
    return as_recorded(result[:length])


def hiss(count: int, random: np.random.Generator) -> Samples:
    return random.normal(0, HISS, count).astype(np.float32)


def reverberate(samples: Samples, random: np.random.Generator, share: float = 0.25) -> Samples:
    """A living room: 0.3 s of reverberation, with this share of the direct sound's power."""
    seconds = np.arange(position_of(0.3)) / RATE
    room = random.normal(size=len(seconds)) * 10 ** (-3 * seconds / 0.3) * (seconds > 0.003)
    room *= np.sqrt(share / (room**2).sum())
    room[0] = 1
    size = 1 << (len(samples) + len(room)).bit_length()
    ringing = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(room, size))
    return (ringing[: len(samples)] / np.sqrt(1 + share)).astype(np.float32)


@dataclass(frozen=True)
class Room:
    delay: float | None = 0.05  # seconds; None where the microphone cannot hear the speaker
    echo: float = 1.0  # the host's amplitude at the microphone, against a player's
    overdrive: float = 0.0  # the speaker clips at its peak divided by this
    drift: float = 0.0  # how much faster the microphone's clock runs
    wander: float = 0.0  # seconds by which the delay swings, twice a second

    def microphone(self, played: Samples, players: Samples, random: np.random.Generator) -> Samples:
        heard = reverberate(players, random) + hiss(len(players), random)
        if self.delay is not None:
            echo = reverberate(at_level(self._distorted(played), VOICE * self.echo), random, 0.5)
            heard += np.pad(echo, (position_of(self.delay), len(heard)))[: len(heard)]
        return np.clip(heard, -1, 1)

    def _distorted(self, played: Samples) -> Samples:
        if self.overdrive:
            limit = np.abs(played).max() / self.overdrive
            played = np.clip(played, -limit, 0.7 * limit)
        if self.drift:
            played = soxr.resample(played, RATE, RATE * (1 + self.drift))
        if self.wander:
            steps = np.arange(len(played))
            swing = self.wander * RATE * np.sin(4 * np.pi * steps / RATE)
            played = np.interp(steps + swing, steps, played)
        return played


def cancelling(played: Samples, heard: Samples) -> Iterator[EchoCanceller]:
    """Runs a fresh canceller as live play does, and yields it after every block."""
    reference = EchoReference()
    canceller = EchoCanceller(reference)
    ahead = 3 * BLOCK  # sound is handed to the speaker a little before it is due
    reference.add(played[:ahead], RATE, START / RATE)
    for at in range(0, len(heard), BLOCK):
        reference.add(played[at + ahead : at + ahead + BLOCK], RATE, (START + at + ahead) / RATE)
        canceller.add(START + at, heard[at : at + BLOCK])
        yield canceller


def cancelled(played: Samples, heard: Samples) -> tuple[EchoCanceller, Samples]:
    """The canceller afterwards, and its output, for up to half a minute of sound."""
    *_, canceller = cancelling(played, heard)
    return canceller, canceller.cleaned.read(START, len(heard))


@dataclass(frozen=True)
class Listened:
    utterances: list[Heard]
    fallen_back: float  # the share of the time


def listen_live(played: Samples, heard: Samples, listener: Listener) -> Listened:
    """What live listening would make of this."""
    listener.reset()
    utterances, failing, fed = [], [], START
    for canceller in cancelling(played, heard):
        fresh = canceller.cleaned.read(fed, max(0, canceller.cleaned.end - fed))
        fed += len(fresh)
        for utterance in listener.feed(fresh):
            start, end = START + position_of(utterance.start), START + position_of(utterance.end)
            if canceller.player_spoke(start, end):
                utterances.append(utterance)
        failing.append(canceller.failing)
    return Listened(utterances, float(np.mean(failing)))
