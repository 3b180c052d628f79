"""Writes each language's list of names and everyday words: `python -m fitting.lexicon`.

Names come from Faker and Mimesis, and words with their counts from pyspellchecker.
"""

import gzip
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.resources import files
from pkgutil import iter_modules
from typing import Any

from voicehost.language.introductions.lexicon import FILE, Kind, key_of
from voicehost.language.profile import profiles
from voicehost.paths import data_folder

# Faker's lists of the names that most families here have. English ones are known everywhere.
COMMON = ("en_GB", "en_IE", "en_NZ", "en_US", "de_AT", "de_CH", "de_DE")
# Uses in a million words, from which a common name is a word as well, and a rare one only a word.
ALSO_A_WORD = 15
ONLY_A_WORD = 2
# A word that is both rarer and shorter than this is as likely to be somebody's name.
KNOWN_WORD = 0.2
LONG_WORD = 8


def _keys(names: Iterable[str]) -> set[str]:
    keys = (key_of(name) for name in names if isinstance(name, str) and " " not in name.strip())
    return {key for key in keys if len(key) > 1 and key.isascii() and key.isalpha()}


def _faker(field: str) -> Iterator[tuple[str, set[str]]]:
    people = import_module("faker.providers.person")
    for module in iter_modules(people.__path__):
        provider = import_module(f"{people.__name__}.{module.name}").Provider
        lists = (
            names
            for attribute, names in vars(provider).items()
            if field in attribute and isinstance(names, tuple | list | dict)
        )
        yield module.name, _keys(name for names in lists for name in names)


def _mimesis() -> set[str]:
    found: set[str] = set()
    for folder in (files("mimesis") / "datasets").iterdir():
        if (folder / "person.json").is_file():
            names: Any = json.loads((folder / "person.json").read_bytes()).get("names", {})
            for each in names.values() if isinstance(names, dict) else [names]:
                found |= _keys(each)
    return found


def kinds_of(code: str) -> dict[str, Kind]:
    packed = (files("spellchecker") / "resources" / f"{code}.json.gz").read_bytes()
    counts: Counter[str] = Counter()
    for word, count in json.loads(gzip.decompress(packed)).items():
        if not word.endswith("'s"):
            counts[key_of(word)] += count
    million = counts.total() / 1e6
    given = dict(_faker("first_"))
    common = set().union(*(given[at] for at in COMMON if at.startswith((code, "en"))))
    known = (w for w in counts if counts[w] / million >= KNOWN_WORD or len(w) >= LONG_WORD)
    kinds = dict.fromkeys(known, Kind.WORD)
    rare = _mimesis().union(*given.values()) - {f"{name}s" for name in common}  # "Emils Mama"
    surnames = (names for at, names in _faker("last_name") if at in COMMON and at.startswith(code))
    for kind, names in ((Kind.NAME, rare), (Kind.SURNAME, set().union(*surnames))):
        kinds |= {name: kind for name in names if counts[name] / million < ONLY_A_WORD}
    for name in common:
        kinds[name] = Kind.EITHER if counts[name] / million >= ALSO_A_WORD else Kind.NAME
    return kinds


def main() -> None:
    for code in profiles():
        kinds = kinds_of(code)
        text = "".join(f"\n{key} {kinds[key].value}" for key in sorted(kinds) if key)
        (data_folder("grammars") / code / FILE).write_bytes(gzip.compress(text.encode(), mtime=0))
        print(code, {kind.name.lower(): count for kind, count in Counter(kinds.values()).items()})


if __name__ == "__main__":
    main()
