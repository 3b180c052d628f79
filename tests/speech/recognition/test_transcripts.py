import pytest

from voicehost.language import load_language
from voicehost.speech.recognition.recogniser import Guess
from voicehost.speech.recognition.transcripts import understood

LANGUAGE = load_language()
NUMBER = LANGUAGE.grammar.vocabulary("number")


@pytest.mark.parametrize(
    ("text", "certain", "readiness", "expected"),
    [
        ("I'm going to try six.", True, "usual", ("accept", "six")),
        ("I'm going to try six.", False, "usual", ("confirm", "six")),
        ("I'm going to try six.", True, "wary", ("confirm", "six")),
        ("Where am I?", True, "wary", ("accept", "where-am-i")),
        ("Six.", True, "usual", ("ignore", None)),  # weighed already, and found wanting
        ("Seventh.", True, "eager", ("accept", "seven")),
        ("Seventh.", True, "usual", ("confirm", "seven")),
        ("Sixty.", True, "usual", ("ignore", None)),
        ("Me too.", True, "usual", ("ignore", None)),
        ("Thank you.", False, "usual", ("ignore", None)),
    ],
)
def test_a_transcript_moves_only_when_it_and_its_sense_are_sure(text, certain, readiness, expected):
    guess, _ = understood(Guess(text=text, certain=certain), NUMBER, LANGUAGE.understand, readiness)
    assert (guess.verdict, guess.meaning and guess.meaning.name) == expected
