"""Writes every table's changes. Any that could wait go to a thread, many to a commit."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from defausse._server.storage.database import ConflictError
from defausse._server.storage.tables import Entry, Storage

_Waiting = list[tuple[Entry, asyncio.Future[None]]]


class Journal:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._thread = ThreadPoolExecutor(1, "journal")
        self._waiting: _Waiting = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, entry: Entry) -> None:
        """Returns once the entry is stored, or raises `StorageError`."""
        if self._writer is None and self._storage.append_at_once(entry):
            return
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, stored))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_all())
        await asyncio.shield(stored)

    async def close(self) -> None:
        if self._writer:
            await self._writer
        self._thread.shutdown()

    async def _write_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._write(batch)
        self._writer = None

    async def _write(self, batch: _Waiting) -> None:
        entries = [entry for entry, _ in batch]
        loop = asyncio.get_running_loop()
        try:
            await loop.run_in_executor(self._thread, self._storage.append, entries)
        except Exception as error:
            for entry, stored in batch:
                if isinstance(error, ConflictError) and len(batch) > 1:
                    await self._write([(entry, stored)])  # so that only the loser is refused
                else:
                    stored.set_exception(error)
        else:
            for _, stored in batch:
                stored.set_result(None)
