"""Whose phone is whose. A phone goes with its player, as `Player.ears`, whatever their seat."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from enum import Enum, auto

from voicehost.dialogue.state.seating import Seating
from voicehost.engine import Seat
from voicehost.protocol import Arrival, is_phone


class Earshot(Enum):
    UNCHECKED = auto()
    PRIVATE = auto()
    OVERHEARD = auto()  # so it stays silent, and only shows its secrets
    ALOUD = auto()  # the microphone heard it, and its owner has yet to say what now


class PhoneSeats:
    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self._admitted: dict[str, Earshot] = {}
        self.arrivals: tuple[Arrival, ...] = ()  # not yet seated or dismissed
        self.welcoming = False
        self.wanted = False  # the people without a phone are waited for
        self.declined = False

    @property
    def seated(self) -> dict[Seat, str]:
        return {seat: phone for phone, seat in self._owners.items() if phone in self._admitted}

    @property
    def remembered(self) -> dict[str, Seat]:
        return {phone: seat for phone, seat in self._owners.items() if phone not in self._admitted}

    @property
    def without(self) -> list[Seat]:
        seated = self.seated
        return [seat for seat in self._seating.people if seat not in seated]

    def may_sound(self, phone: str) -> bool:
        return self._admitted[phone] is Earshot.PRIVATE

    def is_unchecked(self, phone: str) -> bool:
        return self._admitted.get(phone) in (Earshot.UNCHECKED, Earshot.ALOUD)

    def was_aloud(self, phone: str) -> bool:
        return self._admitted.get(phone) is Earshot.ALOUD

    def expect(self, arrivals: Iterable[Arrival]) -> None:
        self.arrivals = tuple({each.phone: each for each in (*self.arrivals, *arrivals)}.values())

    def settle(self, arrival: Arrival) -> None:
        self.arrivals = tuple(each for each in self.arrivals if each != arrival)

    def admit(self, seat: Seat, phone: str, earshot: Earshot) -> None:
        for other in self._seating.people:
            if self._seating[other].ears == phone:
                self._seating.change(other, ears=None)
        self._seating.change(seat, ears=phone)
        self._admitted[phone] = earshot

    def rate(self, phone: str, earshot: Earshot) -> None:
        self._admitted[phone] = earshot

    def doubt(self, seats: Collection[Seat]) -> None:
        self._admitted |= {p: Earshot.UNCHECKED for seat, p in self.seated.items() if seat in seats}

    def release(self, seat: Seat) -> None:
        """The phone is still remembered, so one question brings it back."""
        del self._admitted[self.seated[seat]]

    def want(self, wanted: bool) -> None:
        self.wanted, self.declined = wanted, not wanted

    @contextmanager
    def being_welcomed(self) -> Iterator[None]:
        self.welcoming = True
        try:
            yield
        finally:
            self.welcoming = False

    @property
    def _owners(self) -> dict[str, Seat]:
        ears = ((self._seating[seat].ears, seat) for seat in reversed(self._seating.people))
        return {phone: seat for phone, seat in ears if phone and is_phone(phone)}
