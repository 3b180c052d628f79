"""The launchers' logic, with stand-ins for Python and apt. test_install.py uses the real pip."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
STAND_IN = """#!/bin/sh
call="$(basename "$0") $*"
echo "$call" >>"$CALLS"
case $call in *"$FAILING"*) exit 1 ;; esac
case $call in
    "python3 -m venv --clear "*)
        mkdir -p "$4/bin"
        for program in python voicehost lint-imports; do cp "$0" "$4/bin/$program"; done ;;
    "voicehost setup" | apt-get* | "python -m pip"*) cat; echo noise ;;
    voicehost*) printf '[%s]' "$@"; cat ;;
    "id -u") echo 1000 ;;
    sudo*) exec "$@" ;;
esac
"""


class Checkout:
    def __init__(self, folder):
        self.root = folder / "my games"
        shutil.copytree(ROOT / "scripts", self.root / "scripts")
        for name in ("play", "check", "pyproject.toml"):
            shutil.copy(ROOT / name, self.root)
        self.tools = folder / "tools"
        self.tools.mkdir()
        for name in ("python3", "apt-get", "dpkg-query", "sudo", "id"):
            (self.tools / name).write_text(STAND_IN)
            (self.tools / name).chmod(0o755)

    def run(self, launcher, *arguments, failing="nothing fails"):
        calls = self.tools / "calls"
        calls.write_text("")
        path = f"{self.tools}{os.pathsep}{os.environ['PATH']}"
        done = subprocess.run(
            [self.root / launcher, *arguments],
            env={**os.environ, "PATH": path, "CALLS": str(calls), "FAILING": failing},
            cwd=self.tools,
            input="typed",
            capture_output=True,
            text=True,
        )
        self.calls = calls.read_text()
        return done


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def test_play_sets_up_once_and_leaves_input_and_output_to_the_game(checkout):
    first = checkout.run("play", "--players", "Mia B,*")
    assert (first.returncode, first.stdout) == (0, "[--players][Mia B,*]typed")
    assert "Installing with apt: espeak-ng" in first.stderr
    for step in (f"{checkout.root}[piper]", "sudo env", "voicehost setup"):
        assert step in checkout.calls
    assert checkout.run("play", "demo").stderr == ""
    assert checkout.calls == "voicehost demo\n"


@pytest.mark.parametrize("arguments", [["--help"], ["simulate"], ["play", "--typed"]])
def test_silent_commands_need_no_models_or_sound(checkout, arguments):
    assert checkout.run("play", *arguments).returncode == 0
    assert "voicehost setup\n" not in checkout.calls
    assert ("voicehost setup --typed" in checkout.calls) == ("--typed" in arguments)
    assert "apt-get" not in checkout.calls


def test_typed_play_goes_on_without_the_sentence_model_and_tries_again(checkout):
    played = checkout.run("play", "--typed", failing="setup --typed")
    assert (played.returncode, played.stdout) == (0, "[--typed]typed")
    checkout.run("play", "--typed")
    assert "setup --typed" in checkout.calls
    checkout.run("play", "--typed")
    assert "setup" not in checkout.calls


def test_a_changed_project_is_installed_again(checkout):
    checkout.run("play")
    (checkout.root / "pyproject.toml").write_text("# changed")
    checkout.run("play")
    assert "pip install" in checkout.calls


@pytest.mark.parametrize("step", ["pip install", "apt-get install", "voicehost setup"])
def test_a_failed_step_stops_the_launch_and_is_done_again(checkout, step):
    failed = checkout.run("play", "demo", failing=step)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert checkout.run("play", "demo").returncode == 0
    assert step in checkout.calls


def test_check_runs_every_tool_and_fails_with_any(checkout):
    assert checkout.run("check", "--long", "-x").returncode == 0
    assert "pulseaudio" in checkout.calls
    assert checkout.calls.endswith("python -m pytest -n auto --maxschedchunk 1 -m  -x\n")
    for tool in ("ruff check", "ruff format --check", "lint-imports", "mypy", "pytest"):
        assert checkout.run("check", failing=tool).returncode == 1
