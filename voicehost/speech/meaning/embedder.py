"""Turns plain text into vectors, with a BERT model on onnxruntime."""

import shutil
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate, chain, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from voicehost.sound.inference import frugal_options, open_session, runtime

if TYPE_CHECKING:
    from voicehost.language import Language
    from voicehost.language.understanding.likeness import Vectors

_MODEL, _VOCABULARY = "model.onnx", "vocab.txt"
_LONGEST = 64  # pieces
_LONGEST_WORD = 40  # letters


def saving_in(folder: Path) -> Any:
    """Options that save the weights apart, to be mapped into memory: unused words cost nothing."""
    options = frugal_options()
    options.graph_optimization_level = runtime().GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(folder / _MODEL)
    options.add_session_config_entry(
        "session.optimized_model_external_initializers_file_name", "weights.bin"
    )
    return options


class Embedder:
    """Takes one sentence at a time, since quantising a batch makes each depend on the others."""

    def __init__(self, folder: Path) -> None:
        options = frugal_options()
        options.graph_optimization_level = runtime().GraphOptimizationLevel.ORT_DISABLE_ALL
        options.add_session_config_entry("session.disable_prepacking", "1")
        self._session = open_session(str(folder / _MODEL), options)
        self._cutter = self._open_cutter(folder)

    @staticmethod
    def convert(folder: Path, language: "Language", fetch: Callable[[str], Path]) -> None:
        open_session(fetch("onnx/model_quantized.onnx").read_bytes(), saving_in(folder))
        shutil.copyfile(fetch(_VOCABULARY), folder / _VOCABULARY)

    def embed(self, text: str) -> "Vectors":
        """The whole text's unit vector."""
        return np.asarray(self.read(text.split())[-1])

    def read(self, words: Sequence[str]) -> "Vectors":
        """A row for each word, as it is meant among the others, and a last for the whole.

        Words past the limit get zeros.
        """
        pieces = [self._cutter.encode(word) for word in words]
        states = self._states(pieces)
        vectors = np.zeros((len(words) + 1, states.shape[1]), np.float32)
        for row, (start, end) in enumerate(pairwise(accumulate(map(len, pieces), initial=0))):
            if len(own := states[1:-1][start:end]):
                vectors[row] = own.mean(axis=0)
        mean = states.mean(axis=0)
        vectors[-1] = mean / np.linalg.norm(mean)
        return vectors

    def _open_cutter(self, folder: Path) -> Any:
        return _WordPieces(folder / _VOCABULARY)

    def _states(self, words: list[list[int]]) -> "Vectors":
        """The last layer, with a row before the words' pieces and one after."""
        pieces = list(chain(*words))[:_LONGEST]
        ids = np.array([[self._cutter.bos_id(), *pieces, self._cutter.eos_id()]], np.int64)
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        states: Vectors = self._session.run(None, inputs)[0][0]
        return states


class _WordPieces:
    """WordPiece, with SentencePiece's methods. A tokenizer library would cost memory."""

    def __init__(self, vocabulary: Path) -> None:
        # Arrays take a fifth of a dictionary's memory.
        pieces = np.array(vocabulary.read_bytes().splitlines())
        self._ids = pieces.argsort()
        self._pieces = pieces[self._ids]

    def bos_id(self) -> int:
        return self._id("[CLS]")

    def eos_id(self) -> int:
        return self._id("[SEP]")

    def encode(self, text: str) -> list[int]:
        words = text.replace("'", " ' ").split()
        return [self._id(piece) for word in words for piece in self._split(word)]

    def _id(self, piece: str) -> int:
        """Zero, the id of padding, if there is no such piece."""
        wanted = piece.encode()
        place = bisect_left(self._pieces, wanted) % len(self._pieces)
        return int(self._ids[place]) if self._pieces[place] == wanted else 0

    def _split(self, word: str) -> list[str]:
        pieces: list[str] = []
        while word:
            mark = "##" if pieces else ""
            ends = range(min(len(word), _LONGEST_WORD), 0, -1)
            end = next((end for end in ends if self._id(mark + word[:end])), 0)
            if not end:
                return ["[UNK]"]
            pieces.append(mark + word[:end])
            word = word[end:]
        return pieces
