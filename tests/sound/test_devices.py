import sys

import pytest

from tests.host.speaking.stage import PUBLIC, SECRET, ask, line, seconds_of
from tests.virtual_table.server import virtual_table
from voicehost.engine import ROOM
from voicehost.errors import UserError
from voicehost.protocol import Route
from voicehost.sound.devices import listing as devices
from voicehost.sound.devices import watch
from voicehost.sound.devices.listing import Device, find_ears

OUTPUTS = [
    Device(name, name, description, index, 48_000, channels)
    for index, (name, description, channels) in enumerate(
        [
            ("ears", "Blue headset", 2),
            ("ears2", "Red headset", 2),
            ("HDA Intel: Analog (hw:0,0)", "", 2),
            ("desk:left", "", 2),
            ("phone", "", 1),
        ]
    )
]


@pytest.mark.parametrize(
    ("typed", "output"),
    [
        ("ears", "ears"),
        ("EARS", "ears"),
        ("red", "ears2"),
        ("blue:Left", "ears:left"),
        ("hw:0,0:right", "HDA Intel: Analog (hw:0,0):right"),
        ("desk:left", "desk:left"),
    ],
)
def test_names_are_found_as_people_type_them(typed, output):
    assert find_ears(typed, OUTPUTS) == output


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("headset", "More than one .* 'ears' or 'ears2'"),
        ("garden", "no output called 'garden': choose 'ears' or"),
        ("", "no output called ''"),
        ("phone:left", "one channel"),
    ],
)
def test_a_bad_name_is_refused_with_the_choices(typed, message):
    with pytest.raises(UserError, match=message):
        find_ears(typed, OUTPUTS)


def test_the_list_has_no_monitors_and_nothing_that_feeds_a_microphone(table):
    listed = devices.list_devices()
    assert [each.name for each in listed.outputs] == ["room", "ears1", "ears2", "ears3", "ears4"]
    assert [each.name for each in listed.microphones] == ["mic"]
    assert listed.default_output.name == "room"


def test_twins_have_speakable_names_that_outlast_unplugging(table):
    for address in ("alsa_output.usb-1", "alsa_output.usb-2"):
        table.add_output(address, description="USB Headset")
    assert [d.name for d in devices.list_devices().outputs[-2:]] == ["USB Headset", "USB Headset 2"]
    table.unplug("alsa_output.usb-1")
    assert devices.list_devices().outputs[-1].name == "USB Headset 2"


@pytest.mark.usefixtures("table")
def test_no_outputs_is_an_error_of_its_own():
    with virtual_table(microphones=(), outputs=()), pytest.raises(devices.NoDevices):
        devices.require_devices()


def test_a_missing_portaudio_is_an_error_of_its_own(tmp_path, monkeypatch):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    with pytest.raises(devices.NoPortAudio, match="libportaudio2"):
        devices.require_devices()


@pytest.mark.long
def test_portaudio_alone_routes_lines_and_finds_a_new_device(
    table, open_end, tmp_path, monkeypatch
):
    """The path of macOS, Windows and bare ALSA, with ALSA devices that lead to the table."""

    def offer(*names):
        entry = 'pcm.{0} {{ type pulse; device "{0}"; hint.description "{0}" }}\n'
        (tmp_path / "alsa.conf").write_text("".join(map(entry.format, names)))

    offer("room", "ears1")
    monkeypatch.setenv("ALSA_CONFIG_PATH", f"/usr/share/alsa/alsa.conf:{tmp_path / 'alsa.conf'}")
    real_list = devices.portaudio_devices
    monkeypatch.setattr(devices, "server_devices", lambda: None)
    monkeypatch.setattr(devices, "portaudio_devices", lambda: devices.Devices(real_list().outputs))
    monkeypatch.setattr(watch, "PORTAUDIO_SECONDS", 0.2)
    devices.refresh_portaudio()
    end, room, ears = open_end(), table.record("room"), table.record("ears1")
    end.finish([Route({1: "ears1"}), line(ROOM, PUBLIC), line(1, SECRET)])
    assert (seconds_of(PUBLIC, room) > 0.2, seconds_of(SECRET, room)) == (True, 0)
    assert (seconds_of(PUBLIC, ears), seconds_of(SECRET, ears) > 0.2) == (0, True)

    offer("room", "ears1", "ears2")
    reply = end.exchange([], ask(30))
    assert "ears2" in reply.equipment.outputs
    assert "ears1" in reply.lost  # a refreshed list cannot tell it from a twin
