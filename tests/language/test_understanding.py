import pytest

from voicehost.language import load_language

GRAMMAR = load_language().grammar


@pytest.mark.parametrize(("question", "sentence", "meant"), GRAMMAR.examples)
def test_every_example_is_understood(question, sentence, meant):
    meaning = GRAMMAR.vocabulary(question).understand(sentence)
    assert (meaning and meaning.name) == meant


def test_every_phrase_of_a_command_means_that_command():
    vocabulary = GRAMMAR.vocabulary("number")
    for command, templates in GRAMMAR.commands.items():
        for phrase in GRAMMAR.expand(t for t in templates if "{" not in t):
            assert vocabulary.understand(f"um, {phrase} please").name == command, phrase


@pytest.mark.parametrize(
    "question", [q for q in GRAMMAR.questions if q.startswith(tuple(GRAMMAR.titles))]
)
def test_no_game_takes_the_plainest_phrase_of_a_command(question):
    vocabulary = GRAMMAR.vocabulary(question)
    for command, templates in GRAMMAR.commands.items():
        if "{" not in templates[0] and (question, command) != ("antarctic-dare", "stop"):
            assert vocabulary.understand(GRAMMAR.expand(templates[:1])[0]).name == command


@pytest.mark.parametrize(
    ("text", "unfinished"),
    [("um", True), ("red and", True), ("red and green", False), ("pass the salt", False)],
)
def test_the_start_of_an_answer_is_unfinished(text, unfinished):
    assert GRAMMAR.vocabulary("jungle-cards").unfinished(text) == unfinished


def test_a_slot_is_filled_as_plain_text():
    assert GRAMMAR.expand(["[for] {player}"], player="(a|{b})") == ("for (a|{b})", "(a|{b})")


@pytest.mark.parametrize(
    ("text", "meant"),
    [("no, four", "four"), ("I mean 4", "four"), ("no", "no"), ("wait", "no"), ("undo", "undo")],
)
def test_second_thoughts_change_a_move_or_cancel_it(text, meant):
    assert GRAMMAR.vocabulary("number").for_second_thoughts().understand(text).name == meant
