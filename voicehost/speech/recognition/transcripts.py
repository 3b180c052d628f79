"""Gives a transcript that is no listed phrase to the code that understands typed lines."""

from dataclasses import replace

from voicehost.language.by_ear import by_ear
from voicehost.language.understanding.reading import TALK, Reading, Understand
from voicehost.language.vocabulary import Vocabulary, plain_words
from voicehost.speech.recognition.recogniser import Guess

_LONGER_THAN_A_WORD = 3


def listed_phrases_only(text: str, vocabulary: Vocabulary) -> Reading:
    meaning = vocabulary.understand(text)
    return Reading(meaning, sure=True) if meaning else TALK


def understood(
    guess: Guess, vocabulary: Vocabulary, understand: Understand, wary: bool
) -> tuple[Guess, bool]:
    """The better guess, and whether the words are plainly for the host though they mean nothing."""
    words = plain_words(guess.text)
    if not words or (guess.verdict == "accept" and guess.meaning):
        return guess, False
    listed = by_ear(vocabulary).understand(guess.text)
    if listed and listed == guess.meaning:  # the recogniser has weighed this already
        return guess, False
    is_sentence = len(words) >= _LONGER_THAN_A_WORD
    if guess.verdict == "accept":  # free text, which the dialogue reads for itself
        return replace(guess, meaning=listed), False
    if not is_sentence and (listed or not guess.certain or guess.verdict == "confirm"):
        return guess, False
    reading = Reading(listed, sure=True) if listed else understand(guess.text, vocabulary)
    if reading.meaning and reading.sure and guess.certain and (listed or not wary):
        return Guess("accept", reading.meaning, guess.text, certain=False), False
    if reading.meaning and (reading.sure or not wary):
        return Guess("confirm", reading.meaning, guess.text), False
    return guess, reading.for_the_host and not wary
