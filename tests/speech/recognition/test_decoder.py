import pytest

from tests.speech.recognition.speaking import scene
from voicehost.language.vocabulary import plain_words
from voicehost.speech.recognition.whisper.conversion import whisper_folder
from voicehost.speech.recognition.whisper.decoder import Decoder, Reading


@pytest.fixture(scope="module")
def decoder(whisper_model):
    return Decoder(whisper_folder(), "en")


def test_phrases_of_any_length_are_scored_together_as_they_are_alone(decoder):
    reading = Reading(decoder, scene(0.3, "where am I?", 0.2))
    phrases = [["Where am I", "where am I"], ["Yellow submarine"], ["Six", "6"]]
    scores = reading.scores(phrases)
    assert plain_words(reading.transcript.text) == ["where", "am", "i"]
    assert scores[0] > max(scores[1:]) + 3
    assert scores == pytest.approx([reading.scores([each])[0] for each in phrases], abs=0.5)


def test_umlauts_are_spelt_and_read_back(decoder):
    assert decoder.write(decoder.spell(" Fünf Größe")) == " Fünf Größe"
