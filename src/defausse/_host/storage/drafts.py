"""Changes that have been checked against a table or a club, with the rows that will store them."""

import json
from collections.abc import Sequence

from defausse._club import evenings
from defausse._club.club import Club, Member
from defausse._club.tally import ClubRound, Player, Tally
from defausse._host.storage.names import Holder, Names
from defausse._host.storage.store import Batch, ClubRoundRow, ClubRow, LogRow, RoundRow
from defausse._table import changes
from defausse._table.evening import Evening
from defausse._table.table import Table
from defausse._table.values import Result


class TableDraft:
    """A table as it will be, once the changes that are added to it have been stored."""

    __slots__ = ("batch", "before", "club", "id", "names", "now", "results", "steps", "table")

    def __init__(self, table_id: str, table: Table, names: Names, now: int) -> None:
        self.id = table_id
        self.before = self.table = table
        self.names = names
        self.now = now
        self.batch = Batch()
        self.steps: list[tuple[changes.Change, Table]] = []  # each with the table that it leads to
        self.results: list[Result] = []
        self.club: ClubDraft | None = None  # if that changes too

    @staticmethod
    def created(table_id: str, create: changes.Create, names: Names, now: int) -> "TableDraft":
        draft = TableDraft(table_id, Table(0, create.evening, None), names, now)
        draft.add(create)
        return draft

    @property
    def evening(self) -> Evening:
        return self.table.evening

    def add(self, change: changes.Change | None) -> None:
        """Adds a change, or raises `RefusalError` for one that the table cannot take."""
        if change is None:
            return
        before, after = self.table, self.table.after(change)
        entry = after.entry_for(change)
        self.table = after if entry is change else Table(after.seq, after.evening, after.round)
        self.steps.append((change, self.table))
        if not isinstance(entry, changes.Move) or after.evening is not before.evening:
            self.names = Names(self.names)  # the table's own must not know of unstored rows
            entry = changes.with_names(entry, after.evening, self.reference)
        is_checkpoint, text = isinstance(entry, changes.Checkpoint), entry.model_dump_json()
        self.batch.new.append(
            LogRow(self.id, after.seq, changes.FORMAT, is_checkpoint, self.now, text)
        )
        if after.round and after.evening.rounds > before.evening.rounds:
            self._add_round(after.evening.history[-1], after.round.record(after.evening))

    def reference(self, person: int, name: str) -> str:
        """What is stored in the place of one of this table's names."""
        evening = self.evening
        holders: list[Holder] = [(self.id, person)]
        known = [p for p in (*evening.people, *evening.removed) if p.id == person]
        if evening.origin in ("again", "mistake"):
            holders = [*self.names.holders(excluding=(self.id, evening.club)), *holders]
        if not known:  # they have left, and are only in a past result
            holders = [*self.names.holders(), *holders]
        elif evening.club and known[0].member:
            holders.append((evening.club, known[0].member))
        return self.names.reference(self.batch, name, holders)

    def _add_round(self, result: Result, record: str) -> None:
        self.results.append(result)
        stored = result.with_names(self.reference)
        names = [place.name for place in sorted(stored.places, key=lambda place: place.seat)]
        record = json.dumps({**json.loads(record), "names": names})
        self.batch.new.append(RoundRow(self.id, result.number, stored.model_dump_json(), record))


class ClubDraft:
    """A club as it will be. It is stored only if nobody else has changed the club meanwhile."""

    def __init__(self, club: Club, tally: Tally, names: Names, row: ClubRow | None) -> None:
        self.before = self.club = club
        self.tally = tally
        self.names = names
        self._row = row
        self.rounds: dict[int, ClubRound] = {}  # new or changed, by their number

    def count(self, table: TableDraft, results: Sequence[Result], now: int) -> None:
        for result in results:
            result = result.with_names(table.reference)
            round = evenings.finished_round(
                self.club, self.tally, table.id, table.evening, result, now
            )
            self.rounds[round.round] = self.tally.count(round)

    def count_match(self, table: TableDraft, last: ClubRound) -> None:
        people = map(table.evening.person, table.evening.match.winners or ())
        winners = [
            Player(member=p.member, name=None if p.member else table.reference(p.id, p.name))
            for p in people
        ]
        self.rounds[last.round] = last.replace(winners=winners)
        self.tally.count_match(self.rounds[last.round])

    def add_to(self, batch: Batch) -> None:
        def reference(member: Member) -> str:
            as_guest = [(seat.table, seat.person) for seat in member.guest_seats]
            return self.names.reference(batch, member.name, [*as_guest, (self.club.id, member.id)])

        state, tally = (
            self.club.with_names(reference).model_dump_json(),
            self.tally.model_dump_json(),
        )
        if self._row is None:
            batch.new.append(ClubRow(self.club.id, 1, state, tally))
        else:
            batch.club = ClubRow(self.club.id, self._row.seq + 1, state, tally)
            batch.growth = max(0, len(state + tally) - len(f"{self._row.state}{self._row.tally}"))
        batch.replacing += [
            ClubRoundRow(self.club.id, number, round.model_dump_json())
            for number, round in self.rounds.items()
        ]
