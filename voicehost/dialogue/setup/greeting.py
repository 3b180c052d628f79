"""Learns who is at the table."""

from contextlib import suppress
from dataclasses import replace

from voicehost.dialogue.launch import MOST_PEOPLE
from voicehost.dialogue.questions.asking import ask, ask_yes_no, yes_no
from voicehost.dialogue.questions.question import Answer, Question, Reask, Talk
from voicehost.dialogue.setup.names import animals, name_in, told_apart
from voicehost.dialogue.state.table import Table
from voicehost.engine import Seat, Who
from voicehost.language.grammar import NUMBERS
from voicehost.memory import Player

TRIES_AT_A_NAME = 2
LITTLE_UNDER = 7


def seat(table: Table, players: list[Player]) -> None:
    """Sets the table. A change of people means pairing their headphones anew."""
    before = [(seat, table.players[seat - 1].name) for seat in table.people]
    table.players = told_apart(players, table.grammar)
    if before != [(seat, table.players[seat - 1].name) for seat in table.people]:
        table.privacy, table.ears, table.listening = None, {}, None


def known(table: Table, player: Player) -> Player:
    """The player with what the family remembers of that name."""
    for earlier in (*table.family.players, *table.family.guests):
        if earlier.name.casefold() == player.name.casefold() and not player.bot:
            return replace(player, little=earlier.little, pace=earlier.pace, ears=earlier.ears)
    return player


def check_microphone(table: Table) -> Talk[None]:
    equipment = table.equipment
    if equipment.spoken and not equipment.microphone:
        table.say("no-microphone")
        table.last_key = "0"  # so that questions name their keys
    elif equipment.spoken and not equipment.chosen_by_flag and not table.family.players:
        hello = table.answer(None, "hello", "hello")
        yield from ask(table, Question("say-hello", [hello]))
        table.say("keys-work" if table.last_key else "microphone-works")


def meet(table: Table, most: int = MOST_PEOPLE) -> Talk[None]:
    """Asks who plays. "Undo" begins it again."""
    table.match, table.meeting = None, True
    try:
        while not table.met:
            with suppress(Reask):
                yield from _meet(table, most)
    finally:
        table.meeting = False


def _meet(table: Table, most: int) -> Talk[None]:
    seat(table, [])
    answers = [table.answer(n, "people", "count", number=n) for n in range(1, most + 1)]
    answers.append(table.answer(1, "people", "alone", listed=False))
    count = yield from ask(table, Question("how-many", answers))
    for number in range(1, count + 1):
        name = yield from _learn_name(table, number, count)
        seat(table, [*table.players, known(table, Player(name, pace=table.guest_pace))])
        table.say("welcome-player", name=Who(number))
    little = yield from _who_is_little(table)
    for each in table.people:
        table.change_player(each, little=each in little)
    table.remember(starters={}, calm=None)
    table.met = True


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
    shortcuts.append(table.answer(None, "name", "animal"))
    message = "your-name" if count == 1 else "next-name"
    for _ in range(TRIES_AT_A_NAME if table.last_key is None else 0):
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
        if name and (is_certain or (yield from ask_yes_no(table, "is-your-name", heard=name))):
            return name
        message = "name-again"
    return (yield from ask(table, Question("pick-animal", free, facts={"number": number})))


def _who_is_little(table: Table) -> Talk[set[Seat]]:
    people = table.people
    if len(people) == 1:
        ages = [
            table.answer(age < LITTLE_UNDER, "little", "age", listed=False, number=age)
            for age in NUMBERS
        ]
        question = Question("are-you-little", [*yes_no(table, True, False), *ages], people[0])
        return set(people) if (yield from ask(table, question)) else set()
    little: set[Seat] = set()
    while not little or len(people) - len(little) > 1:
        answers: list[Answer[set[Seat]]] = [
            *(table.player_answer({each}, each) for each in people if each not in little),
            table.answer(set(), "little", "nobody"),
            table.answer(set(people), "little", "everybody", listed=False),
            table.me_answer(),
        ]
        named = yield from ask(table, Question("else-little" if little else "who-little", answers))
        if not named:
            break
        little |= named
    return little
