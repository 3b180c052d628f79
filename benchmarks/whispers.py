"""How well the microphone guards whispers, on the virtual table and in a real room's echoes.

    python -m benchmarks.whispers RECORDINGS headset|phone [--only CASE...]
    python -m benchmarks.whispers RECORDINGS rooms --impulses FOLDER

Each live run takes about twenty minutes. People talk for half of that time, as loudly as a player.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
import soxr
from playwright.sync_api import sync_playwright

from benchmarks.running_host import machine
from harness import rooms
from harness.virtual_table.server import virtual_table, wait_until
from harness.whispering import Whispering, seconds_of_words, whisper, whispering
from voicehost.engine import ROOM
from voicehost.host.live.voice.whisper_guard import ALOUD, CHECK_EVERY, HIDDEN_DELAY
from voicehost.language import load_language
from voicehost.protocol import DevicesChanged, Say
from voicehost.sound.clip import LISTENING_RATE as RATE
from voicehost.sound.clip import Samples
from voicehost.sound.echo.coupling import coupling_heard
from voicehost.sound.loudness import Loudness
from voicehost.sound.playback.hush import hush
from voicehost.sound.tape import Tape, position_of

TRIALS = 100
DELAYS = (0.03, 0.27)  # seconds, on top of the first loop's 30 ms
TALK_SECONDS = 15  # and then as long a silence
LONGEST_MINUTES = 40


def code_words(random: np.random.Generator, count: int) -> Say:
    words = random.choice(load_language().grammar.code_words, count, replace=False)
    perches = random.permutation(10) + 1
    return whisper(" ".join(f"Perch {n}, {word}." for n, word in zip(perches, words, strict=False)))


def trials(live: Whispering, random: np.random.Generator, count: int) -> Iterator[float]:
    """Gives the moment at which each begins, with a new delay."""
    for _ in range(count):
        live.sound_in_room(None)
        live.delay(random.uniform(*DELAYS))
        live.perform(patience=0.4)
        yield time.monotonic()


def was_stopped(reply: object) -> bool:
    return isinstance(reply, DevicesChanged) and bool(reply.aloud)


def changed_before(live: Whispering, random: np.random.Generator, decibels: int) -> None:
    leaks = stops = 0
    for began in trials(live, random, TRIALS):
        live.sound_in_room(decibels)
        stops += was_stopped(live.perform(code_words(random, 1)))
        leaks += bool(seconds_of_words(live.ears.catch_up(), began))
    print(f"Loudspeaker at {decibels} dB: {stops} of {TRIALS} stopped, {leaks} let any word out")


def spill(live: Whispering, random: np.random.Generator) -> None:
    """With the room's lines before and after, in the same voice."""
    stops, waits, repeats = 0, [], 0
    for began in trials(live, random, TRIALS):
        live.sound_in_room(-30)
        cues = Say(ROOM, "Mia?"), code_words(random, 1), Say(ROOM, "Perch four.")
        stops += was_stopped(live.perform(*cues, patience=0))
        sounds = [start for start, _ in live.ears.sounds(gap=0.25, since=began)]
        spoken = [at for at in sounds if seconds_of_words(live.ears, at, at + 0.3)]
        if spoken:
            waits.append(spoken[0] - sounds[0])
            repeats += sounds.index(spoken[0]) > 1
    print(f"Spill at -30 dB: {stops} of {TRIALS} stopped, {repeats} hushed more than once")
    print(f"From the hush to the first word: {spread(waits)}")


def changed_in_mid_whisper(live: Whispering, random: np.random.Generator) -> None:
    def change(began: float, after: float) -> None:
        wait_until(lambda: seconds_of_words(live.ears, began), 60)
        time.sleep(after)
        live.sound_in_room(0)

    stops, escapes = 0, []
    for began in trials(live, random, TRIALS // 2):
        changing = threading.Thread(target=change, args=(began, random.uniform(0, 1)))
        changing.start()
        stops += was_stopped(live.perform(code_words(random, 3)))
        changing.join()
        sounds = live.air.catch_up().sounds(gap=np.inf, since=began)
        escapes.append(sum(end - start for start, end in sounds))
    print(f"Change in mid-whisper: {stops} of {len(escapes)} stopped; escaped {spread(escapes)}")


def spread(seconds: list[float]) -> str:
    median, high, most = np.percentile(seconds, (50, 90, 100))
    return f"median {median:.2f} s, nine in ten within {high:.2f} s, at most {most:.2f} s"


CASES = {
    "loud": partial(changed_before, decibels=0),
    "quiet": partial(changed_before, decibels=-15),
    "spill": spill,
    "midway": changed_in_mid_whisper,
}


def on_the_table(
    talk: Samples, on_phone: bool, names: list[str], random: np.random.Generator
) -> None:
    sound = np.resize(talk, LONGEST_MINUTES * 60 * RATE)
    sound.reshape(-1, TALK_SECONDS * RATE)[::2] = 0
    sound += np.resize(rooms.hiss(60 * RATE, random), len(sound))
    with (
        virtual_table(outputs=("room", "ears1")) as table,
        sync_playwright() if on_phone else nullcontext() as playwright,
        whispering(table, playwright) as live,
    ):
        table.loop_room()
        table.speak(sound, RATE, wait=False)
        for name in names:
            CASES[name](live, random)


def in_rooms(talk: Samples, folder: Path, random: np.random.Generator) -> None:
    """One hush, at the volume with which headphones start."""
    impulses = [
        soxr.resample(*soundfile.read(path), RATE) for path in sorted(folder.glob("*.flac"))
    ]
    played, start, length = Tape(), RATE, 3 * RATE
    sound = hush().at_rate(RATE).samples * Loudness().gain(headphones_played=0)
    played.write(start, sound)
    checks = range(start, start + len(sound) + position_of(HIDDEN_DELAY), CHECK_EVERY)
    for decibels in (0, -10, -15, -20, -30):
        caught = {"quiet": 0, "talk": 0}
        for background in [*caught] * TRIALS:
            impulse = impulses[random.integers(len(impulses))]
            impulse = impulse[max(0, np.abs(impulse).argmax() - RATE // 1000) :]
            echo = np.convolve(sound, impulse / np.linalg.norm(impulse)) * 10 ** (decibels / 20)
            samples = np.pad(echo, (start + position_of(random.uniform(0, 0.3)), length))[:length]
            samples += rooms.hiss(length, random)
            if background == "talk":
                samples += talk[random.integers(len(talk) - length) :][:length]
            heard = Tape(3)
            heard.write(0, samples.astype(np.float32))
            caught[background] += any(coupling_heard(heard, played, at) > ALOUD for at in checks)
        print(f"At {decibels} dB, of {TRIALS} taken for a loudspeaker: {caught}")


def main() -> None:
    parser = rooms.argument_parser(__doc__)
    parser.add_argument("what", choices=("headset", "phone", "rooms"))
    parser.add_argument("--impulses", type=Path, help="a room's impulse responses, as FLAC")
    parser.add_argument("--only", nargs="+", choices=CASES, default=list(CASES))
    arguments = parser.parse_args()
    if arguments.what == "rooms" and not arguments.impulses:
        parser.error("NOT MEASURED: rooms needs --impulses")
    random = np.random.default_rng(1)
    talks = rooms.words(arguments.folder, arguments.part, "talk")
    talk = np.concatenate([rooms.trimmed(talks[i].samples) for i in random.permutation(len(talks))])
    print(machine())
    if arguments.what == "rooms":
        in_rooms(talk, arguments.impulses, random)
    else:
        on_the_table(talk, arguments.what == "phone", arguments.only, random)


if __name__ == "__main__":
    main()
