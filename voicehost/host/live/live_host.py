"""The end that plays at a real table, with speakers, microphones and keys."""

import math
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace

from voicehost.errors import UserError
from voicehost.host.interface import Screen
from voicehost.host.live.inbox import Inbox
from voicehost.host.live.keys import TAB, Keys
from voicehost.host.live.microphones import Microphones
from voicehost.host.live.speaking import Performance, Speaking
from voicehost.host.live.timed_rounds import run_race, run_release
from voicehost.host.live.turn import Turn, is_command, is_last_chance, is_sure_command
from voicehost.host.rendering import Renderer
from voicehost.language import Language
from voicehost.protocol import (
    SWITCH,
    Ask,
    AskRace,
    AskRelease,
    Cue,
    DevicesChanged,
    Equipment,
    Heard,
    Key,
    Reply,
    Silence,
    Trouble,
    Wait,
)
from voicehost.sound.devices.listing import (
    Devices,
    NoDevices,
    find_device,
    find_ears,
    require_devices,
)
from voicehost.sound.devices.watch import Watch
from voicehost.sound.echo.reference import EchoReference
from voicehost.sound.playback.loudness import Loudness
from voicehost.sound.playback.routing import Outputs
from voicehost.speech.recognition.supervised import open_recogniser
from voicehost.speech.synthesis.narrator import open_narrator
from voicehost.storage.line_cache import LineCache
from voicehost.storage.settings import Settings

NO_SPEAKER = "none"
LATE_KEY_SECONDS = 0.7  # after a timed round, a key is a slow player's and must not cut the result
LATE_CALL_SECONDS = 2.5  # and a race's own letters, which are commands too, for longer
PUSH_TO_TALK_SECONDS = 8.0
SETTLING_SECONDS = 0.25  # devices on one plug go one by one, and are reported together
DRAIN_SECONDS = 0.2  # for a device that is later than it says, before it is closed
SWITCH_SECONDS = 0.001  # how long a busy thread may keep the audio threads waiting


class LiveHost:
    def __init__(
        self,
        outputs: Outputs,
        speaking: Speaking,
        microphones: Microphones,
        keys: Keys,
        inbox: Inbox,
        screen: Screen,
        given: Equipment,
        push_to_talk: bool,
    ) -> None:
        self._outputs = outputs
        self._speaking = speaking
        self._microphones = microphones
        self._keys = keys
        self._inbox = inbox
        self._screen = screen
        self._given = given
        self._push_to_talk = push_to_talk
        self._talk_until = math.inf
        self._answered_at: float | None = None  # when the last spoken answer ended
        self._keys_from = -math.inf
        self._race_keys_from: dict[str, float] = {}
        self._voice_was_failing = False
        self._end_talk()

    @property
    def equipment(self) -> Equipment:
        return replace(
            self._given,
            outputs=self._outputs.names,
            speaker=self._outputs.speaker,
            microphone=self._microphones.working,
            keys=self._keys.available,
        )

    def exchange(self, cues: Sequence[Cue], wait: Wait) -> Reply:
        """Never None: spoken play goes on when standard input ends."""
        # An answer that came between two questions belongs to neither.
        for overheard in list(self._inbox.take_hearings()):
            if is_sure_command(overheard):
                self._inbox.deliver(overheard)
        return self._ask(cues, wait) if isinstance(wait, Ask) else self._timed_round(cues, wait)

    def finish(self, cues: Sequence[Cue]) -> None:
        self._microphones.expect(None)
        self._speaking.perform(cues).wait()
        time.sleep(DRAIN_SECONDS)

    def _ask(self, cues: Sequence[Cue], ask: Ask) -> Reply:
        # A change of mind may be over before the answer that it corrects has been recognised.
        answered_at, self._answered_at = self._answered_at, None
        self._microphones.expect(ask.vocabulary, answered_at if is_last_chance(ask) else None)
        performance = self._speaking.perform(cues, ask.likely, self._inbox.wake)
        turn = Turn(ask, performance)
        waiting = False
        while not self._devices_changed:
            if performance.over and not waiting:
                performance.wait()
                if trouble := self._trouble():
                    return trouble
                self._screen.show(ask)
                waiting = True
            if reply := self._key() or self._hearing(turn):
                return self._interrupt(performance, reply)
            if waiting and (trouble := self._trouble()):
                return trouble
            microphones = self._microphones
            if waiting and turn.out_of_patience(microphones.speaking, microphones.backlog):
                return Silence()
            self._inbox.wait()
        return self._report_devices(performance)

    def _interrupt(self, performance: Performance, reply: Key | Heard) -> Reply:
        """Ends the lines. Whispers outlast an answer, but not a command or a lost device."""
        performance.cut(spare_private=not (isinstance(reply, Heard) and is_command(reply)))
        while not performance.over:
            if self._devices_changed:
                return self._report_devices(performance)
            if any(is_sure_command(each) for each in list(self._inbox.hearings)):
                performance.cut()
            self._inbox.wait()
        performance.wait()
        return reply

    def _timed_round(self, cues: Sequence[Cue], wait: AskRace | AskRelease) -> Reply:
        race = wait if isinstance(wait, AskRace) else None
        self._microphones.expect(race.vocabulary if race else None)
        ahead = [say.text for say in (*race.lead, race.cue)] if race else []
        performance = self._speaking.perform(cues, ahead, self._inbox.wake)
        while True:
            if self._devices_changed:
                return self._report_devices(performance)
            if reply := self._command(round_keys=(SWITCH, *(race.keys if race else ()))):
                return self._interrupt(performance, reply)
            if performance.over:
                break
            self._inbox.wait()
        performance.wait()
        self._microphones.expect(None)
        self._screen.show(wait)
        table = self._speaking, self._microphones.listening, self._keys
        result = run_race(wait, *table) if isinstance(wait, AskRace) else run_release(wait, *table)
        self._keys_from = time.monotonic() + LATE_KEY_SECONDS
        late = time.monotonic() + LATE_CALL_SECONDS
        self._race_keys_from = {key: late for key in race.keys if key != SWITCH} if race else {}
        return self._report_devices(performance) if self._devices_changed else result

    def _command(self, round_keys: Sequence[str]) -> Key | Heard | None:
        """Before a timed round, its own calls and keys are only players warming up."""
        while key := self._key():
            if key.key not in round_keys:
                return key
        return next(filter(is_sure_command, self._inbox.take_hearings()), None)

    @property
    def _devices_changed(self) -> bool:
        return self._outputs.changed or self._microphones.changed

    def _report_devices(self, performance: Performance) -> DevicesChanged:
        cut_short = not performance.over
        performance.cut()
        performance.wait()  # first, so that none of its routes can name a lost output anew
        time.sleep(SETTLING_SECONDS)
        lost = self._outputs.take_lost() + self._microphones.take_lost()
        return DevicesChanged(self.equipment, lost, cut_short)

    def _trouble(self) -> Trouble | None:
        """A failing voice is reported once, since announcing it fails too."""
        was_failing, self._voice_was_failing = (
            self._voice_was_failing,
            self._speaking.voice_is_failing,
        )
        if self._voice_was_failing and not was_failing:
            return Trouble("voice")
        return self._inbox.troubles.popleft() if self._inbox.troubles else None

    def _key(self) -> Key | None:
        while press := self._keys.get():
            if press.key != TAB and press.at >= self._race_keys_from.get(
                press.key, self._keys_from
            ):
                return Key(press.key)
            if press.key == TAB and self._push_to_talk:
                self._talk_until = time.monotonic() + PUSH_TO_TALK_SECONDS
                self._microphones.hold(False)
        return None

    def _hearing(self, turn: Turn) -> Heard | None:
        for overheard in self._inbox.take_hearings():
            self._end_talk()
            if heard := turn.judge(overheard):
                self._answered_at = overheard.end
                return heard
        if time.monotonic() > self._talk_until:
            self._end_talk()
        return None

    def _end_talk(self) -> None:
        if self._push_to_talk:
            self._talk_until = math.inf
            self._microphones.hold(True)


@contextmanager
def open_live_host(
    *,
    mic: Sequence[str],
    speaker: str | None,
    ears: Sequence[str],
    settings: Settings,
    language: Language,
    screen: Screen,
    front_end: bool,
) -> Iterator[LiveHost]:
    """Takes device names as they were typed, and returns while the models still load.

    Raises UserError, of which `NoPortAudio` and `NoDevices` mean that only typed play is possible.
    """
    devices = require_devices()
    microphone_names = _microphones_named(mic, devices)
    speaker_name = _speaker_named(speaker, devices)
    given = Equipment(
        spoken=True,
        ears=tuple(find_ears(typed, devices.outputs) for typed in ears),
        seat_microphones=len(mic) if len(mic) > 1 else 0,
        front_end=front_end,
        chosen_by_flag=bool(mic or speaker or ears),
    )
    with ExitStack() as opened:
        opened.callback(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(SWITCH_SECONDS)
        inbox, reference = Inbox(), EchoReference()
        keys = opened.enter_context(closing(Keys(inbox.wake)))
        narrator = opened.enter_context(
            closing(open_narrator(language, LineCache(), settings.voice))
        )
        outputs = Outputs(
            devices, speaker_name, Loudness(settings.volume_cap), reference.add, given.ears
        )
        opened.callback(outputs.close)
        if outputs.speaker != speaker_name:
            raise NoDevices(
                f"The speaker {speaker_name!r} will not open: close whatever is using it, "
                "or choose another with --speaker."
            )
        for output in given.ears:
            outputs.wake(output)
        microphones = Microphones(
            microphone_names,
            devices,
            lambda: open_recogniser(language, settings.recogniser, settings.vosk_model),
            reference,
            inbox.deliver,
        )
        opened.callback(microphones.close)
        speaking = Speaking(outputs, Renderer(narrator, settings.screen_reader), screen)
        opened.callback(speaking.close)

        def notice(plugged_in: Devices) -> None:
            outputs.notice(plugged_in)
            inbox.wake()
            microphones.notice(plugged_in)

        opened.callback(Watch(devices.outputs[0].on_server, notice, lambda: outputs.failing).close)
        yield LiveHost(
            outputs, speaking, microphones, keys, inbox, screen, given, settings.screen_reader
        )


def _microphones_named(typed: Sequence[str], devices: Devices) -> list[str]:
    if not typed:
        return [devices.default_microphone.name] if devices.default_microphone else []
    names = [find_device(each, devices.microphones, "microphone").name for each in typed]
    if len(set(names)) < len(names):
        raise UserError("--mic names one microphone twice: give each person's once, or just one.")
    return names


def _speaker_named(typed: str | None, devices: Devices) -> str | None:
    if typed is None:
        return devices.default_output.name if devices.default_output else None
    if typed.casefold() == NO_SPEAKER:
        return None
    return find_device(typed, devices.outputs, "output").name
