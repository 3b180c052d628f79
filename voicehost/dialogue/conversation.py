"""The dialogue as the host sees it: a reply goes in, and outputs come out."""

from voicehost.dialogue import asides
from voicehost.dialogue.flow import Flow
from voicehost.dialogue.launch import Launch
from voicehost.dialogue.privacy import faults
from voicehost.dialogue.state.table import Table
from voicehost.dialogue.state.wording import Wording
from voicehost.engine import ROOM
from voicehost.language import Language
from voicehost.memory import Family, SavedGame
from voicehost.protocol import (
    Equipment,
    Goodbye,
    Output,
    Remember,
    Reply,
    Say,
    Store,
)


class Dialogue:
    """Answers each reply with what to do next. See `protocol`."""

    def __init__(
        self, launch: Launch, equipment: Equipment, family: Family, language: Language
    ) -> None:
        wording = Wording(language.lines, launch.seed)
        self.table = Table(
            equipment, family, language.grammar, wording, asides.on_command, faults.on_devices
        )
        self.table.clockless = launch.clockless or not equipment.spoken
        self._talk = Flow(self.table, launch).run()
        self._family = family
        self._saved: SavedGame | None = None

    def start(self) -> list[Output]:
        return self.handle(None)

    def handle(self, reply: Reply | None) -> list[Output]:
        last: Output
        try:
            last = next(self._talk) if reply is None else self._talk.send(reply)
        except StopIteration:
            last = Goodbye()
        table = self.table
        outputs, table.outbox = table.outbox, []
        return [*self._to_keep(), *outputs, last]

    def announce(self, trouble: str) -> list[Say]:
        """The line for a fault that the host found by itself."""
        return [self.table.paced(line) for line in self.table.words(f"trouble-{trouble}", ROOM, {})]

    def _to_keep(self) -> list[Output]:
        """What has changed since the last question, to be saved before the next."""
        table = self.table
        changes: list[Output] = []
        if table.met and table.people:
            table.family = table.family.with_players([table.players[s - 1] for s in table.people])
        if table.family != self._family:
            self._family = table.family
            changes.append(Remember(table.family))
        if match := table.live_match:
            saved = SavedGame(match.record, tuple(table.players))
            changes += [Store(saved)] if saved != self._saved else []
            self._saved = saved
        elif table.match and self._saved:
            self._saved = None
            changes.append(Store(None))
        return changes
