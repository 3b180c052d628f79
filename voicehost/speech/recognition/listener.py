"""Follows a stream of samples, and says what the host should make of each utterance in it."""

import time
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from voicehost.language.by_ear import (
    by_ear,
    is_left_hanging,
    may_be_taken_back,
    may_go_on,
    may_lead_in,
)
from voicehost.language.chances import Understand
from voicehost.language.vocabulary import Vocabulary, plain_words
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
from voicehost.speech.recognition.context import Context, Sequel
from voicehost.speech.recognition.recogniser import Guess, Leaning, Recogniser
from voicehost.speech.recognition.transcripts import following, listed_phrases_only, understood

# How long a silence must last, for each thing that can happen in it.
_LOOK_AT_SENTENCE = frames_in(0.22)  # a word is looked at as soon as it has its tail
_AFTER_ANSWER = frames_in(0.16)
_AFTER_LIKELY_ANSWER = frames_in(0.32)  # much of which its recognising takes anyway
_AFTER_SENTENCE = frames_in(0.45)
_AFTER_BEGINNING = frames_in(1.0)
_PATIENCE = frames_in(2.0)

_AFTER_PRESS = frames_in(2.2)
_AFTER_RELEASE = frames_in(0.4)  # a held key repeats sooner than this

_SAME_BREATH = frames_in(0.7)
_A_WORD = frames_in(1.0)
_LONGEST_AMID_TALK = frames_in(3.5)
_LOOK_FOR_A_LOUD_WORD = frames_in(2.6)  # into an utterance that has not stopped


class _Pending(NamedTuple):
    hearing: Heard  # the verdict, should nothing more be said
    wait: int  # the silence that makes it final
    guess: Guess
    said: Utterance


class _FinalAnswer(NamedTuple):
    guess: Guess
    vocabulary: Vocabulary
    end: int


class Listener:
    """Has no clock and no thread: `feed` takes as long as recognising does."""

    def __init__(
        self, recogniser: Recogniser, understand: Understand = listed_phrases_only
    ) -> None:
        self._recogniser = recogniser
        self._understand = understand
        self._vocabulary = Vocabulary({})
        self._utterances = Utterances()
        self._context = Context()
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
        self, vocabulary: Vocabulary, seat: int | None = None, sequel: Sequel | None = None
    ) -> None:
        """Changes the question. An utterance under way is kept, and judged by the new one."""
        self._vocabulary = vocabulary
        self._verdict: _Pending | None = None
        self._context.ask(seat, sequel)
        self._recogniser.prepare(vocabulary)

    def invite(self) -> None:
        """The question has just been spoken, so a lone word is probably its answer."""
        self._context.invite()

    def attend(self) -> None:
        """The key to talk is down, so what is said now is for the host, however loud the room."""
        utterances, now = self._utterances, self._utterances.now
        utterances.keyed = utterances.keyed or Utterance(now, now, kept_until=now)
        self._key_lasts_until = max(utterances.keyed.start + _AFTER_PRESS, now + _AFTER_RELEASE)

    def reset(self) -> None:
        """Forgets all that was heard, but for the players' voices, and counts time from zero."""
        self._utterances.room = Room()
        self._context.start_again()
        self._answer_level = 0.0
        self._final: _FinalAnswer | None = None
        self.resume()

    def resume(self) -> None:
        """Counts time from zero after a gap in the sound, in the same room and conversation."""
        self._utterances.start_again()
        # For second thoughts the sound is fed again from the answer's end.
        self._final = self._final and self._final._replace(end=0)
        self._spare: Samples = np.zeros(0, np.float32)
        self._verdict = None
        self._rambling: Utterance | None = None  # too far from any answer to look at in each pause

    def feed(self, samples: Samples) -> list[Heard]:
        """Takes any number of 16 kHz samples, and returns the utterances that they complete."""
        audio = np.concatenate([self._spare, samples], dtype=np.float32)
        audio[~np.isfinite(audio)] = 0
        whole = len(audio) // FRAME * FRAME
        self._spare = audio[whole:]
        heard = []
        for frame in audio[:whole].reshape(-1, FRAME):
            self._context.tick()
            if self._utterances.take(frame, may_split=not self._is_left_hanging()):
                self._verdict = None
            heard += self._decide(silence_to_come=0) or self._after_key()
        return heard

    def flush(self) -> list[Heard]:
        """Ends the utterance under way, as at the end of a recording."""
        heard = self.feed(np.zeros(-len(self._spare) % FRAME, np.float32))
        return heard + self._decide(silence_to_come=2 * _PATIENCE)

    def judge(self, samples: Samples, vocabulary: Vocabulary) -> Heard:
        """The verdict on an utterance that is already cut. It leaves the stream alone."""
        activity = VoiceActivity()
        frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
        if len(frames) > LONGEST or not any(activity.chance(frame) > SPEECH for frame in frames):
            return Heard("ignore")
        began = time.perf_counter()
        guess = self._recogniser.recognise(samples, vocabulary, Leaning("eager"))
        guess, _ = understood(guess, vocabulary, self._understand, "usual")
        return replace(_heard(guess, began), end=len(samples) / LISTENING_RATE)

    def _is_left_hanging(self) -> bool:
        """After "what?" and a long pause, "four" is an answer. After "not" it is none."""
        return bool(self._verdict and is_left_hanging(self._vocabulary, self._verdict.guess.text))

    def _decide(self, silence_to_come: int) -> list[Heard]:
        if not self._utterances.open:
            return []
        whole, now = self._utterances.open[0], self._utterances.now
        silence = whole.silence(now) + silence_to_come
        if silence < self._look_after(whole):
            loud = now - whole.start == _LOOK_FOR_A_LOUD_WORD and self._loud_word_in(whole)
            return [self._settle(loud)] if loud else []
        if whole.is_a_scrap:
            self._utterances.open = []
            return []
        self._verdict = self._verdict or self._look()
        if silence < self._verdict.wait:
            return []
        if self._verdict.hearing.verdict == "ignore":
            self._verdict = self._loud_word_in(self._verdict.said) or self._verdict
        return [self._settle(self._verdict)]

    def _after_key(self) -> list[Heard]:
        keyed = self._utterances.keyed
        if not keyed or self._utterances.now < self._key_lasts_until:
            return []
        self._utterances.keyed = None
        if not self._utterances.room.busy:  # so whatever was said has been followed as usual
            return []
        self._context.invite()
        pending = self._look_at(keyed.loudest_word())
        if pending.hearing.verdict == "ignore":
            pending = self._look_at(keyed)
        hearing = replace(pending.hearing, attempt=pending.hearing.verdict == "ignore")
        return [self._settle(pending._replace(hearing=hearing))]

    def _look_after(self, said: Utterance) -> int:
        if said is self._rambling or (said.amid_talk and said.voiced > _A_WORD):
            return LONG_PAUSE
        return _LOOK_AT_SENTENCE if said.voiced > _A_WORD else TAIL

    def _settle(self, pending: _Pending) -> Heard:
        utterances, said = self._utterances, pending.said
        self._context.note(pending.guess, said)
        if pending.hearing.for_the_host or (said.over and said.voiced < _A_WORD):
            utterances.room.overlook(utterances.now - said.start, utterances.now - said.end - TAIL)
        if pending.hearing.sure:
            self._answer_level = said.loudest
        is_final = pending.hearing.sure and self._vocabulary.final
        self._final = _FinalAnswer(pending.guess, self._vocabulary, said.end) if is_final else None
        if pending.hearing.for_the_host:
            utterances.keyed = None
        utterances.open, self._verdict, self._rambling = [], None, None
        return pending.hearing

    def _look(self) -> _Pending:
        whole, *last_part = self._utterances.open
        pending = self._look_at(whole)
        if last_part and pending.hearing.verdict != "accept" and pending.wait != _PATIENCE:
            alone = self._look_at(last_part[0])
            if alone.hearing.verdict != "ignore" or pending.hearing.verdict == "ignore":
                ms = pending.hearing.ms + alone.hearing.ms
                pending = alone._replace(hearing=replace(alone.hearing, ms=ms))
                self._utterances.open = last_part
        if pending.wait == LONG_PAUSE and pending.said.voiced > ONE_BREATH:
            self._rambling = pending.said
        return pending

    def _loud_word_in(self, said: Utterance) -> _Pending | None:
        word = None if said.over else said.standing_out()
        pending = self._look_at(word) if word else None
        return pending if pending and pending.hearing.meaning else None

    def _look_at(self, said: Utterance) -> _Pending:
        began, vocabulary = time.perf_counter(), self._vocabulary
        guess, puzzling = Guess(), False
        if len(said.frames) <= (_LONGEST_AMID_TALK if said.amid_talk else LONGEST):
            prompted = self._context.is_prompted(said)
            guess, puzzling = self._make_out(said, prompted)
            if guess.verdict == "accept" and guess.meaning and said.is_slight:
                guess = replace(
                    guess,
                    verdict="confirm" if said.is_clear or prompted else "ignore",
                )
            guess = self._context.with_second_try(guess, said)
            if final := self._answer_before(said):
                guess = following(final.guess, guess, final.vocabulary, self._understand)
        is_whole = guess.verdict == "accept" and guess.meaning  # as "of course not" is
        if is_left_hanging(vocabulary, guess.text) and not is_whole:
            guess = Guess(text=guess.text)
        wait = self._wait_after(guess, said)
        short_and_clear = (
            said.voiced < ONE_BREATH
            and said.is_clear
            and not said.amid_talk
            and 1 <= len(plain_words(guess.text)) <= 2
        )
        hearing = replace(
            _heard(guess, began),
            start=said.start * FRAME_SECONDS,
            end=said.end * FRAME_SECONDS,
            attempt=guess.verdict == "ignore"
            and wait != _PATIENCE
            and (puzzling or short_and_clear),
        )
        return _Pending(hearing, wait, guess, said)

    def _answer_before(self, said: Utterance) -> _FinalAnswer | None:
        """The answer that this goes on from, if that can still be taken back."""
        final = self._final if self._vocabulary.echoed and not said.amid_talk else None
        return final if final and said.start - final.end <= _SAME_BREATH else None

    def _make_out(self, said: Utterance, prompted: bool) -> tuple[Guess, bool]:
        """As `understood`. A quick transcript is improved on only if it leaves a doubt."""
        leaning, vocabulary = self._context.leaning(said), self._vocabulary

        def sense_of(guess: Guess) -> tuple[Guess, bool]:
            # Whisper finds words in a clatter, and a sentence that follows talk may be more of it.
            if guess.verdict != "accept" and (said.follows_talk or not said.is_clear):
                guess = replace(guess, certain=False)
            return understood(guess, vocabulary, self._understand, leaning.readiness, prompted)

        first = self._recogniser.recognise(said.samples, vocabulary, leaning)
        guess, puzzling = sense_of(first)
        may_be_for_us = guess.verdict != "ignore" or prompted or puzzling
        is_talk = leaning.readiness == "wary" or not may_be_for_us
        if guess.verdict == "accept" or is_talk or not first.is_draft:
            return guess, puzzling
        better = self._recogniser.recognise(said.samples, vocabulary, Leaning(draft=first.text))
        return sense_of(replace(first, text=better.text, certain=better.certain))

    def _wait_after(self, guess: Guess, said: Utterance) -> int:
        vocabulary, text = self._vocabulary, guess.text
        if guess.verdict != "accept":
            unfinished = by_ear(vocabulary).unfinished(text) or is_left_hanging(vocabulary, text)
            patient = unfinished and plain_words(text) and not said.amid_talk
            if patient:
                return _PATIENCE
            return _AFTER_BEGINNING if may_lead_in(vocabulary, text) else LONG_PAUSE
        if guess.meaning is None:
            return _AFTER_BEGINNING if said.voiced > _A_WORD else LONG_PAUSE
        if may_go_on(vocabulary, text):
            return _AFTER_BEGINNING
        if said.amid_talk or may_lead_in(vocabulary, text) or self._may_open_talk(guess, said):
            return LONG_PAUSE
        if may_be_taken_back(vocabulary, text):
            return _AFTER_SENTENCE
        if guess.certain:
            return _AFTER_ANSWER
        return _AFTER_SENTENCE if said.voiced > _A_WORD else _AFTER_LIKELY_ANSWER

    def _may_open_talk(self, guess: Guess, said: Utterance) -> bool:
        """Whether a word that nobody asked for could well be part of somebody's sentence."""
        has_neighbours = said.follows_talk or (said.over and not self._utterances.room.busy)
        return not self._context.is_prompted(said) and bool(has_neighbours or not guess.certain)


def _heard(guess: Guess, began: float) -> Heard:
    meaning = None if guess.verdict == "ignore" else guess.meaning
    return Heard(guess.verdict, meaning, guess.text, ms=round(1000 * (time.perf_counter() - began)))
