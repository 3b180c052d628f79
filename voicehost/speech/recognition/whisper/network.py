"""One Whisper model on CTranslate2: what it would write, and what else it thought of writing."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import ctranslate2
import numpy as np

from voicehost.sound.clip import Samples
from voicehost.speech.recognition.whisper.features import log_mel

_KEPT = 100  # alternatives at each step


class Token(NamedTuple):
    token: int
    text: str  # empty for the end of the transcript
    score: float  # log probability


Alternatives = list[Token]  # likeliest first; the next step follows on from the first


class Network:
    def __init__(self, folder: Path, language: str) -> None:
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        self._tokens: list[str] = json.loads((folder / "vocabulary.json").read_bytes())
        self._numbers = {token: number for number, token in enumerate(self._tokens)}
        self._end = self._numbers["<|endoftext|>"]
        self._text = lru_cache(maxsize=8192)(lambda token: self.write([token]))
        task = ("startoftranscript", language, "transcribe", "notimestamps")
        self._start = [self._numbers[f"<|{name}|>"] for name in task]

    def encode(self, samples: Samples, seconds: float) -> Any:
        """Whisper was trained on 30 s of sound, but does nearly as well on a few, far sooner."""
        features = log_mel(samples, seconds)[np.newaxis]
        return self._model.encode(ctranslate2.StorageView.from_array(features))

    def read(
        self, encoded: Any, limit: int, hint: Sequence[int] = (), opening: Sequence[int] = ()
    ) -> list[Alternatives]:
        """Up to `limit` steps after `opening`, as if `hint` had been the previous sentence."""
        before = [self._numbers["<|startofprev|>"], *hint] if hint else []
        prompt = [*before, *self._start, *opening]
        length = len(opening) + limit
        (result,) = self._model.generate(
            encoded,
            [prompt],
            beam_size=1,
            # The library writes half of this, or what the prompt leaves of it if that is less.
            max_length=max(2 * length, len(before) + len(self._start) - 1 + length),
            return_logits_vocab=True,
            suppress_blank=False,
            suppress_tokens=[],
        )
        return [self._step(np.array(logits).ravel()) for logits in result.logits[0][len(opening) :]]

    def spell(self, text: str) -> list[int]:
        """Longest tokens first, which for everyday words is how Whisper spells them."""
        rest = "".join(_LETTER_OF[byte] for byte in text.encode())
        tokens = []
        while rest:
            size = next(n for n in range(min(len(rest), 16), 0, -1) if rest[:n] in self._numbers)
            tokens.append(self._numbers[rest[:size]])
            rest = rest[size:]
        return tokens

    def write(self, tokens: Sequence[int]) -> str:
        return text_of(self._tokens[token] for token in tokens if token < self._end)

    def _step(self, logits: Samples) -> Alternatives:
        scores = logits[: self._end + 1] - logits[: self._end + 1].max()
        scores -= np.log(np.exp(scores).sum())
        best = np.argpartition(-scores, _KEPT)[:_KEPT]
        best = best[np.argsort(-scores[best])]
        tokens = best.tolist()
        return list(map(Token, tokens, map(self._text, tokens), scores[best].tolist()))


def text_of(tokens: Iterable[str]) -> str:
    return bytes(_BYTE_OF[letter] for letter in "".join(tokens)).decode(errors="replace")


# Tokens are stored with a printable letter standing for each byte.
_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_LETTER_OF = {byte: chr(byte) for byte in _PRINTABLE} | {
    byte: chr(256 + place) for place, byte in enumerate(sorted(set(range(256)) - set(_PRINTABLE)))
}
_BYTE_OF = {letter: byte for byte, letter in _LETTER_OF.items()}
