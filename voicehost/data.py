"""Finds the grammars and sounds, in a wheel and in a checkout."""

from pathlib import Path


def data_folder(name: str) -> Path:
    package = Path(__file__).parent
    packaged = package / "_data"
    return (packaged if packaged.is_dir() else package.parent) / name
