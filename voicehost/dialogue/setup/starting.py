"""Sets a chosen game on the table, with robots in any empty seats."""

from collections.abc import Iterator

from voicehost.dialogue.launch import Launch
from voicehost.dialogue.setup import greeting
from voicehost.dialogue.setup.choosing import Plan, usual_options, who_starts
from voicehost.dialogue.state.table import Table
from voicehost.dialogue.state.talk import Talk
from voicehost.engine import CALM, ROOM, Event, Match, Who
from voicehost.errors import UserError
from voicehost.games import GAMES, make_setup
from voicehost.memory import Player


def start_game(table: Table, launch: Launch, plan: Plan, seeds: Iterator[int]) -> Talk[None]:
    _add_bots(table, plan)
    named_first = table.seating.fixed and launch.game
    first = 1 if named_first else (yield from who_starts(table, plan.game))
    seats = len(table.players)
    usual = usual_options(table, plan.game)
    flagged = {key: value for key, value in launch.options.items() if key in usual}
    options = {**usual, **flagged, **plan.options}
    if table.hardware.clockless:
        options[CALM.key] = "yes"
    try:
        setup = make_setup(plan.game, seats, first=first, options=options, house=launch.house)
    except UserError:
        table.script.say("variation-clashes")
        options = {CALM.key: options[CALM.key]}
        setup = make_setup(plan.game, seats, first=first, options=options, house=launch.house)
    match = Match(GAMES[plan.game], next(seeds), setup)
    table.game.begin(match, [Event(f"{plan.game}-intro", ROOM), *match.opening])
    table.script.say_once("help-tip")


def _add_bots(table: Table, plan: Plan) -> None:
    people = [table.seating[seat] for seat in table.people]
    has_bots = len(people) < len(table.players)
    fits = len(table.players) in GAMES[plan.game].table_sizes
    if table.seating.fixed or (plan.bots is None and has_bots and fits):
        return
    count = int(len(people) == 1) if plan.bots is None else plan.bots
    level = plan.level or ("gentle" if any(player.little for player in people) else "normal")
    greeting.seat(table, [*people, *[Player("", level)] * count])
    if count:
        bots = tuple(Who(len(people) + n) for n in range(1, count + 1))
        table.script.say("bots-join", bots=bots)
