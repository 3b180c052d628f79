"""Synthetic speakers, for the words that nobody has recorded."""

import io
import json
import subprocess
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

from fitting.acoustics import Random, trimmed
from fitting.recordings import Recording
from voicehost.language import Language
from voicehost.sound.clip import LISTENING_RATE, Clip, Samples
from voicehost.sound.inference import frugal_options, open_session
from voicehost.speech.recognition.phones.pronouncing import espeak
from voicehost.speech.synthesis.piper_voice import ensure_piper

WORD_LISTS = {"en": Path("/usr/share/dict/american-english"), "de": Path("/usr/share/dict/ngerman")}
_COUNTS = {"en": (1500, 500, 2200), "de": (1700, 700, 2200)}  # own words, own phrases, any words
# An engine, its voice, the accent that this has, and its share. Piper's are given German sounds.
_VOICES = {
    "en": [
        *(("flite", name, "en-us", 0.14) for name in ("slt", "rms", "awb")),
        ("flite", "kal16", "en-us", 0.06),
        ("espeak", "en-us", "en-us", 0.14),
        ("espeak", "en-gb-x-rp", "en-gb-x-rp", 0.14),
        ("piper", "en_US-ljspeech-medium", "en-us", 0.12),
        ("piper", "en_US-john-medium", "en-us", 0.12),
    ],
    "de": [
        ("espeak", "de", "de", 0.75),
        ("piper", "en_US-ljspeech-medium", "de", 0.13),
        ("piper", "en_US-john-medium", "de", 0.12),
    ],
}
_VARIANTS = ("m1", "m3", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2", "Annie", "linda")
_RUN_UP = "ɪt wʌz ðˈɪs: "  # without which Piper garbles a lone word


def synthetic_speech(language: Language) -> Iterator[Recording]:
    random = np.random.default_rng(0)
    voices = _VOICES[language.code]
    for number, text in enumerate(_texts(language, random)):
        engine, voice, accent, _ = voices[random.choice(len(voices), p=[v[3] for v in voices])]
        samples = trimmed(_say(engine, voice, accent, text, random))
        name, speaker = f"{language.code}-{number}", f"{engine} {voice}"
        yield Recording(
            name, "synthetic", "word", speaker, language.code, False, text, samples, accent
        )


def _texts(language: Language, random: Random) -> list[str]:
    """Short answers most, then the grammar's other words and phrases, then a dictionary's."""
    grammar = language.grammar
    answers = [*grammar.code_words, *(language.spell(number) for number in range(1, 11))]
    phrases = list(grammar.vocabulary("yes-no").phrases)
    for question in grammar.questions.values():
        for templates in question.values():
            if found := grammar.expand(t for t in templates if "{" not in t):
                answers.append(grammar.plain(found[0]))
                phrases += map(grammar.plain, found)
    answers += [grammar.plain(grammar.expand(t[:1])[0]) for t in _plain_commands(language)]
    own_words = sorted({word for phrase in phrases for word in phrase.split()})
    listed = WORD_LISTS[language.code].read_text(encoding="utf-8").split()
    any_words = sorted({word.lower() for word in listed if word.isalpha() and 2 < len(word) < 9})
    own, whole, others = _COUNTS[language.code]
    return [
        *np.resize(random.permutation(sorted(set(answers))), own * 2 // 3).tolist(),
        *random.permutation(own_words)[: own // 3].tolist(),
        *random.permutation(sorted(set(phrases)))[:whole].tolist(),
        *random.permutation(any_words)[:others].tolist(),
    ]


def _plain_commands(language: Language) -> list[list[str]]:
    return [list(each) for each in language.grammar.commands.values() if "{" not in each[0]]


def _say(engine: str, voice: str, accent: str, text: str, random: Random) -> Samples:
    slowness = random.uniform(0.85, 1.4)
    mark = str(random.choice([".", "!", "?"], p=[0.5, 0.3, 0.2]))
    if engine == "piper":
        return _by_piper(voice, espeak()(accent, [text + mark])[0], slowness)
    if engine == "flite":
        command = ["flite", "-voice", voice, "-o", "/dev/stdout", "-t", text + mark]
        command += ["--setf", f"duration_stretch={slowness}"]
        command += ["--setf", f"f0_shift={random.uniform(0.9, 1.6)}"]
    else:
        command = ["espeak-ng", "--stdout", "-v", f"{voice}+{random.choice(_VARIANTS)}"]
        command += ["-s", str(round(170 / slowness)), "-p", str(random.integers(35, 95))]
        command += [text + mark]
    wav = subprocess.run(command, capture_output=True, check=True).stdout
    return Clip(*soundfile.read(io.BytesIO(wav), dtype="float32")).at_rate(LISTENING_RATE).samples


def _by_piper(voice: str, sounds: str, slowness: float) -> Samples:
    session, config = _piper(voice)
    numbers = config["phoneme_id_map"]
    known = [each for each in _RUN_UP + sounds.replace("r", "ɹ") if each in numbers]
    ids = [1, 0, *(number for each in known for number in (*numbers[each], 0)), 2]
    inputs = {
        "input": np.array([ids]),
        "input_lengths": np.array([len(ids)]),
        "scales": np.array([0.5, slowness, 0.6], np.float32),
    }
    audio, durations = map(np.ravel, session.run(None, inputs))
    start = round(len(audio) * durations[: 2 * len(_RUN_UP)].sum() / durations.sum())
    return Clip(audio[start:], config["audio"]["sample_rate"]).at_rate(LISTENING_RATE).samples


@cache
def _piper(voice: str):
    folder = ensure_piper(voice)
    config = json.loads((folder / "config.json").read_bytes())
    return open_session(str(folder / "model.onnx"), frugal_options()), config
