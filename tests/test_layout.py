"""Names in the source. `.importlinter` has the rules for imports."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import voicehost
from voicehost.games import GAMES

ROOT = Path(voicehost.__file__).parent
SOURCES = {path.relative_to(ROOT): path.read_text("utf-8") for path in sorted(ROOT.rglob("*.py"))}
SHARED_PARTS = {"dialogue", "sound", "web", "host"}


def mentions(pattern, paths):
    return [
        f"{path}: {line.strip()}"
        for path in paths
        for line in SOURCES[path].splitlines()
        if re.search(pattern, line)
    ]


def namesakes(names_and_paths):
    places = defaultdict(list)
    for name, path in names_and_paths:
        places[name].append(str(path))
    assert places
    return {name: paths for name, paths in places.items() if len(paths) > 1}


def test_no_game_is_named_in_the_shared_parts():
    names = "(?i)" + "|".join(re.sub("e?s$", "", name).replace("-", ".") for name in GAMES)
    assert mentions(names, SOURCES)
    assert not mentions(names, [path for path in SOURCES if path.parts[0] in SHARED_PARTS])


def test_no_module_names_english():
    assert not mentions(r"""(?i:english)|["'/|]en["'/|]|\ben[_-](?i:us|gb)""", SOURCES)


def test_no_two_modules_share_a_name():
    """Each game's folder holds the same roles, such as rules.py, so there the game counts too."""
    assert not namesakes(
        (path.parts[1:] if path.match("games/*/*") else path.stem, path)
        for path in SOURCES
        if path.stem != "__init__"
    )


def test_no_two_classes_share_a_name():
    assert not namesakes(
        (node.name.lstrip("_"), path)
        for path, source in SOURCES.items()
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.ClassDef)
    )
