"""Numbers as words, and as runs that are quick to say."""

from collections.abc import Iterable
from functools import cache

from unicode_rbnf import RbnfEngine

SHORTEST_RUN = 3


@cache
def _engine(language: str) -> RbnfEngine:
    return RbnfEngine.for_language(language)


@cache
def spell(number: int, language: str) -> str:
    return _engine(language).format_number(number).text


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
