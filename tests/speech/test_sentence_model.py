import os
import shutil
import signal

import numpy as np
import psutil
import pytest

from voicehost.language import load_language
from voicehost.speech.meaning import sentence_model as module
from voicehost.speech.meaning.embedder import Embedder
from voicehost.speech.meaning.sentence_model import sentence_model_folder, with_sentence_model
from voicehost.speech.meaning.vector_cache import cached_vectors

LANGUAGE = load_language()
ROLL = LANGUAGE.grammar.vocabulary("ravine-turn")
TOO_QUICK = "you are speaking much too quickly"


def test_examples_are_cached_and_a_broken_cache_is_made_again(sentence_model, tmp_path):
    cache, embed = tmp_path / "examples.npz", Embedder(sentence_model_folder(LANGUAGE)).embed
    vectors = cached_vectors(cache, ["slow down", "speed up"], embed)
    cache.write_bytes(cache.read_bytes()[:200])
    assert np.array_equal(cached_vectors(cache, ["speed up", "slow down"], embed), vectors[::-1])
    assert np.array_equal(cached_vectors(cache, ["slow down"], pytest.fail), vectors[:1])


def test_what_a_player_says_is_not_cached(sentence_model, tmp_path, monkeypatch):
    folder = tmp_path / sentence_model_folder(LANGUAGE).name
    shutil.copytree(sentence_model_folder(LANGUAGE), folder)
    monkeypatch.setattr(module, "models_folder", lambda: tmp_path)
    with with_sentence_model(LANGUAGE, delay=60) as language:
        assert language.interpreter.weigher.likeness()
        before = {path: path.read_bytes() for path in folder.iterdir()}
        assert language.understand(TOO_QUICK, ROLL).likeliest
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_child_that_is_killed_is_replaced(sentence_model):
    others = set(psutil.Process().children())
    with with_sentence_model(LANGUAGE, delay=60) as language:
        reading = language.understand(TOO_QUICK, ROLL)
        (child,) = set(psutil.Process().children()) - others
        os.kill(child.pid, signal.SIGTERM)
        assert language.understand(TOO_QUICK, ROLL) == reading
        assert reading.likeliest.name == "slower"


@pytest.mark.parametrize("is_there", [False, True])
@pytest.mark.parametrize("apart", [False, True])
def test_a_missing_or_damaged_model_leaves_the_rules(apart, is_there, tmp_path, monkeypatch):
    monkeypatch.setattr(module, "models_folder", lambda: tmp_path)
    if is_there:
        sentence_model_folder(LANGUAGE).mkdir()
    with with_sentence_model(LANGUAGE, delay=60, apart=apart) as language:
        assert language.understand(TOO_QUICK, ROLL).likeliest is None
        assert language.understand("I would like to roll now", ROLL).likeliest.name == "roll"


@pytest.mark.parametrize(
    ("code", "said", "alike", "unlike"),
    [
        ("en", "i don't want seven", "seven is not for me", "i want the kettle"),
        pytest.param(
            "de", "bitte nicht sieben", "sieben will ich nicht", "ich will den wasserkocher",
            marks=[pytest.mark.long, pytest.mark.timeout(1500)],
        ),
    ],
)  # fmt: skip
def test_each_word_has_its_own_vector(code, said, alike, unlike):
    language = load_language(code)
    module.ensure_sentence_model(language)
    embedder = module.embedder_of(language)(sentence_model_folder(language))

    def vectors(words):
        return embedder.read(words)[:-1]

    seven = vectors(said.split())[-1]
    assert np.argmax(vectors(alike.split()) @ seven) == 0
    assert max(vectors(unlike.split()) @ seven) < vectors(alike.split())[0] @ seven
    overlong = vectors(said.split() * 40)
    assert len(overlong) == len(said.split()) * 40
    assert overlong[0].any()
    assert not overlong[-1].any()
