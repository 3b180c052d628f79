"""Raven Wall: hide ravens on sliding perches, and knock the other player's off."""

from voicehost.games.ravens.rules import RavenWall

GAME = RavenWall
