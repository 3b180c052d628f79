import io
import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from voicehost.cli import COMMANDS, main
from voicehost.storage.settings import load_settings

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="NOT TESTED: no /dev/full")

PLAY = ["play", "ravine", "--players", "Mia,Ben", "--seed", "1", "--typed"]
FAULTS = {
    "full": (2, "No space left on device"),
    "pipe": (0, "Broken pipe"),
    "closed": (2, "it is closed"),
}


def sentence(fault):
    cause = FAULTS[fault][1]
    return f"voicehost: Cannot write to standard output ({cause}); send it somewhere else.\n"


@contextmanager
def broken(fault):
    if fault == "closed":
        yield None
        return
    if fault == "pipe":
        reading, writing = os.pipe()
        os.close(reading)
    else:
        writing = os.open("/dev/full", os.O_WRONLY)
    with os.fdopen(writing, "w") as stream:
        yield stream


def assert_one_sentence(arguments, fault, monkeypatch, capsys):
    with broken(fault) as stream, monkeypatch.context() as patch:
        patch.setattr("sys.stdin", io.StringIO())
        patch.setattr("sys.stdout", stream)
        status = main(arguments)
    assert (status, capsys.readouterr().err) == (FAULTS[fault][0], sentence(fault))


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize(
    "arguments",
    [
        ["--help"],
        ["--version"],
        *([command, "--help"] for command in COMMANDS),
        PLAY,
        [*PLAY, "--json"],
        ["simulate", "ravine", "--games", "1"],
        ["doctor", "--quiet"],
    ],
    ids=" ".join,
)
def test_lost_output_gets_one_sentence(arguments, fault, monkeypatch, capsys):
    assert_one_sentence(arguments, fault, monkeypatch, capsys)


def test_hear_does_not_blame_the_recording(whisper_model, tmp_path, monkeypatch, capsys):
    import soundfile

    soundfile.write(path := tmp_path / "quiet.wav", [0.0] * 1600, 16_000)
    assert_one_sentence(["hear", "--question", "number", str(path)], "full", monkeypatch, capsys)


def test_the_demo_does_not_blame_its_folder(models, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("voicehost.cli.demo.play_demo", lambda *_: (60.0, 1))  # it prints nothing
    assert_one_sentence(["demo", "ravine", "--out", str(tmp_path)], "full", monkeypatch, capsys)


def test_vosk_is_chosen_though_it_cannot_say_so(tmp_path, monkeypatch, capsys):
    for name in ("am/final.mdl", "conf/mfcc.conf", "graph/HCLr.fst", "graph/Gr.fst"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(bytes(1000))
    assert_one_sentence(["vosk", str(tmp_path)], "full", monkeypatch, capsys)
    assert load_settings().vosk_model == tmp_path


def launch(arguments, redirections):
    command = ["sh", "-c", f'exec "$@" {redirections}', "sh", sys.executable, "-m", "voicehost"]
    return subprocess.run([*command, *arguments], input="", capture_output=True, text=True)


@pytest.mark.parametrize(
    ("arguments", "redirections", "error"),
    [
        (["--version"], ">/dev/full", sentence("full")),
        (["--help"], ">&-", sentence("closed")),
        (["--version"], ">/dev/full 2>/dev/full", ""),
        (["--version"], "<&- >&- 2>&-", ""),
        (["juggle"], "2>/dev/full", ""),
        (["juggle"], "2>&-", ""),
    ],
)
def test_python_adds_nothing_on_its_way_out(arguments, redirections, error):
    done = launch(arguments, redirections)
    assert (done.returncode, done.stdout, done.stderr) == (2, "", error)


def test_the_move_that_could_not_be_shown_is_saved(monkeypatch, capsys):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "voicehost", *PLAY, "--json"], **pipes) as host:
        assert next(line for line in map(json.loads, host.stdout) if "seat" in line)["seat"] == 1
        host.stdout.close()
        assert host.communicate(b"roll\n")[1].decode() == sentence("pipe")
    assert_one_sentence(["resume", "--typed"], "full", monkeypatch, capsys)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    assert main(["resume", "--typed", "--json"]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["seat"] == 2
