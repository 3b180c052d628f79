"""A little one plays each game against a robot, by voice alone, with a television on.

python -m benchmarks.little_ones FOLDER [--language de] [--games ravens ...] [--transcript]

It runs the real program on the virtual sound server, whose microphone hears the speaker. The
child is a synthetic voice, pitched up. The television is real talk, 12 dB quieter.
"""

import io
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

import soundfile

from benchmarks.running_host import VOICEHOST, RunningHost, running
from benchmarks.speed_trials import television
from benchmarks.studio import Studio, open_studio
from harness import rooms
from voicehost.games import GAMES
from voicehost.language import Language, load_language
from voicehost.sound.clip import LISTENING_RATE as RATE
from voicehost.sound.clip import Clip, Samples

MINUTES = 25
THINKING = 0.8  # seconds before the child answers
UNHEARD = 4.0  # and after which she says it again


def childs(words: str, language: Language, random: Random) -> Samples:
    """She never says a word the same way twice."""
    voice = f"{language.grammar.hearing['accents'][0]}+f{random.randint(1, 5)}"
    command = ["espeak-ng", "--stdout", "-v", voice, "-s", str(random.randint(115, 150))]
    wav = subprocess.run(command, input=words.encode(), capture_output=True, check=True).stdout
    samples, rate = soundfile.read(io.BytesIO(wav), dtype="float32")
    return rooms.at_level(
        Clip(samples, round(rate * random.uniform(1.05, 1.2))).at_rate(RATE).samples
    )


def play(host: RunningHost, studio: Studio, language: Language, said: list) -> Counter[str]:
    """Adds each of her answers to `said`, with its moment."""
    counts, random, since, meant = Counter(), Random(0), 0.0, ""
    yes, no = (language.grammar.phrases("yes-no", each)[0] for each in ("yes", "no"))
    doubt = language.lines.render("did-you-say", {"answer": "|"}).partition("|")[0]
    while time.monotonic() < host.started_at + 60 * MINUTES and not host.shown("end", 0):
        time.sleep(0.1)
        last = host.lines[-1] if host.lines else {"type": None}
        if last["type"] != "ask" or time.monotonic() < max(last["at"] + THINKING, since + UNHEARD):
            continue
        told = " ".join(line["text"] for line in host.shown("say", since) if "text" in line)
        if since and last["at"] < since:
            counts["unheard"] += 1
        elif doubt in told:
            counts["asked about"] += 1
        if doubt in told:
            words = yes if meant.lower() in told.lower().rpartition(doubt)[2] else no
        else:
            words = meant = random.choice(last["answers"][:3])
        counts["answers"] += 1
        since = studio.say(childs(words, language, random))
        said.append((since, words))
    counts["finished"] = len(host.shown("end", 0))
    counts["seconds"] = round(time.monotonic() - host.started_at)
    return counts


def main() -> None:
    parser = rooms.argument_parser(__doc__)
    parser.add_argument("--language", default="en")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--transcript", action="store_true")
    arguments = parser.parse_args()
    language, talk = (
        load_language(arguments.language),
        television(arguments.folder, arguments.part, MINUTES),
    )
    for game in arguments.games:
        command = (*VOICEHOST, "play", game, "--players=Mia,bot:gentle", "--little=Mia", "--seed=1")
        command += ("--option=quick=yes", "--ears=ears1", f"--language={language.code}")
        with tempfile.TemporaryDirectory() as home, open_studio(MINUTES) as studio:
            with running(command, Path(home)) as host:
                studio.say(talk)
                said = []
                counts = play(host, studio, language, said)
            studio.stop()
        if arguments.transcript:
            lines = [(line["at"], line["text"]) for line in host.shown("say", 0) if "text" in line]
            lines += [(at, f"    Mia: {words}") for at, words in said]
            print(*(text for _, text in sorted(lines)), sep="\n")
        print(game, language.code, dict(counts), flush=True)


if __name__ == "__main__":
    main()
