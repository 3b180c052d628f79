"""The commands that work at every question, and leave it open."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from voicehost.dialogue.play import facts, undo
from voicehost.dialogue.privacy.headphones import arrange, can_whisper, close_ear, deliver
from voicehost.dialogue.questions.asking import ask, yes_no
from voicehost.dialogue.questions.dozing import doze
from voicehost.dialogue.questions.question import Answer, Leave, Question, Reask, Talk
from voicehost.dialogue.state.table import Privacy, Table
from voicehost.engine import CALM, ROOM, Chance, Event, Match, Race, Seat, Who, set_calm
from voicehost.protocol import VOLUMES, Volume

PACES = (0.5, 0.65, 0.8, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0)
LEAVING = ("quit", "another-game", "change-rules", "new-players", "forget-us")


def on_command(table: Table, command: str, question: Question[Any]) -> Talk[None]:
    """Speech belongs to the seat being asked. A command with nothing to do asks again."""
    seat = question.seat
    if command in _SETTINGS:
        _SETTINGS[command](table, seat)
    elif command in _ABOUT_THE_GAME:
        if table.match:
            table.tell(
                *_ABOUT_THE_GAME[command](table, table.match, seat or min(table.people, default=1))
            )
        else:
            table.say("no-game-yet")
        if command == "where-am-i" and seat and _hears_unaided(table, seat):
            table.tell(*_secrets_of(table, seat))
    elif command in LEAVING:
        yield from _leave(table, command, seat)
    elif command == "pause":
        yield from doze(table, "paused")
    elif command == "my-secrets":
        yield from _secrets(table, question)
    elif command == "headphones":
        yield from _headphones(table)
    elif command not in table.grammar.commands:
        table.say(command)  # a rule question is named after its answer


def position(table: Table, match: Match, seat: Seat) -> list[Event]:
    return [*match.game.position(match.view(ROOM), seat), *_whose_turn(table, match, seat)]


def _whose_turn(table: Table, match: Match, seat: Seat) -> list[Event]:
    mover = getattr(match.step, "seat", None)
    if isinstance(match.step, Race):
        return [Event("everyones-turn", ROOM)]
    return [Event("whose-turn", ROOM, {"name": Who(mover)}) if mover else Event("no-turn", ROOM)]


def last_turn(table: Table, match: Match, seat: Seat) -> list[Event]:
    """What the room heard since the last roll began, less what players must remember."""
    told: list[Event] = []
    for played in reversed(match.history):
        told[:0] = [event for event in played.events if event.to == ROOM and not event.fleeting]
        begins_turn = isinstance(played.step, Chance) and played.step.seat
        if told and (begins_turn or any(event.fleeting for event in played.events)):
            break
    return told or [Event("nothing-happened", ROOM)]


_ABOUT_THE_GAME: dict[str, Callable[[Table, Match, Seat], Iterable[Event]]] = {
    "where-am-i": position,
    "whose-turn": _whose_turn,
    "who-is-winning": lambda table, match, seat: match.game.standings(match.view(ROOM)),
    "what-happened": last_turn,
    "how-to-play": lambda table, match, seat: [Event(f"{match.game.name}-how-to-play", ROOM)],
}


def _pace(table: Table, seat: Seat | None, step: int) -> None:
    nearest = min(PACES, key=lambda pace: abs(pace - table.pace))
    index = PACES.index(nearest) + step
    if index not in range(len(PACES)):
        table.say("fastest" if step > 0 else "slowest")
        return
    table.guest_pace = PACES[index]
    for each in [seat] if seat in table.people else table.people:
        if each:
            table.change_player(each, pace=PACES[index])
    table.say("pace-changed")


def _volume(table: Table, step: int) -> None:
    level = table.family.volume + step
    if level not in VOLUMES:
        table.say("loudest" if step > 0 else "quietest")
        return
    table.remember(volume=level)
    table.outbox.append(Volume(level))
    table.say("volume-changed")


def _prefer(table: Table, message: str, **changes: Any) -> None:
    table.remember(**changes)
    table.say(message)


def _calm(table: Table, calm: bool) -> None:
    if table.clockless and not calm:
        table.say("always-calm")
        return
    _prefer(table, "calm-on" if calm else "calm-off", calm=calm)
    match = table.live_match
    if match and match.game.setup.options[CALM.key] != set_calm(calm).value:
        match.play(set_calm(calm))
        raise Reask


def _little(table: Table, seat: Seat | None, little: bool) -> None:
    if seat in table.people and seat:
        table.change_player(seat, little=little)
    table.mishearings.pop(seat, None)
    table.say("offers-on" if little else "code-words-on")
    if table.live_match:
        raise Reask


def _what_sound(table: Table, seat: Seat | None) -> None:
    table.say(f"sound-{table.last_sound}" if table.last_sound else "no-sound-yet")


_SETTINGS: dict[str, Callable[[Table, Seat | None], None]] = {
    "slower": lambda table, seat: _pace(table, seat, -1),
    "faster": lambda table, seat: _pace(table, seat, 1),
    "louder": lambda table, seat: _volume(table, 1),
    "quieter": lambda table, seat: _volume(table, -1),
    "shorter": lambda table, seat: _prefer(table, "shorter", detail=-1),
    "longer": lambda table, seat: _prefer(table, "longer", detail=1),
    "facts-off": lambda table, seat: _prefer(table, "facts-off", facts=False),
    "facts-on": lambda table, seat: _prefer(table, "facts-on", facts=True),
    "calm": lambda table, seat: _calm(table, True),
    "timed": lambda table, seat: _calm(table, False),
    "offers": lambda table, seat: _little(table, seat, True),
    "code-words": lambda table, seat: _little(table, seat, False),
    "fact": lambda table, seat: facts.tell_one(table),
    "undo": lambda table, seat: undo.take_back(table),
    "what-sound": _what_sound,
}


def _leave(table: Table, command: str, seat: Seat | None) -> Talk[None]:
    table.rolling = False
    match, grammar = table.live_match, table.grammar
    if command in ("quit", "forget-us") or (match and _has_begun(match)):
        # Saying it again is a yes, except where that would erase something.
        said = [
            *grammar.commands[command],
            *(grammar.commands["stop"] if command == "quit" else ()),
        ]
        refusal = Event("say-yes-or-no", ROOM) if command == "forget-us" else None
        again = Answer(True, grammar.expand(said), listed=False, refusal=refusal)
        table.stop_whispering()
        question = Question(f"confirm-{command}", [*yes_no(table, True, False), again], seat)
        if not (yield from ask(table, question)):
            return
    raise Leave(command)


def _has_begun(match: Match) -> bool:
    return any(getattr(played.step, "seat", None) for played in match.history)


def _hears_unaided(table: Table, seat: Seat) -> bool:
    """Whether a seat can be told a secret with no hand-over."""
    private = table.privacy in (Privacy.OWN, Privacy.ALONE)
    return private and can_whisper(table, seat) and not table.mending


def _secrets_of(table: Table, seat: Seat) -> Sequence[Event]:
    match = table.live_match
    return match.game.secrets(match.view(seat), seat) if match else ()


def _secrets(table: Table, question: Question[Any]) -> Talk[None]:
    seat = question.seat
    secrets = _secrets_of(table, seat) if seat else ()
    if not seat or not secrets:
        table.say("no-secrets")
    elif not can_whisper(table, seat) or table.mending:
        table.say("no-private-place")
    elif question.message in ("hand-over", "cover-ears"):
        table.say("ready-first")
    else:
        for event in secrets:
            yield from deliver(table, event)
        if question.to == ROOM:
            close_ear(table)


def _headphones(table: Table) -> Talk[None]:
    match = table.live_match
    if table.mending:
        return
    if (
        not table.equipment.spoken
        or len(table.people) < 2
        or not (match and match.game.has_secrets)
    ):
        table.remember(hiding=None)
        table.say("headphones-not-needed")
        return
    yield from arrange(table, afresh=True)
    raise Reask
