from itertools import groupby, product

import numpy as np
import pytest

from voicehost.errors import UserError
from voicehost.language import languages, load_language
from voicehost.language.vocabulary import Meaning
from voicehost.speech.recognition.phones import pronouncing
from voicehost.speech.recognition.phones.phrases import Phrase, PhraseTree, phrases_of
from voicehost.speech.recognition.phones.pronouncing import PHONES, Pronouncer
from voicehost.speech.recognition.supervised import WEIGHTS


@pytest.fixture
def without(monkeypatch):
    def remove(*programs):
        monkeypatch.setattr(pronouncing, "find_spec", lambda _: None)
        if "espeak-ng" in programs:
            monkeypatch.setenv("PATH", "")
        pronouncing.espeak.cache_clear()

    yield remove
    pronouncing.espeak.cache_clear()


def spelt(code, phrase):
    ways = Pronouncer(load_language(code).grammar.hearing).ways(phrase)
    return [" ".join(PHONES[phone] for phone in way) for way in ways]


def test_a_phrase_scores_the_sum_of_every_path_that_spells_it(random):
    heard = np.log(random.dirichlet(np.ones(3), 5))
    spellings = [(1,), (1, 1), (1, 2), (2, 1, 2), (1, 1, 1, 1)]
    sums = dict.fromkeys(spellings, 1e-80)
    for path in product(range(3), repeat=len(heard)):
        if (phones := tuple(phone for phone, _ in groupby(path) if phone)) in sums:
            sums[phones] += np.exp((heard[range(len(heard)), path] - heard.max(axis=1)).sum())
    tree = PhraseTree([Phrase("", Meaning(str(each)), each, 0) for each in spellings])
    found = {fit.phones: fit.strict for fit in tree.best(heard, len(spellings))}
    assert found == pytest.approx({phones: np.log(total) for phones, total in sums.items()})


@pytest.mark.parametrize("engine", ["Piper's", "the system's"])
def test_both_languages_share_their_phones(engine, without):
    if engine == "the system's":
        without("piper")
    assert spelt("en", "three") == ["θ ɹ i", "f ɹ i"]
    assert spelt("de", "nein") == spelt("en", "nine") == ["n aɪ n"]
    assert spelt("de", "weiß") == spelt("de", "weiss")
    assert spelt("en", "perch 21") == spelt("en", "perch twenty one")
    assert spelt("en", "hello 猫") == spelt("en", "") == []


@pytest.mark.parametrize("code", languages())
def test_every_word_of_the_grammar_can_be_pronounced(code):
    language = load_language(code)
    grammar, pronouncer = language.grammar, Pronouncer(language.grammar.hearing)
    templates = [t for each in grammar.questions.values() for some in each.values() for t in some]
    phrases = [*grammar.expand(t for t in templates if "{" not in t), *grammar.code_words]
    phrases += grammar.vocabulary("number").phrases
    words = {word for phrase in phrases for word in grammar.plain(phrase).split()}
    assert [word for word in words if not pronouncer.ways(word)] == []


@pytest.mark.parametrize(("code", "four", "no"), [("en", "four", "no"), ("de", "vier", "nein")])
def test_as_second_thoughts_a_correction_is_as_likely_as_the_bare_answer(code, four, no):
    grammar = load_language(code).grammar
    vocabulary = grammar.vocabulary("number").for_second_thoughts()
    priors = {each.text: each.prior for each in phrases_of(vocabulary, Pronouncer(grammar.hearing))}
    assert priors[f"{no} {four}"] == pytest.approx(priors[four], abs=0.6)


def test_with_no_espeak_at_all_the_remedy_is_named(without):
    without("piper", "espeak-ng")
    with pytest.raises(UserError, match="install the program espeak-ng"):
        spelt("en", "three")


def test_the_weights_are_small_and_have_their_sources():
    assert sum(file.stat().st_size for file in WEIGHTS.iterdir()) < 25e6
    assert "CC BY 4.0" in (WEIGHTS / "SOURCES.md").read_text(encoding="utf-8")
