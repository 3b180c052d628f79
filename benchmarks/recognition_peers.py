"""The systems that the recognition benchmark compares. Each turns samples into a hearing."""

import json
import os
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np
import psutil
import soundfile

from fitting.store import WORK
from fitting.trials import Trial
from voicehost.cli.hear import shared_names
from voicehost.language import load_language
from voicehost.language.chances import Understand
from voicehost.language.vocabulary import Meaning, Vocabulary
from voicehost.protocol import Heard
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.recognition.audio_file import hear_recording
from voicehost.speech.recognition.features import log_mel
from voicehost.speech.recognition.listener import Listener
from voicehost.speech.recognition.recogniser import Recent
from voicehost.speech.recognition.supervised import Supervised
from voicehost.speech.recognition.whisper.conversion import ensure_converted
from voicehost.speech.recognition.whisper.decoder import Decoder

TINY = "openai/whisper-tiny", "169d4a4341b33bc18d8881c4b69c2e104e1cc0af"


class Live:
    """What `voicehost hear` and live play run, worker processes and all."""

    def __init__(self, recogniser: Supervised, understand: Understand) -> None:
        recogniser.worker.wait_ready()
        self.listener, self.prepare = Listener(recogniser, understand), recogniser.prepare
        self._processes = psutil.Process().children()

    def hear(self, samples: Samples, vocabulary: Vocabulary) -> Heard:
        return hear_recording(self.listener, samples, vocabulary)

    def processor_seconds(self) -> float:
        workers = [child.cpu_times() for child in self._processes]
        return time.process_time() + sum(worker.user + worker.system for worker in workers)


def heard_by_program(program: Path, trials: Sequence[Trial]) -> dict[Trial, Heard]:
    """Through `hear --question` in another installation of voicehost, such as an earlier one."""
    heard, by_question = {}, defaultdict(list)
    for trial in trials:
        if isinstance(trial.question, str):
            by_question[trial.language, trial.question].append(trial)
    with tempfile.TemporaryDirectory() as folder:
        for (code, question), asked in by_question.items():
            files = [f"{place}.wav" for place in range(len(asked))]
            for file, trial in zip(files, asked, strict=True):
                soundfile.write(f"{folder}/{file}", trial.samples, LISTENING_RATE)
            output = subprocess.check_output(
                [program.absolute(), "hear", "--language", code, "--question", question, *files],
                cwd=folder,
                env=os.environ | {"PYTHONPATH": ""},
            )
            own = {b: a for a, b in shared_names(load_language(code), question).items()}
            for trial, line in zip(asked, map(json.loads, output.splitlines()), strict=True):
                name = own.get(line["meaning"], line["meaning"])
                heard[trial] = Heard(line["verdict"], name and Meaning(name))
    return heard


class Peer:
    """Writes down what it hears, and acts whenever that is one of the question's phrases."""

    processor_seconds = staticmethod(time.process_time)

    def prepare(self, vocabulary: Vocabulary) -> None:
        """Few have anything to prepare."""

    def hear(self, samples: Samples, vocabulary: Vocabulary) -> Heard:
        text = self.transcribe(samples, vocabulary)
        meaning = vocabulary.understand(text)
        return Heard("accept" if meaning else "ignore", meaning, text)

    def transcribe(self, samples: Samples, vocabulary: Vocabulary) -> str:
        raise NotImplementedError


class StockWhisper(Peer):
    """whisper-tiny as it is usually run: 30 s of features, English, greedy, with no prompt."""

    def __init__(self) -> None:
        ensure_converted(*TINY, WORK / "whisper" / "tiny")
        self._decoder = Decoder(WORK / "whisper" / "tiny", "en")

    def transcribe(self, samples: Samples, vocabulary: Vocabulary) -> str:
        decoder = self._decoder
        features = ctranslate2.StorageView.from_array(log_mel(samples, 30)[np.newaxis])
        (result,) = decoder.model.generate(
            features, [decoder.prompt("")], beam_size=1, max_length=128
        )
        return decoder.write(result.sequences_ids[0])


class PocketSphinx(Peer):
    """Its own US English model, with the question's phrases as a grammar."""

    def __init__(self) -> None:
        from pocketsphinx import Decoder

        self._new_decoder = lambda: Decoder(lm=None, loglevel="FATAL")
        self._decoders = Recent(self._decoder_for)
        self.prepare = self._decoders.get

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
