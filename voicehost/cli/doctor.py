"""`voicehost doctor`: says what works, and how to mend what does not."""

import argparse
import time
from contextlib import ExitStack, closing

import numpy as np

from voicehost.cli.checkup import Checkup, Finding
from voicehost.engine import ROOM
from voicehost.language import Language
from voicehost.language.vocabulary import Vocabulary
from voicehost.sound.clip import Samples
from voicehost.sound.devices.microphone import Microphone
from voicehost.sound.playback.loudness import Loudness
from voicehost.sound.playback.routing import Outputs
from voicehost.speech.recognition.listener import Listener
from voicehost.speech.recognition.supervised import open_recogniser
from voicehost.speech.synthesis.narrator import open_narrator
from voicehost.speech.worker import WorkerFailed
from voicehost.storage.line_cache import LineCache
from voicehost.storage.settings import settings_path

TRIAL_NUMBERS = (3, 6, 9, 2, 5)
ANSWER_SECONDS = 3.0

_DEAD_LEVEL = 1e-4  # even a quiet room is louder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--quiet", action="store_true", help="neither speak nor listen")


def run(arguments: argparse.Namespace, language: Language) -> int:
    """The status is 1 if there is a fault."""
    checkup = Checkup(language)
    faults = [finding for finding in map(_show, checkup.findings()) if finding.fault]
    with ExitStack() as cleanup:
        room = _Room(checkup, cleanup, arguments.quiet)
        if room.audible:
            room.say("doctor-speaker")
            faults += map(_show, room.try_devices())
            for fault in faults:
                room.speak(f"{fault.subject}. {fault.text}")
            if len(checkup.recognisers) > 1 and room.microphone:
                _compare(room, checkup)
        room.say("doctor-faults" if faults else "doctor-well", count=len(faults))
    return 1 if faults else 0


def _show(finding: Finding) -> Finding:
    print(f"{'Fault' if finding.fault else 'OK'}: {finding.subject}. {finding.text}", flush=True)
    return finding


class _Room:
    """The default speaker and microphone, as far as they work."""

    def __init__(self, checkup: Checkup, cleanup: ExitStack, quiet: bool) -> None:
        self._settings = checkup.settings
        self._language = checkup.language
        speaker, microphone = checkup.devices.default_output, checkup.devices.default_microphone
        self.audible = bool(speaker and checkup.voices and not quiet)
        self.microphone = Microphone(microphone.name) if microphone else None
        if self.microphone:
            cleanup.callback(self.microphone.close)
        if speaker and self.audible:
            self._narrator = cleanup.enter_context(
                closing(open_narrator(checkup.language, LineCache(), checkup.voices[-1]))
            )
            outputs = Outputs(checkup.devices, speaker.name, Loudness(self._settings.volume_cap))
            self._outputs = cleanup.enter_context(closing(outputs))

    def say(self, message: str, **facts: int | str) -> None:
        text = self._language.lines.render(message, facts)
        print(text, flush=True)
        self.speak(text)

    def speak(self, text: str) -> None:
        if self.audible and not self._settings.screen_reader:
            # As private, so that a path with the user's name in it is not cached.
            for clip in self._narrator.speak(text, private=True):
                self._outputs.play(ROOM, clip).wait()

    def try_devices(self) -> list[Finding]:
        faults = []
        if self._outputs.failing:
            remedy = "It will not play; close other sound programs, or choose another default."
            faults.append(Finding("Room speaker", remedy, fault=True))
        if self.microphone:
            self.microphone.open()
            self.say("doctor-microphone")
            if np.abs(self.record()).max(initial=0) < _DEAD_LEVEL:
                remedy = "It hears nothing; unmute it, and allow this program to use it."
                faults.append(Finding(f"Microphone {self.microphone.name}", remedy, fault=True))
                self.microphone = None
        return faults

    def record(self) -> Samples:
        """The next few seconds, which stay in memory."""
        assert self.microphone
        self.microphone.read()
        time.sleep(ANSWER_SECONDS)
        blocks = [block for _, block in self.microphone.read()]
        return np.concatenate([np.zeros(0, np.float32), *blocks])


def _compare(room: _Room, checkup: Checkup) -> None:
    """Both recognisers get the very same sound, down the path that a game uses."""
    vocabulary = checkup.language.grammar.vocabulary("number")
    scores = dict.fromkeys(checkup.recognisers, 0)
    with ExitStack() as cleanup:
        listeners = {}
        for name in scores:
            recogniser = open_recogniser(checkup.language, name, checkup.settings.vosk_model)
            listeners[name] = Listener(cleanup.enter_context(closing(recogniser)))
        room.say("doctor-compare")
        for number in TRIAL_NUMBERS:
            word = checkup.language.spell(number)
            room.say("doctor-word", word=word)
            samples = room.record()
            for name, listener in listeners.items():
                scores[name] += _understands(listener, vocabulary, samples, word)
    for name, right in scores.items():
        room.say("doctor-score", recogniser=name, right=right, count=len(TRIAL_NUMBERS))
    best = max(scores, key=scores.__getitem__)
    if min(scores.values()) == scores[best]:
        room.say("doctor-equal" if scores[best] else "doctor-neither")
    else:
        room.say("doctor-better", recogniser=best)
        if best != checkup.settings.recogniser:
            print(f"To use it, write recogniser = {best} in {settings_path()}.")


def _understands(listener: Listener, vocabulary: Vocabulary, samples: Samples, word: str) -> bool:
    listener.reset()
    listener.expect(vocabulary)
    try:
        hearings = listener.feed(samples) + listener.flush()
    except WorkerFailed:
        return False
    meant = vocabulary.understand(word)
    return any(heard.verdict == "accept" and heard.meaning == meant for heard in hearings)
