"""Flags that several commands take."""

import argparse
from dataclasses import replace

from voicehost.errors import UserError
from voicehost.language import Language
from voicehost.speech.choices import RECOGNISERS
from voicehost.storage.settings import Settings


def add_recogniser_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--recogniser", type=str.lower, choices=RECOGNISERS, help="in place of the settings' one"
    )


def with_recogniser(settings: Settings, wanted: str | None, language: Language) -> Settings:
    """The settings under `--recogniser`, for which no other recogniser stands in."""
    settings = replace(settings, recogniser=wanted or settings.recogniser)
    if wanted and settings.listening_in(language)[0] != wanted:
        remedy = f"run `{language.command('vosk')}` to fetch one"
        raise UserError(f"Vosk has no model for {language.identity.name} yet; {remedy}.")
    return settings


def add_option_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        type=_setting,
        metavar="KEY=VALUE",
        help="a variation, such as guardian=no or calm=yes",
    )


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"write {text!r} as KEY=VALUE, such as guardian=no")
    return key.strip().lower().replace("_", "-"), value
