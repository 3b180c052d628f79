"""Whisper's encoder with a head for phones, on a clip of any length."""

from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from voicehost.speech.recognition.phones.model import LONGEST_SECONDS
from voicehost.speech.recognition.phones.pronouncing import PHONES
from voicehost.speech.recognition.whisper.conversion import REPOSITORY, REVISION

_WIDTH, _HEADS, _LAYERS = 512, 8, 6
# These stay as Whisper learnt them. The rest see half as many steps, which halves their work.
_FROZEN_LAYERS = 2


class _Attention(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.q_proj, self.v_proj, self.out_proj = (nn.Linear(_WIDTH, _WIDTH) for _ in range(3))
        self.k_proj = nn.Linear(_WIDTH, _WIDTH, bias=False)

    def forward(self, steps: Tensor) -> Tensor:
        query, key, value = (
            part(steps).reshape(steps.shape[0], -1, _HEADS, _WIDTH // _HEADS).transpose(1, 2)
            for part in (self.q_proj, self.k_proj, self.v_proj)
        )
        weights = (query @ key.transpose(2, 3) * (_WIDTH // _HEADS) ** -0.5).softmax(-1)
        return self.out_proj((weights @ value).transpose(1, 2).flatten(2))


class _Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.self_attn = _Attention()
        self.self_attn_layer_norm, self.final_layer_norm = (nn.LayerNorm(_WIDTH) for _ in range(2))
        self.fc1, self.fc2 = nn.Linear(_WIDTH, 4 * _WIDTH), nn.Linear(4 * _WIDTH, _WIDTH)

    def forward(self, steps: Tensor) -> Tensor:
        steps = steps + self.self_attn(self.self_attn_layer_norm(steps))
        return steps + self.fc2(functional.gelu(self.fc1(self.final_layer_norm(steps))))


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.conv1 = nn.Conv1d(80, _WIDTH, 3, padding=1)
        self.conv2 = nn.Conv1d(_WIDTH, _WIDTH, 3, stride=2, padding=1)
        self.embed_positions = nn.Embedding(50 * LONGEST_SECONDS + 50, _WIDTH)
        self.layers = nn.ModuleList(_Layer() for _ in range(_LAYERS))
        self.layer_norm = nn.LayerNorm(_WIDTH)
        self.head = nn.Linear(_WIDTH, len(PHONES))
        for part in (self.conv1, self.conv2, self.embed_positions, self.layers[:_FROZEN_LAYERS]):
            part.requires_grad_(False)

    def forward(self, features: Tensor) -> Tensor:
        steps = functional.gelu(self.conv2(functional.gelu(self.conv1(features)))).transpose(1, 2)
        steps = steps + self.embed_positions.weight[: steps.shape[1]]
        for number, layer in enumerate(self.layers):
            if number == _FROZEN_LAYERS:
                steps = (steps[:, ::2] + steps[:, 1::2]) / 2
            steps = layer(steps)
        return self.head(self.layer_norm(steps)).float().log_softmax(-1)


def from_whisper() -> Network:
    torch.manual_seed(0)
    network, prefix = Network(), "model.encoder."
    weights = load_file(hf_hub_download(REPOSITORY, "model.safetensors", revision=REVISION))
    weights = {k.removeprefix(prefix): v for k, v in weights.items() if k.startswith(prefix)}
    positions = network.embed_positions.num_embeddings
    weights["embed_positions.weight"] = weights["embed_positions.weight"][:positions]
    network.load_state_dict(network.state_dict() | weights)
    return network


def averaged(files: list[Path]) -> Network:
    weights = [torch.load(file) for file in files]
    network = Network()
    network.load_state_dict({k: sum(w[k] for w in weights) / len(weights) for k in weights[0]})
    return network


def export(network: Network, file: Path) -> None:
    """Quantised to seven bits, since eight overflow on processors without VNNI."""
    from onnxruntime.quantization import quantize_dynamic

    torch.onnx.export(
        network.eval(),
        (torch.zeros(1, 80, 100),),
        file,
        input_names=["features"],
        dynamic_axes={"features": {2: "frames"}},
        opset_version=17,
        dynamo=False,
    )
    quantize_dynamic(
        file, file, op_types_to_quantize=["MatMul"], per_channel=True, reduce_range=True
    )
