"""Which language a command speaks."""

import argparse
import locale
import os
import sys
from contextlib import suppress
from dataclasses import replace

from voicehost.errors import UserError
from voicehost.language import Language, find_language, language_choices, load_language
from voicehost.memory import Family
from voicehost.storage.saves import glance_at_family
from voicehost.storage.settings import load_settings


def add_language_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", metavar="CODE", help=language_choices())


def choose_language(arguments: argparse.Namespace) -> Language:
    """The flag; the newer of a spoken choice and the settings; the system's; the default."""
    if arguments.language is not None:
        return load_language(arguments.language)
    setting = None
    with suppress(UserError):  # whatever needs the settings will report their fault
        setting = load_settings().language
    wishes = [setting]
    if not _is_scripted(arguments):
        wishes = [under_setting(glance_at_family(), setting).language, setting, *system_locales()]
    return next(filter(None, map(find_language, filter(None, wishes))), load_language())


def under_setting(family: Family, setting: str | None) -> Family:
    """The family, less their spoken choice if a language has since been written in the settings."""
    is_overruled = setting not in (None, family.language_setting)
    language = None if is_overruled else family.language
    return replace(family, language=language, language_setting=setting)


def system_locales() -> list[str]:
    """The most wanted first, as gettext reads them."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []


def _is_scripted(arguments: argparse.Namespace) -> bool:
    """A seeded game that a program types must come out the same on any computer."""
    given = vars(arguments)
    return given.get("seed") is not None and all(map(given.get, ("players", "typed", "json")))
