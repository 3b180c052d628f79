"""Questions about the game, answered from the room's view."""

from collections.abc import Callable, Iterable, Mapping

from voicehost.dialogue.commands.secret_keeping import tell_secrets_unasked
from voicehost.dialogue.play import facts, game_questions
from voicehost.dialogue.state.table import Handler, Table
from voicehost.dialogue.state.talk import Request
from voicehost.engine import ROOM, Chance, Event, Match, Played, Race, Seat, Who


def explain(table: Table, request: Request) -> None:
    meaning = request.meaning
    game_questions.answer(table, meaning.name, request.seat, meaning.number, meaning.player)


def _about_the_game(answer: Callable[[Match, Seat], Iterable[Event]]) -> Handler:
    def handler(table: Table, request: Request) -> None:
        if table.match:
            table.script.tell(*answer(table.match, request.seat or min(table.people, default=1)))
        else:
            table.script.say("no-game-yet")

    return handler


def _position(match: Match, seat: Seat) -> list[Event]:
    return [*match.game.position(match.view(ROOM), seat), *_whose_turn(match, seat)]


def _where_am_i(table: Table, request: Request) -> None:
    _about_the_game(_position)(table, request)
    tell_secrets_unasked(table, request.seat)


def _whose_turn(match: Match, seat: Seat) -> list[Event]:
    mover = getattr(match.step, "seat", None)
    if isinstance(match.step, Race):
        return [Event("everyones-turn", ROOM)]
    return [Event("whose-turn", ROOM, {"name": Who(mover)}) if mover else Event("no-turn", ROOM)]


def _last_turn(match: Match, seat: Seat) -> list[Event]:
    """What the room heard since the last roll began, less what players must remember."""
    told: list[Event] = []
    for played in reversed(next(reversed(_turns(match)), ())):
        told[:0] = _worth_retelling(played)
        begins_turn = isinstance(played.step, Chance) and played.step.seat
        if told and (begins_turn or any(event.fleeting for event in played.events)):
            break
    return told or [Event("nothing-happened", ROOM)]


def _moves_so_far(match: Match, seat: Seat) -> list[Event]:
    """Nobody could follow a whole game by ear, so this is the last round and the score."""
    last_round = _turns(match)[-match.setup.seats :]
    told = [event for turn in last_round for played in turn for event in _worth_retelling(played)]
    if not match.turns:
        return _last_turn(match, seat)
    opening = Event("moves-so-far", ROOM, {"turns": match.turns})
    return [opening, *told, *match.game.standings(match.view(ROOM))]


def _turns(match: Match) -> list[list[Played]]:
    """What was played in each turn of which there is something to tell."""
    replay = match.rewound(0)
    turns: dict[int, list[Played]] = {}
    for played in match.history:
        turns.setdefault(replay.turns, []).append(played)
        replay.play(played.action)
    return [turn for turn in turns.values() if any(map(_worth_retelling, turn))]


def _worth_retelling(played: Played) -> list[Event]:
    return [event for event in played.events if event.to == ROOM and not event.fleeting]


def _what_sound(table: Table, request: Request) -> None:
    sound = table.script.last_sound
    table.script.say(f"sound-{sound}" if sound else "no-sound-yet")


HANDLERS: Mapping[str, Handler] = {
    "where-am-i": _where_am_i,
    "whose-turn": _about_the_game(_whose_turn),
    "who-is-winning": _about_the_game(lambda match, seat: match.game.standings(match.view(ROOM))),
    "what-happened": _about_the_game(_last_turn),
    "moves-so-far": _about_the_game(_moves_so_far),
    "how-to-play": _about_the_game(
        lambda match, seat: [Event(f"{match.game.name}-how-to-play", ROOM)]
    ),
    "what-sound": _what_sound,
    "fact": lambda table, request: facts.tell_one(table),
}
