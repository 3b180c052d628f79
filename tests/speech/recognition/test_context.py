import numpy as np
import pytest

from voicehost.language.vocabulary import Meaning
from voicehost.sound.analysis.utterances import Utterance, frames_in
from voicehost.speech.recognition.context import Context
from voicehost.speech.recognition.recogniser import Guess, Imprint

WORD = Utterance(0, 12, voiced=12)
SENTENCE = Utterance(0, 80, voiced=80)
TELEVISION = Utterance(0, 12, amid_talk=True, voiced=12)
YES = Guess("accept", Meaning("yes"))


def doubtful(word, verdict="confirm"):
    return Guess(verdict, Meaning(word), imprint=Imprint(word, np.ones(1)))


def wait(context, seconds):
    for _ in range(frames_in(seconds)):
        context.tick()


def learnt(context, seat):
    context.ask(seat, None)
    return [example.word for example in context.leaning(WORD).examples]


def test_only_a_lone_word_soon_after_the_question_is_met_eagerly():
    context = Context()
    assert context.leaning(WORD).readiness == "usual"
    context.invite()
    wait(context, 2)
    readiness = [context.leaning(said).readiness for said in (WORD, SENTENCE, TELEVISION)]
    assert readiness == ["eager", "usual", "wary"]
    wait(context, 8)
    assert context.leaning(WORD).readiness == "usual"


@pytest.mark.parametrize(
    ("between", "second", "said", "verdict"),
    [
        (lambda c: wait(c, 5), "nine", WORD, "accept"),
        (lambda c: c.ask(0, None), "nine", WORD, "accept"),
        (lambda c: wait(c, 5), "five", WORD, "ignore"),
        (lambda c: wait(c, 5), "nine", TELEVISION, "ignore"),
        (lambda c: wait(c, 30), "nine", WORD, "ignore"),
        (lambda c: c.ask(0, "refused"), "nine", WORD, "ignore"),
        (lambda c: c.note(YES, WORD), "nine", WORD, "ignore"),
    ],
    ids=["again", "asked again", "another", "television", "late", "refused", "answered"],
)
def test_the_same_word_twice_is_enough(between, second, said, verdict):
    context = Context()
    context.note(doubtful("nine", "ignore"), WORD)
    between(context)
    assert context.with_second_try(doubtful(second, "ignore"), said).verdict == verdict


@pytest.mark.parametrize(
    ("sequels", "expected"),
    [(["confirmed"], ["nine"]), (["refused"], []), (["confirmed", "undone"], []), ([None], [])],
)
def test_a_confirmed_word_is_learnt_for_its_player_until_it_is_undone(sequels, expected):
    context = Context()
    context.ask(0, None)
    context.note(doubtful("nine"), WORD)
    context.note(YES, WORD)
    for sequel in sequels:
        context.ask(1, sequel)
    assert (learnt(context, 0), learnt(context, 1)) == (expected, [])


def test_undoing_a_later_move_keeps_the_example():
    context = Context()
    context.ask(0, None)
    context.note(doubtful("nine"), WORD)
    context.ask(1, "confirmed")
    context.note(Guess("accept", Meaning("two")), WORD)
    context.ask(1, "undone")
    assert learnt(context, 0) == ["nine"]
