"""The utterances on which the verdict is fitted, each as the listener hands it to a recogniser."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from fitting.lessons import NO_WORD, Lessons, Source
from fitting.recordings import Recordings, stable_hash
from fitting.store import Store
from fitting.synthetic import FLITE
from fitting.trials import Trial, trials, vocabulary_of
from voicehost.language.vocabulary import Vocabulary, plain_words
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.recognition.listener import Listener
from voicehost.speech.recognition.recogniser import Guess, Leaning, conditioned

_LONGEST = 5 * LISTENING_RATE // 2
_QUESTIONS = ("number", "yes-no", "colour", "ravens-turn", "antarctic-dare", "ravens-choose")
_PHRASES_OF = {"number": 110, "yes-no": 30, "jungle-cards": 25, "ravens-turn": 20, "little": 25}


@dataclass(frozen=True, eq=False)
class Look:
    name: str
    trial: Trial
    samples: Samples  # conditioned

    @property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.trial.question)


class _Collector:
    """Recognises nothing, and keeps what it is given."""

    def __init__(self) -> None:
        self.given: list[Samples] = []

    def prepare(self, vocabulary: Vocabulary) -> None: ...

    def recognise(self, samples: Samples, vocabulary: Vocabulary, leaning: Leaning) -> Guess:
        self.given.append(samples)
        return Guess()

    def close(self) -> None: ...


def fitting_trials(recordings: Recordings, lessons: Lessons) -> list[Trial]:
    return [*trials(recordings, for_fitting=True), *_synthetic_trials(lessons)]


def looks_at(chosen: list[Trial], store: Store) -> Iterator[Look]:
    collector = _Collector()
    listener = Listener(collector)

    def cut(trial: Trial) -> list[Samples]:
        samples = trial.samples
        if trial.group.startswith("synthetic"):
            return [samples]
        collector.given = []
        listener.reset()
        listener.feed(samples)
        listener.flush()
        cuts = [given for given in collector.given if len(given) < _LONGEST]
        if trial.answer:  # the first to hold the word, which is the loudest thing
            return [c for c in cuts if np.abs(c).max() > 0.7 * np.abs(samples).max()][:1]
        return cuts

    for trial in chosen:
        name = f"{trial.group} {trial.name} {trial.question}"
        for place, samples in enumerate(store.get(f"cuts {name}", partial(cut, trial))):
            yield Look(f"{name} {place}", trial, conditioned(samples))


def _synthetic_trials(lessons: Lessons) -> Iterator[Trial]:
    """Nobody has recorded the commands, nor what comes near to an answer."""

    def trial(group: str, source: Source, question: str, answer: str | None) -> Trial:
        name, fold = source.name, source.fold
        return Trial(
            group,
            name,
            source.origin,
            fold,
            question,
            answer,
            lambda _: lessons.take(source, 0),
            source.text,
        )

    for question, count in _PHRASES_OF.items():
        phrases = vocabulary_of(question).phrases
        offered = [p for p in phrases if question == "number" or not phrases[p].command]
        for phrase in sorted(offered, key=stable_hash)[:count]:
            for source in lessons.voiced(phrase, NO_WORD, [FLITE[stable_hash(phrase) % 4]], 0, 1):
                yield trial("synthetic phrases", source, question, phrases[phrase].name)
    for source in lessons.sources:
        if source.text and source.word == NO_WORD and stable_hash(source.name) % 6 == 0:
            words = plain_words(source.text)
            near = [q for q in _QUESTIONS if vocabulary_of(q).phrases.keys() & words]
            near = near or list(_QUESTIONS[:3])
            question = near[stable_hash(source.text) % len(near)]
            if not vocabulary_of(question).understand(source.text):
                yield trial("synthetic near misses", source, question, None)
