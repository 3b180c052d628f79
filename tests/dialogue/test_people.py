"""Wins, names and ages stay with a person, through the real loop and files."""

import errno
import json
import os
from contextlib import contextmanager

import pytest

from harness.messages import is_worded
from voicehost.language import load_language
from voicehost.protocol import Ask
from voicehost.storage.saves import Storage

QUICK = {"quick": "yes", "calm": "yes"}


@pytest.fixture
def path(home):
    """Mia has three wins, Ben one, Ida two and the robot five."""
    family = {
        "players": [{"name": "Mia", "age": 9}, {"name": "Ben", "age": 8}],
        "guests": [{"name": "Ida", "age": 30}],
        "wins": {"mia": 3, "ben": 1, "ida": 2, "robo": 5},
    }
    (home / "saves").mkdir()
    (home / "saves" / "family.json").write_text(json.dumps({"version": 2, "family": family}))
    return home / "saves" / "family.json"


def stored(path):
    return json.loads(path.read_bytes())["family"]


def wins_by_age():
    """No two of them are of an age, whatever they are called."""
    family = Storage().load_family()
    people = (*family.players, *family.guests)
    return {each.age: family.wins[each.id] for each in people if each.id in family.wins}


@contextmanager
def full_disk(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        yield


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("en", "call me Robo"),
        ("en", "call me Ida"),
        ("en", "her name is Maya not Mia"),
        ("en", "her name is Ida not Mia"),
        ("de", "nenn mich Robo"),
        ("de", "nenn mich Ida"),
    ],
)
def test_no_new_name_moves_a_win(host, path, code, said):
    s = host("ravine", ("Mia", "Ben"), language=load_language(code)).say(said)
    assert s.table.seating[1].name != "Mia" and s.table.seating[1].age == 9
    assert sorted(stored(path)["wins"].values()) == [1, 2, 3, 5]
    assert wins_by_age() == {9: 3, 8: 1, 30: 2}


def test_renaming_the_robot_in_her_seat_leaves_her_alone(host, path):
    s = host("ravine", ("Mia", "Ben")).say("roll").say_all("Mia has to go", "yes")
    assert s.say("call the robot Tom").table.names[1] == "Tom"
    s.stop()
    assert stored(path)["wins"] == {"mia": 3, "ben": 1, "ida": 2, "robo": 5}
    s = host(resume=True)
    assert s.table.names[1] == "Tom" and s.table.seating.left == {1}


def test_a_robot_keeps_its_wins_under_a_new_name_and_in_another_language(host, path):
    host("ravine", ("Mia", "bot")).say("call the robot Tom").stop()
    assert stored(path)["wins"]["tom"] == 5
    s = host("ravine", ("Mia", "bot"), language=load_language("de"))
    assert s.table.names[2] == "Tom" and s.table.family.wins[s.table.seating[2].id] == 5


def test_an_older_save_knows_people_as_they_are_now(host, path):
    s = host("ravine", ("Mia", "Ben")).say("roll")
    s.say_all("another game", "yes", "volcanoes").stop()
    host("jungle", ("Mia", "Ben")).say_all("call me Sam", "Sam is five", "slower").stop()
    s = host()
    assert "Sam" in s.prompt and "Mia" not in s.prompt
    sam = s.say("yes").table.seating[1]
    assert (sam.name, sam.age, sam.little, sam.pace) == ("Sam", 5, True, 0.8)
    assert "mia" not in path.read_text().casefold()


def test_a_name_that_was_freed_brings_its_next_owner_nothing(host, path):
    host("ravine", ("Mia", "Ben")).say_all("call me Sam", "roll").stop()
    host("jungle", ("Mia", "Ben")).stop()
    assert stored(path)["wins"] == {"sam": 3, "ben": 1, "ida": 2, "robo": 5}
    assert host(resume=True).table.seating[1].age == 9


def test_two_people_of_one_name_have_their_own_wins(host, path):
    s = host("ravine", ("Mia", "Mia"), options=QUICK)
    (winner,) = s.win()
    wins = Storage().load_family().wins
    counts = [wins.get(player.id, 0) for player in s.table.players]
    assert counts == ([4, 0] if winner == 1 else [3, 1])


@pytest.mark.parametrize(("answer", "age"), [("yes", 8), ("no", 30)])
def test_the_host_asks_which_of_two_namesakes_has_come(host, path, answer, age):
    host("ravine", ("Ben", "Mia")).say("call me Ida").stop()
    s = host().say_all("new players", "Ida and Mia")
    assert is_worded(s.prompt, "which-namesake")
    assert s.say(answer).table.seating[1].age == age
    assert host("ravine", ("Ida", "Mia")).table.seating[1].age == 30


@pytest.mark.parametrize(
    ("said", "age", "owner"),
    [
        (["no, it's Ada"], None, "ida"),
        (["her name is Ada not Ida", "no"], None, "ida"),
        (["her name is Ada not Ida", "yes"], 30, "ada"),
    ],
)
def test_somebody_taken_for_another_at_the_introductions_gets_nothing_of_theirs(
    host, path, said, age, owner
):
    s = host().say_all("new players", "Ida and Ben", *said)
    assert (s.table.seating[1].name, s.table.seating[1].age) == ("Ada", age)
    assert stored(path)["wins"][owner] == 2


def test_a_misheard_newcomer_turns_out_to_be_somebody_known(host, path):
    s = host().say_all("new players", "Ada and Ben", "no", "ravine", "Ada")
    assert s.say("her name is Ida not Ada").table.seating[1].age == 30
    assert "Ada" not in path.read_text()


def test_no_number_of_guests_costs_anybody_a_win(host, path):
    for number in range(8):
        host("ravine", (f"Al{number}", f"Jo{number}")).stop()
    assert stored(path)["wins"] == {"mia": 3, "ben": 1, "ida": 2, "robo": 5}


@pytest.mark.parametrize("is_freed_in_time", [True, False])
def test_a_win_on_a_full_disk_is_written_when_there_is_room(
    host, path, monkeypatch, is_freed_in_time
):
    s = host("ravine", ("Mia", "Ben"), options=QUICK)
    with full_disk(monkeypatch):
        (winner,) = s.win()
        if not is_freed_in_time:
            s.stop()
    s = s.say("repeat") if is_freed_in_time else host("jungle", ("Mia", "Ben"))
    expected = {"mia": 3 + (winner == 1), "ben": 1 + (winner == 2), "ida": 2, "robo": 5}
    assert stored(path)["wins"] == expected
    s.say("louder").stop()
    assert stored(path)["wins"] == expected and not list(path.parent.glob("win-*"))


def test_a_full_disk_is_owned_up_to_even_at_the_last_move(host, path, monkeypatch):
    rehearsal = host("ravine", ("Mia", "Ben"), options=QUICK)
    rehearsal.win()
    s = host("ravine", ("Mia", "Ben"), options=QUICK, one_game=True)
    for _ in range(sum(isinstance(each, Ask) and not each.passing for each in rehearsal.log) - 2):
        s.say("roll")
    with full_disk(monkeypatch):
        assert s.say("roll").over
    assert any(is_worded(line.text, "trouble-disk-full") for line in s.lines)


def test_a_family_forgotten_by_one_host_is_not_written_back_by_another(host, path):
    first, second = host("ravine", ("Mia", "Ben"), options=QUICK), host("jungle", ("Mia", "Ben"))
    second.say_all("forget us", "yes")
    first.say_all("louder", "slower", "call me Sam").win()
    family = stored(path)
    assert (family["players"], family["guests"], family["wins"]) == ([], [], {})
    assert family["volume"] == 6


def test_two_hosts_keep_each_others_changes(host, path):
    first = host("ravine", ("Mia", "Ben"), options=QUICK)
    second = host("ravine", ("Mia", "Ida"), options=QUICK)
    first.say_all("louder", "call me Sam")
    second.say_all("louder", "slower", "no more facts")
    assert second.table.names[1] == "Sam"
    winners = [s.table.seating[seat].age for s in (first, second) for seat in s.win()]
    family = stored(path)
    assert (family["volume"], family["facts"]) == (7, False)
    assert (family["players"][0]["name"], family["players"][0]["pace"]) == ("Sam", 0.8)
    assert wins_by_age() == {age: n + winners.count(age) for age, n in {9: 3, 8: 1, 30: 2}.items()}


def test_a_save_that_outlives_its_family_gives_a_new_namesake_nothing(host, path):
    first = host("ravine", ("Mia", "Ben")).say("roll")
    host("jungle", ("Mia", "Ben")).say_all("forget us", "yes")
    first.stop()
    newcomer = host("jungle", ("Mia", "Tom")).table.seating[1]
    s = host(resume=True)
    assert s.table.match.game.name == "ravine" and s.table.seating[1].id != newcomer.id
    assert host("jungle", ("Mia", "Tom")).table.seating[1].id == newcomer.id


def test_a_family_file_damaged_in_mid_game_is_written_again(host, path):
    s = host("ravine", ("Mia", "Ben"))
    path.write_text("oops")
    s.say("repeat")
    assert wins_by_age() == {9: 3, 8: 1, 30: 2}
