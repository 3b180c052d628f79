"""Reads a tagged sentence from the left, and gathers who is spoken of."""

from collections.abc import Collection
from dataclasses import dataclass, field

from voicehost.language.grammar import Grammar
from voicehost.language.introductions.tagging import Part, Tag, Tagger, tagger_for

LONGEST_INTRODUCTION = 400  # characters
MAX_NAME_WORDS = 3
_MOST_RELATIONS = 20
_GRAND = 2  # the generation of grandparents

_NAMING = (Part.MY_NAME, Part.NAMED)
_WORDS = (Part.UNKNOWN, Part.ORDINARY)
_NAMES = (Part.UNKNOWN, Part.SEATED)
_POINTING = (*_NAMING, Part.I_AM, Part.IT_IS, Part.SHE_IS, Part.RELATION, Part.TITLE)
_BEFORE_NO_NAME = (*_WORDS, Part.SMALL, Part.IS, Part.NEARLY)
_AFTER_AN_ASIDE = (Part.PAUSE, Part.SHE_IS, Part.IS, Part.NUMBER)
_EDGE = Tag(Part.PAUSE)


@dataclass(eq=False)
class Person:
    name: str | None = None
    was: str | None = None  # the name that this one corrects
    age: int | None = None
    little: bool | None = None  # where a word says so, and not an age
    generation: int | None = None
    relation: str = ""
    speaks: bool = False
    several: bool = False  # "the kids", or "we both"
    is_robot: bool = False


@dataclass
class Introduction:
    people: list[Person] = field(default_factory=list)
    count: int | None = None  # "three of us"
    corrects: bool = False  # it begins with "no" or "I said"
    names_plainly: bool = False  # "call me ...", as against "I'm ..."
    is_complete: bool = False  # "just Lily" or "I'm not playing": the speaker is not left out
    is_blank: bool = False  # it has nothing but small words, such as "um" and "yes"

    @property
    def named(self) -> list[Person]:
        return [person for person in self.people if person.name]


def introduced(
    text: str, grammar: Grammar, seated: Collection[str] = (), *, one_name: bool = False
) -> Introduction:
    """With `one_name`, a single name was asked for, so that "Mary Lou" is never two people."""
    if len(text) > LONGEST_INTRODUCTION:
        return Introduction()
    tagger = tagger_for(grammar)
    return _Gathering(tagger, tagger.tag(text, seated), one_name).read()


class _Gathering:
    def __init__(self, tagger: Tagger, tags: list[Tag], one_name: bool) -> None:
        self.tagger, self.tags, self.one_name = tagger, tags, one_name
        self.found = Introduction()
        self.at = 0
        self.current: Person | None = None  # whom the next name or age belongs to
        self.waiting: list[Person] = []  # the rest of "my two sons"
        self.replacing = False  # the next name takes the place of the current one
        self.strayed = False  # the sentence is about something else, in part at least

    def read(self) -> Introduction:
        while self.at < len(self.tags):
            self._take(self.tags[self.at])
            self.at += 1
        found = self.found
        for person in found.people:
            relation = self.tagger.relations.get(person.relation)
            if relation and relation.is_a_name and not person.name:
                said = next(tag.text for tag in self.tags if tag.relation == person.relation)
                person.name = _capitalised(said)
        if self.strayed and [vars(p) for p in found.people] == [vars(Person(speaks=True))]:
            found.people = []  # "I'm hungry"
        is_empty = not (found.people or found.count is not None or self.strayed)
        found.is_blank = is_empty and bool(self.tags)
        return found

    def _take(self, tag: Tag) -> None:
        found = self.found
        match tag.part:
            case Part.JOINER:
                self.current, self.replacing = None, False
            case Part.ME | Part.I_AM | Part.MY_NAME:
                self._speaker(tag.part)
            case Part.NAMED:
                self.current = self.current or self._last_other()
                self.replacing = found.names_plainly = True
            case Part.RENAME:
                self.replacing = found.names_plainly = True
            case Part.SHE_IS if not self.current or self.current.speaks:
                is_new = self._near(1).part in _NAMES and (last := self._last_other()) and last.name
                self.current = None if is_new else self._last_other()
            case Part.CORRECTION:
                found.corrects |= not found.people
                self.replacing = True
            case Part.ONLY | Part.ABSENT:
                found.is_complete = True
            case Part.ROBOT if self.replacing:
                self._new(Person(is_robot=True))
            case Part.RELATION:
                self._relation(tag)
            case Part.NUMBER:
                self._number()
            case Part.LITTLE if not self.current and self._near(1).part is Part.UNKNOWN:
                self._new(Person(little=True))  # "and little Freddie"
            case Part.LITTLE | Part.BIG if self._near(1).part is not Part.RELATION:
                is_little = (tag.part is Part.LITTLE) != (self._before().part is Part.NOT)
                for person in self._subjects():
                    person.little = is_little
            case Part.SEATED:
                self._name(tag.text, self._before())
            case Part.UNKNOWN | Part.ORDINARY:
                self._words()

    def _speaker(self, part: Part) -> None:
        mine = (p for p in self.found.people if p.speaks or (p.was and not p.name))
        speaker = next(mine, None)
        goes_on = part is Part.I_AM and self._near(1).part not in _NAMES  # "Sarah, I'm thirty"
        if not speaker and goes_on and self.current and not self.current.relation:
            speaker = self.current
        self.current = speaker or self._new(Person())
        self.current.speaks = True
        if part is Part.MY_NAME:
            self.replacing = self.found.names_plainly = True

    def _relation(self, tag: Tag) -> None:
        relation, current = self.tagger.relations[tag.relation], self.current
        before, number = self._before(), self._near(-1)
        is_named_next = self._near(1).part in (*_NAMES, Part.NAMED)
        if current and before.part is Part.IS and self._near(-1) is before:  # "Lily's mum"
            person = self._relative_of(current)
        elif current and self._describes(current, before, is_named_next):
            person = current
        else:
            person = self._new(Person())
        person.relation, person.generation = tag.relation, relation.generation
        size = relation.size or (number.number if number.part is Part.NUMBER else 0)
        person.several = not size
        others = range(min(size, _MOST_RELATIONS) - 1)
        self.waiting = [Person(generation=relation.generation) for _ in others]
        self.found.people += self.waiting
        if relation.is_a_name and self._is_title(tag):
            self.at += 1
            person.name = _capitalised(f"{tag.text} {self._near(0).text}")

    def _relative_of(self, owner: Person) -> Person:
        """Whoever was named just before, as in "Sarah, Lily's mum", or else somebody new."""
        earlier = self.found.people[-2:-1]
        if earlier and self._near(-3).part is Part.PAUSE and not earlier[0].relation:
            return earlier[0]
        speaks, owner.speaks = owner.speaks, False
        return self._new(Person(speaks=speaks))

    def _describes(self, person: Person, before: Tag, is_named_next: bool) -> bool:
        """As in "I'm the mum", "my four-year-old son" and "Lily, my daughter"."""
        if before.part in (Part.I_AM, Part.IS, Part.SHE_IS, Part.YEARS):
            return True
        is_aside = self._near(-1).part is Part.MY and self._near(1).part in _AFTER_AN_ASIDE
        is_free = bool(person.name) and not person.relation and not person.speaks
        return is_free and is_aside and not is_named_next

    def _is_title(self, tag: Tag) -> bool:
        """As in "grandma Jo". "Mum" seldom is, so "mum jo and tom" are three."""
        is_likely = tag.text.istitle() or self.tagger.relations[tag.relation].generation == _GRAND
        is_title = is_likely and self._near(-1).part is not Part.MY
        return self._near(1).part is Part.UNKNOWN and (is_title or self.one_name)

    def _number(self) -> None:
        found, before, after = self.found, self._near(-1), self._near(1)
        number = self._near(0).number - (before.part is Part.NEARLY)
        relation = self.tagger.relations.get(after.relation)
        if relation and (relation.size != 1 or number == 1):
            return
        is_age = found.people or after.part is Part.YEARS or self._is_said_of_somebody()
        if after.part is Part.HEADS or not is_age:
            found.count = (found.count or 0) + number
        elif before.part in (Part.MY, Part.JOINER) and after.part is Part.YEARS:
            self._new(Person(age=number, generation=0, relation="child"))
        else:
            self._ages(number)

    def _ages(self, first: int) -> None:
        """One age, or a row of them: "Tom and Lily, they're six and four"."""
        subjects, ages = self._subjects(), [first]
        while self._near(1).part in (Part.JOINER, Part.PAUSE) and self._near(2).part is Part.NUMBER:
            self.at += 2
            ages.append(self._near(0).number)
        if len(ages) > 1:
            subjects = [person for person in self.found.people if not person.generation]
            subjects = subjects[-len(ages) :]
        for index, person in enumerate(subjects):
            person.age = ages[min(index, len(ages) - 1)]

    def _is_said_of_somebody(self) -> bool:
        return self._before().part in (Part.SHE_IS, Part.BOTH)

    def _subjects(self) -> list[Person]:
        """Whom an age or a word such as "little" is said of."""
        before = self._before(also=Part.NOT)
        if before.part not in (Part.THEY_ARE, Part.BOTH):
            return [self.current or self._last_other() or self._new(Person())]
        people = [person for person in self.found.people if not person.generation]
        children = [person for person in people if person.generation == 0]
        others = [person for person in people if not person.speaks]
        group = next((each for each in (children, others) if len(each) > 1), people)
        return group or [self._new(Person(several=True))]

    def _words(self) -> None:
        """A run of words with no part is names, if it stands where names can."""
        before, start = self._near(-1), self.at
        is_plain = before.part in _NAMING
        while self._near(1).part is Part.UNKNOWN:
            self.at += 1
        words = [tag.text for tag in self.tags[start : self.at + 1]]
        is_alone = self.one_name and len(self.tags) == 1 and words[0].istitle()
        is_ordinary = self.tags[start].part is Part.ORDINARY and not (is_plain or is_alone)
        if is_ordinary or not self._could_be_names(words, before, start):
            self.strayed = True
            return
        names = self._split(words, is_plain)
        if before.part is Part.TITLE:
            names[0], before = f"{before.text} {names[0]}", _EDGE
        for name in names:
            self._name(_capitalised(name), before)
            before = _EDGE

    def _could_be_names(self, words: list[str], before: Tag, start: int) -> bool:
        has_letters = any(character.isalpha() for word in words for character in word)
        if not has_letters or not all(word.isprintable() for word in words):
            return False
        if before.part in (Part.PLAY, Part.MY):
            return False
        if start and before.text not in tuple(".!?") and words[0].istitle():
            return True
        after = self._near(1).part
        if after is Part.ORDINARY or (after is Part.IS and self._near(2).part in _WORDS):
            return False
        if before.part in (*_POINTING, Part.LITTLE) or (
            self.replacing and self.current and self.current.name
        ):
            return len(words) <= MAX_NAME_WORDS
        if before.part is Part.IS:
            return bool(self.current and self.current.relation)
        return not self.strayed and before.part not in _BEFORE_NO_NAME

    def _split(self, words: list[str], is_plain: bool) -> list[str]:
        """A recogniser may leave out the commas between names."""
        parts = [tag.part for tag in self.tags]
        is_listed = Part.JOINER in parts or self.found.count
        is_written = words[-1].istitle()
        has_commas = any(tag.text == "," for tag in self.tags) and is_written
        is_whole = has_commas or is_plain or (not is_listed and self.one_name)
        if len(words) <= MAX_NAME_WORDS and is_whole:
            return [" ".join(words)]
        if len(words) == 2 and is_written and not is_listed:
            return [" ".join(words)]
        names = words[:1]
        for word in words[1:]:
            if self.tagger.is_double_name(names[-1], word):
                names[-1] += f" {word}"
            else:
                names.append(word)
        return names

    def _name(self, name: str, before: Tag) -> None:
        current = self.current
        if before.part is Part.NOT:
            (current or self._new(Person())).was = name
            return
        again = next((person for person in self.found.people if person.name == name), None)
        if again and self._near(1).part in (Part.IS, Part.SHE_IS, Part.NUMBER):
            current = again
        elif current and current.name and self.replacing:
            current.was = current.was or current.name
        elif not current or current.name or not self._is_theirs(current):
            current = self.waiting.pop(0) if self.waiting else self._new(Person())
        current.name, current.several, self.current = name, False, current
        self.replacing &= self._near(1).part is not Part.PAUSE and not current.was

    def _is_theirs(self, person: Person) -> bool:
        """Whether this name is the person's, or the next in a list: "me, Tom and Lily"."""
        relation = self.tagger.relations.get(person.relation)
        start = self.at
        while start and self.tags[start - 1].part in (Part.UNKNOWN, Part.PAUSE, Part.OPENER):
            start -= 1
        opening = self.tags[start - 1] if start else _EDGE
        is_bare = start < 2 or self.tags[start - 2].part is not Part.MY
        has_pause = self.tags[start].part is Part.PAUSE
        if opening.part is Part.RELATION and relation and relation.is_a_name:
            return not is_bare and (not has_pause or self._near(1).part in _AFTER_AN_ASIDE)
        if opening.part is Part.ME:
            if not has_pause and any(tag.part is Part.IT_IS for tag in self.tags[:start]):
                return True  # "it's just me Priya and ..."
            is_end = self._near(2).part not in _NAMES
            return self._near(1).part in _AFTER_AN_ASIDE and is_end
        return True

    def _new(self, person: Person) -> Person:
        self.found.people.append(person)
        self.current = person
        return person

    def _last_other(self) -> Person | None:
        others = [p for p in self.found.people if not p.speaks and p not in self.waiting]
        return others[-1] if others else None

    def _near(self, offset: int) -> Tag:
        place = self.at + offset
        return self.tags[place] if 0 <= place < len(self.tags) else _EDGE

    def _before(self, also: Part | None = None) -> Tag:
        """The last word that matters before this one."""
        skipped = (Part.SMALL, Part.MY, Part.ONLY, Part.NEARLY, also)
        return next((t for t in reversed(self.tags[: self.at]) if t.part not in skipped), _EDGE)


def _capitalised(name: str) -> str:
    return " ".join(word[0].upper() + word[1:] for word in name.split())
