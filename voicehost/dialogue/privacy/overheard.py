"""A whisper that the microphone heard, or that a lost device may have let out."""

from voicehost.dialogue.state.phone_seats import Earshot
from voicehost.dialogue.state.table import Table
from voicehost.engine import Seat, Who
from voicehost.protocol import DevicesChanged


def note_overheard(table: Table, change: DevicesChanged) -> list[Seat]:
    """Says what happened, and returns whose headphones or phones were heard in the room."""
    secrecy = table.secrecy
    on_phones = [seat for seat, phone in secrecy.phones.seated.items() if phone in change.aloud]
    wired = [s for s, ear in secrecy.ears.items() if table.hardware.device_of(ear) in change.aloud]
    seats = sorted({*on_phones, *wired})
    if seats or change.mid_secret:
        table.game.reshuffle()
    for seat in on_phones:
        secrecy.phones.rate(secrecy.phones.seated[seat], Earshot.ALOUD)
    if seats:
        owners = [secrecy.listener] if secrecy.listener in wired else seats
        table.script.say("whisper-aloud", owners=tuple(Who(seat) for seat in owners if seat))
        if change.mid_secret:
            table.script.say("whisper-escaped")
        if not table.game.is_choosing_secretly:
            for seat in filter(None, owners):
                table.game.tell_again(seat)
    return seats
