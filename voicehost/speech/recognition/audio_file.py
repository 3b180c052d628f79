"""Reads a recording, and plays it to a listener as a microphone would."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from voicehost.dialogue.turn import PAUSE
from voicehost.errors import UserError
from voicehost.language.vocabulary import Vocabulary
from voicehost.protocol import Heard
from voicehost.sound.analysis.activity import FRAME
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.sound.devices.microphone import SETTLING, Conversion
from voicehost.speech.recognition.listener import Listener

LONGEST_MINUTES = 20
_LOWEST_RATE = 4000
_SECOND_THOUGHTS = 2 * PAUSE  # the echo of a move, and the pause after it
_BLOCK_SECONDS = 0.02  # as a microphone gives them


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
            samples = _as_from_a_microphone(file)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from error
    except soundfile.SoundFileError as error:
        raise UserError(
            f"Cannot read {path} as sound; give a WAV, FLAC, Ogg or MP3 file."
        ) from error
    if not len(samples):
        raise UserError(f"{path} is empty; record it again.")
    return samples


def _as_from_a_microphone(file: soundfile.SoundFile) -> Samples:
    rate, count = file.samplerate, 0
    conversion = Conversion(rate)
    converted: list[tuple[int, Samples]] = []
    last = np.zeros((1, file.channels), np.float32)
    while len(block := file.read(round(_BLOCK_SECONDS * rate), "float32", always_2d=True)):
        converted += conversion.convert(block, count / rate)
        count, last = count + len(block), block[-1:]
    # A microphone never ends, so the conversion holds sound back until more comes.
    for _ in range(2):
        converted += conversion.convert(last.repeat(round(2 * SETTLING * rate), 0), count / rate)
    samples = np.concatenate([block for _, block in converted])
    return samples[: round(count * LISTENING_RATE / rate)]


def hear_recording(listener: Listener, samples: Samples, vocabulary: Vocabulary) -> Heard:
    """The first utterance that the host would act on, or else the first that it would confirm."""
    listener.reset()
    listener.expect(vocabulary)
    best = Heard("ignore")
    for heard in _utterances(listener, samples):
        if best.verdict == "accept":
            if heard.start - best.end > _SECOND_THOUGHTS:
                break
            is_answer = heard.sure and heard.meaning in vocabulary.phrases.values()
            if is_answer and not vocabulary.understand(heard.text):
                best = heard
        elif heard.verdict == "accept":
            best = heard
            listener.expect(vocabulary.for_second_thoughts(), passing=True)
        elif best.verdict == "ignore":
            best = heard
    return best


def _utterances(listener: Listener, samples: Samples) -> Iterator[Heard]:
    for start in range(0, len(samples), FRAME):
        yield from listener.feed(samples[start : start + FRAME])
    yield from listener.flush()
