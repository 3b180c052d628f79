"""Exits with 0 if the locked packages have wheels for the Python that runs it."""

import sys
import sysconfig
from importlib.util import find_spec

VERSIONS = ("3.10", "3.11", "3.12", "3.13", "3.14")


def is_suitable() -> bool:
    in_environment = sys.prefix != sys.base_prefix
    return (
        sysconfig.get_python_version() in VERSIONS
        and sys.implementation.name == "cpython"
        and sys.maxsize > 2**32
        and sysconfig.get_platform() != "win-arm64"  # where the x64 Python works instead
        and not sysconfig.get_config_var("Py_GIL_DISABLED")
        and find_spec("pip" if in_environment else "ensurepip") is not None
    )


if __name__ == "__main__":
    sys.exit(not is_suitable())
