"""Learns by ear who listens on which output, and that nobody else can hear it."""

from collections.abc import Collection, Sequence
from typing import TypeAlias

from voicehost.dialogue.questions.asking import ask
from voicehost.dialogue.questions.question import Question, Talk
from voicehost.dialogue.state.table import Table
from voicehost.engine import Seat, Who
from voicehost.protocol import SIDES, Probe, Route, split_side

Ears: TypeAlias = dict[Seat, str]
CHANNELS = tuple(f":{side}" for side in SIDES)


def device_of(table: Table, output: str) -> str:
    """The device behind `DEVICE:left` or `DEVICE:right`."""
    return output if output in table.equipment.outputs else split_side(output)[0]


def pair(table: Table) -> Talk[Ears]:
    """The outputs that are private, by who heard them. Some people may have none."""
    heard: Ears = {}
    for seat in table.people:
        if output := (yield from find(table, seat)):
            heard[seat] = output
    if len(heard) > len(set(heard.values())):
        # Two people on one device: a splitter gives each a channel.
        halves = [next(iter(heard.values())) + channel for channel in CHANNELS]
        heard = {}
        for seat in table.people:
            output = yield from which(table, seat, halves)
            if output and output not in heard.values():
                heard[seat] = output
    ears: Ears = {}
    for seat, output in heard.items():
        if (yield from is_private(table, seat, output)):
            ears[seat] = output
    return ears


def recognise(table: Table) -> Talk[Ears]:
    """Confirms the headphones of last time with one word each. Empty unless all are found."""
    known = [table.players[seat - 1].ears for seat in table.people]
    outputs = list(dict.fromkeys(output for output in known if output))
    if None in known or any(device_of(table, o) not in table.equipment.outputs for o in outputs):
        return {}
    ears: Ears = {}
    for seat in table.people[: len(outputs)]:
        output = yield from which(table, seat, outputs)
        if output is None or output in ears.values():
            return {}
        # With its jack empty, a laptop's own output is a loudspeaker again.
        on_speaker = device_of(table, output) == table.equipment.speaker
        if on_speaker and not (yield from is_private(table, seat, output)):
            return {}
        ears[seat] = output
    return ears


def find(table: Table, seat: Seat, taken: Collection[str] = ()) -> Talk[str | None]:
    """The output that a seat hears. The room's comes last, since everyone may hear that."""
    devices = [device for device in table.equipment.outputs if device not in taken]
    outputs = [
        next((device + side for side in CHANNELS if device + side not in taken), device)
        if any(device + side in taken for side in CHANNELS)
        else device
        for device in devices
    ]
    speaker = [output for output in outputs if device_of(table, output) == table.equipment.speaker]
    for candidates in ([output for output in outputs if output not in speaker], speaker):
        if candidates and (output := (yield from which(table, seat, candidates))):
            return output
    return None


def is_private(table: Table, owner: Seat, output: str) -> Talk[bool]:
    for other in table.people:
        if other != owner and (yield from which(table, other, [output], owner)):
            table.say("overheard", name=Who(other), owner=Who(owner))
            return False
    return True


def which(
    table: Table, seat: Seat, outputs: Sequence[str], owner: Seat | None = None
) -> Talk[str | None]:
    """Speaks a word into each output, and learns which of them this seat heard."""
    words = table.code_words
    table.wording.random.shuffle(words)
    table.outbox.append(Route({}, room_everywhere=True))
    table.say("listen-closely" if owner is None else "listen-for-theirs", name=Who(seat))
    spoken = dict(zip(words, outputs, strict=False))
    answers = [table.word_answer(output, word) for word, output in spoken.items()]
    question: Question[str | None] = Question(
        "which-word" if owner is None else "which-word-overheard",
        [*answers, table.answer(None, "probe", "nothing")],
        seat,
        probes=tuple(Probe(output, word) for word, output in spoken.items()),
    )
    return (yield from ask(table, question))
