"""Finds what is damaged in a database. It changes nothing, and servers may be running."""

import json
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from defausse._club.club import Club
from defausse._club.tally import ClubRound, Tally
from defausse._host.storage import replays as stored_replays
from defausse._host.storage.damage import UNREADABLE, is_whole_record, parsed
from defausse._host.storage.names import references_in
from defausse._host.storage.store import (
    ClubEveningRow,
    ClubRoundRow,
    ClubRow,
    LogRow,
    NameRow,
    ReplayRow,
    ReviewRow,
    RoundRow,
)
from defausse._host.storage.tables import change_in
from defausse._stores.sql.database import Database
from defausse._stores.sql.schema import clubs, log, replays
from defausse._stores.sql.statements import select
from defausse._table.changes import Checkpoint
from defausse._table.refusal import StorageError
from defausse._table.table import Table
from defausse._table.values import Result

_ROWS_AT_ONCE = 10_000  # a wider gap in a log comes from a damaged `seq`


class Damage(NamedTuple):
    what: Literal[
        "file", "entry", "result", "record", "replay", "review", "club", "club-round", "club-sums"
    ]
    where: str
    """A table's or a club's id, a replay's name, or what SQLite says of its file."""
    number: int = 0
    """That of the entry or of the round."""


def find_damage(database: Database, *, replaying: bool = True) -> Iterator[Damage]:
    """Yields what is damaged.

    Without `replaying`, it reads every row but plays no move, which is far quicker. Of a database
    that has yet to be upgraded, it reads the tables of cards alone.
    """
    with database.transaction() as connection:
        if not sa.inspect(connection).has_table(log.name):
            raise StorageError("it is not a database of Défausse")
    if not database.shared and (faults := _in_file(database)):
        yield from faults  # whatever else is read from it cannot be trusted
        return
    for table in _distinct(database, log.c.table_id):
        yield from _in_table(database, table, replaying=replaying)
    if database.is_current():
        for replay in _distinct(database, replays.c.replay):
            yield from _in_replay(database, replay)
        for club in _distinct(database, clubs.c.club):
            yield from _in_club(database, club, replaying=replaying)


def _in_file(database: Database) -> list[Damage]:
    try:
        said = _column(database, sa.text("SELECT * FROM pragma_integrity_check(10)"))
    except StorageError as error:
        said = [str(error)]
    return [Damage("file", " ".join(fault.split())) for fault in said if fault != "ok"]


def _entries(database: Database, table_id: str) -> Iterator[str]:
    """A table's whole log, with an empty text for a row that is missing."""
    seq = 1
    while rows := select(database, LogRow, table_id=table_id, seq=range(seq, seq + _ROWS_AT_ONCE)):
        for row in rows:
            yield from [*[""] * (row.seq - seq), str(row.change)]
            seq = row.seq + 1


def _in_table(database: Database, table_id: str, *, replaying: bool) -> Iterator[Damage]:
    table: Table | None = None  # None after damage, until the next checkpoint
    finished = 0
    for seq, change in enumerate(map(change_in, _entries(database, table_id)), start=1):
        try:
            if change is None:
                raise ValueError
            if isinstance(change, Checkpoint):
                finished = change.evening.rounds
                table = Table.at(seq, change) if replaying else None
            elif table:
                table = table.after(change)
                finished = table.evening.rounds
        except UNREADABLE:
            table = None
            yield Damage("entry", table_id, seq)
    kept = {row.number: row for row in select(database, RoundRow, table_id=table_id)}
    for number in sorted({*range(1, finished + 1), *kept}):
        if number not in kept or parsed(Result, kept[number].result) is None:
            yield Damage("result", table_id, number)
        if number not in kept or not is_whole_record(kept[number].record, replaying=replaying):
            yield Damage("record", table_id, number)


def _in_replay(database: Database, replay: str) -> Iterator[Damage]:
    if not all(map(stored_replays.is_whole, select(database, ReplayRow, replay=replay))):
        yield Damage("replay", replay)
    for row in select(database, ReviewRow, replay=replay):
        try:
            json.loads(row.review)
        except ValueError:
            yield Damage("review", replay)


def _in_club(database: Database, club_id: str, *, replaying: bool) -> Iterator[Damage]:
    before = select(database, ClubRow, club=club_id)
    found = [damage for row in before for damage in _in_club_row(database, row, replaying)]
    if found and select(database, ClubRow, club=club_id) != before:  # it changed as it was read
        found = list(_in_club(database, club_id, replaying=replaying))
    yield from found


def _in_club_row(database: Database, row: ClubRow, replaying: bool) -> Iterator[Damage]:
    club, kept, tally = parsed(Club, row.state), parsed(Tally, row.tally), Tally()
    names = references_in(str(row.state))
    evenings = select(database, ClubEveningRow, club=row.club)
    named = select(database, NameRow, id=sorted(names))
    if club is None or len(named) < len(names) or len(evenings) != club.evenings:
        yield Damage("club", row.club)
    rounds = {one.round: one.result for one in select(database, ClubRoundRow, club=row.club)}
    is_complete = True
    for number in sorted({*rounds, *range(1, 1 + (kept.rounds if kept else 0))}):
        round, records = parsed(ClubRound, rounds.get(number, "")), []
        if round:
            counted = tally.count(round)
            records = select(database, RoundRow, table_id=round.table, number=round.number)
        is_counted = round is not None and (kept is None or counted == round)
        is_complete &= round is not None
        is_whole = any(is_whole_record(one.record, replaying=replaying) for one in records)
        if not is_whole or (is_complete and not is_counted):
            yield Damage("club-round", row.club, number)
    if row.tally and (kept is None or (is_complete and _figures(kept) != _figures(tally))):
        yield Damage("club-sums", row.club)


def _figures(tally: Tally) -> object:
    """All that members read. The last digits of a rating can differ between computers."""
    ratings = {g: {who: r.points for who, r in own.items()} for g, own in tally.ratings.items()}
    return tally.model_dump(exclude={"ratings"}), ratings


def _distinct(database: Database, column: sa.Column[str]) -> list[str]:
    return _column(database, sa.select(column).distinct().order_by(column))


def _column(database: Database, query: sa.Executable) -> list[Any]:
    with database.transaction() as connection:
        return list(connection.scalars(query))
