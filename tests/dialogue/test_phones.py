"""Phones at the table, as the dialogue meets them."""

from dataclasses import replace
from random import Random

import pytest

from harness.messages import is_worded
from tests.dialogue.phones import BENS, MIAS, SERVED, WITH_PAGE, come, go, seated, with_phones
from tests.dialogue.sitting import BARE, FLAGGED, TYPED, Sitting, players, sit
from voicehost.dialogue.launch import Launch
from voicehost.engine import ROOM
from voicehost.memory import Family, Player
from voicehost.protocol import (
    Ask,
    DevicesChanged,
    Dismiss,
    Places,
    Probe,
    Serve,
    Served,
    Show,
    Typed,
)

SPEAKER_ONLY = replace(BARE, outputs=("room",), chosen_by_flag=True, can_serve=True)


def said(s, *messages):
    return any(is_worded(line.text, *messages) for line in s.lines)


def until_whispered_to(s, seat):
    return s.until(lambda s: isinstance(s.wait, Ask) and s.wait.secret and s.wait.seat == seat)


def serve(s, text, served=SERVED):
    """Gives an answer that asks for the server, and plays the host that opens it."""
    outputs = s.dialogue.handle(Typed(text))
    assert outputs[-1] == Serve()
    return s.reply(served)


def test_without_a_page_nothing_is_sent_for_one():
    s = sit().finish()
    assert not [output for output in s.log if isinstance(output, Places | Show)]


def test_two_phones_keep_a_whole_games_secrets_with_no_question_asked():
    s = with_phones()
    assert s.wait.answers == ("roll",)
    s.finish()
    assert not [output for output in s.log if isinstance(output, Probe)]
    assert {(line.to, output) for line, output in s.secrets} == {(1, MIAS), (2, BENS)}


def test_phones_are_offered_first_where_a_secret_has_nowhere_to_go():
    s = sit(equipment=SPEAKER_ONLY)
    assert s.wait.answers == ("phones", "cover", "surprise")
    serve(s, "phones")
    assert "192 dot 168 dot one dot twenty-three" in s.text and said(s, "phones-wait")
    assert said(s.say("address"), "phones-address")
    assert s.say("without").wait.answers == ("cover", "surprise")


def test_a_program_that_gave_no_flag_is_not_offered_phones():
    assert sit(equipment=replace(SPEAKER_ONLY, front_end=True)).wait.answers[0] == "cover"


@pytest.mark.parametrize("fault", ["no-network", "port-in-use", "port-refused"])
def test_a_page_that_cannot_be_served_gets_its_cause_and_another_way(fault):
    s = serve(sit(equipment=SPEAKER_ONLY), "phones", Served(None, fault=fault))
    assert said(s, f"unserved-{fault}")
    assert s.wait.answers == ("cover", "surprise")


def test_use_our_phones_works_in_the_middle_of_a_game():
    s = serve(sit("ravine", equipment=SPEAKER_ONLY), "use our phones")
    assert said(s, "phones-address") and s.wait.answers == ("roll",)
    assert [output.record for output in s.last if isinstance(output, Show)] == [
        s.table.match.record
    ]


def test_a_phone_whose_word_was_said_is_named_and_then_checked():
    s = come(sit(equipment=WITH_PAGE), BENS, vouched=True)
    assert s.wait.answers[:2] == ("Mia", "Ben")
    s.say("Ben")
    assert [output.output for output in s.last if isinstance(output, Probe)] == [BENS]
    assert said(s, "phone-overheard") and 2 not in s.route
    assert s.say("no").route[2] == BENS


@pytest.mark.parametrize(("answer", "may_watch"), [("nobody", False), ("board", True)])
def test_a_phone_that_is_nobodys_gets_no_seat(answer, may_watch):
    s = come(sit(equipment=WITH_PAGE), BENS, vouched=True).say(answer)
    assert Dismiss(BENS, may_watch) in s.last and not seated(s)


def test_a_phone_that_comes_before_the_players_are_known_may_choose_its_seat_later():
    s = Sitting(Launch(1), WITH_PAGE)
    question = s.wait.answers
    come(s, BENS, vouched=True)
    assert Dismiss(BENS, may_watch=True) in s.last and s.wait.answers == question


def test_an_overheard_phone_stays_silent_until_it_is_checked_again():
    s = come(sit(equipment=WITH_PAGE), BENS, vouched=True).say_all("Ben", "yes")
    come(s, MIAS, wants=1)
    until_whispered_to(s, 2)
    assert seated(s) == {1: MIAS, 2: BENS}
    assert {output for line, output in s.secrets if line.to == 2} == {None}
    assert s.say_all("headphones", "no", "no").route == {1: MIAS, 2: BENS}


def test_an_invited_phone_is_checked_unless_the_players_were_named_by_flag():
    family = Family(players("Mia", "Ben"))
    s = Sitting(Launch(1, "ravens"), WITH_PAGE, family).say("yes")
    s.until(lambda s: "address" in s.wait.answers)
    come(come(s, MIAS, wants=1), BENS, wants=2)
    assert said(s, "phone-overheard") and not s.route
    assert s.say_all("no", "no").route == {1: MIAS, 2: BENS}


def test_a_taken_seat_cannot_be_taken():
    s = come(with_phones(), "<phone>stranger", wants=1)
    assert seated(s) == {1: MIAS, 2: BENS}


@pytest.mark.parametrize("is_alone", [True, False])
def test_a_remembered_phone_is_confirmed_in_one_question(is_alone):
    family = with_phones().family
    assert [player.phone for player in family.players] == [MIAS, BENS]
    s = come(sit(equipment=WITH_PAGE, family=family), BENS)
    assert said(s, "phone-again-alone")
    s.say("yes" if is_alone else "no")
    assert said(s, "phones-wait")
    assert s.route == seated(s) == ({2: BENS} if is_alone else {})


def test_a_phone_beside_a_wired_headset():
    s = sit(equipment=replace(BARE, page=SERVED), hearers={"ears2": {2}, MIAS: {1}})
    come(s, MIAS, wants=1).say_all("without", "yes").answer_probes().finish()
    assert {(line.to, output) for line, output in s.secrets} == {(1, MIAS), (2, "ears2")}


def test_a_phone_beside_covered_ears_needs_no_ears_covered():
    s = come(sit(equipment=WITH_PAGE), MIAS, wants=1).say_all("without", "cover").finish()
    assert {(line.to, output) for line, output in s.secrets} == {(1, MIAS), (2, "<speaker>")}
    covering = [line.text for line in s.heard_by(ROOM) if is_worded(line.text, "cover-ears")]
    assert covering and all("Ben" not in text.split("!")[0] for text in covering)


def test_a_wired_pair_keeps_the_secrets_and_its_loss_has_the_phone_checked():
    s = come(sit(equipment=replace(FLAGGED, page=SERVED)), MIAS, wants=1)
    assert s.route == {1: "ears1", 2: "ears2"}
    s.plug(("room", "ears2", MIAS), lost=["ears1"])
    assert said(s, "phone-overheard") and 1 not in s.route


@pytest.mark.parametrize("game", ["ravens", "jungle"])
def test_the_game_waits_for_a_lost_phone_and_goes_on_when_it_is_back(game):
    s = with_phones(game)
    question, actions = s.wait.answers, s.actions
    go(s, BENS)
    assert said(s, "phone-lost") and said(s, "phone-wait") and not said(s, "microphone-lost")
    assert s.say("roll").actions == actions
    come(s, BENS)
    assert said(s, "phone-back") and s.wait.answers == question


def test_a_game_that_needs_no_phone_only_says_that_it_is_gone():
    s = go(with_phones("ravine"), BENS)
    assert said(s, "phone-lost") and s.wait.answers == ("roll",)


def test_a_phone_that_is_back_is_never_again_said_to_be_lost():
    s = with_phones("ravine").say("roll")
    for _ in range(3):
        here = s.table.equipment
        go(s, BENS)
        s.reply(DevicesChanged(here, cut_short=tuple(s.lines)))
        (news,) = (line.text for line in s.lines if not line.prompt)
        assert is_worded(news, "phone-back")
    assert s.say("repeat").text.count(news) == 1 and not said(s, "phone-lost")


def test_the_game_goes_on_without_a_lost_phone():
    s = go(until_whispered_to(with_phones(), 2), BENS).say_all("without", "surprise")
    told = len(s.secrets)
    s.finish()
    assert {(line.to, output) for line, output in s.secrets[told:]} == {(1, MIAS)}


def test_a_phone_that_locks_in_a_pause_is_asked_for_only_afterwards():
    s = go(go(with_phones().say("pause"), BENS), MIAS)
    assert not s.text and s.wait.patience is None
    assert not come(s, MIAS).text
    assert said(s.say("continue"), "phone-wait") and "Ben" in s.prompt


def test_typed_play_stops_hiding_lines_once_a_phone_is_seated():
    s = sit(equipment=replace(TYPED, can_serve=True, page=SERVED)).say_all("without", "type")
    assert come(s, MIAS, wants=1).wait.answers == ("phones", "surprise")


@pytest.mark.parametrize("seed", range(12))
def test_however_phones_come_and_go_no_secret_reaches_another_and_the_game_ends(seed):
    rng = Random(seed)
    family = Family(players=(Player("Mia", little=seed % 2 == 0),))
    s = with_phones(seed=seed, family=family)
    for _ in range(60):
        phone, seat = rng.choice([(MIAS, 1), (BENS, 2)])
        if s.ended:
            break
        if rng.random() < 0.6:
            s.move(rng)
        elif rng.random() < 0.2:
            s.say("pause")
        elif phone in s.table.equipment.outputs:
            go(s, phone)
        else:
            come(s, phone, wants=seat)
    if not s.ended:
        come(come(s, MIAS, wants=1), BENS, wants=2)
    s.finish()
    assert s.ended.winners
    assert {(line.to, output) for line, output in s.secrets if output != "<speaker>"} <= {
        (1, MIAS),
        (2, BENS),
    }
