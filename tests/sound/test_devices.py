import subprocess
import sys

import pytest

from harness.virtual_table.server import virtual_table
from voicehost.errors import UserError
from voicehost.sound.devices import listing as devices
from voicehost.sound.devices.listing import Device, find_ears
from voicehost.sound.devices.portaudio import NoPortAudio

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


@pytest.mark.on_both_servers
def test_the_list_has_no_monitors_and_nothing_that_feeds_a_microphone(table):
    listed = devices.list_devices()
    assert [each.name for each in listed.outputs] == ["room", "ears1", "ears2", "ears3", "ears4"]
    assert [each.name for each in listed.microphones] == ["mic"]
    assert listed.default_output.name == "room"


@pytest.mark.on_both_servers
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
    with pytest.raises(NoPortAudio, match="libportaudio2"):
        devices.require_devices()


@pytest.mark.usefixtures("table")
def test_a_device_that_fails_to_open_prints_nothing():
    script = (
        "import dataclasses, sys; from voicehost.sound.devices import listing\n"
        "gone = dataclasses.replace(listing.list_devices().outputs[0], address='gone')\n"
        "try: listing.open_output(gone)\n"
        "except listing.DeviceError: print('refused', file=sys.stderr)"
    )
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True).stderr == b"refused\n"
    )
