import pytest

from tests.host.speaking.stage import (
    OTHER_SECRET,
    PUBLIC,
    SECRET,
    ask,
    in_background,
    line,
    seconds_of,
)
from tests.virtual_table.server import wait_until
from voicehost.engine import ROOM
from voicehost.protocol import SWITCH, AskRelease, Key, Released, Route, Silence, Volume


def test_lines_are_shown_in_order_and_then_the_question(open_end, notes, narrator):
    cues = [Route({1: "ears1"}), line(ROOM, PUBLIC), line(1, SECRET)]
    question = ask(0.1, likely=("next",))
    assert open_end().exchange(cues, question) == Silence()
    assert notes.shown == [*cues, question]
    assert narrator.spoken == [(cues[1].text, False), (cues[2].text, True)]
    assert narrator.prepared == ["next"]


def test_a_key_cuts_the_speech_but_not_the_routes(table, open_end, keyboard, notes):
    end, room, ears = open_end(), table.record("room"), table.record("ears1")
    cues = [line(ROOM, PUBLIC, 60), Route({1: "ears1"}), Volume(10), line(ROOM, OTHER_SECRET)]
    exchange = in_background(end.exchange, cues, ask())
    wait_until(lambda: room.peak)
    keyboard.write(b"\n")
    assert exchange.result(30) == Key(SWITCH)
    assert notes.shown == cues

    end.finish([line(1, SECRET)])
    assert table.record("room").catch_up().peak == 0
    assert seconds_of(OTHER_SECRET, room) == 0
    assert seconds_of(SECRET, ears) > 0.2


def test_an_answer_spares_whispered_news_but_not_a_whispered_prompt(table, open_end, keyboard):
    end, room, ears = open_end(), table.record("room"), table.record("ears1")
    cues = [Route({1: "ears1"}), line(ROOM, PUBLIC, 60), line(1, SECRET)]
    exchange = in_background(end.exchange, [*cues, line(1, OTHER_SECRET, prompt=True)], ask())
    wait_until(lambda: room.peak)
    keyboard.write(b"4")
    assert exchange.result(30) == Key("4")
    assert seconds_of(SECRET, ears.catch_up()) > 0.2
    assert seconds_of(OTHER_SECRET, ears) == 0


def test_the_end_of_standard_input_does_not_end_play(open_end, keyboard):
    end = open_end()
    assert (end.equipment.keys, end.equipment.microphone) == (True, False)
    keyboard.write(b"R")
    keyboard.close()
    assert end.exchange([], ask()) == Key("r")
    assert end.exchange([], ask(0.2)) == Silence()


def test_whispers_take_the_same_time_whatever_they_say(table, open_end, notes, narrator):
    end, ears = open_end(), table.record("ears1")
    end.finish([Route({1: "ears1"}), line(1, OTHER_SECRET, 0.1)])
    taken = []
    for seat, lasting, delay in [(1, 0.1, 0), (1, 4, 0.4), (2, 4, 0)]:
        narrator.delay = delay
        end.exchange([line(seat, SECRET, lasting, seconds=1.5)], ask(0))
        taken.append(notes.times[-1] - notes.times[-2])
    assert taken == pytest.approx([1.5] * 3, abs=0.25)
    assert 0.7 < seconds_of(SECRET, ears) < 1.4  # hurried to fit, at its own pitch


def test_words_follow_over_the_tail_of_a_sound(table, open_end):
    end, room = open_end(), table.record("room")
    end.finish([line(ROOM, OTHER_SECRET, 0.5, sound="fanfare")])
    ((start, stop),) = room.catch_up().sounds(gap=0.3)
    assert stop - start > 0.9
    assert seconds_of(OTHER_SECRET, room) >= 0.4


def test_a_screen_reader_gets_the_rooms_lines_and_headphones_the_rest(table, open_end, notes):
    end, room, ears = open_end(screen_reader=True), table.record("room"), table.record("ears1")
    cues = [Route({1: "ears1"}), line(ROOM, PUBLIC), line(1, SECRET)]
    end.finish(cues)
    assert notes.shown == cues
    assert (room.catch_up().peak, seconds_of(SECRET, ears) > 0.2) == (0, True)


def test_an_eager_key_neither_cuts_nor_plays_a_timed_round(table, open_end, keyboard, notes):
    end, room, shot = open_end(), table.record("room"), AskRelease(1, 2, 0.2, keys_only=True)
    keyboard.write(b" ")
    assert end.exchange([line(ROOM, OTHER_SECRET)], shot) == Released(None)
    assert notes.shown[-1] == shot
    assert seconds_of(OTHER_SECRET, room) > 0.2


def test_a_rendered_line_says_when_it_sounds_and_keeps_its_audience(table, open_end):
    speaking, room = open_end()._speaking, table.record("room")
    speaking.play_now(speaking.render(line(1, SECRET))).wait()
    assert not room.catch_up().peak
    playback = speaking.play_now(speaking.render(line(ROOM, PUBLIC, 60)))
    wait_until(lambda: room.peak)
    assert room.sounds()[0][0] == pytest.approx(playback.started_at, abs=0.25)
    playback.stop()


def test_a_closed_screen_is_raised_to_the_caller(open_end, notes):
    def closed(output):
        raise BrokenPipeError

    end, notes.show = open_end(), closed
    with pytest.raises(BrokenPipeError):
        end.exchange([line(ROOM, PUBLIC)], ask())
