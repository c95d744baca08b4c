"""The database: each table's log, its finished rounds, and the codes for changing device.

Every method blocks, so call it outside the event loop.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from defausse._table.changes import CHANGE, FORMAT, Change, Checkpoint
from defausse._table.values import Result

LOCK_PATIENCE_SECONDS = 2

SCHEMA = sa.MetaData()

_log = sa.Table(
    "log",
    SCHEMA,
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True),
    sa.Column("format", sa.Integer, nullable=False),
    sa.Column("checkpoint", sa.Boolean, nullable=False),
    sa.Column("stored_at", sa.BigInteger, nullable=False),
    sa.Column("change", sa.Text, nullable=False),
)
_rounds = sa.Table(
    "rounds",
    SCHEMA,
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("result", sa.Text, nullable=False),
    sa.Column("record", sa.Text, nullable=False),
)
_codes = sa.Table(
    "codes",
    SCHEMA,
    sa.Column("code_hash", sa.String(64), primary_key=True),
    sa.Column("table_id", sa.String(32), nullable=False),
    sa.Column("token_hash", sa.String(64), nullable=False),
    sa.Column("expires_at", sa.BigInteger, nullable=False),
)


class StorageError(Exception):
    """The database is locked, full, damaged or out of reach."""


class ConflictError(StorageError):
    """The log already has an entry with that `seq`."""


@dataclass(frozen=True)
class Entry:
    table: str
    seq: int
    change: Change
    finished: tuple[Result, str] | None = None  # the result and record of a round that it ends


class Storage:
    def __init__(self, url: str) -> None:
        """Opens the database, creating or upgrading it, and makes sure that it can be written."""
        try:
            self._engine = _engine(sa.make_url(url))
            with self._connection() as connection:
                config = Config(attributes={"connection": connection})
                migrations = str(Path(__file__).with_name("migrations"))
                config.set_main_option("script_location", migrations.replace("%", "%%"))
                command.upgrade(config, "head")
                connection.execute(_codes.delete().where(_codes.c.expires_at < int(time.time())))
        except CommandError as error:
            raise StorageError(f"it comes from a newer release ({error})") from error
        except (sa.exc.ArgumentError, ImportError, ValueError) as error:
            raise StorageError(str(error)) from error

    def close(self) -> None:
        self._engine.dispose()

    def check(self) -> None:
        with self._connection() as connection:
            connection.execute(sa.select(_log.c.seq).limit(1)).all()

    def append(self, entries: Sequence[Entry]) -> None:
        """Stores all of them or none."""
        now = int(time.time())
        changes = [
            {
                "table_id": entry.table,
                "seq": entry.seq,
                "format": FORMAT,
                "checkpoint": isinstance(entry.change, Checkpoint),
                "stored_at": now,
                "change": entry.change.model_dump_json(),
            }
            for entry in entries
        ]
        with self._connection() as connection:
            connection.execute(_log.insert(), changes)
            for entry in entries:
                if entry.finished:
                    result, record = entry.finished
                    row = (entry.table, result.number, result.model_dump_json(), record)
                    connection.execute(_rounds.insert().values(row))

    def latest(self, table: str) -> tuple[int, list[Change]] | None:
        """The `seq` of a table's last checkpoint, and its log from there."""
        own = _log.c.table_id == table
        last = sa.select(_log.c.seq).where(own, _log.c.checkpoint).order_by(_log.c.seq.desc())
        query = sa.select(_log.c.seq, _log.c.format, _log.c.change).order_by(_log.c.seq)
        since = _log.c.seq >= last.limit(1).correlate(None).scalar_subquery()
        with self._connection() as connection:
            rows = connection.execute(query.where(own, since)).all()
        if any(row.format > FORMAT for row in rows):
            raise StorageError("a table comes from a newer release")
        return (rows[0].seq, [CHANGE.validate_json(row.change) for row in rows]) if rows else None

    def record(self, table: str, number: int) -> str | None:
        query = sa.select(_rounds.c.record).filter_by(table_id=table, number=number)
        with self._connection() as connection:
            record: str | None = connection.scalar(query)
        return record

    def results(self, table: str, numbers: range) -> list[Result]:
        wanted = _rounds.c.number.between(numbers.start, numbers.stop - 1)
        query = sa.select(_rounds.c.result).filter_by(table_id=table).where(wanted)
        with self._connection() as connection:
            texts = connection.scalars(query.order_by(_rounds.c.number)).all()
        return [Result.model_validate_json(text) for text in texts]

    def save_code(self, code_hash: str, table: str, token_hash: str, seconds: int) -> None:
        """Replaces any earlier code for that token. A code dies with the token that it replaces."""
        now = int(time.time())
        dead = (_codes.c.token_hash == token_hash) | (_codes.c.expires_at < now)
        with self._connection() as connection:
            connection.execute(_codes.delete().where(dead))
            connection.execute(
                _codes.insert().values((code_hash, table, token_hash, now + seconds))
            )

    def find_code(self, code_hash: str) -> tuple[str, str] | None:
        """The table and the token's hash that a code stands for."""
        query = sa.select(_codes.c.table_id, _codes.c.token_hash).filter_by(code_hash=code_hash)
        with self._connection() as connection:
            row = connection.execute(query.where(_codes.c.expires_at >= int(time.time()))).first()
        return (row.table_id, row.token_hash) if row else None

    @contextmanager
    def _connection(self) -> Iterator[sa.Connection]:
        """One transaction. SQLAlchemy's own messages quote the cards, so only the cause is kept."""
        try:
            with self._engine.begin() as connection:
                yield connection
        except sa.exc.IntegrityError as error:
            raise ConflictError(str(error.orig)) from None
        except sa.exc.DBAPIError as error:
            raise StorageError(str(error.orig)) from None
        except sa.exc.TimeoutError:
            raise StorageError("no connection is free") from None


def _engine(url: sa.URL) -> sa.Engine:
    if url.get_backend_name() != "sqlite":
        return sa.create_engine(url)
    if url.database in (None, "", ":memory:"):
        raise ValueError("an SQLite database needs a file, as in sqlite:///tables.db")
    engine = sa.create_engine(url, connect_args={"timeout": LOCK_PATIENCE_SECONDS})

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        # A commit then survives the process being killed. A power cut can lose the last few,
        # but never damages the file.
        connection.execute("PRAGMA synchronous = NORMAL")
        # The driver would leave a migration outside its transaction, where a kill could halve it.
        connection.isolation_level = None

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine
