"""Names in the source. `.importlinter` has the rules for imports."""

import re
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


def test_no_game_is_named_in_the_shared_parts():
    names = "(?i)" + "|".join(re.sub("e?s$", "", name).replace("-", ".") for name in GAMES)
    assert mentions(names, SOURCES)
    assert not mentions(names, [path for path in SOURCES if path.parts[0] in SHARED_PARTS])


def test_no_module_names_english():
    assert not mentions(r"""(?i:english)|["'/|]en["'/|]|\ben[_-](?i:us|gb)""", SOURCES)
