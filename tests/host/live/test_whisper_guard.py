"""A headset whose sound reaches the microphone. The rates are in `benchmarks/whispers.py`."""

import threading
import time

import numpy as np
import pytest

from harness.virtual_table.server import wait_until
from harness.whispering import seconds_of_words, whisper, whispering
from voicehost.engine import ROOM
from voicehost.protocol import DevicesChanged, Probe, Route, Say, Silence

SECRET = whisper("Your raven is on perch four.")
LONG_SECRET = whisper(
    "One, tiger, two, apple, three, rocket, four, window, five, pizza, six, dragon."
)
WHOLE = 1.0  # seconds of words, at the least


@pytest.fixture
def headset(table):
    with whispering(table, voice="pyttsx3") as opened:
        yield opened


def words_played(headset, *cues, **how):
    began = time.monotonic()
    reply = headset.perform(*cues, **how)
    return reply, seconds_of_words(headset.ears.catch_up(), began)


def once_words_sound(headset, action):
    began = time.monotonic()

    def wait_and_act():
        wait_until(lambda: seconds_of_words(headset.ears, began), 60)
        action()

    threading.Thread(target=wait_and_act, daemon=True).start()


@pytest.mark.parametrize(("decibels", "delay"), [(0, 0.03), (-15, 0.25)])
def test_a_loudspeaker_gets_no_word_of_any_whisper(headset, decibels, delay):
    headset.sound_in_room(decibels)
    headset.delay(delay)
    reply, words = words_played(headset, SECRET, Route({1: "ears1"}), SECRET)
    assert (reply.aloud, reply.mid_secret, reply.lost, words) == (("ears1",), False, (), 0)
    headset.sound_in_room(None)
    reply, words = words_played(headset, SECRET)
    assert reply == Silence() and words > WHOLE


def test_spill_is_let_be_and_the_room_speaker_is_not_mistaken_for_it(headset, table):
    table.loop_room()
    headset.sound_in_room(-30)
    aloud = Say(ROOM, SECRET.text)
    reply, words = words_played(headset, aloud, whisper("Perch seven, and perch two."), aloud)
    assert reply == Silence() and words > WHOLE


def test_the_room_may_say_the_very_word_that_was_just_whispered(headset, table):
    table.loop_room()
    headset.sound_in_room(None)
    assert headset.perform(Say(1, "Four."), Say(ROOM, "Four.")) == Silence()


def test_a_microphone_that_hears_the_speaker_faintly_takes_less_for_a_loudspeaker(headset, table):
    table.loop_room()
    table.pactl("set-sink-volume", "room", "0.1")
    headset.sound_in_room(-28)
    reply, words = words_played(headset, Say(ROOM, "Hide your raven, Mia."), SECRET)
    assert (reply.aloud, words) == (("ears1",), 0)


def test_a_change_in_mid_whisper_stops_it(headset):
    headset.sound_in_room(None)
    _, whole = words_played(headset, LONG_SECRET)
    once_words_sound(headset, lambda: headset.sound_in_room(0))
    reply, words = words_played(headset, LONG_SECRET)
    assert (reply.aloud, reply.mid_secret) == (("ears1",), True)
    assert words < whole / 2


def test_headphones_pulled_in_mid_whisper_are_reported_so(headset, table):
    headset.sound_in_room(None)
    once_words_sound(headset, lambda: table.unplug("ears1"))
    reply = headset.perform(LONG_SECRET)
    assert (reply.lost, reply.mid_secret) == (("ears1",), True)


def test_spill_that_was_judged_by_ear_is_let_be_but_a_loudspeaker_never_is(headset):
    for decibels, is_let_be in ((-18, True), (0, False)):
        headset.sound_in_room(decibels)
        assert isinstance(headset.perform(SECRET), DevicesChanged)
        headset.perform(Probe("ears1", "butterfly"), patience=1)
        assert (headset.perform(SECRET) == Silence()) == is_let_be


def test_the_code_words_of_one_question_share_one_hush(headset):
    headset.sound_in_room(None)
    began = time.monotonic()
    headset.perform(*[whisper("Four.", prompt=True)] * 3, patience=0)
    assert len(headset.ears.catch_up().sounds(gap=0.2, since=began)) == 1 + 3


def test_a_din_is_hushed_three_times_and_then_the_whisper_goes_on(headset, table):
    headset.sound_in_room(None)
    table.speak(np.random.default_rng(0).normal(0, 0.1, 16_000 * 20), 16_000, wait=False)
    headset.perform()
    began = time.monotonic()
    assert headset.perform(whisper("Four."), patience=0) == Silence()
    wait_until(lambda: seconds_of_words(headset.ears, began))
    assert len(headset.ears.sounds(gap=0.2, since=began)) == 3 + 1


def test_no_whisper_goes_on_unguarded_when_the_microphone_is_lost(headset, table):
    table.unplug("mic")
    reply, words = words_played(headset, SECRET)
    assert (reply.lost, words) == (("mic",), 0)


def test_a_player_with_only_robots_about_may_use_a_loudspeaker(headset):
    headset.sound_in_room(0)
    reply, words = words_played(headset, SECRET, alone=True)
    assert reply == Silence() and words > WHOLE
