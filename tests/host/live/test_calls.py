from dataclasses import replace

import numpy as np
import pytest

from harness import rooms
from harness.rooms import Room, dice
from voicehost.engine import ROOM
from voicehost.host.live.calls import RaceJudge, find_release, judge_race
from voicehost.language.vocabulary import Meaning
from voicehost.protocol import AskRace, Heard, Say, Shout, Shouts
from voicehost.sound.clip import Clip
from voicehost.sound.playback.windup import windup

RATE = CUE = 16_000
PAUSE = Meaning("pause", command=True)
WORDS = rooms.vocabulary("five", "nine")
ASK = AskRace(
    seats=(1, 2),
    lead=(),
    cue=Say(ROOM, "Five."),
    answers=("five", "nine"),
    vocabulary=replace(WORDS, phrases={**WORDS.phrases, "zero": PAUSE}),
    window=2.0,
    decisive=frozenset({"five"}),
    keys={"a": (1, "five"), "s": (1, "nine"), "l": (2, "five")},
    microphones={},
)


@pytest.fixture
def track(random):
    return lambda *sounds: Room(None).microphone(None, rooms.placed(4, *sounds), random)


def higher(samples):
    return Clip(samples, RATE).at_rate(12_000).samples


def near(ms):
    return pytest.approx(ms, abs=30)


def test_calls_are_timed_from_the_cue_and_false_starts_are_negative(track, player_says, listener):
    heard = track((0.3, player_says("nine")), (1.7, player_says("five", 1)))
    shouts = judge_race(ASK, [heard], CUE, listener.judge).shouts
    assert shouts == (Shout(near(-700), "nine"), Shout(near(700), "five"))


@pytest.mark.parametrize(("gap", "meaning"), [(None, "five"), (0.05, None), (0.4, None)])
def test_two_voices_in_one_microphone_name_nobody(gap, meaning, track, player_says):
    first, second = (
        np.concatenate([player_says("five", speaker), player_says("nine", speaker)])
        for speaker in (0, 1)
    )
    heard = track((1.5, first), *([(1.5 + gap, higher(second))] if gap else []))

    def too_sure(samples, vocabulary):
        return Heard("accept", Meaning("five"))

    assert [shout.meaning for shout in judge_race(ASK, [heard], CUE, too_sure).shouts] == [meaning]


def test_own_microphones_tell_a_quiet_first_from_a_loud_second(track, player_says, listener):
    first, second = track((1.5, player_says("five"))), track((1.65, 1.4 * player_says("five", 1)))
    tracks = [second + 0.25 * first, first + 0.25 * second]
    ask = replace(ASK, microphones={0: 1, 1: 2})
    winner, loser = judge_race(ask, tracks, CUE, listener.judge).shouts
    assert winner == Shout(near(500), "five", 2)
    assert (loser.seat, loser.ms > 600) == (1, True)


def test_a_dead_heat_names_nobody(track, player_says, listener):
    first, second = track((1.5, player_says("nine"))), track((1.5, player_says("nine", 1)))
    tracks = [first + 0.1 * second, second + 0.1 * first]
    ask = replace(ASK, microphones={0: 1, 1: 2}, decisive=frozenset({"nine"}))
    reply = judge_race(ask, tracks, CUE, listener.judge)
    assert {shout.meaning for shout in reply.shouts} == {None}


def test_a_voice_midway_between_microphones_has_no_seat(track, player_says, listener):
    tracks = [track((1.5, player_says("five")))] * 2
    reply = judge_race(replace(ASK, microphones={0: 1, 1: 2}), tracks, CUE, listener.judge)
    assert reply.shouts == (Shout(near(500), "five", None),)


@pytest.mark.parametrize(("microphones", "seats"), [({0: 1, 1: 2}, [1]), ({1: 2}, [])])
def test_a_neighbours_voice_is_no_call(microphones, seats, track, player_says, listener):
    word = player_says("five")
    tracks = [track((1.5, word)), track((1.52, 0.4 * word))]
    reply = judge_race(replace(ASK, microphones=microphones), tracks, CUE, listener.judge)
    assert [shout.seat for shout in reply.shouts] == seats


def test_dice_claps_and_laughter_are_no_calls(track, host_says, listener, random):
    ha = rooms.at_level(host_says("Ah")[1000:2600] * np.hanning(1600))
    throws = dice(10 * RATE, random)
    for noise in (rooms.clap(random), np.tile(np.pad(ha, (0, 1400)), 5), throws[:90_000]):
        assert judge_race(ASK, [track((1.4, noise))], CUE, listener.judge) == Shouts(())


def test_a_command_is_passed_on(track, player_says, listener):
    heard = track((1.5, player_says("zero")))
    assert judge_race(ASK, [heard], CUE, listener.judge) == Heard("accept", PAUSE)


def test_a_race_is_settled_soon_after_its_winning_call_ends(track, player_says, listener):
    word = player_says("five")
    heard, race = track((1.2, word)), RaceJudge(ASK, CUE, listener.judge)
    settled = next(n for n in range(CUE, 4 * RATE, 800) if race.standing([heard[:n]], n).settled)
    assert 1.5 * RATE < settled < 1.6 * RATE + len(word)


def test_a_call_that_a_late_microphone_cut_short_is_judged_again(track, host_says):
    word = rooms.at_level(host_says("Yellow submarine!"))
    lengths = []

    def judge(samples, vocabulary):
        lengths.append(len(samples))
        return Heard("accept", Meaning("five")) if len(lengths) > 1 else Heard("ignore")

    race = RaceJudge(ASK, CUE, judge)
    for sound in (word[: RATE // 3], word, word):
        standing = race.standing([track((1.2, sound))], 4 * RATE)
    assert [shout.meaning for shout in standing.reply.shouts] == ["five"]
    assert len(lengths) == 2


def test_a_seat_that_has_called_wrongly_does_not_end_the_race():
    race = RaceJudge(ASK, CUE, judge=None)
    presses = [("x", CUE), ("s", CUE + 1600), ("a", CUE + 3200)]
    standing = race.standing([], 2 * RATE, presses)
    assert standing.reply == Shouts((Shout(100, "nine", 1), Shout(200, "five", 1)))
    assert not standing.settled
    assert race.standing([], 2 * RATE, [*presses, ("l", CUE + 8000)]).settled
    assert race.standing([], 4 * RATE, presses).settled


@pytest.mark.parametrize("gain", [0.2, 1, 30])
def test_shouting_gains_no_time(gain, track, host_says):
    heard = track((1.5, gain * rooms.at_level(host_says("Now!"))))
    assert find_release([heard], CUE) == pytest.approx(1.5 * RATE, abs=0.01 * RATE)


@pytest.mark.parametrize("sound", ["clap", "voice", "nothing"])
def test_a_release_right_on_a_beat_is_timed_and_the_wind_up_is_none(sound, host_says, random):
    intro = np.pad(host_says("Get ready, and let go on the third beat."), RATE // 2)
    played = np.concatenate([intro, windup(5, 0.5).at_rate(RATE).samples, np.zeros(RATE, "f")])
    onset = len(intro) + RATE + 1600
    made = rooms.clap(random) if sound == "clap" else rooms.at_level(host_says("Go!"))
    players = rooms.placed(len(played) / RATE, (onset / RATE, made)) * (sound != "nothing")
    canceller, cleaned = rooms.cancelled(played, Room(0.1).microphone(played, players, random))

    def is_player(_, found):
        return canceller.player_spoke(rooms.START + found.start, rooms.START + found.end)

    expected = None if sound == "nothing" else pytest.approx(onset, abs=0.03 * RATE)
    assert find_release([cleaned], len(intro), is_player) == expected
