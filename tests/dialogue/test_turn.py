from dataclasses import replace

import pytest

from voicehost.dialogue.turn import BREATH, PATIENCE, PAUSE, THINKING, Said, Turn
from voicehost.language import load_language
from voicehost.language.chances import Chances

LANGUAGE = load_language()
GRAMMAR = LANGUAGE.grammar
NUMBER = GRAMMAR.vocabulary("number")
COLOURS = GRAMMAR.listen_for({"one": ["yellow"], "both": ["yellow and green"]})


def asked(vocabulary=NUMBER):
    turn = Turn(LANGUAGE.understand, vocabulary)
    turn.asked(0)
    return turn


def said(turn, text, chance=0.98, at=1.0, talk=0.0, seconds=0.4):
    meaning = turn.vocabulary.understand(text)
    chances = Chances({meaning: chance}) if meaning else LANGUAGE.understand(text, turn.vocabulary)
    return turn.hear(Said(chances, text, at, at + seconds, talk))


@pytest.mark.parametrize(
    ("vocabulary", "text", "details", "silence"),
    [
        (NUMBER, "four", {}, 0),
        (NUMBER, "four", {"chance": 0.9}, BREATH),
        (NUMBER, "four", {"at": 30}, BREATH),
        (NUMBER, "four", {"at": 30, "talk": 0.5}, PAUSE),
        (NUMBER, "four", {"chance": 0.6}, PAUSE),
        (NUMBER, "wait", {}, PAUSE),
        (NUMBER, "now what", {"at": 30}, THINKING),
        (NUMBER, "I would like to try four", {"at": 30}, THINKING),
        (NUMBER, "I would like to try four", {}, (BREATH + PAUSE) / 2),
        (NUMBER, "I would like to try four", {"seconds": 5}, THINKING),
        (COLOURS, "yellow and green", {"at": 30}, BREATH),
        (COLOURS, "yellow", {}, THINKING),
        (COLOURS, "yellow and green", {}, 0),
        (
            GRAMMAR.listen_for({"no": ["no"], "4": ["four"]}).for_second_thoughts(),
            "no",
            {},
            THINKING,
        ),
        (GRAMMAR.listen_for({"no": ["no"], "nobody": ["no one"]}), "no", {}, 0),
        (GRAMMAR.vocabulary("jungle-cards"), "red and", {}, PATIENCE),
        (NUMBER, "um", {}, PATIENCE),
        (NUMBER, "I don't", {}, PATIENCE),
    ],
)
def test_only_a_whole_answer_that_nothing_can_extend_waits_for_no_silence(
    vocabulary, text, details, silence
):
    assert said(asked(vocabulary), text, **details).silence == silence


@pytest.mark.parametrize(
    ("between", "second", "details", "is_taken"),
    [
        (None, "nine", {"at": 4}, True),
        (None, "five", {"at": 4}, False),
        (None, "nine", {"at": 4, "talk": 1}, False),
        (None, "nine", {"at": 30}, False),
        ("two", "nine", {"at": 4}, False),
    ],
    ids=["again", "another", "television", "late", "answered meanwhile"],
)
def test_the_same_doubtful_word_twice_is_that_word(between, second, details, is_taken):
    turn = asked()
    assert not turn.end(said(turn, "nine", 0.5)).sure
    if between:
        turn.end(said(turn, between, at=2))
    turn.open(NUMBER, host_speaks=True)
    turn.asked(details["at"] - 1)
    assert said(turn, second, 0.5, **details).heard.sure == is_taken


def test_a_doubt_is_raised_only_once_the_question_has_been_put():
    turn = asked()
    turn.open(NUMBER, host_speaks=True)
    assert [said(turn, "nine", chance).heard.verdict for chance in (0.7, 0.98)] == [
        "ignore",
        "accept",
    ]
    turn.asked(0.5)
    assert said(turn, "nine", 0.7).heard.verdict == "confirm"


@pytest.mark.parametrize(
    ("pause", "rest", "expected"),
    [
        (0.4, "the shop will shut soon", ("confirm", "nine")),
        (0.4, "the shop is not", ("confirm", "nine")),
        (0.4, "no, four", ("accept", "four")),
        (0.4, "I think it is", ("ignore", None)),
        (1.5, "the shop will shut soon", ("ignore", None)),
    ],
)
def test_what_goes_on_from_a_final_answer_must_bear_it_out(pause, rest, expected):
    turn = asked(replace(NUMBER, final=True))
    answer = turn.end(said(turn, "nine"))
    turn.open(NUMBER.for_second_thoughts(), host_speaks=True, passing=True)
    heard = said(turn, rest, at=answer.end + pause).heard
    assert (heard.verdict, heard.meaning and heard.meaning.name) == expected


def test_a_hedge_after_a_final_answer_is_no_call_for_help():
    turn = asked(replace(NUMBER, final=True))
    answer = turn.end(said(turn, "nine"))
    turn.open(NUMBER.for_second_thoughts(), host_speaks=True, passing=True)
    heard = said(turn, "I'm not sure", at=answer.end + 0.4).heard
    assert not heard.sure and heard.meaning in (None, answer.meaning)


def test_where_a_name_is_wanted_a_word_like_a_command_is_a_name():
    turn = asked(GRAMMAR.listen_for({}, open_ended=True))
    pause = turn.vocabulary.understand("pause")
    name = turn.hear(Said(Chances({pause: 0.6}, unclear=0.38), "Paul.", 1, 1.4)).heard
    assert (name.verdict, name.meaning, name.text) == ("accept", None, "Paul.")


@pytest.mark.parametrize(
    ("text", "talk", "is_taken"),
    [("maybe that's", 0, True), ("maybe that's", 0.2, False), ("help", 0.2, True)],
)
def test_two_unlisted_words_out_of_talk_are_no_request(text, talk, is_taken):
    chances = Chances({NUMBER.understand("help"): 0.85}, unclear=0.14)
    assert asked().hear(Said(chances, text, 1, 1.4, talk)).heard.sure == is_taken
