import pytest

from voicehost.dialogue.decision import decide_at_once
from voicehost.language import load_language
from voicehost.language.vocabulary import Meaning
from voicehost.speech.recognition.recogniser import Evidence

LANGUAGE = load_language()
NUMBER = LANGUAGE.grammar.vocabulary("number")


@pytest.mark.parametrize(
    ("evidence", "is_a_call", "expected"),
    [
        (Evidence({}, "I'm going to try six.", 0.97), False, ("act", "six")),
        (Evidence({}, "I'm going to try six.", 0.25), False, ("ask", "six")),
        (Evidence({}, "Where am I?", 0.97), False, ("act", "where-am-i")),
        (Evidence({}, "Speak German.", 0.97), False, ("act", "language-de")),
        (Evidence({}, "Thank you.", 0.6), False, ("ask", None)),
        # Its sound has been weighed, and found wanting.
        (Evidence({Meaning("six"): 0.1}, "Six.", 0.97), False, ("ignore", None)),
        (Evidence({}, "Seventh.", 0.97), True, ("ask", "seven")),
        (Evidence({}, "Basket.", 0.97), True, ("ask", None)),
    ],
)
def test_a_transcript_moves_only_when_it_and_its_sense_are_sure(evidence, is_a_call, expected):
    chances = evidence.chances(NUMBER, LANGUAGE.understand, is_a_call)
    decision = decide_at_once(chances, NUMBER)
    assert (decision.do, decision.meaning and decision.meaning.name) == expected
    assert 0 <= chances.unclear <= 1 - sum(chances.meanings.values())
