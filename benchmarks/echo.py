"""Measures echo cancelling in simulated rooms, with the real voice and the real recogniser.

python benchmarks/echo.py FOLDER [--part tune] [--words 30]
"""

import os

from voicehost.language import load_language
from voicehost.protocol import Heard
from voicehost.storage.line_cache import LineCache

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import time
from contextlib import closing

import numpy as np

from benchmarks.live_parts import live_listener
from harness import rooms
from harness.rooms import Room, Word
from voicehost.language.vocabulary import Meaning
from voicehost.sound.clip import LISTENING_RATE as RATE
from voicehost.sound.clip import Samples
from voicehost.speech.recognition.listener import Listener
from voicehost.speech.synthesis.narrator import open_narrator

ROOMS = {
    "no echo": Room(None),
    **{f"{ms} ms": Room(ms / 1000) for ms in (20, 100, 250, 500)},
    "host 12 dB louder": Room(0.1, echo=4),
    "clocks 200 ppm apart": Room(0.1, drift=2e-4),
    "speaker clips": Room(0.1, echo=2, overdrive=3),
    "speaker clips badly": Room(0.1, echo=2, overdrive=10),
    "delay swings by 10 ms": Room(0.1, wander=0.01),
}
SAID_BY_PLAYERS = ("yes", "no", "stop", "three", "four", "five")
VOCABULARY = rooms.vocabulary(*SAID_BY_PLAYERS, "roll", "red")
TEMPTING = ("Roll!", "Say roll.", "Red.", "Red.", "Yes?", "Stop!", "Three.", "Yes or no?")
STORY = (
    "A black raven flies to the old wall, and looks for somewhere to sit.",
    "Ben has three ravens, and Mia has five, so say stop if you want a rest.",
    "Ravens are clever birds, and they can remember a face for years.",
)
PROMPT = "Shall we go on?"
EVERY = 2.5  # seconds from one answer to the next

Random = np.random.Generator


def joined(lines: list[Samples], pause: float) -> Samples:
    spaced = [np.pad(line, (round(pause * RATE), 0)) for line in lines]
    return np.pad(np.concatenate(spaced), (0, 2 * RATE))


def acted_on(utterances: list[Heard]) -> int:
    return sum(utterance.verdict != "ignore" for utterance in utterances)


def self_obeying(room: Room, lines: list[Samples], listener: Listener, random: Random) -> str:
    """Three sittings, each with a canceller that has never heard the room."""
    cancelled = bare = count = 0
    for first in (0, 1, 2):
        played = joined(lines[first:] + lines[:first], pause=0.9)
        heard = room.microphone(played, 0 * played, random)
        cancelled += acted_on(rooms.listen_live(played, heard, listener).utterances)
        listener.reset()
        bare += acted_on(listener.feed(heard))
        count += len(lines)
    return f"{cancelled} of {count} | {bare}"


def answers_heard(
    room: Room, played: Samples, answers: list[tuple[float, Word]], listener: Listener
) -> tuple[float, float]:
    """The shares of the answers accepted, and of the time spent listening between lines."""
    sounds = [(at + (room.delay or 0), word.samples) for at, word in answers]
    players = rooms.placed(len(played) / RATE, *sounds)
    heard = room.microphone(played, players, np.random.default_rng(0))
    result = rooms.listen_live(played, heard, listener)
    right = [
        any(
            (utterance.verdict, utterance.meaning) == ("accept", Meaning(word.text))
            and abs(utterance.start - at) < 1
            for utterance in result.utterances
        )
        for (at, _), (_, word) in zip(sounds, answers, strict=True)
    ]
    return float(np.mean(right)), result.fallen_back


def cost(story: Samples) -> str:
    played = np.pad(story, (0, 20 * RATE))
    heard = Room().microphone(played, 0 * played, np.random.default_rng(0))
    times = [time.thread_time() for _ in rooms.cancelling(played, heard)]
    busy, idle = np.split(np.diff(times) * RATE / rooms.BLOCK, [len(story) // rooms.BLOCK])
    return f"{busy.mean():.1%} of one core while the host speaks, {idle.mean():.1%} while it waits"


def main() -> None:
    parser = rooms.argument_parser(__doc__)
    parser.add_argument("--words", type=int, default=30, help="answers in each cell")
    arguments = parser.parse_args()
    random = np.random.default_rng(0)
    words = [w for w in rooms.words(arguments.folder, arguments.part) if w.text in SAID_BY_PLAYERS]
    words = [words[index] for index in random.permutation(len(words))[: arguments.words]]
    words = [Word(word.text, word.speaker, rooms.trimmed(word.samples)) for word in words]
    with closing(open_narrator(load_language(), LineCache())) as narrator:
        tempting = [rooms.spoken(narrator, text) for text in TEMPTING]
        story = [rooms.spoken(narrator, text) for text in STORY]
        prompt = rooms.spoken(narrator, PROMPT)

    over = [(0.5 + EVERY * index, word) for index, word in enumerate(words)]
    talking = joined(story * len(words), pause=0.1)[: round(EVERY * (len(words) + 1) * RATE)]
    asking = joined([prompt] * len(words), pause=EVERY)
    last_sound = rooms.true_span(prompt)[1] / RATE
    period = EVERY + len(prompt) / RATE
    after = [(EVERY + period * i + last_sound + 0.1, word) for i, word in enumerate(words)]

    print("| Room | Obeyed itself | Uncancelled | Over its voice | Just after | Between lines |")
    print("| --- " * 6 + "|")
    with live_listener() as (_, listener):
        listener.expect(VOCABULARY)
        for name, room in ROOMS.items():
            obeyed = self_obeying(room, tempting, listener, random)
            heard_over, fallen_back = answers_heard(room, talking, over, listener)
            heard_after, _ = answers_heard(room, asking, after, listener)
            shares = f"{heard_over:.0%} | {heard_after:.0%} | {fallen_back:.0%}"
            print(f"| {name} | {obeyed} | {shares} |", flush=True)
    print("\nCancelling takes", cost(joined(story, pause=0.1)))


if __name__ == "__main__":
    main()
