"""Names the winners, and gives everybody else something true to be proud of."""

from collections import Counter

from voicehost.dialogue.play.follow_ups import follow_up, seats_named
from voicehost.dialogue.play.telling import quote, robots
from voicehost.dialogue.state.table import Table
from voicehost.engine import ROOM, Event, Match, Over, Seat, Who
from voicehost.protocol import Ended

BEST_FEATS = 2  # a player hears of one of those that they did most often


def announce(table: Table, match: Match, over: Over) -> None:
    script, present = table.script, robots(table)
    if match.setup.seats == 1:
        message = "winners-alone"
    elif len(over.winners) > 1:
        message = "winners-together"
    else:
        message = f"winner-{over.manner}"
    script.vary(message)
    script.say(message, winners=tuple(map(Who, over.winners)))
    proud: set[str] = set()
    for seat in table.people:
        if seat not in over.winners:
            feat = _feat(table, match, seat, proud)
            proud.add(feat.kind)
            script.tell(feat)
    if present and table.people and not script.is_hurried:
        won = [seat for seat in present if seat in over.winners]
        message = "robot-won" if won else "robot-lost"
        script.vary(message)
        quote(table, (won or present)[0], Event(message, ROOM))
    script.send(Ended(over.winners))


def _feat(table: Table, match: Match, seat: Seat, taken: set[str]) -> Event:
    """From what the room heard, and if it can be, not what somebody else was just praised for."""
    feats = Counter(
        feat.kind
        for played in match.history
        for event in played.events
        if event.to == ROOM and seat in seats_named(event)
        if (feat := follow_up(table, event.kind, "pride", {}))
    )
    best = [kind for kind, _ in feats.most_common() if kind not in taken] or [*feats]
    if not best:
        return Event("well-played", ROOM, {"who": Who(seat)})
    kind = table.script.wording.random.choice(best[:BEST_FEATS])
    return Event(kind, ROOM, {"who": Who(seat), "count": feats[kind]})
