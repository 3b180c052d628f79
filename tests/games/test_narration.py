"""What the room is told agrees with the state."""

import pytest

from tests.games.tables import board, moments, new
from voicehost.engine import ROOM, Who

ADVENTURES = ["jungle", "antarctic", "ravine", "volcanoes", "great-adventure"]
GOALS = {"jungle": 19, "antarctic": 19, "ravine": 17, "volcanoes": 29}
STEPS_TOLD = {
    "jungle-one-matches": 1,
    "jungle-grabbed": 2,
    "jungle-both-match": 3,
    "volcanoes-crater": 4,
    "volcanoes-lava": 2,
    "volcanoes-ground": 1,
}


def seats_of(event):
    who = event.facts.get("who", ())
    return [who.seat] if isinstance(who, Who) else [each.seat for each in who]


def asked(game, state, seats):
    view = game.view(state, ROOM)
    return [*game.standings(view), *(e for seat in seats for e in game.position(view, seat))]


@pytest.mark.parametrize("seed", range(30))
def test_a_listener_can_keep_the_raven_wall_in_mind(seed):
    match = new("ravens")
    sides, perched, merlon = {1: {1, 2, 3, 4, 5}, 2: {6, 7, 8, 9, 10}}, {1: 0, 2: 0}, {1: 0, 2: 0}
    for moment in moments(match, seed):
        for event in [*moment.events, *asked(match.game, moment.state, (1, 2))]:
            facts, seat = event.facts, (seats_of(event) or [None])[0]
            match event.kind:
                case "ravens-hidden":
                    perched[seat] += 1
                case "ravens-promoted-from":
                    perched[event.to] -= 1
                case "ravens-merlon":
                    merlon[seat] += 1
                case "ravens-fell":
                    perched[3 - seat] -= 1
                case "ravens-pulled":
                    sides[3 - seat].remove(facts["perch"])
                    sides[seat].add(facts["perch"])
            scores = {each: perched[each] + merlon[each] for each in (1, 2)}
            truth = {"pile": 11 - sum(scores.values()), "score": max(scores.values())}
            if seat:
                truth |= {"perched": perched[seat], "merlon": merlon[seat], "total": scores[seat]}
                truth |= {"perches": tuple(sorted(sides[seat])), "theirs": scores[3 - seat]}
            assert all(facts[key] == truth[key] for key in facts.keys() & truth.keys()), event
        assert [len(hidden) for hidden in moment.state.hidden] == [perched[1], perched[2]]
        assert moment.state.wall.merlons == (merlon[1], merlon[2])


@pytest.mark.parametrize("name", ADVENTURES)
@pytest.mark.parametrize("seed", range(5))
def test_positions_and_standings_are_true(name, seed):
    match = new(name, 3)
    route = [each.name for each in match.game.boards]
    for moment in moments(match, seed):
        state = moment.state
        stages = dict(enumerate(state.stages, 1))
        squares = {seat: state.boards[stage].squares[seat - 1] for seat, stage in stages.items()}
        left = {seat: GOALS[route[stage]] - squares[seat] for seat, stage in stages.items()}
        progress = {seat: (stages[seat], squares[seat]) for seat in stages}
        leaders = [seat for seat in stages if progress[seat] == max(progress.values())]
        for event in asked(match.game, state, stages):
            if event.kind in ("adventure-leads", "adventure-level"):
                assert seats_of(event) == leaders
            if "left" in event.facts:
                (seat,) = seats_of(event)
                assert event.facts["left"] == left[seat]
                assert event.facts.get("square", squares[seat]) == squares[seat]
                assert "board" not in event.facts or event.facts["board"].key == route[stages[seat]]
            if event.kind == "ravine-guardian-at":
                assert event.facts["square"] == state.boards[route.index("ravine")].guardian


@pytest.mark.parametrize("name", GOALS)
@pytest.mark.parametrize("seed", range(10))
def test_a_listener_can_follow_every_adventurer(name, seed):
    match = new(name, 4)
    squares = list(board(match).squares)
    for moment in moments(match, seed):
        for event in moment.events:
            for seat in seats_of(event):
                if event.kind in STEPS_TOLD:
                    squares[seat - 1] = min(GOALS[name], squares[seat - 1] + STEPS_TOLD[event.kind])
                elif event.kind.startswith(("ravine-to", "ravine-thrown", "antarctic-stayed")):
                    squares[seat - 1] = event.facts["square"]
                elif event.kind.endswith("-arrived"):
                    squares[seat - 1] = GOALS[name]
                elif event.kind == "adventure-new-leader":
                    assert squares[seat - 1] > sorted(squares)[-2]
                if "left" in event.facts:
                    assert event.facts["left"] == GOALS[name] - squares[seat - 1]
        assert tuple(squares) == moment.state.boards[0].squares


@pytest.mark.parametrize("name", GOALS)
def test_a_lead_is_news_only_after_the_first_steps(name):
    furthest = [
        max(moment.state.boards[0].squares)
        for seed in range(5)
        for moment in moments(new(name), seed)
        if any(event.kind == "adventure-new-leader" for event in moment.events)
    ]
    assert min(furthest) >= 4


def test_a_turned_card_is_told_with_the_picture_that_was_wanted():
    match = new("antarctic")
    cards = [
        (moment.step, event)
        for moment in moments(match, 1)
        for event in moment.events
        if event.kind == "antarctic-turned"
    ]
    assert {event.facts["found"] for _, event in cards} == {"yes", "no"}
    for step, event in cards:
        assert event.facts["wanted"] == step.facts["picture"]
        assert (event.facts["found"] == "yes") == (event.facts["picture"] == step.facts["picture"])
