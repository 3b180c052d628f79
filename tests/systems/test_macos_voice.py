"""pyttsx3's real driver for macOS, on stand-ins for the parts of Cocoa that it calls."""

import sys
from collections import deque
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np
import pytest
import pyttsx3
import soundfile

from voicehost.sound.clip import Clip
from voicehost.speech.synthesis import system_voice
from voicehost.speech.synthesis.narrator import Narrator
from voicehost.storage.line_cache import LineCache

RATE = 22_050


class CocoaObject:
    @classmethod
    def alloc(cls):
        return cls()

    def init(self):
        return self


class Stopper(CocoaObject):
    current = None

    def shouldRun(self):
        return not self.shouldStop

    @classmethod
    def addRunLoopStopper_toRunLoop_(cls, stopper, _loop):
        Stopper.current = stopper

    @classmethod
    def removeRunLoopStopperFromRunLoop_(cls, _loop):
        Stopper.current = None


class Synthesiser:
    """It makes an empty file at once, and fills it some turns of the run loop later."""

    def __init__(self, turns):
        self._turns, self._job = turns, None

    def __getattr__(self, _name):
        return Mock(return_value=[])

    def setDelegate_(self, delegate):
        self._delegate = delegate

    def startSpeakingString_toURL_(self, text, path):
        soundfile.write(path, [], RATE, format="AIFF")
        self._job = job = (text, path)
        self._turns.append(lambda: self._turns.append(lambda: self._finish(job)))

    def stopSpeaking(self):
        self._job = None

    def _finish(self, job):
        if self._job is job:
            soundfile.write(job[1], np.full(100 * len(job[0]), 0.5), RATE, format="AIFF")
            self._delegate.speechSynthesizer_didFinishSpeaking_(self, True)


@pytest.fixture
def macos(monkeypatch):
    turns = deque()
    foundation, kit, helper = Mock(NSObject=CocoaObject), Mock(), Mock()
    foundation.NSURL.fileURLWithPath_ = str
    foundation.NSTimer.scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_ = (
        lambda _delay, target, *_: turns.appendleft(lambda: target.onPumpFirst_(None))
    )
    foundation.NSRunLoop.currentRunLoop().runMode_beforeDate_ = lambda *_: turns.popleft()() or True
    kit.NSSpeechSynthesizer = Mock(availableVoices=list)
    kit.NSSpeechSynthesizer.alloc().initWithVoice_.return_value = Synthesiser(turns)
    helper.PyObjCAppHelperRunLoopStopper = Stopper
    helper.stopEventLoop = lambda: Stopper.current.stop()
    stand_ins = {
        "objc": SimpleNamespace(python_method=lambda method: method, super=super),
        "Foundation": foundation,
        "AppKit": kit,
        "PyObjCTools": SimpleNamespace(AppHelper=helper),
        "PyObjCTools.AppHelper": helper,
    }
    for name, module in stand_ins.items():
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.setattr(pyttsx3, "init", lambda: pyttsx3.Engine("nsss"))
    monkeypatch.setattr(system_voice, "sys", SimpleNamespace(platform="darwin"))
    yield
    sys.modules.pop("pyttsx3.drivers.nsss", None)


@pytest.mark.usefixtures("macos")
def test_the_stand_ins_go_mute_after_one_line_as_macos_does(tmp_path):
    engine, lengths = pyttsx3.init(), []
    for _ in range(2):
        engine.save_to_file("Hello.", str(tmp_path / "line"))
        engine.runAndWait()
        lengths.append(soundfile.info(tmp_path / "line").frames)
    assert lengths == [600, 0]


@pytest.mark.usefixtures("macos")
def test_every_line_is_spoken():
    engine = system_voice._SystemEngine("en_US")
    lines = ["Hi.", "Hello.", "Your turn."]
    assert [len(engine.render(line).samples) for line in lines] == [300, 600, 1000]


def test_an_empty_clip_is_neither_cached_nor_taken_from_the_cache():
    empty, cache = Clip(np.zeros(0, np.float32), RATE), LineCache()
    voice = SimpleNamespace(name="mute", render=lambda _: empty, close=lambda: None)
    voice.render_ahead = voice.render
    with closing(Narrator(voice, cache)) as narrator:
        list(narrator.speak("Hello."))
        narrator.prepare(["Goodbye."])
        narrator.work_ahead()
        assert not cache.get("mute", "Hello.") and not cache.get("mute", "Goodbye.")

        cache.put("mute", "Hello.", empty)
        voice.render = lambda _: Clip(np.full(RATE, 0.5, np.float32), RATE)
        assert next(narrator.speak("Hello.")).samples.any()
