from pathlib import Path

import pytest

from voicehost.errors import UserError
from voicehost.games import GAMES, make_setup
from voicehost.games.house import LIMITS, check_house_value


def test_the_six_games_in_order():
    assert list(GAMES)[:6] == [
        "ravens",
        "jungle",
        "antarctic",
        "ravine",
        "volcanoes",
        "great-adventure",
    ]


@pytest.mark.parametrize(
    ("key", "loose", "plain"),
    [
        ("calm", " ON ", "yes"),
        ("guardian", "False", "no"),
        ("die", "Real", "real"),
        ("face-up", "yes", "4"),
        ("face-up", "1", "1"),
        ("face-up", "off", "0"),
        ("there-and-back", "3, 1", "1,3"),
        ("there-and-back", "1", "1"),
        ("there-and-back", "no", ""),
        ("there-and-back", "yes", "1,2,3"),
        ("order", "Volcanoes, ravine", "volcanoes,ravine"),
    ],
)
def test_loose_options_become_plain(key, loose, plain):
    assert make_setup("great-adventure", 3, options={key.upper(): loose}).options[key] == plain


@pytest.mark.parametrize(
    ("name", "seats", "more", "named"),
    [
        ("chess", 2, {}, "chess"),
        ("ravens", 3, {}, "2 players, not 3"),
        ("jungle", 1, {}, "2 to 4"),
        ("ravine", 2, {"first": 3}, "Seat 3"),
        ("ravens", 2, {"options": {"guardian": "no"}}, "guardian"),
        ("ravens", 2, {"options": {"die": "yes"}}, "die"),
        ("antarctic", 2, {"options": {"face-up": "10"}}, "face-up"),
        ("volcanoes", 2, {"options": {"there-and-back": "3"}}, "there-and-back"),
        ("great-adventure", 2, {"options": {"order": "ravine,jungle"}}, "jungle can only"),
        ("great-adventure", 2, {"options": {"order": "ravine,ravine"}}, "order"),
        ("great-adventure", 2, {"options": {"order": ""}}, "order"),
        ("antarctic", 2, {"options": {"face-up": "4"}, "house": {"antarctic.pictures": 4}}, "face"),
    ],
)
def test_a_bad_setup_is_refused_by_name(name, seats, more, named):
    with pytest.raises(UserError, match=named):
        make_setup(name, seats, **more)


@pytest.mark.parametrize(
    "house",
    [
        {"ravine.plonks": 10},
        {"ravine.planks": 4},
        {"ravine.planks": (8, 9)},
        {"ravine.planks": "8"},
        {"ravine.black": ()},
        {"ravine.black": (1, 7)},
        {"ravine.black": (2, 2)},
        {"ravine.black": (1, 2), "ravine.green": (1, 1, 1)},
        {"ravens.white": 0, "ravens.black": 1, "ravens.knock": 2},
        {"antarctic.floes": 9, "antarctic.pictures": 10},
        {"volcanoes.crater-ms": 200, "volcanoes.lava-ms": 150},
    ],
    ids=str,
)
def test_a_bad_house_value_is_refused_by_name(house):
    with pytest.raises(UserError, match=next(iter(house))):
        make_setup("ravine", 2, house=house)


def test_a_setup_holds_the_house_values_that_its_game_uses():
    setup = make_setup(
        "ravine", 2, house={"ravine.planks": 6, "ravine.green": 2, "jungle.steps": 5}
    )
    assert setup.house == {
        "ravine.squares-before": 3,
        "ravine.planks": 6,
        "ravine.squares-after": 3,
        "ravine.black": (1, 2, 3, 4),
        "ravine.green": (2,),
    }


@pytest.mark.parametrize("key", LIMITS)
def test_the_docs_list_each_house_value_with_its_limits(key):
    default, least, most = LIMITS[key]
    assert check_house_value(key, default) == default
    written = ", ".join(map(str, default)) if isinstance(default, tuple) else default
    section, name = key.split(".")
    page = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text()
    assert f"| `{section}` | `{name}` | {written} | {least} to {most} |" in page
