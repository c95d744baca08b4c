"""The store of a server. Whatever could block goes to a thread."""

import asyncio
import contextvars
import math
import secrets
import time
from contextlib import ExitStack
from shutil import disk_usage

import filelock

from defausse._host.storage.store import Batch, R
from defausse._stores.sql import statements
from defausse._stores.sql.database import Database
from defausse._stores.sql.journal import Journal
from defausse._stores.sql.pg_notify import check_notifications
from defausse._stores.sql.schema import presence_reports
from defausse._table.refusal import StorageError

_LEAST_FREE_BYTES = 1_000_000
_SECONDS_BETWEEN_PROBES = 0.1


class SqlStore:
    def __init__(self, url: str, *, beside_a_server: bool = False) -> None:
        """Opens the database, and creates or upgrades it.

        A store `beside_a_server` does neither, and must not write to any table's log.
        """
        self.database = Database(url, must_exist=beside_a_server)
        self._probe: asyncio.Future[None] | None = None
        self._probed_at = -math.inf
        with ExitStack() as opened:
            opened.callback(self.database.close)
            if not beside_a_server:
                self._claim(opened)
                self.database.migrate()
            elif not self.database.is_current():
                raise StorageError("start the server once first, so that it is upgraded")
            self._journal = Journal(self.database)
            opened.callback(self._journal.close)
            self._opened = opened.pop_all()

    def _claim(self, opened: ExitStack) -> None:
        if self.database.shared:
            check_notifications(self.database)
            return
        # Two servers on one SQLite file would not hear of each other's changes.
        file = self.database.file
        if not file.parent.is_dir():
            raise StorageError("unable to open database file")
        try:
            lock = filelock.FileLock(f"{file}-lock", blocking=False, thread_local=False)
            opened.enter_context(lock)
        except filelock.Timeout:
            raise StorageError(
                "another server is using it; only PostgreSQL can be shared"
            ) from None

    async def read(self, kind: type[R], **where: object) -> list[R]:
        return await asyncio.to_thread(lambda: statements.select(self.database, kind, **where))

    async def last_checkpoint(self, table_id: str, before: int) -> int | None:
        return await asyncio.to_thread(statements.last_checkpoint, self.database, table_id, before)

    async def write(self, batch: Batch) -> None:
        await self._journal.write(batch)

    async def finish_writing(self) -> None:
        await self._journal.finish()

    def close(self) -> None:
        self._opened.close()

    async def check_health(self) -> None:
        """Tries a write, which callers share, and raises `StorageError` if it cannot be stored."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._probe_soon(), context=contextvars.Context())
        await asyncio.shield(self._probe)

    async def _probe_soon(self) -> None:
        await asyncio.sleep(self._probed_at + _SECONDS_BETWEEN_PROBES - time.monotonic())
        self._probed_at = time.monotonic()
        await asyncio.to_thread(self._try_writing)

    def _try_writing(self) -> None:
        database = self.database
        if not database.shared:
            if not database.file.exists():
                raise StorageError("its file has been deleted")
            if disk_usage(database.file).free < _LEAST_FREE_BYTES:
                raise StorageError("the disk is full")
        # Only a commit shows a full disk. Random text is not compressed, so it needs new pages.
        probe = {"table_id": "", "server": database.server}
        with database.transaction() as connection:
            connection.execute(presence_reports.delete().filter_by(**probe))
            connection.execute(
                presence_reports.insert().values(roll=secrets.token_hex(16_000), **probe)
            )
        with database.transaction() as connection:
            connection.execute(presence_reports.delete().filter_by(**probe))
