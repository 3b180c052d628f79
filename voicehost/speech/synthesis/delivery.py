"""Makes every voice's sentences start at once, sound equally loud, and keep the chosen pace."""

import numpy as np

from voicehost.sound.clip import Clip, Samples

SLOWEST, FASTEST = 0.5, 3.0
SPEECH_PEAK = 0.9

_LOUDNESS = 0.16  # the root mean square of the voiced parts
_PAUSE_SECONDS = 0.16
_FRAME_SECONDS = 0.005
_SILENT_SHARE = 0.01  # of the loudest frame; an "f" is little more
_VOICED_SHARE = 0.1
_HOP_SECONDS = 0.012
_SEARCH_SECONDS = 0.007


def tidy(clip: Clip) -> Clip:
    """Trimmed of silence at both ends, and levelled."""
    size = round(_FRAME_SECONDS * clip.rate)
    frames = clip.samples[: len(clip.samples) // size * size].reshape(-1, size)
    if not frames.any():
        return Clip(clip.samples[:0], clip.rate)
    levels = np.sqrt(np.mean(frames**2, axis=1))
    audible = np.flatnonzero(levels > _SILENT_SHARE * levels.max())
    samples = frames[max(0, audible[0] - 2) : audible[-1] + 4].reshape(-1)
    loudness = np.sqrt(np.mean(levels[levels > _VOICED_SHARE * levels.max()] ** 2))
    gain = min(_LOUDNESS / loudness, SPEECH_PEAK / np.abs(samples).max())
    return Clip((samples * gain).astype(np.float32), clip.rate)


def at_pace(clip: Clip, pace: float) -> Clip:
    """The sentence and the pause after it, `pace` times as fast, at the same pitch."""
    pace = min(max(pace, SLOWEST), FASTEST)
    samples = np.pad(clip.samples, (0, round(_PAUSE_SECONDS * clip.rate)))
    return Clip(samples if pace == 1 else _stretch(samples, clip.rate, pace), clip.rate)


def _stretch(samples: Samples, rate: int, pace: float) -> Samples:
    """Overlap-add of similar waveforms (WSOLA). The voices' own speed controls reach less far."""
    hop, search = round(_HOP_SECONDS * rate), round(_SEARCH_SECONDS * rate)
    size = 2 * hop
    window = np.hanning(size + 1)[:-1].astype(np.float32)
    source = np.pad(samples, (search, 2 * size + 2 * search))
    length = round(len(samples) / pace)
    result = np.zeros(length + size, dtype=np.float32)
    start = search
    for position in range(0, length, hop):
        result[position : position + size] += window * source[start : start + size]
        continuation = source[start + hop : start + hop + size]
        earliest = round((position + hop) * pace)
        nearby = source[earliest : earliest + size + 2 * search]
        start = earliest + int(np.argmax(np.correlate(nearby, continuation)))
    return result[:length]
