"""Whole sentences: first without the sentence model, and then with the real one."""

import re
from dataclasses import replace
from random import Random

import pytest

from voicehost.dialogue.decision import Decision, decide_at_once
from voicehost.language import load_language
from voicehost.language.vocabulary import Expected, Meaning

PLAIN = load_language()
GRAMMAR = PLAIN.grammar
PLAYERS = {"mia": 1, "ben": 2}


def at(question):
    """Perches six to ten are on offer."""
    vocabulary = GRAMMAR.vocabulary(question)
    answers = dict(vocabulary.answers)
    if question == "ravens-pull":
        answers |= {PLAIN.spell(number): Expected(listed=False) for number in range(1, 6)}
    commands = (*vocabulary.commands, *GRAMMAR.rules["ravens"])
    return replace(vocabulary, answers=answers, players=PLAYERS, commands=commands)


def decided(language, question, text):
    return decide_at_once(language.understand(text, at(question)), at(question))


def done(language, question, text):
    """The name of what the host would act on at once."""
    decision = decided(language, question, text)
    return decision.meaning.name if decision.do == "act" else None


ANSWERS = [
    ("ravens-pull", "Could I have number 8, please?", "eight"),
    ("ravens-pull", "we're going with nine", "nine"),
    ("ravens-pull", "Ben wants seven", "seven"),
    ("ravens-pull", "ten, is that all right?", "ten"),
    ("ravens-pull", "the ninth one", "nine"),
    ("ravens-pull", "I'd like the highest", "ten"),
    ("ravens-pull", "the lowest one", "six"),
    ("ravens-pull", "the middle one", "eight"),
    ("ravens-pull", "not six, seven", "seven"),
    ("ravens-pull", "I'll take eight, actually, make it nine", "nine"),
    ("ravens-pull", "I don't know, let's try six", "six"),
    ("ravens-pull", "the one after seven", "eight"),
    ("ravens-pull", "I want the number before ten", "nine"),
    ("ravens-pull", "I said ten but I'll take eight", "eight"),
    ("ravens-choose", "I'd rather knock than hide", "knock"),
    ("ravens-choose", "I don't want to knock, I want to hide", "hide"),
    ("ravens-choose", "the first one please", "hide"),
    ("animal", "may I have the panda", "panda"),
    ("volcanoes-practise", "Yes, but how do we win?", "how-to-play"),
    ("yes-no", "uh huh", "yes"),
    ("yes-no", "yes ... no", "no"),
    ("yes-no", "yep, nope", "no"),
    ("yes-no", "not okay", "no"),
    ("yes-no", "sure not", "no"),
]
NEAR_MISSES = [
    *("me first", "I want to go last", "give me a second"),
    *("sixteen", "seventy", "twenty six", "66", "6.5", "7:30", "six hundred", "six o'clock"),
    *("me too", "that one", "more than six", "six or seven", "not nine", "anything but ten"),
    *("I really don't want to pull seven", "I'll take six, no, wait", "I'm eight", "٦٦"),
    *("the one between six and eight", "the next to last one", "don't... six", "should I pull six"),
]


@pytest.mark.parametrize(("question", "text", "meant"), ANSWERS)
def test_an_answer_is_found_inside_a_sentence(question, text, meant, understanding):
    assert done(PLAIN, question, text) == meant
    assert done(understanding, question, text) == meant


@pytest.mark.parametrize("text", NEAR_MISSES)
def test_a_near_miss_is_no_answer(text, understanding):
    for language in (PLAIN, understanding):
        assert done(language, "ravens-pull", text) not in at("ravens-pull").answers


@pytest.mark.parametrize("lead_in", GRAMMAR.small.lead_ins)
def test_a_question_is_no_answer_whatever_leads_it_in(lead_in, understanding):
    text = f"{lead_in} what happens if I dare"
    assert done(understanding, "antarctic-dare", text) not in at("antarctic-dare").answers


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("ravens-pull", "eight, did we pull that already"),
        ("ravens-choose", "hide, what does that mean"),
        ("antarctic-dare", "stay, what happens then"),
        ("ravine-turn", "ready, but who's winning"),
    ],
)
def test_an_answer_that_is_then_asked_about_is_no_move(question, text, understanding):
    assert done(understanding, question, text) not in at(question).answers


def test_the_model_never_overrules_an_answer_that_is_named(understanding):
    assert done(understanding, "volcanoes-practise", "no, we'd better practise first") != "play"


def test_a_place_in_line_is_only_a_guess_among_numbers():
    reading = decided(PLAIN, "ravens-pull", "the second one")
    assert (reading.meaning.name, reading.do) == ("seven", "ask")


def test_a_command_takes_a_number_or_a_player():
    assert PLAIN.understand("who has perch 3?", at("ravens-pull")).likeliest.number == 3
    leaving = PLAIN.understand("um, Ben is leaving", at("ravens-pull")).likeliest
    assert leaving == Meaning("player-leaves", True, player=2)
    assert PLAIN.interpreter.name_of(leaving, {1: "Mia", 2: "{Ben}"}) == "{Ben} is leaving"


@pytest.mark.parametrize("text", ["who has perch three", "is perch three mine", "Ben is leaving"])
def test_no_command_takes_a_number_or_a_name_at_a_secret_question(text, understanding):
    meaning = understanding.understand(text, replace(at("ravens-hide"), secret=True)).likeliest
    assert not meaning or (meaning.number, meaning.player) == (None, None)


@pytest.mark.parametrize(
    ("question", "text", "meant"),
    [
        ("ravens-pull", "I've a funny feeling about nine", "nine"),
        ("animal", "I've a funny feeling about the zebra", "zebra"),
        ("ravens-choose", "shove her bird off the wall", "knock"),
        ("antarctic-dare", "I think I'll leave it at that", "stay"),
        ("volcanoes-practise", "that sounds like a great idea", "practise"),
        ("ravine-turn", "you are speaking much too quickly", "slower"),
        ("ravine-turn", "could we change your name to Bertie", "chat-new-name"),
        ("ravine-turn", "do you think that my name is Bertie", "my-name"),
        ("ravine-turn", "please don't speak so slowly", "faster"),
        ("ravine-turn", "talk louder, the kettle is making a racket", "louder"),
        ("volcanoes-practise", "yes please, I haven't tried a catapult", "practise"),
        ("ravens-choose", "shove that raven off", "knock"),
        ("ravens-choose", "wait what does knock mean", "ravens-rule-knock"),
        ("ravine-turn", "hang on, who is in the lead at the moment", "who-is-winning"),
    ],
)
def test_the_model_understands_other_words_for_a_meaning(question, text, meant, understanding):
    assert done(understanding, question, text) == meant


@pytest.mark.parametrize(
    "text", ["we need six onions from the shop", "did you hang the washing out", "x" * 1000]
)
def test_talk_between_people_is_not_for_the_host(text, understanding):
    assert decided(understanding, "ravens-pull", text).do == "ignore"


def test_words_for_the_host_are_known_as_such_without_being_understood(understanding):
    for language in (PLAIN, understanding):
        reading = language.understand("host, can you do a cartwheel", at("ravine-turn"))
        assert reading.not_for_me < 0.5 and done(language, "ravine-turn", "host, cartwheel") is None


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("ravine-turn", "slow down, Mia, you'll be sick"),
        ("antarctic-dare", "down, Rex, stay, good boy"),
    ],
)
def test_a_clause_that_is_said_to_somebody_else_does_nothing(question, text, understanding):
    assert done(understanding, question, text) is None


@pytest.mark.parametrize("text", ["Thing is", "I see", "Get it", "Do what?", "It hurts", "up"])
def test_a_short_remark_is_no_yes_or_no(text, understanding):
    assert decided(understanding, "yes-no", text).do != "act"


@pytest.mark.parametrize(
    ("text", "answer"), [("you are correct", "yes"), ("not happening", "no"), ("I am", "yes")]
)
def test_a_short_yes_or_no_in_other_words_is_taken(text, answer, understanding):
    assert decided(understanding, "yes-no", text) == Decision("act", Meaning(answer))


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("ravens-choose", "Can you explain how hiding works?"),
        ("ravens-choose", "could you tell us about knocking"),
        ("antarctic-dare", "can you explain how daring works"),
        ("ravine-turn", "tell me how rolling works"),
    ],
)
def test_asking_for_an_explanation_makes_no_move(question, text, understanding):
    chances = understanding.understand(text, at(question))
    assert all(meaning.command for meaning in chances.meanings) and chances.not_for_me < 0.1


def test_only_a_phrase_itself_counts_at_a_literal_question(understanding):
    literal = replace(at("yes-no"), literal=True)
    assert understanding.understand("yes please", literal).likeliest
    assert understanding.understand("that's correct", literal).likeliest is None


def test_any_text_gets_the_same_reading_twice(understanding):
    random = Random(0)
    pieces = [
        *[
            "six",
            "no",
            "not",
            "one",
            "Mia",
            "'s",
            "the",
            "last",
            "{}",
            "\\",
            "7",
            "1e9",
            "²",
            "日本",
            "\x00",
            "(",
            "i",
            "mean",
        ],
        "9" * 40,
    ]
    for _ in range(60):
        text = " ".join(random.choices(pieces, k=random.randrange(8)))
        vocabulary = at(random.choice(["ravens-pull", "yes-no", "jungle-cards"]))
        assert understanding.understand(text, vocabulary) == understanding.understand(
            text, vocabulary
        )


def test_every_example_belongs_to_a_meaning():
    examples = PLAIN.interpreter.examples
    assert not examples.unknown
    assert examples.called.keys() <= GRAMMAR.asides.keys()


def test_every_command_has_a_name_that_can_be_said():
    for command in GRAMMAR.asides:
        name = PLAIN.interpreter.name_of(Meaning(command, True), {})
        assert re.fullmatch(r"[\w' ]+", name), command
