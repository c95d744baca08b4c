"""Backs a database up, or copies it to another."""

import os
import re
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import filelock
import sqlalchemy as sa

from defausse._stores.sql.database import Database
from defausse._stores.sql.schema import SCHEMA, log, presence_reports, servers
from defausse._table.refusal import StorageError

_ROWS_AT_ONCE = 2000
_RANDOM_LETTERS = 8  # in the name of a temporary folder
_SCRATCH_FILE = re.compile(r"lock|(draft|.*\.db)(-journal|-wal|-shm)?")


def back_up(source: Database, file: Path) -> None:
    """Writes one moment of an SQLite database, which may be in use, to a new file."""
    if source.shared:
        raise StorageError("it is not SQLite; for PostgreSQL, use pg_dump")
    if not source.file.exists():  # which connecting would create
        raise StorageError("unable to open database file")
    with _scratch_folder(file.parent, ".backup-") as folder:
        draft = folder / "draft"  # so that a backup cut short never passes for one
        draft.touch(mode=0o600)
        try:
            with closing(sqlite3.connect(source.file)) as connection:
                connection.set_progress_handler(lambda: 0, 100_000)  # lets a signal through
                connection.execute("SELECT seq FROM log LIMIT 1").fetchall()
                connection.execute("VACUUM INTO ?", [str(draft)])
        except sqlite3.Error as error:
            raise StorageError(str(error)) from None
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(file)


@contextmanager
def _scratch_folder(parent: Path, prefix: str) -> Iterator[Path]:
    """Makes a scratch folder, and clears away those that killed commands have left unlocked."""
    for old in parent.glob(prefix + "?" * _RANDOM_LETTERS):
        with suppress(OSError):  # of which `filelock.Timeout` is one
            is_ours = all(_SCRATCH_FILE.fullmatch(file.name) for file in old.iterdir())
            if is_ours and any(old.iterdir()) and not old.is_symlink():
                with filelock.FileLock(old / "lock", blocking=False):
                    pass
                shutil.rmtree(old)
    with (
        tempfile.TemporaryDirectory(dir=parent, prefix=prefix) as name,
        filelock.FileLock(Path(name) / "lock"),
    ):
        yield Path(name)


def copy(source: Database, target: Database) -> int:
    """Copies all of an SQLite database, or nothing, to an empty one. Returns how many tables."""
    with _scratch_folder(Path(tempfile.gettempdir()), "defausse-copy-") as folder:
        file = folder / "tables.db"
        back_up(source, file)
        with closing(Database(f"sqlite:///{file}")) as snapshot:
            snapshot.migrate()
            target.migrate()
            with snapshot.transaction() as reading, target.transaction(exclusive=True) as writing:
                kept = [
                    table
                    for table in SCHEMA.sorted_tables
                    if table not in (servers, presence_reports)
                ]
                if any(writing.execute(table.select().limit(1)).first() for table in kept):
                    raise StorageError("the new database already holds tables")
                for table in kept:
                    for rows in reading.execute(table.select()).partitions(_ROWS_AT_ONCE):
                        writing.execute(table.insert(), [row._asdict() for row in rows])
                return writing.scalar(sa.select(sa.func.count(log.c.table_id.distinct()))) or 0
