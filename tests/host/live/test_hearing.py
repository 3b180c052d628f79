"""The live host with the real recogniser and the real voice."""

import numpy as np
import pytest

from harness.virtual_table.server import wait_until
from tests.host.live.stage import STOP, THREE, in_background
from voicehost.engine import ROOM
from voicehost.language.vocabulary import Vocabulary
from voicehost.protocol import Ask, Say, Trouble

STORY = "The ravens fly around the castle wall all day long. " * 40


@pytest.fixture
def words(player_says, whisper_model):
    """A real speaker's digits. Here "nine" stands for a command."""
    return {word: np.pad(4 * player_says(word), 8000) for word in ("three", "nine")}


def ask(patience):
    return Ask(None, ("three",), Vocabulary({"three": THREE, "nine": STOP}), patience)


def test_a_command_silences_the_host_in_mid_story(table, open_host, words, models):
    host, room = open_host(mic=["mic"], real_voice=True), table.record("room")
    exchange = in_background(host.exchange, [Say(ROOM, STORY)], ask(0))
    wait_until(lambda: room.peak)
    table.speak(words["nine"], 16_000)
    assert exchange.result(60).meaning == STOP
    room.catch_up()
    assert table.record("room").catch_up().peak == 0


@pytest.mark.on_both_servers
def test_a_lost_microphone_is_named_and_heard_again_when_it_returns(table, open_host, words):
    table.add_microphone("other")
    host = open_host(mic=["mic"])
    table.unplug("mic")
    gone = host.exchange([], ask(30))
    assert (gone.lost, gone.equipment.microphone) == (("mic",), False)
    table.replug("mic")
    back = host.exchange([], ask(30))
    assert (back.lost, back.equipment.microphone) == ((), True)
    exchange = in_background(host.exchange, [], ask(60))
    table.speak(words["three"], 16_000)
    assert exchange.result(60).meaning == THREE


def test_a_stalled_microphone_is_lost_until_it_gives_sound_again(table, open_host, whisper_model):
    host = open_host(mic=["mic"])
    table.pactl("suspend-sink", "mic-mouth", 1)
    assert host.exchange([], ask(30)).lost == ("mic",)
    table.pactl("suspend-sink", "mic-mouth", 0)
    assert host.exchange([], ask(30)).equipment.microphone


def test_muting_is_announced_and_so_is_its_end(table, open_host, whisper_model):
    host = open_host(mic=["mic"])
    for muted, kind in [(1, "microphone-muted"), (0, "microphone-unmuted")]:
        table.pactl("set-source-mute", "mic", muted)
        assert host.exchange([], ask(9)) == Trouble(kind)
