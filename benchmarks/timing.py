"""Measures onsets and races on real recordings placed at known times.

    python benchmarks/timing.py FOLDER [--part tune] [--onsets 100] [--races 60]

Nobody in the recordings says a colour or a name, so digits stand in for both.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

import numpy as np
import soundfile

from benchmarks import rooms
from benchmarks.rooms import Room, Word
from voicehost.dialogue.protocol import AskRace, Heard, Say, Shouts
from voicehost.engine import ROOM
from voicehost.host.calls import Judge, find_release, judge_race
from voicehost.sound.clip import LISTENING_RATE as RATE
from voicehost.sound.clip import Samples
from voicehost.sound.tape import position_of
from voicehost.sound.windup import windup
from voicehost.speech.listener import Listener
from voicehost.speech.narrator import open_narrator
from voicehost.speech.recogniser import open_recogniser

COLOURS, NAMES = ("three", "five", "nine"), ("seven", "four")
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
    with closing(open_narrator()) as narrator:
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


def ask_for(colour: str, own_microphones: bool) -> AskRace:
    names = () if own_microphones else NAMES
    phrases = [*COLOURS, *(f"{each} {name}" for each in COLOURS for name in names)]
    return AskRace(
        seats=(0, 1),
        lead=(),
        cue=Say(ROOM, colour),
        answers=tuple(phrases),
        vocabulary=rooms.vocabulary(*phrases),
        window=2.0,
        decisive=frozenset(phrase for phrase in phrases if phrase.startswith(colour)),
        keys={},
        microphones={0: 0, 1: 1} if own_microphones else {},
    )


def winner(reply: Shouts | Heard, ask: AskRace) -> int | None:
    """The seat that the host would name, or None for a quick draw."""
    for shout in reply.shouts if isinstance(reply, Shouts) else ():
        if shout.meaning is None:
            return None
        if shout.meaning in ask.decisive:
            name = shout.meaning.split()[-1]
            return NAMES.index(name) if name in NAMES else shout.seat
    return None


def calls(words: list[Word], named: bool, random: Random) -> tuple[str, list[Samples]]:
    """Two speakers call the same colour, each up to 3 dB louder or quieter than usual."""
    colour = str(random.choice(COLOURS))
    speakers = random.choice(sorted({word.speaker for word in words}), 2, replace=False)
    both = []
    for speaker, name in zip(speakers, NAMES, strict=True):
        parts = []
        for text in (colour, name) if named else (colour,):
            takes = [word for word in words if (word.speaker, word.text) == (speaker, text)]
            parts.append(rooms.trimmed(takes[random.integers(len(takes))].samples))
        both.append(np.concatenate(parts) * 10 ** random.uniform(-0.15, 0.15))
    return colour, both


def races(
    words: list[Word], gap: float | None, own_microphones: bool, random: Random
) -> Iterator[tuple[AskRace, list[Samples], int]]:
    """Each race's question, tracks and true winner. The cue is at one second."""
    while True:
        colour, both = calls(words, not own_microphones, random)
        first = int(random.integers(2))
        voices = [
            rooms.placed(5, (1.5 if seat == first else 1.5 + (gap or 0), call))
            * (seat == first or gap is not None)
            for seat, call in enumerate(both)
        ]
        mixes = [(1, SPILL), (SPILL, 1)] if own_microphones else [(1, 1)]
        tracks = [
            rooms.hiss(5 * RATE, random)
            + sum(gain * rooms.reverberate(v, random) for gain, v in zip(mix, voices, strict=True))
            for mix in mixes
        ]
        yield ask_for(colour, own_microphones), tracks, first


def measure_races(folder: Path, part: str, count: int, judge: Judge) -> None:
    words = rooms.words(folder, part, source="heidelberg")
    print(f"\n{count} races a row, {len({word.speaker for word in words})} speakers\n")
    print(
        "| Microphones | Calls apart | Right | Quick draw | Wrong player |\n" + "| --- " * 5 + "|"
    )
    for own_microphones in (False, True):
        for gap in GAPS:
            outcomes = Counter()
            drawn = races(words, gap, own_microphones, np.random.default_rng(1))
            for _, (ask, tracks, first) in zip(range(count), drawn, strict=False):
                seat = winner(judge_race(ask, tracks, RATE, judge), ask)
                outcomes["draw" if seat is None else "right" if seat == first else "wrong"] += 1
            shares = " | ".join(
                f"{outcomes[key] / count:.0%}" for key in ("right", "draw", "wrong")
            )
            apart = f"{1000 * gap:.0f} ms" if gap else "one caller"
            print(
                f"| {'one each' if own_microphones else 'one'} | {apart} | {shares} |", flush=True
            )


def main() -> None:
    parser = rooms.argument_parser(__doc__)
    parser.add_argument("--onsets", type=int, default=100, help="most trials in a row")
    parser.add_argument("--races", type=int, default=60, help="races in a row")
    arguments = parser.parse_args()
    if arguments.onsets:
        measure_onsets(arguments.folder, arguments.part, arguments.onsets)
    if arguments.races:
        with closing(open_recogniser()) as recogniser:
            judge = Listener(recogniser).judge
            measure_races(arguments.folder, arguments.part, arguments.races, judge)


if __name__ == "__main__":
    main()
