"""Writes versions.txt, then proves that every system and Python can install it from wheels.

python scripts/lock.py [--upgrade]
"""

import os
import re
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


def drop_kernel_markers() -> None:
    """pip 24.2 to 25.3 crash on them wherever the kernel's name is no version.

    Only macOS's packages carry them, and a pin for a package that nobody asks for does nothing.
    """
    lock = ROOT / LOCK
    lock.write_text(re.sub(r" and platform_release \S+ '.*?'", "", lock.read_text()), newline="\n")


if __name__ == "__main__":
    resolve(
        *("--universal", "--extra=dev", f"--python-version={VERSIONS[0]}", "--no-annotate"),
        *("--custom-compile-command=python scripts/lock.py", f"--output-file={LOCK}"),
        *sys.argv[1:],
    )
    drop_kernel_markers()
    for system, version in product(SYSTEMS, VERSIONS):
        resolve(
            f"--constraint={LOCK}", f"--python-platform={system}", f"--python-version={version}"
        )
    print(f"{LOCK} suits {len(SYSTEMS)} systems and {len(VERSIONS)} Pythons.")
