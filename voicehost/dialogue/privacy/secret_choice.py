"""Lets a player choose without giving the choice away."""

from collections.abc import Sequence
from dataclasses import replace

from voicehost.dialogue.privacy.headphones import open_ear
from voicehost.dialogue.questions.asking import ask
from voicehost.dialogue.questions.prompts import DIGITS
from voicehost.dialogue.questions.question import Answer, Question, Speech, Talk
from voicehost.dialogue.state.table import Privacy, Table
from voicehost.engine import ROOM, Action, Choice, Event, Match
from voicehost.language.grammar import NUMBERS


def choose_secretly(table: Table, match: Match, choice: Choice) -> Talk[Action]:
    # The shuffle knows the number of actions, which is public, and nothing else about them.
    shuffled = list(choice.actions)
    match.stream("secret-order").shuffle(shuffled)
    hosts_pick = match.stream("secret-pick").choice(choice.actions)
    if table.privacy is Privacy.BLIND:
        table.say_once("hidden-blind")
        return hosts_pick
    for_me = table.answer(hosts_pick, "secret", "any", listed=False)
    table.asked = choice.seat
    if table.privacy is not Privacy.ALONE or table.players[choice.seat - 1].little:
        table.tell(Event(choice.kind, ROOM, {**table.named(choice.seat), **choice.facts}))
    if table.privacy is Privacy.ALONE:
        return (yield from ask(table, _openly(table, choice, for_me)))
    if table.privacy is Privacy.UNSEEN:
        return (yield from ask(table, _unseen(table, choice, for_me)))
    yield from open_ear(table, choice.seat)
    return (yield from ask(table, _in_code(table, match, choice, shuffled, for_me)))


def _by_number(table: Table, choice: Choice, action: Action, number: int) -> Answer[Action]:
    return table.answer(action, choice.kind, action.kind, number=number)


def _legal(choice: Choice) -> dict[int, Action]:
    return {action.value: action for action in choice.actions if isinstance(action.value, int)}


def _openly(table: Table, choice: Choice, for_me: Answer[Action]) -> Question[Action]:
    """With nobody to overhear, the numbers themselves are quickest."""
    legal, seat = _legal(choice), choice.seat
    answers = [_by_number(table, choice, action, number) for number, action in legal.items()]
    refusal = Event("not-that-one", seat)
    answers += [
        replace(_by_number(table, choice, for_me.value, number), listed=False, refusal=refusal)
        for number in NUMBERS
        if number not in legal
    ]

    def prompt(page: Sequence[Answer[Action]], keys: bool) -> Speech:
        choices = table.wording.lines.listing([answer.spoken for answer in page], "or")
        return table.words(choice.kind, seat, {"choices": choices}, "open")

    little = table.players[seat - 1].little
    return Question(
        choice.kind, [*answers, for_me], seat, choice.facts, seat, prompt, singly=little
    )


def _unseen(table: Table, choice: Choice, for_me: Answer[Action]) -> Question[Action]:
    """Any number is taken: refusing one would show what is already hidden."""
    legal = _legal(choice)
    answers = [
        _by_number(
            table, choice, legal[min((n for n in legal if n >= number), default=min(legal))], number
        )
        for number in NUMBERS
    ]
    return Question("type-unseen", [*answers, for_me], choice.seat, unseen=True)


def _in_code(
    table: Table, match: Match, choice: Choice, shuffled: Sequence[Action], for_me: Answer[Action]
) -> Question[Action]:
    seat = choice.seat
    words = match.stream("code-words").sample(table.code_words, len(shuffled))
    numbers = {action: number for number, action in _legal(choice).items()}
    answers = [
        replace(table.word_answer(action, word), stands_for=numbers[action])
        for action, word in zip(shuffled, words, strict=True)
    ]
    # Every number gets the same reply, whether it was on offer or not.
    blurted = Event("blurted", seat)
    blurts = [
        Answer(
            for_me.value, _by_number(table, choice, shuffled[0], n).phrases, None, False, blurted
        )
        for n in NUMBERS
    ]

    pair = "pair-brief" if table.is_brief(choice.kind, ROOM) else "pair"

    def prompt(page: Sequence[Answer[Action]], keys: bool) -> Speech:
        return [
            line
            for answer in page
            for line in table.words(
                choice.kind,
                seat,
                {
                    "answer": answer.spoken,
                    "word": answer.name,
                    "key": DIGITS[answers.index(answer)],
                },
                "key" if keys else pair,
            )
        ]

    if not table.players[seat - 1].little:
        table.speak(table.lesson("code-words", seat, {}))
    return Question(
        choice.kind,
        [*answers, for_me, *blurts],
        seat,
        choice.facts,
        seat,
        prompt,
        in_private=lambda: open_ear(table, seat),
        singly=table.players[seat - 1].little,
    )
