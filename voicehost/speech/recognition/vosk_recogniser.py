"""Hears answers with Vosk, which is given each question's phrases as its grammar."""

import json
from functools import partial
from pathlib import Path
from typing import Any
from unicodedata import normalize

from voicehost.errors import UserError
from voicehost.language.vocabulary import Vocabulary
from voicehost.protocol import Heard
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.recognition.recogniser import Recent, conditioned

_ANYTHING_ELSE = "[unk]"
_ACCEPT = 0.85  # Vosk's confidence in the least certain word
_CONFIRM = 0.5


def check_vosk_model(folder: Path) -> None:
    """Refuses a folder that holds no model, or one that would ignore our grammars."""
    remedy = "run `voicehost vosk` to fetch the small English one"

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
            self._model = vosk.Model(model_path=str(folder))
        except Exception as error:  # the library raises nothing narrower
            raise UserError(
                f"The Vosk model in {folder} is damaged; run `voicehost vosk` to fetch it again."
            ) from error
        self._new_decoder = partial(vosk.KaldiRecognizer, self._model, LISTENING_RATE)
        self._decoders = Recent(self._decoder_for)

    def prepare(self, vocabulary: Vocabulary) -> None:
        self._decoders.get(vocabulary)

    def recognise(self, samples: Samples, vocabulary: Vocabulary) -> Heard:
        decoder = self._decoders.get(vocabulary)
        pcm = (conditioned(samples) * 32767).astype("<i2").tobytes()
        results = []
        for start in range(0, len(pcm), LISTENING_RATE):
            if decoder.AcceptWaveform(pcm[start : start + LISTENING_RATE]):
                results.append(decoder.Result())
        results.append(decoder.FinalResult())
        words = [word for result in results for word in json.loads(result).get("result", [])]
        return guess_from(words, vocabulary)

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
        if vocabulary.open_ended:
            decoder = self._new_decoder()
        else:
            decoder = self._new_decoder(json.dumps(self.grammar(vocabulary), ensure_ascii=False))
        decoder.SetWords(True)
        return decoder


def guess_from(words: list[dict[str, Any]], vocabulary: Vocabulary) -> Heard:
    """A grammar only makes its phrases likely, so what comes back is checked against them."""
    text = " ".join(word["word"] for word in words)
    confidence = min((word["conf"] for word in words), default=0)
    meaning = vocabulary.understand(text)
    if _ANYTHING_ELSE in text or confidence < _CONFIRM or not (meaning or vocabulary.open_ended):
        return Heard(text=text)
    return Heard("accept" if confidence >= _ACCEPT else "confirm", meaning, text)
