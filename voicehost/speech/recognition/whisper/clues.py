"""What the phones and the decoder say of a phrase, as numbers that belong to no one word."""

import math
from collections.abc import Mapping
from difflib import SequenceMatcher

from voicehost.language.vocabulary import plain_words
from voicehost.sound.clip import Samples
from voicehost.speech.recognition.phones.model import likeliest_phones
from voicehost.speech.recognition.phones.phrases import Fit
from voicehost.speech.recognition.phones.pronouncing import Phones
from voicehost.speech.recognition.whisper.decoder import Transcript


def by_phones(fit: Fit, heard: Samples, times_learnt: Mapping[str, int]) -> list[float]:
    """The model favours the words that it learnt most often, which must be allowed for."""
    likeliest, count = likeliest_phones(heard), len(fit.phones)
    return [
        max(fit.strict, -60) / 10,
        math.asinh(fit.strict),
        math.asinh(fit.strict / count),
        math.asinh(fit.lenient / count),
        math.log(count),
        math.log((len(likeliest) + 1) / (count + 1)),
        _likeness(likeliest, fit.phones),
        min(4, _left_over(likeliest, fit.phones)),
        float(heard.max(axis=1).sum()) / (len(likeliest) + 1),
        math.log1p(min(times_learnt.get(word, 0) for word in fit.text.split())),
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


def to_trust(transcript: Transcript, written: Fit, heard: Samples) -> list[float]:
    """The phones are only counted, since the model has heard few real German ones."""
    return [
        max(-3, transcript.score / max(1, transcript.tokens)),
        math.log(max(1, min(8, len(plain_words(transcript.text))))),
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
