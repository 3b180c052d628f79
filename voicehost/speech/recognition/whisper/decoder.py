"""Whisper's decoder, on CTranslate2: what it would write, and how likely it finds other words."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import ctranslate2
import numpy as np

from voicehost.language.vocabulary import plain_words
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.recognition.features import log_mel

_WINDOW = 4.0  # seconds. Whisper was trained on 30, but does nearly as well on a few, far sooner.
_QUIET_AFTER = 1.5
_MARGIN, _HISS = 0.15, 0.002  # seconds, and a share of the peak
_TOKENS_A_SECOND = 6
_HINT_TOKENS = 96


class Transcript(NamedTuple):
    text: str  # empty where it only describes a sound, as "[Music]" does
    score: float  # its log chance
    tokens: int


class Decoder:
    def __init__(self, folder: Path, language: str) -> None:
        self.model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        tokens = json.loads((folder / "vocabulary.json").read_bytes())
        # Arrays take a quarter of a dictionary's memory.
        self._tokens = np.array([token.translate(_BYTE_OF).encode("latin-1") for token in tokens])
        self._in_order = self._tokens.argsort()
        self.end = tokens.index("<|endoftext|>")
        self.endings = [self.end, *map(tokens.index, ".!?,")]
        self._previous = tokens.index("<|startofprev|>")
        task = ("startoftranscript", language, "transcribe", "notimestamps")
        self._start = [tokens.index(f"<|{name}|>") for name in task]

    def prompt(self, hint: str) -> list[int]:
        """As if the hint had been the previous sentence."""
        before = [self._previous, *self.spell(hint)[:_HINT_TOKENS]]
        return [*before, *self._start] if hint else self._start

    def spell(self, text: str) -> list[int]:
        """Longest tokens first, which for everyday words is how Whisper spells them."""
        rest, tokens = text.encode(), []
        while rest:
            starts = np.array([rest[:size] for size in range(1, 17)], self._tokens.dtype)
            places = self._tokens.searchsorted(starts, sorter=self._in_order)
            nearest = self._in_order.take(places, mode="clip")
            longest = np.flatnonzero(self._tokens[nearest] == starts)[-1]
            tokens.append(int(nearest[longest]))
            rest = rest[longest + 1 :]
        return tokens

    def write(self, tokens: Iterable[int]) -> str:
        letters = b"".join(self._tokens[token] for token in tokens if token < self.end)
        return letters.decode(errors="replace")


class Reading:
    """The decoder's view of one utterance."""

    def __init__(self, decoder: Decoder, samples: Samples, hint: str = "") -> None:
        seconds = len(samples) / LISTENING_RATE
        features = log_mel(_in_hiss(samples), max(_WINDOW, seconds + _QUIET_AFTER))[np.newaxis]
        self._decoder, self._prompt = decoder, decoder.prompt(hint)
        self._encoded = decoder.model.encode(ctranslate2.StorageView.from_array(features))
        (steps,) = self._steps(self._encoded, [[]], 2 + round(_TOKENS_A_SECOND * seconds))
        self._first_step = steps[0]
        tokens = self._without_loop([int(step.argmax()) for step in steps])
        text = decoder.write(tokens).strip(' "-')
        score = sum(float(step.max()) for step in steps[: len(tokens)])
        self.transcript = Transcript(text if text[:1].isalnum() else "", score, len(tokens))

    def scores(self, spellings: Sequence[Sequence[str]]) -> list[float]:
        """The log chance of each phrase, given the ways in which it may be written."""
        if not spellings:
            return []
        first, chosen, openings = self._first_step, [], []
        for ways in spellings:
            spelt = [self._decoder.spell(f" {way}") for way in ways]
            chosen.append(max(spelt, key=lambda tokens: first[tokens[0]]))
            openings.append(np.logaddexp.reduce(first[list({tokens[0] for tokens in spelt})]))
        encoded = ctranslate2.StorageView.from_array(np.repeat(self._encoded, len(chosen), 0))
        every_steps = self._steps(encoded, chosen, max(map(len, chosen)) + 1)
        return [
            float(opening)
            + sum(float(step[token]) for step, token in zip(steps[1:], tokens[1:], strict=False))
            + float(np.logaddexp.reduce(steps[len(tokens)][self._decoder.endings]))
            for opening, tokens, steps in zip(openings, chosen, every_steps, strict=True)
        ]

    def _steps(self, encoded: Any, openings: list[list[int]], length: int) -> list[list[Samples]]:
        """For each opening, every token's log chance at each step."""
        results = self._decoder.model.generate(
            encoded,
            [[*self._prompt, *opening] for opening in openings],
            beam_size=1,
            # The library writes half of this, or what the prompt leaves of it if that is less.
            max_length=max(2 * length, len(self._prompt) - 1 + length),
            return_logits_vocab=True,
            suppress_blank=False,
            suppress_tokens=[],
        )
        return [[self._log_chances(step) for step in result.logits[0]] for result in results]

    def _log_chances(self, logits: Any) -> Samples:
        scores = np.array(logits).ravel()[: self._decoder.end + 1]
        scores -= scores.max()
        return np.asarray(scores - np.log(np.exp(scores).sum()), np.float32)

    def _without_loop(self, tokens: list[int]) -> list[int]:
        """Given little sound, Whisper often writes it again and again. The first repeat ends it."""
        whole = " ".join(plain_words(self._decoder.write(tokens)))
        for place in range(1, len(tokens)):
            once = " ".join([*plain_words(self._decoder.write(tokens[:place])), ""])
            is_new_word = self._decoder.write(tokens[place : place + 1]).startswith(" ")
            if is_new_word and once and (once * len(whole)).startswith(whole):
                return tokens[:place]
        return tokens


def _in_hiss(samples: Samples) -> Samples:
    """Whisper never met digital silence, or a word with no quiet around it."""
    padded = np.pad(samples - samples.mean(), round(_MARGIN * LISTENING_RATE))
    return np.asarray(padded + _HISS * np.abs(padded).max() * hiss(len(padded)), np.float32)


def hiss(length: int) -> Samples:
    """Always the same, at a level of 1. NumPy's generators would cost 3 MB to load."""
    steps = np.frombuffer(Random(0).randbytes(length), np.int8)
    return np.asarray(steps / 74, np.float32)


# Tokens are stored with a later letter standing for each byte that cannot be printed.
_BYTE_OF = dict(enumerate([*range(33), *range(127, 161), 173], start=256))
