"""One wait for the players, and what their reply amounts to, whether said, typed or pressed."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from voicehost.dialogue.questions.answers import make_answer
from voicehost.dialogue.questions.question import Answer, Question
from voicehost.dialogue.state.table import Table
from voicehost.dialogue.state.talk import Talk
from voicehost.engine import Seat
from voicehost.language.vocabulary import Meaning, Vocabulary
from voicehost.protocol import (
    SWITCH,
    Ask,
    DevicesChanged,
    Heard,
    Key,
    Reply,
    Silence,
    Trouble,
    Typed,
)

CHANGE_OF_MIND = 0.6  # seconds after the echo of a move that cannot be undone


class Signal(Enum):
    MISSED = auto()  # meant for the host, but not understood
    SILENT = auto()
    BLANK = auto()  # an empty line
    SWITCH = auto()
    DISTURBED = auto()  # a fault was dealt with meanwhile


@dataclass(frozen=True)
class Answered:
    answer: Answer[Any]
    sure: bool = True
    by_voice: bool = False


@dataclass(frozen=True)
class Command:
    meaning: Meaning
    sure: bool = True


@dataclass(frozen=True)
class FreeText:
    text: str
    by_voice: bool


Outcome = Answered | Command | FreeText | Signal


def deal_with_fault(table: Table, reply: Reply) -> Talk[None]:
    """Does nothing where the reply is no fault."""
    if isinstance(reply, DevicesChanged):
        yield from table.interruptions.devices(table, reply)
    elif isinstance(reply, Trouble):
        table.script.say(f"trouble-{reply.kind}")


def listen(
    table: Table,
    seat: Seat | None,
    answers: Sequence[Answer[Any]],
    patience: float | None,
    *,
    digits: Mapping[str, Answer[Any]] | None = None,
    commands: Collection[str] | None = None,
    secret: bool = False,
    passing: bool = False,
    open_ended: bool = False,
) -> Talk[Outcome]:
    """Waits for one of the answers or a command. Of two with one phrase, the earlier wins."""
    by_name: dict[str, Answer[Any]] = {}
    for answer in answers:
        by_name.setdefault(answer.name, answer)
    vocabulary = table.grammar.listen_for(
        {name: answer.phrases for name, answer in by_name.items()},
        commands=commands,
        topics=table.match.game.topics() if table.match and commands is None else (),
        open_ended=open_ended,
    )
    request = Ask(
        seat,
        tuple(answer.name for answer in by_name.values() if answer.listed),
        vocabulary,
        patience,
        secret,
        passing,
        tuple(dict.fromkeys(line for answer in by_name.values() for line in answer.likely)),
        table.attention.take_sequel(),
    )
    reply = yield request
    yield from deal_with_fault(table, reply)
    if isinstance(reply, Key):
        table.attention.note_key(reply.key)
        return _pressed(table, reply.key, by_name, digits or {})
    if isinstance(reply, Heard | Typed):
        outcome = _said(reply, vocabulary, by_name)
        if isinstance(outcome, Answered):
            table.attention.note_key(None)
        return outcome
    return Signal.SILENT if isinstance(reply, Silence) else Signal.DISTURBED


def listen_for_second_thoughts(
    table: Table, question: Question[Any], cancelled: object
) -> Talk[Outcome]:
    """Waits a moment for "no, four", or for a bare "no", whose value is `cancelled`."""
    corrections = table.grammar.small.corrections
    answers = [
        replace(answer, phrases=(*answer.phrases, *(f"{no} {answer.name}" for no in corrections)))
        for answer in question.answers
    ]
    answers.append(make_answer(table, cancelled, "grace", "cancel"))
    return listen(table, question.seat, answers, CHANGE_OF_MIND, passing=True)


def _said(
    reply: Heard | Typed, vocabulary: Vocabulary, by_name: Mapping[str, Answer[Any]]
) -> Outcome:
    meaning: Meaning | None
    if isinstance(reply, Heard):
        meaning, sure = reply.meaning, reply.sure
    elif reply.text.strip():
        meaning, sure = vocabulary.understand(reply.text), True
    else:
        return Signal.BLANK
    by_voice = isinstance(reply, Heard)
    if meaning and meaning.command:
        return Command(meaning, sure)
    ignored = isinstance(reply, Heard) and reply.verdict == "ignore"
    wants_words = vocabulary.open_ended and reply.text.strip() and not ignored
    if meaning and meaning.name in by_name and (sure or not wants_words):
        return Answered(by_name[meaning.name], sure, by_voice)
    return FreeText(reply.text, by_voice) if wants_words else Signal.MISSED


def _pressed(
    table: Table, key: str, by_name: Mapping[str, Answer[Any]], digits: Mapping[str, Answer[Any]]
) -> Outcome:
    grammar = table.grammar
    if key == SWITCH:
        return Signal.SWITCH
    if answer := digits.get(key):
        return Answered(answer)
    if word := grammar.answer_keys.get(key):
        for answer in by_name.values():
            if word in answer.phrases:
                return Answered(answer)
    if command := grammar.command_keys.get(key):
        return Command(Meaning(command, command=True))
    return Signal.MISSED
