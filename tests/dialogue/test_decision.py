import math
import random

import pytest

from voicehost.dialogue.decision import Decision, Situation, decide
from voicehost.language.chances import Chances, Cost
from voicehost.language.vocabulary import Meaning

THREE, STOP, CHEER = Meaning("three"), Meaning("stop", True), Meaning("chat-hooray", True)
BOLDNESS = {"ignore": 0, "ask": 1, "act": 2}


def decided(chance, meaning=THREE, cost=Cost.UNDOABLE, unclear=0.0, **situation):
    return decide(Chances({meaning: chance}, unclear), Situation({meaning: cost}, **situation))


@pytest.mark.parametrize(
    ("chance", "cost", "expected"),
    [
        (0.7, Cost.TELLS, "act"),
        (0.7, Cost.UNDOABLE, "ask"),
        (0.85, Cost.UNDOABLE, "act"),
        (0.85, Cost.FINAL, "ask"),
        (0.95, Cost.FINAL, "act"),
        (0.3, Cost.UNDOABLE, "ignore"),
    ],
)
def test_the_dearer_a_mistake_the_surer_the_host_must_be(chance, cost, expected):
    assert decided(chance, cost=cost).do == expected


def test_erasing_is_asked_about_only_when_it_is_very_likely():
    guesses = [decided(n / 100, STOP, Cost.ERASES, unclear=1 - n / 100) for n in range(75)]
    assert set(guesses) == {Decision("ask")}
    assert decided(0.85, STOP, Cost.ERASES, unclear=0.15) == Decision("ask", STOP)


def test_lateness_and_talk_never_make_the_host_bolder():
    dice = random.Random(0)
    for _ in range(500):
        chance, cost = dice.random() ** 0.3, dice.choice(list(Cost))
        rooms = [(0, 0), (4, 0), (60, 0), (60, 0.5), (60, 1)]
        boldness = [
            BOLDNESS[decided(chance, cost=cost, since_asked=late, talk_about=talk).do]
            for late, talk in rooms
        ]
        assert boldness == sorted(boldness, reverse=True)
    assert decided(0.9, since_asked=math.inf, talk_about=1).do == "ignore"


def test_what_is_for_the_host_but_unclear_is_asked_for_again():
    assert decided(0.05, unclear=0.9) == Decision("ask")


@pytest.mark.parametrize(
    ("situation", "expected"),
    [
        ({}, ["act", "ask", "ask", "act", "ask"]),
        ({"since_asked": -1}, ["act", "ignore", "ignore", "ignore", "ignore"]),
        ({"passing": True}, ["act", "ask", "ignore", "ignore", "ignore"]),
    ],
    ids=["after the question", "over the host's voice", "in a gap"],
)
def test_the_host_breaks_off_only_for_what_matters(situation, expected):
    cases = [(0.99, THREE, 0), (0.7, THREE, 0), (0.7, STOP, 0), (0.99, CHEER, 0), (0, THREE, 1)]
    assert [decided(c, m, unclear=u, **situation).do for c, m, u in cases] == expected


def test_small_talk_is_left_to_the_family_unless_it_follows_the_question():
    rooms = [{}, {"since_asked": 20}, {"talk_about": 0.5}]
    assert [decided(1, CHEER, Cost.TELLS, **room).do for room in rooms] == ["act", *["ignore"] * 2]


@pytest.mark.parametrize("cost", [Cost.TELLS, Cost.UNDOABLE])
def test_two_words_near_talk_must_be_as_sure_as_a_final_move(cost):
    rooms = [{"own_words": 2}, {"talk_about": 0.2}, {"own_words": 2, "talk_about": 0.2}]
    done = [decided(0.88, cost=cost, unclear=0.12, **room).do for room in rooms]
    assert done == ["act", "act", "ask"]


def test_a_long_sentence_that_nobody_asked_for_is_talk_though_part_of_it_is_like_a_request():
    cases = [(60, 5), (0, 12), (60, 12)]
    done = [decided(0.98, STOP, Cost.TELLS, since_asked=t, own_words=n).do for t, n in cases]
    assert done == ["act", "act", "ignore"]


def test_a_sentence_in_own_words_must_be_surer_only_when_nobody_asked_for_it():
    cases = [(0, True), (60, False), (60, True)]
    done = [decided(0.96, since_asked=late, own_words=4 * own).do for late, own in cases]
    assert done == ["act", "act", "ignore"]


def test_a_refusal_needs_the_evidence_that_a_move_would():
    seven = Meaning("seven")

    def refused(chance, **situation):
        chances = Chances({}, unclear=1.0, refused={seven: chance})
        return decide(chances, Situation(**situation)).refused

    assert refused(0.9) == (seven,)
    assert refused(0.6) == ()
    assert refused(0.9, since_asked=30, talk_about=1) == ()
