"""Did You Know: none is told twice before all have been told."""

from collections.abc import Iterable

from voicehost.dialogue.state.table import Table
from voicehost.engine import Match
from voicehost.games import GAMES

TURNS_BEFORE_A_FACT = 14
TURNS_BETWEEN_FACTS = 30


def tell_one(table: Table) -> None:
    _tell(table, _next(table, table.match.game.topics() if table.match else GAMES))


def at_quiet_moment(table: Table, match: Match) -> None:
    """Between two turns, now and then, with nothing said twice in one game."""
    due = (match.turns - TURNS_BEFORE_A_FACT) // TURNS_BETWEEN_FACTS
    wanted = table.family.facts and not (table.script.is_hurried or table.game.is_quick)
    if wanted and due >= 0 and table.game.first_time(f"fact-{due}"):
        topics, step = match.game.topics(), getattr(match.step, "kind", "")
        fact = _next(table, [topic for topic in topics if step.startswith(topic)] or topics)
        if fact not in table.game.facts_told:
            _tell(table, fact)


def _next(table: Table, topics: Iterable[str]) -> str:
    """One never told, or else the one told longest ago."""
    prefixes = tuple(f"{topic}-fact-" for topic in topics)
    told = table.family.facts_told
    facts = [message for message in table.lines.ids if message.startswith(prefixes)]
    return min(facts, key=lambda fact: told.index(fact) if fact in told else -1)


def _tell(table: Table, fact: str) -> None:
    earlier = tuple(other for other in table.family.facts_told if other != fact)
    table.household.remember(facts_told=(*earlier, fact))
    table.game.note_fact(fact)
    table.script.say("did-you-know")
    table.script.say(fact)
