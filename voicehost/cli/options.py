"""Flags that several commands take."""

import argparse

from voicehost.speech.choices import RECOGNISERS


def add_recogniser_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--recogniser", type=str.lower, choices=RECOGNISERS, help="in place of the settings' one"
    )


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
