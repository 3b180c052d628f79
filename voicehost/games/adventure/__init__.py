"""The four adventures, each a journey over one board, and the Great Adventure over several."""

from voicehost.engine import CALM
from voicehost.games.adventure.antarctic import AntarcticBoard
from voicehost.games.adventure.board import AnyBoard
from voicehost.games.adventure.journey import Journey
from voicehost.games.adventure.jungle import JungleBoard
from voicehost.games.adventure.ravine import RavineBoard
from voicehost.games.adventure.volcanoes import VolcanoBoard
from voicehost.games.options import DIE, FACE_UP, GUARDIAN, ORDER, PRACTICE, THERE_AND_BACK


class Jungle(Journey):
    name = "jungle"
    starter = "youngest"
    options = (CALM,)
    is_timed = True
    board_types = (JungleBoard,)


class Antarctic(Journey):
    name = "antarctic"
    starter = "oldest"
    options = (FACE_UP, CALM)
    board_types = (AntarcticBoard,)


class Ravine(Journey):
    name = "ravine"
    table_sizes = range(1, 5)
    starter = "oldest"
    options = (GUARDIAN, DIE, CALM)
    board_types = (RavineBoard,)


class Volcanoes(Journey):
    name = "volcanoes"
    starter = "youngest"
    options = (THERE_AND_BACK, PRACTICE, CALM)
    is_timed = True
    board_types = (VolcanoBoard,)


class GreatAdventure(Journey):
    name = "great-adventure"
    starter = "adventurous"
    options = (ORDER, FACE_UP, GUARDIAN, THERE_AND_BACK, PRACTICE, DIE, CALM)
    is_timed = True
    board_types = (JungleBoard, AntarcticBoard, RavineBoard, VolcanoBoard)

    def route(self) -> tuple[type[AnyBoard], ...]:
        by_name = {board.name: board for board in self.board_types}
        return tuple(by_name[name] for name in self.setup.options[ORDER.key].split(","))

    def topics(self) -> tuple[str, ...]:
        return (self.name, *(board.name for board in self.boards))
