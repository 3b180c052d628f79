"""The one choice between acting, asking and keeping quiet, by what each mistake would cost."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from voicehost.language.chances import Chances, Cost, cost_of
from voicehost.language.vocabulary import Meaning, Vocabulary

# All costs are in needless questions to somebody who did mean it.
_WRONG_ACT = {Cost.TELLS: 3.0, Cost.UNDOABLE: 6.0, Cost.FINAL: 12.0, Cost.ERASES: 30.0}
_WRONG_GUESS = 2.0  # "did you say ...?", to somebody who told the host something else
_WRONG_GUESS_AT_ERASING = 4.0
_ASKING_AGAIN = 1.7  # with no guess
_BUTTING_IN = 2.5  # any question, to people who were talking to each other
_IGNORING = 2.5

CLOSE_TO_TALK = 0.5  # as `talk_about`
_ANSWERS_COME_WITHIN = 5.0  # seconds
_TALK_WHEN_UNPROMPTED = 2.0  # times as likely, long after the question
_TALK_AMID_TALK = 12.0  # and where it never stops
_TALK_IN_OWN_WORDS = 9.0  # and again, in either case, for a sentence that is no listed phrase
_A_SCRAP = 2  # words, or fewer, are no sentence
_A_REQUEST = 6  # words, and the longer a sentence runs on from there, the likelier is talk
_SAID_TWICE = 15.0  # times as likely, is a doubtful word that has just been heard


@dataclass(frozen=True)
class Situation:
    costs: Mapping[Meaning, Cost] = field(default_factory=dict)
    since_asked: float = 0.0  # seconds, and fewer than none over the host's voice
    talk_about: float = 0.0  # from 0 in a quiet room to 1 where the voice is one of many
    just_heard: Meaning | None = None  # in doubt, a moment ago
    own_words: int = 0  # how many there are, unless they are a listed phrase
    passing: bool = False  # the host has only left a gap, and goes on by itself


@dataclass(frozen=True)
class Decision:
    do: Literal["act", "ask", "ignore"]
    meaning: Meaning | None = None  # None in a question that makes no guess
    # The answers that the speaker surely does not want.
    refused: tuple[Meaning, ...] = field(default=(), compare=False)


def decide(chances: Chances, situation: Situation) -> Decision:
    """A refusal is believed where a move with the same chance would be made."""
    as_moves = replace(situation, costs=dict.fromkeys(chances.refused, Cost.UNDOABLE))
    refused = tuple(
        answer
        for answer, chance in chances.refused.items()
        if _cheapest(Chances({answer: chance}), replace(as_moves, just_heard=None)).do == "act"
    )
    return replace(_cheapest(chances, situation), refused=refused)


def _cheapest(chances: Chances, situation: Situation) -> Decision:
    weights = {
        meaning: chance * (_SAID_TWICE if meaning == situation.just_heard else 1)
        for meaning, chance in chances.meanings.items()
    }
    talk = chances.not_for_me * _talk_factor(situation)
    whole = talk + chances.unclear + sum(weights.values())
    talk /= whole
    losses = {
        Decision("ignore"): (1 - talk) * _IGNORING,
        Decision("ask"): (1 - talk) * _ASKING_AGAIN + talk * _BUTTING_IN,
    }
    if best := max(weights, key=weights.__getitem__, default=None):
        right, cost = weights[best] / whole, situation.costs[best]
        losses[Decision("act", best)] = (1 - right) * _wrong_act(cost, situation)
        if not best.is_small_talk:  # which is not worth a "did you mean"
            erases = cost is Cost.ERASES
            wrong_guess = _WRONG_GUESS_AT_ERASING if erases else _WRONG_GUESS
            butting_in = _WRONG_GUESS_AT_ERASING if erases else _BUTTING_IN
            losses[Decision("ask", best)] = (
                right + (1 - right - talk) * wrong_guess + talk * butting_in
            )
    decision = min(losses, key=losses.__getitem__)
    return decision if _is_worth_stopping_for(decision, situation) else Decision("ignore")


def decide_at_once(chances: Chances, vocabulary: Vocabulary) -> Decision:
    """Just after the question, in a quiet room."""
    return decide(chances, Situation({m: cost_of(m, vocabulary) for m in chances.meanings}))


def _wrong_act(cost: Cost, situation: Situation) -> float:
    """Where a television swells, its first two words can pass for almost any request."""
    is_a_scrap_of_talk = situation.talk_about and 0 < situation.own_words <= _A_SCRAP
    return max(_WRONG_ACT[cost], _WRONG_ACT[Cost.FINAL] if is_a_scrap_of_talk else 0)


def _is_worth_stopping_for(decision: Decision, situation: Situation) -> bool:
    """The host breaks off for a move or a command, and in a gap for a change of mind too."""
    meaning = decision.meaning
    is_waiting = not situation.passing and situation.since_asked >= 0
    if meaning and meaning.is_small_talk:  # which is otherwise likelier to be the family's own
        is_prompt = situation.since_asked < _ANSWERS_COME_WITHIN
        return is_waiting and is_prompt and situation.talk_about < CLOSE_TO_TALK
    if is_waiting or meaning is None:
        return is_waiting
    return decision.do == "act" or (situation.passing and not meaning.command)


def _talk_factor(situation: Situation) -> float:
    """How much likelier talk is now than just after a question in a quiet room."""
    lateness = 1 - math.exp(-(min(9, abs(situation.since_asked) / _ANSWERS_COME_WITHIN) ** 2))
    factor = _TALK_WHEN_UNPROMPTED**lateness * _TALK_AMID_TALK**situation.talk_about
    unbidden = max(lateness, situation.talk_about) if situation.own_words > _A_SCRAP else 0
    rambling = max(1, situation.own_words / _A_REQUEST) ** 2
    return float(factor * (_TALK_IN_OWN_WORDS * rambling) ** unbidden)
