"""Downloads OpenAI's Whisper, and converts it for CTranslate2 without PyTorch."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from voicehost.paths import models_folder
from voicehost.sound.cpp_runtime import require_cpp_runtime
from voicehost.speech.models.hub import originals_for
from voicehost.speech.models.installing import installing

REPOSITORY, REVISION = "openai/whisper-base", "e37978b90ca9030d5170a5c07aadb050351a65bb"
_LAYOUT = 1  # raised when the converted files change, so that they are made afresh


def whisper_folder() -> Path:
    return models_folder() / f"whisper-{_LAYOUT}" / "base"


def whisper_ready() -> bool:
    return (whisper_folder() / "model.bin").is_file()


def ensure_whisper() -> None:
    require_cpp_runtime()
    ensure_converted(REPOSITORY, REVISION, whisper_folder())


def ensure_converted(repository: str, revision: str, folder: Path) -> None:
    """Replaces the folder's parent, unless the model is there. Nothing is left half made."""
    if not (folder / "model.bin").is_file():
        with originals_for(folder.parent) as originals:
            if not (folder / "model.bin").is_file():
                with installing(folder.parent) as new:
                    fetch = partial(originals.fetch, repository, revision=revision)
                    _convert(fetch, new / folder.name)


def _convert(fetch: Callable[[str], Path], folder: Path) -> None:
    from ctranslate2.specs import WhisperSpec
    from safetensors.numpy import load_file

    config = json.loads(fetch("config.json").read_bytes())
    tokenizer = json.loads(fetch("tokenizer.json").read_bytes())
    weights = load_file(fetch("model.safetensors"))
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill(spec, weights)
    numbers = tokenizer["model"]["vocab"] | {
        t["content"]: t["id"] for t in tokenizer["added_tokens"]
    }
    spec.register_vocabulary(sorted(numbers, key=numbers.get))
    spec.config.suppress_ids = config["suppress_tokens"]
    spec.config.suppress_ids_begin = config["begin_suppress_tokens"]
    spec.validate()
    spec.optimize("int8")
    folder.mkdir()
    spec.save(str(folder))


def _fill(spec: Any, weights: dict[str, Any]) -> None:
    def linear(target: Any, *names: str) -> None:
        """CTranslate2 stacks the projections that share an input. Keys have no bias."""
        matrices = [weights[f"{name}.weight"] for name in names]
        target.weight = np.concatenate(matrices)
        target.bias = np.concatenate(
            [
                weights.get(f"{name}.bias", np.zeros(len(matrix), np.float32))
                for name, matrix in zip(names, matrices, strict=True)
            ]
        )

    def norm(target: Any, name: str) -> None:
        target.gamma, target.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(target: Any, name: str, *stacks: list[str]) -> None:
        norm(target.layer_norm, f"{name}_layer_norm")
        for projection, parts in zip(target.linear, [*stacks, ["out"]], strict=True):
            linear(projection, *(f"{name}.{part}_proj" for part in parts))

    linear(spec.encoder.conv1, "model.encoder.conv1")
    linear(spec.encoder.conv2, "model.encoder.conv2")
    spec.decoder.embeddings.weight = weights["model.decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = spec.decoder.embeddings.weight
    for half, root in ((spec.encoder, "model.encoder"), (spec.decoder, "model.decoder")):
        half.position_encodings.encodings = weights[f"{root}.embed_positions.weight"]
        norm(half.layer_norm, f"{root}.layer_norm")
        for number, layer in enumerate(half.layer):
            name = f"{root}.layers.{number}"
            attention(layer.self_attention, f"{name}.self_attn", ["q", "k", "v"])
            if half is spec.decoder:
                attention(layer.attention, f"{name}.encoder_attn", ["q"], ["k", "v"])
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
