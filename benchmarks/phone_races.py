"""Races between two phones on a slow, uneven network, against the real server on loopback."""

import asyncio
import queue
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from random import Random

import aiohttp

from harness.clients import Client
from voicehost.engine import ROOM
from voicehost.host.live.calls import CLOSE_BEHIND
from voicehost.host.live.timed_rounds import PHONE_LAG
from voicehost.language import load_language
from voicehost.language.vocabulary import Vocabulary
from voicehost.protocol import AskRace, Equipment, Places, Say
from voicehost.sound.clip import LISTENING_RATE
from voicehost.sound.station import Pressed
from voicehost.web.lobby import Doorway
from voicehost.web.server import PageServer

DELAYS = (0.02, 0.2)  # seconds, drawn afresh for each message in each direction
MARGIN = 0.05
SEATED_FOR = 5.0  # seconds before the first race; a real game's opening is longer
RACES_A_TABLE = 10
TABLES_AT_ONCE = 10
KEYS = {"a": (1, "now"), "j": (2, "now")}
RACE = AskRace((1, 2), (), Say(ROOM, ""), ("now",), Vocabulary({}), 3, frozenset({"now"}), KEYS, {})


class SlowLine:
    """As on TCP, no message overtakes another."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._queue: asyncio.Queue[tuple[float, Callable[[], Awaitable[None]]]] = asyncio.Queue()
        self.task = asyncio.ensure_future(self._carry())

    def put(self, deliver: Callable[[], Awaitable[None]]) -> None:
        self._queue.put_nowait((time.monotonic() + self._random.uniform(*DELAYS), deliver))

    async def _carry(self) -> None:
        while True:
            due, deliver = await self._queue.get()
            await asyncio.sleep(due - time.monotonic())
            await deliver()


class SlowPhone(Client):
    def __init__(self, session: aiohttp.ClientSession, url: str, random: Random) -> None:
        super().__init__(session, url)
        self.lines = SlowLine(random), SlowLine(random)
        self._offset = random.uniform(-1000, 1000)

    def clock(self) -> float:
        return time.monotonic() + self._offset

    async def take(self, message: dict[str, object]) -> None:
        self.lines[0].put(lambda: Client.take(self, message))

    async def send(self, kind: str, **fields: object) -> None:
        self.lines[1].put(lambda: Client.send(self, kind, **fields))


async def _table(seed: int) -> list[bool]:
    random = Random(seed)
    presses: list[tuple[Pressed, float]] = []

    def note(event: object) -> None:
        if isinstance(event, Pressed):
            presses.append((event, time.monotonic()))

    doorway = Doorway(note, queue.SimpleQueue(), None, 1)
    with closing(PageServer(load_language(), Equipment(), doorway, False)) as server:
        server.open(False, 0)
        async with aiohttp.ClientSession() as session:
            phones = {seat: SlowPhone(session, server.url, random) for seat in (1, 2)}
            server.show(Places({1: "A", 2: "B"}, (1, 2), {s: p.phone for s, p in phones.items()}))
            for phone in phones.values():
                await phone.connect()
                await phone.send("presence", ready=True)
            await asyncio.sleep(SEATED_FOR)
            results = [await _race(server, phones, presses, random) for _ in range(RACES_A_TABLE)]
            for phone in phones.values():
                for line in phone.lines:
                    line.task.cancel()
    return results


async def _race(
    server: PageServer,
    phones: dict[int, SlowPhone],
    presses: list[tuple[Pressed, float]],
    random: Random,
) -> bool:
    """Right only if the winner is timed first, and arrives while the host still waits."""
    presses.clear()
    winner, loser = random.sample(list(phones), 2)
    last = phones[winner].state["question"]
    server.begin(RACE)
    server.show(RACE)
    for phone in phones.values():
        await phone.until(lambda phone=phone: phone.state["question"] > last)
    at = {winner: phones[winner].clock(), loser: phones[loser].clock() + MARGIN}
    await phones[winner].tap("now", at=at[winner])
    await asyncio.sleep(MARGIN)
    await phones[loser].tap("now", at=at[loser])
    await phones[winner].until(lambda: len(presses) == 2)
    (first, arrived), (second, _) = sorted(presses, key=lambda each: each[0].at)
    is_in_time = arrived < second.at + (CLOSE_BEHIND + PHONE_LAG) / LISTENING_RATE
    return first.seat == winner and is_in_time


async def run_races(tables: int) -> list[bool]:
    room = asyncio.Semaphore(TABLES_AT_ONCE)

    async def in_turn(seed: int) -> list[bool]:
        async with room:
            return await _table(seed)

    return [
        right for table in await asyncio.gather(*map(in_turn, range(tables))) for right in table
    ]
