from contextlib import closing

import numpy as np
import pytest
import yaml

from tests.speech.recognition.speaking import spoken
from voicehost.language import load_language
from voicehost.speech.recognition.recogniser import USUAL, Imprint
from voicehost.speech.recognition.supervised import open_whisper
from voicehost.speech.recognition.whisper.conversion import whisper_folder
from voicehost.speech.recognition.whisper.ear import load_ears, pooled
from voicehost.speech.recognition.whisper.whisper_recogniser import WhisperRecogniser

LANGUAGE = load_language()
FOLDER = LANGUAGE.folder / "ear"
EARS = load_ears(FOLDER)
EAR = EARS["tiny"]


def sounding_like(**words):
    outputs = dict(zip(EAR.schooling.words, EAR.weights["words"], strict=False))
    pattern = sum(share * outputs[word] for word, share in words.items())
    return pattern / np.linalg.norm(pattern)


def leader(chances):
    return max(chances, key=chances.get)


def test_the_ears_were_fitted_on_the_lessons_as_they_stand():
    lessons = yaml.safe_load((FOLDER / "lessons.yaml").read_bytes())["ear"]
    taught = [*lessons["common"], *lessons["occasional"], *lessons["recorded"]]
    assert [list(ear.schooling.words) for ear in EARS.values()] == [taught, taught]


def test_the_german_ears_were_fitted_on_their_lessons():
    folder = load_language("de").folder / "ear"
    taught = yaml.safe_load((folder / "lessons.yaml").read_bytes())["ear"]["taught"]
    assert [list(ear.schooling.words) for ear in load_ears(folder).values()] == [taught, taught]


def test_two_ears_are_sure_only_where_they_agree():
    sure, other = {"five": 0.98, "nine": 0.01}, {"five": 0.01, "nine": 0.98}
    assert pooled([sure, sure]) == pytest.approx(sure)
    assert pooled([sure, other])["five"] == pytest.approx(pooled([sure, other])["nine"])
    assert pooled([sure, {"five": 0.01, "nine": 0.01}])["five"] < 0.5


def test_a_players_own_example_makes_the_word_surer():
    pattern = sounding_like(nine=1, five=0.95)
    assert EAR.chances(pattern, [Imprint("nine", pattern)])["nine"] > EAR.chances(pattern)["nine"]


def test_one_wrong_confirmation_overturns_nothing_but_two_agreeing_examples_do():
    pattern = sounding_like(nine=1, five=0.95)
    five = Imprint("five", pattern)
    assert leader(EAR.chances(pattern)) == "nine"
    assert EAR.chances(pattern, [five]) == pytest.approx(EAR.chances(pattern))
    assert leader(EAR.chances(pattern, [five, five])) == "five"


def test_no_number_of_wrong_confirmations_overturns_a_clear_word():
    pattern = sounding_like(nine=1)
    assert leader(EAR.chances(pattern, [Imprint("red", pattern)] * 30)) == "nine"


@pytest.fixture(scope="module")
def in_process(whisper_model):
    return WhisperRecogniser(whisper_folder(), LANGUAGE.models.whisper, FOLDER)


@pytest.mark.parametrize(
    ("answers", "said", "decoded"),
    [
        (["six", "seven"], "seven", False),
        (["seven", "Kevin"], "seven", True),
        (["six", "seven"], "where am I?", True),
        (["six", "helicopter"], "helicopter", True),
    ],
)
def test_only_a_clear_and_common_word_is_spared_the_decoder(
    in_process, monkeypatch, answers, said, decoded
):
    decoders, asked = in_process._decoders, []
    readings = decoders.readings
    monkeypatch.setattr(decoders, "readings", lambda *given: asked.append(1) or readings(*given))
    vocabulary = LANGUAGE.grammar.listen_for({answer: [answer] for answer in answers})
    guess = in_process.recognise(spoken(said), vocabulary, USUAL)
    assert (guess.verdict, guess.meaning) == ("accept", vocabulary.understand(said))
    assert bool(asked) == decoded


def test_a_language_with_no_ear_is_heard_by_the_decoder(whisper_model, tmp_path):
    with closing(open_whisper(LANGUAGE, tmp_path)) as recogniser:
        guess = recogniser.recognise(spoken("yellow"), LANGUAGE.grammar.vocabulary("colour"))
    assert (guess.verdict, guess.meaning.name) == ("accept", "yellow")
