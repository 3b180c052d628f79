"""How well children's questions are answered: `python -m benchmarks.questions SET`.

A set is a folder in `benchmarks/fresh-questions`. docs/facts.md says what its files hold.
"""

import argparse
import resource
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path

from benchmarks.sentence_cases import Scene
from benchmarks.sentences import Deliver, speaking, typing
from fitting.sentences.real import family_talk, rows
from voicehost.language import Language, load_language
from voicehost.language.chances import Chances
from voicehost.language.facts.almanac import Telling
from voicehost.language.facts.answering import QUESTION
from voicehost.protocol import Typed
from voicehost.speech.meaning.sentence_model import ensure_sentence_model, with_sentence_model

SETS = Path(__file__).with_name("fresh-questions")
SITUATIONS = {
    "ravens": "choice",
    "jungle": "colours",
    "antarctic": "card",
    "ravine": "roll",
    "volcanoes": "practice",
}
OUTCOMES = ("right", "wrong fact", "don't know", "other reply", "ignored", "move")
NEVER = 3600  # seconds

Row = dict[str, str]


def label(telling: Telling) -> str:
    return telling.fact + "+" * telling.deeper


def ask(row: Row, world: str, language: Language, deliver: Deliver) -> tuple[str, str]:
    """The outcome at a question of that world's game, and the fact if one was the answer."""
    scene = Scene(language, SITUATIONS[world])
    before = scene.actions
    reply, reading, _ = deliver(row["said"], scene.ask.vocabulary)
    if not (isinstance(reply, Typed) or reply.for_the_host):
        return "ignored", ""
    scene.reply(reply)
    told = scene.dialogue.table.curiosity.in_hand
    if scene.actions != before:
        return "move", ""
    if not told:
        return "other reply", reading.meaning.name if reading.meaning else ""
    if not scene.text.startswith(language.almanac.part(told[-1]).text):
        return "don't know", ""
    fact = label(told[-1])
    return "right" if fact in row.get("answers", "").split() else "wrong fact", fact


def report(
    questions: Sequence[Row], language: Language, deliver: Deliver, elsewhere: bool, show: bool
) -> None:
    tally: Counter[str] = Counter()
    worlds = cycle(SITUATIONS)
    for number, row in enumerate(questions, 1):
        world = next(w for w in worlds if w != row["world"]) if elsewhere else row["world"]
        outcome, detail = ask(row, world, language, deliver)
        tally[outcome] += 1
        if show and outcome != "right":
            print(f"{number} {outcome}: {row['said']} {detail}")
    print(f"| Count | {' | '.join(OUTCOMES)} |")
    shares = (f"{tally[each]} ({tally[each] / tally.total():.1%})" for each in OUTCOMES)
    print(f"| {tally.total()} | {' | '.join(shares)} |")


def cost(language: Language) -> None:
    """Prints what the facts add to a process that understands typed sentences."""

    def used() -> str:
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        return f"{time.process_time():.2f} s, {pages * resource.getpagesize() / 1e6:.0f} MB"

    with with_sentence_model(language, delay=NEVER, apart=False) as loaded:
        loaded.interpreter.weigher.likeness()
        loaded.interpreter.read("where is everybody", Scene(loaded, "roll").ask.vocabulary)
        print(f"Without the facts: {used()}")
        loaded.answerer.finder.vectors()
        print(f"With them: {used()}")


def butting_in(folder: Path, language: Language, every: int) -> Iterator[str]:
    """Families' own sentences that would be taken for a question, in any of the five worlds."""
    vocabularies = [Scene(language, each).ask.vocabulary for each in SITUATIONS.values()]
    sentences = list(family_talk(folder))[::every]
    yield f"Of {len(sentences)} sentences, each said in one of the worlds:"
    for said, vocabulary in zip(sentences, cycle(vocabularies)):
        may_be = language.answerer.weigh(said, vocabulary, Chances()).meanings  # which is quicker
        if may_be and QUESTION in language.understand(said, vocabulary).meanings:
            yield f"{vocabulary.world}: {said}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "set", nargs="?", default="f", help="with --talk, the folder of family-talk.tsv"
    )
    parser.add_argument("--language")
    parser.add_argument("--elsewhere", action="store_true", help="asked in another world's game")
    parser.add_argument("--spoken", action="store_true", help="by Piper, through the listener")
    parser.add_argument("--talk", action="store_true", help="list the talk that it would answer")
    parser.add_argument("--cost", action="store_true", help="processor time and memory")
    parser.add_argument("--every", type=int, default=1, help="take every Nth question")
    parser.add_argument("--show", action="store_true", help="print what was not answered rightly")
    arguments = parser.parse_args()
    language = load_language(arguments.language)
    if arguments.cost:
        cost(language)
        return
    ensure_sentence_model(language)
    with ExitStack() as opened:
        language = opened.enter_context(with_sentence_model(language, apart=False))
        if arguments.talk:
            print("\n".join(butting_in(Path(arguments.set), language, arguments.every)))
            return
        questions = list(rows(SETS / arguments.set / f"{language.code}.tsv"))[:: arguments.every]
        if not questions:
            parser.error(f"{SETS / arguments.set} has no questions in that language")
        way = speaking(language, prompted=True) if arguments.spoken else typing(language)
        report(questions, language, opened.enter_context(way), arguments.elsewhere, arguments.show)


if __name__ == "__main__":
    main()
