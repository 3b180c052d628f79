"""Real microphones, speakers and echo, on the virtual sound server."""

import os
import queue
import threading
import time
from contextlib import ExitStack, closing
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from benchmarks import rooms
from tests.host.listening.test_calls import ASK
from tests.host.speaking.stage import Notes, in_background
from tests.virtual_table.server import wait_until
from voicehost.engine import ROOM
from voicehost.host.live.keys import Keys
from voicehost.host.live.listening import Listening
from voicehost.host.live.speaking import Speaking
from voicehost.host.live.timed_rounds import run_race, run_release
from voicehost.host.rendering import Renderer
from voicehost.protocol import AskRelease, EchoTrouble, Released, Say, Shout, Trouble
from voicehost.sound.devices.listing import list_devices
from voicehost.sound.echo.reference import EchoReference
from voicehost.sound.playback.loudness import Loudness
from voicehost.sound.playback.routing import Outputs
from voicehost.sound.playback.windup import windup
from voicehost.sound.tape import position_of

RATE = 16_000
WAIT = 60
# Enough to show that the echo's delay is taken off. Precision is for the benchmark: the voice's
# soft first sound and the server's timing both vary from run to run.
SLACK_MS = 80


class Gate:
    """The real recogniser, which a test can hold up or break."""

    def __init__(self, recogniser):
        self.prepare = recogniser.prepare
        self.open, self.reached = threading.Event(), threading.Event()
        self.open.set()
        self.broken = False
        self._recogniser = recogniser

    def recognise(self, samples, vocabulary):
        self.reached.set()
        self.open.wait(WAIT)
        if self.broken:
            raise RuntimeError("broken")
        return self._recogniser.recognise(samples, vocabulary)


@pytest.fixture
def sit_down(table, recogniser, narrator):
    with ExitStack() as opened:

        def sit(microphones=("mic",)):
            reference, heard, gate = EchoReference(), queue.Queue(), Gate(recogniser)
            outputs = Outputs(list_devices(), "room", Loudness(10), reference.add, ())
            opened.callback(outputs.close)
            listening = Listening(microphones, gate, reference, heard.put)
            opened.callback(listening.close)
            reading, writing = os.pipe()
            opened.callback(os.close, reading)
            opened.callback(os.close, writing)
            keys = opened.enter_context(closing(Keys(descriptor=reading)))
            speaking = Speaking(outputs, Renderer(narrator, False), Notes())
            catch_up(listening)
            return SimpleNamespace(
                listening=listening,
                speaking=speaking,
                gate=gate,
                heard=heard,
                press=lambda key: os.write(writing, key.encode()),
                parts=(speaking, listening, keys),
            )

        yield sit


def catch_up(listening):
    soon = position_of(time.monotonic() + 0.3)
    wait_until(lambda: listening.heard_until() > soon)


def next_meaning(seat):
    return seat.heard.get(timeout=WAIT).meaning.name


def said(samples):
    return np.pad(4 * samples, (1600, 12_000))


def test_an_answer_in_two_microphones_comes_once(table, sit_down, player_says):
    table.add_microphone("other", rate=44_100, channels=1)
    seat = sit_down(("mic", "other"))
    seat.listening.expect(ASK.vocabulary)
    table.speak(said(player_says("five")) / 4, RATE, "mic", wait=False)
    table.speak(said(player_says("five")), RATE, "other")
    before = time.monotonic()
    table.speak(said(player_says("nine")), RATE, "mic")
    assert next_meaning(seat) == "five"
    second = seat.heard.get(timeout=WAIT)
    assert second.meaning.name == "nine"
    assert before - 0.3 < second.start < time.monotonic()


def test_nothing_is_lost_while_the_recogniser_is_busy(table, sit_down, player_says):
    seat = sit_down()
    seat.gate.open.clear()
    seat.listening.expect(ASK.vocabulary)
    for word in ("five", "nine"):
        table.speak(said(player_says(word)), RATE)
    assert seat.listening.speaking
    seat.gate.open.set()
    assert [next_meaning(seat), next_meaning(seat)] == ["five", "nine"]


def test_old_speech_and_held_speech_answer_nothing(table, sit_down, player_says):
    seat = sit_down()
    seat.gate.open.clear()
    seat.listening.expect(ASK.vocabulary)
    table.speak(said(player_says("five")), RATE)
    assert seat.gate.reached.wait(WAIT)
    seat.listening.expect(ASK.vocabulary)
    seat.gate.open.set()
    seat.listening.hold(True)
    table.speak(said(player_says("five")), RATE)
    catch_up(seat.listening)
    seat.listening.hold(False)
    table.speak(said(player_says("nine")), RATE)
    assert next_meaning(seat) == "nine"


def test_a_failing_recogniser_is_reported_and_tried_again(table, sit_down, player_says):
    seat = sit_down()
    seat.gate.broken = True
    seat.listening.expect(ASK.vocabulary)
    for _ in range(2):
        table.speak(said(player_says("five")), RATE)
    assert seat.heard.get(timeout=WAIT) == Trouble("recogniser")
    catch_up(seat.listening)
    wait_until(lambda: not seat.listening.speaking)
    seat.gate.broken = False
    table.speak(said(player_says("nine")), RATE)
    assert next_meaning(seat) == "nine"


def test_a_stalled_or_missing_microphone_is_lost_until_reopened(table, sit_down):
    seat = sit_down(("mic", "other"))
    assert seat.listening.lost() == ("other",)
    table.add_microphone("other")
    seat.listening.reopen()
    assert seat.listening.lost() == ()
    table.pactl("suspend-sink", "mic-mouth", 1)
    wait_until(lambda: "mic" in seat.listening.lost())
    table.pactl("suspend-sink", "mic-mouth", 0)
    seat.listening.reopen()
    catch_up(seat.listening)
    wait_until(lambda: not seat.listening.lost())


def ms_between(recording, clip, answer):
    """From the clip's onset to the answer's, as they lie in a recording of the microphone."""
    heard = np.diff(recording.catch_up().mono)

    def onset(sound, before=None):
        opening = sound[rooms.true_span(sound)[0] :][:4000]
        return np.correlate(heard[:before], np.diff(opening)).argmax()

    answered = onset(answer)
    return (answered - onset(clip.at_rate(RATE).samples, before=answered)) / 16


def with_echo(table, sit_down, delay_ms):
    table.loop_room(delay_ms=delay_ms)
    seat = sit_down()
    seat.listening.expect(ASK.vocabulary)
    seat.speaking.play_now(Say(ROOM, "Five. Nine. Get ready, and call out five.")).wait()
    time.sleep(delay_ms / 1000 + 0.5)
    catch_up(seat.listening)
    wait_until(lambda: not seat.listening.speaking)
    assert seat.heard.empty(), "the host obeyed itself"
    seat.listening.expect(None)
    return seat


@pytest.mark.parametrize("delay_ms", [150, 400])
def test_a_call_is_timed_from_when_the_cue_was_heard(delay_ms, table, sit_down, player_says):
    seat = with_echo(table, sit_down, delay_ms)
    microphone = table.record("mic")
    race = in_background(run_race, replace(ASK, window=15), *seat.parts)
    wait_until(microphone.sounds)
    table.speak(np.pad(4 * player_says("five"), (RATE, 4000)), RATE)
    shouts = race.result(WAIT).shouts
    truth = ms_between(microphone, seat.speaking.render(ASK.cue), player_says("five"))
    assert shouts == (Shout(pytest.approx(truth, abs=SLACK_MS), "five"),)


def test_a_clap_releases_the_wind_up(table, sit_down, random):
    seat = with_echo(table, sit_down, 150)
    microphone = table.record("mic")
    release = in_background(run_release, AskRelease(1, beats=30, period=0.5), *seat.parts)
    wait_until(microphone.sounds)
    clap = rooms.clap(random)
    table.speak(np.pad(clap, (RATE, 4000)), RATE)
    ms = release.result(WAIT).ms
    assert ms == pytest.approx(ms_between(microphone, windup(30, 0.5), clap), abs=SLACK_MS)


def test_the_wind_up_alone_releases_nothing(table, sit_down):
    seat = with_echo(table, sit_down, 150)
    assert run_release(AskRelease(1, beats=4, period=0.5), *seat.parts) == Released(None)


def test_keys_race_where_microphones_cannot(table, sit_down):
    seat = sit_down()
    seat.listening.hold(True)
    assert run_race(ASK, *seat.parts) == EchoTrouble()
    assert run_release(AskRelease(1, 4, 0.5), *seat.parts) == EchoTrouble()

    room = table.record("room")
    race = in_background(run_race, replace(ASK, window=15, keys_only=True), *seat.parts)
    wait_until(room.sounds)
    time.sleep(0.3)
    seat.press("l")
    (shout,) = race.result(WAIT).shouts
    assert (shout.seat, shout.meaning, shout.ms > 0) == (2, "five", True)
