"""What matters about words only when they are heard, from `grammars/<language>/hearing.yaml`."""

from dataclasses import replace

from voicehost.language.vocabulary import Meaning, Vocabulary


def by_ear(vocabulary: Vocabulary) -> Vocabulary:
    """The same vocabulary, for a transcript that may spell a word like one that sounds the same."""
    in_use = {word for phrase in vocabulary.phrases for word in phrase.split()}
    alike = {
        other: word
        for word, others in vocabulary.small.sound_alikes.items()
        for other in others
        if word in in_use and other not in vocabulary.phrases  # a player may be called Reid
    }

    def respell(phrase: str) -> str:
        return " ".join(alike.get(word, word) for word in phrase.split())

    phrases: dict[str, Meaning] = {}
    for phrase, meaning in vocabulary.phrases.items():
        phrases.setdefault(respell(phrase), meaning)
    spellings = {written: respell(word) for written, word in vocabulary.small.spellings.items()}
    fillers = tuple(map(respell, vocabulary.small.fillers))
    small = replace(vocabulary.small, fillers=fillers, spellings=alike | spellings)
    return replace(vocabulary, phrases=phrases, small=small)


def may_go_on(vocabulary: Vocabulary, text: str) -> bool:
    """Whether more words could make this another answer ("red", then "and green")."""
    words = vocabulary.small.words(text)
    meaning = vocabulary.understand(text)
    openings = tuple(" ".join([*words[start:], ""]) for start in range(len(words)))
    return meaning is not None and any(
        phrase.startswith(openings) and other != meaning and not (other.command or meaning.command)
        for phrase, other in vocabulary.phrases.items()
    )


def may_be_taken_back(vocabulary: Vocabulary, text: str) -> bool:
    """Whether this is a casual word for an answer, where a correction is another: "yeah, no"."""
    meaning = vocabulary.phrases.get(text)
    others = {vocabulary.phrases.get(word, meaning) for word in vocabulary.small.corrections}
    casual = meaning is not None and not meaning.command and meaning.name != text
    return casual and any(other and other != meaning and not other.command for other in others)


def may_lead_in(vocabulary: Vocabulary, text: str) -> bool:
    """Whether a sentence may well follow this after a pause: "okay ... whose turn is it?"."""
    small = vocabulary.small
    return " ".join(small.words(text)) in small.lead_ins + small.fillers


def is_left_hanging(vocabulary: Vocabulary, text: str) -> bool:
    """Whether the next words belong to these, however long the pause: "don't ... roll"."""
    small = vocabulary.small
    hanging = small.negations + (small.before_a_name if vocabulary.open_ended else ())
    return any(word in hanging for word in small.words(text)[-1:])
