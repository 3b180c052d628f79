"""What the conversation adds: each child answers one question after another, in one sitting."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from fitting.trials import Trial, vocabulary_of
from voicehost.protocol import Heard
from voicehost.speech.recognition.listener import Listener

# What a child answers to "did you say ...?", given whether the host has it right.
CHILDREN: dict[str, Callable[[bool], str | None]] = {
    "just after the question": lambda right: None,
    "and confirming truly": lambda right: "confirmed" if right else "refused",
    "and confirming whatever is offered": lambda right: "confirmed",
}


def sittings(trials: Sequence[Trial], listeners: Sequence[Listener]) -> list[list]:
    """Takes a listener for each fold. A row has the answers, and the shares right and wrong."""
    by_child = defaultdict(list)
    for trial in trials:
        by_child[trial.speaker].append(trial)
    rows, seats, second_tries = [], iter(range(len(CHILDREN) * len(by_child))), Counter()
    for title, reply in CHILDREN.items():
        outcomes = Counter()
        for own in by_child.values():
            listener, seat, sequel = listeners[own[0].fold], next(seats), None
            for trial in own:
                listener.reset()
                listener.expect(vocabulary_of(trial.question), seat, sequel)
                heard = _answer(listener, trial)
                outcomes[_outcome(heard, trial)] += 1
                asked = heard.verdict == "confirm"
                sequel = reply(heard.meaning.name == trial.answer) if asked else None
                again = [other for other in own if other.answer == trial.answer and other != trial]
                if not rows and not heard.sure and again:
                    second_tries[_outcome(_answer(listener, again[0]), trial)] += 1
        rows.append(_row(title, outcomes))
    return [*rows, _row("not taken at once, and said again", second_tries)]


def _answer(listener: Listener, trial: Trial) -> Heard:
    listener.resume()
    listener.invite()
    heard = listener.feed(np.pad(trial.samples, (0, 4000))) + listener.flush()
    return next((hearing for hearing in heard if hearing.verdict != "ignore"), Heard())


def _outcome(heard: Heard, trial: Trial) -> str:
    return ("right" if heard.meaning.name == trial.answer else "wrong") if heard.sure else "neither"


def _row(title: str, outcomes: Counter) -> list:
    total = outcomes.total()
    return [title, total, *(f"{outcomes[kind] / max(1, total):.1%}" for kind in ("right", "wrong"))]
