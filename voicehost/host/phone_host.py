"""Any host, with the page beside it. Nothing of `web` is loaded until somebody asks for it."""

import queue
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Protocol

from voicehost.host.interface import Host, Screen
from voicehost.language.vocabulary import Expected, Meaning
from voicehost.protocol import (
    Arrival,
    Ask,
    Button,
    Cue,
    DevicesChanged,
    Equipment,
    Heard,
    Reply,
    Served,
    Typed,
    Wait,
)

if TYPE_CHECKING:
    from voicehost.web.server import PageServer


class PageOpener(Protocol):
    def __call__(self, arrivals: queue.SimpleQueue[Arrival]) -> "tuple[PageServer, Host]":
        """The server, and the host as it is once it takes that server's events."""


class InviteScreen(Screen, Protocol):
    def invite(self, url: str, qr: str | None) -> None: ...


class ScreenAndPage:
    """Standard output, and the page too once there is one."""

    def __init__(self, screen: InviteScreen) -> None:
        self.screen = screen
        self.page: Screen | None = None
        self.is_asking_again = False  # a program would answer a second `ask` line too

    def show(self, output: Cue | Wait) -> None:
        if self.page:
            self.page.show(output)
        if not (self.is_asking_again and isinstance(output, Wait)):
            self.screen.show(output)


class PhoneHost:
    def __init__(
        self, host: Host, screens: ScreenAndPage, open_page: PageOpener, port: int | None
    ) -> None:
        self.server: PageServer | None = None
        self._host = host
        self._screens = screens
        self._open_page = open_page
        self._port = port
        self._news: queue.SimpleQueue[Arrival] = queue.SimpleQueue()
        self._arrivals: dict[str, Arrival] = {}  # whose stations the host has yet to report
        self._disturbed: Wait | None = None  # the last question, if a device broke into it

    @property
    def equipment(self) -> Equipment:
        page = self.server.served if self.server else None
        return replace(self._host.equipment, can_serve=True, page=page)

    def serve(self, to_phones: bool = True) -> Served:
        if self.server is None:
            self.server, self._host = self._open_page(self._news)
            self._screens.page = self.server
        served = self.server.open(to_phones, self._port)
        if served.port:
            self._screens.screen.invite(self.server.url, self.server.terminal_qr())
        return served

    def exchange(self, cues: Sequence[Cue], wait: Wait) -> Reply | None:
        """The words of unpaired phones are listened for too, and never reach the dialogue."""
        server, again = self.server, False
        if server is None:
            return self._completed(self._host.exchange(cues, wait))
        while True:
            words = server.words
            listening = _with_words(wait, words)
            server.begin(listening, words, again or _is_same_move(wait, self._disturbed))
            self._screens.is_asking_again = again
            reply = self._host.exchange(() if again else cues, listening)
            self._screens.is_asking_again, again = False, True
            if phone := _vouched_for(wait, reply, server.words):
                server.vouch_for(phone)
            elif not self._is_ours(reply, wait, words):
                self._disturbed = wait if isinstance(reply, DevicesChanged) else None
                return self._completed(reply)

    def finish(self, cues: Sequence[Cue]) -> None:
        if self.server:
            self.server.begin(None)
        self._host.finish(cues)

    def close(self) -> None:
        if self.server:
            self.server.close()

    def _is_ours(self, reply: Reply | None, wait: Wait, words: Mapping[str, str]) -> bool:
        """A nudge from the lobby, or the word of a phone that has left since."""
        is_nudge = reply == Typed("") and self._host.equipment.spoken
        return is_nudge or _vouched_for(wait, reply, words) is not None

    def _completed(self, reply: Reply | None) -> Reply | None:
        if not isinstance(reply, DevicesChanged):
            return reply
        while not self._news.empty():
            arrival = self._news.get()
            self._arrivals[arrival.phone] = arrival
        here = [phone for phone in self._arrivals if phone in reply.equipment.outputs]
        equipment = replace(reply.equipment, can_serve=True, page=self.equipment.page)
        return replace(reply, equipment=equipment, arrivals=tuple(map(self._arrivals.pop, here)))


def _is_same_move(wait: Wait, earlier: Wait | None) -> bool:
    """Then a tap still counts, though another's phone came or went as the finger fell."""
    if not (isinstance(wait, Ask) and isinstance(earlier, Ask)):
        return False
    are_moves = all(wait.buttons.get(name, Button()).move for name in wait.answers)
    same = (wait.seat, wait.answers, wait.buttons) == (
        earlier.seat,
        earlier.answers,
        earlier.buttons,
    )
    return are_moves and same


def _with_words(wait: Wait, words: Mapping[str, str]) -> Wait:
    if not (words and isinstance(wait, Ask)) or wait.passing:
        return wait
    vocabulary = wait.vocabulary
    new = [word for word in words if word not in vocabulary.phrases]
    phrases = {**vocabulary.phrases, **{word: Meaning(word) for word in new}}
    answers = {**vocabulary.answers, **dict.fromkeys(new, Expected(listed=False))}
    return replace(wait, vocabulary=replace(vocabulary, phrases=phrases, answers=answers))


def _vouched_for(wait: Wait, reply: Reply | None, words: Mapping[str, str]) -> str | None:
    listening = _with_words(wait, words)
    if listening is wait or not isinstance(listening, Ask):
        return None
    meaning = reply.meaning if isinstance(reply, Heard) else None
    if isinstance(reply, Typed):
        meaning = listening.vocabulary.understand(reply.text)
    return words.get(meaning.name) if meaning and not meaning.command else None
