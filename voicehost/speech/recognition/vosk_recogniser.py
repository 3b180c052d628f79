"""Hears answers with Vosk, which is given each question's phrases as its grammar."""

import json
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any
from unicodedata import normalize

from voicehost.errors import UserError
from voicehost.language.vocabulary import Vocabulary
from voicehost.paths import ascii_route
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.recognition.recogniser import Guess, Leaning, Recent, conditioned

VOSK_SECONDS = 6.0  # for one utterance, since the free decoder builds its graph as it goes

_ANYTHING_ELSE = "[unk]"
_ACCEPT = 0.85  # Vosk's confidence in the least certain word
_CONFIRM = 0.5
_LONGEST_PHRASE = 3 * LISTENING_RATE // 2  # samples, beyond which it may be a sentence

Word = dict[str, Any]


def check_vosk_model(folder: Path) -> None:
    """Refuses a folder that holds no model, or one that would ignore our grammars."""
    remedy = "run `voicehost vosk` to fetch one that fits"

    def holds(subfolder: str, name: str) -> bool:
        return (folder / subfolder / name).is_file() or (folder / name).is_file()

    if not holds("am", "final.mdl") or not holds("conf", "mfcc.conf"):
        raise UserError(f"There is no Vosk model in {folder}; {remedy}.")
    if holds("graph", "HCLG.fst") or not (holds("graph", "HCLr.fst") and holds("graph", "Gr.fst")):
        raise UserError(f"The Vosk model in {folder} cannot follow a grammar; {remedy}.")


class VoskRecogniser:
    def __init__(self, folder: Path) -> None:
        import vosk

        vosk.SetLogLevel(-1)  # its log would hold the grammar, and so the code words
        try:
            self._model = vosk.Model(model_path=ascii_route(folder))
        except Exception as error:  # the library raises nothing narrower
            raise UserError(
                f"The Vosk model in {folder} is damaged; run `voicehost vosk` to fetch it again."
            ) from error
        self._new_decoder = partial(vosk.KaldiRecognizer, self._model, LISTENING_RATE)
        self._decoders = Recent(self._decoder_for)
        self._free_decoder = self._new_decoder()

    def prepare(self, vocabulary: Vocabulary) -> None:
        if not vocabulary.open_ended:
            self._decoders.get(vocabulary)

    def recognise(self, samples: Samples, vocabulary: Vocabulary, leaning: Leaning) -> Guess:
        """What fits none of the phrases is heard again, by a decoder that knows every word."""
        pcm = (conditioned(samples) * 32767).astype("<i2").tobytes()
        if not vocabulary.open_ended:
            guess = guess_from(_words_in(pcm, self._decoders.get(vocabulary)), vocabulary)
            if guess.verdict == "accept" and len(samples) < _LONGEST_PHRASE:
                return guess
            return either(guess, _words_in(pcm, self._free_decoder))
        return guess_from(_words_in(pcm, self._free_decoder), vocabulary)

    def close(self) -> None:
        """The model goes with the object."""

    def grammar(self, vocabulary: Vocabulary) -> list[str]:
        """The phrases whose every word the model knows. It would drop other words silently."""
        small = vocabulary.small
        said = [
            *vocabulary.phrases,
            *small.fillers,
            *small.corrections,
            *small.negations,
            _ANYTHING_ELSE,
        ]
        return [
            phrase
            for phrase in dict.fromkeys(normalize("NFC", phrase) for phrase in said)
            if all(self._model.vosk_model_find_word(word) >= 0 for word in phrase.split())
        ]

    def _decoder_for(self, vocabulary: Vocabulary) -> Any:
        return self._new_decoder(json.dumps(self.grammar(vocabulary), ensure_ascii=False))


def _words_in(pcm: bytes, decoder: Any) -> list[Word]:
    decoder.SetWords(True)
    results = []
    for start in range(0, len(pcm), LISTENING_RATE):
        if decoder.AcceptWaveform(pcm[start : start + LISTENING_RATE]):
            results.append(decoder.Result())
    results.append(decoder.FinalResult())
    return [word for result in results for word in json.loads(result).get("result", [])]


def guess_from(words: list[Word], vocabulary: Vocabulary) -> Guess:
    """A grammar only makes its phrases likely, so what comes back is checked against them."""
    text = " ".join(word["word"] for word in words)
    meaning = vocabulary.understand(text)
    if vocabulary.open_ended and not meaning:
        return Guess("accept" if _usual_confidence(words) >= _CONFIRM else "ignore", None, text)
    confidence = min((word["conf"] for word in words), default=0)
    if _ANYTHING_ELSE in text or confidence < _CONFIRM or not meaning:
        return Guess(text=text)
    return Guess("accept" if confidence >= _ACCEPT else "confirm", meaning, text)


def either(by_grammar: Guess, free_words: list[Word]) -> Guess:
    """A grammar squeezes any sentence into its phrases, so a sure transcript outranks it."""
    if by_grammar.meaning and len(free_words) <= len(by_grammar.text.split()):
        return by_grammar
    text = " ".join(word["word"] for word in free_words)
    certain = _usual_confidence(free_words) >= _ACCEPT
    if by_grammar.verdict == "accept" and not certain:
        return replace(by_grammar, verdict="confirm")
    return Guess(text=text, certain=certain)


def _usual_confidence(words: list[Word]) -> float:
    return fmean(word["conf"] for word in words) if words else 0.0
