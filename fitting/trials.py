"""Questions and their sounds, as a microphone would give them, to fit on or to measure with."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from fitting import acoustics
from fitting.acoustics import Random
from fitting.recordings import Recording, Recordings, stable_hash
from voicehost.language import load_language
from voicehost.language.vocabulary import Vocabulary
from voicehost.sound.clip import LISTENING_RATE as RATE
from voicehost.sound.clip import Samples

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
QUESTION_OF = dict.fromkeys(NUMBERS, "number") | {"yes": "yes-no", "no": "yes-no"}
# Nobody has recorded our code words and names, so these stand in for them.
OTHER_WORDS = (
    "bed",
    "bird",
    "cat",
    "dog",
    "happy",
    "house",
    "marvin",
    "sheila",
    "forward",
    "visual",
)
QUESTIONS = ("number", "yes-no", "colour")


@dataclass(frozen=True, eq=False)
class Trial:
    group: str
    name: str
    speaker: str
    fold: int
    question: str
    answer: str | None  # None where the host should do nothing
    make: Callable[[Random], Samples]
    text: str = ""  # what is said, where the sound holds all of that

    @property
    def samples(self) -> Samples:
        return as_recorded(self.make(np.random.default_rng(stable_hash(self.group + self.name))))


@cache
def vocabulary_of(question: str) -> Vocabulary:
    grammar = load_language().grammar
    if question == "words":
        return grammar.listen_for({word: [word] for word in OTHER_WORDS})
    return grammar.vocabulary(question)


def trials(recordings: Recordings, for_fitting: bool) -> Iterator[Trial]:
    """Those for fitting have other noise than those for measuring."""
    noises = recordings.noises(for_fitting)
    for said in recordings.all:
        if said.language == "en" and said.kind != "digits":
            yield from _trials_of(said, noises, recordings.television[said.fold], for_fitting)


def _trials_of(
    said: Recording, noises: list[Samples], talk: Samples, for_fitting: bool
) -> Iterator[Trial]:
    samples, text, dealt = said.samples, said.text, stable_hash(said.name)
    any_question = QUESTIONS[dealt % len(QUESTIONS)]
    noise = noises[dealt // 3 % len(noises)]

    def trial(
        group: str, question: str, answer: str | None, make: Callable[[Random], Samples]
    ) -> Trial:
        name = f"{said.name} {'fit' if for_fitting else 'measure'}"
        return Trial(
            group,
            name,
            said.speaker,
            said.fold,
            question,
            answer,
            make,
            "" if said.kind == "talk" else text,
        )

    def plain(_: Random) -> Samples:
        return samples

    noisy = partial(in_noise, samples, noise, 9)
    if said.kind == "talk":
        yield trial("talk", any_question, None, plain)
        yield trial("scraps", any_question, None, partial(_one_second, samples))
    elif said.kind == "child-digit":
        if text in NUMBERS:
            yield trial("children", "number", text, plain)
    elif text in QUESTION_OF:
        answer = partial(trial, question=QUESTION_OF[text], answer=text)
        yield answer("adults", make=plain)
        yield answer("noise", make=noisy)
        group, make = [
            ("talk 20", partial(over_talk, samples, talk, 20)),
            ("talk 12", partial(over_talk, samples, talk, 12)),
        ][dealt // 7 % 2]
        yield answer(group, make=make)
        group, make = [
            *[("distant", partial(far_away, samples, noise))] * 2,
            *[("clipped", lambda _: acoustics.clipped(samples, 20))] * 2,
            ("quiet", lambda _: samples * 0.005 / np.abs(samples).max()),
            ("whispered", partial(acoustics.whispered, samples)),
        ][dealt // 17 % 6]
        yield answer(group, make=make)
    elif text == "stop":
        yield trial("stop", any_question, "stop", plain)
    else:
        # Most stray words that resemble an answer resemble a number.
        question = "number" if dealt // 7 % 2 else any_question
        yield trial("stray", question, None, plain)
        if dealt // 17 % 3 == 0:
            yield trial("noisy stray", question, None, noisy)
        if text in OTHER_WORDS:
            yield trial("words", "words", text, plain)


def in_noise(samples: Samples, noise: Samples, decibels: float, random: Random) -> Samples:
    """The noise runs half a second on either side."""
    speech = np.pad(samples, RATE // 2)
    return acoustics.mixed(speech, acoustics.stretch_of(noise, len(speech), random), decibels)


def over_talk(samples: Samples, talk: Samples, decibels: float, random: Random) -> Samples:
    """The talk begins up to five seconds before the word, and runs on for three."""
    speech = np.pad(samples, (round(random.uniform(0.3, 5) * RATE), 3 * RATE))
    return acoustics.mixed(speech, acoustics.stretch_of(talk, len(speech), random), decibels)


def far_away(samples: Samples, noise: Samples, random: Random) -> Samples:
    """Half a second of reverberation, 3 dB over the direct sound, and noise 20 dB down."""
    return in_noise(acoustics.reverberant(samples, 0.5, 2, random) * 0.1, noise, 20, random)


def as_recorded(samples: np.ndarray) -> Samples:
    """Sixteen bits, turned down if need be to fit."""
    fitted = samples / max(1, np.abs(samples).max())
    return (np.round(fitted * 32767) / 32768).astype(np.float32)


def _one_second(samples: Samples, random: Random) -> Samples:
    start = random.integers(max(1, len(samples) - RATE))
    return samples[start : start + RATE]
