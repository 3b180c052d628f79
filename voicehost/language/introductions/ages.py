"""Makes one number of an age, however it is put: "nearly five", "wird im März sechs"."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from voicehost.language.introductions.lexicon import Kind
from voicehost.language.introductions.tagging import EDGE, Part, Tag, tag_at

_MONTHS_A_YEAR = 12
_TIMING = (Part.NEARLY, Part.BECOMES, Part.TURNED, Part.SOON, Part.TODAY)
_BEFORE = (*_TIMING, Part.ONLY, Part.SMALL, Part.OPENER, Part.LIKEWISE)
_AFTER = (Part.YEARS, Part.MONTHS, Part.FRACTION, Part.TURNED, Part.SOON, Part.TODAY)
_BEING = (Part.IS, Part.SHE_IS, Part.I_AM, Part.THEY_ARE, Part.BOTH)
_BREAKS = (Part.PAUSE, Part.JOINER)
_IN_A_DATE = (Part.THE, Part.SMALL, Part.OF)
# What is left of these words where there is no age.
_WITHOUT_AN_AGE = dict.fromkeys((*_TIMING, *_AFTER), Part.SMALL) | {
    Part.TODAY: Part.OPENER,
    Part.TURNED: Part.IS,
    Part.LIKEWISE: Part.OPENER,
}


def with_ages(tags: list[Tag]) -> list[Tag]:
    """Each number is in whole years lived, and is followed by `YEARS` if it is surely an age."""
    result: list[Tag] = []
    at = 0
    while at < len(tags):
        tag, at = tags[at], at + 1
        if tag.part is not Part.NUMBER or tag_at(tags, at).part is Part.HEADS:
            result.append(tag)
            continue
        around = set()
        del result[_start_of_the_date(result) :]
        while result and result[-1].part in _BEFORE:
            around.add(result.pop().part)
        while _goes_on(tags, at):
            around.add(tags[at].part)
            at += 1
        if tag_at(result, len(result) - 1).part is Part.NOT:
            result.pop()
            if Part.SOON not in around:  # "four, not five", as against "not five yet"
                continue
        if _is_soon_to_be(result):
            around.add(Part.SOON)
        is_bare = not around - {Part.ONLY, Part.SMALL, Part.OPENER, Part.LIKEWISE}
        if is_bare and _counts_things(result, tag_at(tags, at)):
            result.append(replace(tag, part=Part.WORD, kind=Kind.NOISE))
            continue
        if _only_adds_to_the_last(result, around):
            continue
        if (
            around & {Part.BECOMES, Part.TURNED}
            and tag_at(result, len(result) - 1).part is Part.WORD
        ):
            result.append(Tag(Part.IS))
        result.append(replace(tag, number=_years(tag.number, around)))
        if around - {Part.ONLY, Part.SMALL, Part.OPENER, Part.LIKEWISE, Part.TODAY}:
            result.append(Tag(Part.YEARS))
    return [
        replace(tag, part=_WITHOUT_AN_AGE.get(tag.part, tag.part)) if tag.text else tag
        for tag in _with_shared_ages(result)
    ]


def _clause_before(tags: list[Tag], end: int) -> list[Tag]:
    start = end
    while start > 0 and tags[start - 1].part not in _BREAKS:
        start -= 1
    return tags[start : max(end, 0)]


def _is_soon_to_be(earlier: list[Tag]) -> bool:
    """The subject may stand between the verb and the age: "im Mai wird sie vier"."""
    parts = [tag.part for tag in _clause_before(earlier, len(earlier))]
    return (Part.SOON, Part.BECOMES) in pairwise(parts) and Part.NUMBER not in parts


def _counts_things(earlier: list[Tag], following: Tag) -> bool:
    """As in "I have two cats" and "from room four"."""
    clause = _clause_before(earlier, len(earlier))
    last = tag_at(clause, len(clause) - 1)
    if last.part in _BEING or last.part is Part.NAME or last.kind not in (None, Kind.WORD):
        return False
    parts = {tag.part for tag in clause}
    is_in_a_phrase = last.kind is Kind.WORD and Part.SMALL in parts and parts.isdisjoint(_BEING)
    return is_in_a_phrase or (following.kind is Kind.WORD and last.kind is None)


def _with_shared_ages(tags: list[Tag]) -> list[Tag]:
    """As in "Ada is six and so is Beth"."""
    result: list[Tag] = []
    for tag in [*tags, EDGE]:
        clause = _clause_before(result, len(result))
        parts = Counter(each.part for each in clause if each.part not in (Part.THE, Part.IS))
        if tag.part in _BREAKS and parts == Counter([Part.WORD, Part.LIKEWISE]):
            last = _clause_before(result, len(result) - len(clause) - 1)
            if any(each.part in _BEING for each in last):
                result += [each for each in last if each.part is Part.NUMBER][:1]
        result.append(tag)
    return result[:-1]


def _start_of_the_date(earlier: list[Tag]) -> int:
    """Where any words begin that only say when: "wird nach den Ferien sechs"."""
    at = len(earlier)
    while at and (earlier[at - 1].kind is Kind.WORD or earlier[at - 1].part in _IN_A_DATE):
        at -= 1
    return at if tag_at(earlier, at - 1).part is Part.BECOMES else len(earlier)


def _goes_on(tags: list[Tag], at: int) -> bool:
    """A German clause ends on its verb: "Emil, der bald sechs wird"."""
    is_last = tag_at(tags, at + 1).part in _BREAKS
    return tag_at(tags, at).part in _AFTER or (tag_at(tags, at).part is Part.BECOMES and is_last)


def _years(number: int, around: set[Part]) -> int:
    if Part.MONTHS in around:
        return number // _MONTHS_A_YEAR
    has_come = around & {Part.TURNED, Part.TODAY}
    is_to_come = Part.NEARLY in around or (around & {Part.BECOMES, Part.SOON} and not has_come)
    return max(number - bool(is_to_come), 0)


def _only_adds_to_the_last(earlier: list[Tag], around: set[Part]) -> bool:
    """As in "four, going on fourteen" and "two years and three months"."""
    between = _BREAKS if Part.MONTHS in around else (Part.PAUSE,)
    last = next((tag.part for tag in reversed(earlier) if tag.part not in between), None)
    adds = around & {Part.NEARLY, Part.BECOMES, Part.SOON}
    return (last is Part.YEARS and Part.MONTHS in around) or (
        last in (Part.NUMBER, Part.YEARS) and bool(adds)
    )
