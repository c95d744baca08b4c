"""Stores each name once, keeps a club in one row, and has one table for codes and claims.

It reads and writes plain JSON, so that it does not change when the models do. A club's sums are
left empty: the host works them out from its rounds.
"""

import hashlib
import json
import secrets
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"

Json = dict[str, Any]

_ID, _HASH = sa.String(32), sa.String(64)
_REPLACED = ("replays", "clubs", "club_evenings", "club_rounds")
_DROPPED = ("codes", "club_members", "club_devices", "club_seasons", "club_results")
_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)  # a damaged row stays as it is
_RESTORED = 1_000_000  # added to the number of a club's round whose table had been forgotten


def upgrade() -> None:
    for name in _REPLACED:
        op.rename_table(name, f"old_{name}")
    _create_tables()
    names = _Names()
    evenings = {row.held_at: row for row in _rows("old_club_evenings")}
    kept = {table: _keep_club_rounds(evening) for table, evening in evenings.items()}
    tables = [
        row.table_id for row in _query("SELECT table_id FROM log WHERE seq = 1 ORDER BY stored_at")
    ]
    # A round that was tried again refers to the names of the table that it came from.
    for table in sorted(dict.fromkeys([*evenings, *tables]), key=_is_tried_again):
        rounds = kept.get(table, [])
        _Table(table, names, evenings.get(table), rounds).upgrade()
        for round in rounds:
            _insert("club_rounds", evenings[table].club, round["round"], _compact(round))
    for row in _query("SELECT replay FROM old_replays"):
        _upgrade_replay(_rows("old_replays", replay=row.replay)[0], names)
    for row in _rows("old_clubs"):
        _upgrade_club(row, names)
    for name in (*(f"old_{name}" for name in _REPLACED), *_DROPPED, "club_totals", "club_careers"):
        op.drop_table(name)


def _create_tables() -> None:
    def create(name: str, key: int, /, optional: tuple[str, ...] = (), **types: Any) -> None:
        columns = (
            sa.Column(column, kind, primary_key=nth < key, nullable=column in optional)
            for nth, (column, kind) in enumerate(types.items())
        )
        op.create_table(name, *columns)

    number, time, short = sa.Integer, sa.BigInteger, sa.String(16)
    create("names", 1, id=_ID, scope=_ID, holder=number, name=sa.Text)
    claim = {"id": _HASH, "place": _ID, "of_club": sa.Boolean, "number": number, "expires_at": time}
    verdict = {"status": short, "word": short, "approver": _HASH, "replaces": sa.Boolean}
    create("claims", 1, ("word", "approver"), **claim, **verdict)
    replay = {"replay": _ID, "stored_at": time, "record": sa.Text, "checksum": _ID, "table_id": _ID}
    create("replays", 1, ("table_id",), **replay)
    create("reviews", 1, replay=_ID, review=sa.Text)
    create("clubs", 1, club=_ID, seq=number, state=sa.Text, tally=sa.Text)
    create("club_evenings", 2, club=_ID, evening=number, table_id=_ID, first_round=number)
    create("club_rounds", 2, club=_ID, round=number, result=sa.Text)
    op.create_index("names_by_holder", "names", ["scope", "holder"])
    op.create_index("claims_by_place", "claims", ["place"])
    op.create_index("replays_by_table", "replays", ["table_id"])


class _Names:
    def __init__(self) -> None:
        self._references: dict[tuple[str, int, str], str] = {}
        self.by_deal: dict[tuple[str, str], str] = {}  # by a round's seed of suits, and the name
        self.tables: dict[tuple[str, str], str] = {}  # by that seed, and the round's moves

    def reference(self, scope: str, holder: int, name: str) -> str:
        if (scope, holder, name) not in self._references:
            _insert("names", id := secrets.token_hex(8), scope, holder, name)
            self._references[scope, holder, name] = f"\x1f{id}"
        return self._references[scope, holder, name]


class _Table:
    """Puts references in the place of the names of one table's log and rounds."""

    def __init__(self, table: str, names: _Names, evening: Any, club_rounds: list[Json]) -> None:
        self._id, self._names, self._club_rounds = table, names, club_rounds
        self._club = evening.club if evening else None
        self._members = _founders(evening) if evening else {}
        self._erased = {m.member for m in _rows("club_members", club=self._club) if m.name is None}
        self._source = ""  # the seed of the round that it tries again
        self._is_solo = False

    def upgrade(self) -> None:
        named = """change LIKE '%"name%' OR change LIKE '%"token%'"""
        query = f"SELECT seq, change FROM log WHERE table_id = :id AND ({named}) ORDER BY seq"
        entries = [(row.seq, _parsed(row.change)) for row in _query(query, id=self._id)]
        tokens, arrivals = dict[int, str](), 0
        for _, change in entries:
            try:
                arrivals = self._note_people(change, arrivals, tokens)
            except _UNREADABLE:
                continue
        self._members |= {
            place["person"]: place["member"]
            for round in self._club_rounds
            for place in round["places"]
            if place["member"]
        }
        for seq, change in entries:
            if text := _rewritten(change, self._rename_change):
                update = (
                    "UPDATE log SET change = :text, format = 2 WHERE table_id = :id AND seq = :seq"
                )
                _query(update, text=text, id=self._id, seq=seq)
        for row in _rows("rounds", table_id=self._id):
            self._upgrade_round(row)
        for place in (place for round in self._club_rounds for place in round["places"]):
            place["name"] = place["name"] and self._reference(place["person"], place["name"])
        for code in _rows("codes", table_id=self._id):
            _upgrade_code(code, tokens)

    def _note_people(self, change: Json, arrivals: int, tokens: dict[int, str]) -> int:
        """Finds who is which member, and has each join say whom it made."""
        step, evening = change.get("step", change), change.get("evening")
        if step["type"] == "join":
            step["person"] = step.get("person") or (
                evening["arrivals"] if evening else arrivals + 1
            )
            arrivals = max(arrivals, step["person"])
        scenario = (evening or {}).get("scenario") or {}
        if scenario.get("kind") in ("again", "mistake"):
            self._source = f"{scenario['suit_seed']:x}"
        self._is_solo |= scenario.get("kind") in ("daily", "puzzle")
        for person in [step, *(evening["people"] if evening else ())]:
            number = person.get("id") or person.get("person")
            if person.get("member"):
                self._members[number] = person["member"]
            if person.get("token_hash"):
                tokens[number] = person["token_hash"]
        self._members |= {int(person): m for person, m in step.get("members", {}).items()}
        return int(evening["arrivals"]) if evening else arrivals

    def _reference(self, person: int, name: str) -> str:
        if self._club and (member := self._members.get(person)):
            name = f"#{member}" if member in self._erased else name
            return self._names.reference(self._club, member, name)
        borrowed = self._names.by_deal.get((self._source, name))
        return borrowed or self._names.reference(self._id, person, name)

    def _rename_change(self, change: Json) -> None:
        if change["type"] == "join":
            change["name"] = self._reference(change["person"], change["name"].strip())
        elif change["type"] == "club":
            change["names"] = {p: self._reference(int(p), n) for p, n in change["names"].items()}
        for inner in (change.get("step"), (change.get("round") or {}).get("start")):
            if inner:
                self._rename_change(inner)
        if evening := change.get("evening"):
            seats = (evening.get("scenario") or {}).get("seats", [])
            numbered = [*enumerate(seats, start=1), *((p["id"], p) for p in evening["people"])]
            for person, holder in numbered:
                holder["name"] = holder.get("name") and self._reference(person, holder["name"])
            for result in evening.get("history", []):
                self._rename_result(result)

    def _rename_result(self, result: Json) -> None:
        for place in result["places"]:
            place["name"] = self._reference(place["person"], place["name"])

    def _upgrade_round(self, row: Any) -> None:
        result = _parsed(row.result)

        def rename_record(record: Json) -> None:
            people = {place["seat"]: place["person"] for place in result["places"]}
            was, seed = record["names"], record.get("suit_seed")
            record["names"] = [self._reference(people[seat], name) for seat, name in enumerate(was)]
            if seed and not self._is_solo:  # whose deal is everybody's
                self._names.tables[seed, _digest(json.dumps(record["moves"]))] = self._id
                for name, reference in zip(was, record["names"], strict=True):
                    self._names.by_deal.setdefault((seed, name), reference)

        record = _rewritten(_parsed(row.record), rename_record, json.dumps)
        for column, text in (
            ("record", record),
            ("result", _rewritten(result, self._rename_result)),
        ):
            if text:
                update = f"UPDATE rounds SET {column} = :text WHERE table_id = :id AND number = :n"
                _query(update, text=text, id=self._id, n=row.number)


def _keep_club_rounds(evening: Any) -> list[Json]:
    """An evening's rounds in their new form. A record is from now on kept with its table alone."""
    table, kept = evening.held_at, []
    guests: dict[str, int] = defaultdict(lambda: 3000 + len(guests))  # where its people are unknown
    by_seed = {_parsed(row.record).get("suit_seed"): row for row in _rows("rounds", table_id=table)}
    for row in _rows("old_club_rounds", club=evening.club, evening=evening.evening):
        record = _parsed(row.record)
        own = by_seed.get(record.get("suit_seed") or "")
        people = {p["seat"]: p["person"] for p in _parsed(own and own.result).get("places", [])}
        results = sorted(
            _rows("club_results", club=row.club, round=row.round), key=lambda r: r.place
        )
        places = [
            {
                "person": people.get(r.seat) or (1000 + r.member if r.member else guests[r.name]),
                **{key: getattr(r, key) for key in ("seat", "member", "name", "bot")},
                "stand_in": bool(r.stand_in),
            }
            for r in results
        ]
        number = own.number if own else _RESTORED + row.round
        if own is None:
            shown: dict[object, str] = dict(enumerate(record.get("names", [])))
            named = [{**place, "name": shown.get(place["seat"], "#")} for place in places]
            result = {"number": number, "game": row.game, "places": named, "forfeit": None}
            _insert("rounds", table, number, _compact(result), row.record)
        same = {
            key: getattr(row, key) for key in ("round", "evening", "season", "game", "played_at")
        }
        kept.append({**same, "table": table, "number": number, "places": places})
    return kept


def _upgrade_replay(row: Any, names: _Names) -> None:
    text, table, checksum = row.record, None, ""
    if isinstance(text, str) and _digest(text) == row.replay:
        record = _parsed(text)
        seed = record.get("suit_seed", "")
        if table := names.tables.get((seed, _digest(json.dumps(record.get("moves"))))):
            referred = [names.by_deal.get((seed, name), name) for name in record["names"]]
            text = json.dumps({**record, "names": referred})
        checksum = _digest(text)
    _insert("replays", row.replay, row.stored_at, text, checksum, table)
    if row.review is not None:
        _insert("reviews", row.replay, row.review)


def _upgrade_code(code: Any, tokens: dict[int, str]) -> None:
    """Unpacks a code, whose `token_hash` held its giver, a flag and the start of the seat's."""
    *given, start = code.token_hash.split()
    for person, token_hash in tokens.items():
        if token_hash.startswith(start) and (
            approver := tokens.get(int(given[0]) if given else person)
        ):
            claim = code.code_hash, code.table_id, False, person, code.expires_at
            _insert("claims", *claim, "approved", None, approver, False)
            return


def _upgrade_club(row: Any, names: _Names) -> None:
    club = row.club
    evenings = sorted(_rows("old_club_evenings", club=club), key=lambda one: one.evening)
    played = _query("SELECT season, evening FROM old_club_rounds WHERE club = :club", club=club)
    for evening in evenings:
        first = 1 + sum(round.evening < evening.evening for round in played)
        _insert("club_evenings", club, evening.evening, evening.held_at, first)
    seasons = [
        {
            "started_at": season.started_at,
            "closed_at": season.closed_at,
            "first_round": 1 + sum(round.season < season.season for round in played),
            "champions": _parsed(season.champions).get("members", []),
        }
        for season in sorted(_rows("club_seasons", club=club), key=lambda one: one.season)
    ]
    settings = _parsed(row.state)
    kept = {"game", "rules", "options", "withdrawals"}
    state: Json = {
        **{key: value for key, value in settings.items() if key in kept},
        "id": club,
        "name": row.name,
        "invitation": row.invitation,
        "members": list(_members(club, evenings, names)),
        "seasons": seasons,
        "evenings": len(evenings),
        "tonight": next((evening.held_at for evening in evenings if evening.open), None),
    }
    _insert("clubs", club, 1, _compact(state), "")


def _members(club: str, evenings: list[Any], names: _Names) -> Iterator[Json]:
    founders = [(e.held_at, *pair) for e in evenings for pair in _founders(e).items()]
    for row in sorted(_rows("club_members", club=club), key=lambda one: one.member):
        devices = sorted(
            _rows("club_devices", club=club, member=row.member), key=lambda d: d.number
        )
        if row.code_hash:
            claim = row.code_hash, club, True, row.member, row.code_expires_at
            _insert("claims", *claim, "approved", None, None, bool(row.code_replaces))
        yield {
            "id": row.member,
            "name": names.reference(club, row.member, row.name or f"#{row.member}"),
            "status": row.status,
            "erased": row.name is None,
            "organiser": bool(row.organiser),
            "guardians": {row.guardian: None} if row.guardian else {},
            "devices": [
                {"token_hash": d.token_hash, "replaced": bool(d.replaced)} for d in devices
            ],
            "guest_seats": [
                {"table": table, "person": person, "lineage": None}
                for table, person, member in founders
                if member == row.member
            ],
        }


def _founders(evening: Any) -> dict[int, int]:
    return {int(person): m for person, m in _parsed(evening.founders).get("members", {}).items()}


def _is_tried_again(table: str) -> bool:
    created = [_parsed(row.change) for row in _rows("log", table_id=table, seq=1)]
    scenario = (created[0].get("evening", {}).get("scenario") if created else None) or {}
    return scenario.get("kind") in ("again", "mistake")


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _rewritten(
    value: Json, change: Callable[[Json], None], write: Callable[[Json], str] = _compact
) -> str | None:
    try:
        change(value)
    except _UNREADABLE:
        return None
    return write(value)


def _parsed(stored: Any) -> Json:
    try:
        return dict(json.loads(stored))
    except _UNREADABLE:
        return {}


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def _query(statement: str, **values: object) -> list[Any]:
    found = op.get_bind().execute(sa.text(statement), values)
    return list(found) if found.returns_rows else []


def _rows(table: str, **where: object) -> list[Any]:
    conditions = "".join(f" AND {column} = :{column}" for column in where)
    return _query(f"SELECT * FROM {table} WHERE 1 = 1{conditions}", **where)


def _insert(table: str, *values: object) -> None:
    named = {f"v{nth}": value for nth, value in enumerate(values)}
    _query(f"INSERT INTO {table} VALUES ({', '.join(f':{name}' for name in named)})", **named)
