"""The fitted weights, on readings that are made up."""

import pytest

from voicehost.language import load_language
from voicehost.speech.recognition.whisper.clues import Echoed, Evidence
from voicehost.speech.recognition.whisper.lattice import Findings
from voicehost.speech.recognition.whisper.verdict import SCALES_FILE, WITHOUT_EAR, load_scales

NUMBER = load_language().grammar.vocabulary("number")
SCALES = load_scales(load_language().folder / "ear" / SCALES_FILE)


def reading(text, score, **phrases):
    """Whisper's own text, and the scores of phrases spelt with underscores."""
    wordings = {NUMBER.understand(name.replace("_", " ")): name for name in phrases}
    scores = {meaning: phrases[name] for meaning, name in wordings.items()}
    return Findings(text, score, scores, {m: w.replace("_", " ") for m, w in wordings.items()})


def verdict(*readings, scales=SCALES, **by_ear):
    echoed = {NUMBER.understand(w): Echoed(w, chance, w != "ten") for w, chance in by_ear.items()}
    weighing = scales.weigh(Evidence(1.3, echoed, readings))
    return scales.verdict(weighing, "usual"), weighing.meaning and weighing.meaning.name


def test_the_ear_settles_what_the_decoder_doubts():
    readings = [reading("Fine.", -2, five=-5), reading("five", -1, five=-1.5, nine=-1.5)] * 2
    assert verdict(*readings, five=0.9, nine=0.02) == ("accept", "five")
    assert verdict(*readings, five=0.001, nine=0.001)[0] == "ignore"


def test_a_word_that_nobody_recorded_does_not_lose_by_the_ears_doubt():
    readings = [reading("Ten.", -0.8, ten=-0.4), reading("ten", -0.2, ten=-0.1)] * 2
    assert verdict(*readings, ten=0.03) == ("accept", "ten")


def test_the_ears_doubt_says_nothing_against_a_longer_wording():
    assert verdict(reading("Number four.", -0.8, number_four=-0.4), four=0) == ("accept", "four")


@pytest.mark.parametrize("scales", [SCALES, load_scales(WITHOUT_EAR)], ids=["ear", "no ear"])
def test_a_phrase_that_only_the_larger_model_makes_out_is_accepted(scales):
    garbled = reading("Who's charn isn't?", -5.1)
    clear = reading("Whose turn is it?", -1.8, whose_turn_is_it=-0.3)
    assert verdict(garbled, garbled, clear, clear, scales=scales) == ("accept", "whose-turn")


@pytest.mark.parametrize("scales", [SCALES, load_scales(WITHOUT_EAR)], ids=["ear", "no ear"])
def test_the_thresholds_lie_in_order(scales):
    limits, accept = scales.thresholds, scales.thresholds.accept
    assert 0 < limits.twice <= limits.confirm <= accept["eager"] <= accept["usual"] < accept["wary"]
    assert min(limits.sure.values()) >= accept["usual"]


def test_a_bigger_number_is_not_taken_for_its_start():
    readings = [reading("14", -0.5, four=-3), reading("four", -0.3, four=-0.3)]
    assert verdict(*readings, four=0.6)[0] == "ignore"


@pytest.mark.parametrize(
    ("text", "word", "is_enough"),
    [("Fine.", "five", True), ("Tin.", "ten", False), ("No, five.", "five", False)],
)
def test_the_larger_decoder_is_spared_only_for_a_lone_recorded_word(text, word, is_enough):
    echoed = {NUMBER.understand(word): Echoed(word, 0.5, word != "ten")}
    assert Evidence(1.3, echoed, (reading(text, -2),) * 2).is_enough == is_enough
