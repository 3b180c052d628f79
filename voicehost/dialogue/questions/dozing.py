"""A paused or sleeping host."""

from voicehost.dialogue.questions.question import Answer, Talk
from voicehost.dialogue.questions.waiting import Command, Given, Signal, listen
from voicehost.dialogue.state.table import Table

WAKING_KEYS = ("continue", "pause")


def doze(table: Table, message: str) -> Talk[None]:
    """Says why, then ignores everything but the words and keys that wake the host."""
    table.rolling, table.dozing = False, True
    table.stop_whispering()
    table.say(message)
    waking = Answer(None, table.grammar.expand(table.grammar.commands["continue"]))
    while table.dozing:  # mending a device wakes the host too
        outcome = yield from listen(table, table.asked, [waking], None, commands=())
        pressed = isinstance(outcome, Command) and outcome.name in WAKING_KEYS
        if pressed or outcome is Signal.SWITCH or (isinstance(outcome, Given) and outcome.sure):
            table.dozing = False
            table.say("awake")
        elif not table.equipment.spoken and not table.equipment.front_end:
            table.say(message)
