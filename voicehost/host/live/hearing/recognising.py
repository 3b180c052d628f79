"""Runs the listener on a thread, since it waits for the recogniser."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

from voicehost.language.vocabulary import Vocabulary
from voicehost.protocol import Heard
from voicehost.sound.clip import Samples
from voicehost.sound.event_queue import EventQueue, LiveEvent
from voicehost.sound.failures import log_failure
from voicehost.speech.recognition.listener import Listener

T = TypeVar("T")
News: TypeAlias = Callable[[Listener], None]  # for the listener, before its next sound


@dataclass(frozen=True, eq=False)
class JobDone(LiveEvent):
    job: Future[Any]


@dataclass(frozen=True, eq=False)
class RecognitionFailed(LiveEvent):
    pass


@dataclass(frozen=True)
class Progress:
    utterances: tuple[Heard, ...]
    speaking: bool  # another is under way
    too_loud: bool


class Recognising:
    """`feed` and `judge` are only for jobs given to `submit`."""

    def __init__(self, make_listener: Callable[[], Listener], events: EventQueue) -> None:
        self._make_listener = make_listener
        self._events = events
        self._thread = ThreadPoolExecutor(1, "recognising")

    def submit(self, job: Callable[[], T]) -> Future[T]:
        future = self._thread.submit(job)
        future.add_done_callback(lambda done: self._events.put(JobDone(done)))
        return future

    def feed(self, news: Sequence[News], samples: Samples) -> Progress | None:
        """None after a failure, which leaves a gap."""
        try:
            for tell in news:
                tell(self._listener)
            utterances = tuple(self._listener.feed(samples))
            return Progress(utterances, self._listener.speaking, self._listener.too_loud)
        except Exception as error:  # whatever went wrong, the players must be heard again
            self._report(error)
            return None

    def judge(self, samples: Samples, vocabulary: Vocabulary) -> Heard:
        """Recognises an utterance that is already cut."""
        try:
            return self._listener.judge(samples, vocabulary)
        except Exception as error:
            self._report(error)
            return Heard("ignore", attempt=True)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    @cached_property
    def _listener(self) -> Listener:
        return self._make_listener()

    def _report(self, error: Exception) -> None:
        log_failure("Recognition", error)
        self._events.put(RecognitionFailed())
