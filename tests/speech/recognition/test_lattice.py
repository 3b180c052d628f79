import math

import pytest

from voicehost.language import load_language
from voicehost.speech.recognition.whisper.lattice import Lexicon
from voicehost.speech.recognition.whisper.network import Token

END = {"": 1}


def odds(question, *steps):
    """Each step maps pieces of text to their odds, Whisper's own choice first."""
    lattice = [[Token(0, text, math.log(p)) for text, p in step.items()] for step in steps]
    found = Lexicon(load_language().grammar.vocabulary(question)).search(lattice)
    return {meaning.name: math.exp(score) for meaning, score in found.scores.items()}


def test_spellings_of_one_answer_add_up():
    first = {" Four": 0.4, " 4": 0.2, " for": 0.1, " five": 0.1, " floor": 0.1}
    assert odds("number", first, {".": 1}, END) == pytest.approx({"four": 0.7, "five": 0.1})


def test_a_near_miss_inside_a_phrase_is_found():
    steps = [{" Number": 1}, {" fine": 0.6, " five": 0.3}, {",": 1}, {" please": 1}, END]
    assert odds("number", *steps) == pytest.approx({"five": 0.3})


def test_an_answer_inside_other_words_is_none():
    assert odds("number", {" Four": 1}, {".": 1}, {" Dogs": 1}, END) == {}
    assert odds("number", {" Four": 1}, {"teen": 1}, END) == {}


def test_a_word_written_over_and_over_counts_once():
    assert odds("number", *[{" 1": 0.5}] * 5) == pytest.approx({"one": 0.25})


def test_no_near_miss_turns_the_sense_of_what_was_written():
    assert odds("yes-no", {" Not": 0.6, " Now": 0.3}, {" all": 1}, {" right": 1}, END) == {}
    steps = [{" Yeah": 1}, {",": 0.7, " no": 0.3}, {" no": 0.7, " yeah": 0.3}, END]
    assert "yes" not in odds("yes-no", *steps)
