"""Learns who is at the table."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from voicehost.dialogue.launch import MOST_PEOPLE, Launch
from voicehost.dialogue.questions.answers import make_answer, me_answer, player_answer, yes_no
from voicehost.dialogue.questions.asking import ask, ask_yes_no
from voicehost.dialogue.questions.question import Answer, Question
from voicehost.dialogue.setup.names import animals, name_in, told_apart
from voicehost.dialogue.state.table import Table
from voicehost.dialogue.state.talk import Reask, Talk
from voicehost.engine import Seat, Who
from voicehost.language.grammar import NUMBERS
from voicehost.memory import Player

TRIES_AT_A_NAME = 2
LITTLE_UNDER = 7


def seat(table: Table, players: Sequence[Player]) -> None:
    """Sets the table, and names its bots. A change of people means pairing headphones anew."""
    bot_names = (table.lines.render(f"bot-name-{n}") for n in range(1, MOST_PEOPLE + 1))
    before = [(seat, table.seating[seat].name) for seat in table.people]
    named = [replace(player, name=player.name or next(bot_names)) for player in players]
    table.seating.seat(told_apart(named, table.grammar))
    if before != [(seat, table.seating[seat].name) for seat in table.people]:
        table.secrecy.use(None)


def seat_named(table: Table, launch: Launch) -> None:
    """Seats the players of the command line. One person alone may yet be joined by robots."""
    players = launch.players
    if {p.name for p in players if p.name} != {p.name for p in table.family.players}:
        table.household.remember(starters={})
    seat(table, [known(table, player) for player in players])
    table.seating.settle(fixed=bool(launch.game) or len(players) > 1 or not players[0].name)


def known(table: Table, player: Player) -> Player:
    """The player with what the family remembers of that name."""
    for earlier in (*table.family.players, *table.family.guests):
        if earlier.name.casefold() == player.name.casefold() and not player.bot:
            return replace(player, little=earlier.little, pace=earlier.pace, ears=earlier.ears)
    return player


def check_microphone(table: Table) -> Talk[None]:
    equipment = table.equipment
    if equipment.spoken and not equipment.microphone:
        table.script.say("no-microphone")
        table.attention.note_key("0")  # so that questions name their keys
    elif equipment.spoken and not equipment.chosen_by_flag and not table.family.players:
        hello = make_answer(table, None, "hello", "hello")
        yield from ask(table, Question("say-hello", [hello]))
        table.script.say("keys-work" if table.attention.last_key else "microphone-works")


def meet(table: Table, most: int = MOST_PEOPLE) -> Talk[None]:
    """Asks who plays. "Undo" begins it again."""
    table.game.begin(None)
    with table.seating.introductions():
        while not table.seating.met:
            with suppress(Reask):
                yield from _meet(table, most)


def _meet(table: Table, most: int) -> Talk[None]:
    seat(table, [])
    answers = [make_answer(table, n, "people", "count", number=n) for n in range(1, most + 1)]
    answers.append(make_answer(table, 1, "people", "alone", listed=False))
    count = yield from ask(table, Question("how-many", answers))
    for number in range(1, count + 1):
        name = yield from _learn_name(table, number, count)
        seat(table, [*table.players, known(table, Player(name, pace=table.seating.guest_pace))])
        table.script.say("welcome-player", name=Who(number))
    little = yield from _who_is_little(table)
    for each in table.people:
        table.seating.change(each, little=each in little)
    table.household.remember(starters={}, calm=None)
    table.seating.settle()


def _learn_name(table: Table, number: int, count: int) -> Talk[str]:
    """A name where it can be caught, and otherwise an animal."""
    grammar = table.grammar
    taken = {grammar.plain(word) for name in table.names.values() for word in name.split()}
    free = [
        Answer(animal.capitalize(), grammar.phrases("animal", key))
        for key, animal in zip(grammar.questions["animal"], animals(grammar), strict=True)
        if animal not in taken
    ]
    shortcuts: list[Answer[str | None]] = [replace(answer, listed=False) for answer in free]
    shortcuts.append(make_answer(table, None, "name", "animal"))
    message = "your-name" if count == 1 else "next-name"
    for _ in range(TRIES_AT_A_NAME if table.attention.last_key is None else 0):
        name = yield from ask(
            table,
            Question(
                message,
                shortcuts,
                facts={"number": number},
                free_text=lambda text: name_in(text, grammar) or "",
            ),
        )
        if name is None:
            break
        is_certain = not table.equipment.spoken or any(name == animal.value for animal in free)
        if name and (
            is_certain
            or (yield from ask_yes_no(table, "is-your-name", heard=table.script.mention(name)))
        ):
            return name
        message = "name-again"
    return (yield from ask(table, Question("pick-animal", free, facts={"number": number})))


def _who_is_little(table: Table) -> Talk[set[Seat]]:
    people = table.people
    if len(people) == 1:
        ages = [
            make_answer(table, age < LITTLE_UNDER, "little", "age", listed=False, number=age)
            for age in NUMBERS
        ]
        question = Question("are-you-little", [*yes_no(table, True, False), *ages], people[0])
        return set(people) if (yield from ask(table, question)) else set()
    little: set[Seat] = set()
    while not little or len(people) - len(little) > 1:
        answers: list[Answer[set[Seat]]] = [
            *(player_answer(table, {each}, each) for each in people if each not in little),
            make_answer(table, set(), "little", "nobody"),
            make_answer(table, set(people), "little", "everybody", listed=False),
            me_answer(table),
        ]
        named = yield from ask(table, Question("else-little" if little else "who-little", answers))
        if not named:
            break
        little |= named
    return little
