"""Which utterances are put down to the host's own voice."""

from types import SimpleNamespace

import pytest

from voicehost.host.live.voice.own_words import OwnWords
from voicehost.language import load_language
from voicehost.language.vocabulary import Meaning
from voicehost.protocol import Ask, Heard

NUMBERS = load_language().grammar.vocabulary("number")


@pytest.mark.parametrize(
    ("passing", "text", "is_echo"),
    [
        (False, "purse tree", True),
        (True, "perch three", True),
        (True, "that's when the shop shuts", False),
    ],
)
def test_a_doubt_about_a_repeated_move_is_no_echo_of_it(passing, text, is_echo):
    own_words = OwnWords()
    own_words.add("Perch three.", SimpleNamespace(started_at=10.0, ends_at=10.8, seconds=0.8))
    heard = Heard("confirm", Meaning("three"), text, start=10.1, end=11.0)
    ask = Ask(1, ("three",), NUMBERS, 0.6, passing=passing)
    assert own_words.explain(heard, ask, delay=0.0) == is_echo
