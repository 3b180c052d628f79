"""Keeps two people of one name apart. The first has the bare name, and later ones an animal too."""

from collections.abc import Sequence
from dataclasses import replace

from voicehost.dialogue.questions.asking import ask_yes_no
from voicehost.dialogue.questions.side_questions import IN_SET_UP, declinable
from voicehost.dialogue.setup.names import told_apart
from voicehost.dialogue.state.table import Table
from voicehost.dialogue.state.talk import Talk
from voicehost.memory import Player

MOST_TOLD_APART = 3  # absent namesakes whose animals are avoided, since there are only so many


def known(table: Table, player: Player, seated: Sequence[Player]) -> Player:
    """Whom the family knows by this name, of those who are not seated, or else a new person."""
    if player.bot:
        return player
    earlier = next(iter(table.family.called(player.name, besides=seated)), None)
    if earlier is None:
        return set_apart(table, player, seated)
    has_namesake = earlier.namesake and len(table.family.called(player.name)) > 1
    return replace(earlier, name=player.name, animal=earlier.animal if has_namesake else None)


def set_apart(table: Table, player: Player, seated: Sequence[Player]) -> Player:
    """Somebody who takes up a name, after all who have it already."""
    holders = {
        each.id: each
        for each in (*table.family.called(player.name), *seated)
        if each.name.casefold() == player.name.casefold() and each.id != player.id and not each.bot
    }
    if not holders:
        return replace(player, namesake=0)
    rank = max(each.namesake for each in holders.values()) + 1
    others = list(holders.values())[-MOST_TOLD_APART:]
    return told_apart([*others, replace(player, namesake=rank)], table.grammar)[-1]


@declinable(IN_SET_UP)
def ask_for_another(table: Table, player: Player, seated: Sequence[Player]) -> Talk[Player | None]:
    """The namesake who has come, if it is not this player."""
    name = table.script.mention(player.name)
    for other in table.family.called(player.name, besides=[player, *seated]):
        in_full = table.script.mention(table.seating.name_of(other))
        if (yield from ask_yes_no(table, "which-namesake", shared=name, other=in_full)):
            return other
    return None
