"""What the dialogue makes of races and releases."""

from dataclasses import replace

import pytest

from tests.dialogue.sitting import FLAGGED, sit
from voicehost.engine import CALLED_OFF, Call, calls_of
from voicehost.protocol import AskRace, AskRelease, EchoTrouble, Released, Shout, Shouts, Trouble


def at_double(**more):
    s = sit("jungle", **more).until(lambda s: isinstance(s.wait, AskRace) and s.wait.decisive)
    return s, s.step.winning, len(s.actions)


def test_a_call_with_a_name_belongs_to_that_player():
    s, colour, count = at_double()
    meaning = s.wait.vocabulary.understand(f"Ben, {colour}!").name
    s.reply(Shouts((Shout(400, meaning),)))
    assert calls_of(s.actions[count]) == (Call(2, colour, 400),)


def test_a_call_with_no_name_goes_to_the_one_who_claims_it():
    s, colour, count = at_double()
    s.reply(Shouts((Shout(400, colour),))).say("no").say("yes")
    assert calls_of(s.actions[count]) == (Call(2, colour, 400),)


def test_the_host_never_guesses_between_two_claims():
    s, _, _ = at_double()
    s.reply(Shouts((Shout(400, None),))).say("yes").say("yes")
    s.until(lambda s: isinstance(s.wait, AskRace))
    assert len(s.wait.seats) == 1, "a quick draw"


def test_with_a_microphone_each_no_name_is_needed():
    s, colour, _ = at_double(equipment=replace(FLAGGED, seat_microphones=2))
    assert s.wait.microphones == {0: 1, 1: 2}
    assert s.wait.vocabulary.understand(f"{colour} Mia") is None


@pytest.mark.parametrize(("replies", "caller"), [(["yes"], 2), (["no", "yes"], 1)])
def test_an_unclear_call_is_put_first_to_the_owner_of_its_microphone(replies, caller):
    s, colour, count = at_double(equipment=replace(FLAGGED, seat_microphones=2))
    assert s.reply(Shouts((Shout(400, None, 2),))).wait.seat == 2
    for reply in replies:
        s.say(reply)
    assert calls_of(s.actions[count]) == (Call(caller, colour, 400),)


def test_one_person_against_bots_needs_no_name():
    s, colour, count = at_double(names=("Mia", "bot"))
    assert Call(1, colour, 200) in calls_of(s.reply(Shouts((Shout(200, colour),))).actions[count])


def test_where_echo_cancelling_fails_the_host_offers_keys_or_calm():
    s, colour, _ = at_double()
    assert s.reply(EchoTrouble()).wait.answers == ("keys", "calm")
    assert s.say("keys").say("shake").wait.keys_only
    assert "press A" in s.text
    assert {(1, colour), (2, colour)} <= set(s.wait.keys.values())
    s, _, _ = at_double()
    assert s.reply(EchoTrouble()).say("calm").table.match.game.setup.options["calm"] == "yes"


def test_a_release_is_measured_from_the_target_beat():
    s = sit("volcanoes").until(lambda s: isinstance(s.wait, AskRelease))
    count, target = len(s.actions), (s.step.target - 1) * s.step.beat_ms
    assert s.reply(Released(target - 70)).actions[count].value == -70


@pytest.mark.parametrize("way_out", ["key", "voice", "quit", "fault"])
def test_an_interrupted_race_is_drawn_afresh(way_out):
    s, _, count = at_double()
    if way_out == "key":
        assert s.press("p").wait.answers == ("continue",)
    elif way_out == "voice":
        assert s.say("pause").wait.answers == ("continue",)
    elif way_out == "quit":
        s.say("quit").say("yes")
    else:
        s.reply(Trouble("voice"))
    assert s.saved.record.actions[count:] == (CALLED_OFF,)
