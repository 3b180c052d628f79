"""How well introductions are read: `python -m benchmarks.introductions [FOLDER]`.

FOLDER holds `introductions-CODE.tsv` for each language, with the columns `said` and `people`, such
as `Sarah; Lily:4`, or `-` for nobody. Each line is typed at the real dialogue's first question. It
is right if just those names are seated, with just those ages.
"""

import argparse
import csv
from collections import Counter
from pathlib import Path

from voicehost.dialogue.conversation import Dialogue
from voicehost.dialogue.launch import Launch
from voicehost.engine import Who
from voicehost.language import Language, languages
from voicehost.memory import Family
from voicehost.protocol import Equipment, Say, Typed
from voicehost.speech.meaning.sentence_model import ensure_sentence_model, with_sentence_model

People = dict[str, int | None]  # ages, by case-folded name
_QUESTION = "is-that-the-name"


def labelled(people: str) -> People:
    pairs = (person.strip().partition(":") for person in people.split(";") if people != "-")
    return {name.casefold(): int(age) if age else None for name, _, age in pairs}


def seated(said: str, meant: People, language: Language) -> tuple[People, int]:
    """Who has a seat, and how many questions about a name were truthfully answered on the way."""
    dialogue = Dialogue(Launch(1), Equipment(), Family(), language)
    dialogue.start()
    outputs, asked = dialogue.handle(Typed(said)), 0
    while language.lines.has(_QUESTION):
        opening, ending = language.lines.render(_QUESTION, {"heard": Who(1)}, {1: "|"}).split("|")
        prompt = " ".join(line.text for line in outputs if isinstance(line, Say) and line.prompt)
        if not (prompt.startswith(opening) and prompt.endswith(ending)):
            break
        is_meant = prompt[len(opening) : -len(ending)].casefold() in meant
        answer = language.grammar.phrases("yes-no", "yes" if is_meant else "no")[0]
        outputs, asked = dialogue.handle(Typed(answer)), asked + 1
    return {player.name.casefold(): player.age for player in dialogue.table.players}, asked


def report(path: Path, language: Language, show: bool) -> None:
    with path.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    counts: Counter[str] = Counter()
    for row in rows:
        meant = labelled(row["people"])
        found, asked = seated(row["said"], meant, language)
        counts["right"] += found == meant
        counts["of those, after a question"] += found == meant and asked > 0
        counts["with a wrong name seated"] += bool(found.keys() - meant.keys())
        if show and (found != meant or asked):
            print(f"  {row['said']!r}: {found}, after {asked} questions; meant {row['people']}")
    print(f"{language.code}, of {len(rows)}: " + "; ".join(f"{n} {k}" for k, n in counts.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder", type=Path, nargs="?", default=Path(__file__).parent / "fresh-introductions"
    )
    parser.add_argument("--show", action="store_true", help="print what needs a look")
    arguments = parser.parse_args()
    for code, language in languages().items():
        path = arguments.folder / f"introductions-{code}.tsv"
        if not path.is_file():
            parser.error(f"{path} is missing")
        ensure_sentence_model(language)
        with with_sentence_model(language, apart=False) as understanding:
            report(path, understanding, arguments.show)


if __name__ == "__main__":
    main()
