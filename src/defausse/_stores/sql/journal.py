"""Makes every write of a server. Any that could block go to a thread, many moves to a commit."""

import asyncio
import contextvars
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from defausse._host.storage.store import Batch, LogRow
from defausse._stores.sql import statements
from defausse._stores.sql.database import Database
from defausse._stores.sql.sqlite_inline import SqliteInline
from defausse._table.refusal import StorageError


class _Waiting(NamedTuple):
    batch: Batch
    stored: asyncio.Future[None]

    def settle(self, failure: Exception | None = None) -> None:
        if self.stored.cancelled():
            return
        if failure:
            self.stored.set_exception(failure)
        else:
            self.stored.set_result(None)


def _lone_entry(batch: Batch) -> LogRow | None:
    """The row of a batch that adds one entry to a log and does nothing else, as a move does."""
    if len(batch.new) != 1 or batch.club or batch.replacing or batch.deleting:
        return None
    return batch.new[0] if isinstance(batch.new[0], LogRow) else None


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, "journal")
        self._waiting: list[_Waiting] = []
        self._writer: asyncio.Task[None] | None = None
        self._upkeep: Future[None] | None = None
        self._sqlite = None if database.shared else SqliteInline(database)

    async def write(self, batch: Batch) -> None:
        """Stores a batch, or raises `StorageError`."""
        if self._inline(batch):
            return
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(batch, stored))
        if self._writer is None:  # it writes for everybody, so in nobody's name
            self._writer = asyncio.create_task(self._write_all(), context=contextvars.Context())
        await stored

    async def finish(self) -> None:
        if self._writer:
            await self._writer

    def close(self) -> None:
        self._thread.shutdown()
        if self._sqlite:
            self._sqlite.close()

    def _inline(self, batch: Batch) -> bool:
        if not (self._sqlite and (row := _lone_entry(batch))):
            return False
        if self._sqlite.is_due() and (self._upkeep is None or self._upkeep.done()):
            self._upkeep = self._thread.submit(self._sqlite.maintain)
        return self._sqlite.insert(row)

    async def _write_all(self) -> None:
        try:
            while self._waiting:
                entries = []
                for one in [one for one in self._waiting if _lone_entry(one.batch)]:
                    self._waiting.remove(one)
                    # Or else those that came during one commit would always call for the next.
                    if self._inline(one.batch):
                        one.settle()
                    else:
                        entries.append(one)
                if entries:
                    await self._write(entries)
                if self._waiting:  # one at a time, so that no move waits for a heap of others
                    await self._write([self._waiting.pop(0)])
        finally:
            self._writer = None

    async def _write(self, group: list[_Waiting]) -> None:
        merged = Batch(new=[one.batch.new[0] for one in group]) if group[1:] else group[0].batch
        try:
            await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, merged)
        except Exception as failure:
            for one in group:
                if group[1:] and type(failure) is not StorageError:
                    await self._write([one])  # so that only the one at fault is refused
                else:
                    one.settle(failure)
        else:
            for one in group:
                one.settle()

    def _commit(self, batch: Batch) -> None:
        try:
            statements.write(self._database, batch)
        finally:
            if self._sqlite:  # on a full disk too, as the write-ahead file is then used again
                self._sqlite.maintain()
