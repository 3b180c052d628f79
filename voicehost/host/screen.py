"""Standard output: plain appended lines for people, or JSON lines for other front ends."""

import json
from typing import Any, TextIO

from voicehost.engine import ROOM
from voicehost.protocol import Ask, AskRace, AskRelease, Cue, Ended, Say, Wait


class PlainScreen:
    """Shows the room's lines alone, since anyone may be looking."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def show(self, output: Cue | Wait | Ended) -> None:
        if isinstance(output, Say) and output.to == ROOM and output.text:
            print(output.text, file=self._stream, flush=True)

    def invite(self, url: str, qr: str | None) -> None:
        print(f"{qr or ''}{url}", file=self._stream, flush=True)


class JsonScreen:
    """All the table's output, secrets included, for the front end to route."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def invite(self, url: str, qr: str | None) -> None:
        self._print(type="invite", url=url)

    def show(self, output: Cue | Wait | Ended) -> None:
        match output:
            case Say() if output.text:
                self._print(type="say", to=output.to, text=output.text)
            case Ask(passing=False):
                self._print(type="ask", seat=output.seat, answers=output.answers)
            case AskRace():
                seat = output.seats[0] if len(output.seats) == 1 else None
                self._print(type="ask", seat=seat, answers=output.answers)
            case AskRelease():
                self._print(type="ask", seat=output.seat, answers=output.answers)
            case Ended():
                self._print(type="end", winners=output.winners)

    def _print(self, **fields: Any) -> None:
        self._stream.write(json.dumps(fields) + "\n")
        self._stream.flush()
