"""A game is added by adding files: `seventh_game/` is laid over a copy of the program."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def program(tmp_path):
    def copy_new(source, target):
        assert not Path(target).exists(), "the new game changes a file"
        shutil.copy2(source, target)

    for folder in ("voicehost", "grammars", "audio"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    added = Path(__file__).parent / "seventh_game"
    shutil.copytree(added, tmp_path, dirs_exist_ok=True, copy_function=copy_new)
    home = tmp_path / "home"
    home.mkdir()
    (home / "house-rules.ini").write_text("[acorns]\nheap = 5\n")

    def run(*arguments, typed):
        done = subprocess.run(
            [sys.executable, "-m", "voicehost", *arguments, "--typed", "--json"],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(tmp_path), "VOICEHOST_HOME": str(home)},
            input="\n".join(typed) + "\n",
            capture_output=True,
            text=True,
        )
        assert not done.stderr
        lines = [json.loads(line) for line in done.stdout.splitlines()]
        return " ".join(line.get("text", "") for line in lines), lines[-1]

    return run


def test_a_new_game_is_played_asked_about_saved_and_resumed(program):
    flags = ("--players", "Mia,Ben", "--option", "greedy=on")
    said, _ = program("play", "acorns", *flags, typed=["what is an acorn", "grab three"])
    for line in ("The heap has five.", "seed of an oak", "Mia takes three."):
        assert line in said
    said, last = program("resume", typed=["two"])
    assert "The heap has two." in said
    assert last["winners"] == [2]
