"""The rooms in memory. A table is loaded when asked for, and leaves once it has been idle."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from defausse._server import tokens
from defausse._server.room import Room, Services, load
from defausse._server.storage import Entry
from defausse._table import changes
from defausse._table.refusal import RefusalError

IDLE_SECONDS = 60.0


class House:
    def __init__(self, services: Services) -> None:
        self.services = services
        self._rooms: dict[str, Room] = {}
        self._visits: Counter[str] = Counter()
        self._last_visit: dict[str, float] = {}

    async def create(self, change: changes.Create) -> str:
        table_id = tokens.new_table_id()
        await self.services.journal.append(Entry(table_id, 1, change))
        return table_id

    @asynccontextmanager
    async def visit(self, table_id: str) -> AsyncIterator[Room]:
        """A table's one room, which stays in memory for as long as anybody is visiting."""
        if not tokens.is_table_id(table_id):
            raise RefusalError("unknown-table")
        self._visits[table_id] += 1
        try:
            if table_id not in self._rooms:
                table = await asyncio.to_thread(load, self.services.storage, table_id)
                self._rooms.setdefault(table_id, Room(table_id, table, self.services))
            yield self._rooms[table_id]
        finally:
            self._visits[table_id] -= 1
            if not self._visits[table_id]:
                del self._visits[table_id]
            if table_id in self._rooms:
                self._last_visit[table_id] = time.monotonic()

    async def tidy(self, idle_seconds: float = IDLE_SECONDS) -> None:
        for table_id, last in list(self._last_visit.items()):
            in_use = table_id in self._visits or self._rooms[table_id].storing
            if not in_use and time.monotonic() - last >= idle_seconds:
                del self._rooms[table_id], self._last_visit[table_id]
        if not self._rooms:
            await self.services.thinking.rest()

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 4)
            await self.tidy()
