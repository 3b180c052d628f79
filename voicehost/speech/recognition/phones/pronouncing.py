"""How a word sounds, in the one set of phones that the model knows for every language."""

import re
import shutil
import subprocess
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from unicodedata import name, normalize

from voicehost.errors import UserError
from voicehost.paths import ascii_route

BLANK = 0
_CONSONANTS = "p b t d k ɡ f v θ ð s z ʃ ʒ h m n ŋ l ɹ w j tʃ dʒ x ʁ"
_VOWELS = "i ɪ eɪ ɛ æ ɑ ɔ oʊ ʊ u ʌ ə ɚ aɪ aʊ ɔɪ y ø"
PHONES = f"_ {_CONSONANTS} {_VOWELS}".split()
_A_PHONE = re.compile("|".join(sorted(PHONES[1:], key=len, reverse=True)))
_LONGEST_WORD = 40  # letters

Phones = tuple[int, ...]


class Pronouncer:
    """Asks eSpeak NG, and keeps what it says in memory only: a word may be a secret."""

    def __init__(self, hearing: Mapping[str, Any]) -> None:
        """Takes a language's `hearing.yaml`."""
        self.accents: list[str] = hearing["accents"]
        self._said_like: dict[str, str] = hearing["said-like"]
        self._nearest: dict[str, str] = hearing["nearest-phones"]
        self._known: dict[str, dict[str, Phones]] = {}  # by word, then accent

    def learn(self, words: Iterable[str]) -> None:
        """Many at once are quicker than one by one."""
        new = sorted(set(words) - self._known.keys())
        latin = list(filter(can_be_pronounced, new))
        self._known |= {word: dict.fromkeys(self.accents, ()) for word in new}
        for accent in self.accents if latin else ():
            for word, sounds in zip(latin, espeak()(accent, latin), strict=True):
                self._known[word][accent] = self._phones(sounds)

    def in_accent(self, word: str, accent: str) -> Phones:
        if word not in self._known:
            self.learn([word])
        return self._known[word][accent]

    def ways(self, phrase: str) -> list[Phones]:
        """The usual way first. There is none where a word cannot be pronounced."""
        words = phrase.split()
        ways = [[self.in_accent(word, accent) for word in words] for accent in self.accents]
        if self._said_like.keys() & words:
            usual = zip(words, ways[0], strict=True)
            ways.append([self._like(word) or phones for word, phones in usual])
        return list(dict.fromkeys(sum(way, ()) for way in ways if way and all(way)))

    def _like(self, word: str) -> Phones:
        return self._phones(self._said_like.get(word, ""))

    def _phones(self, ipa: str) -> Phones:
        ipa = re.sub(r"\(.*?\)|[ˈˌː]", "", normalize("NFC", ipa))
        for pattern, nearest in self._nearest.items():
            ipa = re.sub(pattern, nearest, ipa)
        return tuple(map(PHONES.index, _A_PHONE.findall(ipa)))


def can_be_pronounced(words: str) -> bool:
    """Takes plain words. eSpeak would spell out the letters of another script."""
    return bool(words) and all(each.isascii() or "LATIN" in name(each, "") for each in words)


def check_espeak() -> None:
    if not (find_spec("piper") or shutil.which("espeak-ng")):
        raise UserError(
            "Hearing needs eSpeak NG to pronounce words; "
            "install the program espeak-ng, or run `pip install piper-tts`."
        )


@cache
def espeak() -> Callable[[str, Sequence[str]], list[str]]:
    """From an accent and words to their phonetic letters, by Piper's copy or else the system's."""
    check_espeak()
    if not find_spec("piper"):
        return _by_program
    from piper.phonemize_espeak import ESPEAK_DATA_DIR, EspeakPhonemizer

    say = EspeakPhonemizer(Path(ascii_route(ESPEAK_DATA_DIR))).phonemize
    return lambda accent, words: ["".join(map("".join, say(accent, word))) for word in words]


def _by_program(accent: str, words: Sequence[str]) -> list[str]:
    """A line no longer than `-l` is a clause of its own, and gets a line."""
    lines = "".join(f"{word[:_LONGEST_WORD]}\n" for word in words)
    command = ["espeak-ng", "-q", "--ipa", "-l", "999", "-v", accent]
    return subprocess.check_output(command, input=lines, encoding="utf-8").splitlines()
