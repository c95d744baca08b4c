"""The one way out: what a person, or a spectator, is told of a table."""

from collections.abc import Iterable
from typing import Any

from defausse._core.library import Rules
from defausse._core.library.house_rules import changes_from_classic, rules_from
from defausse._host.live import server_messages as messages
from defausse._host.live.json_text import json_text
from defausse._host.live.turn_timers import TurnTimers
from defausse._host.solo.goals import outcome
from defausse._table import changes
from defausse._table.evening import Evening
from defausse._table.scenario import Scenario
from defausse._table.seating import seating_of, titles
from defausse._table.table import Table
from defausse._table.table_round import TableRound
from defausse._table.values import points_by_place

LATEST_EVENTS = 40

_NO_ROUND: dict[str, Any] = {
    **dict.fromkeys(("seat", "view", "ask", "suits", "round")),
    "legal": [],
    "events": [],
}


def rules_in_force(rules: Rules) -> messages.RulesInForce:
    return messages.RulesInForce(
        name=rules.name or None,
        preset=rules.preset,
        values=rules.option_values(),
        changes=changes_from_classic(rules),
        most=max(rules.player_counts()),
    )


def public_evening(evening: Evening) -> messages.Evening:
    title, standings = titles(evening), evening.standings
    people = [
        messages.Person(
            id=p.id,
            name=p.name,
            bot=p.bot,
            face=p.face,
            colour=p.colour or p.id,
            title=title.get(p.id),
            left=p.left,
            sitting_out=p.sitting_out,
            watching=p.watching and evening.status == "playing",
            member=p.member,
            program=p.program,
            score=p.score,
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
        owner=evening.owner,
        origin=evening.origin,
        owner_limited=evening.owner_limited,
        returns=evening.returns,
        club=evening.club,
        other_rules=evening.other_rules,
        hat=evening.hat,
        standings=[person.id for person in standings],
        places=[p.score.place_among(other.score for other in standings) for p in standings],
        rounds=evening.rounds,
        history=evening.history,
        match=_public_match(evening),
        commitment=evening.commitment,
        shufflers=list(evening.randomness),
    )


def _public_match(evening: Evening) -> messages.Match | None:
    match, length = evening.match, evening.options.match
    if length is None:
        return None
    latest = [place.person for place in evening.history[-1].places] if match.rounds else []
    gained = dict(zip(latest, points_by_place(len(latest)), strict=True))
    scores = [
        messages.MatchScore(
            person=p, points=match.scores[p].points, place=match.place(p), gained=gained.get(p)
        )
        for p in match.standings
    ]
    players = evening.in_round if evening.status == "playing" else [p.id for p in evening.dealt_in]
    return messages.Match(
        number=match.number,
        rounds=match.rounds,
        scores=scores,
        winners=match.winners,
        stakes=points_by_place(len(players)),
        contenders=match.contenders(length, players),
    )


def presence(table: Table, turn_timers: TurnTimers, now: float) -> dict[str, Any]:
    return {
        "host": turn_timers.host(table, now),
        "present": sorted(turn_timers.present),
        "stand_ins": turn_timers.stand_ins(table),
        "waits": [
            {
                "person": turn.person,
                "seconds": round(max(0, turn.at - now), 1),
                "reason": turn.reason,
            }
            for turn in turn_timers.countdowns(table)
        ],
    }


class StateWriter:
    """Writes `messages.State` as text. It runs for each socket at each move, so it builds plain
    data instead of models, and writes an evening only once."""

    def __init__(self) -> None:
        self._table: Evening | None = None
        self._evening_text = ""

    def states(
        self,
        table: Table,
        presence: dict[str, Any],
        people: Iterable[int | None],
        news: tuple[Table, changes.Change] | None = None,
    ) -> dict[int | None, str]:
        """`news` is the change that led to this table, with the table before it."""
        if table.evening is not self._table:
            self._table = table.evening
            self._evening_text = public_evening(table.evening).model_dump_json()
        for_all = {
            "type": "state",
            "seq": table.seq,
            "change": _happening(table, news[1]) if news else None,
            "presence": presence,
            "ranking": table.round.ranking if table.round else None,
        }
        head = f'{json_text(for_all)[:-1]},"evening":{self._evening_text},'
        round, first_event = table.round, _first_event(table, news)
        if round is None:
            return {person: head + json_text({**_NO_ROUND, "you": person})[1:] for person in people}
        public = _public_round(table, round)
        texts = {
            person: head + json_text(_own_side(table, round, public, person, first_event))[1:]
            for person in people
        }
        round.forget_views()
        return texts


def _happening(table: Table, change: changes.Change) -> dict[str, Any]:
    step = change.step if isinstance(change, changes.Snapshot) else change
    person = getattr(step, "person", None)
    if isinstance(step, changes.Join):
        person = step.person or table.evening.arrivals
    happening = {"type": step.type, "person": person}
    return {**happening, "by": step.by} if step.type == "token" and step.by else happening


def _first_event(table: Table, news: tuple[Table, changes.Change] | None) -> int:
    if news is None:
        return max(0, table.round.events - LATEST_EVENTS) if table.round else 0
    before, change = news
    return before.round.events if before.round and change.type != "start" else 0


def _public_round(table: Table, round: TableRound) -> dict[str, Any]:
    start, scenario = round.start, round.start.evening.scenario
    return {
        "number": round.number,
        "game": start.evening.game,
        "seats": round.seats,
        "dealer": seating_of(start.evening.game).dealer(len(round.seats)),
        "deciding": list(round.asks),
        "lesson": scenario is not None and scenario.kind == "lesson",
        "scenario": scenario and _scenario(scenario, round),
        "chore": start.chore,
        "unswept": [],
        "forfeit": round.forfeit,
        "commitment": start.commitment,
        "randomness": start.randomness,
        "allows_hints": table.allows_hints,
        "hints": round.hints_by_seat,
    }


def _scenario(scenario: Scenario, round: TableRound) -> dict[str, Any]:
    goal = None
    if scenario.goal:
        reached = outcome(scenario.goal, round)
        answer = None if reached == "open" else scenario.goal.answer
        goal = {"outcome": reached, "answer": answer, "unseen": scenario.goal.unseen}
    return {"kind": scenario.kind, "label": scenario.label, "goal": goal, "moves": []}


def _own_side(
    table: Table, round: TableRound, public: dict[str, Any], person: int | None, first_event: int
) -> dict[str, Any]:
    seat = table.seat_of(person)
    view, suits, events = round.as_seen(seat, first_event)
    asks, legal = round.asks, view["legal_moves"]
    if round.allows_cuts and (cut := round.cut(seat)):
        asks, legal = round.cut_asks, [cut]
    if seat is not None and (scenario := public["scenario"]) and scenario["kind"] == "daily":
        public = {**public, "scenario": {**scenario, "moves": round.moves_of(seat)}}
    return {
        "you": person,
        "seat": seat,
        "view": view,
        "suits": suits,
        "events": events,
        "ask": None if seat is None else asks.get(seat),
        "legal": legal,
        "round": {**public, "unswept": round.suits().last_trick(seat)} if round.unswept else public,
    }
