"""Asks one question until it is answered: reminders, doubts, repair, asides and the switch."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum
from itertools import cycle
from typing import Any, Generic, TypeVar

from voicehost.dialogue.questions.dozing import doze
from voicehost.dialogue.questions.prompts import Prompts, by_digit
from voicehost.dialogue.questions.question import AT_ONCE, Answer, Question, Shortcut, Speech, Talk
from voicehost.dialogue.questions.waiting import (
    Command,
    Given,
    Outcome,
    Signal,
    Words,
    listen,
    listen_for_second_thoughts,
)
from voicehost.dialogue.state.table import Table
from voicehost.engine import ROOM, Fact, Seat
from voicehost.protocol import Say

T = TypeVar("T")

PATIENCE = 12.0  # seconds before a reminder
REMINDERS = 2
SCAN_PATIENCE = 2.0  # seconds in which to press the switch for an answer
MISHEARINGS_BEFORE_OFFERS = 2
REFUSALS_BEFORE_OFFERS = 3


class _Own(Enum):
    """Answers to the asking itself, rather than to the question."""

    YES = "yes"
    NO = "no"
    MORE = "more"
    MENU = "menu"


def ask(table: Table, question: Question[T]) -> Talk[T]:
    return _Asking(table, question).run()


def ask_yes_no(
    table: Table, message: str, seat: Seat | None = None, /, **facts: Fact
) -> Talk[bool]:
    return ask(table, Question(message, yes_no(table, True, False), seat, facts))


def yes_no(table: Table, yes: T, no: T) -> list[Answer[T]]:
    return [table.answer(yes, "yes-no", "yes"), table.answer(no, "yes-no", "no")]


def _menu(table: Table, seat: Seat | None) -> Talk[str]:
    """The commands as answers, for a single switch."""
    grammar = table.grammar
    answers = [Answer(name, grammar.expand(grammar.commands[name])) for name in grammar.menu]
    return ask(table, Question("menu", answers, seat, scanned=True))


class _Asking(Generic[T]):
    def __init__(self, table: Table, question: Question[T]) -> None:
        self.table = table
        self.question = question
        self.prompts = Prompts(table, question)
        self.prompt: Speech = ()
        self.candidate: Answer[Any] | Command | None = None  # what "yes" would mean now
        self.offers: Iterator[Answer[Any]] | None = None
        self.scanning = False
        self.misses = 0
        self.refusals = 0
        self.silences = 0
        self.is_yes_no = [a.name for a in question.listed] == [a.name for a in self._yes_no()]

    def run(self) -> Talk[T]:
        table, question = self.table, self.question
        table.asked = question.seat
        table.speak(self.prompts.lesson())
        if question.scanned:
            self._scan(question.listed)
        elif (question.singly or self._struggling()) and self._can_offer():
            table.speak(self.prompts.before_offers())
            self._begin_offers()
        else:
            self._put(self.prompts.whole())
        while True:
            outcome: Outcome | None = yield from self._listen()
            if outcome is Signal.SWITCH:
                outcome = self._switch()
            if outcome is not Signal.SILENT:
                self.silences = 0
            if answer := (yield from self._react(outcome)):
                table.recent.clear()
                value: T = answer.value
                return value

    def _listen(self) -> Talk[Outcome]:
        question = self.question
        answers: list[Answer[Any]] = list(question.answers)
        if self.candidate:
            answers = [*self._yes_no(), *(replace(a, listed=False) for a in answers)]
        elif self._wants_bare_yes_no():
            answers += [Answer(a.value, a.phrases[:1], listed=False) for a in self._yes_no()]
        if self.prompts.has_more:
            answers.append(self.table.answer(_Own.MORE, "more", "more", listed=False))
        return listen(
            self.table,
            question.seat,
            answers,
            SCAN_PATIENCE if self.scanning else PATIENCE,
            digits=by_digit(question),
            secret=question.unseen or question.to != ROOM,
            open_ended=question.free_text is not None and not self.candidate,
        )

    def _react(self, outcome: Outcome | None) -> Talk[Answer[Any] | None]:
        match outcome:
            case Given(sure=False) if outcome.answer.refusal:
                self._repair()
            case Given(sure=False) | Command(sure=False):
                self._doubt(outcome)
            case Given():
                return (yield from self._take(outcome))
            case Command():
                yield from self._obey(outcome.name)
            case Words() if self.question.free_text:
                return Answer(self.question.free_text(outcome.text), (outcome.text,))
            case Signal.MISSED if self.question.free_text:
                return Answer(self.question.free_text(""), ("",))
            case Signal.SILENT:
                yield from self._silence()
            case Signal.BLANK | Signal.DISTURBED:
                yield from self._return()
                self.table.speak(self.prompt)
            case Signal.MISSED:
                self._repair()
        return None

    def _take(self, given: Given) -> Talk[Answer[Any] | None]:
        answer, candidate = given.answer, self.candidate
        if answer.value is _Own.YES and candidate:
            self.candidate = None
            if isinstance(candidate, Command):
                yield from self._obey_then_ask(candidate.name)
                return None
            answer, given = candidate, Given(candidate)
        elif answer.value is _Own.NO and self.offers:
            self._next_offer()
            return None
        elif answer.value is _Own.NO and candidate:
            self._repair()
            return None
        elif answer.value in (_Own.YES, _Own.NO):
            return self._bare(answer.value is _Own.YES)
        elif not self.misses and self.table.mishearings[self.question.seat]:
            self.table.mishearings[self.question.seat] -= 1

        if answer.value is _Own.MENU:
            yield from self._obey_then_ask("menu")
        elif answer.value is _Own.MORE:
            self._put(self.prompts.next_page())
        elif answer.value is Shortcut.OFFERS:
            self._begin_offers()
        elif answer.refusal:
            self.table.tell(answer.refusal)
            self.refusals += 1
            if self.refusals == REFUSALS_BEFORE_OFFERS and self._can_offer():
                self._begin_offers()
            else:
                self._ask_afresh()
        elif self.question.final and given.by_voice and answer.listed:
            return (yield from self._echo(answer))
        else:
            return answer
        return None

    def _bare(self, yes: bool) -> Answer[Any] | None:
        """A yes or no to another kind of question, from a child who needs offers."""
        self.table.mishearings[self.question.seat] = MISHEARINGS_BEFORE_OFFERS
        if self._can_offer():
            self.table.speak(self.prompts.line("offers-begin"))
            self._begin_offers()
        elif yes and self.question.listed:
            return self.question.listed[0]
        else:
            self.table.speak(self.prompt)
        return None

    def _echo(self, answer: Answer[Any]) -> Talk[Answer[Any] | None]:
        """Repeats a final move at once, and makes it unless the player thinks again."""
        table = self.table
        table.speak(self.prompts.echo(answer))
        outcome = yield from listen_for_second_thoughts(table, self.question, _Own.NO)
        match outcome:
            case Given() if outcome.answer.value is _Own.NO:
                self._ask_afresh()
            case Given() if outcome.answer.name != answer.name:
                return (yield from self._react(outcome))
            case Command(sure=True) if outcome.name not in ("stop", "skip"):
                self._ask_afresh(quietly=True)
                yield from self._obey("repeat" if outcome.name == "undo" else outcome.name)
            case Signal.MISSED | Signal.DISTURBED:
                self._doubt(Given(answer, sure=False))
            case _:
                table.echoed = True
                return answer
        return None

    def _doubt(self, outcome: Given | Command) -> None:
        if isinstance(outcome, Command):
            said = self.table.grammar.expand(self.table.grammar.asides[outcome.name])[0]
            self._put(self.prompts.ask("did-you-say", answer=said), Command(outcome.name))
        elif self.is_yes_no or outcome.answer.value in (_Own.YES, _Own.NO):
            # "Did you say no?" has no clear answer.
            self.table.speak(self.prompts.ask("yes-or-no"))
            return
        else:
            answer = outcome.answer
            self._put(self.prompts.ask("did-you-say", answer=answer.name), answer)

    def _repair(self) -> None:
        """Asks again briefly, then names the choices, then offers them singly, then keys."""
        table, prompts = self.table, self.prompts
        self.misses += 1
        if table.equipment.spoken and table.last_key is None and not self._struggling():
            table.mishearings[self.question.seat] += 1
        if self.offers or (self.misses > 2 and not self._can_offer()):
            if table.equipment.keys and self.misses > 2:
                table.speak(prompts.line("use-a-key" if self.offers else "use-the-switch"))
            elif self.offers:
                table.speak(prompts.line("say-yes-or-no"))
            table.speak(self.prompt)
        elif self.misses == 1:
            table.speak(prompts.line("missed"))
            self._put(prompts.whole())
        elif self.misses == 2:
            self._put(prompts.help())
        else:
            table.speak(prompts.line("offers-begin"))
            self._begin_offers()

    def _silence(self) -> Talk[None]:
        if self.scanning:
            self._next_offer()
            return
        self.silences += 1
        if self.silences > REMINDERS:
            yield from doze(self.table, "asleep")
            yield from self._return()
            self.silences = 0
            self._ask_afresh()
        elif self.offers:
            self.table.speak([*self.prompts.line("say-yes-or-no"), *self.prompt])
        else:
            may_be_thinking = self.silences == 1 and self.question.seat
            self._put(self.prompts.whole() if may_be_thinking else self.prompts.help())

    def _obey(self, command: str) -> Talk[None]:
        table = self.table
        if self.candidate and not self.offers:
            self._ask_afresh(quietly=True)  # the doubt is overtaken
        if command == "menu":
            command = yield from _menu(table, self.question.seat)
        if command == "repeat":
            theirs = (self.question.to, self.question.seat)
            table.speak([line for line in table.recent if line.to in theirs])
            table.speak(self.prompt)
        elif command == "help":
            help_lines = self.prompts.line("say-yes-or-no") if self.offers else self.prompts.help()
            tip = self.prompts.line("help-keys" if table.last_key else "help-commands")
            table.speak([*help_lines, *tip, *(self.prompt if self.offers else ())])
            table.recent[:] = [line for line in help_lines if isinstance(line, Say)]
        elif command == "stop":
            table.rolling = False
        else:
            table.recent.clear()
            yield from table.on_command(table, command, self.question)
            yield from self._return()
            table.speak(self.prompt)

    def _return(self) -> Talk[None]:
        """Comes back to this question from whatever came between."""
        if self.question.in_private:
            yield from self.question.in_private()
        self.table.asked = self.question.seat

    def _obey_then_ask(self, command: str) -> Talk[None]:
        self._ask_afresh(quietly=True)
        yield from self._obey(command)

    def _switch(self) -> Outcome | None:
        """One press gives the only answer, or says yes, or has the answers offered in turn."""
        listed = self.question.listed
        if self.candidate:
            return Given(self._yes_no()[0])
        # After a reminder even a lone answer is offered, so that the menu is within reach.
        if len(listed) == 1 and not self.silences:
            return Given(listed[0])
        self._scan([*listed, self.table.answer(_Own.MENU, "menu", "menu", listed=False)])
        return None

    def _scan(self, answers: Sequence[Answer[Any]]) -> None:
        self.table.speak(self.table.lesson("scan", self.question.to, {}))
        self.offers, self.scanning = iter([*answers, *answers]), True
        self._next_offer()

    def _struggling(self) -> bool:
        return self.table.mishearings[self.question.seat] >= MISHEARINGS_BEFORE_OFFERS

    def _wants_bare_yes_no(self) -> bool:
        """Not at first in speech, where a cheer of "yes!" would be taken for a move."""
        stuck = self.misses or self.silences or self._struggling()
        return not self.is_yes_no and bool(stuck or not self.table.equipment.spoken)

    def _can_offer(self) -> bool:
        return len(self.question.listed) > 1 and not self.is_yes_no

    def _begin_offers(self) -> None:
        self.table.speak(self.question.probes)
        answers = self.question.listed
        if self.question.seat and len(answers) > AT_ONCE and answers[0].number:
            # Else a child who says yes at once would turn the same card for ever.
            first = self.table.wording.random.randrange(len(answers))
            answers = answers[first:] + answers[:first]
        self.offers = cycle(answers)
        self._next_offer()

    def _next_offer(self) -> None:
        offers, scanning = self.offers, self.scanning
        if offers and (answer := next(offers, None)):
            self._put(self.prompts.offer(answer), answer)
            self.offers, self.scanning = offers, scanning
        else:
            self._put(self.prompts.whole())

    def _ask_afresh(self, quietly: bool = False) -> None:
        if self.offers and not self.scanning and self.candidate:
            self.table.speak(() if quietly else self.prompt)
        else:
            self._put(self.prompts.whole(), quietly=quietly)

    def _put(
        self,
        prompt: Speech,
        candidate: Answer[Any] | Command | None = None,
        quietly: bool = False,
    ) -> None:
        """Makes this the open prompt, which ends any round of offers."""
        self.prompt, self.candidate = prompt, candidate
        self.offers, self.scanning = None, False
        if not quietly:
            self.table.speak(prompt)

    def _yes_no(self) -> Sequence[Answer[_Own]]:
        return yes_no(self.table, _Own.YES, _Own.NO)
