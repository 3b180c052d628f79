"""Names in Arabic and Hebrew script are said, and not spelt."""

import pytest

from voicehost.language import languages
from voicehost.language.latin_letters import in_latin_letters
from voicehost.speech.synthesis.sentences import sentences_of

NAMES = {
    "محمد": "Muhammad",
    "مُحَمَّد": "Muhammad",
    "احمد": "Ahmad",  # as it is typed without the hamza
    "فاطمة": "Fatima",
    "שרה": "Sara",
    "דוד": "David",
    "תמר": "Tamar",
    # These are in no list.
    "شريف": "Sharif",
    "فارس": "Faras",
    "لطيفة": "Latifa",
    "بَشِير": "Bashir",
    "ברק": "Barak",
    "שרון": "Sharon",
    "רונית": "Ronit",
}


@pytest.mark.parametrize(("written", "said"), NAMES.items())
def test_unwritten_vowels_are_put_in(written, said):
    assert (
        in_latin_letters(f"Hello, {written}! {written}'s turn.") == f"Hello, {said}! {said}'s turn."
    )


@pytest.mark.parametrize("espeak_voice", languages())
def test_pipers_phonemes_are_of_one_word_and_not_of_letters(espeak_voice):
    espeak = pytest.importorskip("piper.phonemize_espeak", reason="NOT TESTED with Piper")
    phonemizer = espeak.EspeakPhonemizer()

    def is_spelt(word):
        """Each letter that is named has a stress of its own."""
        [phonemes] = phonemizer.phonemize(espeak_voice, word)
        return phonemes.count("\u02c8") > 1 or phonemes.count("\u02cc") > 1

    assert is_spelt("Mhmd")
    assert [name for name in NAMES if is_spelt(sentences_of(name)[0])] == []
