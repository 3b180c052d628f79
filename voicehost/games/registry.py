"""Finds the games: each is a folder beside this file, which names its class as `GAME`."""

from collections.abc import Mapping
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from voicehost.engine import Game
from voicehost.errors import UserError


def _find() -> list[type[Game[Any, Any]]]:
    folders = [m.name for m in iter_modules(import_module(__package__).__path__) if m.ispkg]
    packages = [import_module(f"{__package__}.{folder}") for folder in folders]
    found = [package.GAME for package in packages if hasattr(package, "GAME")]
    return sorted(found, key=lambda rules: (rules.menu_place, rules.name))


GAMES: Mapping[str, type[Game[Any, Any]]] = {rules.name: rules for rules in _find()}


def rules_of(name: str) -> type[Game[Any, Any]]:
    rules = GAMES.get(name.strip().lower())
    if rules is None:
        raise UserError(f"There is no game {name!r}; choose from {', '.join(GAMES)}.")
    return rules
