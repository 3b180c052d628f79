"""Names that want asking about, and names that the voice says wrongly."""

import pytest

from tests.dialogue.sitting import BARE, FLAGGED, TYPED, Sitting, sit
from voicehost.dialogue.launch import Launch
from voicehost.host.rendering import Line
from voicehost.language import load_language
from voicehost.memory import Family, Player
from voicehost.speech.synthesis.sentences import sentences_of
from voicehost.storage.family_format import decode_family, encode_family

both_ways = pytest.mark.parametrize("equipment", [BARE, TYPED], ids=["spoken", "typed"])


def launch(code, equipment=TYPED, family=None):
    return Sitting(Launch(1), equipment, family, language=load_language(code))


def names(s):
    return [s.table.seating[seat].name for seat in s.table.people]


@both_ways
@pytest.mark.parametrize(
    ("code", "said", "seated"),
    [
        ("en", ["my name is poopy pants"], []),
        ("en", ["my name is poopy pants", "no", "Tom"], ["Tom"]),
        ("en", ["I'm Batman", "no, I'm Tom"], ["Tom"]),
        ("en", ["Yeah Nana", "no", "Tom and Ivy"], ["Tom", "Ivy"]),
        ("en", ["Yeah Nana", "yes"], ["Nana"]),
        ("de", ["Danke Papa", "nein", "Tom und Ida"], ["Tom", "Ida"]),
        ("en", ["sarah and pickle", "yes"], ["Sarah", "Pickle"]),
        ("en", ["sarah and pickle", "no"], ["Sarah"]),
        ("en", ["just me", "banana", "yes"], ["Banana"]),
        ("en", ["just me", "I'm not telling you", "none of your business", "fox"], ["Fox"]),
        ("de", ["Ich heisse Katrin"], ["Katrin"]),
        ("de", ["Emil, er ist dreieinhalb", "nein"], ["Emil"]),
        ("de", ["ich heiße Pupsgesicht"], []),
        ("de", ["ich heiße Pupsgesicht", "nein", "Tom"], ["Tom"]),
        ("de", ["Ich bin Batman", "nein, ich heiße Tom"], ["Tom"]),
        ("de", ["katrin und krümel", "ja"], ["Katrin", "Krümel"]),
        ("de", ["katrin und krümel", "nein"], ["Katrin"]),
        ("de", ["eins", "sag ich nicht", "das geht dich nichts an", "Fuchs"], ["Fuchs"]),
    ],
)
def test_a_doubtful_name_is_seated_only_after_a_yes(code, said, seated, equipment):
    assert names(launch(code, equipment).say_all(*said)) == seated


@pytest.mark.parametrize(("code", "name"), [("en", "Pickle"), ("de", "Krümel")])
def test_a_nickname_is_asked_about_only_once(code, name):
    assert names(launch(code).say(name)) == []
    assert names(launch(code, family=Family(guests=(Player(name),))).say(name)) == [name]


def voiced(s):
    return " ".join(each.text for line in s.lines for each in Line(line, voiced=True).sentences)


def game(code, *people):
    return sit("ravine", people, equipment=FLAGGED, language=load_language(code))


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("en", "it sounds like Neve"),
        ("en", "no, it's pronounced neve"),
        ("en", "Niamh sounds like Neve"),
        ("en", "my name is pronounced Neve"),
        ("en", "her name sounds like Neve"),
        ("de", "das klingt wie Neve"),
        ("de", "Niamh spricht man Neve aus"),
        ("de", "mein Name wird Neve ausgesprochen"),
        ("de", "nein, man spricht es wie Neve"),
    ],
)
def test_a_name_is_said_as_it_sounds_and_written_as_it_was(code, said):
    s = game(code, "Niamh", "Ben").say(said)
    assert names(s) == ["Niamh", "Ben"]
    assert "Niamh" in s.text
    assert "Neve" not in s.text
    assert voiced(s) == s.text.replace("Niamh", "Neve")
    assert [p.sounds_like for p in decode_family(encode_family(s.family)).players] == ["Neve", None]


@both_ways
@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("en", ["Ben and Niamh, it sounds like Neve", "Neve"]),
        ("en", ["Ben and Niamh", "it sounds like Neve", "Neve"]),
        ("en", ["Ben and Niamh, she's four", "it sounds like Neve"]),
        ("en", ["two", "Niamh", "it sounds like Neve", "Ben", "Neve is four"]),
        ("de", ["Ben und Niamh, ausgesprochen Neve", "Neve"]),
        ("de", ["Ben und Niamh", "das klingt wie Neve", "Neve"]),
        ("de", ["Ben und Niamh, sie ist vier", "das klingt wie Neve"]),
        ("de", ["zwei", "Niamh", "das klingt wie Neve", "Ben", "Neve ist vier"]),
    ],
)
def test_the_sound_is_taken_at_any_point_of_meeting_and_heard_as_the_name(code, said, equipment):
    s = launch(code, equipment).say_all(*said)
    assert sorted((p.name, p.sounds_like, p.little) for p in s.table.players) == [
        ("Ben", None, False),
        ("Niamh", "Neve", True),
    ]


@pytest.mark.parametrize("code", ["en", "de"])
@pytest.mark.parametrize(
    ("player", "heard"),
    [(Player("Niamh", sounds_like="Neve"), "Neve"), (Player("محمد"), "Mohammed")],
)
def test_a_name_is_known_again_by_its_sound(code, player, heard):
    s = launch(code, BARE, Family(guests=(player,))).say(heard)
    assert [each.id for each in s.table.players] == [player.id]


@pytest.mark.parametrize(
    ("code", "said", "sounds"),
    [
        ("en", ["it sounds like Neve", "Niamh"], [None, "Neve"]),
        ("en", ["it sounds like thunder", "no"], [None, None]),
        ("en", ["it sounds like a train"], [None, None]),
        ("en", ["Niamh sounds like leave", "yes"], [None, "Leave"]),
        ("en", ["Niamh sounds like Neve", "Niamh sounds like Niamh"], [None, None]),
        ("en", ["Niamh sounds like Neve", "call Niamh Zoe"], [None, None]),
        ("en", ["Niamh sounds like N" + "e" * 40], [None, None]),
        ("de", ["das klingt wie Neve", "Niamh"], [None, "Neve"]),
        ("de", ["das klingt wie Donner", "nein"], [None, None]),
        ("de", ["das klingt wie ein Zug"], [None, None]),
        ("de", ["Niamh klingt wie Neve", "Niamh klingt wie Niamh"], [None, None]),
    ],
)
def test_a_sound_goes_only_to_the_name_that_was_meant(code, said, sounds):
    s = game(code, "Nora", "Niamh").say_all(*said)
    assert [player.sounds_like for player in s.table.players] == sounds
    assert s.wait.answers == game(code, "Nora", "Niamh").wait.answers


@pytest.mark.parametrize(
    ("code", "said", "spoken"),
    [("de", "Маша und Rashid", "Mascha, Raschid"), ("en", "Маша and Rashid", "Masha, Rashid")],
)
def test_sh_in_a_name_is_one_sound_in_each_language(code, said, spoken):
    s = launch(code)
    s.say(said)
    assert names(s) == ["Маша", "Rashid"]
    assert sentences_of(s.table.seating.as_spoken("Маша, Rashid")) == [spoken]
