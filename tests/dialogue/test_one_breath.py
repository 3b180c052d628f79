"""Two things in a breath are both done, in order, and a refusal leaves the rest open."""

import pytest

from tests.dialogue.sitting import FLAGGED, FRONT_END, sit
from voicehost.engine import Action
from voicehost.language import load_language
from voicehost.protocol import Heard

typed_and_spoken = pytest.mark.parametrize("equipment", [FRONT_END, FLAGGED], ids=["typed", "said"])


def at(code, kind, equipment=FRONT_END, **options):
    game, language = kind.split("-")[0], load_language(code)
    return sit(game, seed=2, equipment=equipment, options=options, language=language).until_step(
        kind
    )


def moves(s, text):
    before = len(s.actions)
    return list(s.say(text).actions[before:])


def perch(s, owner):
    return s.table.match.state.wall.sides[owner - 1][-1]


@typed_and_spoken
@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("en", "knock {}"),
        ("en", "Knock, {}."),
        ("en", "I'll knock perch {}"),
        ("en", "knock and then pull {}"),
        ("de", "schubsen {}"),
        ("de", "Ich schubse Stange {}!"),
        ("de", "schubsen, und dann die {}"),
    ],
)
def test_an_answer_ahead_is_used_at_the_question_that_it_fits(code, said, equipment):
    s = at(code, "ravens-choose", equipment)
    theirs = perch(s, 3 - s.step.seat)
    made = moves(s, said.format(s.table.language.spell(theirs)))
    assert made[:2] == [Action("knock"), Action("pull", theirs)]


@pytest.mark.parametrize(
    ("code", "kind", "options", "said", "kinds"),
    [
        ("en", "ravens-real-die", {"die": "real"}, "knock, eight", ["knock", "pull"]),
        (
            "en",
            "ravens-real-die",
            {"die": "real"},
            "choice, knock, eight",
            ["choice", "knock", "pull"],
        ),
        ("de", "ravens-real-die", {"die": "real"}, "schubsen acht", ["knock", "pull"]),
        ("en", "jungle-calm-turn", {}, "swap, red and green", ["swap", "cards"]),
    ],
)
def test_other_questions_can_be_answered_ahead_too(code, kind, options, said, kinds):
    assert [move.kind for move in moves(at(code, kind, **options), said)] == kinds


@pytest.mark.parametrize(("code", "said"), [("en", "dare, card {}"), ("de", "wagen, Karte {}")])
def test_a_dare_may_name_its_card(code, said):
    s = at(code, "antarctic-dare")
    card = next(n for n in range(1, 11) if n not in dict(s.table.match.state.boards[0].turned))
    assert moves(s, said.format(card)) == [Action("dare"), Action("card", card)]


def test_an_answer_ahead_is_still_echoed_and_can_be_taken_back():
    s = at("en", "ravens-choose", FLAGGED)
    theirs = s.table.language.spell(perch(s, 3 - s.step.seat))
    assert s.say(f"knock {theirs}", skip_passing=False).text.endswith(f"Perch {theirs}.")
    assert s.say("no").step.kind == "ravens-pull"


def test_an_answer_ahead_that_is_not_allowed_is_refused_with_its_reason():
    s = at("en", "ravens-choose")
    assert moves(s, f"knock {perch(s, s.step.seat)}") == [Action("knock")]
    assert "already yours" in s.text and s.prompt


@typed_and_spoken
@pytest.mark.parametrize(
    ("code", "said"), [("en", "hide {}"), ("en", "hide and {}"), ("de", "verstecken, {}")]
)
@pytest.mark.parametrize("names", [("Mia", "Ben"), ("Mia", "bot")])
def test_nothing_is_carried_into_a_secret(code, said, equipment, names):
    s = sit(names=names, seed=2, equipment=equipment, language=load_language(code))
    s.until_step("ravens-choose")
    assert moves(s, said.format(perch(s, s.step.seat))) in ([], [Action("hide")])


@pytest.mark.parametrize(
    ("code", "kind", "said"),
    [
        ("en", "ravine-turn", "roll and then roll"),  # the next roll is somebody else's
        ("de", "ravine-turn", "würfeln und dann würfeln"),
        ("en", "ravens-turn", "roll and pull eight"),  # nobody knows what the die will show
        ("en", "antarctic-card", "three and then four"),
        ("de", "antarctic-card", "drei und dann vier"),
    ],
)
def test_nothing_is_carried_past_a_roll_or_to_another_player(code, kind, said):
    for seed in range(6):
        s = sit(kind.split("-")[0], seed=seed, equipment=FRONT_END, language=load_language(code))
        assert len(moves(s, said)) <= 1


@typed_and_spoken
@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("en", "slow down and roll"),
        ("en", "Slower, roll."),
        ("en", "roll and then slow down"),
        ("de", "langsamer und würfeln"),
        ("de", "Würfeln, und dann sprich langsamer"),
    ],
)
def test_a_command_and_a_move_are_both_the_speakers(code, said, equipment):
    s = at(code, "ravine-turn", equipment)
    assert len(moves(s, said)) == 1
    assert [player.pace for player in s.table.players] == [0.8, 1.0]
    assert [line.prompt for line in s.lines].count(True) == 1


@typed_and_spoken
@pytest.mark.parametrize(
    ("code", "said", "sounds"),
    [
        ("en", "roll, and then tell me a fact", ["die", "chime"]),
        ("en", "tell me a fact and then roll", ["chime", "die"]),
        ("de", "würfeln, und dann erzähl mir was", ["die", "chime"]),
        ("de", "erzähl mir was und dann würfeln", ["chime", "die"]),
    ],
)
def test_they_are_done_in_the_order_said(code, said, sounds, equipment):
    s = at(code, "ravine-turn", equipment).say(said)
    assert [line.sound for line in s.lines if line.sound in sounds] == sounds


@pytest.mark.parametrize(
    ("code", "said"), [("en", "louder and slower"), ("de", "lauter und langsamer")]
)
def test_two_commands(code, said):
    s = at(code, "ravine-turn", FLAGGED)
    volume = s.table.family.volume
    s.say(said)
    assert (s.table.family.volume, s.table.players[0].pace) == (volume + 1, 0.8)


def test_a_sentence_that_the_listener_could_not_place_is_read_from_its_words():
    s = at("en", "ravine-turn", FLAGGED)
    assert len(s.reply(Heard(text="Slow down and roll.", attempt=True)).actions) == 1


def test_a_question_that_comes_between_drops_the_move():
    s = at("en", "ravine-turn")
    assert not s.say("quit and roll").say("no").actions


def test_a_move_that_is_taken_back_takes_its_command_with_it():
    s = at("en", "antarctic-card", FLAGGED)
    before = s.actions
    s.say("three and then slow down", skip_passing=False).say("no")
    assert (s.actions, s.table.players[0].pace) == (before, 1.0)


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("en", "six and then we all went home"),
        ("en", "I had a biscuit and six"),
        ("en", "six and seven"),
        ("en", "okay and what happened"),
        ("en", "seven, never mind"),
        ("en", "seven, hang on"),
        ("en", "seven, I don't know"),
        ("en", "seven, and what's the best move"),
        ("de", "sechs und dann gehen wir heim"),
        ("de", "sechs und sieben"),
        ("de", "sieben, vergiss es"),
        ("de", "sieben, Moment mal"),
    ],
)
def test_talk_and_second_thoughts_are_not_taken_apart(code, said, monkeypatch):
    """They fare just as they would if no sentence were ever split."""
    split = at(code, "antarctic-card").say(said)
    monkeypatch.setattr("voicehost.dialogue.questions.one_breath.MOST_THINGS", 1)
    whole = at(code, "antarctic-card").say(said)
    assert (split.actions, split.text) == (whole.actions, whole.text)


@typed_and_spoken
@pytest.mark.parametrize(("code", "said"), [("en", "not seven"), ("de", "nicht die sieben")])
def test_a_refused_answer_is_left_out_and_never_picked(code, said, equipment):
    for seed in range(12):
        s = sit("antarctic", seed=seed, equipment=equipment, language=load_language(code))
        seven, grammar = s.table.language.spell(7), s.table.grammar
        assert not moves(s, said)
        assert len(s.wait.answers) == 9 and seven not in s.wait.answers
        assert seven not in s.text.lower() and s.prompt
        (picked,) = moves(s, grammar.phrases("public", "any")[0])
        assert picked != Action("card", 7)


def test_refusing_all_but_one_offers_that_one_and_a_change_of_heart_still_counts():
    s = at("en", "ravens-pull")
    *others, last = s.wait.answers
    for name in others:
        assert not moves(s, f"not {name}")
    assert s.prompt == f"Did you mean, {last}?"
    assert s.table.language.spell(moves(s, others[0])[0].value) == others[0]


@pytest.mark.parametrize(
    ("code", "said"), [("en", "slow down and say that again"), ("de", "langsamer und wiederholen")]
)
def test_what_is_repeated_more_slowly_is_the_games_news(code, said):
    s = at(code, "ravine-turn", FLAGGED)
    news = s.say(s.wait.answers[0]).lines[0].text
    assert [line.pace for line in s.say(said).lines if line.text == news] == [0.8]


def test_a_then_inside_a_request_does_not_split_it():
    s = at("de", "ravine-turn").say("würfeln und erzähl mir dann was")
    assert [line.sound for line in s.lines].count("chime") <= 1


@pytest.mark.parametrize(
    "said",
    [
        "Give it here and I'll mend it for you.",
        "You do this one and break it.",
        "Okay go ahead and set it down.",
        "Paint something else and tell us about it.",
        "I'll go up and fetch her because she won't come down.",
    ],
)
def test_scraps_of_talk_that_each_sound_like_a_request_stay_talk(understanding, said, monkeypatch):
    def played():
        return sit("ravine", equipment=FRONT_END, language=understanding).say(said).actions

    split = played()
    monkeypatch.setattr("voicehost.dialogue.questions.one_breath.MOST_THINGS", 1)
    assert split == played()
