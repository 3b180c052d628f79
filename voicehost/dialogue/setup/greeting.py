"""Seats people, with what the family remembers of them."""

from collections.abc import Sequence
from dataclasses import replace

from voicehost.dialogue.launch import MOST_PEOPLE, Launch
from voicehost.dialogue.questions.answers import make_answer
from voicehost.dialogue.questions.asking import ask
from voicehost.dialogue.questions.question import Question
from voicehost.dialogue.setup.names import misheard, told_apart
from voicehost.dialogue.state.table import Table
from voicehost.dialogue.state.talk import Talk
from voicehost.language.introductions.people import Person
from voicehost.memory import LITTLE_UNDER, Player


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
    earlier = None if player.bot else table.household.person(player.name)
    return flagged(table, replace(earlier, name=player.name, animal=None) if earlier else player)


def flagged(table: Table, player: Player) -> Player:
    is_flagged = player.name.casefold() in table.seating.little_by_flag
    return described(player, Person(little=True)) if is_flagged else player


def newcomer(table: Table, person: Person, others: Sequence[Person] = ()) -> Player:
    """Somebody just introduced, under the family's own spelling if the name was only heard."""
    name = person.name or ""
    if table.equipment.spoken and not table.household.person(name):
        taken = {each.name for each in table.players} | {each.name for each in others}
        name = misheard(name, {each.name for each in table.household.people} - taken) or name
    return described(known(table, Player(name, pace=table.seating.guest_pace)), person)


def described(player: Player, person: Person) -> Player:
    """The player with whatever was said of their age."""
    if person.generation is not None:
        is_little = player.little and not person.generation
        player = replace(player, generation=person.generation, little=is_little)
    if person.age is not None:
        return replace(player, age=person.age, little=person.age < LITTLE_UNDER)
    if person.little not in (None, player.little):
        return replace(player, age=None, little=bool(person.little))
    return player


def check_microphone(table: Table, ask_anyway: bool) -> Talk[None]:
    """Where the host is about to ask who plays, that question is the check."""
    equipment = table.equipment
    if equipment.spoken and not equipment.microphone:
        table.script.say("no-microphone")
        table.attention.note_key("0")  # so that questions name their keys
    elif ask_anyway and is_untried(table):
        yield from ask(table, Question("say-hello", [make_answer(table, None, "hello", "hello")]))
        report_check(table)


def is_untried(table: Table) -> bool:
    """Whether nobody has yet been heard through this microphone."""
    equipment = table.equipment
    is_new = not (equipment.chosen_by_flag or table.family.players or table.seating.greeted)
    return equipment.spoken and equipment.microphone and is_new


def report_check(table: Table) -> None:
    if is_untried(table):
        table.seating.note_greeting()
        table.script.say("keys-work" if table.attention.last_key else "microphone-works")
