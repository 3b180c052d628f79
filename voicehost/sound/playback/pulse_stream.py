"""An output stream that PulseAudio or PipeWire may never move to another device.

When headphones are unplugged, a sound server carries their streams over to the speaker. Only
libpulse's PA_STREAM_DONT_MOVE forbids that, and neither PortAudio nor pulsectl can set it.
"""

import ctypes
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from ctypes import byref, c_char_p, c_int, c_int64, c_size_t, c_uint8, c_uint32, c_uint64, c_void_p
from functools import cache
from typing import Any

from voicehost.sound.devices.listing import Device, DeviceError
from voicehost.sound.failures import log_failure
from voicehost.sound.playback.mixer import Mixer

QUEUED_SECONDS = 0.08  # all that can still sound once a jack is pulled and we are told
POLL_MICROSECONDS = 50_000

# From pulse/def.h and pulse/sample.h.
FLOAT32 = 5 if sys.byteorder == "little" else 6
CONTEXT_NOAUTOSPAWN = 0x1
CONTEXT_READY = 4
STREAM_READY = 2
INTERPOLATE_TIMING, AUTO_TIMING_UPDATE, DONT_MOVE, ADJUST_LATENCY = 0x2, 0x8, 0x200, 0x2000
STREAM_FLAGS = INTERPOLATE_TIMING | AUTO_TIMING_UPDATE | DONT_MOVE | ADJUST_LATENCY
SERVER_CHOOSES = 0xFFFFFFFF

SIGNATURES: dict[str, tuple[Any, ...]] = {  # the result, then the arguments
    "mainloop_new": (c_void_p,),
    "mainloop_get_api": (c_void_p, c_void_p),
    "mainloop_prepare": (c_int, c_void_p, c_int),
    "mainloop_poll": (c_int, c_void_p),
    "mainloop_dispatch": (c_int, c_void_p),
    "mainloop_free": (None, c_void_p),
    "context_new": (c_void_p, c_void_p, c_char_p),
    "context_connect": (c_int, c_void_p, c_char_p, c_int, c_void_p),
    "context_get_state": (c_int, c_void_p),
    "context_disconnect": (None, c_void_p),
    "context_unref": (None, c_void_p),
    "stream_new": (c_void_p, c_void_p, c_char_p, c_void_p, c_void_p),
    "stream_connect_playback": (c_int, c_void_p, c_char_p, c_void_p, c_int, c_void_p, c_void_p),
    "stream_get_state": (c_int, c_void_p),
    "stream_get_device_index": (c_uint32, c_void_p),
    "stream_get_latency": (c_int, c_void_p, c_void_p, c_void_p),
    "stream_writable_size": (c_size_t, c_void_p),
    "stream_write": (c_int, c_void_p, c_char_p, c_size_t, c_void_p, c_int64, c_int),
    "stream_unref": (None, c_void_p),
}


class SampleSpec(ctypes.Structure):
    _fields_ = (("format", c_int), ("rate", c_uint32), ("channels", c_uint8))


class BufferAttributes(ctypes.Structure):
    _fields_ = tuple(
        (name, c_uint32) for name in ("maxlength", "tlength", "prebuf", "minreq", "fragsize")
    )


@cache
def _libpulse() -> ctypes.CDLL:
    library = ctypes.CDLL("libpulse.so.0")
    for name, (result, *arguments) in SIGNATURES.items():
        function = getattr(library, f"pa_{name}")
        function.restype, function.argtypes = result, arguments
    return library


class PulseStream:
    """Feeds one sink from a mixer. All calls to libpulse are made on this stream's own thread."""

    def __init__(self, device: Device, mixer: Mixer, on_end: Callable[[], None]) -> None:
        self._on_end = on_end
        self._device = device
        self._mixer = mixer
        self._frame_bytes = 4 * mixer.channels
        self._pa = _libpulse()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="headphones", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Drops what is queued."""
        self._closing.set()
        self._thread.join(timeout=1)

    def _run(self) -> None:
        try:
            self._feed()
        except DeviceError as error:
            if not self._closing.is_set():
                log_failure("An output", error)
        finally:
            self._on_end()

    def _feed(self) -> None:
        with ExitStack() as cleanup:
            self._loop = self._pa.pa_mainloop_new()
            cleanup.callback(self._pa.pa_mainloop_free, self._loop)
            stream = self._open_stream(self._connect(cleanup), cleanup)
            # The index tells the paired device from a twin that has since taken its name.
            while self._pa.pa_stream_get_device_index(stream) == self._device.index:
                self._write(stream)
                self._turn()

    def _connect(self, cleanup: ExitStack) -> int:
        pa = self._pa
        context: int = pa.pa_context_new(pa.pa_mainloop_get_api(self._loop), b"voicehost")
        cleanup.callback(pa.pa_context_unref, context)
        cleanup.callback(pa.pa_context_disconnect, context)
        pa.pa_context_connect(context, None, CONTEXT_NOAUTOSPAWN, None)
        self._await(lambda: pa.pa_context_get_state(context), CONTEXT_READY)
        return context

    def _open_stream(self, context: int, cleanup: ExitStack) -> int:
        pa = self._pa
        form = SampleSpec(FLOAT32, self._mixer.rate, self._mixer.channels)
        stream: int = pa.pa_stream_new(context, b"headphones", byref(form), None)
        if not stream:
            raise DeviceError("the server refuses the stream's format")
        cleanup.callback(pa.pa_stream_unref, stream)
        queued = round(QUEUED_SECONDS * self._mixer.rate) * self._frame_bytes
        buffer = BufferAttributes(SERVER_CHOOSES, queued, *[SERVER_CHOOSES] * 3)
        sink = self._device.address.encode()
        if pa.pa_stream_connect_playback(stream, sink, byref(buffer), STREAM_FLAGS, None, None):
            raise DeviceError("the server refuses the stream")
        self._await(lambda: pa.pa_stream_get_state(stream), STREAM_READY)
        return stream

    def _write(self, stream: int) -> None:
        if frames := self._pa.pa_stream_writable_size(stream) // self._frame_bytes:
            microseconds = c_uint64(0)
            self._pa.pa_stream_get_latency(stream, byref(microseconds), None)
            data = self._mixer.fill(frames, time.monotonic() + microseconds.value / 1e6).tobytes()
            self._pa.pa_stream_write(stream, data, len(data), None, 0, 0)

    def _await(self, state: Callable[[], int], ready: int) -> None:
        while state() < ready:
            self._turn()
        if state() != ready:  # the states after it are "failed" and "terminated"
            raise DeviceError("the device has gone")

    def _turn(self) -> None:
        self._pa.pa_mainloop_prepare(self._loop, POLL_MICROSECONDS)
        self._pa.pa_mainloop_poll(self._loop)
        if self._pa.pa_mainloop_dispatch(self._loop) < 0 or self._closing.is_set():
            raise DeviceError("the stream has ended")
