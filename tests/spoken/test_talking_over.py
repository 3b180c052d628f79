"""The microphone hears the room speaker, as a laptop's does."""

import time

import numpy as np
import pytest

from tests.spoken import positions
from tests.spoken.hosting import DEVICES, wording
from tests.spoken.senses import is_silent
from voicehost.engine import Action
from voicehost.sound.clip import Clip

TRIES = 4


def three_or_four_to_pull(match):
    pulls = {Action("pull", 3), Action("pull", 4)}
    return positions.at(match, "ravens-pull", seat=2) and pulls <= set(match.step.actions)


def start(launch, table, is_wanted, pace):
    table.loop_room()
    match = positions.find("ravens", is_wanted)
    positions.save(match, pace)
    return launch(f"resume --json {DEVICES}"), match.record.actions


@pytest.mark.long
def test_the_host_never_obeys_itself(launch, table):
    """Its recap, its reminders and its help are full of the numbers that it is listening for."""
    players, actions = start(launch, table, three_or_four_to_pull, pace=1.0)
    host = players.host

    nap = host.await_saying(wording("asleep"))
    host.await_line(lambda line: line.type == "ask", nap)
    table.record("room").catch_up(3)

    *reminders, waking = [line for line in host.lines if line.type == "ask"]
    assert [ask.answers for ask in reminders] == [reminders[0].answers] * 3
    assert host.lines[-1] == waking
    assert not {wording("missed"), wording("awake")} & set(host.said())
    assert positions.saved_actions() == actions


def test_stop_over_its_voice_silences_it_and_moves_nothing(launch, table):
    room = table.record("room")
    players, actions = start(launch, table, three_or_four_to_pull, pace=1.0)
    host = players.host
    rules = wording("ravens-how-to-play")
    question = players.question()

    def stops_the_rules():
        players.pass_over(host.lines[-1])
        host.press("i")
        began = host.await_saying(rules, host.lines[-1]).at
        time.sleep(1)
        players.say("stop")
        asked = players.question()
        return asked.at - began < 10 and is_silent(room.catch_up(2), asked.at + 0.5)

    assert any(stops_the_rules() for _ in range(TRIES))
    assert players.question().answers == question.answers
    assert positions.saved_actions() == actions


@pytest.mark.parametrize("pause", [0.15, pytest.param(0.6, marks=pytest.mark.long)])
def test_three_no_four_pulls_four(launch, table, voices, pause):
    players, actions = start(launch, table, three_or_four_to_pull, pace=1.5)

    def change_of_mind():
        first, second = (voices.clip(words, seat=2) for words in ("three", "no, four"))
        silence = np.zeros(round(pause * first.rate))
        return Clip(np.concatenate([first.samples, silence, second.samples]), first.rate)

    players.mean("four")
    for _ in range(TRIES * 2):
        question = players.question()
        if positions.saved_actions() != actions:
            break
        if "four" in question.answers:
            players.pass_over(question)
            players.utter(change_of_mind())
        else:
            players.answer(question)

    assert positions.saved_actions()[len(actions)] == Action("pull", 4)
