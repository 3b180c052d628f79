"""Sentences to measure with, the questions at which they are said, and what each should do."""

import csv
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import Random

from voicehost.dialogue.conversation import Dialogue
from voicehost.dialogue.launch import Launch
from voicehost.language import Language
from voicehost.memory import Family, Player
from voicehost.protocol import Ask, Equipment, Reply, Say, Silence, Typed

# Each situation's game, and the answers on offer there.
SITUATIONS = {
    "roll": ("ravine", ("roll",)),
    "pull": ("ravens", ("six", "seven", "eight", "nine", "ten")),
    "choice": ("ravens", ("hide", "knock")),
    "dare": ("antarctic", ("stay", "dare")),
    "practice": ("volcanoes", ("practise", "play")),
}
ANSWER, STILL = "ANSWER", "STILL"

# For each of CLINC150's intents, the commands that are a fitting reply. Which way a sentence wants
# the speed or the volume to go is not labelled, so either counts.
COMMANDS = {
    "are_you_a_bot": ("chat-robot",),
    "cancel": ("undo", "stop", "quit"),
    "change_accent": ("chat-new-voice",),
    "change_ai_name": ("chat-new-name",),
    "change_language": ("chat-new-language",),
    "change_speed": ("slower", "faster", "half-as-fast", "twice-as-fast", "which-speed"),
    "change_user_name": ("rename",),
    "change_volume": ("louder", "quieter", "which-volume"),
    "do_you_have_pets": ("chat-pets",),
    "fun_fact": ("fact",),
    "goodbye": ("quit",),
    "greeting": ("chat-greeting", "chat-how-are-you"),
    "how_old_are_you": ("chat-age",),
    "maybe": ("help",),
    "meaning_of_life": ("chat-big-question",),
    "repeat": ("repeat",),
    "reset_settings": ("usual-voice",),
    "sync_device": ("headphones",),
    "tell_joke": ("chat-joke",),
    "thank_you": ("chat-thanks",),
    "user_name": ("my-name",),
    "what_are_your_hobbies": ("chat-likes",),
    "what_can_i_ask_you": ("help",),
    "what_is_your_name": ("chat-name",),
    "where_are_you_from": ("chat-home",),
    "whisper_mode": ("quieter",),
    "who_do_you_work_for": ("chat-boss",),
    "who_made_you": ("chat-maker",),
}
MOVES = {"yes": ("practice", "yes"), "no": ("practice", "no"), "roll_dice": ("roll", "roll")}


@dataclass(frozen=True)
class Case:
    source: str
    situation: str
    said: str
    like: str  # a phrase with the same effect, or ANSWER, or STILL
    commands: tuple[str, ...] = ()  # the fitting ones for an ANSWER; none if any will do

    @property
    def half(self) -> str:
        return "fitted" if zlib.crc32(self.said.encode()) % 2 else "other"


def read_cases(folder: Path) -> Iterator[Case]:
    for row in _rows(folder / "table-talk.tsv"):
        yield Case("table talk", row["situation"], row["said"], row["like"])
    situations = cycle(SITUATIONS)
    for row in _rows(folder / "clinc.tsv"):
        intent, said = row.values()
        if intent in MOVES:
            yield Case("CLINC150", MOVES[intent][0], said, MOVES[intent][1])
        elif intent == "elsewhere":
            yield Case("CLINC150", next(situations), said, STILL)
        else:
            yield Case("CLINC150", next(situations), said, ANSWER, COMMANDS[intent])


def _rows(path: Path) -> list[dict[str, str]]:
    if not path.is_file():
        return []
    lines = path.read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


class Scene:
    """The real dialogue, typed by Mia and Ben as far as one of the situations."""

    def __init__(self, language: Language, situation: str) -> None:
        game, answers = SITUATIONS[situation]
        for seed in range(_SEEDS.get(situation, 1), 100):
            launch = Launch(seed, game, (Player("Mia"), Player("Ben")), one_game=True)
            self.dialogue = Dialogue(launch, Equipment(front_end=True), Family(), language)
            self.reply(None)
            random = Random(seed)
            for _ in range(_MOST_REPLIES):
                if not isinstance(self.ask, Ask):
                    break
                if self.ask.answers == answers:
                    _SEEDS[situation] = seed
                    return
                self.reply(Typed(random.choice(self.ask.answers)))
        raise SystemExit(f"No game of {game} came to a question with the answers {answers}.")

    @property
    def moves(self) -> object:
        match = self.dialogue.table.match
        return match and match.record.actions

    def reply(self, reply: Reply | None) -> None:
        outputs = self.dialogue.handle(reply)
        while isinstance(outputs[-1], Ask) and outputs[-1].passing:
            outputs += self.dialogue.handle(Silence())
        self.ask = outputs[-1]
        self.text = " ".join(output.text for output in outputs if isinstance(output, Say))


_MOST_REPLIES = 12
_SEEDS: dict[str, int] = {}  # the first that leads to each situation
