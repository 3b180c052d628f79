"""A sentence model of many languages, which set-up cuts down to one language's letters.

SentencePiece cuts its words. The `tokenizers` library would hold 62 MB for the same pieces.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from voicehost.paths import data_folder
from voicehost.sound.inference import open_session, runtime
from voicehost.speech.meaning.embedder import Embedder, saving_in

if TYPE_CHECKING:
    from voicehost.language import Language

ZERO = 128  # of unsigned weights, whose products overflow on no processor
_PIECES = "pieces.model"
_WORDS = "embeddings.word_embeddings.weight"
_MARKS = {"<s>": "CONTROL", "</s>": "CONTROL", "<unk>": "UNKNOWN"}

_Pieces = dict[int, tuple[str, float]]  # text and score, by row of the table of words
_Weights = Iterator[tuple[str, Any]]


class MultilingualEmbedder(Embedder):
    @staticmethod
    def convert(folder: Path, language: "Language", fetch: Callable[[str], Path]) -> None:
        pieces = published_pieces(language, fetch("tokenizer.json"))
        _save(folder, language, pieces, _published_weights(fetch("model.safetensors"), pieces))

    def _open_cutter(self, folder: Path) -> Any:
        from sentencepiece import (
            SentencePieceProcessor,
        )  # once the C++ runtime is known to be there

        return SentencePieceProcessor(model_proto=(folder / _PIECES).read_bytes())


def convert_arrays(folder: Path, language: "Language", arrays: Path) -> None:
    """Saves the download for those who have the model as 0.1.0 kept it, in numpy's files."""
    texts, scores = (np.load(arrays / f"{name}.npy").tolist() for name in ("pieces", "scores"))
    pieces = _plain(language, zip(map(bytes.decode, texts), scores, strict=True))

    def weights() -> _Weights:
        for path in (*arrays.glob("*.weight.npy"), *arrays.glob("*.bias.npy")):
            rows = list(pieces) if path.stem == _WORDS else slice(None)
            values = np.load(path)[rows]
            if values.ndim == 2:
                values = values * np.load(path.with_suffix(".scale.npy"))[rows, None]
            yield path.stem, values

    _save(folder, language, pieces, weights())


def graph_path(language: "Language") -> Path:
    """The model without its weights, which `python -m fitting.sentence_graph` exports."""
    return data_folder("grammars") / language.code / "sentence-graph.onnx"


def published_pieces(language: "Language", tokenizer: Path) -> _Pieces:
    return _plain(language, json.loads(tokenizer.read_bytes())["model"]["vocab"])


def _plain(language: "Language", scored: Iterable[tuple[str, float]]) -> _Pieces:
    """The marks, and the pieces that this language's plain text can hold."""
    plain = re.compile(f"\u2581?[a-z0-9'{''.join(language.identity.letters)}]*")
    return {
        row: (text, score)
        for row, (text, score) in enumerate(scored)
        if text in _MARKS or plain.fullmatch(text)
    }


def _published_weights(path: Path, pieces: _Pieces) -> _Weights:
    from safetensors import safe_open

    with safe_open(path, "numpy") as tensors:
        for name in tensors.keys():  # noqa: SIM118 (it is no dict)
            if name == _WORDS:
                table = tensors.get_slice(name)
                yield name, np.concatenate([table[row : row + 1] for row in pieces])
            elif name.endswith(("weight", "bias")) and not name.startswith("pooler"):
                yield name, tensors.get_tensor(name)


def _quantised(weights: _Weights) -> _Weights:
    """Matrices in 8 bits, with a scale for each row, named as the graph names them."""
    for name, values in weights:
        if values.ndim == 1:
            yield name, values
            continue
        scale = np.maximum(np.abs(values).max(axis=1), 1e-9) / (ZERO - 1)
        rounded = (np.rint(values / scale[:, None]) + ZERO).astype(np.uint8)
        yield name, rounded if name.startswith("embeddings") else rounded.T.copy()
        yield f"{name}_scale", scale


def _save(folder: Path, language: "Language", pieces: _Pieces, weights: _Weights) -> None:
    options, arrays = saving_in(folder), dict(_quantised(weights))
    values = [runtime().OrtValue.ortvalue_from_numpy(array) for array in arrays.values()]
    options.add_external_initializers(list(arrays), values)
    open_session(graph_path(language).read_bytes(), options)

    from sentencepiece import sentencepiece_model_pb2

    model = sentencepiece_model_pb2.ModelProto()  # type: ignore[attr-defined]
    for text, score in pieces.values():
        model.pieces.add(piece=text, score=score, type=_MARKS.get(text, "NORMAL"))
    (folder / _PIECES).write_bytes(model.SerializeToString())
