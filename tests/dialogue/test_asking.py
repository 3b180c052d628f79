"""Reminders, doubts, repair, changes of mind and keys."""

from random import Random

import pytest

from tests.dialogue.sitting import FRONT_END, sit
from voicehost.engine import Action
from voicehost.games import GAMES
from voicehost.games.players import bot_action
from voicehost.language.vocabulary import Meaning
from voicehost.protocol import SWITCH, Ask, AskRace, AskRelease, Heard, Released, Shouts

MISSED = Heard(attempt=True)


def at_pull():
    return sit(seed=3).until_step("ravens-pull")


@pytest.mark.parametrize("phrase", ["roll", "my turn", "um, roll the dice please"])
def test_a_roll_can_be_asked_for_in_everyday_words(phrase):
    assert len(sit().say(phrase).actions) >= 1


@pytest.mark.parametrize("phrase", ["don't roll", "I like rolls with butter", "yes", "no"])
def test_table_talk_moves_nothing(phrase):
    assert sit().say(phrase).actions == ()


def test_a_doubtful_move_is_made_only_after_a_yes():
    s = at_pull()
    before, perch = s.actions, s.wait.answers[0]
    s.say(perch, sure=False)
    assert s.prompt == f"Did you say {perch}?"
    assert s.say("no").actions == before
    assert s.say(perch, sure=False).say("yes").actions[len(before)].kind == "pull"


def test_a_doubtful_no_is_not_confirmed_with_a_yes_or_no_question():
    s = sit().say("quit").say("no", sure=False)
    assert s.prompt == "Was that a yes, or a no?"
    assert s.say("no").wait.answers == ("roll",)


def test_a_doubtful_command_is_confirmed():
    s = sit().say("pause", sure=False)
    assert s.prompt == "Did you say pause?"
    assert s.say("yes").wait.answers == ("continue",)


def test_a_final_move_is_echoed_and_can_be_changed():
    s = at_pull()
    before, (first, second, *_) = s.actions, s.wait.answers
    wanted = s.step.actions[1]
    s.say(first, skip_passing=False)
    assert (s.text, s.wait.passing, s.actions) == (f"Perch {first}.", True, before)
    assert s.say(f"no, {second}").actions[len(before)] == wanted


def test_a_final_move_that_only_began_a_sentence_is_asked_about():
    s = at_pull()
    before, answer = s.actions, s.wait.answers[0]
    s.say(answer, skip_passing=False)
    s.reply(Heard("confirm", Meaning(answer), "that's when the shop shuts"))
    assert (s.text, s.actions) == (f"Did you mean, {answer}?", before)


def test_a_bare_no_after_the_echo_asks_again():
    s = at_pull()
    before, answers = s.actions, s.wait.answers
    s.say(answers[0], skip_passing=False).say("no")
    assert (s.actions, s.wait.answers) == (before, answers)


def test_an_answer_that_is_not_allowed_gets_its_reason():
    s = at_pull()
    before = s.actions
    s.say(str(s.step.refusals[0][0].value))
    assert "already yours" in s.text
    assert s.actions == before


def test_repair_asks_again_then_names_choices_then_offers_then_keys():
    s = at_pull()
    answers = s.wait.answers
    assert s.reply(MISSED).wait.answers == answers
    assert s.reply(MISSED).prompt.startswith("Say the number")
    assert s.reply(MISSED).wait.answers == ("yes", "no")
    assert s.prompt != s.say("no").prompt
    offered = answers.index(s.prompt.split()[-1].strip("?"))
    assert "Press Y" in s.reply(MISSED).text
    wanted, count = s.step.actions[offered], len(s.actions)
    assert s.press("y").actions[count] == wanted


@pytest.mark.parametrize("as_a_refusal", [False, True])
def test_a_no_that_is_never_made_out_still_brings_the_next_offer(as_a_refusal):
    s = at_pull().reply(MISSED).reply(MISSED).reply(MISSED)
    offers = [s.prompt]
    for _ in range(3):
        s.say(str(s.step.refusals[0][0].value)) if as_a_refusal else s.reply(MISSED)
        offers.append(s.prompt)
    assert offers[0] == offers[2] != offers[3]
    assert s.wait.answers == ("yes", "no")


def test_a_child_misheard_twice_gets_easier_questions_until_understood():
    s = sit("antarctic").reply(MISSED).reply(MISSED)
    s.say("one").until(lambda s: s.wait.seat == 2)
    assert s.wait.answers != ("yes", "no")
    s.until(lambda s: s.wait.seat == 1)
    assert s.wait.answers == ("yes", "no")
    s.say("two").until(lambda s: s.wait.seat == 2).until(lambda s: s.wait.seat == 1)
    assert s.wait.answers != ("yes", "no")


def test_silence_gets_two_reminders_and_then_the_host_sleeps():
    s = sit()
    for _ in range(2):
        assert s.wait.patience >= 10
        assert "roll" in s.silence().text
    assert s.silence().wait.patience is None
    assert s.say("roll").lines == []
    assert s.actions == ()
    assert s.say("wake up").wait.answers == ("roll",)


def test_an_empty_line_moves_nothing_however_often():
    s = sit(equipment=FRONT_END)
    for _ in range(5):
        assert s.say("").wait.answers == ("roll",)
    assert s.actions == ()


def test_long_lists_come_three_at_a_time():
    s = sit(game=None)
    assert s.prompt.count(",") == 2
    first = s.prompt
    assert s.say("more").prompt != first
    assert "great adventure" in s.prompt.lower()


def test_voice_and_keys_can_be_mixed_within_a_turn():
    s = at_pull()
    perch, count = s.step.actions[0].value, len(s.actions)
    assert s.reply(MISSED).press(str(perch % 10)).actions[count] == Action("pull", perch)


def test_keys_are_named_for_answers_that_are_no_numbers():
    s = sit(game=None).press("h")
    assert "press one" in s.text.lower()
    assert s.press("1").press("1").table.match.game.name == "ravens"


def test_a_single_switch_reaches_the_commands():
    s = sit().silence().press(SWITCH)
    while s.prompt != "Something else?":
        s.silence()
    s.press(SWITCH)
    while s.prompt != "Pause?":
        s.silence()
    assert s.press(SWITCH).wait.answers == ("continue",)
    assert s.press(SWITCH).wait.answers == ("roll",)


def play_with(s, reply):
    for _ in range(20_000):
        if s.ended:
            return s
        if isinstance(s.wait, AskRace):
            s.reply(Shouts(()))
        elif isinstance(s.wait, AskRelease):
            s.reply(Released((s.step.target - 1) * s.step.beat_ms))
        else:
            reply(s)
    raise AssertionError(f"stranded at {s.text!r}")


@pytest.mark.parametrize("game", GAMES)
def test_a_child_who_says_only_yes_and_no_finishes(game):
    rng = Random(1)
    s = sit(game, options={"calm": "yes"})
    assert play_with(s, lambda s: s.say("yes" if s.likes_offer(rng) else "no")).ended.winners


@pytest.mark.parametrize("game", GAMES)
def test_digits_and_the_space_bar_finish(game):
    rng = Random(1)

    def press(s):
        answers = s.wait.answers
        if s.wanted() and len(answers) > 2:
            s.press(str(bot_action(s.table.match, s.wait.seat, "sharp").value % 10))
        else:
            s.press(rng.choice("1234567890"[: len(answers)] + "7890") if answers[1:] else SWITCH)

    assert play_with(sit(game), press).ended.winners


@pytest.mark.parametrize("game", GAMES)
def test_a_single_switch_finishes(game):
    rng = Random(1)

    def switch(s):
        scanning = (
            isinstance(s.wait, Ask) and s.wait.answers == ("yes", "no") and s.wait.patience < 5
        )
        if scanning and (s.prompt == "Something else?" or not s.likes_offer(rng)):
            s.silence()
        else:
            s.press(SWITCH)

    assert play_with(sit(game, options={"calm": "yes"}), switch).ended.winners
