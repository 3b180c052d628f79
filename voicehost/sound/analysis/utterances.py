"""Finds where a voice starts and stops, in silence or over the talk of a room."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from voicehost.sound.analysis.activity import FAINT_SPEECH, FRAME, VoiceActivity, level_of
from voicehost.sound.clip import LISTENING_RATE, Samples

FRAME_SECONDS = FRAME / LISTENING_RATE


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


SPEECH = 0.08  # the detector's odds, which are low for a whisper or in noise
TAIL = frames_in(0.1)  # kept after the voice stops
LONG_PAUSE = frames_in(0.6)  # any shorter one may lie inside a sentence
ONE_BREATH = frames_in(1.5)
LONGEST = frames_in(8.0)

_LEAD_IN = frames_in(0.32)  # the detector can be this late for a soft first syllable
_SHORTEST = frames_in(0.06)
_A_SYLLABLE = frames_in(0.16)
_BEGUN = 0.75  # of the utterance's loudest frame
_CLEAR_SPEECH = 0.9
_STILL_SPEECH = 0.35  # of the utterance's best odds
_FADED = 0.03  # of the utterance's loudest frame: an echo, or somebody far off

_TALK = 0.5  # the detector's odds
_MEMORY = frames_in(10)
_ENOUGH_TALK = frames_in(0.8)  # to know its level
_RECENT_TALK = frames_in(4)
_TALK_IS_OVER = frames_in(5)
_BUSY = frames_in(3.5)
_NEARER = 2.5  # times the level of the talk: a player who speaks over it
_ABOVE_TALK = 1.8  # and who has not yet finished
_SOFT_ENDING = frames_in(0.1)  # which the talk hides, as it does the end of "six"
_STANDS_OUT = 3.0
_HALF_A_WORD = frames_in(0.35)
_FOLLOWS_TALK, _OVER_TALK = 0.5, 0.2  # as `talk_about`


class Frame(NamedTuple):
    samples: Samples
    level: float
    chance: float  # of being speech


class Room:
    """Follows the talk that is not for the host: a television, or people chatting."""

    def __init__(self) -> None:
        self._levels: deque[float] = deque(maxlen=_MEMORY)  # zero where nobody talked
        self._quiet = _TALK_IS_OVER

    def add(self, frame: Frame) -> None:
        talking = frame.chance > _TALK
        self._levels.append(frame.level if talking else 0.0)
        self._quiet = 0 if talking else self._quiet + 1

    def overlook(self, since: int, until: int) -> None:
        """Drops what lay between so many frames ago: a player's voice is not the room's."""
        for back in range(max(0, until), min(since, len(self._levels))):
            self._levels[-1 - back] = 0.0

    @property
    def level(self) -> float:
        """That of the talk's louder syllables until a moment ago, or zero if there is none."""
        if self._quiet >= _TALK_IS_OVER:
            return 0.0
        talk = [level for level in list(self._levels)[:-_LEAD_IN] if level][-_RECENT_TALK:]
        if len(talk) < _ENOUGH_TALK:  # it may be the soft start of the player's own sentence
            return 1.5 * max(talk) if len(talk) >= _LEAD_IN else 0.0
        return sorted(talk)[len(talk) * 19 // 20]

    def drowns(self, level: float) -> bool:
        """Whether a voice so loud would be lost in the talk."""
        return self.busy and level <= _NEARER * self.level

    @property
    def busy(self) -> bool:
        return self._quiet < _TALK_IS_OVER and len(self._levels) - self._levels.count(0) > _BUSY


@dataclass
class Utterance:
    start: int  # counted in frames
    end: int
    over: float = 0.0  # the level of the talk that it rose above
    amid_talk: bool = False  # the room was busy, and it is no louder
    follows_talk: bool = False  # closely, and is no louder
    frames: list[Frame] = field(default_factory=list)  # with long pauses shortened
    kept_until: int = 0
    voiced: int = 0
    loudest: float = 0.0
    clearest: float = 0.0

    @property
    def samples(self) -> Samples:
        return np.concatenate([frame.samples for frame in self.frames])

    @property
    def is_a_scrap(self) -> bool:
        """Too short for any word."""
        return self.voiced < _SHORTEST

    @property
    def is_a_call(self) -> bool:
        """Short, clear, and apart from any talk."""
        is_short_and_clear = self.voiced < ONE_BREATH and self.clearest > _CLEAR_SPEECH
        return is_short_and_clear and self.talk_about < _FOLLOWS_TALK

    @property
    def talk_about(self) -> float:
        """From 0 for a voice in a quiet room to 1 for a piece of somebody's talk."""
        if self.amid_talk or self.is_slight:
            return 1.0
        return _FOLLOWS_TALK if self.follows_talk else _OVER_TALK if self.over else 0.0

    @property
    def is_slight(self) -> bool:
        """Barely a voice, barely a syllable, or the end of a word that began before the sound."""
        is_cut = self.start == 0 and self.frames[0].level > _BEGUN * self.loudest
        return (
            is_cut or self.clearest < FAINT_SPEECH or (self.voiced < _A_SYLLABLE and not self.over)
        )

    def silence(self, now: int) -> int:
        return now - self.end - (_SOFT_ENDING if self.over else 0)

    def goes_on_with(self, frame: Frame) -> bool:
        least = max(_FADED * self.loudest, _ABOVE_TALK * self.over)
        return frame.chance > _STILL_SPEECH * self.clearest and frame.level > least

    def add_voice(self, now: int, frame: Frame) -> None:
        self.end = now
        self.voiced += 1
        self.amid_talk |= len(self.frames) > LONGEST
        self.loudest = max(self.loudest, frame.level)
        self.clearest = max(self.clearest, frame.chance)

    def keep(self, now: int, latest: deque[Frame]) -> None:
        """Adds those of the latest frames that it lacks, until it is too long to recognise."""
        if self.silence(now) <= TAIL:
            if len(self.frames) <= LONGEST:
                self.frames += list(latest)[self.kept_until - now :]
            self.kept_until = now

    def standing_out(self) -> "Utterance | None":
        """A word far louder than all the rest, said before the room's level could be known."""
        levels = self._levels()
        first, last = np.flatnonzero(levels >= levels.max() / _STANDS_OUT)[[0, -1]].tolist()
        before, after = self.frames[: max(0, first - TAIL)], self.frames[last + TAIL :]
        around = [sum(frame.chance > _TALK for frame in side) for side in (before, after)]
        if last - first > frames_in(1) or (min(around) < TAIL and sum(around) < _ENOUGH_TALK):
            return None
        return self._part(first, last)

    def loudest_word(self) -> "Utterance":
        """However little it stands out."""
        levels = self._levels()
        peak = int(levels.argmax())
        soft = np.flatnonzero(levels < levels[peak] / 2).tolist()
        first = max([peak - _HALF_A_WORD, 0, *(place for place in soft if place < peak)])
        last = min([peak + _HALF_A_WORD, *(place for place in soft if place > peak)])
        return self._part(first, last)

    def _levels(self) -> Samples:
        powers = np.convolve([frame.level**2 for frame in self.frames], np.ones(4) / 4, "same")
        return np.asarray(np.sqrt(powers), np.float32)

    def _part(self, first: int, last: int) -> "Utterance":
        shift = self.kept_until - len(self.frames)
        word = Utterance(shift + first, shift + last, over=self.loudest / _STANDS_OUT)
        word.frames = self.frames[max(0, first - _LEAD_IN + 2) : last + _SOFT_ENDING + TAIL]
        word.voiced, word.loudest, word.clearest = last - first + 1, self.loudest, self.clearest
        return word


class Utterances:
    """Takes one frame at a time. Its owner says when an utterance is over, by emptying `open`."""

    def __init__(self) -> None:
        self._activity = VoiceActivity()
        self.room = Room()
        self.start_again()

    def start_again(self) -> None:
        """Forgets all but the room, and counts frames from zero."""
        self._activity.reset()
        self._latest: deque[Frame] = deque(maxlen=_LEAD_IN)
        self.now = 0
        # The utterance under way, and then the part of it since its last long pause, if any.
        self.open: list[Utterance] = []
        self.keyed: Utterance | None = None  # every frame since a player pressed the key to talk

    def take(self, samples: Samples, may_split: bool) -> bool:
        """Returns whether the voice went on."""
        self.now += 1
        frame = Frame(samples, level_of(samples), self._activity.chance(samples))
        self._latest.append(frame)
        voiced = frame.chance > SPEECH and self._follow(frame, may_split)
        self.room.add(frame)
        for said in self.open:
            if voiced:
                said.add_voice(self.now, frame)
            said.keep(self.now, self._latest)
        if self.keyed:
            self.keyed.add_voice(self.now, frame)
            self.keyed.keep(self.now, self._latest)
        return voiced

    def _follow(self, frame: Frame, may_split: bool) -> bool:
        talk, newest = self.room.level, self.open[-1] if self.open else None
        held = min(recent.level for recent in list(self._latest)[-2:])  # longer than a click
        if talk and held > _NEARER * talk and not (newest and self._is_near(newest)):
            self.open = [Utterance(self.now - 2, self.now, over=talk, voiced=1)]
        elif newest and not newest.goes_on_with(frame):
            return False
        elif not newest or (may_split and self.open[0].silence(self.now) > LONG_PAUSE):
            fresh = Utterance(self.now - 1, self.now, amid_talk=self.room.busy)
            fresh.over = newest.over if newest else 0.0
            fresh.follows_talk = bool(talk) and not fresh.over
            self.open = [*self.open[:1], fresh]
        return True

    def _is_near(self, said: Utterance) -> bool:
        """Whether this is already the voice that rose above the talk, and not louder talk."""
        return bool(said.over) and self.now - said.start < 2 * ONE_BREATH
