"""Flags and messages. Each command is a module with `add_arguments` and `run`."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from voicehost import __version__
from voicehost.errors import UserError
from voicehost.language import load_language

__all__ = ["main"]

COMMANDS = {
    "play": "play a game (the default)",
    "resume": "go on with the last unfinished game",
    "demo": "hear synthetic players play a whole game",
    "hear": "run recordings down the listening path",
    "simulate": "play many games between computer players",
    "doctor": "check devices, voices and models",
    "setup": "download the models",
    "vosk": "fetch Vosk's English model, or take a folder, and listen with it",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message[:1].upper()}{message[1:]}; see `{self.prog} --help`.")


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command line and returns its exit status."""
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except UserError as error:
        print(f"voicehost: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python would complain again when it flushes standard output on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _run(words: list[str]) -> int:
    if words[:1] in (["-h"], ["--help"]):
        print("usage: voicehost [COMMAND] [--help]\n\nA game host you talk to.\n")
        for name, summary in COMMANDS.items():
            print(f"  {name:10}{summary}")
        return 0
    if words[:1] == ["--version"]:
        print(f"voicehost {__version__}")
        return 0
    name = words.pop(0) if words and not words[0].startswith("-") else "play"
    if name not in COMMANDS:
        raise UserError(f"There is no command {name!r}; choose from {', '.join(COMMANDS)}.")
    # Only the chosen command is imported, which keeps the first spoken word prompt.
    command = import_module(f"voicehost.cli.{name}")
    parser = _Parser(prog=f"voicehost {name}", description=COMMANDS[name], allow_abbrev=False)
    command.add_arguments(parser)
    status: int = command.run(parser.parse_args(words), load_language())
    return status
