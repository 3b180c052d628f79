"""Turns sentences into vectors with a BERT model on onnxruntime."""

import shutil
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from voicehost.sound.inference import frugal_options, open_session, runtime

if TYPE_CHECKING:
    from voicehost.language.understanding.likeness import Vectors

MODEL, PIECES = "model.onnx", "vocab.txt"
_LONGEST = 64  # tokens
_LONGEST_WORD = 40  # letters


class Embedder:
    FILES = ("onnx/model_quantized.onnx", PIECES)  # on the hub

    @staticmethod
    def convert(folder: Path, source: Path, pieces: Path) -> None:
        """Saves the weights apart, to be mapped into memory, where unused words cost nothing."""
        options = frugal_options()
        options.graph_optimization_level = runtime().GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = str(folder / MODEL)
        options.add_session_config_entry(
            "session.optimized_model_external_initializers_file_name", "weights.bin"
        )
        open_session(source.read_bytes(), options)
        shutil.copyfile(pieces, folder / PIECES)

    def __init__(self, folder: Path) -> None:
        options = frugal_options()
        options.graph_optimization_level = runtime().GraphOptimizationLevel.ORT_DISABLE_ALL
        options.add_session_config_entry("session.disable_prepacking", "1")
        self._session = open_session(str(folder / MODEL), options)
        pieces = (folder / PIECES).read_text(encoding="utf-8").split("\n")
        self._ids = {piece: index for index, piece in enumerate(pieces)}

    def embed(self, text: str) -> "Vectors":
        """One at a time, since quantising a batch makes each vector depend on the others."""
        pieces = [piece for word in text.replace("'", " ' ").split() for piece in self._split(word)]
        ids = np.array([[self._ids[p] for p in ("[CLS]", *pieces[:_LONGEST], "[SEP]")]], np.int64)
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)

    def _split(self, word: str) -> list[str]:
        """WordPiece, for text that is already plain. A tokenizer library would cost memory."""
        pieces: list[str] = []
        while word:
            mark = "##" if pieces else ""
            ends = range(min(len(word), _LONGEST_WORD), 0, -1)
            end = next((end for end in ends if mark + word[:end] in self._ids), 0)
            if not end:
                return ["[UNK]"]
            pieces.append(mark + word[:end])
            word = word[end:]
        return pieces
