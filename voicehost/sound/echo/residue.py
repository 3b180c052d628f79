"""Turns down what subtraction leaves of an echo, and tells it from a player's voice.

A recogniser turns any level up, so even a whisper of echo must sink into the background.
"""

from typing import Any

import numpy as np

from voicehost.sound.analysis.frames import BAND_EDGES
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.sound.echo.subtraction import BLOCK, Subtraction, power_of

RINGING = 0.7  # share of the echo's power that a room still holds one block later
PLAYER_MARGIN = 16.0  # how far above the expected residue a sound must be to be a player's
FAINTEST = 0.1  # of a player, as a spectrum's power: 60 dB below full scale
UNDER_PLAYER = 0.3  # how much of the expected residue is taken out of a player's voice
PLAYER_LASTS = 12  # blocks
LEARNING = 0.15  # how fast the expected residue moves, in nepers a block
RESTS_AFTER = 50  # blocks without echo, by when the room has long stopped ringing
LOOKS_EVERY = 8  # blocks, while it rests, to keep up with the background

_WINDOW = np.sin(np.pi * (np.arange(2 * BLOCK) + 0.5) / (2 * BLOCK)).astype(np.float32)
_FADING = _WINDOW[BLOCK:] ** 2
_BAND = np.digitize(np.fft.rfftfreq(2 * BLOCK, 1 / LISTENING_RATE), BAND_EDGES[1:-1])
_BANDS = (_BAND[:, None] == np.arange(_BAND.max() + 1)).astype(np.float32)


class ResidueSuppressor:
    """Its output is one block behind its input."""

    def __init__(self, background: Samples) -> None:
        """`background` is two blocks of what the microphone hears in a quiet moment."""
        self.player = False  # whether the last block held more than echo and background
        self._recent = np.zeros((2, 2 * BLOCK), np.float32)
        self._overlap: Any = np.zeros(BLOCK, np.float32)
        self._background: Any = power_of(np.fft.rfft(background * _WINDOW)) @ _BANDS + 1e-9
        self._echo: Any = np.zeros(_BANDS.shape[1])
        self._share: Any = np.full(_BANDS.shape[1], 0.1)  # of the echo, that is usually left
        self._usual_echo: Any = np.zeros(_BANDS.shape[1])
        self._player_for = 0

    @property
    def share_left(self) -> float:
        """How much of the echo's power subtraction has lately been leaving."""
        return float(self._share @ self._usual_echo / (self._usual_echo.sum() + 1e-12))

    def suppress(self, block: Subtraction, only_echo: bool, surely_player: bool = False) -> Samples:
        """`only_echo` overrules its own judgement of who sounds, and `surely_player` both."""
        self._recent[:, :BLOCK] = self._recent[:, BLOCK:]
        self._recent[:, BLOCK:] = block.left, block.echo
        if block.quiet_for > RESTS_AFTER and block.quiet_for % LOOKS_EVERY:
            self._overlap = block.left * _FADING
            return self._recent[0, :BLOCK].copy()
        spectra = np.fft.rfft(self._recent * _WINDOW)
        left, echo = power_of(spectra) @ _BANDS + 1e-12
        # A speaker that distorts spreads each band's sound into the others.
        self._echo = np.maximum(echo + 0.01 * echo.mean(), RINGING * self._echo)
        residue = self._share * self._echo + 0.1 * (block.doubt @ _BANDS)

        beyond = np.maximum(0, left - PLAYER_MARGIN * residue - 4 * self._background).sum()
        stands_out = beyond > max(0.1 * left.sum(), self._background.sum(), FAINTEST)
        self.player = surely_player or (not only_echo and bool(stands_out))
        self._player_for = PLAYER_LASTS if self.player else max(0, self._player_for - 1)
        margin = UNDER_PLAYER if self._player_for else 2 * PLAYER_MARGIN
        kept = 0 if only_echo and not self._player_for else 1 - margin * residue / left
        kept = np.minimum(1, np.maximum(kept, self._background / left))
        self._learn(left, residue)

        cleaned = np.fft.irfft(spectra[0] * np.sqrt(kept)[_BAND]) * _WINDOW
        finished: Samples = (self._overlap + cleaned[:BLOCK]).astype(np.float32)
        self._overlap = cleaned[BLOCK:]
        return finished

    def _learn(self, left: Any, residue: Any) -> None:
        rise = np.where(residue < self._background, 1.03, 1.003)
        self._background *= np.where(left > self._background, rise, 0.9)
        self._background = np.maximum(self._background, 1e-9)
        telling = self._echo > 10 * self._background
        more = left > self._share * self._echo + 2 * self._background
        rate = LEARNING / 10 if self._player_for else LEARNING
        self._share *= np.exp(rate * telling * np.where(more, 0.7, -0.3))
        self._share = np.clip(self._share, 1e-3, 1)
        if telling.any():
            self._usual_echo = 0.98 * self._usual_echo + self._echo
