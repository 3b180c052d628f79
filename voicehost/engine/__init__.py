"""What every game shares: steps, actions, events with an audience, views and replay."""

from voicehost.engine.events import ROOM, Audience, Event, Fact, Facts, Seat, Who, Word
from voicehost.engine.game import Bot, Game, Level, Setup
from voicehost.engine.game_options import CALM, Option
from voicehost.engine.house_values import HouseValue, HouseValues, Limits, number, numbers
from voicehost.engine.match import IllegalAction, Match, Played, Record, set_calm
from voicehost.engine.steps import (
    CALLED_OFF,
    Action,
    Aim,
    Call,
    Chance,
    Choice,
    Over,
    Race,
    Step,
    called,
    calls_of,
    released,
)

__all__ = [
    "CALLED_OFF", "CALM", "ROOM", "Action", "Aim", "Audience", "Bot", "Call", "Chance", "Choice",
    "Event", "Fact", "Facts", "Game", "HouseValue", "HouseValues", "IllegalAction", "Level",
    "Limits", "Match", "Option", "Over", "Played", "Race", "Record", "Seat", "Setup", "Step", "Who",
    "Word", "called", "calls_of", "number", "numbers", "released", "set_calm",
]  # fmt: skip
