"""The real process changes its voice and its recogniser in mid-game."""

from contextlib import closing

import pytest

from harness.messages import pattern_of
from tests.product.spoken import positions
from tests.product.spoken.hosting import DEVICES
from tests.product.spoken.senses import Voices, is_silent
from voicehost.language import load_language
from voicehost.speech.synthesis.narrator import open_narrator
from voicehost.storage.line_cache import LineCache

pytestmark = pytest.mark.long


def test_deutsch_then_a_german_move_then_english(launch, table):
    german = load_language("de")
    roll = german.grammar.phrases("ravine-turn", "go")[0]
    room = table.record("room")
    players = launch(f"play ravine --players Mia,Ben --seed 1 --json {DEVICES}")
    host = players.host

    def say(words, question, wanted, own_voices=None):
        """Like any player, they agree if the host asks whether that is what they said."""
        players.say(words, clip=own_voices and own_voices.clip(words))
        question = host.await_line(lambda line: line.type == "ask", question)
        if question.answers[0] in ("yes", "ja"):
            yes = question.answers[0]
            return say(yes, question, wanted, voices if yes == "ja" else None)
        assert question.answers == [wanted]
        return question

    with closing(open_narrator(german, LineCache(), "pyttsx3")) as narrator:
        voices = Voices(narrator)
        question = say("speak German", players.question(), roll)
        changed = host.await_line(
            lambda line: pattern_of("language-changed", "de").match(line.text)
        )
        assert not is_silent(room, changed.at, question.at)

        question = say("los", question, roll, voices)  # the robot voice slurs "würfeln"
        assert positions.saved_actions()
        say("speak English", question, "roll")
    assert positions.saved_family().language == "en"
