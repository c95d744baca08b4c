"""A store's reads and writes as SQL. Each call blocks."""

import itertools
from collections.abc import Sequence
from typing import Any, cast

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from defausse._host.storage.store import Batch, LogRow, R, Row, Where
from defausse._stores.sql.database import Database
from defausse._stores.sql.pg_notify import Notification, notify
from defausse._stores.sql.schema import TABLES, clubs, log
from defausse._table.refusal import ConflictError


def select(database: Database, kind: type[R], **where: object) -> list[R]:
    table = TABLES[kind]
    query = table.select().where(*_conditions(table, where)).order_by(*table.primary_key)
    with database.transaction() as connection:
        return [cast(R, kind._make(row)) for row in connection.execute(query)]


def last_checkpoint(database: Database, table_id: str, before: int) -> int | None:
    query = sa.select(log.c.seq).filter_by(table_id=table_id, checkpoint=True)
    with database.transaction() as connection:
        seq = connection.scalar(query.where(log.c.seq < before).order_by(log.c.seq.desc()).limit(1))
    return seq if isinstance(seq, int) else None


def write(database: Database, batch: Batch) -> None:
    with database.transaction() as connection:
        if club := batch.club:
            before = clubs.update().filter_by(club=club.club, seq=club.seq - 1)
            if not connection.execute(before.values(club._asdict())).rowcount:
                raise ConflictError("the club has changed")
        for table, rows in _by_table(batch.new):
            connection.execute(table.insert(), rows)
        for table, rows in _by_table(batch.replacing):
            insert = (postgresql if database.shared else sqlite).insert(table)
            update = insert.on_conflict_do_update(
                index_elements=list(table.primary_key), set_=dict(insert.excluded)
            )
            connection.execute(update, rows)
        for kind, where in batch.deleting:
            connection.execute(TABLES[kind].delete().where(*_conditions(TABLES[kind], where)))
        entries = [row for row in batch.new if isinstance(row, LogRow)]
        if database.shared and entries:
            news = (Notification("log", row.table_id, str(row.seq)) for row in entries)
            notify(connection, database.server, news)


def _by_table(rows: Sequence[Row]) -> list[tuple[sa.Table, list[dict[str, Any]]]]:
    """Groups rows by table, in one order, so that two servers' writes never wait for each other."""
    ordered = sorted(rows, key=lambda row: (TABLES[type(row)].name, row[0]))
    return [
        (TABLES[kind], [row._asdict() for row in group])
        for kind, group in itertools.groupby(ordered, key=type)
    ]


def _conditions(table: sa.Table, where: Where) -> list[sa.ColumnElement[bool]]:
    def condition(column: sa.Column[Any], wanted: object) -> sa.ColumnElement[bool]:
        if isinstance(wanted, range):
            return column.between(wanted.start, wanted.stop - 1)
        return column.in_(wanted) if isinstance(wanted, list) else column == wanted

    return [condition(table.c[name], wanted) for name, wanted in where.items()]
