"""Names in other scripts, in Latin letters that a voice can say and a recogniser would write."""

import re
import unicodedata
from functools import cache

from anyascii import anyascii

from voicehost.language.profile import profiles
from voicehost.language.vocabulary import plain_words
from voicehost.paths import data_folder

_WITHOUT_VOWELS = re.compile("[\u05d0-\u05ea\u0621-\u06d3]")  # Hebrew and Arabic letters
# Letters that are a vowel after a consonant, and a consonant elsewhere: vav, yod, waw, two yehs.
_HALF_VOWELS = {"\u05d5": "ov", "\u05d9": "iy", "\u0648": "uw", "\u064a": "iy", "\u06cc": "iy"}
# Alef and ayin in both scripts, and Arabic's endings: each stands where a vowel is.
_CARRIERS = "\u05d0\u05e2\u0621\u0627\u0629\u0639\u0649"
_HE = "\u05d4"
_HARD_AT_FIRST = {"\u05d1": "b", "\u05db": "k", "\u05e4": "p"}  # bet, kaf and pe
# Shin, tsadi, qof, qaf, thal and zah, whose usual Latin letters a voice misreads.
_PLAINER = {
    "\u05e9": "sh",
    "\u05e6": "ts",
    "\u05e7": "k",
    "\u0642": "k",
    "\u0630": "z",
    "\u0638": "z",
}
_VOWELS = tuple("aeiou")


def in_latin_letters(text: str) -> str:
    """A voice spells out a word in another script. Accents stay, since it reads those."""
    return re.sub(r"[^\s.,!?;:]+", lambda word: _word(word[0]), text)


def respelt(name: str, code: str) -> str:
    """The name as it is, unless this language's voice would misread it, as German does Masha."""
    latin = said = in_latin_letters(name)
    for misread, plainer in profiles()[code].language.respelt_in_names.items():
        said = said.replace(misread, plainer)
    return name if said == latin else said


def _word(word: str) -> str:
    letters = filter(str.isalpha, word)
    if all(unicodedata.name(letter, "").startswith("LATIN") for letter in letters):
        return word
    if not _WITHOUT_VOWELS.search(word):
        return anyascii(word).capitalize()
    name, apostrophe, ending = word.partition("'s")
    return (_known().get(_key(name)) or _with_vowels(name).capitalize()) + apostrophe + ending


def _key(name: str) -> str:
    return "".join(plain_words(name))


@cache
def _known() -> dict[str, str]:
    text = (data_folder("grammars") / "unwritten-vowels.txt").read_text(encoding="utf-8")
    words = re.sub("#.*", "", text).split()
    return dict(zip(map(_key, words[::2]), words[1::2], strict=True))


def _with_vowels(name: str) -> str:
    """Takes the vowels that are written or hinted at, and puts an a between other consonants."""
    letters, said = unicodedata.normalize("NFKD", name), ""
    for at, letter in enumerate(letters):
        following = letters[at + 1 : at + 2]
        after_consonant = said[-1:].isalpha() and not said.endswith(_VOWELS)
        sound = _PLAINER.get(letter) or re.sub("[^a-z-]", "", anyascii(letter).lower())
        if letter in _HALF_VOWELS:
            vowel, consonant = tuple(_HALF_VOWELS[letter])
            is_before_a = following and following in _CARRIERS + _HE
            if said.endswith(vowel) and not is_before_a:
                continue
            is_vowel = after_consonant or (at == 1 and not said)
            said += vowel if is_vowel else consonant
        elif letter in _CARRIERS or (letter == _HE and not following):
            is_silent = said.endswith("a") or (not at and following in _HALF_VOWELS)
            said += "" if is_silent or (following and unicodedata.combining(following)) else "a"
        elif unicodedata.combining(letter):
            said += sound if sound in _VOWELS and not said.endswith(sound) else ""
        elif sound:
            sound = sound if said else _HARD_AT_FIRST.get(letter, sound)
            said += "a" * (after_consonant and sound != "-") + sound
    return said if any(vowel in said for vowel in _VOWELS) else f"{said}a"
