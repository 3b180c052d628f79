"""Puts a sentence to the fitted parts: the stance networks, the examples and the scales."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import chain

import numpy as np
from safetensors.numpy import load_file

from voicehost.language.chances import Chances
from voicehost.language.understanding.calibration import chances_of
from voicehost.language.understanding.evidence import Evidence, Likenesses, gather
from voicehost.language.understanding.examples import CHOICE_EXAMPLES, TALK_EXAMPLES, Examples
from voicehost.language.understanding.likeness import Likeness, SentenceModel, Vectors
from voicehost.language.understanding.mentions import Mention
from voicehost.language.understanding.sentence import Marker, Sentence
from voicehost.language.understanding.stances import Networks, Stance
from voicehost.language.vocabulary import Meaning, Vocabulary
from voicehost.paths import data_folder

KNOWN_WORDS = "known_words"  # the array that holds them, a line each in UTF-8
_MOST_CLAUSES = 4
WEIGHTS_FILE = "sentences/weights.safetensors"  # in a language's folder


class Weigher:
    def __init__(
        self, language: str, examples: Examples, marker: Marker, model: SentenceModel | None
    ) -> None:
        self._language = language
        self._examples = examples
        self._marker = marker
        self._model = model
        self._likeness: Likeness | None = None

    @cached_property
    def networks(self) -> Networks:
        return Networks(self._arrays, self._arrays[KNOWN_WORDS].tobytes().decode().split("\n"))

    def likeness(self) -> Likeness | None:
        """Ready to use, unless there is no model. The first call loads the examples' vectors."""
        if self._model and not self._likeness:
            vectors = self._model.embed_examples(self._examples.shapes)
            self._likeness = None if vectors is None else Likeness(self._examples, vectors)
        return self._likeness

    def evidence(
        self,
        sentence: Sentence,
        vocabulary: Vocabulary,
        mentions: Sequence[Mention],
        meanings: Mapping[Meaning, Sequence[str]],
        addressed: bool,
    ) -> Evidence:
        """`meanings` are those to compare the sentence with, by the keys of their examples."""
        vectors = self._model.read(sentence.shapes) if self._model else None
        stances = self.networks.read(sentence, mentions, None if vectors is None else vectors[:-1])
        for mention, stance in zip(mentions, stances.of_mentions, strict=True):
            expected = vocabulary.answers.get(mention.meaning.name)
            if expected and expected.question in self._examples.reports:
                stance[Stance.CHOSEN] += stance[Stance.REPORTED]
                stance[Stance.REPORTED] = 0
        likenesses = self._likenesses(sentence, vectors, vocabulary, meanings)
        has_own = {meaning for meaning, keys in meanings.items() if set(keys) - {CHOICE_EXAMPLES}}
        no_examples = frozenset(map(Meaning, vocabulary.answers)) - has_own
        yeses, noes = (
            [meaning for meaning, keys in meanings.items() if f"yes-no/{word}" in keys]
            for word in ("yes", "no")
        )
        opposites = dict(zip(noes, yeses, strict=False))
        return gather(
            sentence, vocabulary, mentions, stances, likenesses, no_examples, addressed, opposites
        )

    def fits(
        self, sentence: Sentence, keys: Sequence[str]
    ) -> dict[str, tuple[float, float]] | None:
        """How like each key's examples it is, beside talk and commands, and how like the nearest.

        The clause that is most like any of them counts as much as the whole.
        """
        likeness = self.likeness()
        if not (likeness and self._model):
            return None
        if not keys:
            return {}
        groups = [[TALK_EXAMPLES, *self._examples.commands], *([key] for key in keys)]
        scores = []
        for each in (sentence, *self._clauses_to_score(sentence)):
            if (vectors := self._model.read(each.shapes)) is None:
                return None
            scores.append(likeness.scores(each, vectors[-1], groups))
        fit, nearest = np.mean([scores[0], max(scores, key=lambda s: s.fit[1:].sum())], axis=0)
        return {key: (float(fit[at]), float(nearest[at])) for at, key in enumerate(keys, 1)}

    def chances(self, evidence: Evidence) -> Chances:
        return chances_of(evidence, self._arrays)

    @cached_property
    def _arrays(self) -> dict[str, Vectors]:
        stored = load_file(data_folder("grammars") / self._language / WEIGHTS_FILE)
        return {k: v if k == KNOWN_WORDS else v.astype(np.float32) for k, v in stored.items()}

    def _likenesses(
        self,
        sentence: Sentence,
        vectors: Vectors | None,
        vocabulary: Vocabulary,
        meanings: Mapping[Meaning, Sequence[str]],
    ) -> Likenesses | None:
        """A reason ("turn it up, the tap's running") blurs the whole, so clauses are scored too."""
        likeness = self.likeness()
        if not likeness or not self._model or vectors is None or not meanings:
            return None
        # A command that is not open counts as talk, or it would pass for the nearest that is.
        is_open = {*vocabulary.commands, *chain(*meanings.values())}
        talk = [TALK_EXAMPLES, *(key for key in self._examples.commands if key not in is_open)]
        groups = [talk, [CHOICE_EXAMPLES], *meanings.values()]
        scores = [
            likeness.scores(clause, own[-1], groups)
            for clause in self._clauses_to_score(sentence)
            if (own := self._model.read(clause.shapes)) is not None
        ]
        return Likenesses(list(meanings), likeness.scores(sentence, vectors[-1], groups), scores)

    def _clauses_to_score(self, sentence: Sentence) -> Sequence[Sentence]:
        clauses = self._marker.clauses(sentence)
        return clauses if 1 < len(clauses) <= _MOST_CLAUSES else ()
