"""Reads a club and its rounds, and has a club count what happens at its table."""

from functools import partial

from defausse._club.club import Club
from defausse._club.tally import ClubRound, Tally
from defausse._host.services import Services
from defausse._host.storage.damage import damaged, parsed, report_damage
from defausse._host.storage.drafts import ClubDraft, TableDraft
from defausse._host.storage.names import Names
from defausse._host.storage.store import Batch, ClubRoundRow, ClubRow
from defausse._host.storage.tables import END
from defausse._table import tokens
from defausse._table.refusal import ConflictError, RefusalError


async def load_club(services: Services, club_id: str) -> ClubDraft:
    store, names = services.store, Names()
    rows = await store.read(ClubRow, club=club_id) if tokens.is_id(club_id) else []
    if not rows:
        raise RefusalError("unknown-club")
    [row], [state] = rows, await names.resolve(store, [str(rows[0].state)])
    club, tally = await services.compute(lambda: (parsed(Club, state), parsed(Tally, row.tally)))
    if club is None:
        raise damaged("club", f"club {tokens.short(club_id)}")
    if tally is not None:
        return ClubDraft(club, tally, names, row)
    if row.tally:
        report_damage(f"the sums of club {tokens.short(club_id)}")
    await _count_again(services, ClubDraft(club, Tally(), names, row))
    return await load_club(services, club_id)


async def _count_again(services: Services, draft: ClubDraft) -> None:
    rows, batch = await services.store.read(ClubRoundRow, club=draft.club.id), Batch()

    def count() -> None:
        draft.rounds = {round.round: draft.tally.count(round) for round in rounds_in(rows)}
        draft.tally.rounds = rows[-1].round if rows else 0
        draft.add_to(batch)

    await services.compute(count)
    try:
        await services.store.write(batch)  # at no visitor's cost
    except ConflictError:
        return  # somebody else has just done it


def rounds_in(rows: list[ClubRoundRow]) -> list[ClubRound]:
    """The rounds that can be read."""
    found = [round for row in rows if (round := parsed(ClubRound, row.result))]
    if len(found) < len(rows):
        report_damage(f"the rounds of club {tokens.short(rows[0].club)}")
    return found


async def read_rounds(
    services: Services, club_id: str, numbers: range = range(END), *, named: bool = False
) -> list[ClubRound]:
    """Reads rounds, oldest first. Unless they are `named`, guests' names are left as references."""
    rows = await services.store.read(ClubRoundRow, club=club_id, round=numbers)
    if named:
        texts = await Names().resolve(services.store, [str(row.result) for row in rows])
        rows = [row._replace(result=text) for row, text in zip(rows, texts, strict=True)]
    return await services.compute(partial(rounds_in, rows))


def concerns_club(table: TableDraft) -> bool:
    """Whether these changes finish a round, a match or the evening of a club."""
    before, after = table.before.evening, table.evening
    if after is before or after.club is None:
        return False
    return bool(table.results) or _wins_match(table) or after.status == "ended" != before.status


async def count_for_club(services: Services, club: ClubDraft, table: TableDraft) -> None:
    if club.club.tonight != table.id:
        return
    club.count(table, table.results, table.now)
    if _wins_match(table) and (number := club.tally.rounds):
        stored = await read_rounds(services, club.club.id, range(number, number + 1))
        for last in [club.rounds[number]] if number in club.rounds else stored:
            club.count_match(table, last)
    is_over = table.evening.status == "ended"
    club.club = club.club.with_settings_of(table.evening)
    club.club = club.club.replace(tonight=None if is_over else table.id)


def _wins_match(table: TableDraft) -> bool:
    return bool(table.evening.match.winners and not table.before.evening.match.winners)
