"""Devices that go and come back."""

from tests.dialogue.sitting import OUTPUTS, sit
from voicehost.dialogue.state.secrecy import Privacy
from voicehost.protocol import DevicesChanged, Trouble


def unplugged(*lost):
    s = sit(seed=3).until_step("ravens-hide")
    question = (s.wait.seat, s.wait.answers)
    return s.plug([output for output in OUTPUTS if output not in lost], lost), question


def test_lost_headphones_pause_the_game_by_name():
    s, (_, words) = unplugged("ears2")
    assert "Ben, your headphones have come out. The game is paused." in s.text
    count, before = len(s.secrets), s.actions
    s.say(words[0]).say("where are my ravens").say("repeat")
    assert (len(s.secrets), s.actions, s.route) == (count, before, {1: "ears1"})


def test_play_goes_on_once_the_owner_is_confirmed_by_ear():
    s, question = unplugged("ears2")
    s.plug(OUTPUTS)
    assert 2 not in s.route
    s.answer_probes()
    assert (s.wait.seat, s.wait.answers) == question
    assert not s.finish().leaks()


def test_identical_headsets_that_swap_never_swap_secrets():
    s, question = unplugged("ears1", "ears2")
    s.secrets.clear()
    s.hearers |= {"ears1": {2}, "ears2": {1}}
    s.plug(OUTPUTS).answer_probes()
    assert (s.wait.seat, s.wait.answers) == question
    assert not s.finish().leaks()


def test_a_port_that_has_become_the_speaker_is_not_trusted():
    s = sit(seed=3).until_step("ravens-hide").plug(OUTPUTS, ["ears2"])
    s.secrets.clear()
    s.hearers["ears2"] = {1, 2}
    s.say("ready").answer_probes()
    assert "isn't private" in s.text
    assert s.secrets == []


def test_undo_does_not_end_the_pause():
    s = sit(seed=3).until_step("ravens-hide").say("hide it for me")
    s.plug(["room", "ears1"], ["ears2"]).say("undo")
    assert s.wait.answers == ("ready", "without")


def test_lines_that_a_new_device_cut_short_are_said_again():
    s = sit(seed=3).say("roll")
    said = s.text
    assert s.reply(DevicesChanged(s.table.equipment, cut_short=tuple(s.lines))).text == said


def test_lines_that_were_heard_before_a_new_device_came_are_not_said_again():
    s = sit("ravine", seed=1).say("roll")
    _, *rest = s.lines
    assert not rest[0].prompt
    assert s.reply(DevicesChanged(s.table.equipment, cut_short=tuple(rest))).lines == rest


def test_the_pair_that_is_left_can_be_shared():
    s, _ = unplugged("ears2")
    assert s.say("without").table.secrecy.way is Privacy.SHARED
    assert s.finish().ended.winners


def test_with_none_left_the_game_goes_on_blind():
    s, _ = unplugged("ears1", "ears2")
    assert s.say("without").say("blind").finish().ended.winners


def test_a_lost_microphone_pauses_by_name_until_it_is_heard_again():
    s = sit().plug(OUTPUTS, ["usb mic"], microphone=False)
    assert "usb mic" in s.text
    assert "is back" in s.plug(OUTPUTS, microphone=True).text
    assert s.say("ready").wait.answers == ("roll",)


def test_mending_a_device_ends_a_pause_as_it_says():
    s = sit().say("pause").plug(OUTPUTS, ["usb mic"], microphone=False)
    assert s.plug(OUTPUTS, microphone=True).say("ready").wait.answers == ("roll",)


def test_an_unrelated_device_changes_nothing():
    s = sit().plug([*OUTPUTS, "television"]).plug(OUTPUTS, ["television"])
    assert s.wait.answers == ("roll",)


def test_trouble_is_announced_and_play_goes_on():
    s = sit().reply(Trouble("recogniser"))
    assert "trouble listening" in s.text
    assert s.wait.answers == ("roll",)
