"""Questions and their sounds, as a microphone would give them, to fit on or to measure with."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from fitting import acoustics
from fitting.acoustics import Random
from fitting.recordings import FOLDS, UNRECORDED, Recording, Recordings, stable_hash
from voicehost.language import load_language
from voicehost.language.vocabulary import Vocabulary
from voicehost.sound.clip import LISTENING_RATE as RATE
from voicehost.sound.clip import Samples

QUESTIONS = ("number", "yes-no", "colour")
_AMONG = 10
_BESIDE_AN_ANSWER = ("off", "left", "down", "up", "on")
_LONGEST_PHRASE = 5  # words

Question = str | tuple[str, ...]  # as for `hear`: its --question, or its --words


@dataclass(frozen=True, eq=False)
class Trial:
    group: str
    said: Recording
    language: str
    question: Question
    answer: str | None  # None where the host should do nothing
    make: Callable[[Random], Samples]
    lead: float = 0.0  # seconds before the recording begins

    @property
    def name(self) -> str:
        return f"{self.group} {self.said.name}"

    @property
    def fold(self) -> int:
        return self.said.fold or 0

    @property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.language, self.question)

    @property
    def samples(self) -> Samples:
        return as_recorded(self.make(np.random.default_rng(stable_hash(self.name))))


@cache
def vocabulary_of(language: str, question: Question) -> Vocabulary:
    grammar = load_language(language).grammar
    if isinstance(question, str):
        return grammar.vocabulary(question)
    return grammar.listen_for({word: [word] for word in question})


def some_of(trials: Sequence[Trial], count: int) -> list[Trial]:
    """So many of each group, with no word's many recordings crowding out the others."""
    dealt: dict[str, dict[str | None, list[Trial]]] = {}
    for trial in sorted(trials, key=lambda trial: stable_hash(trial.name)):
        word = trial.said.text if trial.said.kind == "word" else None
        dealt.setdefault(trial.group, {}).setdefault(word, []).append(trial)
    chosen = []
    for by_word in dealt.values():
        ranked = [
            (place / (1 if word else len(by_word)), trial)
            for word, some in by_word.items()
            for place, trial in enumerate(some)
        ]
        chosen += [trial for _, trial in sorted(ranked, key=lambda each: each[0])[:count]]
    return chosen


class Trials:
    """Of every speaker who has a fold. Those for fitting have other noise than the rest."""

    def __init__(
        self, recordings: Recordings, cuts: Sequence[Recording], for_fitting: bool
    ) -> None:
        self._recordings, self._unlearnt = recordings, recordings.unlearnt
        self._speech = [said for said in (*recordings.all, *cuts) if said.fold is not None]
        self._noises = recordings.household_noises(for_fitting)
        self._talk = [recordings.television(fold) for fold in range(FOLDS)]
        texts = {said.text for said in self._speech if said.language == "en"}
        self._words = _in_tens(text for text in texts if text in self._unlearnt)
        self._strays = [s for s in recordings.of_kind("word") if s.text in _BESIDE_AN_ANSWER]
        self._lists = sorted(set(self._words.values()))
        self._phrases = _in_tens(t for t in texts if 1 < len(t.split()) <= _LONGEST_PHRASE)

    def __iter__(self) -> Iterator[Trial]:
        for said in self._speech:
            if said.kind == "talk":
                yield from self._of_talk(said)
            elif said.kind == "noise" and said.source != "noise":
                yield self._trial("noise alone", said)
            elif said.language == "de":
                yield from self._of_german(said)
            elif said.kind in ("word", "other-word", "child-digit", "cut"):
                yield from self._of_word(said)

    def _trial(
        self,
        group: str,
        said: Recording,
        question: Question | None = None,
        make: Callable[[Random], Samples] | None = None,
        lead: float = 0.0,
        language: str = "en",
    ) -> Trial:
        question = question or QUESTIONS[stable_hash(said.name) % len(QUESTIONS)]
        meant = vocabulary_of(language, question).phrases.get(said.text)
        make = make or (lambda _: said.samples)
        return Trial(group, said, language, question, meant and meant.name, make, lead)

    def _any_words(self, said: Recording) -> tuple[str, ...] | None:
        lists = [each for each in self._lists if said.text not in each]
        return lists[stable_hash(said.name) // 5 % len(lists)] if lists else None

    def _of_talk(self, said: Recording) -> Iterator[Trial]:
        is_read = said.source == "speechocean"
        whose = "children's" if said.child else "learners'" if is_read else "adults'"
        yield self._trial(f"{whose} talk", said)
        question = self._any_words(said) if stable_hash(said.name) // 3 % 3 == 0 else None
        scraps = f"{whose} scraps"
        yield self._trial(scraps, said, question, partial(_one_second, said.samples))
        if not is_read:
            make = partial(_one_second, said.samples)
            yield self._trial("scraps at German questions", said, None, make, language="de")
        if said.text in self._phrases:
            ten, words = self._phrases[said.text], said.text.split()
            yield self._trial("phrases", said, ten)
            spare = words.pop(stable_hash(said.name) // 11 % 2 - 1)
            if len(spare) > 2:
                but_one = tuple(" ".join(words) if each == said.text else each for each in ten)
                yield self._trial("a phrase and a word", said, but_one)

    def _of_german(self, said: Recording) -> Iterator[Trial]:
        trial = partial(self._trial, said=said, language="de")
        if said.text != "null":
            is_new = said.text in UNRECORDED[said.fold or 0]
            yield trial("unrecorded German" if is_new else "German", question="number")
        yield trial("German strays", question="number" if said.text == "null" else "colour")

    def _of_word(self, said: Recording) -> Iterator[Trial]:
        text, dealt, trial = said.text, stable_hash(said.name), partial(self._trial, said=said)
        question = "yes-no" if text in ("yes", "no") else "number"
        meant = vocabulary_of("en", question).phrases.get(text)
        noisy = partial(in_noise, said.samples, self._noises[dealt // 3 % len(self._noises)], 9)
        if text in self._words:
            whose = "children's" if said.child else "cut" if said.kind == "cut" else "adults'"
            yield trial(f"{whose} words", question=self._words[text])
        if said.kind == "cut":
            if not meant:
                yield trial("cut strays", question=self._any_words(said) if dealt % 2 else None)
        elif not meant:
            # Most stray words that resemble an answer resemble a number.
            asked = ("number", "number", None, self._any_words(said))[dealt // 7 % 4]
            yield trial("strays", question=asked)
            yield trial("noisy strays", question=asked, make=noisy, lead=0.5)
        elif meant.command:
            yield trial("stop")
        elif said.child:
            yield trial("children", question=question)
        else:
            yield trial("noise", question=question, make=noisy, lead=0.5)
            yield from self._of_answer(said, question)

    def _of_answer(self, said: Recording, question: str) -> Iterator[Trial]:
        samples, dealt = said.samples, stable_hash(said.name)
        trial = partial(self._trial, said=said, question=question)
        yield trial("adults")
        other = self._strays[dealt // 13 % len(self._strays)].samples
        both = partial(_in_one_breath, *((other, samples) if dealt % 3 else (samples, other)))
        yield replace(trial("an answer and a word", make=both), answer=None)
        yield trial("8 kHz", make=lambda _: acoustics.narrowband(samples))
        yield trial("clipped", make=lambda _: acoustics.clipped(samples, 20))
        yield trial("quiet", make=lambda _: samples * 0.005 / np.abs(samples).max())
        yield trial("drawn out", make=lambda _: acoustics.drawn_out(samples))
        yield trial("whispered", make=partial(acoustics.whispered, samples))
        yield trial("distant", make=partial(far_away, samples, self._noises[dealt % 2]), lead=0.5)
        for decibels in (20, 12):
            lead = 0.3 + dealt // decibels % 470 / 100
            make = partial(over_talk, samples, self._talk[said.fold or 0], decibels, lead)
            yield trial(f"talk {decibels}", make=make, lead=lead)


def _in_tens(texts: Iterator[str]) -> dict[str, tuple[str, ...]]:
    """Each text with the nine among which it is offered. The last few are left out."""
    dealt = iter(sorted(texts, key=stable_hash))
    return {text: ten for ten in zip(*[dealt] * _AMONG, strict=False) for text in ten}


def in_noise(samples: Samples, noise: Samples, decibels: float, random: Random) -> Samples:
    """The noise runs half a second on either side."""
    speech = np.pad(samples, RATE // 2)
    return acoustics.mixed(speech, acoustics.stretch_of(noise, len(speech), random), decibels)


def over_talk(
    samples: Samples, talk: Samples, decibels: float, lead: float, random: Random
) -> Samples:
    """The talk runs on for three seconds."""
    speech = np.pad(samples, (round(lead * RATE), 3 * RATE))
    return acoustics.mixed(speech, acoustics.stretch_of(talk, len(speech), random), decibels)


def far_away(samples: Samples, noise: Samples, random: Random) -> Samples:
    """Half a second of reverberation, 3 dB over the direct sound, and noise 20 dB down."""
    return in_noise(acoustics.reverberant(samples, 0.5, 2, random) * 0.1, noise, 20, random)


def as_recorded(samples: np.ndarray) -> Samples:
    """Sixteen bits, turned down if need be to fit."""
    fitted = samples / max(1, np.abs(samples).max())
    return (np.round(fitted * 32767) / 32768).astype(np.float32)


def _in_one_breath(first: Samples, second: Samples, _: Random) -> Samples:
    words = [each[slice(*acoustics.spoken_part(each, 18))] for each in (first, second)]
    return np.pad(np.concatenate([each / acoustics.loudest(each) / 20 for each in words]), 4000)


def _one_second(samples: Samples, random: Random) -> Samples:
    start = random.integers(max(1, len(samples) - RATE))
    return samples[start : start + RATE]
