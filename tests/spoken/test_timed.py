"""The games that run on a clock. The players take their time from what the room speaker plays."""

import time

import numpy as np
import pytest

from tests.spoken import positions
from tests.spoken.hosting import NAMES, PATIENCE, wording
from tests.table.server import wait_until
from voicehost.engine import Word
from voicehost.games.adventure.jungle import COLOURS
from voicehost.games.adventure.volcanoes import BEAT_MS
from voicehost.games.house import DEFAULTS
from voicehost.sound.clip import Clip

DOUBLES = 3  # chances for Ben to be heard
REACTIONS = {1: 1.9, 2: 0.6}  # seconds after the cue begins, by seat
KEYS = {1: "asd", 2: "jkl"}
SHOTS = 6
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


def race(players, room, call):
    """Plays the Jungle to its end, with Ben always the quicker."""
    host = players.host
    cues = {wording("jungle-cue", colour=Word(colour)): colour for colour in COLOURS}
    shakes = 0
    while shakes <= DOUBLES:
        opening = players.play_until(lambda line: line.winners or line.answers == list(COLOURS))
        if opening.winners:
            return opening.winners
        cue = host.await_line(lambda line: line.text in cues, opening)
        began = next_sound(room, cue.at)
        is_quick_draw = opening.seat is not None
        shakes += not is_quick_draw
        for seat in [opening.seat] if is_quick_draw else sorted(NAMES, key=REACTIONS.get):
            call(seat, cues[cue.text], began + REACTIONS[seat])
        players.pass_over(cue)
    return None


@pytest.fixture
def room(table):
    return table.record("room")


@pytest.fixture
def jungle():
    positions.save(positions.find("jungle", one_monkey_wins_it_for_ben), pace=2.0)


def test_a_race_into_one_microphone_that_hears_the_host(launch, table, room, jungle, voices):
    table.loop_room()
    calls = {(s, c): voices.clip(f"{c}, {NAMES[s]}", s) for s in NAMES for c in COLOURS}
    players = launch("resume --json --mic mic --speaker room")

    def call(seat, colour, at):
        players.utter(calls[seat, colour], seat, at=at, wait=False)

    assert race(players, room, call) == [2]


@pytest.mark.long
def test_a_race_with_a_microphone_each(launch, table, room, jungle, voices):
    table.add_microphone("mic2")
    calls = {(seat, colour): voices.clip(colour, seat) for seat in NAMES for colour in COLOURS}
    players = launch("resume --json --mic mic,mic2 --speaker room")
    players.microphones[2] = "mic2"

    def call(seat, colour, at):
        players.utter(calls[seat, colour], seat, at=at, wait=False)

    assert race(players.skip_the_recap(), room, call) == [2]


@pytest.mark.long
def test_a_race_on_the_keys(launch, room, jungle):
    players = launch("resume --json --mic mic --speaker room")

    def press(seat, colour, at):
        time.sleep(max(0, at - time.monotonic()))
        players.host.press(KEYS[seat][COLOURS.index(colour)])

    assert race(players.skip_the_recap(), room, press) == [2]


def both_have_far_to_go(match):
    return positions.at(match, "volcanoes-turn") and all(9 <= to_go(match, s) <= 14 for s in NAMES)


def shoot(players, room, beats_late):
    """Claps by the room's beat, and returns by how many milliseconds the host says it missed."""
    shot = players.play_until(lambda ask: ask.answers == ["now"])
    first_beat = next_sound(room, shot.at + 0.05)
    before = positions.saved_match()
    beat = before.step.target - 1 + beats_late
    players.utter(CLAP, at=first_beat + beat * BEAT_MS / 1000)
    players.pass_over(shot)
    players.await_reply()
    return positions.saved_actions()[len(before.history)].value


@pytest.mark.long
def test_a_clap_on_the_beat_lands_near_the_crater(launch, table, room):
    table.loop_room()
    positions.save(positions.find("volcanoes", both_have_far_to_go), pace=2.0)
    players = launch("resume --json --mic mic --speaker room")

    def lands_within(limit, beats_late):
        """A busy machine can spoil a shot, as a busy child can."""
        misses = (shoot(players, room, beats_late) for _ in range(SHOTS))
        return any(ms is not None and abs(ms - beats_late * BEAT_MS) <= limit for ms in misses)

    assert lands_within(DEFAULTS["volcanoes.lava-ms"], beats_late=-1.5)
    assert lands_within(DEFAULTS["volcanoes.lava-ms"], beats_late=0)
