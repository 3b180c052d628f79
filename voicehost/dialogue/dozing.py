"""A paused or sleeping host."""

from voicehost.dialogue.question import Answer, Talk
from voicehost.dialogue.table import Table
from voicehost.dialogue.waiting import Command, Given, Signal, listen

WAKING_KEYS = ("continue", "pause")


def doze(table: Table, message: str) -> Talk[None]:
    """Says why, then ignores everything but the words and keys that wake the host."""
    table.rolling = False
    table.say(message)
    waking = Answer(None, table.grammar.expand(table.grammar.commands["continue"]))
    while True:
        outcome = yield from listen(table, table.asked, [waking], None, commands=())
        pressed = isinstance(outcome, Command) and outcome.name in WAKING_KEYS
        if pressed or outcome is Signal.SWITCH or (isinstance(outcome, Given) and outcome.sure):
            table.say("awake")
            return
        if not table.equipment.spoken and not table.equipment.front_end:
            table.say(message)
