"""What English never asks of the code: letters of its own, genders and cases."""

import pytest

from voicehost.engine import Who, Word
from voicehost.language import load_language
from voicehost.language.lines import Lines
from voicehost.language.vocabulary import Meaning, plain_words
from voicehost.speech.synthesis.sentences import sentences_of

SOURCE = """
word-penguin = ein Pinguin
    .akk = einen Pinguin
    .gender = m
word-seal = eine Robbe
    .gender = f
ravens = { $n ->
        [one] einen Raben
       *[other] { $n } Raben
    } auf Feld { $n }.
dots = { FORM($n, "cardinal-feminine") } Runde, die { FORM($n, "ordinal") }.
found = Du findest { FORM($thing, "akk") }.
whose = { FORM($thing, "gender") ->
        [f] sie
       *[m] er
    }
start = { $word } geht es. { $word } auch.
"""


@pytest.mark.parametrize(
    ("message", "facts", "said"),
    [
        ("ravens", {"n": 1}, "Einen Raben auf Feld eins."),
        ("ravens", {"n": 21}, "Einundzwanzig Raben auf Feld einundzwanzig."),
        ("dots", {"n": 1}, "Eine Runde, die erste."),
        ("found", {"thing": Word("penguin")}, "Du findest einen Pinguin."),
        (
            "found",
            {"thing": (Word("penguin"), Word("seal"))},
            "Du findest einen Pinguin und eine Robbe.",
        ),
        ("found", {"thing": 5}, "Du findest fünf."),
        ("found", {"thing": Who(1)}, "Du findest örn 2."),
        ("whose", {"thing": Word("seal")}, "Sie"),
        ("start", {"word": "über"}, "Über geht es. Über auch."),
    ],
)
def test_numbers_and_words_take_their_forms(message, facts, said):
    assert Lines("de", SOURCE).render(message, facts, {1: "örn 2"}) == said


@pytest.mark.parametrize("typed", ["fünf", "FÜNF!", "fu\u0308nf", "fuenf", "funf", "5"])
def test_an_umlaut_is_understood_however_it_is_typed(typed):
    assert load_language("de").grammar.vocabulary("number").understand(typed) == Meaning("fünf")


def test_zwo_is_two():
    assert load_language("de").grammar.vocabulary("number").understand("zwo") == Meaning("zwei")


def test_only_a_language_s_own_letters_keep_their_accents():
    assert plain_words("Zoë, Jürgen Straße") == ["zoe", "jurgen", "strasse"]
    assert load_language("de").grammar.plain("Zoë, Jürgen Straße") == "zoe jürgen strasse"


def test_the_voice_is_given_umlauts():
    assert sentences_of("Jürgen würfelt. Größer!") == ["Jürgen würfelt.", "Größer!"]
