"""A default yields to a house rule, and a real conflict is told at the table."""

from random import Random

import pytest

from tests.dialogue.sitting import FRONT_END, Sitting, players
from voicehost.dialogue.launch import Launch
from voicehost.games import GAMES
from voicehost.games.house import LIMITS, complete_house
from voicehost.language import languages, load_language
from voicehost.storage.game_format import decode_game, encode_game

every_language = pytest.mark.parametrize("code", languages())


def start(game, house, code="en", little=(), **options):
    options = {key.replace("_", "-"): value for key, value in options.items()}
    launch = Launch(1, game, players("Mia", "Ben"), options, house, little=little, one_game=True)
    return Sitting(launch, FRONT_END, language=load_language(code))


def clashes_told(s):
    lines = s.table.lines
    return [m for m in lines.ids if "clash" in m and lines.render(m) in s.text]


@every_language
@pytest.mark.parametrize("game", ["antarctic", "great-adventure"])
@pytest.mark.parametrize(("pictures", "face_up"), [(3, "0"), (4, "1"), (6, "3"), (7, "4")])
def test_a_little_ones_face_up_cards_leave_three_to_find(code, game, pictures, face_up):
    s = start(game, {"antarctic.pictures": pictures}, code, little=("Mia",))
    assert s.table.match.setup.options["face-up"] == face_up
    assert s.table.match.setup.house["antarctic.pictures"] == pictures
    assert not clashes_told(s)


def values_of(key):
    default, least, most = LIMITS[key]
    if isinstance(default, tuple):
        return [(least, least + 1), (least, most), (least, most) * 3]
    return sorted({least, least + 1, (least + most) // 2, most})


@pytest.mark.parametrize("key", LIMITS)
def test_one_house_rule_alone_always_stands(key):
    for value in values_of(key):
        for little in ((), ("Mia",)):
            s = start(key.partition(".")[0], {key: value}, little=little)
            assert s.table.match.setup.house[key] == value
            assert not clashes_told(s)
            assert decode_game(encode_game(s.saved)).game == s.saved


@pytest.mark.parametrize("game", GAMES)
def test_any_house_rules_start_a_game_and_none_is_dropped_in_silence(game):
    rng = Random(game)
    for _ in range(30):
        house = {key: rng.choice(values_of(key)) for key in LIMITS if rng.random() < 0.6}
        s = start(game, house, little=rng.choice([(), ("Mia",)]), quick=rng.choice(["yes", "no"]))
        used = s.table.match.setup.house
        assert complete_house(used).items() >= used.items()
        assert any(used.get(key, house[key]) != house[key] for key in house) == bool(
            clashes_told(s)
        )


@every_language
@pytest.mark.parametrize(
    "house",
    [
        {"antarctic.floes": 5, "antarctic.pictures": 8},
        {"ravens.white": 0, "ravens.black": 1, "ravens.knock": 2},
        {"ravine.black": (1, 2), "ravine.green": (1, 2, 3)},
        {"volcanoes.crater-ms": 200, "volcanoes.lava-ms": 100},
    ],
)
def test_two_house_rules_that_conflict_are_told_in_their_own_game_alone(code, house):
    first, game = next(iter(house)), next(iter(house)).partition(".")[0]
    s = start(game, house, code)
    assert clashes_told(s) == [f"{game}-house-clash"]
    assert s.table.match.setup.house[first] == house[first]
    assert not clashes_told(start("jungle", house, code))


@every_language
def test_a_variation_that_conflicts_is_told_and_the_others_stand(code):
    s = start("antarctic", {"antarctic.pictures": 4}, code, ("Mia",), face_up="5", quick="yes")
    assert clashes_told(s) == ["option-face-up-clash"]
    assert s.table.match.setup.options.items() >= {"face-up": "1", "quick": "yes"}.items()
