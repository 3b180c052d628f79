import pytest

from harness.virtual_table.recording import AUDIBLE
from tests.host.live.stage import OTHER_SECRET, PUBLIC, SECRET, line, seconds_of
from voicehost.engine import ROOM
from voicehost.protocol import SPEAKER, Probe, Route, Say, Volume

ONCE = pytest.approx(0.3, abs=0.1)
THREE_LINES = [line(ROOM, PUBLIC), line(1, SECRET), line(2, OTHER_SECRET)]


def perform(table, host, cues, *outputs):
    recordings = [table.record(output) for output in outputs]
    host.finish(cues)
    return [recording.catch_up(0.1) for recording in recordings]


def tones_in(recording, channel=None):
    return [seconds_of(hertz, recording, channel) for hertz in (PUBLIC, SECRET, OTHER_SECRET)]


@pytest.mark.on_both_servers
def test_each_line_reaches_its_own_device_and_no_other(table, open_host):
    cues = [Route({1: "ears1", 2: "ears2"}), *THREE_LINES]
    room, one, two, spare = perform(table, open_host(), cues, "room", "ears1", "ears2", "ears3")
    assert tones_in(room) == [ONCE, 0, 0]
    assert tones_in(one) == [0, ONCE, 0]
    assert tones_in(two) == [0, 0, ONCE]
    assert spare.peak == 0


def test_a_shared_jack_on_the_rooms_device_gives_each_seat_a_channel(table, open_host):
    cues = [Route({1: "room:left", 2: "room:right"}), *THREE_LINES]
    (jack,) = perform(table, open_host(), cues, "room")
    assert tones_in(jack, channel=0) == [ONCE, ONCE, 0]
    assert tones_in(jack, channel=1) == [ONCE, 0, ONCE]


def test_a_pair_that_is_passed_around_plays_only_for_its_holder(table, open_host):
    cues = [Route({1: "ears1"}), line(1, SECRET), Route({2: "ears1"}), *THREE_LINES[1:]]
    room, pair = perform(table, open_host(), cues, "room", "ears1")
    assert tones_in(pair) == [0, ONCE, ONCE]
    assert room.peak == 0


def test_a_seat_without_a_usable_output_is_heard_nowhere(table, open_host):
    table.add_output("mono", channels=1)
    cues = [Route({2: "unheard-of", 3: "mono:left"}), *(line(seat, SECRET) for seat in (1, 2, 3))]
    assert [each.peak for each in perform(table, open_host(), cues, "room", "mono")] == [0, 0]


def test_players_may_choose_the_speaker_for_a_seat(table, open_host):
    (room,) = perform(table, open_host(), [Route({1: SPEAKER}), *THREE_LINES], "room")
    assert tones_in(room) == [ONCE, ONCE, 0]


@pytest.mark.parametrize("speaker", ["none", "ears1"])
def test_wholly_in_headphones_every_seat_hears_the_room(table, open_host, speaker):
    cues = [Route({1: "ears1", 2: "ears2"}), *THREE_LINES]
    room, one, two = perform(table, open_host(speaker=speaker), cues, "room", "ears1", "ears2")
    assert tones_in(one) == [ONCE, ONCE, 0]
    assert tones_in(two) == [ONCE, 0, ONCE]
    assert room.peak == 0


def test_without_a_speaker_the_greeting_reaches_the_named_headphones(table, open_host):
    host = open_host(speaker="none", ears=["ears1:left", "ears1:right"])
    room, jack = perform(table, host, [line(ROOM, PUBLIC)], "room", "ears1")
    assert (room.peak, seconds_of(PUBLIC, jack)) == (0, ONCE)


def test_pairing_speaks_to_all_and_probes_one_channel(table, open_host):
    probe = Probe("ears3:right", f"{SECRET} 0.3")
    cues = [Route({}, room_everywhere=True), line(ROOM, PUBLIC), probe]
    room, probed = perform(table, open_host(), cues, "room", "ears3")
    assert tones_in(room) == [ONCE, 0, 0]
    assert tones_in(probed, channel=0) == [ONCE, 0, 0]
    assert tones_in(probed, channel=1) == [ONCE, ONCE, 0]


def test_the_real_voice_whispers_to_one_seat_and_caches_none_of_it(table, open_host, home):
    host = open_host(real_voice=True, voice="pyttsx3")
    cues = [Route({1: "ears1"}), Say(1, "Your raven sits on perch four.", seconds=2)]
    room, ears = perform(table, host, cues, "room", "ears1")
    assert ears.peak > 0.02
    assert room.peak == 0
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_the_loudest_level_stays_under_the_cap(table, open_host):
    host = open_host(volume_cap=20)
    loud = [Volume(99), line(ROOM, PUBLIC, sound="fanfare")]
    assert 0.12 < perform(table, host, loud, "room")[0].peak <= 0.2
    assert 0 < perform(table, host, [Volume(1), line(ROOM, PUBLIC)], "room")[0].peak < 0.02


def test_headphones_start_quieter_than_the_room(table, open_host):
    cues = [Volume(10), Route({1: "ears1"}), line(ROOM, PUBLIC), line(1, SECRET)]
    room, ears = perform(table, open_host(), cues, "room", "ears1")
    assert AUDIBLE < ears.peak < room.peak / 4
