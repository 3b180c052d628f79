"""Fits the networks that make chances of clues, on speakers whom the phone model never heard."""

from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from tqdm import tqdm

from fitting.looks import Look
from fitting.recordings import stable_hash
from fitting.store import Shelf
from voicehost.language import Language, load_language
from voicehost.language.vocabulary import plain_words
from voicehost.sound.analysis.voices import voice_of
from voicehost.speech.recognition.phones.phrases import Fit
from voicehost.speech.recognition.whisper import clues
from voicehost.speech.recognition.whisper.calibration import Calibration, Network
from voicehost.speech.recognition.whisper.whisper_recogniser import (
    CANDIDATES,
    HOPELESS,
    Models,
    SecondOpinion,
)

# How often each kind of sound is taken to come, just after a question.
SHARES = {
    "adults": 15,
    "noise": 18,
    "8 kHz": 9,
    "talk 20": 3,
    "talk 12": 9,
    "distant": 4,
    "clipped": 2,
    "drawn out": 5,
    "whispered": 1,
    "children": 28,
    "children's words": 16,
    "adults' words": 5,
    "cut words": 3,
    "phrases": 5,
    "stop": 4,
    "German": 4,
    "unrecorded German": 8,
    "strays": 26,
    "noisy strays": 4,
    "cut strays": 5,
    "German strays": 3,
    "a phrase and a word": 6,
    "an answer and a word": 4,
    "adults' talk": 5,
    "adults' scraps": 10,
    "children's talk": 4,
    "children's scraps": 5,
    "learners' scraps": 3,
    "scraps at German questions": 3,
    "noise alone": 2,
}
_HIDDEN, _DECAY = 8, 6e-4
_READ_UP_TO = 0.985  # a chance by the phones, beyond those that the decoder is asked about in play
_HOPELESS_ONE_IN = 5  # is read by the decoder all the same
_NEAR_THE_TRUTH = 0.6  # a transcript's likeness to it, letter by letter


class Case(NamedTuple):
    look: Look
    rows: list[list[float]]
    priors: list[float]
    right: int  # the row, or -1 for none
    weight: float


class Calibrator:
    def __init__(
        self,
        looks: Sequence[Look],
        phone_weights: Sequence[Path],
        times_learnt: Mapping[int | None, Mapping[str, int]],
        shelf: Shelf,
    ) -> None:
        """Takes a trial model for each fold, and how often it learnt each word."""
        self._models = cache(lambda code, fold: _models(load_language(code), phone_weights[fold]))
        self._times_learnt, self._shelf = times_learnt, shelf
        counts = Counter(look.trial.group for look in looks)
        self.by_phones, self.by_both, self.trust = [], [], []
        every_fits = []
        for look in tqdm(looks, "Phones", disable=None):
            tree = self._models_for(look).trees.get(look.trial.vocabulary)
            every_fits.append(fits := tree.best(self._heard(look), CANDIDATES))
            weight = SHARES[look.trial.group] / counts[look.trial.group]
            self.by_phones.append(self._case(look, fits, [[]] * len(fits), weight))
        network = fitted(self.by_phones)
        first = zip(self.by_phones, every_fits, strict=True)
        for case, fits in tqdm(list(first), "Decoder", disable=None):
            self._ask_decoder(case, fits, network.chances(case.rows, case.priors))

    def calibration(self, times_learnt: Mapping[str, int], without: int | None) -> Calibration:
        by_phones, by_both, trust = (
            [case for case in cases if case.look.trial.fold != without]
            for cases in (self.by_phones, self.by_both, self.trust)
        )
        return Calibration(fitted(by_phones), fitted(by_both), fitted(trust, 0), dict(times_learnt))

    def _ask_decoder(self, case: Case, fits: list[Fit], chances: list[float]) -> None:
        look, weight = case.look, case.weight
        if max(chances) > _READ_UP_TO:
            return
        if max(chances) < HOPELESS and not look.trial.answer:
            weight *= _HOPELESS_ONE_IN
            if stable_hash(look.name) % _HOPELESS_ONE_IN:
                return
        hopeful = [fit for fit, chance in zip(fits, chances, strict=True) if chance > HOPELESS]
        second: SecondOpinion = self._shelf.get(
            f"decoder {look.name}",
            lambda: self._models_for(look).second_opinion(
                look.samples, self._heard(look), hopeful, look.trial.vocabulary
            ),
        )
        self.by_both.append(self._case(look, second.fits, second.clues, weight))
        said = look.trial.said
        is_changed = "scraps" in look.trial.group or look.trial.group == "an answer and a word"
        is_whole = said.text and not is_changed and said.kind != "cut"
        if second.text and (is_whole or said.kind == "noise"):
            is_near = _is_near(second.text, said.text, look)
            self.trust.append(Case(look, [second.to_trust], [0], 0 if is_near else -1, 1))

    def _case(self, look: Look, fits: list[Fit], more: list[list[float]], weight: float) -> Case:
        heard, times = self._heard(look), self._times_learnt[look.trial.fold]
        voice = voice_of(look.samples)
        rows = [
            clues.by_phones(fit, heard, voice, times) + row
            for fit, row in zip(fits, more, strict=True)
        ]
        names = [fit.meaning and fit.meaning.name for fit in fits]
        right = names.index(look.trial.answer) if look.trial.answer in names else -1
        return Case(look, rows, [fit.prior for fit in fits], right, weight)

    def _models_for(self, look: Look) -> Models:
        return self._models(look.trial.language, look.trial.fold)

    def _heard(self, look: Look) -> np.ndarray:
        hear = self._models_for(look).phones.hear
        return self._shelf.get(f"phones {look.name}", lambda: hear(look.samples))


def _models(language: Language, phone_weights: Path) -> Models:
    return Models(language.models.whisper, language.grammar.hearing, phone_weights)


def _is_near(transcript: str, truth: str, look: Look) -> bool:
    """A look may hold only the start of a sentence."""
    written = " ".join(look.trial.vocabulary.small.words(transcript))
    truth = truth[: len(written) + 3] if len(plain_words(truth)) > 1 else truth
    return SequenceMatcher(None, written, truth).ratio() > _NEAR_THE_TRUTH


def fitted(cases: Sequence[Case], hidden_units: int = _HIDDEN) -> Network:
    """Makes the right row, or none, as likely as it can."""
    cases = [case for case in cases if case.rows]
    width = max(len(case.rows) for case in cases)
    rows = torch.zeros(len(cases), width, len(cases[0].rows[0]), dtype=torch.float64)
    priors = torch.full((len(cases), width), -1e4, dtype=torch.float64)
    for place, case in enumerate(cases):
        rows[place, : len(case.rows)] = torch.tensor(case.rows)
        priors[place, : len(case.rows)] = torch.tensor(case.priors)
    mean, spread = rows[:, 0].mean(0), rows[:, 0].std(0)
    rows = torch.nn.functional.pad((rows - mean) / spread, (0, 1), value=1)
    right = torch.tensor([case.right + 1 for case in cases])
    weights = torch.tensor([case.weight for case in cases])
    torch.manual_seed(0)
    hidden = (0.2 * torch.randn(hidden_units, rows.shape[2], dtype=torch.float64)).requires_grad_()
    out = torch.zeros(hidden_units + rows.shape[2], dtype=torch.float64, requires_grad=True)
    optimiser = torch.optim.LBFGS([hidden, out], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        log_odds = torch.cat([torch.tanh(rows @ hidden.T), rows], 2) @ out + priors
        log_odds = torch.nn.functional.pad(log_odds, (1, 0))
        wrong = torch.nn.functional.cross_entropy(log_odds, right, reduction="none")
        decay = _DECAY * (5 * hidden.square().sum() + out[:-1].square().sum())
        (total := (wrong * weights).sum() / weights.sum() + decay).backward()
        return total

    optimiser.step(loss)

    def for_raw_clues(row: torch.Tensor) -> list[float]:
        slopes = row[:-1] / spread
        return [round(each, 4) for each in (*slopes.tolist(), float(row[-1] - slopes @ mean))]

    with torch.no_grad():
        from_hidden = [round(each, 4) for each in out[:hidden_units].tolist()]
        straight = for_raw_clues(out[hidden_units:])
        return Network([for_raw_clues(row) for row in hidden], from_hidden + straight)
