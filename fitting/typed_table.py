"""The real dialogue with no audio, which lets every gap pass in silence."""

from voicehost.dialogue.conversation import Dialogue
from voicehost.protocol import Ask, Reply, Say, Silence, Typed


class TypedTable:
    def __init__(self, dialogue: Dialogue) -> None:
        self.dialogue = dialogue
        self.reply(None)

    @property
    def actions(self):
        match = self.dialogue.table.match
        return match.record.actions if match else ()

    def say(self, words: str) -> None:
        self.reply(Typed(words))

    def reply(self, reply: Reply | None) -> None:
        outputs = self.dialogue.handle(reply)
        while isinstance(outputs[-1], Ask) and outputs[-1].passing:
            outputs += self.dialogue.handle(Silence())
        self.ask = outputs[-1]
        self.text = " ".join(output.text for output in outputs if isinstance(output, Say))
