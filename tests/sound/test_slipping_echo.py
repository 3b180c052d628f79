"""One underrun on a busy computer delays the echo, and low tones cannot show by how much."""

import numpy as np
import pytest

from harness import rooms
from voicehost.host.live.calls import find_release
from voicehost.sound.playback.windup import windup

RATE = 16_000
DELAY = 0.1


@pytest.mark.parametrize(
    ("slip_ms", "overdrive", "after_beat_ms"),
    [(1, 0, 30), (10, 0, 0), (10, 0, 300), (40, 0, 70), (10, 2, 70), (10, 0, None), (10, 2, None)],
)
def test_a_clap_is_timed_though_the_echo_slips_as_the_wind_up_begins(
    slip_ms, overdrive, after_beat_ms, host_says, random
):
    intro = np.pad(host_says("Get ready, and let go on the third beat."), RATE // 2)
    played = np.concatenate([intro, windup(4, 0.5).at_rate(RATE).samples])
    echo = rooms.Room(DELAY, overdrive=overdrive).microphone(played, 0 * played, random)
    heard = np.concatenate([echo[: len(intro)], echo[len(intro) - slip_ms * RATE // 1000 :]])
    expected = None
    if after_beat_ms is not None:
        onset = len(intro) / RATE + DELAY + 1 + after_beat_ms / 1000
        heard += rooms.placed(len(heard) / RATE, (onset, rooms.clap(random)))
        expected = pytest.approx(onset * RATE, abs=0.03 * RATE)
    canceller, cleaned = rooms.cancelled(played, heard[: len(played)])

    def is_player(_, found):
        return canceller.player_spoke(rooms.START + found.start, rooms.START + found.end)

    assert find_release([cleaned], len(intro), is_player) == expected
