"""Finds a question's phrases among the words that Whisper thought of writing.

Scores are log probabilities.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import lru_cache

from voicehost.language.by_ear import by_ear
from voicehost.language.vocabulary import Meaning, Vocabulary, plain_words
from voicehost.speech.recognition.whisper.network import Alternatives

UNHEARD = -12.0  # nothing less likely is followed up
_BEAM = 10
_STOPS = ".!?"
_MARKS = f"{_STOPS},;:-"
_WITHOUT_MARKS = str.maketrans("", "", _MARKS)


@dataclass
class Findings:
    """What one reading of an utterance holds."""

    text: str = ""  # Whisper's own first choice
    text_score: float = 0.0
    scores: dict[Meaning, float] = field(default_factory=dict)  # summed over all wordings
    wordings: dict[Meaning, str] = field(default_factory=dict)

    def score(self, meaning: Meaning) -> float:
        return self.scores.get(meaning, UNHEARD)

    @property
    def best_score(self) -> float:
        return max(self.scores.values(), default=UNHEARD)

    @property
    def words(self) -> str:
        """The text, unless it only describes a sound, as "[Music]" does."""
        text = self.text.strip(' "-')
        return text if text[:1].isalnum() else ""

    def take_better(self, other: "Findings") -> None:
        for meaning, score in other.scores.items():
            if score > self.score(meaning):
                self.scores[meaning], self.wordings[meaning] = score, other.wordings[meaning]


class Lexicon:
    """A vocabulary, indexed for following a transcript that arrives in parts of words."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        # Whisper writes "thank you" for any scrap, so small talk needs a whole clear transcript.
        weighed = {phrase: m for phrase, m in vocabulary.phrases.items() if not m.is_small_talk}
        respelt = by_ear(vocabulary := replace(vocabulary, phrases=weighed))
        small = respelt.small
        phrases = (*respelt.phrases, *small.fillers, *small.corrections)
        said = {word for phrase in phrases for word in phrase.split()}
        self._words = said | {other for other, word in small.spellings.items() if word in said}
        self._phrases = list(vocabulary.phrases)
        self._word_starts = _starts(self._words)
        self._answer_starts = _starts(
            f" {phrase}" for phrase, meaning in vocabulary.phrases.items() if not meaning.command
        )
        self._negations = set(small.negations)
        self._corrections = set(small.corrections)
        self._spellings = small.spellings
        self._letters = "".join(small.letters)
        self._understand = lru_cache(maxsize=1024)(respelt.understand)

    def search(
        self, steps: Sequence[Alternatives], opening: str = "", score: float = 0
    ) -> Findings:
        """Follows every likely path that spells known words.

        Each step's odds were given for Whisper's own choices before it. Using them for the other
        paths too is a fair guess after a near miss ("fine" for "five"), and saves a pass for each.
        """
        steps = _without_loop(steps, opening)
        found = Findings(opening, score)
        paths = {opening.lower(): score}
        for step in steps:
            self._finish(paths, _ending(step), found)
            paths = self._extend(paths, step)
            found.text += step[0].text
            found.text_score += step[0].score
        for meaning, wording in list(found.wordings.items()):
            if self._turns_the_sense(plain_words(found.text), wording.split()):
                del found.scores[meaning], found.wordings[meaning]
        return found

    def _turns_the_sense(self, written: list[str], wording: list[str]) -> bool:
        """As with "now, all right" for "not all right", or "yeah, yeah" for "yeah, no"."""
        denials = self._negations.intersection(written[:-1])
        undenied = bool(denials) and len(wording) > 1 and denials.isdisjoint(wording)
        taken_back = len(written) > 1 and written[-1] in self._corrections
        return undenied or (taken_back and wording[-1] != written[-1])

    def best_lead(self, steps: Sequence[Alternatives]) -> tuple[list[int], float]:
        """The likeliest start of an answer that Whisper did not take up, as tokens and a score."""
        lead: tuple[list[int], float] = [], UNHEARD
        taken: list[int] = []
        text, score = "", 0.0
        for own, *others in steps:
            for other in others:
                piece = other.text.lower()
                is_new = piece.strip() and piece != own.text.lower()
                if is_new and score + other.score > lead[1] and text + piece in self._answer_starts:
                    lead = [*taken, other.token], score + other.score
            taken.append(own.token)
            text, score = _spoken(text + own.text), score + own.score
        return lead

    def resembles_a_phrase(self, text: str) -> bool:
        """Whether this could be one of the longer phrases with a word misheard."""
        said = " ".join(plain_words(text, self._letters))
        return " " in said and bool(get_close_matches(said, self._phrases, 1, cutoff=0.75))

    def _extend(self, paths: dict[str, float], step: Alternatives) -> dict[str, float]:
        longer: dict[str, float] = {}
        if _is_mark(step[0].text):
            mark = _total(choice.score for choice in step if _is_mark(choice.text))
            longer = {text: before + mark for text, before in paths.items()}
        for choice in step:
            piece = choice.text.lower()
            for text, before in paths.items():  # likeliest first
                if (score := before + choice.score) < UNHEARD:
                    break
                if piece and self._fits(text, piece):
                    longer[text + piece] = _total([longer.get(text + piece, -math.inf), score])
        return dict(sorted(longer.items(), key=lambda path: -path[1])[:_BEAM])

    def _fits(self, text: str, piece: str) -> bool:
        word = text.rpartition(" ")[2]
        if piece.startswith(" "):
            return piece[1:] in self._word_starts and (not word or word in self._words)
        return word + piece in self._word_starts

    def _finish(self, paths: dict[str, float], ending: float, found: Findings) -> None:
        for text, before in paths.items():
            if (score := before + ending) > UNHEARD and (meaning := self._understand(text)):
                if score > found.score(meaning):
                    found.wordings[meaning] = " ".join(
                        self._spellings.get(word, word) for word in text.split()
                    )
                found.scores[meaning] = _total([found.scores.get(meaning, -math.inf), score])


def _ending(step: Alternatives) -> float:
    """The odds that the utterance ends at this step."""
    own = step[0].text
    # After a mark of Whisper's own, the next step tells whether more follows.
    marks = _MARKS if not own else "" if _is_mark(own) else _STOPS
    return _total(choice.score for choice in step if not choice.text.strip(marks))


def up_to_first_mark(steps: Sequence[Alternatives]) -> list[Alternatives]:
    """Given a list of answers, Whisper tends to go on listing after the one that it heard."""
    for place, step in enumerate(steps):
        if place and _is_mark(step[0].text):
            return _ended_at(steps, place)
    return list(steps)


def _without_loop(steps: Sequence[Alternatives], opening: str) -> list[Alternatives]:
    """Given little sound, Whisper often writes it again and again. The first repeat is the end."""
    text = opening
    whole = _spoken(opening + "".join(step[0].text for step in steps))
    for place, (own, *_) in enumerate(steps):
        once = _spoken(text)
        if once and _spoken(own.text).startswith(" ") and (once * len(whole)).startswith(whole):
            return _ended_at(steps, place)
        text += own.text
    return list(steps)


def _ended_at(steps: Sequence[Alternatives], place: int) -> list[Alternatives]:
    own, *others = steps[place]
    return [*steps[:place], [own._replace(text=""), *others]]


def _spoken(text: str) -> str:
    return text.lower().translate(_WITHOUT_MARKS).rstrip()


def _is_mark(text: str) -> bool:
    return bool(text) and not _spoken(text)


def _starts(texts: Iterable[str]) -> set[str]:
    return {text[:end] for text in texts for end in range(1, len(text) + 1)}


def _total(scores: Iterable[float]) -> float:
    return math.log(sum(map(math.exp, scores)) + 1e-30)
