"""Leads, comebacks and near misses are told only when they are true."""

import pytest

from tests.games.tables import arrange, kinds, moments, new, play


def standing(name, state):
    if name == "ravens":
        return [state.wall.score(seat) for seat in (1, 2)]
    return list(state.boards[0].squares)


@pytest.mark.parametrize(("name", "far", "close"), [("ravens", 3, 1), ("ravine", 6, 3)])
def test_comebacks_leads_and_close_finishes_are_true(name, far, close):
    match, seen = new(name), set()
    for seed in range(150):
        trailed = set()
        for _, _, state, events in moments(match, seed):
            one, two = standing(name, state)
            trailed |= {1} if two - one >= far else {2} if one - two >= far else set()
            for event in events:
                if event.kind.endswith(("-comeback", "-new-leader")):
                    assert event.facts["who"].seat == (1 if one > two else 2) and one != two
                    assert "comeback" not in event.kind or event.facts["who"].seat in trailed
                    seen.add(event.kind.partition("-")[2])
        over = match.game.step(state)
        assert over.manner != "comeback" or over.winners[0] in trailed
        assert over.manner != "close" or abs(one - two) <= close
        seen.add(f"{over.manner} ending")
    assert seen == {"comeback", "new-leader", "plain ending", "close ending", "comeback ending"}


def test_the_last_raven_is_announced_and_called_a_decider_only_when_it_is_one():
    told = [
        (event.kind, state.wall.pile, state.wall.score(1) == state.wall.score(2))
        for seed in range(30)
        for _, _, state, events in moments(new("ravens"), seed)
        for event in events
        if event.kind in ("ravens-last", "ravens-decider")
    ]
    assert set(told) == {("ravens-last", 1, False), ("ravens-decider", 1, True)}


@pytest.mark.parametrize(("square", "told"), [(9, False), (10, True), (11, False), (12, True)])
def test_the_guardian_misses_narrowly_only_on_the_next_plank(square, told):
    match = arrange(new("ravine"), squares=(square, 0))
    assert ("ravine-near-miss" in kinds(play(match, "green", 2))) == told
