"""The command that brings phones to the table."""

from collections.abc import Mapping

from voicehost.dialogue.privacy.inviting import invite
from voicehost.dialogue.privacy.mending import Replugged
from voicehost.dialogue.privacy.phone_faults import go_without
from voicehost.dialogue.state.table import Handler, Table
from voicehost.dialogue.state.talk import Reask, Request, Talk


def _use_phones(table: Table, request: Request) -> Talk[None]:
    """It also frees the seats of phones that are gone, for others to take."""
    if not table.equipment.can_serve:
        table.script.say("phones-impossible")
        return
    for seat, phone in table.secrecy.phones.seated.items():
        if phone not in table.equipment.outputs:
            go_without(table, seat)
    yield from invite(table)
    if table.hardware.mending:
        raise Replugged
    if table.live_match and table.live_match.game.has_secrets and not table.secrecy.way:
        raise Reask


HANDLERS: Mapping[str, Handler] = {"phones": _use_phones}
