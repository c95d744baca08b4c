"""The tables in memory. A table is loaded when asked for, and leaves once it has been idle."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from weakref import WeakValueDictionary

from defausse._host.limits import ALL_MEMORY, MEMORY, SERVER, VISITOR
from defausse._host.live.live_table import LiveTable
from defausse._host.services import Services
from defausse._host.storage.tables import load_table
from defausse._table import tokens
from defausse._table.refusal import RefusalError, StorageError
from defausse._table.table import Table

IDLE_SECONDS = 60.0

_log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Resident:
    live_table: LiveTable
    address: str
    size: int = 0  # kilobytes
    visits: int = 0
    last_visit: float = 0


def _kilobytes(table: Table) -> int:
    """About how much memory a table takes."""
    events = table.round.events if table.round else 0
    prepared = len(table.evening.scenario.moves) if table.evening.scenario else 0
    return 40 + events // 2 + prepared // 10


class LiveTables:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._residents: dict[str, _Resident] = {}
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._updates: set[asyncio.Task[None]] = set()
        self.on_doubt: Callable[[], None] = lambda: None  # when an update has failed

    def __len__(self) -> int:
        return len(self._residents)

    def __contains__(self, table_id: str) -> bool:
        return table_id in self._residents

    @asynccontextmanager
    async def visit(self, table_id: str) -> AsyncIterator[LiveTable]:
        """A table's one live table, which stays in memory for as long as anybody is visiting."""
        if not tokens.is_id(table_id):
            raise RefusalError("unknown-table")
        async with self._loading.setdefault(table_id, asyncio.Lock()):  # once for all visitors
            resident = self._residents.get(table_id) or await self._load(table_id)
            resident.visits += 1
        try:
            if self._services.peers:  # the visitor may know more than has been heard here
                await resident.live_table.refresh()
            await resident.live_table.end_if_left()
            yield resident.live_table
        finally:
            resident.visits -= 1
            resident.last_visit = asyncio.get_running_loop().time()

    async def _load(self, table_id: str) -> _Resident:
        """Loads a table, whose memory counts against the address that asks for it first."""
        stored = await load_table(self._services, table_id)
        limits, address, size = self._services.limits, VISITOR.get() or "", _kilobytes(stored.table)
        for count, who in ((MEMORY, address), (ALL_MEMORY, SERVER)):
            if not limits.fits(count, who, size):
                self._unload_idle(0, who)
            limits.check(count, who, size)
        resident = _Resident(LiveTable(table_id, stored, self._services), address)
        self._residents[table_id] = resident
        self._count(resident, size)
        return resident

    def _count(self, resident: _Resident, size: int) -> None:
        self._services.limits.adjust(MEMORY, resident.address, size - resident.size)
        self._services.limits.adjust(ALL_MEMORY, SERVER, size - resident.size)
        resident.size = size

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 4)
            self._unload_idle(IDLE_SECONDS)
            self._count_growth()
            self._services.limits.tidy()
            self._end_left_evenings()

    def _end_left_evenings(self) -> None:
        for resident in self._residents.values():
            if resident.live_table.is_left:
                self._in_background(resident.live_table.end_if_left())

    def _unload_idle(self, seconds: float, address: str | None = None) -> None:
        now = asyncio.get_running_loop().time()
        for table_id, resident in list(self._residents.items()):
            in_use = resident.visits or resident.live_table.storing
            is_idle = not in_use and now - resident.last_visit >= seconds
            if is_idle and address in (None, resident.address):
                self._count(self._residents.pop(table_id), 0)

    def _count_growth(self) -> None:
        """A round can be made to last, and a move is never refused. So an address whose tables
        have grown to half as much again as it may load loses its sockets at the largest."""
        for resident in self._residents.values():
            self._count(resident, _kilobytes(resident.live_table.table))
        for resident in sorted(self._residents.values(), key=lambda one: -one.size):
            try:
                self._services.limits.check(MEMORY, resident.address, -MEMORY.most // 2)
            except RefusalError as refusal:
                resident.live_table.dismiss_all(refusal)
                self._count(resident, 0)

    async def erased(self, scope: str) -> None:
        """Reads again the tables that show a name of this table or club, which may be gone."""
        for table_id, resident in list(self._residents.items()):
            if table_id == scope or resident.live_table.names.any_from(scope):
                try:
                    await resident.live_table.reload()
                except RefusalError as refusal:
                    resident.live_table.dismiss_all(refusal)
                    if self._residents.pop(table_id, None):
                        self._count(resident, 0)

    def hear(self, kind: str, table_id: str, text: str = "") -> None:
        """Acts on what another host has done: `text` is a `seq` of the log, or a notice."""
        if kind == "erasure":
            self._in_background(self.erased(table_id))
        elif resident := self._residents.get(table_id):
            live_table = resident.live_table
            if kind == "notice":
                live_table.announce(text)
            elif kind == "presence":
                self._in_background(live_table.refresh())
            elif live_table.table.seq < int(text):
                self._in_background(live_table.catch_up_to(int(text)))

    def refresh_all(self) -> None:
        async def in_turn() -> None:  # all at once, they would keep moves from the database
            for resident in list(self._residents.values()):
                await self._carefully(resident.live_table.refresh())

        self._in_background(in_turn())

    def _in_background(self, update: Awaitable[None]) -> None:
        task = asyncio.create_task(self._carefully(update))
        self._updates.add(task)
        task.add_done_callback(self._updates.discard)

    async def _carefully(self, update: Awaitable[None]) -> None:
        try:
            await update
        except StorageError as error:
            _log.warning("A table could not be brought up to date: %s", error)
            self.on_doubt()
        except RefusalError:
            pass  # it has been deleted, as its next visitor will be told
