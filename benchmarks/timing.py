"""Measures onsets and races on real recordings placed at known times.

    python benchmarks/timing.py FOLDER [--part tune] [--onsets 60] [--races 50]

Nobody in the recordings says a colour or a name, so other words stand in for both.
"""

import os

from voicehost.language import load_language
from voicehost.storage.line_cache import LineCache

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from harness import rooms
from harness.rooms import Room, Word
from voicehost.engine import ROOM
from voicehost.host.live.calls import Judge, find_release, judge_race
from voicehost.protocol import AskRace, Say, Shouts
from voicehost.sound.clip import LISTENING_RATE as RATE
from voicehost.sound.clip import Samples
from voicehost.sound.playback.windup import windup
from voicehost.sound.tape import position_of
from voicehost.speech.recognition.listener import Listener
from voicehost.speech.recognition.supervised import open_recogniser
from voicehost.speech.synthesis.narrator import open_narrator

STAND_INS = ("left", "down", "up", "go", "three", "four", "five", "six", "seven", "nine")
OUTCOMES = ("right", "unclear", "missed", "wrong")
GAPS = (0.05, 0.15, 0.4, None)  # None: only one player calls
SPILL = 0.3  # a voice's amplitude at the neighbour's microphone
DELAY = 0.06
WARM_UP = "Get ready, everybody. Listen well, and call as soon as you can."

Random = np.random.Generator
Scene = Callable[[Samples, Random], int | None]  # a sound's onset error, in samples


def energy_onset(samples: Samples) -> int:
    """A second definition of the true onset: a thousandth of the sound's energy has arrived."""
    arrived = np.cumsum(samples.astype(float) ** 2)
    return int(np.searchsorted(arrived, arrived[-1] / 1000))


def scenes(folder: Path, warm_up: Samples, line: Samples) -> dict[str, Scene]:
    bike = soundfile.read(next(folder.glob("noise/*bike*")), dtype="float32")[0]
    bike = rooms.at_level(bike, rooms.VOICE / 10)
    tone = windup(6, 0.5).at_rate(RATE).samples

    def error(cleaned: Samples, onset: float, *is_player) -> int | None:
        found = find_release([cleaned], position_of(onset - 0.5), *is_player)
        return None if found is None else found - position_of(onset)

    def alone(sound: Samples, random: Random, under: Samples | float = 0.0) -> int | None:
        heard = Room(None).microphone(sound, rooms.placed(3, (1.5, sound)), random)
        return error(heard + under, 1.5)

    def in_noise(sound: Samples, random: Random) -> int | None:
        return alone(sound, random, bike[random.integers(20 * RATE) :][: 3 * RATE])

    def over(host: Samples, offsets: Callable[[Random], float]) -> Scene:
        def scene(sound: Samples, random: Random) -> int | None:
            played = np.concatenate([np.zeros(RATE), warm_up, np.zeros(RATE), host])
            played = np.pad(played, (0, RATE)).astype(np.float32)
            onset = len(warm_up) / RATE + 2 + DELAY + offsets(random)
            players = rooms.placed(len(played) / RATE, (onset, sound))
            canceller, cleaned = rooms.cancelled(
                played, Room(DELAY).microphone(played, players, random)
            )

            def is_player(_, found) -> bool:
                return canceller.player_spoke(rooms.START + found.start, rooms.START + found.end)

            return error(cleaned, onset, is_player)

        return scene

    return {
        "quiet room": alone,
        "noise 20 dB down": in_noise,
        "over the host's voice": over(line, lambda random: random.uniform(0.1, 1.5)),
        "on a wind-up beat": over(tone, lambda r: 0.5 * r.integers(1, 5) + r.normal(0, 0.03)),
    }


def measure_onsets(folder: Path, part: str, count: int) -> None:
    random = np.random.default_rng(0)
    with closing(open_narrator(load_language(), LineCache())) as narrator:
        lines = [rooms.spoken(narrator, text) for text in (WARM_UP, "Red and green, red and red!")]
    children = rooms.words(folder, part, "digits")
    groups = {
        "adults": [rooms.trimmed(word.samples) for word in rooms.words(folder, part)],
        "children": [rooms.trimmed(word.samples)[: RATE // 2] for word in children],
        "claps": [rooms.clap(random) for _ in range(20)],
    }
    print(
        "| Sound | Where | Trials | Median error | Within 30 ms | By energy | Missed |\n"
        + "| --- " * 7
        + "|"
    )
    for group, sounds in groups.items():
        chosen = [sounds[index] for index in random.permutation(len(sounds))[:count]]
        for where, scene in scenes(folder, *lines).items():
            found = [scene(sound, random) for sound in chosen]
            by_peak = np.array([np.inf if error is None else error for error in found])
            by_energy = by_peak - [energy_onset(s) - rooms.true_span(s)[0] for s in chosen]
            errors = np.abs([by_peak, by_energy]) * 1000 / RATE
            within = " | ".join(f"{share:.0%}" for share in np.mean(errors <= 30, axis=1))
            median = f"{np.median(errors[0]):.0f} ms"
            row = f"{group} | {where} | {len(found)} | {median} | {within} | {found.count(None)}"
            print(f"| {row} |", flush=True)


@dataclass(frozen=True)
class Contest:
    ask: AskRace
    tracks: list[Samples]  # the cue is at one second
    names: list[str]
    first: int

    def outcome(self, judge: Judge) -> str:
        """Whether the host would name the right player, the wrong one, or ask who it was."""
        reply = judge_race(self.ask, self.tracks, RATE, judge)
        for shout in reply.shouts if isinstance(reply, Shouts) else ():
            if shout.meaning is None or shout.meaning in self.ask.decisive:
                name = (shout.meaning or "").partition(" ")[2]
                seat = self.names.index(name) if name else shout.seat
                if seat is None or shout.meaning is None:
                    return "unclear"
                return "right" if seat == self.first else "wrong"
        return "missed"


def ask_for(colour: str, names: list[str], own_microphones: bool) -> AskRace:
    colours = [colour, *[word for word in STAND_INS if word not in (colour, *names)][:2]]
    named = [] if own_microphones else [f"{each} {name}" for each in colours for name in names]
    return AskRace(
        seats=(0, 1),
        lead=(),
        cue=Say(ROOM, colour),
        answers=tuple(colours),
        vocabulary=rooms.vocabulary(*colours, *named),
        window=2.0,
        decisive=frozenset(each for each in (*colours, *named) if each.startswith(colour)),
        keys={},
        microphones={0: 0, 1: 1} if own_microphones else {},
    )


def two_callers(words: list[Word], random: Random) -> list[tuple[Word, Word]]:
    """Two speakers' takes of one word for the colour, each with another word for a name."""
    while True:
        first = words[random.integers(len(words))]
        rivals = [w for w in words if w.text == first.text and w.speaker != first.speaker]
        callers = []
        for colour in (first, rivals[random.integers(len(rivals))]):
            taken = {colour.text, *(name.text for _, name in callers)}
            names = [w for w in words if w.speaker == colour.speaker and w.text not in taken]
            if names:
                callers.append((colour, names[random.integers(len(names))]))
        if len(callers) == 2:
            return callers


def contest(words: list[Word], gap: float | None, own_microphones: bool, random: Random) -> Contest:
    callers, first = two_callers(words, random), int(random.integers(2))
    voices = []
    for seat, (colour, name) in enumerate(callers):
        said = [colour] if own_microphones else [colour, name]
        call = np.concatenate([rooms.trimmed(word.samples) for word in said])
        gain = 10 ** random.uniform(-0.15, 0.15) if seat == first or gap else 0
        voices.append(gain * rooms.placed(5, (1.5 if seat == first else 1.5 + (gap or 0), call)))
    tracks = [
        rooms.hiss(5 * RATE, random)
        + sum(gain * rooms.reverberate(v, random) for gain, v in zip(mix, voices, strict=True))
        for mix in ([(1, SPILL), (SPILL, 1)] if own_microphones else [(1, 1)])
    ]
    names = [name.text for _, name in callers]
    return Contest(ask_for(callers[0][0].text, names, own_microphones), tracks, names, first)


def measure_races(folder: Path, part: str, count: int, judge: Judge) -> None:
    words = [word for word in rooms.words(folder, part) if word.text in STAND_INS]
    print(f"\n{count} races a row, {len({word.speaker for word in words})} speakers\n")
    print("| Microphones | Calls apart | Right | Unclear | Missed | Wrong player |")
    print("| --- " * 6 + "|")
    for own_microphones in (False, True):
        for gap in GAPS:
            random = np.random.default_rng(1)
            outcomes = [
                contest(words, gap, own_microphones, random).outcome(judge) for _ in range(count)
            ]
            shares = " | ".join(f"{outcomes.count(each) / count:.0%}" for each in OUTCOMES)
            apart = f"{1000 * gap:.0f} ms" if gap else "one caller"
            row = f"{'one each' if own_microphones else 'one'} | {apart} | {shares}"
            print(f"| {row} |", flush=True)


def main() -> None:
    parser = rooms.argument_parser(__doc__)
    parser.add_argument("--onsets", type=int, default=60, help="most trials in a row")
    parser.add_argument("--races", type=int, default=50, help="races in a row")
    arguments = parser.parse_args()
    if arguments.onsets:
        measure_onsets(arguments.folder, arguments.part, arguments.onsets)
    if arguments.races:
        with closing(open_recogniser(load_language())) as recogniser:
            judge = Listener(recogniser, load_language().understand).judge
            measure_races(arguments.folder, arguments.part, arguments.races, judge)


if __name__ == "__main__":
    main()
