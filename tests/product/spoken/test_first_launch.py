"""No flags and no screen: the players know only what they hear."""

import signal

import pytest

from tests.product.spoken import positions
from tests.product.spoken.senses import is_silent, sounds_alone

pytestmark = pytest.mark.long


def first_roll(line):
    return line.answers == ["roll"]


def sit_down(players, hearing):
    players.hearing = hearing
    players.wishes = {"two", "raven wall", "nobody"}
    return players


def test_a_family_sets_up_by_ear_and_is_remembered(launch, table):
    # The headphones are not in the order of the seats, so a guess would be wrong.
    hearing = {1: [table.record("ears2")], 2: [table.record("ears1")]}
    players = sit_down(launch("--json"), hearing)

    for _ in range(2):
        players.answer(players.question(), "faster")
    players.play_until(first_roll)
    players.play_until(lambda ask: positions.saved_actions())

    family = positions.saved_family()
    assert [player.ears for player in family.players] == ["ears2", "ears1"]
    assert players.host.has_said("paired")
    players.host.process.send_signal(signal.SIGINT)
    players.host.wait()
    positions.discard_games()

    again = sit_down(launch("--json"), hearing)
    again.play_until(first_roll)
    # Being misheard costs a yes, a no or the same answer again, and these are not counted.
    assert len(set(again.answers) - {"yes", "no", "repeat"}) <= 3
    assert not again.host.has_said("have-headphones")
    assert again.host.has_said("hello-again")


def test_a_splitter_on_the_only_output(launch, table, last_raven_told_clearly):
    table.unplug("ears1")
    table.unplug("ears2")
    mias, bens = table.record("room", side=1), table.record("room", side=0)
    players = sit_down(launch("resume --json"), {1: [mias], 2: [bens]})

    players.play_until(lambda ask: any(line.private for line in players.host.lines))
    family = positions.saved_family()
    assert [player.ears for player in family.players] == ["room:right", "room:left"]

    paired = players.host.await_saying("paired").at
    whisper = next(line for line in players.host.lines if line.private)
    # From a little way in, since it can follow the room's line too closely to be told from it.
    assert any(sounds_alone(mias.catch_up(), bens, whisper.at + 0.6))
    assert not any(sounds_alone(bens, mias, paired))


def test_an_output_that_is_really_the_room_gets_no_secret(launch, table, last_raven_told_clearly):
    table.unplug("ears2")
    loudspeaker = table.record("ears1")
    players = sit_down(launch("resume --json"), {1: [loudspeaker], 2: [loudspeaker]})
    players.wishes, players.wary = {"surprise"}, True
    players.refusals.add("pair-again")

    way_out = players.play_until(lambda ask: "surprise" in ask.answers)
    assert players.finish()

    assert is_silent(loudspeaker.catch_up(), way_out.at + 1)
    assert not any(line.private for line in players.host.lines)
    assert players.host.has_said("hidden-by-host")
