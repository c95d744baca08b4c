"""A round at a table: the engine's game, who sits where, and who is being asked.

Nobody waits for a cut-in here. `asks` holds the seats that everybody knows must decide, and an
offer to cut in is worked out apart, for its own seat alone.
"""

import json
from dataclasses import dataclass, field, replace
from typing import Self

from defausse import Game, IllegalMoveError, NotationError, View
from defausse._core.library import deal_from_dict, deciding, play_as, start_game, view_to_decide
from defausse._core.library.game import could_cut, cut_of, event_count, plain_view
from defausse._core.library.house_rules import rules_from
from defausse._core.library.proofs import write_proof
from defausse._table.changes import RoundSoFar, Start
from defausse._table.evening import Evening
from defausse._table.refusal import RefusalError
from defausse._table.suits.suits import Seen, Suits
from defausse._table.suits_cache import Moves, SuitsCache

# An ask is the `seq` that opened it, then the seat as a last digit. So it is unique at its
# table, and the same after a restart.
_ASKS_PER_SEQ = 10


@dataclass(frozen=True)
class TableRound:
    """A round with its people, as a value. A move gives a new one, to be used once stored."""

    start: Start
    game: Game
    moves: Moves
    moved_at: int  # the `seq` of the last of them, or of the deal
    asks: dict[int, int]  # the open one of each seat that must decide
    answered: dict[int, int]  # the last one that each seat closed
    events: int  # how many there have been
    out_at_start: int  # how many seats were, in a scenario
    prepared_by: tuple[int, ...]  # the seat that made each of a scenario's moves
    allows_cuts: bool
    unswept: bool
    forfeit: int | None
    hints: tuple[int, ...]  # the asks for which one was given
    lead_of_stand_ins: tuple[int, ...]  # by seat: a stand-in's moves, less the person's own
    _suits: SuitsCache = field(compare=False)
    overtaken: tuple[int, ...] = ()  # the asks that the latest cut-in closed
    walked_out: tuple[int, ...] = ()  # the people who have left it by choice
    _views: dict[int | None, View] = field(default_factory=dict, compare=False)

    @classmethod
    def dealt(cls, start: Start, seq: int) -> Self:
        rules, players = rules_from(start.evening.game, start.rules), len(start.seats)
        game = start_game(rules, players, deal_from_dict(rules, players, start.deal))
        prepared_by = []
        for move in start.moves:
            prepared_by.append(game.to_move or 0)
            game.play(move)
        return cls(
            start=start,
            game=game,
            moves=None,
            moved_at=seq,
            asks={seat: seq * _ASKS_PER_SEQ + seat for seat in deciding(game)},
            answered={},
            events=event_count(game),
            out_at_start=len(game.ranking),
            prepared_by=tuple(prepared_by),
            allows_cuts=rules.options.get("cut_in") is True,
            unswept=False,
            forfeit=None,
            hints=(),
            lead_of_stand_ins=(0,) * players,
            _suits=SuitsCache(rules.game, start.deal["deck"], players, start.suit_seed),
        )

    @classmethod
    def resumed(cls, so_far: RoundSoFar) -> Self:
        dealt = cls.dealt(so_far.start, 0)
        moves: Moves = None
        for seat, move in so_far.moves:
            play_as(dealt.game, seat, move)
            moves = (moves, seat, move)
        events = event_count(dealt.game)
        return replace(dealt, **{**dict(so_far), "moves": moves, "events": events})

    def so_far(self) -> RoundSoFar:
        moves, earlier = [], self.moves
        while earlier:
            earlier, seat, move = earlier
            moves.append((seat, move))
        kept = {name: getattr(self, name) for name in RoundSoFar.model_fields}
        return RoundSoFar(**{**kept, "moves": moves[::-1]})

    @property
    def number(self) -> int:
        return self.start.evening.rounds + 1

    @property
    def seats(self) -> list[int]:
        return self.start.seats

    @property
    def ranking(self) -> list[int] | None:
        """The seats, best first, once it is over. Whoever fell for the sweep trap is last (P15)."""
        if not self.game.is_over:
            return None
        return sorted(self.game.ranking, key=lambda seat: seat == self.forfeit)

    @property
    def is_against_bots(self) -> bool:
        return sum(self.start.evening.person(person).bot is None for person in self.seats) == 1

    def bot_seed(self, seat: int) -> int | None:
        """A scenario's seed for a bot. It depends on how many moves it has made, not on timing."""
        scenario = self.start.evening.scenario
        made = self.prepared_by.count(seat) + abs(self.lead_of_stand_ins[seat])
        return scenario.seed_for(seat, made) if scenario else None

    def moves_of(self, seat: int) -> list[str]:
        """Every move that a seat has made, a scenario's included."""
        moves = [*zip(self.prepared_by, self.start.moves, strict=True), *self.so_far().moves]
        return [move for mover, move in moves if mover == seat]

    @property
    def hints_by_seat(self) -> list[int]:
        counts = [0] * len(self.seats)
        for ask in self.hints:
            counts[ask % _ASKS_PER_SEQ] += 1
        return counts

    def seat_of(self, person: int | None) -> int | None:
        return self.seats.index(person) if person in self.seats else None

    def view(self, seat: int | None) -> View:
        """A seat's view, as it would be had nobody been able to cut in."""
        if seat not in self._views:
            if seat is not None and seat in self.asks:
                self._views[seat] = view_to_decide(self.game, seat)
            else:
                self._views[seat] = plain_view(self.game, seat)
        return self._views[seat]

    def forget_views(self) -> None:
        """Frees the views, which are quick to make again and a tenth of an idle table's objects."""
        self._views.clear()

    def view_to_decide(self, seat: int) -> View:
        return self.view(seat) if seat in self.asks else view_to_decide(self.game, seat)

    @property
    def cut_asks(self) -> dict[int, int]:
        """The open ask of each seat that could cut in. It is that seat's secret."""
        return {seat: self.moved_at * _ASKS_PER_SEQ + seat for seat in could_cut(self.game)}

    def cut(self, seat: int | None) -> str | None:
        """The move with which a seat could cut in."""
        move = None if seat is None else cut_of(self.game, seat)
        return None if move is None else str(move)

    @property
    def invites_cuts(self) -> bool:
        """Whether, for all that a spectator knows, the last move gave a chance to cut in."""
        if not self.allows_cuts:
            return False
        return self.moves is not None and self.moves[2] != "pass" and self.suits().any_in_play()

    def suits(self) -> Suits:
        return self._suits.after(self.moves, self.view, self.events)

    def as_seen(self, seat: int | None, first_event: int) -> Seen:
        return self.suits().dress(self.view(seat), first_event)

    def record(self, evening: Evening) -> str:
        start, record = self.start, json.loads(self.game.record())
        people = [evening.person(person) for person in self.seats]
        record["names"] = [person.name for person in people]
        record["bots"] = [person.bot is not None for person in people]
        record["colours"] = [person.colour or person.id for person in people]
        if start.rules != (shown := rules_from(evening.game, start.evening.rules).to_dict()):
            record["table_rules"] = shown
        record["suit_seed"] = f"{start.suit_seed:x}"
        record["polite"] = start.evening.options.polite
        if start.commitment and start.evening.secret:
            record["proof"] = write_proof(start.evening.secret, start.randomness)
        if self.forfeit is not None:
            record["forfeit"] = self.forfeit
        return json.dumps(record)

    def answering(self, person: int, ask: int | None) -> int:
        """The seat of a person who has this ask open."""
        seat = self.seat_of(person)
        if seat is not None and seat in self.asks:
            if ask == self.asks[seat]:
                return seat
            raise RefusalError("stale-ask")
        resent = seat is not None and seat in self.answered and ask == self.answered[seat]
        raise RefusalError("stale-ask" if resent else "not-your-turn")

    def moving(self, person: int, ask: int | None, move: str) -> int:
        """The seat that a move is for. Unlike `answering`, it allows a cut-in."""
        seat = self.seat_of(person)
        if seat is not None and ask is not None and ask == self.cut_asks.get(seat):
            return seat
        if seat is not None and ask not in (self.asks.get(seat, 0), self.answered.get(seat, 0)):
            is_cut = self.allows_cuts and move.lower().split()[:1] == ["cut"]
            if is_cut or (ask in self.overtaken and ask % _ASKS_PER_SEQ == seat):
                raise RefusalError("too-late")
        return self.answering(person, ask)

    def after_move(
        self, seat: int, move: str, seq: int, *, sweep_trap: bool = False, stand_in: bool = False
    ) -> "TableRound":
        game = self.game.copy()
        try:
            play_as(game, seat, move)
        except IllegalMoveError as error:
            raise RefusalError(error.code, error.rule, **error.details) from error
        except NotationError as error:
            raise RefusalError("unreadable-move") from error
        events, cut_in = event_count(game), seat not in self.asks
        waiting = (
            {} if cut_in else {other: ask for other, ask in self.asks.items() if other != seat}
        )
        trapped = sweep_trap and self.start.servant is not None and not game.is_over
        lead = list(self.lead_of_stand_ins)
        lead[seat] += 1 if stand_in else -1
        return TableRound(
            start=self.start,
            game=game,
            moves=(self.moves, seat, move),
            moved_at=seq,
            asks={s: waiting.get(s, seq * _ASKS_PER_SEQ + s) for s in deciding(game)},
            answered={**self.answered, seat: (self.cut_asks if cut_in else self.asks)[seat]},
            events=events,
            out_at_start=self.out_at_start,
            prepared_by=self.prepared_by,
            allows_cuts=self.allows_cuts,
            unswept=trapped
            and any(e["type"] == "trick" for e in game.view(None).history(self.events)),
            forfeit=self.forfeit,
            hints=self.hints,
            lead_of_stand_ins=tuple(lead),
            _suits=self._suits,
            overtaken=tuple(self.asks.values()) if cut_in else self.overtaken,
            walked_out=self.walked_out,
        )

    def hinted_to(self, person: int, ask: int | None) -> Self:
        return replace(self, hints=(*self.hints, self.asks[self.answering(person, ask)]))

    def left_by(self, person: int) -> Self:
        return replace(self, walked_out=tuple({*self.walked_out, person}))

    def swept_by(self, person: int) -> Self:
        seat = self.seat_of(person)
        if seat is None:
            raise RefusalError("spectator")
        if not self.unswept:
            raise RefusalError("nothing-to-sweep")
        allowed = seat == self.start.servant
        return replace(self, unswept=False, forfeit=self.forfeit if allowed else seat)
