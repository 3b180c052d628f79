"""Gives a transcript that is no listed phrase to the code that understands typed lines."""

import math
from dataclasses import replace

from voicehost.dialogue.decision import Situation, decide, decide_at_once
from voicehost.language.by_ear import by_ear
from voicehost.language.chances import Chances, Understand, cost_of
from voicehost.language.vocabulary import Vocabulary, plain_words
from voicehost.speech.recognition.recogniser import Guess, Readiness

_A_SENTENCE = 3  # words


def listed_phrases_only(text: str, vocabulary: Vocabulary) -> Chances:
    meaning = vocabulary.understand(text)
    return Chances({meaning: 1.0} if meaning else {})


def understood(
    guess: Guess,
    vocabulary: Vocabulary,
    understand: Understand,
    readiness: Readiness,
    prompted: bool = True,
) -> tuple[Guess, bool]:
    """The better guess, and whether the words are plainly for the host though they mean nothing.

    Amid talk, a sentence that is not a listed phrase is confirmed before it moves anything.
    """
    words, wary = plain_words(guess.text), readiness == "wary"
    if not words or (guess.verdict == "accept" and guess.meaning):
        return guess, False
    listed = by_ear(vocabulary).understand(guess.text)
    if guess.verdict == "accept":  # free text, which the dialogue reads for itself
        return replace(guess, meaning=listed), False
    weighed = listed and not listed.is_small_talk
    if len(words) < _A_SENTENCE and (weighed or not guess.certain or guess.verdict == "confirm"):
        return guess, False
    chances = Chances({listed: 1.0}) if listed else understand(guess.text, vocabulary)
    costs = {meaning: cost_of(meaning, vocabulary) for meaning in chances.meanings}
    decision = decide(chances, Situation(costs, 0.0 if prompted and not wary else math.inf))
    sure = decision.do == "act"
    if not (meaning := decision.meaning):
        return guess, decision.do == "ask" and not wary
    in_passing = len(words) == 1 and readiness != "eager"  # "right" is a yes only as an answer
    if in_passing and not sure:
        return guess, False
    if sure and not in_passing and guess.certain and (weighed or not wary):
        return Guess("accept", meaning, guess.text, certain=False), False
    if meaning.is_small_talk or (wary and (meaning.command or not sure)):
        return guess, False
    return Guess("confirm", meaning, guess.text), False


def following(answer: Guess, guess: Guess, vocabulary: Vocabulary, understand: Understand) -> Guess:
    """What goes on from an answer must bear it out, as "nine, the shop shuts then" does not."""
    is_a_correction = guess.verdict == "accept" and guess.meaning and not guess.meaning.command
    if is_a_correction or len(plain_words(guess.text)) < _A_SENTENCE:
        return guess
    chances = understand(f"{answer.text}, {guess.text}", vocabulary)
    whole = decide_at_once(chances, replace(vocabulary, final=False))
    if whole.do == "act" and whole.meaning == answer.meaning:
        return Guess(text=guess.text)  # "maybe ten, I'm not sure" is no call for help
    if guess.verdict == "accept":
        return guess
    is_an_answer = whole.meaning and not whole.meaning.command
    return Guess("confirm", whole.meaning if is_an_answer else answer.meaning, guess.text)
