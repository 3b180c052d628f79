from random import Random

import pytest

from tests.games.tables import arrange, board, kinds, new, play
from voicehost.engine import Action, Call, Choice, Over, Race, called, set_calm
from voicehost.games.players import bot_calls


def jungle(seats=2, **options):
    match = new("jungle", seats, **options)
    for hand in ("red-green", "red-yellow", "green-yellow", "red-green")[:seats]:
        play(match, "cards", hand)
    return match


def race(match, *calls):
    return match.play(called(tuple(Call(*call) for call in calls)))


def shake(dice, *calls, seats=2):
    match = jungle(seats)
    play(match, "dice", dice)
    race(match, *calls)
    return match


def test_everyone_picks_two_of_three_colours_aloud_before_the_first_shake():
    match = new("jungle", 3, first=2)
    for seat in (2, 3, 1):
        assert (match.step.seat, len(match.step.actions), match.step.secret) == (seat, 3, False)
        play(match, "cards", "red-green")
    assert (match.step.seat, len(set(match.step.outcomes))) == (2, 9)
    assert match.game.starter == "youngest"


def test_different_colours_move_one_for_a_match_and_three_for_two():
    match = shake("green-red", seats=3)
    assert (board(match).squares, match.step.seat) == ((3, 1, 1), 2)


def test_cards_stay_until_anyone_changes_them_before_a_shake():
    match = shake("green-red")
    play(match, "swap-for", 1)
    assert (match.step.kind, match.step.seat) == ("jungle-cards", 1)
    play(match, "cards", "green-yellow")
    assert board(match).cards == (("green", "yellow"), ("red", "yellow"))
    play(match, "swap")
    assert match.step.seat == 2


@pytest.mark.parametrize(
    ("dice", "calls", "squares"),
    [
        ("red-green", [(1, "red", 300)], (0, 1)),  # a grab at different colours
        ("red-green", [(2, "red", -50)], (3, 0)),
        ("red-red", [(1, "red", 600), (2, "red", 500)], (0, 2)),
        ("red-red", [(1, "green", 300), (1, "red", 500), (2, "red", 900)], (0, 2)),
        ("red-red", [(1, "red", -1), (1, "red", 200), (2, "red", 900)], (0, 2)),
        ("red-red", [(1, "red", 0)], (2, 0)),
        ("red-red", [(2, "red", None)], (0, 2)),
        ("red-red", [], (0, 0)),
    ],
)
def test_calls_are_judged(dice, calls, squares):
    match = shake(dice, *calls)
    assert (board(match).squares, match.turns) == (squares, 1)


def test_nothing_before_the_cue_gives_a_double_away():
    double, mixed = jungle(), jungle()
    assert play(double, "dice", "red-red") == play(mixed, "dice", "red-green")
    assert double.step.lead == mixed.step.lead
    assert (double.step.winning, mixed.step.winning) == ("red", None)


def quick_draw(match, *results):
    """Plays each rival's go, given as a time or as None for silence. Returns who drew."""
    seats, colour = [], "red"
    for ms in results:
        assert Action("colour", colour) not in match.step.outcomes
        match.play(match.draw(match.step))
        (seat,), colour = match.step.seats, match.step.winning
        race(match, *([] if ms is None else [(seat, colour, ms)]))
        seats.append(seat)
    return seats


@pytest.mark.parametrize("times", [(500, 570), (None, None), (None, 900)])
def test_an_unclear_grab_goes_to_a_quick_draw_on_fresh_colours(times):
    calls = [(1, "red", times[0]), (2, "red", 2000), (3, "red", times[1])]
    match = shake("red-red", *(calls[::2] if times[1] is None else calls), seats=3)
    assert board(match).squares == (0, 0, 0)
    assert quick_draw(match, 700, 600) == [1, 3]
    assert board(match).squares == (0, 0, 2)


@pytest.mark.parametrize(
    ("results", "squares"), [((-5, 900), (0, 2)), ((None, None), (0, 0)), ((600, 610), (2, 2))]
)
def test_a_quick_draw_always_ends(results, squares):
    match = shake("red-red", (1, "red", None), (2, "red", None))
    quick_draw(match, *results)
    assert (board(match).squares, match.turns) == (squares, 1)


def test_in_calm_mode_the_shaker_names_a_double_in_their_own_time():
    match = jungle(calm="yes")
    play(match, "dice", "red-green")
    assert board(match).squares == (3, 1)
    play(match, "dice", "yellow-yellow")
    assert isinstance(match.step, Choice) and match.step.always_ask and match.step.seat == 2
    play(match, "monkey", "yellow")
    assert board(match).squares == (3, 3)


@pytest.mark.parametrize(("dice", "squares"), [("red-red", (2, 0)), ("red-green", (3, 1))])
def test_an_open_race_can_be_finished_calmly(dice, squares):
    match = jungle()
    play(match, "dice", dice)
    assert isinstance(match.step, Race)
    match.play(set_calm(True))
    match.play(*match.step.actions)
    assert board(match).squares == squares


@pytest.mark.parametrize(("squares", "winners"), [((18, 17), (1,)), ((16, 18), (1, 2))])
def test_overshooting_counts_and_arrivals_in_one_round_share_the_win(squares, winners):
    match = arrange(jungle(), squares=squares)
    play(match, "dice", "red-green")
    assert "jungle-arrived" in kinds(race(match))
    assert match.step == Over(winners)


def test_bots_react_in_human_time_and_sometimes_slip():
    match = jungle()
    play(match, "dice", "red-red")
    assert bot_calls(match, match.step, {}) == ()
    means = []
    for level in ("sharp", "normal", "gentle"):
        bot, rng = match.game.bot(2, level), Random(1)
        calls = [call for _ in range(500) if (call := bot.call(match.view(2), match.step, rng))]
        assert min(call.ms for call in calls) >= 350
        assert 0 < sum(call.word != "red" for call in calls) < 100
        means.append(sum(call.ms for call in calls) / len(calls))
    assert means == sorted(means)


def parade(animals, **more):
    match = jungle(calm="yes", spot="yes", **more)
    play(match, "dice", "red-green")
    assert Action("parade", animals) in match.step.outcomes
    play(match, "parade", animals)
    return match


@pytest.mark.parametrize(("answer", "squares"), [("frog", (4, 1)), ("monkey", (3, 1))])
def test_spotting_the_commonest_animal_wins_the_shaker_a_step(answer, squares):
    match = parade("monkey-frog-parrot-frog-monkey-frog")
    assert play(match, "spot", answer)[0].reveals
    assert (board(match).squares, match.turns) == (squares, 1)


def test_a_little_one_hears_three_animals_with_their_sounds():
    lead = parade("frog-parrot-frog", little=[1]).step.lead
    assert [event.facts["sound"] for event in lead[1:]] == ["frog", "parrot", "frog"]


def test_a_save_that_does_not_mention_the_parade_has_none():
    match = jungle(calm="yes")
    play(match, "dice", "red-green")
    assert match.turns == 1
