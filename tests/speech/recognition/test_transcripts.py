import pytest

from voicehost.language import load_language
from voicehost.speech.recognition.recogniser import Guess
from voicehost.speech.recognition.transcripts import understood

LANGUAGE = load_language()
NUMBER = LANGUAGE.grammar.vocabulary("number")


@pytest.mark.parametrize(
    ("text", "certain", "wary", "expected"),
    [
        ("I'm going to try six.", True, False, ("accept", "six")),
        ("I'm going to try six.", False, False, ("confirm", "six")),
        ("I'm going to try six.", True, True, ("confirm", "six")),
        ("Where am I?", True, True, ("accept", "where-am-i")),
        ("Six.", True, False, ("ignore", None)),  # weighed already, and found wanting
        ("Sixty.", True, False, ("ignore", None)),
        ("Me too.", True, False, ("ignore", None)),
        ("Thank you.", False, False, ("ignore", None)),
    ],
)
def test_a_transcript_moves_only_when_it_and_its_sense_are_sure(text, certain, wary, expected):
    guess, _ = understood(Guess(text=text, certain=certain), NUMBER, LANGUAGE.understand, wary)
    assert (guess.verdict, guess.meaning and guess.meaning.name) == expected
