"""The games: rules only, with no words and no audio."""

from voicehost.games.registry import GAMES
from voicehost.games.setups import make_setup

__all__ = ["GAMES", "make_setup"]
