import pytest

from voicehost.language import load_language
from voicehost.language.vocabulary import plain_words

APOSTROPHES = "'`\xb4\u2018\u2019\u201b\u2032\u02b9\u02bb\u02bc\uff07"


@pytest.mark.parametrize("mark", APOSTROPHES)
def test_every_keyboard_s_apostrophe_is_the_same(mark):
    assert plain_words(f"I don{mark}t want {mark}seven{mark}") == ["i", "don't", "want", "seven"]
    assert load_language("de").grammar.plain(f"Wie steht{mark}s?") == "wie steht's"


@pytest.mark.parametrize("text", ["Ich heiße Voß", "ich weiß, daß er muß", "dreißig", "GROẞ"])
@pytest.mark.parametrize("language", ["en", "de"])
def test_a_sharp_s_is_a_double_s(language, text):
    plain = load_language(language).grammar.plain
    assert plain(text) == plain(text.casefold()) == plain(text.upper())


@pytest.mark.parametrize("written", ["weiß", "weiss"])
def test_recognisers_are_given_the_sharp_s_and_may_write_either(written):
    vocabulary = load_language("de").grammar.listen_for({"weiß": ["weiß"]}, commands=())
    assert list(vocabulary.phrases) == ["weiß"]
    assert vocabulary.understand(written) == vocabulary.phrases["weiß"]


@pytest.mark.parametrize("typed", ["weiss gruen", "weiß grun", "WEISS GRÜN"])
def test_a_sharp_s_and_an_umlaut_may_each_be_typed_either_way(typed):
    vocabulary = load_language("de").grammar.listen_for({"both": ["weiß grün"]}, commands=())
    assert vocabulary.understand(typed).name == "both"
