"""A language is added by adding a folder: one is generated inside a copy of the program."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from tests.product.pseudo_language import CODE, LOCALE, NAME, accented, write_pseudo_language
from voicehost.language.numbers import spell

ROOT = Path(__file__).parents[2]
# All that the folder does not supply: its locale's numbers and its words for "and" and "or".
FROM_THE_LOCALE = {"e", "o", *(spell(number, LOCALE) for number in range(100))}
TABLE = ("--players", "Mia,bot", "--seed", "1", "--option", "quick=yes")


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    folder = tmp_path_factory.mktemp("program")
    for part in ("voicehost", "grammars", "audio"):
        shutil.copytree(ROOT / part, folder / part)
    write_pseudo_language(folder / "grammars")
    return folder


def play(program, *arguments, first=()):
    """Types `first`, then any answer on offer. Returns what was said after `first`."""
    command = [sys.executable, "-m", "voicehost", *arguments, "--typed", "--json"]
    variables = {"PYTHONPATH": str(program), "XDG_CACHE_HOME": str(program), "PYTHONUTF8": "1"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8", "bufsize": 1}
    typed, said, random = list(first), [], Random(0)
    with subprocess.Popen(command, cwd=program, env=os.environ | variables, **pipes) as host:
        for line in map(json.loads, host.stdout):
            said += [line["text"]] if line["type"] == "say" else []
            if line["type"] == "ask":
                said = [] if typed else said
                print(typed.pop(0) if typed else random.choice(line["answers"]), file=host.stdin)
    assert host.returncode == 0 and line["type"] == "end" and line["winners"]
    return " ".join(said)


def foreign_words(said):
    return {word for word in re.findall(r"\w+", said.lower()) if word != accented(word)}


@pytest.mark.parametrize("game", ["ravens", "jungle"])
def test_a_game_is_played_in_it_with_no_word_from_elsewhere(program, game):
    said = play(program, "play", game, *TABLE, "--language", CODE)
    assert accented("Robo") in said
    assert foreign_words(said) <= FROM_THE_LOCALE


def test_it_is_asked_for_in_mid_game(program):
    said = play(program, "play", "ravine", *TABLE, first=["roll", f"speak {NAME}"])
    assert said.startswith(accented("I'll speak"))
    assert foreign_words(said) <= FROM_THE_LOCALE


def test_the_check_of_every_language_finds_what_is_taken_out_of_it(program, tmp_path):
    for part in ("voicehost", "grammars"):
        shutil.copytree(program / part, tmp_path / part)
    (tmp_path / "grammars" / CODE / "host" / "languages.ftl").write_text("language-same = x")
    (tmp_path / "grammars" / CODE / "small-talk.yaml").unlink()
    (tmp_path / "grammars" / CODE / "examples" / "small-talk.yaml").unlink()
    script = (
        "from tests.language.test_every_language import *\n"
        f"print(*missing_from(load_language('{CODE}')))"
    )
    paths = {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT)])}
    command = [sys.executable, "-c", script]
    missing = subprocess.check_output(command, cwd=tmp_path, env=os.environ | paths, text=True)
    assert {"language-changed", "commands/chat-new-language", "sentences/chat-new-language"} <= {
        *missing.split()
    }
    assert "language-same" not in missing and "ravens" not in missing
