"""What follows when the microphone has heard a whisper."""

import pytest

from tests.dialogue.phones import BENS, go, with_phones
from tests.dialogue.sitting import OUTPUTS, sit
from tests.dialogue.test_secrets import at_hide, pairs
from voicehost.engine import ROOM, Match
from voicehost.games import GAMES
from voicehost.language import load_language
from voicehost.language.numbers import spell
from voicehost.protocol import DevicesChanged, Route


def heard_aloud(s, output, mid_secret=False):
    s.secrets.clear()
    return s.reply(DevicesChanged(s.table.equipment, aloud=(output,), mid_secret=mid_secret))


def phones_at_hide(**more):
    return with_phones(seed=3, **more).until_step("ravens-hide")


def test_play_pauses_by_name_and_no_secret_follows():
    s = at_hide()
    word = s.wait.answers[0]
    heard_aloud(s, "ears2")
    assert "out loud, Ben, so I stopped" in s.text and "may have heard" not in s.text
    s.say_all(word, "where are my ravens", "repeat", "help")
    assert (s.secrets, s.route, s.wait.answers) == ([], {1: "ears1"}, ("ready", "without"))
    assert s.step.kind == "ravens-hide"


def test_the_table_is_told_if_words_got_out():
    assert "may have heard" in heard_aloud(at_hide(), "ears2", mid_secret=True).text


def test_headphones_carry_secrets_again_only_once_nobody_else_hears_them():
    s = heard_aloud(at_hide(), "ears2")
    s.hearers["ears2"] = {1, 2}
    assert s.say("ready").answer_probes().secrets == []
    s.hearers["ears2"] = {2}
    assert pairs(s.say("ready").answer_probes())
    assert not s.finish().leaks()


def test_code_words_that_may_have_been_overheard_tell_nothing_of_the_new_ones():
    unchanged = 0
    for seed in range(40):
        s = sit(seed=seed).until_step("ravens-hide")
        overheard = pairs(s)
        heard_aloud(s, f"ears{s.wait.seat}", mid_secret=True).say("ready").answer_probes()
        assert "new code words" in s.text and len(overheard) == len(pairs(s)) == 3
        unchanged += len(overheard.items() & pairs(s).items())
    assert unchanged < 8  # of 120; chance gives one in a hundred


def test_the_new_code_words_are_saved_with_the_game():
    s = at_hide()
    overheard = s.table.match.stream("code-words").random()
    record = heard_aloud(s, "ears2", mid_secret=True).saved.record
    resumed = Match(GAMES[record.game], record.seed, record.setup, record.actions)
    assert resumed.step == s.step
    assert resumed.stream("code-words").random() != overheard


def test_headphones_pulled_in_mid_secret_get_new_code_words_too():
    s = at_hide()
    overheard = pairs(s)
    s.reply(DevicesChanged(s.table.equipment, lost=("ears2",), mid_secret=True))
    assert pairs(s.plug(OUTPUTS).say("ready").answer_probes()) not in ({}, overheard)


def test_a_secret_that_was_stopped_is_told_once_it_is_safe():
    s = at_hide().say("hide it for me")
    perch = spell(s.actions[-1].value, "en")
    heard_aloud(s, "ears2").say("ready").answer_probes()
    assert [output for line, output in s.secrets if perch in line.text] == ["ears2"]


def test_the_game_can_go_on_without_those_headphones():
    s = heard_aloud(at_hide(), "ears2").say("without").finish()
    assert {output for _, output in s.secrets} == {"ears1"}


def test_a_phone_that_was_heard_is_checked_by_ear_before_it_whispers_again():
    s = phones_at_hide()
    overheard = pairs(s)
    heard_aloud(s, BENS)
    assert "out loud, Ben" in s.text and "back" not in s.text
    assert (s.wait.answers, 2 in s.route) == (("ready", "screen", "without"), False)
    assert s.say("ready").secrets == []
    assert pairs(s.say("no")) not in ({}, overheard)
    assert s.route[2] == BENS


def test_a_phone_that_was_heard_may_keep_to_its_screen():
    s = heard_aloud(phones_at_hide(), BENS).say("screen")
    assert s.wait.secret and 2 not in s.route
    assert BENS not in {output for _, output in s.finish().secrets}


def test_a_phone_that_was_heard_may_be_given_up():
    s = heard_aloud(phones_at_hide(), BENS).say("without").say("surprise").finish()
    assert s.ended and BENS not in {output for _, output in s.secrets}


def test_a_phone_that_was_heard_is_not_trusted_for_having_gone_and_come_back():
    s = go(heard_aloud(phones_at_hide(), BENS), BENS)
    s.plug([*s.table.equipment.outputs, BENS])
    assert (s.secrets, 2 in s.route, s.wait.answers[0]) == ([], False, "ready")


def test_alone_with_a_robot_no_whisper_needs_guarding():
    def routes(s):
        return {output.alone for output in s.log if isinstance(output, Route) and output.ears}

    assert routes(at_hide(names=("bot", "Ben"))) == {True}
    assert routes(at_hide()) == {False}


@pytest.mark.parametrize("on_phones", [False, True])
def test_it_is_said_in_german_too(on_phones):
    s = (phones_at_hide if on_phones else at_hide)(language=load_language("de"))
    heard_aloud(s, BENS if on_phones else "ears2", mid_secret=True)
    assert "laut" in s.text and {line.to for line in s.lines} == {ROOM}
    assert s.wait.answers[0] == "bereit"
