import numpy as np
import pytest

from voicehost.sound.devices.microphone import Conversion
from voicehost.sound.echo.reference import EchoReference
from voicehost.sound.tape import SampleClock, Tape, position_of


def beep(rate, at, seconds=2):
    times = np.arange(seconds * rate) / rate - at
    return (0.5 * np.sin(2 * np.pi * 1000 * times) * (times >= 0)).astype(np.float32)


def beep_begins(samples):
    return np.argmax(np.abs(samples) > 0.2) / 16_000


def test_a_tape_gives_silence_for_gaps_the_future_and_the_forgotten_past():
    tape = Tape(seconds=10 / 16_000)
    tape.write(100, np.arange(1, 9, dtype=np.float32))
    tape.write(110, np.array([20, 21], np.float32))
    assert list(tape.read(100, 14)) == [0, 0, 3, 4, 5, 6, 7, 8, 0, 0, 20, 21, 0, 0]


def test_a_backlog_is_no_break_but_lost_samples_are():
    clock = SampleClock(100, gap=1.5)
    backlog = [max(block / 100, 0.9) if block > 10 else block / 100 for block in range(200)]
    assert [clock.place(1, stamp)[1] for stamp in backlog].count(True) == 1  # the start
    placed = [clock.place(1, 0.2 + block / 100) for block in range(200, 300)]
    assert [jumped for _, jumped in placed].count(True) == 1
    assert placed[-1][0] == pytest.approx(3.19)


@pytest.mark.parametrize("rate", [22_050, 48_000])
def test_the_reference_is_unbroken_though_its_stamps_jitter(rate, random):
    reference, played = EchoReference(), beep(rate, at=0.5)
    for at in range(0, len(played), 500):
        jitter = random.uniform(-0.03, 0.03) if at else 0
        reference.add(played[at : at + 500], rate, 50 + at / rate + jitter)
    kept = reference.read(position_of(50), 30_000)
    assert np.abs(kept - beep(16_000, at=0.5)[:30_000])[8100:].max() < 0.01


@pytest.mark.parametrize(
    ("rate", "gains"),
    [(8000, [1]), (16_000, [1]), (44_100, [0, 1]), (48_000, [1, -1]), (96_000, [0, 0, 1, 0])],
)
def test_any_microphone_keeps_its_level_and_its_time(rate, gains, random):
    frames = np.outer(beep(rate, at=1), gains) + random.normal(0, 1e-3, (2 * rate, len(gains)))
    conversion, tape = Conversion(rate), Tape()
    for at in range(0, len(frames), 256):
        late = random.exponential(0.02) if at else 0.1
        block = frames[at : at + 256].astype(np.float32)
        for position, samples in conversion.convert(block, 50 + at / rate + late):
            tape.write(position, samples)
    heard = tape.read(position_of(50), 28_000)
    assert beep_begins(heard) == pytest.approx(1, abs=0.005)
    assert heard[17_000:].std() == pytest.approx(0.354, abs=0.01)
