"""Offers the unfinished games, and puts one back on the table."""

from dataclasses import replace

from voicehost.dialogue.questions.answers import yes_no
from voicehost.dialogue.questions.asking import ask, ask_yes_no
from voicehost.dialogue.questions.question import Question
from voicehost.dialogue.questions.side_questions import IN_SET_UP, declinable
from voicehost.dialogue.setup import greeting
from voicehost.dialogue.setup.choosing import title_of
from voicehost.dialogue.state.table import Table
from voicehost.dialogue.state.talk import Talk
from voicehost.engine import CALM, ROOM, Event, Facts, Match, set_calm
from voicehost.games import GAMES
from voicehost.memory import SavedGame
from voicehost.protocol import Resume


@declinable(IN_SET_UP)
def offer_at_launch(table: Table) -> Talk[SavedGame | None]:
    """The latest, and the others only if they are wanted."""
    latest, *others = table.household.unfinished
    if (yield from _offer(table, "resume", latest)):
        return latest
    if others and (yield from ask_yes_no(table, "resume-others", count=len(others))):
        return (yield from offer_each(table, others))
    return None


def offer_each(table: Table, games: list[SavedGame]) -> Talk[SavedGame | None]:
    for saved in games:
        if (yield from _offer(table, "resume-this", saved)):
            return saved
    table.script.say("no-more-saved-games")
    return None


def resume(table: Table, saved: SavedGame) -> None:
    record = saved.record
    table.household.take_down(saved)
    table.script.send(Resume(saved))
    ears = {player.name: player.ears for player in table.players if player.ears}
    players = [replace(player, ears=ears.get(player.name, player.ears)) for player in saved.players]
    greeting.seat(table, [greeting.flagged(table, player) for player in players])
    bots = (seat for seat, player in enumerate(saved.players, 1) if player.bot)
    table.seating.note_left(s for s in bots if table.household.person(table.seating[s].name))
    table.seating.settle()
    match = Match(GAMES[record.game], record.seed, record.setup, record.actions)
    recap = Event("recap", ROOM, {"title": title_of(table, record.game)})
    seat = getattr(match.step, "seat", None) or 1
    table.game.begin(match, [recap, *match.game.position(match.view(ROOM), seat)])
    table.game.call_off_race()
    if table.hardware.clockless and match.game.setup.options[CALM.key] != "yes":
        table.game.play(set_calm(True))


def _offer(table: Table, message: str, saved: SavedGame) -> Talk[bool]:
    record = saved.record
    facts: Facts = {
        "title": title_of(table, record.game),
        "players": tuple(table.script.mention(table.seating.name_of(p)) for p in saved.players),
        "turns": Match(GAMES[record.game], record.seed, record.setup, record.actions).turns,
    }
    topics = () if table.seating.met else ("same-table",)
    return ask(table, Question(message, yes_no(table, True, False), facts=facts, topics=topics))
