"""The systems that the recognition benchmark compares. Each turns samples into a hearing."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import ctranslate2
import numpy as np
import psutil
import soundfile

from fitting.trials import Trial
from voicehost.language.chances import Understand
from voicehost.language.vocabulary import Meaning, Vocabulary
from voicehost.protocol import Heard
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.recognition.audio_file import hear_recording
from voicehost.speech.recognition.listener import Listener
from voicehost.speech.recognition.recogniser import Recent
from voicehost.speech.recognition.supervised import Supervised
from voicehost.speech.recognition.whisper.conversion import whisper_folder
from voicehost.speech.recognition.whisper.features import log_mel
from voicehost.speech.recognition.whisper.network import text_of


class Live:
    """What `voicehost hear` and live play run, worker processes and all."""

    def __init__(self, recogniser: Supervised, understand: Understand) -> None:
        recogniser.worker.wait_ready()
        self.listener = Listener(recogniser, understand)

    def hear(self, samples: Samples, vocabulary: Vocabulary) -> Heard:
        return hear_recording(self.listener, samples, vocabulary)

    def hear_all(self, samples: Samples, vocabulary: Vocabulary) -> list[Heard]:
        self.listener.reset()
        self.listener.expect(vocabulary)
        return self.listener.feed(samples) + self.listener.flush()

    def processor_seconds(self) -> float:
        workers = [child.cpu_times() for child in self._children]
        return time.process_time() + sum(worker.user + worker.system for worker in workers)

    @cached_property
    def _children(self) -> list[psutil.Process]:
        return psutil.Process().children()


def heard_by_program(program: Path, trials: Sequence[Trial]) -> dict[Trial, Heard]:
    """Through `hear` in another installation of voicehost, such as an earlier release."""
    heard = {}
    with tempfile.TemporaryDirectory() as folder:
        for question in sorted({trial.question for trial in trials} - {"words"}):
            asked = [trial for trial in trials if trial.question == question]
            for place, trial in enumerate(asked):
                soundfile.write(f"{folder}/{place}.wav", trial.samples, LISTENING_RATE)
            files = [f"{place}.wav" for place in range(len(asked))]
            output = subprocess.check_output(
                [program.absolute(), "hear", "--question", question, *files],
                cwd=folder,
                env=os.environ | {"PYTHONPATH": ""},
            )
            for trial, line in zip(asked, map(json.loads, output.splitlines()), strict=True):
                heard[trial] = Heard(line["verdict"], line["meaning"] and Meaning(line["meaning"]))
    return heard


class Peer:
    """Writes down what it hears, and acts whenever that is one of the question's phrases."""

    processor_seconds = staticmethod(time.process_time)

    def hear(self, samples: Samples, vocabulary: Vocabulary) -> Heard:
        text = self.transcribe(samples, vocabulary)
        meaning = vocabulary.understand(text)
        return Heard("accept" if meaning else "ignore", meaning, text)

    def transcribe(self, samples: Samples, vocabulary: Vocabulary) -> str:
        raise NotImplementedError


class StockWhisper(Peer):
    """whisper-tiny as it is usually run: 30 s of features, English, greedy, with no prompt."""

    def __init__(self) -> None:
        folder = str(whisper_folder() / "tiny")
        self._model = ctranslate2.models.Whisper(folder, compute_type="int8", intra_threads=1)

    def transcribe(self, samples: Samples, vocabulary: Vocabulary) -> str:
        features = ctranslate2.StorageView.from_array(log_mel(samples, 30)[np.newaxis])
        prompt = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]
        (result,) = self._model.generate(features, [prompt], beam_size=1, max_length=128)
        return text_of(token for token in result.sequences[0] if not token.startswith("<|"))


class PocketSphinx(Peer):
    """Its own US English model, with the question's phrases as a grammar."""

    def __init__(self) -> None:
        from pocketsphinx import Decoder

        self._new_decoder = lambda: Decoder(lm=None, loglevel="FATAL")
        self._decoders = Recent(self._decoder_for)

    def transcribe(self, samples: Samples, vocabulary: Vocabulary) -> str:
        decoder = self._decoders.get(vocabulary)
        decoder.start_utt()
        decoder.process_raw((samples * 32767).astype("<i2").tobytes(), full_utt=True)
        decoder.end_utt()
        return decoder.hyp().hypstr if decoder.hyp() else ""

    def _decoder_for(self, vocabulary: Vocabulary):
        decoder = self._new_decoder()
        known = [p for p in vocabulary.phrases if all(map(decoder.lookup_word, p.split()))]
        rules = f"#JSGF V1.0; grammar question; public <answer> = {' | '.join(known)};"
        decoder.add_jsgf_string("question", rules)
        decoder.activate_search("question")
        return decoder
