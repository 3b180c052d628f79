"""Teaches a network its lessons, with checkpoints."""

import sys
import time
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from fitting.acoustics import Random
from fitting.lessons import Lessons
from fitting.network import Network

_HEAD_RATE = 10  # times that of the layers
_STEPS_A_CHECKPOINT = 250


def train(network: Network, lessons: Lessons, steps: int, rate: float, file: Path) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    head = list(network.head.parameters())
    body = [p for p in network.parameters() if p.requires_grad and all(p is not h for h in head)]
    optimiser = torch.optim.AdamW(
        [{"params": body}, {"params": head}], betas=(0.9, 0.98), fused=True
    )
    checkpoint, first = file.with_suffix(".checkpoint"), 0
    if checkpoint.is_file():
        first, weights, moments = torch.load(checkpoint)
        network.load_state_dict(weights)
        optimiser.load_state_dict(moments)
    random, losses, began = np.random.default_rng(first), [], time.monotonic()
    has_bfloat16 = torch.cpu._is_avx512_bf16_supported()  # elsewhere it is emulated, slowly
    for step, (features, phones) in zip(range(first, steps), lessons.batches(), strict=False):
        now = rate * min((step + 1) / 120, (1 - step / steps) / 0.6, 1)
        optimiser.param_groups[0]["lr"], optimiser.param_groups[1]["lr"] = now, now * _HEAD_RATE
        with torch.autocast("cpu", enabled=has_bfloat16):
            chances = network(_masked(_at_another_pace(torch.from_numpy(features), random), random))
        spelt = torch.tensor([phone for each in phones for phone in each], dtype=torch.long)
        loss = functional.ctc_loss(
            chances.transpose(0, 1),
            spelt,
            [chances.shape[1]] * len(phones),
            [len(each) for each in phones],
            reduction="sum",
            zero_infinity=True,
        ) / max(len(spelt), 50)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_([*body, *head], 2, foreach=True)
        optimiser.step()
        losses.append(loss.item())
        if step % 50 == 49:
            minutes, mean = (time.monotonic() - began) / 60, np.mean(losses[-50:])
            print(f"{file.stem} {step + 1}/{steps}: {mean:.3f}, {minutes:.1f} min", file=sys.stderr)
        if step % _STEPS_A_CHECKPOINT == _STEPS_A_CHECKPOINT - 1:
            torch.save((step + 1, network.state_dict(), optimiser.state_dict()), f"{checkpoint}~")
            Path(f"{checkpoint}~").replace(checkpoint)
    torch.save(network.state_dict(), file)
    checkpoint.unlink(missing_ok=True)


def _at_another_pace(features: torch.Tensor, random: Random) -> torch.Tensor:
    frames = 4 * round(features.shape[2] * random.triangular(0.85, 1, 1.35) / 4)
    return functional.interpolate(features, frames, mode="nearest")


def _masked(features: torch.Tensor, random: Random) -> torch.Tensor:
    """Hides a few bands of some clips, so that no one band is relied on."""
    for clip in features:
        if random.random() < 0.4:
            low = random.integers(72)
            clip[low : low + random.integers(2, 10)] = clip.mean()
    return features
