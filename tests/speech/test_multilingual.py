"""German's sentence model. It is a large download, so only the long check uses it."""

import pytest

from voicehost.language import load_language
from voicehost.speech.meaning.sentence_model import ensure_sentence_model, with_sentence_model

pytestmark = [pytest.mark.long, pytest.mark.timeout(1500)]


@pytest.fixture(scope="module")
def german():
    ensure_sentence_model(load_language("de"))
    with with_sentence_model(load_language("de")) as language:
        yield language


@pytest.mark.parametrize(
    ("question", "said", "meant"),
    [
        ("number", "ich glaube, ich probiere es diesmal mit der fünf", "fünf"),
        ("number", "könntest du das vielleicht ein zweites Mal sagen", "repeat"),
        ("number", "du redest mir viel zu schnell", "slower"),
        ("number", "können wir ab jetzt auf Englisch weiterspielen", "language-en"),
        ("number", "das Essen ist in fünf Minuten fertig", None),
        ("yes-no", "das klingt nach einer richtig guten Idee", "ja"),
        ("yes-no", "darauf habe ich heute keine Lust", "nein"),
    ],
)
def test_whole_german_sentences_are_understood(german, question, said, meant):
    meaning = german.understand(said, german.grammar.vocabulary(question)).likeliest
    assert (meaning and meaning.name) == meant
