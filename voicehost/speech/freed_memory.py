"""Linux's C library keeps what a model frees: 90 MB after a few of Piper's sentences."""

import ctypes
import sys

_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def give_back_freed_memory() -> None:
    if _trim:
        _trim(0)
