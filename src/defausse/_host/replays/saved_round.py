"""A finished round, from its record: who played it, and the way back to any of its moves."""

import contextlib
import json
import re
import secrets
from dataclasses import dataclass
from typing import Any, Self

from defausse._core.library import Game, Rules
from defausse._core.library.house_rules import rules_from
from defausse._core.library.proofs import write_proof
from defausse._core.library.records import RecordError, first_position, last_position, read_record
from defausse._host.live.turn_timers import STAND_IN
from defausse._table import changes, setup
from defausse._table.evening import Evening
from defausse._table.names import checked_name, robot_name
from defausse._table.refusal import RefusalError
from defausse._table.scenario import Scenario, Seat
from defausse._table.seating import seating_of
from defausse._table.table_round import TableRound
from defausse._table.values import Options


@dataclass(frozen=True)
class SavedRound:
    record: dict[str, Any]
    """As this release writes it, with every key that a table adds, and no other."""

    @classmethod
    def read(cls, saved: str | bytes) -> Self:
        """Reads a record, or raises `RecordError`. A table's fields are dropped if malformed."""
        found = read_record(saved)
        game = last_position(found)
        if not game.is_over:
            count = len(found["moves"])
            cause = f"the round is not over: it goes on after move {count}"
            raise RecordError(cause, "cut-short", count)
        return cls({**json.loads(game.record()), **_from_table(found, game)})

    @property
    def ranking(self) -> list[int]:
        """The seats, best first, after any forfeit (P15)."""
        return sorted(self.record["ranking"], key=lambda seat: seat == self.record["forfeit"])

    def movers(self) -> list[int]:
        """The seat that made each move."""
        game, seats = first_position(self.record), []
        for move in self.record["moves"]:
            assert game.to_move is not None
            seats.append(game.to_move)
            game.play(move)
        return seats

    @property
    def colours(self) -> list[int]:
        return self.record.get("colours") or list(range(1, self.record["players"] + 1))

    @property
    def table_rules(self) -> Rules:
        """The rules as the table showed them. The round's own may differ after a first round."""
        return rules_from(self.record["game"], self.record.get("table_rules", self.record["rules"]))

    def scenario(self, moves: int, bot: str = STAND_IN, seat: int | None = None) -> Scenario:
        """The round after so many moves. By default, for the seat that made the next one."""
        record, own = self.record, self.movers()[moves] if seat is None else seat
        return Scenario(
            kind="again",
            game=record["game"],
            rules=record["rules"],
            deal=record["deal"],
            moves=record["moves"][:moves],
            seats=[
                Seat(bot=None if number == own else bot, name=name, colour=self.colours[number])
                for number, name in enumerate(record["names"])
            ],
            suit_seed=int(record["suit_seed"], 16),
        )

    def evening(self, moves: int = 0) -> Evening:
        """An evening that seats everybody who played, each under a name that can be shown."""
        names = self.record["names"]
        first = changes.Join(name=names[0] or robot_name(filter(None, names)))
        options = Options(polite=self.record["polite"])
        return setup.create_scenario(self.scenario(moves, seat=0), options, first).evening

    def after(self, moves: int) -> TableRound:
        return TableRound.dealt(setup.start(self.evening(moves), secrets.randbelow, short=True), 0)

    def face_down(self) -> list[list[dict[str, str]]]:
        """Each seat's face-down cards, by position, with the suits that they turned out to have."""
        last = self.after(len(self.record["moves"]))
        suits, events = last.suits(), enumerate(last.view(None).history())
        flipped = {
            (event["seat"], event["position"]): suits.of_event(None, n, event)["suits"]
            for n, event in events
            if "position" in event
        }
        seating, deck = seating_of(self.record["game"]), self.record["deal"]["deck"]
        return [
            [
                {"rank": rank, "suit": flipped.get((seat, position)) or suits.unseen(rank)}
                for position, rank in enumerate(seating.face_down(deck, seat), start=1)
            ]
            for seat in range(len(last.seats))
        ]


def _from_table(found: dict[str, Any], game: Game) -> dict[str, Any]:
    def by_seat(key: str) -> list[object]:
        listed = found.get(key)
        fits = isinstance(listed, list) and len(listed) == game.players
        return list(found[key]) if fits else [None] * game.players

    proof, seed, forfeit = found.get("proof"), found.get("suit_seed"), found.get("forfeit")
    colours = by_seat("colours")
    return {
        "forfeit": forfeit if type(forfeit) is int and forfeit in game.ranking else None,
        "names": [_free_name(name, []) for name in by_seat("names")],
        "bots": [is_bot is True for is_bot in by_seat("bots")],
        "polite": found.get("polite") is True,
        "suit_seed": seed
        if isinstance(seed, str) and re.fullmatch("[0-9a-f]{1,32}", seed)
        else "0",
        "proof": proof and write_proof(proof["secret"], proof["randomness"]),
        **({"colours": colours} if all(type(c) is int and 0 < c < 2**31 for c in colours) else {}),
        **_table_rules(found),
    }


def _table_rules(found: dict[str, Any]) -> dict[str, Any]:
    with contextlib.suppress(KeyError, ValueError):
        shown = rules_from(found["game"], found["table_rules"])
        if shown.after_first_round().options == rules_from(found["game"], found["rules"]).options:
            return {"table_rules": shown.to_dict()}
    return {}


def _free_name(name: object, taken: list[str]) -> str | None:
    with contextlib.suppress(RefusalError):
        return checked_name(name, taken) if isinstance(name, str) else None
    return None
