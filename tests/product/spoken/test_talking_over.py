"""The microphone hears the room speaker, as a laptop's does."""

from contextlib import closing

import numpy as np
import pytest
from voicehost.dialogue.asides import PACES

from tests.product.spoken import positions
from tests.product.spoken.hosting import DEVICES, PATIENCE, wording
from tests.product.spoken.senses import is_silent
from tests.virtual_table.server import wait_until
from voicehost.engine import Action
from voicehost.sound.clip import Clip
from voicehost.speech.synthesis.sentences import sentences_of

TRIES = 3
SLOWER, HOW_TO_PLAY = ",", "i"  # keys


def three_or_four_to_pull(match):
    pulls = {Action("pull", 3), Action("pull", 4)}
    return positions.at(match, "ravens-pull", seat=2) and pulls <= set(match.step.actions)


@pytest.fixture(autouse=True)
def echo(table):
    table.loop_room()


def start(launch, pace):
    match = positions.find("ravens", three_or_four_to_pull)
    positions.save(match, pace)
    return launch(f"resume --json {DEVICES}"), match.record.actions


@pytest.mark.long
def test_the_host_never_obeys_itself(launch, table):
    """Its recap, its reminders and its help are full of the numbers that it is listening for."""
    players, actions = start(launch, positions.CLEAR)
    host = players.host

    nap = host.await_saying(wording("asleep"))
    host.await_line(lambda line: line.type == "ask", nap)
    table.record("room").catch_up(3)

    *reminders, waking = [line for line in host.lines if line.type == "ask"]
    assert [ask.answers for ask in reminders] == [reminders[0].answers] * 3
    assert host.lines[-1] == waking
    assert not {wording("missed"), wording("awake")} & set(host.said())
    assert positions.saved_actions() == actions


@pytest.mark.long
def test_stop_over_its_voice_silences_it_and_moves_nothing(launch, table, voices):
    room = table.record("room")
    players, actions = start(launch, positions.CLEAR)
    host, question = players.host, players.question()
    rules = wording("ravens-how-to-play")
    length = sum(voices.clip(sentence).seconds for sentence in sentences_of(rules)) / PACES[0]
    host.press(SLOWER * PACES.index(positions.CLEAR))

    def stops_the_rules():
        """Told as slowly as can be, they outlast even a recogniser that has fallen behind."""
        before = host.lines[-1]
        host.press(HOW_TO_PLAY)
        began = host.await_saying(rules, before)
        wait_until(lambda: not is_silent(room, began.at + 1), PATIENCE)
        while not any(line.type == "ask" for line in host.after(began)):
            assert host.process.poll() is None
            players.say("stop")
            room.catch_up(2)
        sounds = room.catch_up(2).sounds(since=began.at)
        return sounds[-1][1] - sounds[0][0] < 0.9 * length

    assert any(stops_the_rules() for _ in range(TRIES))
    assert players.question().answers == question.answers
    assert positions.saved_actions() == actions


def test_three_no_four_pulls_four(launch, voices):
    def change_of_mind():
        first, second = (voices.clip(words, seat=2) for words in ("three", "no, four"))
        pause = np.zeros(round(0.4 * first.rate))
        return Clip(np.concatenate([first.samples, pause, second.samples]), first.rate)

    def pull():
        players, actions = start(launch, pace=2.0)
        players.mean("four")
        with closing(players.host):
            while players.play_until(lambda ask: ask.answers != ["yes", "no"]).seat == 2:
                players.pass_over(players.question())
                players.utter(change_of_mind())
        return positions.saved_actions()[len(actions)]

    # A correction that is mumbled is lost, and then only a new game gives another chance.
    assert any(pull() == Action("pull", 4) for _ in range(TRIES))
