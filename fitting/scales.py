"""Fits the verdict's weights one stage at a time, each on the cases that get so far."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import msgspec
import numpy as np
from msgspec.structs import replace

from fitting.cases import Case
from fitting.trials import Trial
from voicehost.language.vocabulary import plain_words
from voicehost.speech.recognition.whisper.clues import BY_DECODER, BY_EAR, Clues, ear_clues
from voicehost.speech.recognition.whisper.verdict import Scales, Thresholds, Weighing

# What the thresholds may cost, as shares of the trials.
HASTY_MOVES = 0.007  # made with no further reading
LOST_ANSWERS = 0.004  # given up before the larger model has read them
WRONG_MOVES = 0.02  # in each group of answers, and from stray words and scraps of talk
EAGER_WRONG_MOVES = 0.025  # in each group of answers
EAGER_STRAY_MOVES = 0.05
WARY_MOVES = 0.003  # from stray words and scraps of talk
STRAY_QUESTIONS = 0.08
STRAY_HUNCHES = 0.12
UNCLEAR_TRANSCRIPTS = 0.15  # wrong, among those called clear

_SHRINKING = 1.0  # of the weights towards nothing
_FEW_TRIALS = 200  # a smaller group is too coarse to set a threshold
_CHANCES = np.round(1 / (1 + np.exp(-np.arange(-6, 7, 0.1))), 4).tolist()

Outcomes = Mapping[Case, Weighing]


def fit_decoder(cases: Sequence[Case]) -> Scales:
    """Takes cases that have no ear."""
    return _fit(cases, [], None)


def fit_with_ear(usual: Sequence[Case], harder: Sequence[Case], alone: Scales) -> Scales:
    """The harder cases, with deprived ears, count for the weights but not for the verdicts."""
    return _fit(usual, harder, alone)


def _fit(usual: Sequence[Case], harder: Sequence[Case], alone: Scales | None) -> Scales:
    cases = [*usual, *harder]
    unset = Thresholds(sure={}, accept={}, confirm=0, twice=0, hopeless=0, clear=0)
    scales = Scales(alone.decoder if alone else {}, {}, {}, unset)
    outcomes: dict[Case, Weighing] = {}
    sure, hopeless, going_on = {}, 0.0, list(cases)
    for stage in (*BY_EAR, *BY_DECODER) if alone else BY_DECODER:
        if alone:
            scales.recorded[stage] = _ear_weights(going_on, stage, scales, recorded=True)
            scales.synthetic[stage] = _ear_weights(going_on, stage, scales, recorded=False)
        else:
            scales.decoder[stage] = _decoder_weights(going_on, stage)
        weighed = {case: scales.weigh(case.evidence(stage)) for case in going_on}
        outcomes |= weighed
        hasty = [w.chance for case, w in weighed.items() if not case.is_right(w.meaning)]
        share = 1 / 2 if stage in BY_EAR else 1 / 3
        sure[stage] = least_letting_through(hasty, share * HASTY_MOVES * len(cases))
        if stage == "tiny hinted":
            right = sorted(w.chance for case, w in weighed.items() if case.is_right(w.meaning))
            answers = sum(bool(case.look.trial.answer) for case in cases)
            hopeless = round(right[int(LOST_ANSWERS * answers)], 4)
        going_on = [
            case
            for case, weighing in weighed.items()
            if hopeless <= weighing.chance <= sure[stage] and not case.evidence(stage).is_enough
        ]
    clear = alone.thresholds.clear if alone else _clear(cases)
    verdicts = {case: outcomes[case] for case in usual}
    return replace(scales, thresholds=_thresholds(verdicts, sure, hopeless, clear))


def _decoder_weights(cases: Iterable[Case], stage: str) -> Clues:
    return likeliest_weights(
        [
            [(clues, case.is_right(m)) for m, clues in case.evidence(stage).from_decoder.items()]
            for case in cases
        ]
    )


def _ear_weights(cases: Iterable[Case], stage: str, scales: Scales, recorded: bool) -> Clues:
    """Synthetic voices would flatter the ear, so only their near misses count."""
    choices = []
    for case in cases:
        if case.look.trial.group != "synthetic phrases":
            evidence = case.evidence(stage)
            choices.append(
                [
                    (ear_clues(evidence, m, scales.by_decoder(evidence, m)), case.is_right(m))
                    for m in evidence.wordings
                    if m in evidence.by_ear and evidence.by_ear[m].recorded == recorded
                ]
            )
    return likeliest_weights(choices)


def likeliest_weights(choices: Sequence[Sequence[tuple[Clues, bool]]]) -> Clues:
    """A logistic regression in which each case's meanings compete, with "none" at log odds 0."""
    flat = [(case, *choice) for case, some in enumerate(choices) for choice in some]
    names = list(flat[0][1])
    clues = np.array([list(clues.values()) for _, clues, _ in flat])
    case_of, right = np.array([f[0] for f in flat]), np.array([f[2] for f in flat], float)
    weights = np.zeros(len(names))
    for _ in range(30):  # Newton's method, in half steps
        odds = np.exp(clues @ weights)
        chances = odds / (1 + np.bincount(case_of, odds))[case_of]
        expected = np.zeros((len(choices), len(names)))
        np.add.at(expected, case_of, clues * chances[:, np.newaxis])
        curvature = (clues.T * chances) @ clues - expected.T @ expected
        slope = clues.T @ (right - chances) - _SHRINKING * weights
        weights += np.linalg.solve(curvature + _SHRINKING * np.eye(len(names)), slope) / 2
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def _thresholds(
    outcomes: Outcomes, sure: dict[str, float], hopeless: float, clear: float
) -> Thresholds:
    # For each group, each trial's best chance of a wrong move.
    wrong: dict[str, dict[Trial, float]] = defaultdict(dict)
    for case, weighing in outcomes.items():
        group, key = wrong[case.look.trial.group], case.look.trial
        group[key] = max(
            group.get(key, 0), 0 if case.is_right(weighing.meaning) else weighing.chance
        )

    def least(share: float, *groups: str) -> float:
        chances = [chance for group in groups for chance in wrong[group].values()]
        return least_letting_through(chances, share * len(chances))

    # Most looks at talk come to nothing when the talk goes on, so its scraps stand for it.
    answers = {case.look.trial.group for case in outcomes if case.look.trial.answer}
    groups = [g for g in answers if len(wrong[g]) > _FEW_TRIALS and not g.startswith("synthetic")]
    usual = max([least(WRONG_MOVES, "stray", "scraps"), *(least(WRONG_MOVES, g) for g in groups)])
    eager = least(EAGER_STRAY_MOVES, "stray", "noisy stray")
    eager = min(usual, max([eager, *(least(EAGER_WRONG_MOVES, group) for group in groups)]))
    wary = max(usual, least(WARY_MOVES, "stray", "noisy stray", "scraps"))
    confirm = min(eager, least(STRAY_QUESTIONS, "stray", "noisy stray"))
    return Thresholds(
        sure={stage: max(chance, usual) for stage, chance in sure.items()},
        accept={"wary": wary, "usual": usual, "eager": eager},
        confirm=confirm,
        twice=min(confirm, least(STRAY_HUNCHES, "stray", "noisy stray")),
        hopeless=min(hopeless, confirm),
        clear=clear,
    )


def least_letting_through(chances: Sequence[float], most: float) -> float:
    above = np.array(chances)
    return next((chance for chance in _CHANCES if (above > chance).sum() <= most), _CHANCES[-1])


def _clear(cases: Iterable[Case]) -> float:
    """The lowest score for each word at which the small model's transcripts are seldom wrong."""
    scored = []
    for case in cases:
        reading, said = case.evidence("tiny").transcript, case.look.trial.text
        if said and (words := plain_words(reading.words)):
            spelt = [case.look.vocabulary.small.spellings.get(word, word) for word in words]
            scored.append((reading.text_score / (len(words) + 1), spelt != plain_words(said)))
    scores, wrong = np.array(sorted(scored, reverse=True)).T
    seldom = np.cumsum(wrong) <= UNCLEAR_TRANSCRIPTS * np.arange(1, len(wrong) + 1)
    return round(float(scores[np.flatnonzero(seldom)[-1]]), 2)


def save_scales(scales: Scales, file: Path) -> None:
    file.write_bytes(msgspec.json.format(msgspec.json.encode(scales), indent=1) + b"\n")
