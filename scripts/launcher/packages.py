"""The steps that fill the environment: Python packages, then models."""

import os
import sys

from steps import LOCK, LOG, ROOT, VENV, SetUp, program, tell


def install(set_up: SetUp, extras: str) -> bool:
    set_up.announce("packages")
    tell(f"Installing the Python packages into {VENV}.")
    if not set_up.in_environment and not set_up.run(
        sys.executable, "-m", "venv", "--clear", str(VENV)
    ):
        raise set_up.failure(f"Could not make a Python environment; {LOG} says why.")
    python = program("python")
    pip_install = (python, "-m", "pip", "install", "--constraint", str(LOCK))
    # A family has no compiler. Only srt has no wheel, and it is plain Python.
    only_wheels = ("--only-binary", ":all:", "--no-binary", "srt")
    # The bundled pip only fetches the pinned one: the oldest cannot install this project at all.
    for wanted in (["pip"], ["--editable", f"{ROOT}[{extras}]"]):
        if not set_up.run(*pip_install, *only_wheels, *wanted):
            raise set_up.failure(f"Could not install the Python packages; {LOG} says why.")
    # Older Pythons read this file in Windows's code page, which garbles a folder such as Zoë's.
    for pointer in VENV.glob("Lib/site-packages/*voicehost.pth"):
        pointer.write_text(os.path.relpath(ROOT, pointer.parent))
    # pip compiles only what it copies, and Python may have been told to keep no bytecode.
    set_up.run(python, "-m", "compileall", "-q", str(ROOT / "voicehost"))
    return True


def install_models(set_up: SetUp, *flags: str) -> bool:
    set_up.announce("models")
    if not set_up.run(program("voicehost"), "setup", *flags, shown=True):
        raise set_up.failure("", keep_status=True)  # it has explained itself
    return True


def install_sentence_model(set_up: SetUp, *flags: str) -> bool:
    """Typed play goes on without it."""
    return set_up.run(program("voicehost"), "setup", "--typed", *flags, shown=True)
