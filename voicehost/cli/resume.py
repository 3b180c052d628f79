"""`voicehost resume`."""

import argparse
import secrets

from voicehost.cli.table import add_table_arguments, host
from voicehost.dialogue.launch import Launch
from voicehost.dialogue.protocol import Equipment
from voicehost.errors import UserError
from voicehost.host.settings import load_house_values
from voicehost.host.storage import Storage


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_table_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    return host(arguments, _launch)


def _launch(storage: Storage, equipment: Equipment) -> Launch:
    """With nothing to resume, a spoken host says so and offers a new game."""
    saved = storage.load_game()
    if saved is None and not equipment.spoken:
        from voicehost.language.lines import load_lines

        troubles = [load_lines().render(f"trouble-{kind}") for kind in storage.take_troubles()]
        raise UserError(
            " ".join(troubles) or "There is no unfinished game; start one with `voicehost play`."
        )
    return Launch(secrets.randbits(63), house=load_house_values(), saved=saved, resume=True)
