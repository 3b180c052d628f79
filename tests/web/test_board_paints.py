"""The themes' colours, by WCAG's measure of contrast."""

import re
from pathlib import Path

import pytest

from voicehost import web

STATIC = Path(web.__file__).parent / "static"
USUAL, CHANGED = (
    dict(re.findall(r"--([\w-]+): #(\w{6});", block))
    for block in re.findall(r":root.*?}", (STATIC / "style/paints.css").read_text(), re.DOTALL)
)
HIGH = USUAL | CHANGED
BLACKS = {"paper", "card", "on-accent", "ink", "halo", "sign"}


def luminance(colour):
    parts = [part / 255 for part in bytes.fromhex(colour)]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def test_the_measure_gives_known_values():
    assert contrast("000000", "ffffff") == pytest.approx(21)
    assert contrast("777777", "ffffff") == pytest.approx(4.48, abs=0.01)


def test_high_contrast_is_black_and_paints_at_seven_to_one():
    names = list(USUAL)
    paints = set(names[: names.index("sky")]) - BLACKS  # scenery's paints start at the sky
    assert {HIGH[name] for name in BLACKS} == {"000000"}
    assert {"text", "red", "seat-4"} <= paints
    assert not [name for name in paints if contrast(HIGH[name], "000000") < 7]


@pytest.mark.parametrize("behind", ["paper", "card", "accent", "go", "stop", "cream"])
def test_words_and_numbers_stand_seven_to_one_in_the_usual_theme_too(behind):
    assert contrast(USUAL["text"], USUAL[behind]) >= 7
