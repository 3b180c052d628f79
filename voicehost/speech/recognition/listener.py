"""Cuts a stream of samples into utterances, and puts what each may mean to the turn."""

import time
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from voicehost.dialogue.turn import PATIENCE, PAUSE, Ending, Said, Turn
from voicehost.language.by_ear import is_left_hanging
from voicehost.language.chances import Understand
from voicehost.language.vocabulary import Vocabulary
from voicehost.protocol import Heard
from voicehost.sound.analysis.activity import FRAME, VoiceActivity
from voicehost.sound.analysis.utterances import (
    FRAME_SECONDS,
    LONG_PAUSE,
    LONGEST,
    ONE_BREATH,
    SPEECH,
    TAIL,
    Room,
    Utterance,
    Utterances,
    frames_in,
)
from voicehost.sound.clip import LISTENING_RATE, Samples
from voicehost.speech.recognition.recogniser import Evidence, Recogniser

_LOOK_AT_SENTENCE = frames_in(0.22)  # of silence; a word is looked at as soon as it has its tail
_AFTER_PRESS = frames_in(2.2)
_AFTER_RELEASE = frames_in(0.4)  # a held key repeats sooner than this
_A_WORD = frames_in(1.0)
_LONGEST_AMID_TALK = frames_in(2.0)
_LOOK_FOR_A_LOUD_WORD = frames_in(2.6)  # into an utterance that has not stopped


class _Look(NamedTuple):
    utterance: Utterance
    ending: Ending
    seconds: float  # of computing

    @property
    def heard(self) -> Heard:
        return self.ending.heard


class Listener:
    """Has no clock and no thread: `feed` takes as long as recognising does."""

    def __init__(self, recogniser: Recogniser, understand: Understand) -> None:
        self._recogniser = recogniser
        self._understand = understand
        self._utterances = Utterances()
        self._turn = Turn(understand, Vocabulary({}))
        self._key_lasts_until = 0
        self.reset()

    @property
    def speaking(self) -> bool:
        """Whether an utterance is under way or undecided. A room's endless talk is none."""
        utterances = self._utterances
        return bool(utterances.keyed) or any(not said.amid_talk for said in utterances.open)

    @property
    def too_loud(self) -> bool:
        """Whether there is steady talk, above which the last answer, if any, would not rise."""
        return self._utterances.room.drowns(self._answer_level)

    def expect(
        self, vocabulary: Vocabulary, host_speaks: bool = False, passing: bool = False
    ) -> None:
        """Changes the question. An utterance under way is kept, and judged by the new one."""
        self._turn.open(vocabulary, host_speaks, passing)
        self._look: _Look | None = None
        self._recogniser.prepare(vocabulary)

    def invite(self, at: float | None = None) -> None:
        """The question has been spoken to its end, by now or at this moment."""
        self._turn.asked(self._moment(self._utterances.now) if at is None else at)

    def attend(self) -> None:
        """The key to talk is down, so what is said now is for the host, however loud the room."""
        utterances, now = self._utterances, self._utterances.now
        utterances.keyed = utterances.keyed or Utterance(now, now, kept_until=now)
        self._key_lasts_until = max(utterances.keyed.start + _AFTER_PRESS, now + _AFTER_RELEASE)

    def reset(self) -> None:
        """Forgets all that was heard, and counts time from zero."""
        self._utterances.room = Room()
        self._turn = Turn(self._understand, self._turn.vocabulary)
        self._answer_level = 0.0
        self.resume(0)

    def resume(self, at: float) -> None:
        """The next sample is from this moment, in the same room and conversation."""
        self._utterances.start_again()
        self._origin = at
        self._spare: Samples = np.zeros(0, np.float32)
        self._look = None
        self._rambling: Utterance | None = None  # too far from any answer to look at in each pause

    def feed(self, samples: Samples) -> list[Heard]:
        """Takes any number of 16 kHz samples, and returns the turns that they end."""
        audio = np.concatenate([self._spare, samples], dtype=np.float32)
        audio[~np.isfinite(audio)] = 0
        whole = len(audio) // FRAME * FRAME
        self._spare = audio[whole:]
        heard = []
        for frame in audio[:whole].reshape(-1, FRAME):
            # After "what?" and a long pause, "four" is an answer. After "not" it is none.
            hanging = self._look and is_left_hanging(self._turn.vocabulary, self._look.heard.text)
            if self._utterances.take(frame, may_split=not hanging):
                self._look = None
            heard += self._in_silence(to_come=0) or self._after_key()
        return heard

    def flush(self) -> list[Heard]:
        """Ends the utterance under way, as at the end of a recording."""
        heard = self.feed(np.zeros(-len(self._spare) % FRAME, np.float32))
        return heard + self._in_silence(to_come=frames_in(2 * PATIENCE))

    def judge(self, samples: Samples, vocabulary: Vocabulary) -> Heard:
        """A call that is already cut, just after its cue. It leaves the stream alone."""
        activity, turn = VoiceActivity(), Turn(self._understand, vocabulary)
        frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
        if len(frames) > LONGEST or not any(activity.chance(frame) > SPEECH for frame in frames):
            return Heard("ignore")
        turn.asked(0)
        evidence = self._recogniser.recognise(samples, vocabulary, write_down=False)
        chances = evidence.chances(vocabulary, self._understand, is_a_call=False)
        return turn.hear(Said(chances, evidence.text, 0, len(samples) / LISTENING_RATE)).heard

    def _in_silence(self, to_come: int) -> list[Heard]:
        if not self._utterances.open:
            return []
        whole, now = self._utterances.open[0], self._utterances.now
        silence = whole.silence(now) + to_come
        if silence < self._look_after(whole):
            loud = now - whole.start == _LOOK_FOR_A_LOUD_WORD and self._loud_word_in(whole)
            return [self._end(loud)] if loud else []
        if whole.is_a_scrap:
            self._utterances.open = []
            return []
        look = self._look = self._look or self._whole_or_last_part()
        if silence < frames_in(look.ending.silence):
            return []
        loud = look.heard.verdict == "ignore" and self._loud_word_in(look.utterance)
        return [self._end(loud or look)]

    def _after_key(self) -> list[Heard]:
        keyed = self._utterances.keyed
        if not keyed or self._utterances.now < self._key_lasts_until:
            return []
        self._utterances.keyed = None
        if not self._utterances.room.busy:  # so whatever was said has been followed as usual
            return []
        self.invite(self._moment(keyed.start))
        look = self._look_at(keyed.loudest_word())
        if look.heard.verdict == "ignore":
            look = self._look_at(keyed)
        heard = self._end(look)
        return [replace(heard, attempt=heard.verdict == "ignore")]

    def _look_after(self, said: Utterance) -> int:
        if said is self._rambling or said.amid_talk:
            return LONG_PAUSE
        return _LOOK_AT_SENTENCE if said.voiced > _A_WORD else TAIL

    def _end(self, look: _Look) -> Heard:
        utterances, said, heard = self._utterances, look.utterance, self._turn.end(look.ending)
        if heard.for_the_host or (said.over and said.voiced < _A_WORD):
            utterances.room.overlook(utterances.now - said.start, utterances.now - said.end - TAIL)
        if heard.sure:
            self._answer_level = said.loudest
        if heard.for_the_host:
            utterances.keyed = None
        utterances.open, self._look, self._rambling = [], None, None
        return replace(heard, ms=max(1, round(1000 * look.seconds)))

    def _whole_or_last_part(self) -> _Look:
        whole, *last_part = self._utterances.open
        look = self._look_at(whole)
        if last_part and not look.heard.sure and look.ending.silence < PATIENCE:
            alone = self._look_at(last_part[0])
            if alone.heard.verdict != "ignore" or look.heard.verdict == "ignore":
                look = alone._replace(seconds=look.seconds + alone.seconds)
                self._utterances.open = last_part
        if look.ending.silence == PAUSE and look.utterance.voiced > ONE_BREATH:
            self._rambling = look.utterance
        return look

    def _loud_word_in(self, said: Utterance) -> _Look | None:
        word = None if said.over else said.standing_out()
        look = self._look_at(word) if word else None
        return look if look and look.heard.meaning else None

    def _look_at(self, said: Utterance) -> _Look:
        began, vocabulary, evidence = time.perf_counter(), self._turn.vocabulary, Evidence()
        if len(said.frames) <= (_LONGEST_AMID_TALK if said.amid_talk else LONGEST):
            evidence = self._recogniser.recognise(said.samples, vocabulary, not said.amid_talk)
        chances = evidence.chances(vocabulary, self._understand, said.is_a_call)
        start, end = self._moment(said.start), self._moment(said.end)
        ending = self._turn.hear(Said(chances, evidence.text, start, end, said.talk_about))
        return _Look(said, ending, time.perf_counter() - began)

    def _moment(self, frame: int) -> float:
        return self._origin + frame * FRAME_SECONDS
