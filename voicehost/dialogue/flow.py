"""The order of things, from the greeting through each game to the goodbye."""

from dataclasses import replace
from random import Random

from voicehost.dialogue.launch import MOST_PEOPLE, Launch
from voicehost.dialogue.play.playing import play
from voicehost.dialogue.questions.asking import ask, ask_yes_no, yes_no
from voicehost.dialogue.questions.question import Answer, Leave, Question, Talk
from voicehost.dialogue.setup import greeting
from voicehost.dialogue.setup.choosing import (
    Plan,
    game_answers,
    usual_options,
    which_game,
    which_rules,
    who_starts,
)
from voicehost.dialogue.state.table import Table
from voicehost.engine import CALM, ROOM, Event, Match, Who, set_calm
from voicehost.errors import UserError
from voicehost.games import GAMES, make_setup
from voicehost.memory import Player, SavedGame
from voicehost.protocol import (
    Ended,
    Forget,
    Volume,
)


class Flow:
    def __init__(self, table: Table, launch: Launch) -> None:
        self.table = table
        self.launch = launch
        self.plan = Plan(launch.game) if launch.game else None
        self.games = 0

    def run(self) -> Talk[None]:
        table = self.table
        table.outbox.append(Volume(table.family.volume))
        talk = self._open()
        while True:
            try:
                yield from talk
                yield from self._play_on()
                return
            except Leave as leave:
                table.untold.clear()
                if leave.command in ("quit", "forget-us"):
                    self._close(forget=leave.command == "forget-us")
                    return
                talk = self._change(leave.command)

    def _open(self) -> Talk[None]:
        table, launch = self.table, self.launch
        table.say("hello-again" if table.family.players else "hello")
        if launch.players:
            table.met = True
            table.fixed_seats = (
                bool(launch.game) or len(launch.players) > 1 or not launch.players[0].name
            )
            if {p.name for p in launch.players if p.name} != {p.name for p in table.family.players}:
                table.remember(starters={})
            self._seat([greeting.known(table, player) for player in launch.players])
        if launch.resume and not launch.saved:
            table.say("nothing-to-resume")
        if not (launch.saved or (launch.players and launch.game)) or not table.equipment.microphone:
            yield from greeting.check_microphone(table)
        if launch.saved and (launch.resume or (yield from self._offer(launch.saved))):
            self._resume(launch.saved)
        elif not launch.players:
            greeting.seat(table, list(table.family.players))
            table.met = bool(table.players)
            yield from self._check_people()

    def _check_people(self) -> Talk[None]:
        table = self.table
        people = tuple(map(Who, table.people))
        if people and self.plan:
            fits = len(people) <= GAMES[self.plan.game].table_sizes[-1]
            table.met = fits and (yield from ask_yes_no(table, "same-players", people=people))
        elif people:
            table.say("same-table", people=people)

    def _offer(self, saved: SavedGame) -> Talk[bool]:
        table = self.table
        seated = table.players
        table.players = list(saved.players)
        title = table.wording.lines.render(f"{saved.record.game}-title")
        players = tuple(Who(seat) for seat in range(1, len(saved.players) + 1))
        try:
            return (yield from ask_yes_no(table, "resume", title=title, players=players))
        finally:
            table.players = seated

    def _resume(self, saved: SavedGame) -> None:
        table, record = self.table, saved.record
        greeting.seat(table, list(saved.players))
        table.met = True
        table.match = match = Match(GAMES[record.game], record.seed, record.setup, record.actions)
        if table.clockless and match.game.setup.options[CALM.key] != "yes":
            match.play(set_calm(True))
        self.plan = Plan(record.game, record.setup.options)
        seat = getattr(match.step, "seat", None) or 1
        title = table.wording.lines.render(f"{record.game}-title")
        table.untold = [Event("recap", ROOM, {"title": title})]
        table.untold += match.game.position(match.view(ROOM), seat)

    def _change(self, command: str) -> Talk[None]:
        table = self.table
        game = table.match.game.name if table.match else self.plan and self.plan.game
        table.match, self.plan = None, None
        if command == "new-players":
            table.met = table.fixed_seats = False
        elif command == "change-rules" and table.met:
            self.plan = Plan(game) if game else (yield from which_game(table))
            self.plan = yield from which_rules(table, self.plan.game)

    def _play_on(self) -> Talk[None]:
        table = self.table
        while True:
            if not table.met:
                most = GAMES[self.plan.game].table_sizes[-1] if self.plan else MOST_PEOPLE
                yield from greeting.meet(table, most)
            if not table.live_match:
                table.match = None
                self.plan = self.plan or (yield from which_game(table))
                yield from self._begin(self.plan)
            yield from play(table)
            if self.launch.one_game or not table.people:
                return
            if not (yield from self._again()):
                table.say("goodbye")
                return

    def _begin(self, plan: Plan) -> Talk[None]:
        table, launch = self.table, self.launch
        self._add_bots(plan)
        named_first = table.fixed_seats and launch.game
        first = 1 if named_first else (yield from who_starts(table, plan.game))
        seats = len(table.players)
        usual = usual_options(table, plan.game)
        flagged = {key: value for key, value in launch.options.items() if key in usual}
        options = {**usual, **flagged, **plan.options}
        if table.clockless:
            options[CALM.key] = "yes"
        try:
            setup = make_setup(plan.game, seats, first=first, options=options, house=launch.house)
        except UserError:
            table.say("variation-clashes")
            options = {CALM.key: options[CALM.key]}
            setup = make_setup(plan.game, seats, first=first, options=options, house=launch.house)
        later_seed = Random(f"{launch.seed}/game/{self.games}").getrandbits(63)
        table.match = Match(GAMES[plan.game], later_seed if self.games else launch.seed, setup)
        self.games += 1
        table.untold = [Event(f"{plan.game}-intro", ROOM), *table.match.opening]
        table.say_once("help-tip")

    def _add_bots(self, plan: Plan) -> None:
        table = self.table
        if table.fixed_seats:
            return
        people = [table.players[seat - 1] for seat in table.people]
        bots = [player for player in table.players if player.bot]
        sizes = GAMES[plan.game].table_sizes
        if plan.bots is None and bots and len(table.players) in sizes:
            return
        count = int(len(people) == 1) if plan.bots is None else plan.bots
        level = plan.level or ("gentle" if any(player.little for player in people) else "normal")
        self._seat([*people, *[Player("", level)] * count])
        if count:
            table.say("bots-join", bots=tuple(Who(len(people) + n) for n in range(1, count + 1)))

    def _seat(self, players: list[Player]) -> None:
        names = (self.table.wording.lines.render(f"bot-name-{n}") for n in range(1, 5))
        greeting.seat(self.table, [replace(p, name=p.name or next(names)) for p in players])

    def _again(self) -> Talk[bool]:
        table = self.table
        answers: list[Answer[Plan | bool]] = [
            *yes_no(table, True, False),
            table.answer(True, "again", "again", listed=False),
            *game_answers(table, listed=False),
        ]
        wanted = yield from ask(table, Question("play-again", answers))
        if wanted is False:
            wanted = yield from ask(table, Question("different-game", answers))
            self.plan = None
        if isinstance(wanted, Plan):
            self.plan = wanted
        return wanted is not False

    def _close(self, forget: bool) -> None:
        table = self.table
        table.say("forgotten" if forget else "goodbye-saved" if table.live_match else "goodbye")
        if forget:
            table.match, table.met = None, False
            table.outbox.append(Forget())
        table.outbox.append(Ended(()))
