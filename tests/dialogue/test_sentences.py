"""What the host does with whole sentences, understood or not."""

from tests.dialogue.sitting import FRONT_END, TYPED, sit
from voicehost.engine import ROOM
from voicehost.language.vocabulary import Meaning
from voicehost.protocol import Heard, Typed


def typed_pull(**more):
    return sit(seed=3, equipment=FRONT_END, **more).until_step("ravens-pull")


def test_a_typed_sentence_makes_its_move():
    s = typed_pull()
    before, perch = s.actions, s.wait.answers[1]
    move = s.say(f"we're going with {perch} this time").actions[len(before)]
    assert (move.kind, s.table.language.spell(move.value)) == ("pull", perch)


def test_a_guess_is_put_as_did_you_mean():
    s = sit("antarctic", equipment=FRONT_END).until_step("antarctic-dare")
    before = s.actions
    assert s.say("I really don't want to dare").prompt == "Did you mean, stay?"
    assert s.actions == before
    assert s.say("that's correct").actions[len(before)].kind == "stay"


def test_the_host_never_guesses_at_quitting():
    likely = Heard("confirm", Meaning("quit", command=True), "we had better get going now")
    s = sit().reply(likely)
    assert s.wait.answers == ("roll",) and "quit" not in s.text and "stop" not in s.text


def test_stop_means_stay():
    s = sit("antarctic").until_step("antarctic-dare")
    before = s.actions
    assert s.say("stop").actions[len(before)].kind == "stay"


def test_two_colours_may_come_one_at_a_time():
    whole = sit("jungle", equipment=FRONT_END).until_step("jungle-cards").say("red and yellow")
    s = sit("jungle", equipment=FRONT_END).until_step("jungle-cards")
    assert s.say("yellow").prompt == "Yellow, and which other?"
    assert s.say("yellow").prompt == "Yellow, and which other?"
    assert s.say("the red one").actions == whole.actions
    s = sit("jungle", equipment=FRONT_END).until_step("jungle-cards")
    assert s.say("I'll have yellow, and then the red one").actions == whole.actions


def test_a_puzzling_sentence_is_told_what_is_open():
    s = typed_pull()
    before, answers, help_text = s.actions, s.wait.answers, typed_pull().say("help").prompt
    assert s.say("can you do a cartwheel").prompt == help_text
    assert (s.actions, s.wait.answers) == (before, answers)


def test_typed_talk_never_leads_to_offers_or_a_move(understanding):
    s = typed_pull(language=understanding)
    before, answers = s.actions, s.wait.answers
    for _ in range(5):
        assert s.say("we need six onions from the shop").prompt
    assert (s.actions, s.wait.answers) == (before, answers)


def test_a_sentence_about_a_secret_tells_the_room_nothing(understanding):
    def room_hears(sentence, perch):
        s = sit(language=understanding).until_step("ravens-hide")
        s.reply(Heard(text=sentence.format(perch), attempt=True))
        s.reply(Typed(sentence.format(perch)))
        assert not s.leaks()
        return [line.text for line in s.heard_by(ROOM)]

    for sentence in ("tuck it behind perch {}", "who has perch {}", "not {}, that's too easy"):
        assert room_hears(sentence, "two") == room_hears(sentence, "four")


def test_or_say_more_is_said_twice_and_then_only_as_help():
    s = sit()
    said = []
    while len(said) < 3:
        if s.until_step("ravens-hide").wait.seat == 1:
            said.append("Or say more" in s.prompt)
        s.say(s.wait.answers[0])
    assert said == [True, True, False]


def test_a_paused_host_wakes_only_for_words_that_mean_it(understanding):
    s = sit(equipment=FRONT_END, language=understanding).say("pause")
    for sentence in ("we'll be right back after our bath", "let's stop playing for a little bit"):
        assert s.say(sentence).table.attention.dozing
    assert not s.say("we're all ready to go on now").table.attention.dozing


def test_a_bare_no_or_a_bare_name_is_no_command(understanding):
    s = sit(seed=3, equipment=TYPED, language=understanding).say("type")
    assert s.say("Tom").wait.answers == ("roll",)
    s.until_step("ravens-hide")
    assert s.say("no").lines[0].text == s.table.lines.render("missed", attribute="alt1")


def test_a_typed_yes_at_a_roll_does_not_bring_offers():
    s = sit(seed=3, equipment=FRONT_END).say("yes").say("yes")
    assert (s.step.kind, len(s.wait.answers)) == ("ravens-hide", 5)
