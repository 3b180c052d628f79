"""The shape of the source: imports go one way, and games stay out of the shared parts."""

import ast
import re
from pathlib import Path

import pytest

import voicehost
from voicehost.games import GAMES

ROOT = Path(voicehost.__file__).parent
LAYERS = ["engine", "games", "language", "dialogue", "sound", "speech", "storage", "host", "cli"]
OUTSIDE_WORLD = {
    "time",
    "datetime",
    "os",
    "socket",
    "subprocess",
    "threading",
    "pathlib",
    "secrets",
}


def sources(layer):
    paths = sorted((ROOT / layer).rglob("*.py"))
    assert paths
    return paths


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_every_package_has_its_layer():
    assert {path.parent.name for path in ROOT.glob("*/__init__.py")} == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_go_one_way(layer):
    above = tuple(f"voicehost.{name}" for name in LAYERS[LAYERS.index(layer) + 1 :])
    assert not [(p, name) for p in sources(layer) for name in imports(p) if name.startswith(above)]


@pytest.mark.parametrize("layer", LAYERS[:4])
def test_rules_and_dialogue_touch_no_file_device_or_clock(layer):
    used = {name.partition(".")[0] for path in sources(layer) for name in imports(path)}
    assert not used & OUTSIDE_WORLD


@pytest.mark.parametrize("layer", ["dialogue", "sound", "host"])
def test_no_game_is_named_in_the_shared_parts(layer):
    names = re.compile("|".join(re.sub("e?s$", "", name).replace("-", ".") for name in GAMES), re.I)
    assert not [path for path in sources(layer) if names.search(path.read_text(encoding="utf-8"))]
