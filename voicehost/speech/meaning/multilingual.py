"""A BERT sentence embedder of many languages, converted from its safetensors.

It runs on numpy alone, from 8-bit weights that are mapped into memory. So only the words that
are said cost any, where an inference library would load the whole vocabulary, and itself too.
"""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from voicehost.language.understanding.likeness import Vectors

_CONFIG = "config.json"
_WORDS = "embeddings.word_embeddings.weight"
_START, _END, _UNKNOWN, _SPACE = "<s>", "</s>", "<unk>", "\u2581"
_LONGEST = 64  # tokens
_LONGEST_PIECE = 24  # bytes
_UNKNOWN_SCORE = -30.0
_ROWS_AT_ONCE = 8192


def _quantised(name: str, tensor: Any) -> dict[str, Any]:
    length, *width = tensor.get_shape()
    if not width:
        return {name: tensor[:]}
    values, scales = [], []
    for start in range(0, length, _ROWS_AT_ONCE):
        rows = tensor[start : min(start + _ROWS_AT_ONCE, length)]
        scales.append(np.maximum(np.abs(rows).max(axis=1), 1e-9) / 127)
        values.append(np.rint(rows / scales[-1][:, None]).astype(np.int8))
    return {name: np.concatenate(values), f"{name}.scale": np.concatenate(scales)}


class MultilingualEmbedder:
    FILES = (_CONFIG, "tokenizer.json", "model.safetensors")  # on the hub

    @staticmethod
    def convert(folder: Path, config: Path, tokenizer: Path, weights: Path) -> None:
        """Keeps the word pieces that plain text can hold, and each matrix row's own scale."""
        from safetensors import safe_open

        vocabulary = json.loads(tokenizer.read_bytes())["model"]["vocab"]
        kept = sorted(
            (piece.encode(), score, row)
            for row, (piece, score) in enumerate(vocabulary)
            if piece == piece.lower() and len(piece.encode()) <= _LONGEST_PIECE
        )
        pieces, scores, rows = map(np.array, zip(*kept, strict=True))
        arrays = {"pieces": pieces, "scores": scores.astype(np.float32)}
        with safe_open(weights, "numpy") as tensors:
            for name in tensors.keys():  # noqa: SIM118 (it is no dict)
                if name.endswith(("weight", "bias")) and not name.startswith("pooler"):
                    arrays |= _quantised(name, tensors.get_slice(name))
        for name in (_WORDS, f"{_WORDS}.scale"):
            arrays[name] = arrays[name][rows]
        for name, array in arrays.items():
            np.save(folder / f"{name}.npy", array)
        (folder / _CONFIG).write_bytes(config.read_bytes())

    def __init__(self, folder: Path) -> None:
        self._config = json.loads((folder / _CONFIG).read_bytes())
        self._arrays: dict[str, Any] = {
            path.stem: np.asarray(np.load(path, mmap_mode="r")) for path in folder.glob("*.npy")
        }
        largest = self._config["hidden_size"] * self._config["intermediate_size"]
        self._scratch = np.empty(largest, np.float32)  # fresh memory costs more than the sums

    def embed(self, text: str) -> "Vectors":
        pieces = [piece for word in text.split() for piece in self._split(_SPACE + word)]
        rows = [self._row(piece) for piece in (_START, *pieces[:_LONGEST], _END)]
        states = (
            self._looked_up(_WORDS, rows)
            + self._looked_up("embeddings.position_embeddings.weight", range(len(rows)))
            + self._looked_up("embeddings.token_type_embeddings.weight", [0])
        )
        states = self._normalised(states, "embeddings")
        for layer in range(self._config["num_hidden_layers"]):
            states = self._layer(states, f"encoder.layer.{layer}")
        mean = states.mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)

    def _layer(self, states: Any, name: str) -> Any:
        query, key, value = (
            self._dense(states, f"{name}.attention.self.{part}")
            .reshape(len(states), self._config["num_attention_heads"], -1)
            .swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(1, 2) * query.shape[-1] ** -0.5
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed = (shares / shares.sum(axis=-1, keepdims=True) @ value).swapaxes(0, 1)
        states = self._added(states, mixed.reshape(states.shape), f"{name}.attention.output")
        wide = self._dense(states, f"{name}.intermediate.dense")
        gelu = 0.5 * wide * (1 + np.tanh(0.7978846 * wide * (1 + 0.044715 * wide * wide)))
        return self._added(states, gelu, f"{name}.output")

    def _added(self, states: Any, change: Any, name: str) -> Any:
        return self._normalised(states + self._dense(change, f"{name}.dense"), name)

    def _dense(self, states: Any, name: str) -> Any:
        arrays, weights = self._arrays, self._arrays[f"{name}.weight"]
        floats = self._scratch[: weights.size].reshape(weights.shape)
        floats[:] = weights
        product = (floats @ states.T).T
        return product * arrays[f"{name}.weight.scale"] + arrays[f"{name}.bias"]

    def _normalised(self, states: Any, name: str) -> Any:
        spread = np.sqrt(states.var(axis=1, keepdims=True) + self._config["layer_norm_eps"])
        plain = (states - states.mean(axis=1, keepdims=True)) / spread
        gain, bias = (self._arrays[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return plain * gain + bias

    def _looked_up(self, name: str, rows: Any) -> Any:
        return self._arrays[name][rows] * self._arrays[f"{name}.scale"][rows, None]

    def _row(self, piece: str) -> int | None:
        pieces, wanted = self._arrays["pieces"], piece.encode()
        row = int(pieces.searchsorted(wanted)) if len(wanted) <= _LONGEST_PIECE else len(pieces)
        return row if row < len(pieces) and pieces[row] == wanted else None

    def _split(self, word: str) -> list[str]:
        """SentencePiece's likeliest way to cut a word."""
        best: list[tuple[float, list[str]]] = [(0.0, [])]
        for end in range(1, len(word) + 1):
            ways = [(best[-1][0] + _UNKNOWN_SCORE, [*best[-1][1], _UNKNOWN])]
            for start in range(max(end - _LONGEST_PIECE, 0), end):
                if (row := self._row(piece := word[start:end])) is not None:
                    score, pieces = best[start]
                    ways.append((score + self._arrays["scores"][row], [*pieces, piece]))
            best.append(max(ways))
        return best[-1][1]
