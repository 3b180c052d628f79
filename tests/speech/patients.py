"""Objects for a Worker to look after. The child imports them from here."""

import ctypes
import os
import sys
import time
from pathlib import Path

from voicehost.errors import UserError


class Patient:
    def __init__(self, load_seconds=0):
        time.sleep(load_seconds)

    def echo(self, value):
        print("chatter")
        os.write(1, b"chatter")
        print("chatter", file=sys.stderr)
        return value

    def refuse(self):
        raise UserError("Mend this.")

    def suffer(self, illness, only_once=None):
        if only_once:
            if only_once.exists():
                return "well again"
            only_once.touch()
        if illness == "crash":
            os.abort()
        if illness == "raise":
            raise ValueError("a secret")
        while True:
            if illness == "block":
                ctypes.PyDLL(None).sleep(100)  # holding the interpreter's lock


def needs(path: Path):
    if not path.exists():
        raise UserError("The model is missing.")
    return Patient()
