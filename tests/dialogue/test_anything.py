"""Whatever people and devices do, the host never crashes, strands a game or leaks a secret."""

import re
from random import Random

import pytest

from tests.dialogue.sitting import BARE, FLAGGED, FRONT_END, OUTPUTS, Sitting, kept, players
from voicehost.dialogue.launch import Launch
from voicehost.dialogue.state.secrecy import Privacy
from voicehost.engine import CALLED_OFF, ROOM, Race
from voicehost.games import GAMES
from voicehost.language import load_language
from voicehost.protocol import (
    Ask,
    EchoTrouble,
    Heard,
    Probe,
    Released,
    Say,
    Shout,
    Shouts,
    Trouble,
)

SEEDS = [*range(5), *(pytest.param(seed, marks=pytest.mark.long) for seed in range(5, 30))]
GRAMMAR = load_language().grammar
KEYS = [*GRAMMAR.command_keys, *"1234567890ynm z"]
COMMANDS = [GRAMMAR.expand(phrases[:1])[0] for phrases in GRAMMAR.commands.values()]
SECRET = re.compile(
    r"(^|[.!?] )For (perch )?\w+, (say \w+|\w+)\.$|perch \w+, press|"
    r"^(one|two|three|four|five|six|seven|eight|nine|ten), ("
    + "|".join(GRAMMAR.code_words)
    + r")\.$|It's on (perch|the)|is empty now|You have .* on perch",
    re.I,
)


def is_pairing(s):
    """Pairing trusts what people say they heard, so they answer those questions honestly."""
    return s.table.hardware.mending and any(isinstance(output, Probe) for output in s.last)


def meddle(s, rng):
    spoken = s.table.equipment.spoken
    if not isinstance(s.wait, Ask):
        shouts = [Shout(rng.randint(-300, 900), rng.choice([None, *s.wait.answers])) for _ in "ab"]
        timed = Shouts(tuple(shouts)) if hasattr(s.wait, "cue") else Released(None)
        return s.reply(rng.choice([timed, timed, timed, EchoTrouble(), Trouble("voice")]))
    roll = rng.random()
    if roll < 0.04 and spoken:
        return unplug(s, rng)
    if is_pairing(s) or roll < 0.55:
        return s.move(rng)
    if roll < 0.75:
        return s.say(rng.choice(COMMANDS), sure=rng.random() < 0.8 or not spoken)
    if roll < 0.85 or not spoken:
        return s.say(rng.choice(["yes", "no", "more", "seven", "wibble", "", "{0}", "red"]))
    return rng.choice(
        [s.silence, lambda: s.reply(Heard(attempt=True)), lambda: s.press(rng.choice(KEYS))]
    )()


def unplug(s, rng):
    present = s.table.equipment.outputs
    if present != OUTPUTS:
        if len(present) == 1 and rng.random() < 0.5:
            s.hearers |= {"ears1": s.hearers["ears2"], "ears2": s.hearers["ears1"]}
        return s.plug(OUTPUTS, microphone=True)
    if rng.random() < 0.2:
        return s.plug(OUTPUTS, ["mic"], microphone=False)
    lost = rng.choice([["ears1"], ["ears2"], ["ears1", "ears2"]])
    return s.plug([output for output in OUTPUTS if output not in lost], lost)


def check(s):
    """The latest lines reached nobody but their owners."""
    assert not [line for line in s.lines if line.to == ROOM and SECRET.search(line.text)]
    if s.table.secrecy.way is Privacy.OWN and len(s.table.people) > 1:
        assert not [line for line in s.leaks() if line in s.last and s.route.get(line.to)]
    s.secrets.clear()


def settle(s, rng):
    """Plays properly from wherever the meddling left off, to the end of a game."""
    for _ in range(6000):
        if s.ended and s.ended.winners:
            return
        if s.over:
            s = Sitting(
                Launch(5, unfinished=kept(s.saved), resume=True),
                s.table.equipment,
                s.family,
                s.hearers,
            )
        s.move(rng)
    raise AssertionError(f"stranded at {s.text!r}")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", [*GAMES, None])
def test_random_answers_asides_silence_nonsense_faults_and_restarts(game, seed, request):
    rng = Random(f"{request.node.name}")
    equipment = rng.choice([FLAGGED, FLAGGED, BARE, FRONT_END])
    names = rng.choice([("Mia", "Ben"), ("Mia", "Ben"), ("Mia", "bot")]) if game else ()
    s = Sitting(Launch(seed, game, players(*names)), equipment)
    for _ in range(250):
        if s.over or rng.random() < 0.01:
            again = Launch(rng.getrandbits(32), unfinished=kept(s.saved), resume=rng.random() < 0.7)
            s = Sitting(again, equipment, s.family)
        meddle(s, rng)
        check(s)
        assert s.over or not isinstance(s.wait, Ask) or s.wait.answers
    s.ended = None
    settle(s, rng)


@pytest.mark.parametrize("game", GAMES)
def test_a_kill_at_any_question_returns_to_it(game):
    s, rng = Sitting(Launch(4, game, players("Mia", "Ben"), one_game=True), FLAGGED), Random(4)
    while not s.ended:
        resumed = Sitting(Launch(0, unfinished=kept(s.saved), resume=True), FLAGGED, s.family)
        if isinstance(s.step, Race):
            assert resumed.actions[: len(s.actions) + 1] == (*s.actions, CALLED_OFF)
        else:
            assert resumed.table.match.state == s.table.match.state
            assert type(resumed.wait) is type(s.wait)
            assert resumed.wait.answers == s.wait.answers
        assert any(isinstance(line, Say) and "Back to" in line.text for line in resumed.log)
        s.move(rng)
