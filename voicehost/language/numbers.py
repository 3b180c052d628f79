"""Numbers as words, and as runs that are quick to say."""

from collections.abc import Iterable
from functools import cache

from unicode_rbnf import RbnfEngine

SHORTEST_RUN = 3


@cache
def _engine(locale: str) -> RbnfEngine:
    return RbnfEngine.for_language(locale)


@cache
def spell(number: int, locale: str, form: str | None = None) -> str:
    """As in counting, or in a form of Unicode's spell-out rules, such as `cardinal-feminine`.

    Any other form is meant for words, which may stand in the same place.
    """
    rules = [name] if (name := f"spellout-{form}") in _engine(locale).rulesets else None
    return _engine(locale).format_number(number, ruleset_names=rules).text


def runs(numbers: Iterable[int]) -> list[range]:
    """The numbers in their order, with three or more in a row joined into one range."""
    rows: list[range] = []
    for number in numbers:
        if rows and rows[-1].stop == number:
            rows[-1] = range(rows[-1].start, number + 1)
        else:
            rows.append(range(number, number + 1))
    return [
        part
        for row in rows
        for part in ([row] if len(row) >= SHORTEST_RUN else [range(n, n + 1) for n in row])
    ]
