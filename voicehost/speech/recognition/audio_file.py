"""Reads a recording, and plays it to a listener as a microphone would."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicehost.errors import UserError
from voicehost.language.vocabulary import Vocabulary
from voicehost.protocol import Heard
from voicehost.sound.analysis.activity import FRAME
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.recognition.listener import Listener

LONGEST_MINUTES = 20
_LOWEST_RATE = 4000
_CHANGE_OF_MIND = 1.2  # seconds in which "no, four" may follow "three"
_BLOCK = 1 << 16


def read_recording(path: Path) -> Samples:
    """Mono at 16 kHz, whatever the file's rate and channels."""
    try:
        if not path.is_file():
            cause = "it is not a file" if path.exists() else "there is no such file"
            raise UserError(f"Cannot read {path}: {cause}.")
        if not path.stat().st_size:
            raise UserError(f"{path} is empty; record it again.")
        with path.open("rb") as raw, soundfile.SoundFile(raw.fileno(), closefd=False) as file:
            if file.frames > LONGEST_MINUTES * 60 * file.samplerate:
                raise UserError(f"{path} is too long; cut it to {LONGEST_MINUTES} minutes or less.")
            if file.samplerate < _LOWEST_RATE:
                raise UserError(f"{path} has too low a sample rate for speech; record it again.")
            samples = np.concatenate(list(_converted(file)))
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from error
    except soundfile.SoundFileError as error:
        raise UserError(
            f"Cannot read {path} as sound; give a WAV, FLAC, Ogg or MP3 file."
        ) from error
    if not len(samples):
        raise UserError(f"{path} is empty; record it again.")
    return samples


def _converted(file: soundfile.SoundFile) -> Iterator[Samples]:
    resampler = soxr.ResampleStream(file.samplerate, LISTENING_RATE, 1)
    while len(block := file.read(_BLOCK, dtype="float32", always_2d=True)):
        block = np.nan_to_num(block, posinf=0, neginf=0)
        # Channels wired in opposite senses would cancel.
        senses = np.where(block.T @ block[:, 0] < 0, -1, 1).astype(np.float32)
        yield resampler.resample_chunk(block @ senses / file.channels)
    yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)


def hear_recording(listener: Listener, samples: Samples, vocabulary: Vocabulary) -> Heard:
    """The first utterance that the host would act on, or else the first that it would confirm."""
    listener.reset()
    listener.expect(vocabulary)
    best = Heard("ignore")
    for hearing in _hearings(listener, samples):
        if best.verdict == "accept":
            if hearing.start - best.end > _CHANGE_OF_MIND:
                break
            if hearing.verdict == "accept" and not vocabulary.understand(hearing.text):
                best = hearing
        elif hearing.verdict == "accept":
            best = hearing
            listener.expect(_with_corrections(vocabulary))
        elif best.verdict == "ignore":
            best = hearing
    return best


def _hearings(listener: Listener, samples: Samples) -> Iterator[Heard]:
    for start in range(0, len(samples), FRAME):
        yield from listener.feed(samples[start : start + FRAME])
    yield from listener.flush()


def _with_corrections(vocabulary: Vocabulary) -> Vocabulary:
    corrected = {
        f"{marker} {phrase}": meaning
        for phrase, meaning in vocabulary.phrases.items()
        if not meaning.command
        for marker in vocabulary.small.corrections
    }
    return replace(vocabulary, phrases={**corrected, **vocabulary.phrases})
