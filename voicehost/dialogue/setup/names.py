"""Makes players' names safe to say and to listen for."""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from voicehost.language.grammar import Grammar
from voicehost.memory import MAX_NAME_LENGTH, Player

MAX_NAME_WORDS = 3
ALIKE = 0.65  # how much of two spellings must match for them to be confused by ear


def name_in(text: str, grammar: Grammar) -> str | None:
    """The name in a reply such as "Um, my name is Mia.", or None if it holds no likely one."""
    before = (*grammar.phrases("name", "lead-in"), *grammar.phrases("name", "hesitation"))
    lead_in = "|".join(map(re.escape, sorted(before, key=len, reverse=True)))
    name = re.sub(rf"^(?:(?:{lead_in})[\s,.!]+)+", "", text.strip(), flags=re.IGNORECASE)
    name = " ".join(name.strip(' .,!?"').split())
    fits = 0 < len(name) <= MAX_NAME_LENGTH and len(name.split()) <= MAX_NAME_WORDS
    if not fits or not name.isprintable() or grammar.vocabulary("yes-no").understand(name):
        return None
    return name[0].upper() + name[1:]


def animals(grammar: Grammar) -> list[str]:
    return [grammar.phrases("animal", key)[0] for key in grammar.questions["animal"]]


def told_apart(players: Sequence[Player], grammar: Grammar) -> list[Player]:
    """Gives an animal to each player whose name could be taken for another's, or for a command."""
    plain = [grammar.plain(player.name) for player in players]
    free = [a for a in animals(grammar) if a not in plain and all(p.animal != a for p in players)]
    reserved = [grammar.vocabulary(question) for question in ("yes-no", "little", "colour")]
    result = []
    for index, player in enumerate(players):
        name = plain[index]
        clashes = (
            not name
            or any(vocabulary.understand(name) for vocabulary in reserved)
            or any(SequenceMatcher(None, name, other).ratio() >= ALIKE for other in plain[:index])
        )
        result.append(
            replace(player, animal=free.pop(0)) if clashes and not player.animal else player
        )
    return result
