"""The one loop that joins the dialogue to an end and to the disk."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicehost.dialogue.conversation import Dialogue
from voicehost.host.interface import Host
from voicehost.protocol import Cue, Ended, Forget, Remember, Store, Wait
from voicehost.storage.saves import Storage


@dataclass
class Outcome:
    ended: Ended | None = None  # None where the input ran out first
    forgotten: bool = False


def run(
    dialogue: Dialogue, end: Host, storage: Storage | None, keep_family: bool = True
) -> Outcome:
    """Plays until the goodbye or the end of input. With no storage, nothing is kept."""
    outcome = Outcome()
    outputs = dialogue.start()
    while True:
        cues: list[Cue] = []
        for output in outputs[:-1]:
            if isinstance(output, Ended):
                outcome.ended = output
            elif isinstance(output, Store | Remember | Forget):
                outcome.forgotten |= isinstance(output, Forget)
                if storage and (keep_family or not isinstance(output, Remember)):
                    _keep(storage, output)
            elif isinstance(output, Cue):
                cues.append(output)
        cues[:0] = _troubles(dialogue, storage)
        wait = outputs[-1]
        if not isinstance(wait, Wait):
            end.finish(cues)
            return outcome
        reply = end.exchange(cues, wait)
        if reply is None:
            return Outcome()
        outputs = dialogue.handle(reply)


def _keep(storage: Storage, output: Store | Remember | Forget) -> None:
    match output:
        case Store():
            storage.store(output.game)
        case Remember():
            storage.remember(output.family)
        case Forget():
            storage.forget()


def _troubles(dialogue: Dialogue, storage: Storage | None) -> Sequence[Cue]:
    kinds = storage.take_troubles() if storage else []
    return [line for kind in kinds for line in dialogue.announce(kind)]
