"""Times the real `voicehost` process on the virtual sound server, from its recorded sound.

python -m benchmarks.speed FOLDER [--quick] [--only PART]
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random

import numpy as np
import soundfile

from benchmarks import rooms
from benchmarks.running_host import (
    VOICEHOST,
    Memory,
    RunningHost,
    machine,
    memory_of,
    running,
    worker_of,
)
from benchmarks.studio import Studio, ends_clearly, open_studio
from voicehost.language import load_language
from voicehost.sound.clip import LISTENING_RATE as RATE
from voicehost.sound.clip import Samples
from voicehost.speech.synthesis.narrator import open_narrator
from voicehost.storage.line_cache import LineCache

ROOT = Path(__file__).parents[1]
GAME = (*VOICEHOST, "play", "ravens", "--players=Mia,Ben", "--ears=ears1,ears2", "--seed=1")
SYNTHETIC = ("roll", "hello", "help")  # nobody has recorded these
THINKING = 0.5  # seconds before a player answers
UNHEARD = 4.0  # seconds after which a word counts as missed
WAITING = 9.0  # seconds, which is less than the host's patience

ANSWER = "One-word answer to the reply"
TARGETS = {  # by how a row begins: milliseconds for the median, and for 95%
    "Launch": (2000, 2000),
    ANSWER: (400, 700),
    "First answer": (400, 700),
    '"Stop"': (500, 500),
    "Key": (500, 500),
    "Voice": (5000, 5000),
    "Recogniser": (5000, 5000),
    "Unplugging": (3000, 3000),
}
MEMORY_TARGET, PROCESSOR_TARGET = 700, 10


def load_words(folder: Path, part: str) -> dict[str, Iterator[Samples]]:
    takes = defaultdict(list)
    for word in rooms.words(folder, part, source="speech-commands"):
        if ends_clearly(word.samples):
            takes[word.text].append(word.samples)
    with closing(open_narrator(load_language(), LineCache())) as narrator:
        for text in SYNTHETIC * 5:
            (clip,) = narrator.speak(f"{text}.", private=True)
            takes[text].append(rooms.at_level(clip.at_rate(RATE).samples))
    return {text: cycle(Random(0).sample(some, len(some))) for text, some in takes.items()}


class Bench:
    """Each part notes how to read its figures from the recordings, once they are complete."""

    studio: Studio

    def __init__(self, folder: Path, part: str, scratch: Path) -> None:
        self.words = load_words(folder, part)
        (dishes,) = (folder / "noise").glob("*dishes*")
        noise, _ = soundfile.read(dishes, frames=round(WAITING * RATE))
        self.noise = rooms.at_level(noise, rooms.VOICE / 3)
        self.scratch = scratch
        self.timings: dict[str, list[Callable[[], float]]] = defaultdict(list)
        self.seconds: dict[str, list[float]] = {}
        self.missed: Counter[str] = Counter()
        self.memory: list[Memory] = []
        self.processor: dict[str, list[float]] = defaultdict(list)

    def measure(self, part: str, count: int) -> None:
        """Each part has a sound server of its own, so that a crash loses that part alone."""
        self.timings.clear()
        with open_studio(minutes=20) as self.studio:
            getattr(self, part)(count)
            self.studio.stop()
        self.seconds |= {row: [read() for read in reads] for row, reads in self.timings.items()}

    def home(self, set_up: bool = True) -> Path:
        """A new family's folder, with the lines that `voicehost setup` caches or with none."""
        home = Path(tempfile.mkdtemp(dir=self.scratch))
        if set_up:
            shutil.copytree(self.scratch / "lines", home / "lines")
        return home

    def launches(self, count: int) -> None:
        commands = {"voicehost": VOICEHOST}
        if any(ROOT.glob(".venv/.done-*")):
            commands["./play"] = (str(ROOT / "play"),)
            with running(commands["./play"], self.home()) as host:
                host.next("say", seconds=900)  # it may have some setting up left to do
        else:
            print("NOT MEASURED through ./play: run ./play or ./check once.", file=sys.stderr)
        for name, command in [*commands.items()] * count:
            time.sleep(THINKING)
            home, began = self.home(), time.monotonic()
            with running(command, home) as host:
                self._time_sound(f"Launch to the first word, `{name}`", began)
                host.next("ask")
                self._answer(host, "hello", "First answer after the launch to the reply")

    def answers(self, count: int) -> None:
        """Plays a game. Every few turns it asks for another game, to be asked yes or no."""
        random, plan = Random(0), cycle(["roll", "no", "roll", "yes", "roll", "roll"])
        with running(GAME, self.home()) as host:
            offered, meant = host.next("ask")["answers"], "yes"
            while len(self.timings[ANSWER]) < count:
                self.memory.append(memory_of(host.processes))
                recorded = [answer for answer in offered if answer in self.words]
                if offered == ["roll"] and (turn := next(plan)) != "roll":
                    host.press("g")
                    meant = turn
                elif recorded:
                    text = meant if meant in recorded else random.choice(recorded)
                    kind = {"roll": '"roll"', meant: "yes or no"}.get(text, "a digit")
                    if not self._answer(host, text, ANSWER, f"{ANSWER}: {kind}"):
                        continue
                    meant = "yes"
                else:
                    host.press(str(offered.index("knock") + 1) if "knock" in offered else "1")
                offered = host.next("ask")["answers"]
            self._wait(host, f"a quiet room, after {count} answers", 0 * self.noise)

    def interruptions(self, count: int) -> None:
        with running(GAME, self.home()) as host:
            host.next("ask")
            random = Random(0)
            for interrupt in [self._say_stop, self._press_stop] * count:
                host.press("i")  # how to play
                host.next("say")
                time.sleep(random.uniform(0.8, 1.6))
                interrupt(host)
                time.sleep(THINKING)

    def waiting(self, count: int) -> None:
        with running(GAME, self.home()) as host:
            host.next("ask")
            for _ in range(count):
                self._wait(host, "a quiet room", 0 * self.noise)
                self._wait(host, "kitchen noise", self.noise)

    def faults(self, _count: int) -> None:
        """A worker is back when it has served the very next request.

        Each is tried once: the server would move the recordings to a replugged microphone.
        """
        harms = (("killed", signal.SIGKILL, "t"), ("frozen", signal.SIGSTOP, "s"))
        with running(GAME, self.home(set_up=False)) as host:
            self._settle(host)
            for state, harm, key in harms:
                worker_of(host.process, "voice").send_signal(harm)
                self._time_sound(f"Voice {state} to a newly rendered line", host.press(key))
                self._settle(host)
                worker_of(host.process, "recogniser").send_signal(harm)
                asked = self.studio.say(next(self.words["help"]))
                self._time_sound(f"Recogniser {state} to the reply to a word", asked)
                self._settle(host)
            for name, device in (("headphones", "ears1"), ("the microphone", "mic")):
                self._time_sound(f"Unplugging {name} to the spoken pause", time.monotonic())
                self.studio.table.unplug(device)
                self._settle(host)

    def _wait(self, host: RunningHost, room: str, sound: Samples) -> None:
        host.press("x")  # renews the host's patience
        self.studio.say(sound)
        self.processor[room].append(host.processor_share(WAITING))

    def _settle(self, host: RunningHost) -> None:
        host.next("ask")
        time.sleep(THINKING)

    def _answer(self, host: RunningHost, text: str, *rows: str) -> bool:
        """Returns whether the host replied."""
        time.sleep(THINKING)
        word = next(self.words[text])
        asked = self.studio.say(word)
        try:
            host.next("say", UNHEARD)
        except TimeoutError:
            self.missed.update(rows)
            return False
        time.sleep(1)  # a line is shown before it sounds
        for row in rows:
            self.timings[row].append(
                lambda: self.studio.first_sound(asked) - self.studio.end_of(word, asked)
            )
        return True

    def _say_stop(self, host: RunningHost) -> None:
        row, word = '"Stop" over the host\'s voice to silence', next(self.words["stop"])
        asked = self.studio.say(word)
        try:
            stopped = host.next("ask", UNHEARD)["at"]
        except TimeoutError:
            self.missed[row] += 1
            host.press("x")
            host.next("ask")
        else:
            self.timings[row].append(
                lambda: self._silent_from(stopped) - self.studio.end_of(word, asked)
            )

    def _press_stop(self, host: RunningHost) -> None:
        pressed, stopped = host.press("x"), host.next("ask")["at"]
        self.timings["Key to silence"].append(lambda: self._silent_from(stopped) - pressed)

    def _silent_from(self, stopped: float) -> float:
        """A pause between two sentences must not pass for a prompt stop."""
        return max(stopped, self.studio.last_sound(stopped + 0.2))

    def _time_sound(self, row: str, since: float) -> None:
        self.timings[row].append(lambda: self.studio.first_sound(since) - since)


def verdict(unit: str, *figures_and_targets: tuple[float, float]) -> str:
    excess = [max(figure - target, 0) for figure, target in figures_and_targets]
    if not any(excess):
        return "met"
    return "missed by " + " / ".join(f"{each:.0f}" for each in excess) + unit


def report(bench: Bench) -> None:
    print("| Measure | Trials | Median | 95% | Target | |\n" + "| --- " * 6 + "|")
    for start, targets in TARGETS.items():
        for row in sorted(row for row in bench.seconds if row.startswith(start)):
            ms = [1000 * seconds for seconds in bench.seconds[row]]
            figures = np.median(ms), np.percentile(ms, 95, method="inverted_cdf")
            trials = f"{len(ms)}" + f", and {bench.missed[row]} unheard" * bool(bench.missed[row])
            target = " / ".join(map(str, dict.fromkeys(targets)))
            result = verdict(" ms", *zip(figures, targets, strict=True))
            cells = (row, trials, *(f"{each:.0f} ms" for each in figures), f"{target} ms", result)
            print("|", " | ".join(cells), "|")
    print("\n| Measure | Highest | Target | |\n" + "| --- " * 4 + "|")
    for name, sizes in zip(("RSS", "PSS"), zip(*bench.memory, strict=True), strict=False):
        result = verdict(" MB", (max(sizes), MEMORY_TARGET))
        print(f"| Memory, summed {name} | {max(sizes):.0f} MB | {MEMORY_TARGET} MB | {result} |")
    for room, shares in bench.processor.items():
        result = verdict(" points", (max(shares), PROCESSOR_TARGET))
        figures = f"{max(shares):.1f}% of one core | {PROCESSOR_TARGET}%"
        print(f"| Processor while waiting in {room} | {figures} | {result} |")


PARTS = {  # how many trials in a quick run, and in a full one
    "launches": (1, 5),
    "answers": (12, 50),
    "interruptions": (3, 15),
    "waiting": (1, 3),
    "faults": (1, 1),
}


def main() -> None:
    parser = rooms.argument_parser(__doc__)
    parser.add_argument("--quick", action="store_true", help="few trials")
    parser.add_argument("--only", choices=PARTS, action="append")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["VOICEHOST_HOME"] = scratch
        subprocess.run([*VOICEHOST, "setup"], check=True)
        loads = [os.getloadavg()[0]]
        bench, failures = Bench(arguments.folder, arguments.part, Path(scratch)), []
        for part in arguments.only or PARTS:
            print(f"Measuring {part}.", file=sys.stderr)
            try:
                bench.measure(part, PARTS[part][not arguments.quick])
            except (RuntimeError, TimeoutError) as error:
                failures.append(f"NOT MEASURED: {part}: {error}")
            loads.append(os.getloadavg()[0])
    report(bench)
    print(f"\n{machine()}; load average {min(loads):.1f} to {max(loads):.1f}.")
    if failures:
        sys.exit("\n".join(failures))


if __name__ == "__main__":
    main()
