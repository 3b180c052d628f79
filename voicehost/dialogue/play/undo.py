"""Takes back a person's last choice, where that gives nobody an advantage."""

from voicehost.dialogue.questions.question import Reask
from voicehost.dialogue.state.table import Privacy, Table
from voicehost.engine import CALM, Aim, Chance, Choice, Played, Race, Seat, Who, set_calm


def take_back(table: Table) -> None:
    if table.meeting:
        table.say("meet-again")
        raise Reask
    match = table.live_match
    for length, played in reversed(list(enumerate(match.history if match else ()))):
        if match is None or played.action.kind == CALM.key:
            continue
        if any(event.reveals for event in played.events):
            table.say("undo-revealed")
            return
        if seat := _chooser(table, played):
            table.match = match.rewound(length)
            calm = match.game.setup.options[CALM.key]
            if table.match.game.setup.options[CALM.key] != calm:
                table.match.play(set_calm(calm == "yes"))
            table.untold.clear()
            table.rolling = False
            table.say("undone", name=Who(seat))
            raise Reask
        step = played.step
        if isinstance(step, Race) or (isinstance(step, Chance | Aim) and step.seat in table.people):
            table.say("undo-rolled")
            return
    table.say("nothing-to-undo")


def _chooser(table: Table, played: Played) -> Seat | None:
    """The person who decided this action, or who read it off a real die."""
    step = played.step
    if isinstance(step, Choice):
        chose = step.is_asked and not (step.secret and table.privacy is Privacy.BLIND)
    elif isinstance(step, Chance):
        chose = step.real_die or played.action in step.extras
    else:
        return None
    return step.seat if chose and step.seat in table.people else None
