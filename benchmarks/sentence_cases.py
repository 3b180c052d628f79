"""Sentences to measure with, the questions at which they are said, and what each should do."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import Random

from fitting.sentences.real import COMMANDS, ELSEWHERE, family_talk, has_a_number, is_fitted, rows
from fitting.typed_table import TypedTable
from harness.hand_scenes import STILL
from voicehost.dialogue.conversation import Dialogue
from voicehost.dialogue.launch import Launch
from voicehost.language import Language
from voicehost.memory import Family, Player
from voicehost.protocol import Ask, Equipment

# Each situation's game and question. The perches on offer are six to ten.
SITUATIONS = {
    "roll": ("ravine", "ravine-turn"),
    "pull": ("ravens", "ravens-pull"),
    "choice": ("ravens", "ravens-choose"),
    "dare": ("antarctic", "antarctic-dare"),
    "practice": ("volcanoes", "volcanoes-practise"),
    "card": ("antarctic", "antarctic-card"),
    "colours": ("jungle", "jungle-cards"),
}
ANSWER = "ANSWER"
MOVES = {"yes": ("practice", "yes"), "no": ("practice", "no"), "roll_dice": ("roll", "roll")}


@dataclass(frozen=True)
class Case:
    source: str
    situation: str
    said: str
    like: str  # a phrase with the same effect, or ANSWER, or STILL
    commands: tuple[str, ...] = ()  # the fitting ones for an ANSWER; none if any will do


def read_cases(folder: Path, language: Language, half: str) -> Iterator[Case]:
    """`half` is of the real sentences. Only the default language has any, or table talk."""
    files = [f"{language.code}.tsv", *["table-talk.tsv"] * language.identity.default]
    for file in files:
        for row in rows(folder / file):
            yield Case(file, row["situation"], row["said"], row["like"])
    for case in _real_cases(folder) if language.identity.default else ():
        if half in ("both", "fitted" if is_fitted(case.said) else "other"):
            yield case


def _real_cases(folder: Path) -> Iterator[Case]:
    situations = cycle(name for name in SITUATIONS if name not in ("card", "colours"))
    for row in rows(folder / "clinc.tsv"):
        intent, said = row.values()
        if intent in MOVES:
            yield Case("CLINC150", MOVES[intent][0], said, MOVES[intent][1])
        elif intent == ELSEWHERE:
            yield Case("CLINC150", next(situations), said, STILL)
        else:
            yield Case("CLINC150", next(situations), said, ANSWER, COMMANDS[intent])
    for row in rows(folder / "requests.tsv"):
        if row["intent"] == ELSEWHERE:
            yield Case("HWU64", "card", row["said"], STILL)
    for said in family_talk(folder):
        yield Case(
            f"families {'with' if has_a_number(said) else 'without'} a number", "card", said, STILL
        )


class Scene(TypedTable):
    """The real dialogue, typed by Mia and Ben as far as one of the situations."""

    def __init__(self, language: Language, situation: str) -> None:
        game, question = SITUATIONS[situation]
        perches = tuple(map(language.spell, range(6, 11)))
        for seed in range(_SEEDS.get(situation, 1), 100):
            launch = Launch(seed, game, (Player("Mia"), Player("Ben")), one_game=True)
            super().__init__(Dialogue(launch, Equipment(front_end=True), Family(), language))
            random = Random(seed)
            for _ in range(_MOST_REPLIES):
                if not isinstance(self.ask, Ask):
                    break
                first = self.ask.vocabulary.answers[self.ask.answers[0]]
                is_there = first.examples.startswith(f"{question}/")
                if is_there and (situation != "pull" or self.ask.answers == perches):
                    _SEEDS[situation] = seed
                    return
                self.say(random.choice(self.ask.answers))
        raise SystemExit(f"No game of {game} came to the question {question}.")


_MOST_REPLIES = 12
_SEEDS: dict[str, int] = {}  # the first that leads to each situation
