import pytest

from tests.dialogue.sitting import BARE, Sitting
from voicehost.dialogue.launch import Launch
from voicehost.language import load_language
from voicehost.language.openings import opening_lines
from voicehost.speech.synthesis.sentences import sentences_of


@pytest.fixture(scope="module")
def cached():
    return {sentence for line in opening_lines(load_language()) for sentence in sentences_of(line)}


def test_a_first_launch_waits_for_no_rendering(cached):
    sitting = Sitting(Launch(1), BARE)
    assert set(sentences_of(sitting.text)) <= cached
    assert sentences_of(sitting.say("one").text)[0] in cached


def test_only_sentences_that_never_change_are_cached(cached):
    assert "What shall we play?" in cached
    assert not [sentence for sentence in cached if sentence.startswith("Did you say")]
