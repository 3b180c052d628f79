"""Real games, part played, to save."""

from itertools import islice
from random import Random

from voicehost.engine import Record
from voicehost.games import GAMES, make_setup
from voicehost.games.players import playout
from voicehost.memory import Player, SavedGame

NAMES = ("Zoë {0}", "../Ben\n", "Mia", "Tom", "Ann", "Joe")


def saved_game(seed=1, length=30, name="ravens", house=None):
    seats = max(2, GAMES[name].table_sizes[0])
    setup = make_setup(name, seats, house=house or {})
    moments = playout(GAMES[name](setup), ["random"] * seats, Random(seed))
    actions = tuple(moment.action for moment in islice(moments, length))
    players = tuple(Player(name, id=f"id-{seat}") for seat, name in enumerate(NAMES[:seats]))
    return SavedGame(Record(name, seed, setup, actions), players)
