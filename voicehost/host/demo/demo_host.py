"""The host at which synthetic players speak a game through the real recogniser."""

from collections.abc import Mapping, Sequence

import numpy as np

from voicehost.engine import ROOM, Audience, Seat
from voicehost.errors import UserError
from voicehost.host.demo.recording import RATE, Recording
from voicehost.host.demo.synthetic_players import SyntheticPlayers
from voicehost.host.live.calls import find_release, judge_race, milliseconds
from voicehost.host.rendering import LINE_GAP, Renderer, hurried
from voicehost.protocol import (
    Ask,
    AskRace,
    AskRelease,
    Cue,
    Equipment,
    Released,
    Reply,
    Say,
    Silence,
    Wait,
)
from voicehost.sound.clip import LISTENING_RATE, Clip, Samples
from voicehost.sound.playback.windup import windup
from voicehost.sound.shaping import laid_out
from voicehost.speech.recognition.listener import Listener

THINKING = 0.7  # seconds before a player answers
REPLYING = 0.4  # seconds before the host replies
BEFORE_CUE = 0.5
AROUND_SPEECH = 1.0  # of silence, for the listener
MOST_TRIES = 40


def equipment_for(seats: int) -> Equipment:
    ears = tuple(f"seat-{seat}" for seat in range(1, seats + 1))
    return Equipment(True, (ROOM, *ears), ROOM, ears, microphone=True, chosen_by_flag=True)


def _silence(seconds: float) -> Clip:
    return Clip(np.zeros(round(seconds * RATE), np.float32), RATE)


class DemoHost:
    """The players' voices go straight to the listener, as if the host had no echo."""

    def __init__(
        self,
        equipment: Equipment,
        names: Mapping[Seat, str],  # with the host as 0
        players: SyntheticPlayers,
        renderer: Renderer,
        listener: Listener,
        recording: Recording,
    ) -> None:
        self.equipment = equipment
        self.seconds = 0.0
        self._names = names
        self._players = players
        self._renderer = renderer
        self._listener = listener
        self._recording = recording
        self._prompt = ""
        self._tries = 0  # at the open question, by any one answer

    def exchange(self, cues: Sequence[Cue], wait: Wait) -> Reply:
        self.finish(cues)
        if isinstance(wait, AskRace):
            return self._race(wait)
        if isinstance(wait, AskRelease):
            return self._release(wait)
        if wait.passing:
            self._add(ROOM, _silence(wait.patience or 0))
            return Silence()
        if prompts := [cue.text for cue in cues if isinstance(cue, Say) and cue.prompt]:
            self._prompt = " ".join(prompts)
        return self._answer(wait)

    def finish(self, cues: Sequence[Cue]) -> None:
        for index, say in enumerate(cue for cue in cues if isinstance(cue, Say)):
            self._add(ROOM, _silence(LINE_GAP if index else 0))
            self._add(say.to, self._line(say))

    def _line(self, say: Say) -> Clip:
        if say.text:
            self._note(say.to, None, say.text)
        clip: Clip = self._renderer.whole(say)
        if say.seconds is None:
            return clip
        return laid_out([(0, hurried(clip, say.seconds)), (0, _silence(say.seconds))], RATE)

    def _answer(self, ask: Ask) -> Reply:
        seat = ask.seat or 1
        words = self._players.answer(ask, self._prompt, again=self._tries > 0)
        clip = self._players.say(seat, words)
        self._note(ROOM, seat, words)
        self._add(
            ROOM, laid_out([(THINKING, clip), (THINKING + clip.seconds, _silence(REPLYING))], RATE)
        )
        self._listener.expect(ask.vocabulary)
        self._listener.invite()
        hearings = self._listener.feed(_track([(0, clip)])) + self._listener.flush()
        heard = next((each for each in hearings if each.for_the_host), None)
        self._tries = 0 if heard and heard.meaning else self._tries + 1
        if self._tries > MOST_TRIES:
            raise UserError("The recogniser cannot follow the demo; run `voicehost doctor`.")
        return heard or Silence()

    def _race(self, ask: AskRace) -> Reply:
        self.finish(ask.lead)
        self._add(ROOM, _silence(BEFORE_CUE))
        cue, voices = self._line(ask.cue), []
        for seat, words, after in sorted(self._players.calls(ask), key=lambda call: call[2]):
            self._note(ROOM, seat, words)
            voices.append((max(after, 0), self._players.say(seat, words)))
        waited = _silence(0 if voices else ask.window)
        self._add(ROOM, laid_out([(0, cue), (0, waited), *voices], RATE))
        self._add(ROOM, _silence(REPLYING))
        cue_at = round(AROUND_SPEECH * LISTENING_RATE)
        return judge_race(ask, [_track([(0, waited), *voices])], cue_at, self._listener.judge)

    def _release(self, ask: AskRelease) -> Reply:
        after = max(self._players.release(ask), 0)
        clip = self._players.say(ask.seat, ask.answers[0])
        self._note(ROOM, ask.seat, ask.answers[0])
        tone = windup(ask.beats, ask.period)
        tone = Clip(tone.samples[: round((after + 0.2) * tone.rate)], tone.rate)
        self._add(ROOM, laid_out([(0, tone), (after, clip)], RATE))
        first_beat = round(AROUND_SPEECH * LISTENING_RATE)
        onset = find_release([_track([(after, clip)])], 0)
        return Released(None if onset is None else milliseconds(onset - first_beat))

    def _add(self, to: Audience, clip: Clip) -> None:
        self._recording.add(to, clip)
        self.seconds += clip.seconds

    def _note(self, to: Audience, seat: Seat | None, text: str) -> None:
        minutes, seconds = divmod(int(self.seconds), 60)
        self._recording.note(to, f"{minutes}:{seconds:02} {self._names[seat or 0]}: {text}")


def _track(parts: Sequence[tuple[float, Clip]]) -> Samples:
    """What a microphone would hear of these clips, with silence before and after."""
    samples = laid_out(parts, LISTENING_RATE).samples
    return np.pad(samples, round(AROUND_SPEECH * LISTENING_RATE))
