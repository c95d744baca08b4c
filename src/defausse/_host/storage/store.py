"""The rows that a host keeps, and what it asks of a store. Tokens and codes come as hashes."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypeVar

from defausse._table.claims import Claim


class LogRow(NamedTuple):
    table_id: str
    seq: int
    format: int
    checkpoint: bool
    stored_at: int
    change: str


class RoundRow(NamedTuple):
    table_id: str
    number: int
    result: str
    record: str


class NameRow(NamedTuple):
    """One name of one person. Every other row refers to it by its id."""

    id: str
    scope: str  # the id of a table or of a club
    holder: int  # a person of that table, or a member of that club
    name: str


class ReplayRow(NamedTuple):
    replay: str
    stored_at: int
    record: str
    checksum: str
    table_id: str | None  # where it was played; None for a record that was uploaded


class ReviewRow(NamedTuple):
    replay: str
    review: str


class ClubRow(NamedTuple):
    club: str
    seq: int  # how many times it has been written
    state: str
    tally: str  # empty when it has to be made again


class ClubEveningRow(NamedTuple):
    club: str
    evening: int
    table_id: str
    first_round: int


class ClubRoundRow(NamedTuple):
    club: str
    round: int
    result: str


Row = (
    LogRow
    | RoundRow
    | NameRow
    | Claim
    | ReplayRow
    | ReviewRow
    | ClubRow
    | ClubEveningRow
    | ClubRoundRow
)
R = TypeVar("R", bound=Row)


class Shelf(NamedTuple):
    name: str
    key: int
    """How many of a row's first fields make its key."""


SHELVES: dict[type, Shelf] = {
    LogRow: Shelf("log", 2),
    RoundRow: Shelf("rounds", 2),
    NameRow: Shelf("names", 1),
    Claim: Shelf("claims", 1),
    ReplayRow: Shelf("replays", 1),
    ReviewRow: Shelf("reviews", 1),
    ClubRow: Shelf("clubs", 1),
    ClubEveningRow: Shelf("club_evenings", 2),
    ClubRoundRow: Shelf("club_rounds", 2),
}

Where = dict[str, Any]
"""For some fields: a value, a `range` of numbers or a `list` of values."""

_ROW_OVERHEAD = 80  # bytes, for its numbers and its place in an index


@dataclass(slots=True)
class Batch:
    """Writes that are made together or not at all, in the order of these fields."""

    club: ClubRow | None = None
    """It takes the place of the row with the `seq` before its own, or conflicts."""
    new: list[Row] = field(default_factory=list)
    """A key that is taken conflicts."""
    replacing: list[Row] = field(default_factory=list)
    deleting: list[tuple[type[Row], Where]] = field(default_factory=list)
    growth: int = 0
    """The bytes by which the club's row grows."""

    def __bool__(self) -> bool:
        return bool(self.new or self.club or self.replacing or self.deleting)

    def delete(self, kind: type[Row], **where: object) -> None:
        self.deleting.append((kind, where))

    @property
    def rows(self) -> list[Row]:
        return [*([self.club] if self.club else []), *self.new, *self.replacing]

    @property
    def size(self) -> int:
        """About how many bytes it adds."""
        rows = self.new + self.replacing
        texts = (len(value.encode()) for row in rows for value in row if isinstance(value, str))
        return self.growth + _ROW_OVERHEAD * len(rows) + sum(texts)


class Store(Protocol):
    """Any call may raise `StorageError`."""

    async def read(self, kind: type[R], **where: object) -> list[R]:
        """The rows that fit a `Where`, in the order of their keys."""

    async def last_checkpoint(self, table_id: str, before: int) -> int | None:
        """The highest `seq` under `before` among the checkpoints of a table's log."""

    async def write(self, batch: Batch) -> None:
        """Stores all of a batch, or on `ConflictError` none of it."""


def key_of(row: Row) -> tuple[Any, ...]:
    return row[: SHELVES[type(row)].key]


def fits(row: Row, where: Where) -> bool:
    return all(
        getattr(row, name) in (wanted if isinstance(wanted, range | list) else [wanted])
        for name, wanted in where.items()
    )
