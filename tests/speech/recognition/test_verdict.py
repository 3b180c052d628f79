import pytest

from voicehost.language import load_language
from voicehost.speech.recognition.whisper.lattice import Findings
from voicehost.speech.recognition.whisper.verdict import hopeless, obvious, seconded, weigh

NUMBER = load_language().grammar.vocabulary("number")


def reading(text, score, **phrases):
    """Whisper's own text, and the scores of phrases spelt with underscores."""
    wordings = {NUMBER.understand(name.replace("_", " ")): name for name in phrases}
    scores = {meaning: phrases[name] for meaning, name in wordings.items()}
    return Findings(text, score, scores, {m: w.replace("_", " ") for m, w in wordings.items()})


def test_the_small_model_decides_alone_only_on_its_own_first_choice():
    assert obvious(reading("Three.", -1.5, three=-0.9)).meaning.name == "three"
    assert obvious(reading("Tree.", -0.6, three=-0.9)) is None
    assert obvious(reading("Three.", -2.5, three=-1.9)) is None


def test_the_larger_model_settles_it_only_where_the_small_one_agrees():
    clear = reading("Five.", -1.2, five=-0.6)
    assert seconded(clear, reading("five", -0.5, five=-0.3)).meaning.name == "five"
    assert seconded(clear, reading("nine", -0.5, nine=-0.3, five=-2)) is None


def test_a_phrase_that_only_the_larger_model_makes_out_is_accepted():
    garbled = reading("Who's charn isn't?", -5.1)
    clear = reading("Whose turn is it?", -1.8, whose_turn_is_it=-0.3)
    assert not hopeless(garbled, garbled, seconds=1.6)
    guess = weigh([garbled, clear], [garbled, clear], 1.6, NUMBER)
    assert (guess.verdict, guess.meaning.name) == ("accept", "whose-turn")


@pytest.mark.parametrize(
    ("text", "score", "seconds"), [("[Music]", -6, 1), ("Basket.", -1, 1), ("and so on", -6, 4)]
)
def test_noise_other_words_and_talk_get_no_second_reading(text, score, seconds):
    assert hopeless(reading(text, score), reading(text, score), seconds)


def test_a_doubtful_answer_is_not_certain_and_a_fragment_is_no_answer():
    plain, hinted = reading("Fine.", -3, five=-4), reading("five", -1, five=-0.7)
    whole, fragment = (weigh([plain] * 2, [hinted] * 2, seconds, NUMBER) for seconds in (1.2, 0.55))
    assert (whole.verdict, whole.certain) == ("accept", False)
    assert fragment.verdict == "ignore"
