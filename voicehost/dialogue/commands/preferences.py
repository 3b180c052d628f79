"""Commands that change how the host speaks and plays."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from voicehost.dialogue.play import undo
from voicehost.dialogue.state.table import Handler, Table
from voicehost.dialogue.state.talk import Reask, Request
from voicehost.engine import CALM, set_calm
from voicehost.memory import Family
from voicehost.protocol import VOLUMES, Volume

PACES = (0.5, 0.65, 0.8, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0)
OF_THE_VOICE = ("slower", "faster", "twice-as-fast", "half-as-fast", "louder", "quieter")


def _pace(table: Table, request: Request, step: int = 0, factor: float = 1.0) -> None:
    before, scaled = (
        min(PACES, key=lambda pace: abs(pace - table.script.pace * times)) for times in (1, factor)
    )
    pace = PACES[min(max(PACES.index(scaled) + step, 0), len(PACES) - 1)]
    if pace == before:
        table.script.say("fastest" if pace > 1 else "slowest")
        return
    table.seating.set_pace(request.seat, pace)
    table.script.say("pace-changed")


def _usual_voice(table: Table, request: Request) -> None:
    usual = Family()
    table.seating.set_pace(None, 1.0)
    table.script.send(Volume(usual.volume))
    _prefer(table, request, volume=usual.volume, detail=usual.detail)


def _volume(table: Table, request: Request, step: int) -> None:
    level = table.family.volume + step
    if level not in VOLUMES:
        table.script.say("loudest" if step > 0 else "quietest")
        return
    table.household.remember(volume=level)
    table.script.send(Volume(level))
    table.script.say("volume-changed")


def _prefer(table: Table, request: Request, **changes: Any) -> None:
    """The reply is named after the command."""
    table.household.remember(**changes)
    table.script.say(request.meaning.name)


def _calm(table: Table, request: Request, calm: bool) -> None:
    if table.hardware.clockless and not calm:
        table.script.say("always-calm")
        return
    table.household.remember(calm=calm)
    table.script.say("calm-on" if calm else "calm-off")
    match = table.live_match
    if match and match.game.setup.options[CALM.key] != set_calm(calm).value:
        table.game.play(set_calm(calm))
        raise Reask


def _offers(table: Table, request: Request, offers: bool) -> None:
    if request.seat and request.seat in table.people:
        table.seating.change(request.seat, offers=offers)
    table.attention.start_afresh()
    table.script.say("offers-on" if offers else "code-words-on")
    if table.live_match:
        raise Reask


HANDLERS: Mapping[str, Handler] = {
    "slower": partial(_pace, step=-1),
    "faster": partial(_pace, step=1),
    "twice-as-fast": partial(_pace, factor=2),
    "half-as-fast": partial(_pace, factor=0.5),
    "usual-voice": _usual_voice,
    "which-speed": _prefer,
    "which-volume": _prefer,
    "louder": partial(_volume, step=1),
    "quieter": partial(_volume, step=-1),
    "shorter": partial(_prefer, detail=-1),
    "longer": partial(_prefer, detail=1),
    "facts-off": partial(_prefer, facts=False),
    "facts-on": partial(_prefer, facts=True),
    "sounds-off": partial(_prefer, ambience=False),
    "sounds-on": partial(_prefer, ambience=True),
    "calm": partial(_calm, calm=True),
    "timed": partial(_calm, calm=False),
    "offers": partial(_offers, offers=True),
    "code-words": partial(_offers, offers=False),
    "undo": lambda table, request: undo.take_back(table),
}
