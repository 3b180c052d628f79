"""The games that run on a clock. The players take their time from what the room speaker plays."""

import time
from contextlib import closing

import numpy as np
import pytest

from tests.product.spoken import positions
from tests.product.spoken.hosting import NAMES, PATIENCE, wording
from tests.virtual_table.server import wait_until
from voicehost.engine import Word
from voicehost.games.house import DEFAULTS
from voicehost.games.jungle.rules import COLOURS
from voicehost.games.volcanoes.rules import BEAT_MS
from voicehost.sound.clip import Clip

DOUBLES = 3  # chances for Ben to be heard
REACTIONS = {1: 1.9, 2: 0.6}  # seconds after the cue begins, by seat
KEYS = {1: "asd", 2: "jkl"}
SHOTS = 3
PACE = 2.0
CLAP = Clip(
    (np.random.default_rng(0).normal(0, 0.3, 2400) * np.exp(-np.arange(2400) / 400)), 48_000
)


def next_sound(room, since):
    """When the sound that is heard next, or is being heard, began."""

    def heard():
        return [start for start, end in room.sounds(since=since - 1) if end > since]

    return wait_until(heard, PATIENCE)[0]


def to_go(match, seat):
    return match.game.boards[0].to_go(match.state.boards[0], seat)


def one_monkey_wins_it_for_ben(match):
    """Only doubles are coming, so nothing but a grab can move him."""
    if not positions.at(match, "jungle-turn") or to_go(match, 2) > 2 or to_go(match, 1) < 5:
        return False
    return all(len(set(dice.value.split("-"))) == 1 for dice in positions.dice(match, DOUBLES))


def is_giving_up(line):
    """A machine too busy to cancel its echo says so, and offers keys."""
    return line.answers == ["keys", "calm"]


def race(players, room, call):
    """Plays the Jungle's doubles, with Ben always the quicker, and returns any winners."""
    host = players.host
    cues = {wording("jungle-cue", colour=Word(colour)): colour for colour in COLOURS}
    shakes = 0
    while True:
        opening = players.play_until(
            lambda line: line.winners or is_giving_up(line) or line.answers == list(COLOURS)
        )
        is_quick_draw = opening.seat is not None
        shakes += not is_quick_draw
        if opening.answers != list(COLOURS) or shakes > DOUBLES:
            return opening.winners
        cue = host.await_line(lambda line: line.text in cues or is_giving_up(line), opening)
        if is_giving_up(cue):
            return None
        began = next_sound(room, cue.at)
        for seat in [opening.seat] if is_quick_draw else sorted(NAMES, key=REACTIONS.get):
            call(seat, cues[cue.text], began + REACTIONS[seat])
        players.pass_over(cue)


@pytest.fixture
def room(table):
    return table.record("room")


@pytest.fixture(scope="module")
def doubles():
    return positions.find("jungle", one_monkey_wins_it_for_ben)


def test_a_race_into_one_microphone_that_hears_the_host(launch, table, room, doubles, voices):
    table.loop_room()

    def winners():
        calls = {(s, c): voices.clip(f"{c}, {NAMES[s]}", s) for s in NAMES for c in COLOURS}
        positions.save(doubles, PACE)
        players = launch("resume --json --mic mic --speaker room")

        def call(seat, colour, at):
            players.utter(calls[seat, colour], seat, at=at, wait=False)

        with closing(players.host):
            return race(players, room, call)

    assert (winners() or winners() or winners()) == [2]


@pytest.mark.long
def test_a_race_with_a_microphone_each(launch, table, room, doubles, voices):
    table.add_microphone("mic2")
    calls = {(seat, colour): voices.clip(colour, seat) for seat in NAMES for colour in COLOURS}
    positions.save(doubles, PACE)
    players = launch("resume --json --mic mic,mic2 --speaker room")
    players.microphones[2] = "mic2"

    def call(seat, colour, at):
        players.utter(calls[seat, colour], seat, at=at, wait=False)

    assert race(players, room, call) == [2]


@pytest.mark.long
def test_a_race_on_the_keys(launch, room, doubles):
    positions.save(doubles)
    players = launch("resume --json --mic mic --speaker room")

    def press(seat, colour, at):
        time.sleep(max(0, at - time.monotonic()))
        players.host.press(KEYS[seat][COLOURS.index(colour)])

    assert race(players, room, press) == [2]


def both_have_far_to_go(match):
    return positions.at(match, "volcanoes-turn") and all(
        to_go(match, s) in range(13, 17) for s in NAMES
    )


def first_beat_after(room, asked):
    """It can follow the question so closely that the two would pass for one sound."""

    def heard():
        return [start for start, _ in room.sounds(gap=0.03, since=asked - 1) if start > asked]

    return wait_until(heard, PATIENCE)[0]


def errors(players, room, beats_late):
    """Claps by the room's beat, and gives how far the host's timing of each clap was out."""
    for _ in range(SHOTS):
        shot = players.play_until(lambda line: line.answers == ["now"] or is_giving_up(line))
        if is_giving_up(shot):
            return
        before = positions.saved_match()
        first_beat = first_beat_after(room, shot.at)
        beat = before.step.target - 1 + beats_late
        players.utter(CLAP, at=first_beat + beat * BEAT_MS / 1000)
        players.pass_over(shot)
        players.await_reply()
        for release in positions.saved_actions()[len(before.history) :][:1]:
            if release.value is not None:
                yield abs(release.value - beats_late * BEAT_MS)


@pytest.mark.long
def test_a_clap_is_timed_against_the_beat_that_the_room_hears(launch, table, room):
    table.loop_room()
    match, close_by = (
        positions.find("volcanoes", both_have_far_to_go),
        DEFAULTS["volcanoes.lava-ms"],
    )

    def is_timed_truly():
        """A busy machine can spoil a shot, so one good one of each kind will do."""
        positions.save(match, PACE)
        players = launch("resume --json --mic mic --speaker room")
        with closing(players.host):
            return all(
                any(error <= close_by for error in errors(players, room, beats_late))
                for beats_late in (-1.5, 0)
            )

    assert is_timed_truly() or is_timed_truly()
