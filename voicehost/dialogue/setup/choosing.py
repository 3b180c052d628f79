"""Learns which game is wanted, with which variations, which bots, and who starts."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from voicehost.dialogue.questions.answers import make_answer, me_answer, player_answer, yes_no
from voicehost.dialogue.questions.asking import ask, ask_yes_no
from voicehost.dialogue.questions.question import Answer, Question
from voicehost.dialogue.state.table import Table
from voicehost.dialogue.state.talk import Talk
from voicehost.engine import CALM, ROOM, Event, Level, Option, Seat
from voicehost.games import GAMES
from voicehost.games.players import LEVELS


@dataclass(frozen=True)
class Plan:
    game: str
    options: Mapping[str, str] = field(default_factory=dict)
    bots: int | None = None  # None: as the table stands, or one where somebody is alone
    level: Level | None = None


def game_answers(table: Table, listed: bool = True) -> list[Answer[Plan]]:
    """Each game's titles, alone and with each of its variations."""
    grammar = table.grammar
    seats = len(table.players if table.seating.fixed else table.people)
    answers = []
    for game, rules in GAMES.items():
        titles = grammar.expand(grammar.titles[game])
        fits = seats in rules.table_sizes or (
            seats < rules.table_sizes[0] and not table.seating.fixed
        )
        sizes = {"fewest": rules.table_sizes[0], "most": rules.table_sizes[-1]}
        refusal = None if fits else Event("wrong-table-size", ROOM, sizes)
        phrases = tuple(
            p for title in titles for p in grammar.phrases("game", "title", title=title)
        )
        answers.append(Answer(Plan(game), phrases, listed=listed and fits, refusal=refusal))
        variations = {**grammar.variations["any"], **grammar.variations.get(game, {})}
        for setting, templates in variations.items():
            key, _, value = setting.partition("=")
            varied = tuple(f"{t} {ending}" for t in titles for ending in grammar.expand(templates))
            answers.append(Answer(Plan(game, {key: value}), varied, listed=False, refusal=refusal))
    return answers


def which_game(table: Table) -> Talk[Plan]:
    return ask(table, Question("which-game", game_answers(table)))


def which_rules(table: Table, game: str) -> Talk[Plan]:
    """Goes through a game's variations, one question each."""
    rules = GAMES[game]
    plan = Plan(game) if table.seating.fixed else (yield from _which_bots(table, game))
    options = {}
    for option in rules.options:
        if option != CALM or (rules.is_timed and not table.hardware.clockless):
            options[option.key] = yield from _which_value(table, option)
    return replace(plan, options=options)


def usual_options(table: Table, game: str) -> dict[str, str]:
    """Every option as this table plays it unless they say otherwise."""
    little = any(player.little for player in table.players)
    options = {
        option.key: (little and option.for_little) or option.default
        for option in GAMES[game].options
    }
    if table.family.calm is not None:
        options[CALM.key] = "yes" if table.family.calm else "no"
    return options


def who_starts(table: Table, game: str) -> Talk[Seat]:
    starter, people = GAMES[game].starter, table.people
    if len(people) < 2:
        return people[0] if people else 1
    names = table.names
    for seat in people:
        if names[seat] == table.family.starters.get(starter):
            return seat
    little = [seat for seat in people if table.seating[seat].little]
    if starter == "youngest" and len(little) == 1:
        seat = little[0]
    else:
        answers = [*(player_answer(table, seat, seat) for seat in people), me_answer(table)]
        seat = yield from ask(table, Question(f"who-is-{starter}", answers))
    table.household.remember(starters={**table.family.starters, starter: names[seat]})
    return seat


def _which_bots(table: Table, game: str) -> Talk[Plan]:
    sizes, people = GAMES[game].table_sizes, len(table.people)
    counts = [size - people for size in sizes if size >= people]
    answers = [
        make_answer(table, count, "bots", "count", number=count)
        if count
        else make_answer(table, 0, "bots", "none")
        for count in counts
    ]
    bots = (
        counts[0]
        if len(counts) == 1
        else (yield from ask(table, Question("how-many-bots", answers)))
    )
    if not bots:
        return Plan(game, bots=0)
    levels = [make_answer(table, level, "level", level) for level in LEVELS]
    return Plan(game, bots=bots, level=(yield from ask(table, Question("which-level", levels))))


def _which_value(table: Table, option: Option) -> Talk[str]:
    message = f"option-{option.key}"
    if option.shape == "seats":
        chosen = []
        for seat in table.people:
            if (yield from ask_yes_no(table, message, seat)):
                chosen.append(str(seat))
        return ",".join(chosen)
    if option.shape == "sequence":
        return ",".join((yield from _which_order(table, option, message)))
    return (yield from ask(table, Question(message, _value_answers(table, option, message))))


def _value_answers(table: Table, option: Option, message: str) -> list[Answer[str]]:
    grammar = table.grammar
    own = grammar.questions.get(message, {})
    if set(option.values) == {"yes", "no"}:
        return [
            replace(plain, phrases=(*plain.phrases, *grammar.expand(own.get(plain.value, ()))))
            for plain in yes_no(table, "yes", "no")
        ]
    answers = [make_answer(table, value, message, value) for value in option.values]
    return [replace(a, number=int(a.value)) if a.value.isdigit() else a for a in answers]


def _which_order(table: Table, option: Option, message: str) -> Talk[list[str]]:
    order: list[str] = []
    while left := [
        v for v in option.values if v not in order and not (order and v == option.leading)
    ]:
        answers: list[Answer[str | None]] = [
            make_answer(table, value, message, value) for value in left
        ]
        if order:
            answers.append(make_answer(table, None, "sequence", "done"))
        value = yield from ask(table, Question(message, answers, facts={"chosen": len(order)}))
        if value is None:
            break
        order.append(value)
    return order


def what_next(table: Table, played: Plan | None) -> Talk[Plan | Literal[False] | None]:
    """The next game, None where it has yet to be chosen, or False to finish."""
    answers: list[Answer[Plan | bool]] = [
        *yes_no(table, True, False),
        make_answer(table, True, "again", "again", listed=False),
        *game_answers(table, listed=False),
    ]
    wanted = yield from ask(table, Question("play-again", answers))
    if wanted is False:
        wanted, played = (yield from ask(table, Question("different-game", answers))), None
    return played if wanted is True else wanted
