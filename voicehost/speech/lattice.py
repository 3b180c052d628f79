"""Finds a question's phrases among the words that Whisper thought of writing."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from voicehost.language.vocabulary import Meaning, Vocabulary, plain_words
from voicehost.speech.whisper_network import Step
from voicehost.speech.wording import by_ear

UNHEARD = -12.0  # the log probability below which nothing is followed up
_BEAM = 10
_STOPS = ".!?"
_MARKS = f"{_STOPS},;:-"


@dataclass
class Findings:
    """What one reading of an utterance holds. Scores are log probabilities."""

    text: str = ""  # Whisper's own first choice
    text_score: float = 0.0
    scores: dict[Meaning, float] = field(default_factory=dict)  # summed over all wordings
    wordings: dict[Meaning, str] = field(default_factory=dict)
    lead: tuple[int, ...] = ()  # the best start of an answer that Whisper did not take up
    lead_score: float = UNHEARD

    def score(self, meaning: Meaning) -> float:
        return max(UNHEARD, self.scores.get(meaning, UNHEARD))


class Lexicon:
    """A vocabulary, indexed for following a transcript that arrives in parts of words."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        respelt = by_ear(vocabulary)
        small = respelt.small
        said = {
            w for p in (*respelt.phrases, *small.fillers, *small.corrections) for w in p.split()
        }
        self._words = said | {other for other, word in small.spellings.items() if word in said}
        self._word_starts = _starts(self._words)
        answers = [p for p, meaning in vocabulary.phrases.items() if not meaning.command]
        self._answer_starts = _starts({f" {phrase}" for phrase in answers})
        self.understand = lru_cache(maxsize=1024)(respelt.understand)

    def search(self, steps: Sequence[Step], opening: str = "", score: float = 0.0) -> Findings:
        """Follows every likely path through the steps that spells known words.

        Each step's odds were given for Whisper's own choices before it. Using them for the other
        paths too is a fair guess after a near miss ("for" for "four"), and saves a pass for each.
        """
        steps, looped = _without_loop(steps, opening)
        found = Findings(opening, score)
        paths = {opening.lower(): score}
        taken: list[int] = []
        for place, step in enumerate(steps):
            own = step[0]
            last = not own.text or (looped and place == len(steps) - 1)
            ending = _ending(step, last)
            self._finish(paths, ending, found)
            if last:
                found.text_score += ending
                break
            following: dict[str, float] = {}
            if _is_mark(own.text):
                mark = _total([choice.score for choice in step if _is_mark(choice.text)])
                following = {text: before + mark for text, before in paths.items()}
            own_path = _spoken(found.text)
            for choice in step:
                piece = choice.text.lower()
                if not piece or (piece[0] == " " and piece[1:] not in self._word_starts):
                    continue
                for text, before in paths.items():
                    if (total := before + choice.score) > UNHEARD and self._fits(text, piece):
                        _add(following, text + piece, total)
                if self._is_lead(own_path, piece, own.text, found.text_score + choice.score, found):
                    found.lead, found.lead_score = (
                        (*taken, choice.token),
                        found.text_score + choice.score,
                    )
            paths = dict(sorted(following.items(), key=lambda path: -path[1])[:_BEAM])
            taken.append(own.token)
            found.text += own.text
            found.text_score += own.score
        return found

    def _is_lead(self, path: str, piece: str, own: str, score: float, found: Findings) -> bool:
        return (
            score > found.lead_score
            and piece != own.lower()
            and piece.strip() != ""
            and path + piece in self._answer_starts
        )

    def _fits(self, text: str, piece: str) -> bool:
        word = text.rpartition(" ")[2]
        if piece[0] == " ":
            return not word or word in self._words
        return word + piece in self._word_starts

    def _finish(self, paths: dict[str, float], ending: float, found: Findings) -> None:
        for text, before in paths.items():
            if before + ending > UNHEARD and (meaning := self.understand(text)):
                if before + ending > found.score(meaning):
                    found.wordings[meaning] = text.strip()
                so_far = found.scores.get(meaning, -math.inf)
                found.scores[meaning] = _total([so_far, before + ending])


def _ending(step: Step, last: bool) -> float:
    """The odds that the utterance ends at this step."""
    own = step[0].text
    if last:
        again = plain_words(own)
        ends = [
            c
            for c in step
            if not c.text
            or _is_mark(c.text)
            or c is step[0]
            or (again and plain_words(c.text) == again)
        ]
    elif _is_mark(own):
        ends = [c for c in step if not c.text]  # the next step tells what follows the mark
    else:
        ends = [c for c in step if not c.text.strip(_STOPS)]
    return _total([choice.score for choice in ends])


def _without_loop(steps: Sequence[Step], opening: str) -> tuple[Sequence[Step], bool]:
    """Given little sound, Whisper often writes it again and again. The first repeat is the end."""
    text = opening
    whole = _spoken(opening + "".join(step[0].text for step in steps))
    for place, step in enumerate(steps):
        once = _spoken(text)
        starts_word = step[0].text.startswith(" ") and not _is_mark(step[0].text)
        if once and starts_word and (once * len(whole)).startswith(whole):
            return steps[: place + 1], True
        text += step[0].text
    return steps, False


def _spoken(text: str) -> str:
    return re.sub(f"[{re.escape(_MARKS)}]", "", text.lower()).rstrip()


def _is_mark(text: str) -> bool:
    return bool(text) and not text.strip(_MARKS + " ")


def _starts(texts: set[str]) -> set[str]:
    return {text[:end] for text in texts for end in range(1, len(text) + 1)}


def _add(scores: dict[str, float], text: str, score: float) -> None:
    scores[text] = _total([scores[text], score]) if text in scores else score


def _total(scores: list[float]) -> float:
    return math.log(sum(map(math.exp, scores)) + 1e-30)
