"""What the phones and the decoder say of a phrase, as numbers that belong to no one word."""

import math
from collections.abc import Mapping
from difflib import SequenceMatcher

from voicehost.language.vocabulary import plain_words
from voicehost.sound.analysis.voices import Voice
from voicehost.sound.clip import Samples
from voicehost.speech.recognition.phones.model import likeliest_phones
from voicehost.speech.recognition.phones.phrases import Fit
from voicehost.speech.recognition.phones.pronouncing import Phones
from voicehost.speech.recognition.whisper.decoder import Transcript

_A_CHILD = 220  # hertz, and higher. She is allowed to be less exact.


def by_phones(
    fit: Fit, heard: Samples, voice: Voice, times_learnt: Mapping[str, int]
) -> list[float]:
    """The model favours the words that it learnt most often, which must be allowed for."""
    likeliest, count = likeliest_phones(heard), len(fit.phones)
    best_path = float(heard.max(axis=1).sum())
    return [
        max(fit.strict, -60) / 10,
        math.asinh(fit.strict),
        math.asinh(fit.strict / count),
        math.asinh(fit.lenient / count),
        math.log(count),
        math.log((len(likeliest) + 1) / (count + 1)),
        _likeness(likeliest, fit.phones),
        min(4, _left_over(likeliest, fit.phones)),
        best_path / (len(likeliest) + 1),
        math.log1p(min(times_learnt.get(word, 0) for word in fit.text.split())),
        math.asinh(fit.strict + best_path),
        max(-2.5, math.log10(voice.noise)),
        math.log(voice.seconds / count),
        math.tanh((voice.pitch - _A_CHILD) / 30),
    ]


def by_decoder(fit: Fit, score: float, transcript: Transcript, written: Fit) -> list[float]:
    """`score` is the decoder's for the phrase, and `written` is the fit of its own words."""
    return [
        max(score, -30) / 5,
        math.asinh(score - transcript.score),
        math.asinh(transcript.score),
        float(written.meaning == fit.meaning),
        _likeness(written.phones, fit.phones),
        math.asinh((fit.strict - written.strict) / 2),
        math.log((len(written.phones) + 1) / (len(fit.phones) + 1)),
    ]


def heard_again(fit: Fit) -> list[float]:
    """`fit` is to the same sound with some quiet around it, on which the model errs elsewhere."""
    return [math.asinh(fit.strict), math.asinh(fit.lenient / len(fit.phones))]


def to_trust(transcript: Transcript, written: Fit, heard: Samples) -> list[float]:
    """The phones are only counted, since the model has heard few real German ones."""
    words = plain_words(transcript.text)
    return [
        max(-3, transcript.score / max(1, transcript.tokens)),
        math.log(max(1, min(8, len(words)))),
        math.log((len(set(words)) + 1) / (len(words) + 1)),  # a lost decoder repeats itself
        abs(math.log((len(likeliest_phones(heard)) + 1) / (len(written.phones) + 1))),
    ]


def _likeness(one: Phones, other: Phones) -> float:
    return SequenceMatcher(None, one, other, autojunk=False).ratio()


def _left_over(heard: Phones, phrase: Phones) -> int:
    """The phones before the phrase or after it, which may be another word: "not four"."""
    *matches, _ = SequenceMatcher(None, heard, phrase, autojunk=False).get_matching_blocks()
    if not matches:
        return 0
    before, after = matches[0].a - matches[0].b, matches[-1].b - matches[-1].a
    return max(0, before, after + len(heard) - len(phrase))
