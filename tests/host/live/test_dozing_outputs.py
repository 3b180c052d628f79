"""Wireless outputs that doze off on digital silence."""

import time

import numpy as np
import pytest

from harness.virtual_table.recording import AUDIBLE
from tests.host.live.stage import SECRET, line
from voicehost.engine import ROOM
from voicehost.protocol import Route

DOZES_AFTER, WAKES_IN = 0.6, 0.5  # seconds
QUIET_VOLUME = 0.1


def reaching_the_ear(recording, channel):
    """What a headset plays, if it is sent 16-bit samples at a low volume and starts asleep."""
    samples = recording.samples[:, channel].copy()
    signal = np.flatnonzero(np.round(samples * QUIET_VOLUME * 32767))
    for start in signal[np.diff(signal, prepend=-np.inf) > DOZES_AFTER * recording.rate]:
        samples[start : start + round(WAKES_IN * recording.rate)] = 0
    return samples


@pytest.mark.parametrize(("to", "ears"), [(1, "wireless"), (1, "wireless:right"), (ROOM, "ears1")])
def test_no_line_loses_its_start_to_a_dozing_output(table, open_host, to, ears):
    table.add_output("wireless", bus="bluetooth")
    recording = table.record("wireless")
    host = open_host(speaker="wireless" if to == ROOM else "room")
    host.finish([Route({1: ears}), line(to, SECRET)])
    time.sleep(2 * DOZES_AFTER)
    host.finish([line(to, SECRET)])

    sent = np.abs(recording.catch_up().stop().samples[:, 1]) > AUDIBLE
    heard = np.abs(reaching_the_ear(recording, 1)) > AUDIBLE
    assert heard.sum() == sent.sum() > 0.4 * recording.rate
