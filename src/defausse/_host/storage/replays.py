"""Records that have a page of their own, and their reviews."""

import hashlib
import json
import re
from typing import Any

from defausse._host.services import Services
from defausse._host.storage.damage import damaged
from defausse._host.storage.names import Names
from defausse._host.storage.store import Batch, ReplayRow, ReviewRow
from defausse._table.refusal import RefusalError
from defausse._table.tokens import short


def digest(record: str) -> str:
    """A replay's name is that of its record, which is so reviewed once. It leads to no table."""
    return hashlib.sha256(record.encode()).hexdigest()[:24]


def is_whole(row: ReplayRow) -> bool:
    return isinstance(row.record, str) and digest(row.record) == row.checksum


async def keep_replay(
    services: Services,
    record: dict[str, Any],
    table_id: str | None = None,
    names: Names | None = None,
) -> str:
    """Stores a replay, and returns its name.

    Keeping it again mends a damaged copy. A table's record refers to the `names` that it was read
    with, so that they can be erased.
    """
    text, batch = json.dumps(record), Batch()
    row = ReplayRow(digest(text), services.now(), text, digest(text), table_id)
    if table_id and names:
        holders = [*names.holders(), (table_id, 0)]
        referred = [name and names.reference(batch, name, holders) for name in record["names"]]
        text = json.dumps({**record, "names": referred})
        row = row._replace(record=text, checksum=digest(text))
    else:
        kept = filter(is_whole, await services.store.read(ReplayRow, replay=row.replay))
        row = next(kept, row)._replace(stored_at=row.stored_at)
    batch.replacing.append(row)
    await services.write(batch)
    return row.replay


async def read_replay(services: Services, replay: str, names: Names | None = None) -> str:
    """A replay's record."""
    is_a_name = re.fullmatch("[0-9a-f]{24}", replay)
    for row in await services.store.read(ReplayRow, replay=replay) if is_a_name else ():
        if not is_whole(row):
            raise damaged("replay", f"replay {short(replay)}")
        return (await (names or Names()).resolve(services.store, [row.record]))[0]
    raise RefusalError("unknown-replay")


async def read_review(services: Services, replay: str) -> str | None:
    rows = await services.store.read(ReviewRow, replay=replay)
    return str(rows[0].review) if rows else None


async def keep_review(services: Services, replay: str, review: str) -> None:
    """Stores a review, which holds no names, in place of what was kept of it before."""
    await services.write(Batch(replacing=[ReviewRow(replay, review)]), is_play=True)
