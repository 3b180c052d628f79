"""A live host that whispers into `ears1`, which the microphone hears as loudly as it is told to.

All is real but the recogniser, which has no part in guarding a whisper.
"""

import os
import queue
from contextlib import ExitStack, closing, contextmanager, nullcontext
from types import SimpleNamespace
from unittest import mock

import numpy as np

from harness.pages import ON_LOOPBACK, Page, chromium
from voicehost.cli.serving import open_page
from voicehost.dialogue.state.wording import SECONDS_A_LETTER, SECONDS_A_LINE
from voicehost.host.language_in_use import LanguageInUse
from voicehost.host.live import opening
from voicehost.host.live.hearing.listening import Listening
from voicehost.host.phone_host import ScreenAndPage
from voicehost.language import load_language
from voicehost.language.vocabulary import Vocabulary
from voicehost.protocol import Ask, DevicesChanged, Places, Route, Say
from voicehost.storage.settings import Settings

NAMES = {1: "Mia", 2: "Ben"}
VOICED = 3e-4  # root mean square below 500 Hz, where a hush has nothing
IDLE = SimpleNamespace(close=lambda: None, show=lambda _: None, present=False)


def whisper(text, prompt=False):
    return Say(1, text, seconds=SECONDS_A_LINE + SECONDS_A_LETTER * len(text), prompt=prompt)


def seconds_of_words(recording, since, until=np.inf):
    """From the first voiced sound to the last."""
    samples = recording.between(since, until).mean(axis=1)
    size = recording.rate // 50
    frames = samples[: len(samples) // size * size].reshape(-1, size) * np.hanning(size)
    spectra = np.fft.rfft(frames) * 2 / size
    low, whole = np.linalg.norm(spectra[:, 2:11], axis=1), np.linalg.norm(spectra, axis=1)
    # A hush that is cut off clicks, and a little of a click is low too.
    voiced = np.flatnonzero((low > VOICED) & (low > 0.7 * whole))
    return (voiced[-1] - voiced[0] + 1) / 50 if len(voiced) else 0.0


class Whispering:
    def __init__(self, table, host):
        self.table, self.host, self.output = table, host, "ears1"
        self.ears, self.air = table.record("ears1"), table.record("air")
        self._loop = table.carry("air", "mic-mouth")

    def sound_in_room(self, decibels):
        """With None, nothing of the whisper is in the air."""
        share = 0 if decibels is None else 10 ** (decibels / 20)
        self.table.pactl("set-sink-volume", "air", f"{share:.5f}")

    def delay(self, seconds):
        """It adds to the 30 ms that the first loop takes, and the host is told of neither."""
        self.table.pactl("unload-module", self._loop)
        self._loop = self.table.carry("air", "mic-mouth", round(1000 * seconds))

    def perform(self, *cues, patience=0.6, alone=False):
        """The host's reply."""
        ask = Ask(1, (), Vocabulary({}), patience)
        return self.host.exchange([Route({1: self.output}, alone=alone), *cues], ask)

    def seat_phone(self, page, arrivals):
        self.perform(Places(NAMES, tuple(NAMES), {}), patience=0)
        self.page = page
        page.button(NAMES[1]).click()
        self.output = arrivals.get(timeout=120).phone
        places = Places(NAMES, tuple(NAMES), {1: self.output})
        while isinstance(self.perform(places), DevicesChanged):
            pass


@contextmanager
def whispering(table, playwright=None, voice="auto"):
    """With `playwright`, the whispers go to a page in Chromium, which plays into `ears1`."""
    table.add_output("air")
    table.carry("ears1", "air")
    settings, screens = Settings(voice=voice), ScreenAndPage(IDLE)
    in_use = LanguageInUse(load_language(), nullcontext)
    with ExitStack() as opened:
        for name in ("open_recogniser", "Keyboard"):
            opened.enter_context(mock.patch.object(opening, name, lambda *_: IDLE))
        opened.enter_context(mock.patch.multiple(Listening, expect=mock.DEFAULT, can_wait=True))
        opened.enter_context(mock.patch.dict(os.environ, ON_LOOPBACK))
        devices = {"mic": ["mic"], "speaker": "room", "ears": ["ears1"]}
        host = opened.enter_context(
            opening.open_live_host(
                **devices, settings=settings, in_use=in_use, screen=screens, front_end=False
            )
        )
        host.whisper("Hello.")  # waits for the voice to load
        result = Whispering(table, host)
        if playwright:
            arrivals = queue.SimpleQueue()
            server, _ = open_page(host, screens, in_use, settings, arrivals)
            screens.page = opened.enter_context(closing(server))
            server.open(True, 0)
            browser = opened.enter_context(chromium(playwright, table, "ears1"))
            result.seat_phone(Page(browser, server.url), arrivals)
        result.perform(patience=1)
        yield result
