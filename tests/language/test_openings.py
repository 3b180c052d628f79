import pytest

from tests.dialogue.sitting import BARE, Sitting
from voicehost.dialogue.launch import Launch
from voicehost.language import load_language
from voicehost.language.openings import opening_lines
from voicehost.speech.synthesis.sentences import sentences_of


def cached_in(code):
    lines = opening_lines(load_language(code))
    return {sentence for line in lines for sentence in sentences_of(line)}


@pytest.mark.parametrize(("code", "one"), [("en", "one"), ("de", "eins")])
def test_a_first_launch_waits_for_no_rendering(code, one):
    sitting, cached = Sitting(Launch(1), BARE, language=load_language(code)), cached_in(code)
    assert set(sentences_of(sitting.text)) <= cached
    assert sentences_of(sitting.say(one).text)[0] in cached


@pytest.mark.parametrize(
    ("code", "fixed", "changing"),
    [("en", "What shall we play?", "Did you mean"), ("de", "Was spielen wir?", "Meinst du:")],
)
def test_only_sentences_that_never_change_are_cached(code, fixed, changing):
    cached = cached_in(code)
    assert fixed in cached
    assert not [sentence for sentence in cached if sentence.startswith(changing)]


@pytest.mark.parametrize(
    ("code", "doubt"), [("en", "Did you say nine?"), ("de", "Hast du neun gesagt?")]
)
def test_a_doubt_about_a_number_waits_for_no_rendering(code, doubt):
    assert doubt in cached_in(code)
