"""What there is to play with, and how far it can be trusted."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from voicehost.protocol import DevicesChanged, Equipment, Served, is_phone, split_side


class Hardware:
    def __init__(self, equipment: Equipment, clockless: bool) -> None:
        self.equipment = equipment
        self.clockless = clockless or not equipment.spoken  # timed rounds cannot be played
        self.trusts_flags = True  # until an output is lost: its name may then mean another
        self.wearers: dict[int, str] = {}  # who last had each of the flagged headphones, by id
        self.deaf = False  # a microphone was lost, and nobody has been heard since
        self.mending = False  # devices are being sorted out
        self.keys_for_timing = False
        self._keys_told: set[str] = set()

    @property
    def wired(self) -> list[str]:
        """The computer's own outputs."""
        return [output for output in self.equipment.outputs if not is_phone(output)]

    def device_of(self, output: str) -> str:
        """The device behind `DEVICE:left` or `DEVICE:right`."""
        return output if output in self.equipment.outputs else split_side(output)[0]

    def take_in(self, change: DevicesChanged) -> list[str]:
        """Returns the microphones that were lost."""
        before, self.equipment = self.equipment, change.equipment
        lost = [name for name in change.lost if not is_phone(name)]
        microphones = [name for name in lost if name not in before.outputs]
        self.trusts_flags &= len(microphones) == len(lost) and all(map(is_phone, change.aloud))
        self.deaf |= bool(microphones)
        return microphones

    def hand(self, place: int, person: str) -> None:
        self.wearers[place] = person

    def distrust_flags(self) -> None:
        self.trusts_flags = False

    def note_served(self, page: Served) -> None:
        self.equipment = replace(self.equipment, page=page)

    def hears_again(self) -> None:
        self.deaf = False

    def time_by_keys(self) -> None:
        self.keys_for_timing = True

    def explain_key(self, key: str) -> bool:
        """True the first time in a sitting."""
        is_new = key not in self._keys_told
        self._keys_told.add(key)
        return is_new

    @contextmanager
    def being_mended(self) -> Iterator[None]:
        before, self.mending = self.mending, True
        try:
            yield
        finally:
            self.mending = before
