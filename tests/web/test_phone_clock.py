from random import Random

import pytest

from voicehost.web.connection import QUICK_PINGS
from voicehost.web.phone_clock import OLDEST_PRESS, PhoneClock


def set_clock(offset, delay):
    clock = PhoneClock()
    for sent in range(QUICK_PINGS):
        there = sent + delay()
        clock.note_trip(sent, there + offset, there + delay())
    return clock


@pytest.mark.parametrize("seed", range(20))
def test_a_slow_and_uneven_network_does_not_move_a_press(seed):
    rng = Random(seed)
    offset = rng.uniform(-1e5, 1e5)
    clock = set_clock(offset, lambda: rng.uniform(0.02, 0.2))
    assert clock.to_host(100 + offset, arrived=100.2) == pytest.approx(100, abs=0.02)


@pytest.mark.parametrize(("claimed", "counted"), [(-5000, 100 - OLDEST_PRESS), (5000, 100)])
def test_a_press_cannot_be_from_long_ago_or_from_the_future(claimed, counted):
    assert set_clock(0, lambda: 0.01).to_host(claimed, arrived=100) == counted


def test_a_press_counts_from_its_arrival_until_the_clock_is_set():
    assert PhoneClock().to_host(3, arrived=100) == 100
