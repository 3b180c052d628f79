"""Pauses for a lost microphone or lost headphones, and goes on when they are back."""

from voicehost.dialogue.privacy.headphones import Replugged, do_without, sorting_out, use_ears
from voicehost.dialogue.privacy.pairing import device_of, find, is_private
from voicehost.dialogue.questions.asking import ask
from voicehost.dialogue.questions.question import Question, Reask, Talk
from voicehost.dialogue.state.table import Privacy, Table
from voicehost.engine import ROOM, Seat, Who
from voicehost.protocol import DevicesChanged, split_side


def on_devices(table: Table, change: DevicesChanged) -> Talk[None]:
    """Raises Reask where the way of keeping secrets may have changed."""
    unheard = [line for line in table.recent if line.to == ROOM] if change.cut_short else []
    before, table.equipment = table.equipment, change.equipment
    cut_off = [seat for seat, ear in table.ears.items() if _is_lost(ear, change)]
    if set(change.lost) & set(before.outputs):
        table.trusts_flags = False
    if cut_off and not _needs_secrets(table):
        table.privacy, table.ears, cut_off = None, {}, []  # paired again when a game needs them
    if cut_off:
        table.say("headphones-lost", owners=tuple(map(Who, cut_off)))
        table.ears = {seat: ear for seat, ear in table.ears.items() if seat not in cut_off}
    microphones = [name for name in change.lost if name not in before.outputs]
    if microphones:
        table.say("microphone-lost", device=microphones[0])
        table.deaf = True
    elif table.deaf and change.equipment.microphone:
        table.say("microphone-back")
    table.route()
    if table.mending:
        raise Replugged
    yield from wait_for_devices(table)
    table.speak(unheard)
    if cut_off:
        raise Reask


def wait_for_devices(table: Table) -> Talk[None]:
    """Holds the game while a microphone or somebody's headphones are missing."""
    if table.deaf or _without_ears(table):
        table.rolling = table.dozing = False
        table.stop_whispering()
        tried = set(table.equipment.outputs)
        yield from sorting_out(table, lambda: _mend(table, tried))
        table.say("awake")


def _is_lost(ear: str, change: DevicesChanged) -> bool:
    return ear in change.lost or split_side(ear)[0] in change.lost


def _needs_secrets(table: Table) -> bool:
    return bool(table.live_match and table.live_match.game.has_secrets)


def _mend(table: Table, tried: set[str]) -> Talk[None]:
    """`tried` holds the outputs already known, so that a new one is probed unasked."""
    if table.deaf:
        message = "microphone-check" if table.equipment.microphone else "microphone-wait"
        yield from ask(table, Question(message, [table.answer(None, "hand-over", "ready")]))
        table.deaf = False
    while missing := _without_ears(table):
        seat = missing[0]
        present = set(table.equipment.outputs)
        is_new = bool(present - tried)
        tried.clear()
        tried.update(present)
        if not is_new and not (yield from _try_again(table, seat)):
            yield from _give_up(table)
            return
        output = yield from find(table, seat, set(table.ears.values()))
        if output and (yield from is_private(table, seat, output)):
            table.ears[seat] = output
            if table.privacy is Privacy.SHARED or not _without_ears(table):
                use_ears(table, table.ears)
            elif is_new:
                tried.clear()  # the others' headphones may have come back with these


def _without_ears(table: Table) -> list[Seat]:
    has_ears = table.privacy in (Privacy.OWN, Privacy.SHARED)
    matters = has_ears and table.equipment.spoken and _needs_secrets(table)
    return [seat for seat in table.people if matters and seat not in table.ears]


def _try_again(table: Table, seat: Seat) -> Talk[bool]:
    answers = [table.answer(True, "lost", "retry"), table.answer(False, "lost", "without")]
    return ask(table, Question("headphones-wait", answers, seat))


def _give_up(table: Table) -> Talk[None]:
    left = {
        s: ear for s, ear in table.ears.items() if device_of(table, ear) != table.equipment.speaker
    }
    if left:
        use_ears(table, left)
    else:
        yield from do_without(table)
