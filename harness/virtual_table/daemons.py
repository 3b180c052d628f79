"""Private PulseAudio and PipeWire servers, which touch no real device."""

import os
import shutil
import subprocess
import time
from pathlib import Path


def wait_until(condition, seconds=30):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{condition} was still false after {seconds} s")
        time.sleep(0.01)
    return value


def end(process):
    process.kill()
    process.wait()


class PulseAudio:
    def what_is_missing(self):
        return _lacking(("pulseaudio", "pactl", "pacat"), "pulseaudio, pulseaudio-utils")

    def start(self, folder, cleanup):
        """Returns the variables that lead a process to it."""
        socket = folder / "socket"
        variables = _client_variables(folder, socket)
        command = [
            *("pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1"),
            f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
        ]
        _run(command, variables, cleanup)
        wait_until(socket.exists)
        return variables


class PipeWire:
    def what_is_missing(self):
        programs = ("pipewire", "pipewire-pulse", "wireplumber", "pactl", "pacat")
        if lacking := _lacking(programs, "pipewire-pulse, wireplumber, pulseaudio-utils"):
            return lacking
        if not Path("/usr/share/wireplumber/main.lua.d").is_dir():
            return "only WirePlumber 0.4 is known to keep away from real devices here"
        return None

    def start(self, folder, cleanup):
        # These replace the files that would turn on ALSA, cameras and Bluetooth.
        policy = 'load_module("metadata")\ndevice_defaults.enable()\n'
        for part, text in (("main", policy), ("bluetooth", "")):
            path = folder / "wireplumber" / f"{part}.lua.d" / "90-enable-all.lua"
            path.parent.mkdir(parents=True)
            path.write_text(text)
        socket = folder / "pulse" / "native"
        variables = {**_client_variables(folder, socket), "PIPEWIRE_RUNTIME_DIR": str(folder)}
        own = {f"XDG_{name}": str(folder) for name in ("RUNTIME_DIR", "CONFIG_HOME", "STATE_HOME")}
        own |= {**variables, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        own["PULSE_RUNTIME_PATH"] = str(socket.parent)
        _run(["pipewire"], own, cleanup)
        wait_until((folder / "pipewire-0").exists)
        _run(["wireplumber"], own, cleanup)
        _run(["pipewire-pulse"], own, cleanup)
        wait_until(socket.exists)
        wait_until(lambda: b'"default"' in _output(["pw-dump"], own))  # WirePlumber is at work
        return variables


SERVERS = {"pulseaudio": PulseAudio(), "pipewire": PipeWire()}


def _lacking(programs, packages):
    for program in programs:
        if not shutil.which(program):
            return f"{program} is not installed (Debian: {packages})"
    return None


def _client_variables(folder, socket):
    return {
        "PULSE_SERVER": f"unix:{socket}",
        "PULSE_RUNTIME_PATH": str(folder / "runtime"),
        "PULSE_STATE_PATH": str(folder / "state"),
        "PULSE_COOKIE": str(folder / "cookie"),
    }


def _run(command, variables, cleanup):
    process = subprocess.Popen(command, env=os.environ | variables, stderr=subprocess.DEVNULL)
    cleanup.callback(end, process)


def _output(command, variables):
    return subprocess.run(command, env=os.environ | variables, capture_output=True).stdout
