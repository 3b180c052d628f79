"""The Great Adventure's picture is made of the other adventures' own."""

from voicehost.engine.picture import Glance, Picture
from voicehost.games.adventure.journey import Journey, JourneyState
from voicehost.games.adventure.journey_picture import Painter, draw_journey
from voicehost.games.antarctic import picture as antarctic
from voicehost.games.jungle import picture as jungle
from voicehost.games.ravine import picture as ravine
from voicehost.games.volcanoes import picture as volcanoes

PAINTERS: dict[str, Painter] = {
    "jungle": jungle.paint,
    "antarctic": antarctic.paint,
    "ravine": ravine.paint,
    "volcanoes": volcanoes.paint,
}


def draw(game: Journey, glance: Glance[JourneyState]) -> Picture:
    return draw_journey(game, glance, PAINTERS, {"jungle": jungle.holding})
