"""The family's wins, and a best of three."""

from collections import Counter
from collections.abc import Mapping, Sequence

from voicehost.dialogue.state.table import Table
from voicehost.engine import Over, Seat, Who

WINS_A_SERIES = 2


def winners(table: Table) -> Sequence[Seat]:
    """Of the game on the table. Playing alone beats nobody, and a stand-in wins for nobody."""
    step = table.match.step if table.match else None
    won = step.winners if isinstance(step, Over) and len(table.players) > 1 else ()
    return [seat for seat in won if seat not in table.seating.left]


def record(table: Table, aloud: bool) -> None:
    """Counts the game that has just ended."""
    seats = winners(table)
    if not seats:
        return
    ids = [_id(table, seat) for seat in seats]
    has_history = any(by_seat(table, table.family.wins).values())
    wins = Counter(table.family.wins) + Counter(ids)
    table.household.remember(wins=dict(wins), last_winners=tuple(ids))
    if has_series(table):
        series = table.family.series
        table.household.remember(series={**series, **{n: series.get(n, 0) + 1 for n in ids}})
        _judge_series(table, aloud)
    elif aloud and has_history and len(seats) == 1 and seats[0] in table.people:
        table.script.say("wins-so-far", name=Who(seats[0]), count=wins[ids[0]])


def begin_series(table: Table) -> None:
    """A game that has just been won is its first."""
    won = winners(table)
    series = {_id(table, seat): int(seat in won) for seat in (*table.people, *won)}
    table.household.remember(series=series)
    table.script.say("series-begins")
    if won:
        tell_series(table)


def has_series(table: Table) -> bool:
    """Whether a best of three is open between just these people."""
    series = table.family.series
    here = {_id(table, seat) for seat in table.people}
    people = here | {person.id for person in table.household.people}
    return bool(series) and here == people & series.keys()


def tell_series(table: Table) -> None:
    wins = by_seat(table, table.family.series)
    leaders = _leaders(wins)
    is_level = len(leaders) != 1
    table.script.say("series-level" if is_level else "series-lead", leaders=leaders)


def greet(table: Table) -> None:
    """A word about last time, where one of those present has something to be glad of."""
    last = [seat for seat in table.people if _id(table, seat) in table.family.last_winners]
    if has_series(table):
        table.script.say("series-goes-on")
    elif last:
        table.script.say("won-last-time", winners=tuple(map(Who, last)))


def tell_wins(table: Table) -> None:
    """Of everybody remembered, at the table or not."""
    wins = table.family.wins
    everyone = table.family.everyone | {p.id: p for p in table.players if not p.is_stand_in}
    names = {each: table.seating.name_of(p) for each, p in everyone.items() if wins.get(each)}
    if not names:
        table.script.say("no-wins-yet")
    here = {_id(table, seat) for seat in table.names}
    for place, count in enumerate(sorted({wins[each] for each in names}, reverse=True)):
        level = [each for each in names if wins[each] == count and (each in here or not place)]
        if level:
            people = tuple(table.script.mention(names[each]) for each in level)
            table.script.say("other-wins" if place else "won-most", people=people, count=count)
    if has_series(table):
        tell_series(table)
    elif len(names) > 1:
        greet(table)


def by_seat(table: Table, counts: Mapping[str, int]) -> dict[Seat, int]:
    return {seat: counts.get(_id(table, seat), 0) for seat in table.names}


def _judge_series(table: Table, aloud: bool) -> None:
    wins = by_seat(table, table.family.series)
    leaders = _leaders(wins)
    is_won = len(leaders) == 1 and max(wins.values()) >= WINS_A_SERIES
    if aloud and is_won:
        table.script.say("series-won", name=leaders[0])
    elif aloud:
        tell_series(table)
    if is_won:
        table.household.remember(series={})


def _leaders(wins: Mapping[Seat, int]) -> tuple[Who, ...]:
    most = max(wins.values(), default=0)
    return tuple(Who(seat) for seat, count in wins.items() if count == most > 0)


def _id(table: Table, seat: Seat) -> str:
    return table.seating[seat].id
