"""Microsoft's Visual C++ runtime, which onnxruntime and CTranslate2 need and Windows may lack."""

import ctypes
import sys

from voicehost.errors import UserError

WINGET_ID = "Microsoft.VCRedist.2015+.x64"
_LIBRARIES = ("msvcp140.dll", "msvcp140_1.dll")  # Python itself brings only the C runtime


def has_cpp_runtime() -> bool:
    try:
        for name in _LIBRARIES if sys.platform == "win32" else ():
            ctypes.CDLL(name)
    except OSError:
        return False
    return True


def require_cpp_runtime() -> None:
    """Without it, those libraries say only that a DLL failed to load."""
    if not has_cpp_runtime():
        raise UserError(
            "Microsoft's Visual C++ runtime is missing; "
            f"run play.cmd, or `winget install {WINGET_ID}`."
        )
