"""The games: rules only, with no words and no audio."""

from voicehost.games.registry import GAMES, make_setup

__all__ = ["GAMES", "make_setup"]
