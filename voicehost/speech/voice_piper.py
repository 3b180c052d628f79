"""Piper's neural voices, where the `piper` extra is installed."""

import json
import os
import shutil
from concurrent.futures import Future, ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from voicehost.errors import UserError
from voicehost.sound.clip import Clip
from voicehost.speech.models import fetch, installing, models_folder
from voicehost.speech.voice import time_allowed
from voicehost.speech.worker import Worker

HOST_VOICE = "en_US-ljspeech-medium"

_REPOSITORY = "rhasspy/piper-voices"
_MODEL, _CONFIG = "voice.onnx", "voice.json"
_NOISE, _LENGTH, _RHYTHM_NOISE = 0.667, 1.0, 0.8


def piper_installed() -> bool:
    return find_spec("piper") is not None


def piper_folder(name: str = HOST_VOICE) -> Path:
    return models_folder() / f"piper-{name}"


def piper_downloaded(name: str = HOST_VOICE) -> bool:
    return all((piper_folder(name) / file).is_file() for file in (_MODEL, _CONFIG))


def ensure_piper(name: str = HOST_VOICE, *, afresh: bool = False) -> Path:
    """The voice's folder, downloaded if need be."""
    if afresh or not piper_downloaded(name):
        locale, speaker, quality = name.split("-")
        remote = f"{locale.split('_')[0]}/{locale}/{speaker}/{quality}/{name}.onnx"
        with installing(piper_folder(name)) as folder:
            shutil.copyfile(fetch(_REPOSITORY, remote), folder / _MODEL)
            shutil.copyfile(fetch(_REPOSITORY, f"{remote}.json"), folder / _CONFIG)
    return piper_folder(name)


class PiperVoice:
    def __init__(self, name: str = HOST_VOICE) -> None:
        if not piper_installed():
            raise UserError("Piper is not installed; run `pip install piper-tts`, or use ./play.")
        if not piper_downloaded(name):
            raise UserError("Piper's voice is not downloaded yet; run `voicehost setup`.")
        self.name = name
        self.worker = Worker(_Engine, piper_folder(name))

    def render(self, sentence: str) -> Clip:
        clip: Clip = self.worker.call("render", sentence, timeout=time_allowed(sentence))
        return clip

    def render_ahead(self, sentence: str) -> Clip | None:
        clip: Clip | None = self.worker.call("render_ahead", sentence)
        return clip

    def close(self) -> None:
        self.worker.close()


class _Job(NamedTuple):
    sentence: str
    run_options: Any
    clip: Future[Clip]


class _Engine:
    """Runs the model itself, as Piper offers no way to limit its threads or to stop a run."""

    def __init__(self, folder: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        import piper

        options = onnxruntime.SessionOptions()
        # On two cores, one is left for listening.
        options.intra_op_num_threads = 2 if (os.cpu_count() or 1) > 2 else 1
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_mem_pattern = False
        self._voice = piper.PiperVoice(
            session=onnxruntime.InferenceSession(
                str(folder / _MODEL), options, providers=["CPUExecutionProvider"]
            ),
            config=piper.PiperConfig.from_dict(json.loads((folder / _CONFIG).read_bytes())),
        )
        self._new_run_options = onnxruntime.RunOptions
        self._runner = ThreadPoolExecutor(max_workers=1)
        self._job: _Job | None = None

    def render(self, sentence: str) -> Clip:
        job = self._begin(sentence)
        self._job = None
        return job.clip.result()

    def render_ahead(self, sentence: str) -> Clip | None:
        job = self._job if self._job and self._job.sentence == sentence else self._begin(sentence)
        return job.clip.result() if job.clip.done() else None

    def _begin(self, sentence: str) -> _Job:
        if self._job:
            self._job.run_options.terminate = True
        options = self._new_run_options()
        # Otherwise the memory of the longest sentence is kept for ever.
        options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
        self._job = _Job(sentence, options, self._runner.submit(self._run, sentence, options))
        return self._job

    def _run(self, sentence: str, run_options: Any) -> Clip:
        phonemes = [phoneme for part in self._voice.phonemize(sentence) for phoneme in part]
        ids = self._voice.phonemes_to_ids(phonemes)
        inputs = {
            "input": np.array([ids], dtype=np.int64),
            "input_lengths": np.array([len(ids)], dtype=np.int64),
            "scales": np.array([_NOISE, _LENGTH, _RHYTHM_NOISE], dtype=np.float32),
        }
        audio = self._voice.session.run(None, inputs, run_options)[0]
        return Clip(audio.reshape(-1), self._voice.config.sample_rate)
