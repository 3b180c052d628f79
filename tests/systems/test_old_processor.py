"""The host and every worker on an emulated processor that has no AVX2."""

import json
import os
import platform
import shlex
import shutil
import subprocess
import sys

import numpy as np
import pytest
import soundfile

from voicehost.language import load_language
from voicehost.speech.meaning.multilingual import MultilingualEmbedder
from voicehost.speech.meaning.sentence_model import ensure_sentence_model, sentence_model_folder

pytestmark = [pytest.mark.long, pytest.mark.timeout(1800)]

# Workers start through the emulator too, and its slowness is no hang.
START_UP = """
import sys
sys.executable = {python!r}
from voicehost.speech import worker
worker._Allowance.enforce = lambda self: None
"""


@pytest.fixture(params=["IvyBridge", "Nehalem"])  # with AVX, and without, as on a Celeron
def old_python(request, tmp_path, models):
    if platform.machine() != "x86_64" or not shutil.which("qemu-x86_64"):
        pytest.skip("NOT TESTED without AVX2: it needs x86-64 and qemu-user")
    python = tmp_path / "python"
    emulated = f"qemu-x86_64 -cpu {request.param} {shlex.quote(sys.executable)}"
    python.write_text(f'#!/bin/sh\nexec {emulated} "$@"\n')
    python.chmod(0o755)
    (tmp_path / "sitecustomize.py").write_text(START_UP.format(python=str(python)))
    variables = {**os.environ, "PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    return lambda *arguments: (
        subprocess.run([python, *arguments], env=variables, capture_output=True, text=True).stdout
    )


def test_every_part_works_without_avx2(old_python, host_says, tmp_path):
    features = "from numpy._core._multiarray_umath import __cpu_features__ as f; print(f['AVX2'])"
    child = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {features!r}])"
    assert old_python("-c", child) == "False\n"

    report = old_python("-m", "voicehost", "doctor", "--quiet")
    for part in ("System voice", "Piper", "Whisper", "Sentence model", "Listening libraries"):
        assert f"OK: {part}. It works." in report

    soundfile.write(tmp_path / "five.wav", np.pad(host_says("five."), 8000), 16_000)
    heard = old_python("-m", "voicehost", "hear", "--question", "number", tmp_path / "five.wav")
    assert json.loads(heard)["meaning"] in ("five", "5")


def test_german_s_sentence_model_gives_the_same_vectors_without_avx2(old_python):
    german = load_language("de")
    ensure_sentence_model(german)
    folder, said = sentence_model_folder(german), "du redest mir viel zu schnell"
    emulated = old_python(
        "-c",
        "import pathlib; from voicehost.speech.meaning.multilingual import MultilingualEmbedder\n"
        f"print(MultilingualEmbedder(pathlib.Path({str(folder)!r})).embed({said!r}).tolist())",
    )
    assert json.loads(emulated) @ MultilingualEmbedder(folder).embed(said) > 0.998
