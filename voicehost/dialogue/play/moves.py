"""Turns a game's open step into a question, and the answer into an action."""

from dataclasses import replace

from voicehost.dialogue.privacy.secret_choice import choose_secretly
from voicehost.dialogue.questions.answers import make_answer, player_answer
from voicehost.dialogue.questions.asking import ask
from voicehost.dialogue.questions.question import AT_ONCE, Answer, Question
from voicehost.dialogue.questions.waiting import Command, listen
from voicehost.dialogue.state.table import Table
from voicehost.dialogue.state.talk import Request, Talk
from voicehost.engine import ROOM, Action, Chance, Choice, Match, Race, Seat, Who
from voicehost.games.players import bot_action

BREATH = 0.15  # seconds between turns that nobody is asked about


def choose(table: Table, match: Match, choice: Choice) -> Talk[Action]:
    if not choice.is_asked:
        return choice.actions[0]
    if level := table.seating[choice.seat].bot:
        yield from breathe(table, choice.seat)
        return bot_action(match, choice.seat, level)
    if choice.secret:
        return (yield from choose_secretly(table, match, choice))
    answers = [answer_for(table, choice.kind, action) for action in choice.actions]
    if choice.final:
        answers = [_with_echo(table, choice, answer) for answer in answers]
    elif len(answers) <= AT_ONCE:
        answers = [_foreseen(table, match, answer) for answer in answers]
    answers += [
        replace(answer_for(table, choice.kind, action), listed=False, refusal=reason)
        for action, reason in choice.refusals
    ]
    hosts_pick = match.stream("hosts-pick").choice(choice.actions)
    answers.append(make_answer(table, hosts_pick, "public", "any", listed=False))
    question = Question(choice.kind, answers, choice.seat, choice.facts, final=choice.final)
    return (yield from ask(table, question))


def roll(table: Table, match: Match, chance: Chance) -> Talk[Action]:
    outcome, seat = match.draw(chance), chance.seat
    if seat is None:
        return outcome
    if seat not in table.people or (table.game.rolling and not chance.real_die):
        yield from breathe(table, seat)
        if seat not in table.people or table.game.rolling:
            if isinstance(match.game.step(match.game.apply(match.state, outcome)[0]), Race):
                table.script.say("race-unasked", name=Who(seat))
            return outcome
    extras = [
        replace(answer_for(table, chance.kind, extra), listed=False) for extra in chance.extras
    ]
    if chance.real_die:
        faces = [answer_for(table, chance.kind, face) for face in dict.fromkeys(chance.outcomes)]
        if any(face.number is None for face in faces):  # a plain die's numbers stand in for them
            faces = [replace(face, listed=face.number is None) for face in faces]
        return (yield from ask(table, Question(chance.kind, faces + extras, seat, chance.facts)))
    answers: list[Answer[Action | None]] = [
        _foreseen(table, match, make_answer(table, outcome, chance.kind, "go")),
        make_answer(table, None, "roll", "keep", listed=False),
        *extras,
    ]
    action = yield from ask(table, Question(chance.kind, answers, seat, chance.facts))
    if action is None:
        table.game.roll_unasked(True)
        table.script.say("rolling")
    return action or outcome


def breathe(table: Table, seat: Seat | None) -> Talk[None]:
    """Lets what was said be heard, and commands be given, before the host goes on unasked."""
    if not table.script.recent:
        return
    asker = table.attention.asked if table.attention.asked in table.people else None
    outcome = yield from listen(table, seat, (), BREATH, passing=True)
    if isinstance(outcome, Command) and outcome.sure:
        yield from table.interruptions.command(table, Request(outcome.meaning, asker))
    table.script.set_recent()


def answer_for(table: Table, question: str, action: Action) -> Answer[Action]:
    kind, value = action
    if isinstance(value, str):
        return make_answer(table, action, question, f"{kind}-{value}")
    if not isinstance(value, int):
        return make_answer(table, action, question, kind)
    templates = table.grammar.questions[question][kind]
    if "{player}" in templates[0]:
        return player_answer(table, action, value, templates)
    return make_answer(table, action, question, kind, number=value)


def _with_echo(table: Table, choice: Choice, answer: Answer[Action]) -> Answer[Action]:
    echo = table.script.words(choice.kind, ROOM, {**choice.facts, "answer": answer.spoken}, "echo")
    return replace(answer, likely=tuple(line.text for line in echo))


def _foreseen(table: Table, match: Match, answer: Answer[Action]) -> Answer[Action]:
    """The answer with the first line that it leads to, for the host to render ahead."""
    _, events = match.game.apply(match.state, answer.value)
    if not events or events[0].to != ROOM or any(event.reveals for event in events):
        return answer
    return replace(answer, likely=table.script.foresee(events[0]))
