"""Writes versions.txt, then proves that every system and Python can install it from wheels.

python scripts/lock.py [--upgrade]
"""

import os
import subprocess
import sys
from itertools import product
from pathlib import Path

from suitable import VERSIONS

ROOT = Path(__file__).resolve().parent.parent
LOCK = "scripts/versions.txt"
SYSTEMS = (
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
)
OLDEST_MACOS = "14.0"


def resolve(*options: str) -> None:
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--quiet"]
    command += ["--system-certs", "--extra=piper", "--only-binary=:all:"]
    command += ["--no-binary=srt", *options]
    variables = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    if subprocess.run(command, cwd=ROOT, env=variables, stdout=subprocess.DEVNULL).returncode:
        sys.exit(f"No set of versions suits {' '.join(options)}.")


if __name__ == "__main__":
    resolve(
        *("--universal", "--extra=dev", f"--python-version={VERSIONS[0]}", "--no-annotate"),
        *("--custom-compile-command=python scripts/lock.py", f"--output-file={LOCK}"),
        *sys.argv[1:],
    )
    for system, version in product(SYSTEMS, VERSIONS):
        resolve(
            f"--constraint={LOCK}", f"--python-platform={system}", f"--python-version={version}"
        )
    print(f"{LOCK} suits {len(SYSTEMS)} systems and {len(VERSIONS)} Pythons.")
