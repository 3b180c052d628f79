"""Renders sentences on a thread, ahead of their turn."""

import queue
import threading
import weakref
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from voicehost.host.rendering import Renderer, SentenceToSay
from voicehost.sound.clip import Clip
from voicehost.sound.event_queue import EventQueue, LiveEvent
from voicehost.sound.failures import log_failure

PREPARING_SECONDS = 0.015  # between questions to a voice that works ahead


@dataclass(frozen=True, eq=False)
class Voiced(LiveEvent):
    sentence: SentenceToSay
    clip: Clip | None  # None where no voice works


@dataclass(frozen=True)
class _Order:
    sentences: tuple[SentenceToSay, ...]
    likely: tuple[str, ...]


class Voicing:
    def __init__(self, renderer: Renderer, events: EventQueue) -> None:
        self._renderer = renderer
        self._events = events
        self._orders: queue.SimpleQueue[_Order | None] = queue.SimpleQueue()
        threading.Thread(target=self._work, name="voicing", daemon=True).start()

    def order(self, sentences: Sequence[SentenceToSay], likely: Sequence[str] = ()) -> None:
        """Replaces the last order. The `likely` public lines go to the cache afterwards."""
        self._orders.put(_Order(tuple(sentences), tuple(likely)))

    def close(self) -> None:
        self._orders.put(None)

    def _work(self) -> None:
        narrator = self._renderer.narrator
        due: deque[SentenceToSay] = deque()
        done: weakref.WeakSet[SentenceToSay] = weakref.WeakSet()
        while True:
            wait = 0 if due else PREPARING_SECONDS if narrator.preparing else None
            try:
                order = self._orders.get(timeout=wait)
            except queue.Empty:
                if due:
                    done.add(due[0])
                    self._voice(due.popleft())
                else:
                    narrator.work_ahead()
                continue
            if order is None:
                return
            due = deque(sentence for sentence in order.sentences if sentence not in done)
            narrator.prepare(order.likely)

    def _voice(self, sentence: SentenceToSay) -> None:
        try:
            clip = self._renderer.render(sentence)
        except Exception as error:  # whatever went wrong, the line must not be waited for
            log_failure("The voice", error)
            clip = None
        self._events.put(Voiced(sentence, clip))
