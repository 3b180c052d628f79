"""Which outputs and microphones there are, what they are called, and how to open them.

Where PulseAudio or PipeWire runs, it is asked for the list, since PortAudio sees only `pulse` and
`default` there. Elsewhere PortAudio's own list is used. Only one thread at a time may list or open.
"""

import os
import re
import sys
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Final

from voicehost.errors import UserError
from voicehost.protocol import SIDES, split_side
from voicehost.sound.devices.portaudio import portaudio
from voicehost.sound.failures import Malfunction

SERVER_RATE: Final = 48_000  # a sound server converts it, even when the device changes its own
_LINK_GROUP = "node.link-group"

# A device keeps its name while the process lives, even when its twin is unplugged.
_names: dict[tuple[str, str], str] = {}
# For each output that a source has drawn on: whether people listen to it, as first judged.
_is_listened_to: dict[str, bool] = {}
_streams: "weakref.WeakSet[Any]" = weakref.WeakSet()


class NoDevices(UserError):
    """There is nothing to play sound through."""


class DeviceError(Malfunction):
    """A device is gone, or refuses to open."""


@dataclass(frozen=True)
class Device:
    name: str  # unique among its kind, and fit to be spoken
    address: str  # what the sound system calls it
    description: str
    index: int  # a sound server gives a new one each time the device is plugged in
    rate: int
    channels: int
    default: bool = False
    port: str | None = None  # a laptop's speaker and its jack are two ports of one device
    on_server: bool = False  # listed by PulseAudio or PipeWire
    muted: bool = False  # as far as a sound server tells
    may_be_wireless: bool = True  # only a sound server tells


@dataclass(frozen=True)
class Devices:
    outputs: tuple[Device, ...] = ()
    microphones: tuple[Device, ...] = ()
    input_is_speaker: bool = False  # the default input only repeats what an output plays

    @property
    def default_output(self) -> Device | None:
        return _default(self.outputs)

    @property
    def default_microphone(self) -> Device | None:
        return _default(self.microphones)

    def output(self, name: str) -> Device | None:
        return next((device for device in self.outputs if device.name == name), None)

    def microphone(self, name: str) -> Device | None:
        return next((device for device in self.microphones if device.name == name), None)


def refresh_portaudio() -> None:
    """Makes PortAudio list its devices anew, which closes every stream."""
    for stream in list(_streams):
        stream.close()
    portaudio()._terminate()
    portaudio()._initialize()


def list_devices() -> Devices:
    """What is plugged in, which may be nothing. Raises `NoPortAudio`."""
    portaudio()
    return server_devices() or portaudio_devices()


def require_devices() -> Devices:
    """As `list_devices`, but raises `NoDevices` where there is no output."""
    devices = list_devices()
    if not devices.outputs:
        raise NoDevices("No speaker or headphones were found: plug some in to play by voice.")
    return devices


def server_devices() -> Devices | None:
    """The devices of PulseAudio or PipeWire, or None where neither answers."""
    if sys.platform != "linux":
        return None
    try:
        import pulsectl
    except (ImportError, OSError):
        return None
    try:
        with pulsectl.Pulse("voicehost", connect=False) as pulse:
            pulse.connect(autospawn=False)
            server, sinks, sources = pulse.server_info(), pulse.sink_list(), pulse.source_list()
            drawn_on = _sources_drawn_on(pulse.source_output_list(), sources)
    except (pulsectl.PulseError, pulsectl.PulseDisconnected):
        return None
    masters = {
        source.name: source.proplist.get("device.master_device")
        or drawn_on.get(source.proplist.get(_LINK_GROUP))
        for source in sources
    }
    for sink in sinks:
        if sink.monitor_source_name in masters.values():
            is_hardware = sink.proplist.get("device.class") == "sound" or _is_wireless(sink)
            is_default = sink.name == server.default_sink_name
            _is_listened_to.setdefault(sink.monitor_source_name, is_hardware or is_default)
    # Nobody can listen to the server's placeholder, or to a sink that feeds a virtual microphone.
    heard = [
        sink
        for sink in sinks
        if sink.name != "auto_null" and _is_listened_to.get(sink.monitor_source_name, True)
    ]
    repeaters = {sink.monitor_source_name for sink in heard}
    repeaters |= {name for name, master in masters.items() if master in repeaters}
    sources = [s for s in sources if not s.monitor_of_sink_name and s.name not in repeaters]
    default = server.default_source_name
    return Devices(
        tuple(_from_server("output", sink, server.default_sink_name) for sink in heard),
        tuple(_from_server("microphone", source, default) for source in sources),
        # With no source at all, the server falls back on a monitor by itself.
        input_is_speaker=default in repeaters and bool(sources or masters.get(default)),
    )


def _sources_drawn_on(recorders: Sequence[Any], sources: Sequence[Any]) -> dict[str | None, str]:
    """PipeWire names no master. There, a virtual source shares a group with what records for it."""
    names = {source.index: source.name for source in sources}
    drawn_on: dict[str | None, str] = {}
    for recorder in recorders:
        facts = recorder.proplist
        target = facts.get("target.object", "")  # for the moment before it is linked
        target += ".monitor" if facts.get("stream.capture.sink") == "true" else ""
        if _LINK_GROUP in facts:
            drawn_on[facts[_LINK_GROUP]] = names.get(recorder.source, target)
    return drawn_on


def _is_wireless(entry: Any) -> bool:
    return bool(entry.proplist.get("device.bus") == "bluetooth" or entry.name.startswith("bluez"))


def find_device(typed: str, among: Sequence[Device], kind: str) -> Device:
    """The device of exactly this name, or else the only one with this in its name."""
    wanted = typed.strip().casefold()
    for matches in (
        [d for d in among if typed in (d.name, d.address)],
        [d for d in among if wanted in (d.name.casefold(), d.address.casefold())],
        [d for d in among if wanted and wanted in _searched(d)],
    ):
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise UserError(f"More than one {kind} matches {typed!r}: choose {_listed(matches)}.")
    remedy = f"choose {_listed(among)}" if among else "none is plugged in"
    raise UserError(f"There is no {kind} called {typed!r}: {remedy}.")


def find_ears(typed: str, outputs: Sequence[Device]) -> str:
    """What was typed for a pair of headphones, as `NAME`, `NAME:left` or `NAME:right`."""
    if any(typed in (device.name, device.address) for device in outputs):
        return find_device(typed, outputs, "output").name
    name, side = split_side(typed)
    device = find_device(name, outputs, "output")
    if side is None:
        return device.name
    if device.channels < len(SIDES):
        raise UserError(f"The output {device.name!r} has one channel: leave out ':{side}'.")
    return f"{device.name}:{side}"


def open_input(device: Device, **options: Any) -> Any:
    """A `sounddevice.InputStream`, not yet started.

    The options are sounddevice's; the rate and the channels default to the device's own.
    Raises `DeviceError`. A sound server moves the stream of an unplugged microphone to another
    without a word, so only `list_devices` tells for sure that it has gone.
    """
    return _open(portaudio().InputStream, device, "PULSE_SOURCE", options)


def open_output(device: Device, **options: Any) -> Any:
    """A `sounddevice.OutputStream`, as for `open_input`."""
    return _open(portaudio().OutputStream, device, "PULSE_SINK", options)


def start_stream(stream: Any) -> None:
    """Raises `DeviceError`, with the stream closed."""
    sounddevice = portaudio()
    try:
        stream.start()
    except sounddevice.PortAudioError as error:
        stream.close()
        raise DeviceError(f"it will not start ({error})") from error


def _open(stream_class: Any, device: Device, variable: str, options: dict[str, Any]) -> Any:
    sounddevice = portaudio()
    options = {"samplerate": device.rate, "channels": min(device.channels, 2), **options}
    if sys.platform == "win32":
        options["extra_settings"] = sounddevice.WasapiSettings(auto_convert=True)
    chosen = {variable: device.address, "PIPEWIRE_NODE": device.address} if device.on_server else {}
    try:
        with _environment(chosen):
            stream = stream_class(device=_portaudio_index(device), **options)
            _streams.add(stream)
            return stream
    except sounddevice.PortAudioError as error:
        raise DeviceError(f"it will not open ({error})") from error


def _portaudio_index(device: Device) -> int:
    if not device.on_server:
        return device.index
    listed = {entry["name"]: int(entry["index"]) for entry in portaudio().query_devices()}
    for name in ("pulse", device.address, device.description, "pipewire", "default"):
        if name in listed:
            return listed[name]
    raise DeviceError("PortAudio cannot reach the sound server (install libasound2-plugins)")


@contextmanager
def _environment(variables: dict[str, str]) -> Iterator[None]:
    before = {name: os.environ[name] for name in variables if name in os.environ}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in variables:
            del os.environ[name]
        os.environ.update(before)


def _from_server(kind: str, entry: Any, default: str) -> Device:
    # "kitchen" was named by a person. "alsa_output.pci-0000_00_1f.3" is better described.
    sayable = entry.name if re.fullmatch(r"[\w-]{1,20}", entry.name) else entry.description
    return Device(
        name=_lasting_name(kind, entry.name, sayable or entry.name),
        address=entry.name,
        description=entry.description,
        index=entry.index,
        rate=SERVER_RATE,
        channels=entry.channel_count,
        default=entry.name == default,
        port=entry.port_active.name if entry.port_active else None,
        on_server=True,
        muted=bool(entry.mute) or not any(entry.volume.values),
        may_be_wireless=_is_wireless(entry),
    )


def portaudio_devices() -> Devices:
    """PortAudio's own list, as it stood at the last refresh."""
    apis, entries = portaudio().query_hostapis(), portaudio().query_devices()
    if not apis:
        return Devices()
    # Windows lists every device once for each host API, and only WASAPI gives whole names.
    api = next((api for api in apis if "WASAPI" in api["name"]), apis[0])

    def listed(kind: str, direction: str) -> Iterator[Device]:
        seen: list[str] = []
        for index in api["devices"]:
            name, channels = entries[index]["name"], entries[index][f"max_{direction}_channels"]
            if channels:
                address = f"{name} #{seen.count(name) + 1}" if name in seen else name
                seen.append(name)
                yield Device(
                    name=_lasting_name(kind, address, name),
                    address=address,
                    description=name,
                    index=index,
                    rate=int(entries[index]["default_samplerate"]),
                    channels=channels,
                    default=index == api[f"default_{direction}_device"],
                )

    return Devices(tuple(listed("output", "output")), tuple(listed("microphone", "input")))


def _lasting_name(kind: str, address: str, wanted: str) -> str:
    if (kind, address) not in _names:
        taken = {name for (other, _), name in _names.items() if other == kind}
        numbered = (f"{wanted} {number}" for number in range(2, len(taken) + 3))
        _names[kind, address] = next(n for n in (wanted, *numbered) if n not in taken)
    return _names[kind, address]


def _default(devices: Sequence[Device]) -> Device | None:
    return next((device for device in devices if device.default), next(iter(devices), None))


def _searched(device: Device) -> str:
    return f"{device.name}\n{device.address}\n{device.description}".casefold()


def _listed(devices: Sequence[Device]) -> str:
    return " or ".join(repr(device.name) for device in devices)
