from dataclasses import replace

import pytest

from tests.host.speaking.stage import (
    OTHER_SECRET,
    PUBLIC,
    SECRET,
    ask,
    in_background,
    line,
    seconds_of,
)
from tests.virtual_table.server import wait_until
from voicehost.engine import ROOM
from voicehost.protocol import DevicesChanged, Route, Silence, Trouble
from voicehost.sound.devices import listing as devices
from voicehost.sound.playback import output

PAIRED = Route({1: "ears1", 2: "ears2"})


def start_secret(table, end, device="ears1"):
    """Returns, with the exchange still running, once seat 1 is hearing a long secret."""
    ears = table.record(device)
    reply = in_background(end.exchange, [Route({1: device}), line(1, SECRET, 60)], ask())
    wait_until(lambda: ears.peak)
    ears.stop()
    return reply


def changes_until(end, settled):
    """All that is reported lost until the equipment has settled."""
    lost = []
    while True:
        reply = end.exchange([], ask(30))
        assert isinstance(reply, DevicesChanged)
        lost += reply.lost
        if settled(reply.equipment):
            return lost


def test_unplugging_in_mid_secret_leaves_every_other_output_silent(table, open_end):
    end = open_end()
    others = [table.record(name) for name in ("room", "ears2")]
    exchange = start_secret(table, end)
    table.unplug("ears1")
    reply = exchange.result(30)
    end.finish([line(1, SECRET)])
    assert reply.lost == ("ears1",)
    assert "ears1" not in reply.equipment.outputs
    assert [each.catch_up().peak for each in others] == [0, 0]


@pytest.mark.parametrize(("stream", "leaks"), [("PulseStream", False), ("PortAudioStream", True)])
def test_only_the_pinned_stream_keeps_a_secret_if_we_are_slow_to_notice(
    table, open_end, monkeypatch, stream, leaks
):
    real_list = devices.server_devices
    listed = real_list()
    monkeypatch.setattr(devices, "server_devices", lambda: replace(listed, microphones=()))
    monkeypatch.setattr(output, "PulseStream", getattr(output, stream))
    end, room = open_end(), table.record("room")
    exchange = start_secret(table, end)
    table.unplug("ears1")
    assert (room.catch_up(0.8).peak > 0) == leaks
    monkeypatch.setattr(devices, "server_devices", real_list)
    assert exchange.result(30).lost == ("ears1",)


def test_a_change_of_port_counts_as_unplugging(table, open_end, monkeypatch):
    # Virtual devices have no ports, so this one is added to the server's list.
    port, real_list = ["headphones"], devices.server_devices

    def with_port():
        listed = real_list()
        return replace(listed, outputs=(replace(listed.outputs[0], port=port[0]),))

    monkeypatch.setattr(devices, "server_devices", with_port)
    end = open_end()
    exchange = start_secret(table, end, "room")
    port[0] = "speaker"
    assert exchange.result(30).lost == ("room",)
    laptop = table.record("room")
    end.finish([line(ROOM, PUBLIC), line(1, OTHER_SECRET)])
    assert seconds_of(PUBLIC, laptop.catch_up()) > 0.2
    assert seconds_of(OTHER_SECRET, laptop) == 0


def test_twin_headsets_that_swap_places_stay_silent_until_routed_again(table, open_end):
    end = open_end()
    end.finish([PAIRED, line(1, SECRET)])
    for name in ("ears1", "ears2"):
        table.unplug(name)
    for name in ("ears2", "ears1"):
        table.replug(name)
    wait_until(lambda: end.equipment.outputs[-2:] == ("ears2", "ears1"))
    one, two = table.record("ears1"), table.record("ears2")
    secrets = [line(1, SECRET), line(2, OTHER_SECRET)]

    end.finish([PAIRED, *secrets])  # a route made in ignorance of the swap
    assert set(end.exchange([PAIRED], ask(30)).lost) == {"ears1", "ears2"}
    end.finish(secrets)
    assert (one.catch_up().peak, two.peak) == (0, 0)

    end.finish([Route({1: "ears2", 2: "ears1"}), *secrets])
    assert seconds_of(SECRET, two.catch_up()) > 0.2
    assert seconds_of(SECRET, one) == 0


def test_a_headset_back_at_another_rate_loses_no_words_to_its_first_half_second(table, open_end):
    end = open_end()
    table.unplug("ears1")
    changes_until(end, lambda equipment: "ears1" not in equipment.outputs)
    table.replug("ears1", rate=16_000, channels=1)
    assert changes_until(end, lambda equipment: "ears1" in equipment.outputs) == []
    ears = table.record("ears1")
    opened_at = ears.started_at + ears.seconds
    end.finish([Route({1: "ears1"}), line(1, SECRET, 0.5)])
    assert ears.catch_up().sounds()[0][0] > opened_at + 0.5
    assert seconds_of(SECRET, ears) == pytest.approx(0.5, abs=0.1)


@pytest.mark.long
def test_a_sentence_is_said_again_when_the_rooms_stream_breaks(table, open_end):
    end, room = open_end(), table.record("room")
    exchange = in_background(end.exchange, [line(ROOM, PUBLIC, 1.5)], ask(0))
    wait_until(lambda: room.peak)
    devices.refresh_portaudio()  # as a change of rate does without a sound server, this ends it
    assert exchange.result(30) == Silence()
    start, stop = room.catch_up().sounds()[-1]
    assert stop - start > 1.45


@pytest.mark.long
def test_a_lost_speaker_hands_the_room_to_the_headphones_until_it_returns(table, open_end):
    end = open_end()
    end.finish([Route({1: "ears3", 2: "ears4"})])
    table.unplug("room")
    assert changes_until(end, lambda equipment: equipment.speaker != "room") == ["room"]
    headphones = [table.record("ears3"), table.record("ears4")]
    end.finish([line(ROOM, PUBLIC)])
    assert all(seconds_of(PUBLIC, each.catch_up(0.1)) > 0.2 for each in headphones)

    table.replug("room")
    changes_until(end, lambda equipment: equipment.speaker == "room")
    room, ears = table.record("room"), table.record("ears3")
    end.finish([line(ROOM, PUBLIC)])
    assert seconds_of(PUBLIC, room.catch_up()) > 0.2
    assert ears.peak == 0


def test_an_output_that_will_not_open_is_no_longer_offered(table, open_end, monkeypatch):
    real = output.PulseStream
    monkeypatch.setattr(
        output, "PulseStream", lambda device, mixer: real(replace(device, address="busy"), mixer)
    )
    reply = open_end().exchange([Route({1: "ears1"}), line(1, SECRET)], ask(30))
    assert reply.lost == ("ears1",)
    assert "ears1" not in reply.equipment.outputs


def test_a_failing_voice_is_reported_once_and_its_lines_are_still_shown(open_end, narrator, notes):
    end, said = open_end(), line(ROOM, PUBLIC)
    narrator.broken = True
    assert end.exchange([said], ask(0)) == Trouble("voice")
    assert end.exchange([said], ask(0)) == Silence()
    assert notes.shown.count(said) == 2
