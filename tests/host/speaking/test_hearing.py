"""The live end with the real recogniser and the real voice."""

from contextlib import closing

import pytest

from tests.host.speaking.stage import STOP, THREE, ask, in_background
from tests.virtual_table.server import wait_until
from voicehost.engine import ROOM
from voicehost.language import load_language
from voicehost.protocol import Say, Silence
from voicehost.speech.synthesis.narrator import open_narrator
from voicehost.storage.line_cache import LineCache

STORY = "The ravens fly around the castle wall all day long. " * 40


@pytest.fixture(scope="module")
def words(models):
    with closing(open_narrator(load_language(), LineCache())) as player:
        return {word: next(player.speak(f"{word}!", private=True)) for word in ("three", "stop")}


def say_until_heard(table, word, exchange):
    while not exchange.done():
        table.speak(word.samples, word.rate)
        table.record("mic").catch_up(1.5).stop()
    return exchange.result()


def test_stop_silences_the_host_in_mid_story(table, open_end, words):
    end, room = open_end(mic=["mic"], real_voice=True), table.record("room")
    exchange = in_background(end.exchange, [Say(ROOM, STORY)], ask(0))
    wait_until(lambda: room.peak)
    heard = say_until_heard(table, words["stop"], exchange)
    assert heard.meaning == STOP
    room.catch_up()
    assert table.record("room").catch_up().peak == 0


def test_a_lost_microphone_is_named_and_heard_again_when_it_returns(table, open_end, words):
    table.add_microphone("other")
    end = open_end(mic=["mic"])
    table.unplug("mic")
    gone = end.exchange([], ask(30))
    assert (gone.lost, gone.equipment.microphone) == (("mic",), False)
    table.replug("mic")
    back = end.exchange([], ask(30))
    assert (back.lost, back.equipment.microphone) == ((), True)
    exchange = in_background(end.exchange, [], ask(60))
    assert say_until_heard(table, words["three"], exchange).meaning == THREE


@pytest.mark.long
def test_with_a_screen_reader_tab_opens_the_microphone_once(table, open_end, keyboard, words):
    end, three = open_end(mic=["mic"], screen_reader=True), words["three"]
    keyboard.write(b"\t")
    exchange = in_background(end.exchange, [], ask(60))
    table.record("mic").catch_up(0.5)
    table.speak(three.samples, three.rate)
    assert exchange.result(60).meaning == THREE
    exchange = in_background(end.exchange, [], ask(2.5))
    table.speak(three.samples, three.rate)
    assert exchange.result(60) == Silence()
