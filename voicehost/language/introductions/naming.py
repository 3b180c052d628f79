"""Settles which words are names: by what each is alone, and by the words on either side of it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from itertools import groupby, pairwise

from voicehost.language.introductions.lexicon import Kind, key_of
from voicehost.language.introductions.tagging import Part, Tag, Tagger, tag_at

MAX_NAME_WORDS = 3
_LONGEST_GRUNT = 3  # letters
_OLDEST_NICKNAMED = 17  # years; with a greater age, an everyday word is likelier a joke

_LIKE_A_NAME = (Kind.NAME, Kind.EITHER, Kind.SURNAME, Kind.STRANGE)
_NAMING = (Part.MY_NAME, Part.CALL_ME, Part.NAMED, Part.RENAME, Part.TITLE)
_PRESENTING = (Part.I_AM, Part.IT_IS, Part.THEY_ARE, Part.SHE_IS, Part.LITTLE)
_OTHER_TALK = (Part.WORD, Part.TALK)
_PASSED_OVER = (Part.OPENER, Part.ONLY, Part.THE)
_ABOUT_A_PERSON = (Part.PLAYS, Part.ABSENT, Part.ALONE, Part.FOR_SHORT, Part.SHORT_FOR, Part.SOUNDS)
_BEFORE_AN_AGE = (Part.PAUSE, Part.IS, Part.SHE_IS, Part.THEY_ARE, Part.BOTH, Part.THE)


class _Verdict(Enum):
    NO = 0
    ASK = 1
    YES = 2


@dataclass
class _Run:
    """Words in a row that could be a name, or several."""

    start: int
    end: int
    kind: Kind
    verdict: _Verdict = _Verdict.NO


def with_names(tags: list[Tag], tagger: Tagger, one_name: bool) -> list[Tag]:
    """Each word becomes a `NAME`, a `SOUND` or `TALK`."""
    naming = _Naming(_with_sounds(tags), tagger, one_name)
    naming.judge()
    return naming.tagged()


def _with_sounds(tags: list[Tag]) -> list[Tag]:
    """Whatever follows "sounds like" is a sound, as is the word in "wird Niev ausgesprochen"."""
    tags = tags.copy()
    for at, tag in reversed(list(enumerate(tags))):
        if tag.part is not Part.SOUNDS:
            continue
        start = end = at + 1
        while end < len(tags) and (tags[end].part is Part.WORD or _ends_a_sound(tags, end)):
            end += 1
        if start == end and at > 1 and tags[at - 1].part is Part.WORD:
            tags[at - 1 : at + 1] = [tag, replace(tags[at - 1], part=Part.SOUND)]
        elif 0 < end - start <= MAX_NAME_WORDS:
            said = " ".join(each.text for each in tags[start:end])
            kind = Kind.NAME if tags[start].part is Part.NAME else tags[start].kind
            tags[start:end] = [Tag(Part.SOUND, said, kind=kind)]
    return tags


def _ends_a_sound(tags: list[Tag], at: int) -> bool:
    """A sound may be spelt with a word that has another part: "shiv on", "leave", or the name."""
    is_last = tag_at(tags, at + 1).part is Part.PAUSE
    is_one_word = " " not in tags[at].text
    return is_last and is_one_word and tags[at].part in (Part.SMALL, Part.TALK, Part.NAME)


class _Naming:
    def __init__(self, tags: list[Tag], tagger: Tagger, one_name: bool) -> None:
        self.tags, self.tagger, self.one_name = tags, tagger, one_name
        self.runs = list(self._runs())
        within = {at for run in self.runs for at in range(run.start, run.end)}
        self.talk = {at for at, tag in enumerate(tags) if tag.part in _OTHER_TALK} - within

    def judge(self) -> None:
        """Everyday words come first, since each that is no name is other talk."""
        for run in sorted(self.runs, key=lambda run: run.kind is not Kind.WORD):
            run.verdict = self._verdict(run)
            if run.kind is Kind.WORD and run.verdict is _Verdict.NO:
                self.talk.update(range(run.start, run.end))
        for one, other in [*pairwise(self.runs), *pairwise(reversed(self.runs))]:
            if one.verdict is _Verdict.YES and self._are_listed(one, other):
                other.verdict = self._beside_a_name(other)
        if any(run.verdict is _Verdict.YES for run in self.runs):
            for run in self.runs:
                is_known = run.kind is Kind.NAME and not self._has_talk_beside(run)
                if is_known and run.verdict is _Verdict.ASK:
                    run.verdict = _Verdict.YES

    def tagged(self) -> list[Tag]:
        tags = [replace(t, part=Part.TALK) if t.part is Part.WORD else t for t in self.tags]
        for run in reversed(self.runs):
            if run.verdict is not _Verdict.NO:
                start, names = run.start, self._split(run)
                if self._at(start - 1).part is Part.TITLE:
                    start -= 1
                    names[0] = f"{tags[start].text} {names[0]}".replace(" .", "")
                tags[start : run.end] = [
                    Tag(Part.NAME, capitalised(name), is_doubtful=run.verdict is _Verdict.ASK)
                    for name in names
                ]
        return tags

    def _runs(self) -> Iterator[_Run]:
        for is_word, group in groupby(enumerate(self.tags), lambda each: each[1].part is Part.WORD):
            places = [at for at, _ in group]
            is_described = bool(places[1:]) and self.tags[places[-1]].kind is Kind.NAME
            is_a_thing = self._at(places[0] - 1).part is Part.THE and not is_described
            if not is_word or (is_a_thing and not self.tagger.names_take_an_article):
                continue
            if self._is_a_made_up_name(places[0], places[-1] + 1):
                yield _Run(places[0], places[-1] + 1, Kind.WORD)
                continue
            for is_like, part in groupby(places, lambda at: self.tags[at].kind in _LIKE_A_NAME):
                row = list(part)
                if is_like:
                    kinds = [self.tags[at].kind for at in row]
                    yield _Run(row[0], row[-1] + 1, next(k for k in _LIKE_A_NAME if k in kinds))

    def _is_a_made_up_name(self, start: int, end: int) -> bool:
        """Whether these words, with an everyday one among them, stand as one name would."""
        words = self.tags[start:end]
        kinds = [word.kind for word in words]
        if Kind.WORD not in kinds or Kind.NOISE in kinds or len(words) > MAX_NAME_WORDS:
            return False
        if self._at(start - 1).part is Part.MY and words[1:]:  # "meine Patin Anke"
            return False
        if self._at(start - 1).part is Part.THE and kinds[-1] is Kind.NAME:  # "the lovely Priya"
            return False
        is_called = self._at(start - 1).part in _NAMING and kinds[0] is Kind.WORD
        only_opens = kinds[0] is Kind.WORD and Kind.NAME in kinds and not words[0].has_capital
        return is_called or (all(word.has_capital for word in words[1:]) and not only_opens)

    def _verdict(self, run: _Run) -> _Verdict:
        before, age = self._before(run), self._age_after(run)
        is_called = before.part in _NAMING
        is_presented = before.part in (*_PRESENTING, Part.PLAYS) or self._follows_a_relation(run)
        is_spoken_of = age is not None or self._is_spoken_of(run)
        is_clear = not self._has_talk_beside(run)
        if run.kind is Kind.WORD:
            return self._for_a_word(run, age) if is_clear or is_called else _Verdict.NO
        is_a_verb = self._at(run.end).part in (Part.SMALL, Part.OPENER, Part.THE)
        if run.kind is Kind.EITHER and is_a_verb and self.tags[run.start].text.islower():
            is_clear = is_clear and before.part in _PRESENTING  # not "the baby will like it"
        if is_called or (is_clear and (is_presented or is_spoken_of)):
            return _Verdict.YES
        if is_clear and not self.talk:
            is_amid_words = Part.SMALL in (before.part, self._at(run.end).part)
            if run.kind is Kind.STRANGE and self._may_be_a_grunt(run):
                return _Verdict.ASK
            return _Verdict.ASK if is_amid_words and run.kind is not Kind.NAME else _Verdict.YES
        if run.kind is Kind.EITHER:
            is_marked = self.tags[run.start].has_capital and (is_presented or is_spoken_of)
            is_listed = is_clear and self._is_in_a_pair(run)
            return _Verdict.YES if is_marked or is_listed or age is not None else _Verdict.NO
        if age is not None or (is_presented and not self._is_warned_off(run.start - 1, -1)):
            return _Verdict.YES
        is_known = run.kind is Kind.NAME
        has_an_age = any(tag.part is Part.NUMBER for tag in self.tags[run.end :])
        is_described = has_an_age and any(tag.part is Part.SHE_IS for tag in self.tags[run.end :])
        is_paired = is_known and self._is_in_a_pair(run)
        if self._is_warned_off(run.start - 1, -1) or self._is_warned_off(run.end, 1):
            return _Verdict.ASK if is_described or is_paired else _Verdict.NO  # "put Rory in"
        if self._is_passed_over(run):
            return _Verdict.NO
        if is_paired or (is_known and (is_spoken_of or is_described)):
            return _Verdict.YES
        if is_described and self.tags[run.start].has_capital:
            return _Verdict.ASK
        is_meant_for_them = any(self.tags[at].part is Part.TALK for at in self.talk)
        if is_meant_for_them or not (is_known or is_clear):
            return _Verdict.NO
        is_one_of_several = sum(each.kind is Kind.NAME for each in self.runs) > 1
        is_a_pet = self._at(run.start - 2).part is Part.MY  # or any relation that is not listed
        is_sure = is_known and (is_one_of_several or has_an_age) and not is_a_pet
        return _Verdict.YES if is_sure else _Verdict.ASK

    def _for_a_word(self, run: _Run, age: int | None) -> _Verdict:
        """An everyday word is a child's nickname, or a joke, or no name at all."""
        first, before = self.tags[run.start], self._before(run)
        is_a_child = age is not None and age <= _OLDEST_NICKNAMED
        is_told = self._at(run.end).part is not Part.NUMBER  # not "level five"
        is_an_outcry = self._at(run.end + 1).part is Part.CORRECTION and run is not self.runs[0]
        if self._at(run.start - 1).part is Part.MY or is_an_outcry:  # "Ben, whoops, I mean Benji"
            return _Verdict.NO
        opening = self._at(run.start - 1).part
        is_subject = opening in (Part.PAUSE, Part.JOINER, Part.RELATION, Part.I_AM, *_NAMING)
        is_written = first.has_capital and not self.tagger.nouns_have_capitals
        if age is not None and self._only_describes(run):
            return _Verdict.NO
        if is_a_child and (is_written or (is_subject and (is_told or self.runs[1:]))):
            return _Verdict.YES
        if self._follows_a_relation(run) and first.has_capital:
            return _Verdict.YES if is_written else _Verdict.ASK
        is_alone = all(
            tag.part in (Part.PAUSE, Part.OPENER, Part.ONLY)
            for tag in self.tags[: run.start] + self.tags[run.end :]
        )
        is_pointed_at = first.has_capital and (
            before.part in _PRESENTING or self._is_spoken_of(run)
        )
        is_amid = self._at(run.end).part is before.part is Part.PAUSE and run is not self.runs[-1]
        is_in_a_row = is_amid and not self.talk and len(self.runs) > 2
        is_joined = Part.JOINER in (before.part, self._at(run.end).part)
        is_listed = (is_joined or is_in_a_row) and self._has_a_person()
        is_asked = is_alone or is_pointed_at or is_listed or before.part in _NAMING
        return _Verdict.ASK if is_asked else _Verdict.NO

    def _may_be_a_grunt(self, run: _Run) -> bool:
        """A short word on its own that no list has, such as "oje"."""
        key = key_of(self.tags[run.start].text)
        is_alone = not (self.runs[1:] or self._has_a_person())
        return key.isascii() and len(key) <= _LONGEST_GRUNT and is_alone

    def _is_passed_over(self, run: _Run) -> bool:
        """As Isla is in "only Callum, as Isla is poorly"."""
        return self._is_followed_by_its_verb(run) and any(
            other is not run
            and other.kind is Kind.NAME
            and self._at(other.start - 1).part is Part.ONLY
            for other in self.runs
        )

    def _only_describes(self, run: _Run) -> bool:
        """As in "Lina, Vorschulkind, sechs" and "she's sweet three"."""
        before = self._place_before(run)
        is_aside = self._at(before).part is Part.PAUSE and self._at(before - 1).kind is Kind.NAME
        is_lower = self.tags[run.start].text.islower() or self.tagger.nouns_have_capitals
        return is_lower and (is_aside or self._at(before).part in (Part.SHE_IS, Part.IS))

    def _beside_a_name(self, run: _Run) -> _Verdict:
        """One name in a list speaks for the next."""
        if run.verdict is _Verdict.YES or self._is_warned_off(run.end, 1, reach=1):
            return run.verdict
        is_clear = not self._has_talk_beside(run)
        if run.kind is Kind.WORD:
            is_written = run.end - run.start == 1 and self.tags[run.start].text.istitle()
            is_written &= not self.tagger.nouns_have_capitals
            return _Verdict.YES if is_written and run.verdict is _Verdict.ASK else run.verdict
        return _Verdict.YES if is_clear or not self._is_followed_by_its_verb(run) else run.verdict

    def _has_a_person(self) -> bool:
        has_name = any(run.kind is Kind.NAME for run in self.runs)
        return has_name or any(tag.part in (Part.RELATION, Part.ME) for tag in self.tags)

    def _are_listed(self, one: _Run, other: _Run) -> bool:
        between = self.tags[min(one.end, other.end) : max(one.start, other.start)]
        links = (Part.JOINER, Part.PAUSE, Part.NUMBER, Part.YEARS, Part.IS, Part.SHE_IS)
        is_joined = any(tag.part is Part.JOINER for tag in between)
        is_linked = all(tag.part in (*links, *_PASSED_OVER) for tag in between)
        return is_linked and (is_joined or not self._has_talk_beside(other))

    def _is_in_a_pair(self, run: _Run) -> bool:
        """As in "Tom and Lily" or "me and Tom", whatever else is said."""
        edges = {
            at
            for each in self.runs
            if each.start not in self.talk
            for at in (each.start, each.end - 1)
        }
        return not self._is_followed_by_its_verb(run) and any(
            self._at(joiner).part is Part.JOINER
            and (other in edges or self._at(other).part in (Part.ME, Part.RELATION, Part.MY))
            for joiner, other in ((run.start - 1, run.start - 2), (run.end, run.end + 1))
        )

    def _before(self, run: _Run) -> Tag:
        return self._at(self._place_before(run))

    def _place_before(self, run: _Run) -> int:
        at = run.start - 1
        while self._at(at).part in _PASSED_OVER:
            at -= 1
        return at

    def _follows_a_relation(self, run: _Run) -> bool:
        at = self._place_before(run)
        at -= self._at(at).part in (Part.IS, Part.PAUSE)
        is_theirs = self._at(at - 1).part in (Part.MY, Part.THE, Part.LITTLE, Part.BIG, Part.YEARS)
        return self._at(at).part is Part.RELATION and is_theirs

    def _age_after(self, run: _Run) -> int | None:
        at = run.end
        while at < len(self.tags) and self.tags[at].part in _BEFORE_AN_AGE:
            at += 1
        goes_on = self._at(at + 1).part in (Part.OF, Part.HEADS) or at + 1 in self.talk
        is_age = self._at(at).part is Part.NUMBER and not goes_on
        is_told = self._at(at).part is Part.NUMBER and self._at(at - 1).part is Part.SHE_IS
        return self._at(at).number if is_age or is_told else None

    def _is_spoken_of(self, run: _Run) -> bool:
        if (self._at(run.end).part, self._at(run.end + 1).part) == (Part.SMALL, Part.PLAYS):
            return True  # "Rosa will mitspielen"
        at = run.end + (self._at(run.end).part is Part.IS)
        at += self._at(at).part in (Part.MY, Part.THE) and at > run.end
        return self._at(at).part in (*_ABOUT_A_PERSON, Part.RELATION, Part.LITTLE, Part.BIG)

    def _has_talk_beside(self, run: _Run) -> bool:
        before = self._place_before(run)
        is_after_talk = before in self.talk or (
            self._at(before).part in (Part.SMALL, Part.IS, Part.MY) and before - 1 in self.talk
        )
        is_a_thing = self._at(run.start - 1).part is Part.MY and run.kind is not Kind.NAME
        is_followed = run.end in self.talk or self._is_followed_by_its_verb(run)
        return is_after_talk or is_a_thing or is_followed

    def _is_followed_by_its_verb(self, run: _Run) -> bool:
        """As in "Tom is asleep"."""
        at = run.end
        while self._at(at).part in (Part.IS, Part.SMALL, Part.THE, Part.NOT):
            at += 1
        is_word = any(each.start == at and each.kind is Kind.WORD for each in self.runs)
        has_a_verb = at > run.end and self._at(run.end).part is not Part.THE
        return has_a_verb and (at in self.talk or is_word)

    def _is_warned_off(self, at: int, step: int, reach: int = 6) -> bool:
        """Whether the clause, from here on, has such a word as "where" or "stop"."""
        for tag in map(self._at, range(at, at + step * reach, step)):
            if tag.part in (Part.PAUSE, Part.TALK):
                return tag.part is Part.TALK
        return False

    def _split(self, run: _Run) -> list[str]:
        """A recogniser may leave out the commas between names."""
        words = self.tags[run.start : run.end]
        is_listed = any(tag.part in (Part.JOINER, Part.HEADS) for tag in self.tags)
        is_written = words[-1].text.istitle()
        has_commas = is_written and any(tag.text == "," for tag in self.tags)
        is_called = self._at(run.start - 1).part in (*_NAMING, Part.I_AM, Part.IS)
        is_one = is_called and is_written and self._age_after(run) is None
        is_whole = has_commas or is_one or (not is_listed and (self.one_name or is_called))
        if len(words) <= MAX_NAME_WORDS and (is_whole or run.kind is Kind.WORD):
            return [" ".join(word.text for word in words)]
        names = [words[0].text]
        for word in words[1:]:
            is_rare = word.kind is Kind.STRANGE and len(words) == 2 and not is_listed
            is_surname = " " not in names[-1] and (word.kind is Kind.SURNAME or is_rare)
            if is_surname or self.tagger.is_double_name(names[-1], word.text):
                names[-1] += f" {word.text}"
            else:
                names.append(word.text)
        return names

    def _at(self, place: int) -> Tag:
        return tag_at(self.tags, place)


def capitalised(name: str) -> str:
    """Capitals within a name stay as they are."""
    words = (word.title() if word.islower() else word for word in name.split())
    return " ".join(word[0].upper() + word[1:] for word in words)
