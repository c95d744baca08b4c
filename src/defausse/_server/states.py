"""The one way out: what a person, or a spectator, is told of a table."""

from typing import Any

import orjson

from defausse._game import Rules
from defausse._game.house_rules import changes_from_classic, rules_from
from defausse._server import messages
from defausse._table import changes
from defausse._table.attendance import Attendance
from defausse._table.customs import titles
from defausse._table.evening import Evening
from defausse._table.table import Table

LATEST_EVENTS = 40


def rules_in_force(rules: Rules) -> messages.RulesInForce:
    return messages.RulesInForce(
        name=rules.name or None,
        preset=rules.preset,
        values=rules.option_values(),
        changes=changes_from_classic(rules),
    )


def public_evening(evening: Evening) -> messages.Evening:
    title = titles(evening)
    people = [
        messages.Person(
            id=p.id, name=p.name, bot=p.bot, title=title.get(p.id), left=p.left, score=p.score
        )
        for p in evening.people
    ]
    return messages.Evening(
        status=evening.status,
        paused=evening.paused,
        game=evening.game,
        rules=rules_in_force(rules_from(evening.game, evening.rules)),
        options=evening.options,
        players=evening.players,
        people=people,
        hat=evening.hat,
        standings=[person.id for person in evening.standings],
        rounds=evening.rounds,
        history=evening.history,
        commitment=evening.commitment,
        shufflers=list(evening.randomness),
    )


def presence(table: Table, attendance: Attendance, now: float) -> dict[str, Any]:
    return {
        "host": attendance.host(table, now),
        "present": sorted(attendance.present),
        "stand_ins": attendance.stand_ins(table),
        "waits": [
            {
                "person": turn.person,
                "seconds": round(max(0, turn.at - now), 1),
                "reason": turn.reason,
            }
            for turn in attendance.countdowns(table)
        ],
    }


class Teller:
    """Writes `messages.State` as text. It runs for each socket at each move, so it builds plain
    data instead of models, and writes an evening only once."""

    def __init__(self) -> None:
        self._evening: Evening | None = None
        self._evening_text = orjson.Fragment("")

    def state(
        self,
        table: Table,
        presence: dict[str, Any],
        person: int | None,
        news: tuple[Table, changes.Change] | None = None,
    ) -> str:
        """`news` is the change that led to this table, with the table before it."""
        if table.evening is not self._evening:
            self._evening = table.evening
            self._evening_text = orjson.Fragment(public_evening(table.evening).model_dump_json())
        state = {
            "type": "state",
            "seq": table.seq,
            "you": person,
            "change": _happening(table, news[1]) if news else None,
            "presence": presence,
            "evening": self._evening_text,
            **_round_as_seen(table, person, _first_event(table, news)),
        }
        return orjson.dumps(state).decode()


def _happening(table: Table, change: changes.Change) -> dict[str, Any]:
    joined = table.evening.arrivals if change.type == "join" else None
    return {"type": change.type, "person": getattr(change, "person", joined)}


def _first_event(table: Table, news: tuple[Table, changes.Change] | None) -> int:
    if news is None:
        return max(0, table.round.events - LATEST_EVENTS) if table.round else 0
    before, change = news
    return before.round.events if before.round and change.type != "start" else 0


def _round_as_seen(table: Table, person: int | None, first_event: int) -> dict[str, Any]:
    round = table.round
    if round is None:
        nothing = dict.fromkeys(("seat", "view", "ask", "ranking", "suits", "round"))
        return {**nothing, "legal": [], "events": []}
    seat = round.seat_of(person)
    view, suits = round.view(seat), round.suits()
    shown = view.to_dict()
    events = enumerate(view.history(first_event), first_event)
    return {
        "seat": seat,
        "view": shown,
        "ask": None if seat is None else round.asks.get(seat),
        "legal": shown["legal_moves"],
        "ranking": round.ranking,
        "events": [suits.of_event(seat, n, event) for n, event in events],
        "suits": suits.of_view(shown),
        "round": {
            "number": round.number,
            "game": round.start.evening.game,
            "seats": round.seats,
            "deciding": list(round.asks),
            "lesson": round.start.evening.lesson,
            "chore": round.start.chore,
            "unswept": suits.last_trick(seat) if round.unswept else [],
            "forfeit": round.forfeit,
            "commitment": round.start.commitment,
            "randomness": round.start.randomness,
            "allows_hints": table.allows_hints,
            "hints": round.hints_by_seat,
        },
    }
