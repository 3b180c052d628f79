"""Races and wind-ups through the live host, on a simulated clock and with a real echo."""

import time
from dataclasses import replace

import pytest

from harness import rooms
from tests.host.live.simulated_table import RATE
from tests.host.live.test_calls import ASK
from voicehost.engine import ROOM
from voicehost.host.live import timed_rounds
from voicehost.protocol import AskRelease, EchoTrouble, Key, Released, Say, Shout
from voicehost.sound.clip import Clip
from voicehost.sound.station import Pressed

WIND_UP = AskRelease(1, beats=6, period=0.5)


@pytest.fixture
def sit_down(simulate, narrator, host_says, monkeypatch):
    """A table at which the host has spoken, and so knows its echo."""
    monkeypatch.setattr(timed_rounds, "PAUSE_BEFORE_CUE", (0.5, 0.5))
    narrator.render = lambda text, *_: Clip(host_says(text), RATE)

    def sit(delay=None, **settings):
        table, host = simulate(**settings)
        table.echo_delay = delay
        host.finish([Say(ROOM, "Get ready, and call out the number as soon as you hear it.")])
        host.finish([Say(1, "", seconds=1)])
        return table, host, time.monotonic()

    return sit


def press(table, moment, key):
    table.at(moment, lambda: table.put(Pressed(key, at=moment)))


@pytest.mark.parametrize("delay", [0.15, 0.4])
def test_a_call_is_timed_from_when_the_cue_was_heard(delay, sit_down, player_says):
    table, host, now = sit_down(delay)
    table.say(now + 2, player_says("five"))
    shouts = host.exchange([], ASK).shouts
    truth = 1000 * (now + 2 - table.first_sound(now) - delay)
    assert shouts == (Shout(pytest.approx(truth, abs=30), "five"),)


def test_a_clap_releases_the_wind_up(sit_down, random):
    table, host, now = sit_down(0.15)
    table.say(now + 1.4, rooms.clap(random))
    ms = host.exchange([], WIND_UP).ms
    assert ms == pytest.approx(1000 * (now + 1.4 - table.first_sound(now) - 0.15), abs=10)


def test_the_wind_up_alone_releases_nothing(sit_down):
    _, host, _ = sit_down(0.15)
    assert host.exchange([], WIND_UP) == Released(None)


def test_keys_race_where_microphones_cannot(sit_down):
    table, host, now = sit_down(screen_reader=True)
    assert host.exchange([], ASK) == host.exchange([], WIND_UP) == EchoTrouble()
    press(table, now + 1, "l")
    (shout,) = host.exchange([], replace(ASK, keys_only=True)).shouts
    assert shout == Shout(540, "five", 2)  # the cue took 400 ms of pause and 60 of latency


@pytest.mark.parametrize("after", [0.1, 0.45, 1.5])
@pytest.mark.parametrize("ask", [ASK, replace(ASK, lead=(Say(ROOM, "Red."),)), WIND_UP])
def test_a_command_key_ends_a_round_and_its_sound_at_once(ask, after, sit_down):
    table, host, now = sit_down(mic=())
    press(table, now + after, "p")
    assert host.exchange([], ask) == Key("p")
    assert time.monotonic() <= now + after + 0.021
    host.finish([Say(1, "", seconds=1)])
    assert not table.played[round((now + after + 0.11 - 1000) * RATE) :].any()


def test_no_race_key_is_a_command_in_a_race(sit_down):
    table, host, now = sit_down(mic=())
    press(table, now + 1, "x")
    assert host.exchange([], ASK).shouts == ()
