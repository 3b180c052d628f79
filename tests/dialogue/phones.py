"""Phones that come to a `Sitting`, and go."""

from dataclasses import replace

from tests.dialogue.sitting import BARE, sit
from voicehost.protocol import PHONE, Arrival, DevicesChanged, Places, Served

MIAS, BENS = f"{PHONE}mias", f"{PHONE}bens"
SERVED = Served(7777, "192.168.1.23")
WITH_PAGE = replace(BARE, outputs=("room",), chosen_by_flag=True, can_serve=True, page=SERVED)


def come(s, phone, **claim):
    outputs = tuple(dict.fromkeys((*s.table.equipment.outputs, phone)))
    equipment = replace(s.table.equipment, outputs=outputs)
    return s.reply(DevicesChanged(equipment, arrivals=(Arrival(phone, **claim),)))


def go(s, phone):
    return s.plug([each for each in s.table.equipment.outputs if each != phone], lost=[phone])


def with_phones(game="ravens", equipment=WITH_PAGE, **more):
    return come(come(sit(game, equipment=equipment, **more), MIAS, wants=1), BENS, wants=2)


def seated(s):
    """As the page was last told."""
    return [output for output in s.log if isinstance(output, Places)][-1].phones
