from dataclasses import replace
from random import Random

import pytest

from tests.dialogue.sitting import BARE, FLAGGED, FRONT_END, TYPED, Sitting, players, sit
from voicehost.dialogue.launch import Launch
from voicehost.games import GAMES
from voicehost.language import languages, load_language
from voicehost.memory import Player
from voicehost.protocol import Ask, LanguageSwitched, Route, SwitchLanguage, Typed

ENGLISH, GERMAN = load_language("en"), load_language("de")


def line(language, message, **facts):
    return language.lines.render(message, facts)


def test_a_game_goes_on_where_it_was_with_its_headphones():
    sitting = sit().until_step("ravens-hide")
    actions, route, seat = sitting.actions, sitting.route, sitting.wait.seat

    sitting.say("Deutsch")

    assert sitting.text.startswith(line(GERMAN, "language-changed"))
    assert (sitting.actions, sitting.route, sitting.wait.seat) == (actions, route, seat)
    assert not [each for each in sitting.last if isinstance(each, Route) and each.ears != route]
    assert set(sitting.wait.answers) <= set(GERMAN.grammar.code_words)
    assert sitting.family.language == "de"
    assert sitting.finish().ended.winners and not sitting.leaks()


@pytest.mark.parametrize("game", GAMES)
def test_changing_language_at_any_moment_loses_no_move(game):
    random = Random(game)
    sitting = sit(game, ("Mia", "Ben"), equipment=FRONT_END, options={"quick": "yes"})
    for _ in range(60):
        if sitting.over:
            break
        other = GERMAN if sitting.table.language.code == "en" else ENGLISH
        actions = sitting.actions
        sitting.say(other.identity.name)
        assert sitting.table.language.code == other.code
        assert sitting.actions == actions
        sitting.move(random)


@pytest.mark.parametrize("code", list(languages())[1:])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("little", [(), ("Mia",)])
def test_every_game_has_its_lines_in_every_language(code, game, little):
    launch = Launch(1, game, players("Mia", "bot"), one_game=True, little=little)
    sitting = Sitting(launch, FLAGGED, language=load_language(code))
    assert sitting.finish().ended and not sitting.leaks()


def test_at_the_first_question_the_host_greets_again():
    sitting = Sitting(Launch(1), BARE).say("Deutsch")
    assert sitting.prompt == Sitting(Launch(1), BARE, language=GERMAN).prompt


def test_after_a_game_no_other_begins_unasked():
    sitting = Sitting(Launch(1, "ravine", players("Mia", "Ben")), TYPED)
    sitting.until(lambda s: not s.table.live_match and s.table.match).say("Deutsch")
    assert not sitting.table.live_match
    assert sitting.wait.answers[:2] == ("ja", "nein")


def test_robots_and_animals_are_renamed_in_a_save_and_people_are_not():
    table = (Player("Tom"), Player("Tom", animal="fox"), Player("Lion", mascot="lion"))
    english = Sitting(Launch(1, "ravine", players("Mia", "Ben", "Lion", "bot")), TYPED)
    saved = replace(english.saved, players=(*table, english.saved.players[3]))

    german = Sitting(Launch(1, unfinished=(saved,), resume=True), TYPED, language=GERMAN)

    names = german.table.names
    assert (names[1], names[3], names[4]) == ("Tom", "Löwe", line(GERMAN, "bot-name-1"))
    assert "Fuchs" in names[2]
    assert list(german.say("English").table.names.values()) == [
        "Tom",
        "Tom the fox",
        "Lion",
        "Robo",
    ]
    assert english.say("Deutsch").table.names[3] == "Lion"


def switched(sitting, reply):
    *_, errand = sitting.dialogue.handle(Typed("Deutsch"))
    assert errand == SwitchLanguage("de")
    return sitting.reply(reply)


def test_missing_models_are_named_once_and_play_goes_on():
    sitting = switched(sit("ravine", equipment=TYPED), LanguageSwitched(GERMAN, ("setup",)))
    assert "setup --language de" in sitting.text
    assert isinstance(sitting.wait, Ask)
    assert (
        "setup" not in switched(sitting.say("English"), LanguageSwitched(GERMAN, ("setup",))).text
    )


def test_a_language_that_cannot_be_heard_is_not_taken_up():
    sitting = switched(sit("ravine", equipment=TYPED), LanguageSwitched(None))
    assert line(ENGLISH, "language-unheard", code="de") in sitting.text
    assert sitting.wait.answers == ("roll",) and sitting.table.family.language is None


def test_small_talk_lists_the_languages():
    assert "English and German" in sit("ravine").say("speak another language").text


@pytest.mark.parametrize(
    ("said", "code"),
    [
        ("can we play this in German from now on", "de"),
        ("sprich Deutsch", "de"),
        ("can you speak French", "en"),
        ("switch to Dutch please", "en"),
        ("I have a German test at school tomorrow", "en"),
        ("don't speak German", "en"),
    ],
)
def test_a_sentence_must_name_the_language_and_ask_for_it(understanding, said, code):
    sitting = sit("ravine", equipment=TYPED, language=understanding).say(said)
    if sitting.wait.answers == ("yes", "no"):
        sitting.say("yes")
    assert sitting.table.language.code == code
