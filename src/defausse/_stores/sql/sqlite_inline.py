"""Stores a row of the log in SQLite without waiting, for less than handing it to a thread costs."""

import contextlib
import os
import sqlite3
from pathlib import Path
from typing import cast

from defausse._host.storage.store import LogRow
from defausse._stores.sql.database import MOST_PAGES, Database, plain_errors
from defausse._table.refusal import StorageError

_INSERT = f"INSERT INTO log ({', '.join(LogRow._fields)}) VALUES (?, ?, ?, ?, ?, ?)"
_PAGE_BYTES = 4096
_PAGES_A_CHECKPOINT = MOST_PAGES // 2


class SqliteInline:
    """Writes a row on the event loop, to the write-ahead file, with no wait for a lock or disk."""

    def __init__(self, database: Database) -> None:
        self._database = database
        with plain_errors():
            self._lent = database.engine.raw_connection()
        self._connection = cast(sqlite3.Connection, self._lent.driver_connection)
        self._lent.detach()
        self._connection.execute("PRAGMA busy_timeout = 0")
        self._connection.execute("PRAGMA wal_autocheckpoint = 0")
        self._pages = 0.0  # about how many it has written since the last checkpoint

    def insert(self, row: LogRow) -> bool:
        """Whether it is stored. If not, a transaction will either store it or say why not."""
        lock = self._database.write_lock
        if self._pages >= MOST_PAGES or not lock.acquire(blocking=False):
            return False
        try:
            self._connection.execute(_INSERT, row)
        except sqlite3.Error:
            return False
        finally:
            lock.release()
        self._pages += 2 + 3 * len(row.change) / _PAGE_BYTES
        return True

    def is_due(self) -> bool:
        return self._pages >= _PAGES_A_CHECKPOINT

    def maintain(self) -> None:
        """Moves the write-ahead file into the database when that is due, which blocks."""
        if self.is_due():
            # A checkpoint spends most of its time on this, which need not hold up any move.
            ahead = Path(f"{self._database.file}-wal")
            with contextlib.suppress(OSError), ahead.open("r+b") as file:
                os.fsync(file.fileno())
            # Nothing is lost if it fails, and it will be tried again.
            with contextlib.suppress(sqlite3.Error, StorageError), self._database.writing():
                self._connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
            self._pages = 0

    def close(self) -> None:
        self._lent.close()
