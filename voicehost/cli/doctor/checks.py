"""The checks behind `voicehost doctor` that need nobody to speak."""

import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

import numpy as np

from voicehost.cli.doctor.findings import Finding, verbatim
from voicehost.cli.doctor.trials import ListeningTrial
from voicehost.errors import UserError
from voicehost.language import Language
from voicehost.paths import saves_folder
from voicehost.sound.clip import LISTENING_RATE
from voicehost.sound.cpp_runtime import require_cpp_runtime
from voicehost.sound.devices.listing import Devices, list_devices
from voicehost.speech.meaning.sentence_model import embedder_of, sentence_model_folder
from voicehost.speech.recognition.supervised import open_recogniser
from voicehost.speech.recognition.whisper.conversion import whisper_folder
from voicehost.speech.synthesis.piper_voice import (
    PiperVoice,
    piper_downloaded,
    piper_folder,
    piper_installed,
)
from voicehost.speech.synthesis.system_voice import Pyttsx3Voice
from voicehost.speech.synthesis.voice import Voice
from voicehost.speech.worker import Worker, WorkerFailed
from voicehost.storage.ini import BadLine
from voicehost.storage.private_files import make_private_folder
from voicehost.storage.settings import (
    Settings,
    house_rules_path,
    load_house_values,
    load_settings,
    settings_path,
)

_LEAST_FREE_BYTES = 10_000_000


class _Result:
    """A message's id, and the details that it prints."""

    def __init__(self, message: str, **details: object) -> None:
        self.message, self.details = message, details


class _Fault(_Result):
    """Its message gives the cause and the remedy."""


class Checkup:
    """Runs the checks, and keeps what turned out to work."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.settings = Settings()
        self.devices = Devices()
        self.voices: list[str] = []
        self.recognisers: list[str] = []
        self._trial = np.zeros(LISTENING_RATE, np.float32)  # until a voice has given better

    def findings(self) -> Iterator[Finding]:
        for subject, check in self.checks().items():
            try:
                result = check()
            except UserError as error:
                line = error.line if isinstance(error, BadLine) else 0
                yield Finding(subject, "doctor-refusal", {"cause": error}, fault=True, line=line)
            else:
                yield Finding(subject, result.message, result.details, isinstance(result, _Fault))

    def checks(self) -> dict[str, Callable[[], _Result]]:
        return {
            "doctor-settings": self._settings,
            "doctor-house-rules": self._house_rules,
            "doctor-saves": _saves,
            **({"doctor-cpp-runtime": _cpp_runtime} if sys.platform == "win32" else {}),
            "doctor-outputs": self._outputs,
            "doctor-microphones": self._microphones,
            "doctor-system-voice": self._system_voice,
            "doctor-piper": self._piper,
            "doctor-whisper": lambda: self._recogniser("whisper", whisper_folder(), "setup"),
            "doctor-vosk": lambda: self._recogniser("vosk", self.vosk_model, "vosk"),
            "doctor-sentences": self._sentences,
            "doctor-libraries": _listening_libraries,
        }

    def _settings(self) -> _Result:
        self.settings = load_settings()
        return _Result(
            "doctor-settings-are",
            recogniser=self.settings.recogniser,
            voice=self.settings.voice,
            cap=self.settings.volume_cap,
            path=settings_path(),
        )

    def _house_rules(self) -> _Result:
        changed = self._listed(list(load_house_values()))
        return _Result("doctor-house-rules-are", changed=changed, path=house_rules_path())

    def _outputs(self) -> _Result:
        self.devices = list_devices()
        if not (room := self.devices.default_output):
            return _Fault("doctor-no-output")
        others = [device.name for device in self.devices.outputs if device != room]
        return _Result("doctor-outputs-are", name=room.name, others=self._listed(others))

    def _microphones(self) -> _Result:
        if not self.devices.microphones:
            return _Fault("doctor-no-microphone")
        names = [device.name for device in self.devices.microphones]
        return _Result("doctor-microphones-are", names=self._listed(names))

    def _system_voice(self) -> _Result:
        remedy = verbatim(self.language.lines, "doctor-system-voice-remedy")
        return self._try_voice("pyttsx3", Pyttsx3Voice(self.language.identity.locale), remedy)

    def _piper(self) -> _Result:
        if self.settings.voice == "pyttsx3":
            return _Result("doctor-not-asked-for")
        if self.settings.voice == "auto" and not piper_installed():
            return _Result("doctor-piper-not-installed")
        name = self.language.models.piper_voice
        is_optional = self.settings.voice == "auto" and not self.language.identity.default
        if is_optional and not piper_downloaded(name):
            return _Result("doctor-not-set-up", command=self._command("setup"))
        remedy = verbatim(self.language.lines, "doctor-piper-remedy", path=piper_folder(name))
        return self._try_voice("piper", PiperVoice(name), remedy)

    def _try_voice(self, name: str, voice: Voice, remedy: str) -> _Result:
        with closing(voice):
            try:
                clip = voice.render(self.language.lines.render("doctor-voice-trial"))
            except WorkerFailed as failure:
                return _Fault("doctor-voice-fails", cause=failure, remedy=remedy)
        if not clip.samples.any():
            return _Fault("doctor-voice-silent", remedy=remedy)
        self.voices.append(name)
        self._trial = clip.at_rate(LISTENING_RATE).samples
        return _Result("doctor-works")

    def _recogniser(self, name: str, folder: Path | None, command: str) -> _Result:
        command = self._command(command)
        is_chosen = name == self.settings.listening_in(self.language)[0]
        if not is_chosen and not (folder and folder.exists()):
            return _Result("doctor-not-set-up", command=command)
        with closing(open_recogniser(self.language, name, self.vosk_model)) as recogniser:
            try:
                recogniser.recognise(self._trial, self.language.grammar.vocabulary("number"), True)
            except WorkerFailed as failure:
                return _Fault("doctor-model-fails", cause=failure, path=folder, command=command)
        self.recognisers.append(name)
        return _Result("doctor-works")

    @property
    def vosk_model(self) -> Path | None:
        return self.settings.vosk_model_of(self.language)

    def _sentences(self) -> _Result:
        folder = sentence_model_folder(self.language)
        command = self._command("setup")
        if not folder.is_dir():
            return _Result("doctor-not-set-up", command=command)
        with closing(Worker(embedder_of(self.language), folder)) as worker:
            try:
                worker.call("embed", self.language.lines.render("doctor-voice-trial").lower())
            except WorkerFailed as failure:
                return _Fault("doctor-model-fails", cause=failure, path=folder, command=command)
        return _Result("doctor-works")

    def _command(self, name: str) -> str:
        return self.language.command(name).removeprefix("voicehost ")

    def _listed(self, names: list[str]) -> str:
        return ", ".join(names) or self.language.lines.render("doctor-none").lower()


def _saves() -> _Result:
    folder = saves_folder()
    try:
        make_private_folder(folder)
        tempfile.TemporaryFile(dir=folder).close()
        free = shutil.disk_usage(folder).free
    except OSError as error:
        return _Fault("doctor-saves-unwritable", path=folder, cause=error.strerror)
    if free < _LEAST_FREE_BYTES:
        return _Fault("doctor-disk-full", path=folder)
    return _Result("doctor-saves-are", path=folder)


def _listening_libraries() -> _Result:
    with closing(Worker(ListeningTrial)) as worker:
        try:
            worker.wait_ready()
        except WorkerFailed as failure:
            return _Fault("doctor-library-fails", cause=failure)
    return _Result("doctor-works")


def _cpp_runtime() -> _Result:
    require_cpp_runtime()
    return _Result("doctor-works")
