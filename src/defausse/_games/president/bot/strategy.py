"""Trou du cul, as the bots see it."""

from typing import Final, final

from mypy_extensions import i64

from defausse._ai.search.inference import Belief
from defausse._ai.search.network import Network
from defausse._ai.search.rows import Row
from defausse._ai.search.strategy import Strategy
from defausse._core.cards.hands import Cards, Ranks, fewer, one_of_each, only, size
from defausse._core.cards.ranks import JOKER, NO_RANK, TWO
from defausse._core.cards.rng import Rng
from defausse._core.rounds.round import Round
from defausse._core.rounds.seat_view import SeatView
from defausse._core.rounds.seats import how_many, next_after
from defausse._games.president.bot.baseline import BASELINE
from defausse._games.president.bot.inference import PresidentInference
from defausse._games.president.bot.network import ROW_COUNT, PresidentNetwork
from defausse._games.president.engine.public_state import OFFER
from defausse._games.president.engine.round import PresidentRound
from defausse._games.president.engine.seat_view import PresidentSeatView

_FEW_RANKS: Final = 4
_MOST_TRADES_A_ROUND: Final = 36


@final
class PresidentStrategy(Strategy):
    def __init__(self) -> None:
        super().__init__(BASELINE, ROW_COUNT)

    def network(self, tables: list[list[Row]], reads_hands: bool) -> Network:
        return PresidentNetwork(tables, reads_hands)

    def belief(self, seat_view: SeatView, policy: Network, budget: i64, rng: Rng) -> Belief:
        assert isinstance(seat_view, PresidentSeatView)
        if seat_view.open.phase == OFFER:
            return Belief(seat_view)
        trades = fewer(5 + budget // 8000, _MOST_TRADES_A_ROUND)
        inference = PresidentInference(seat_view, policy, self.lowest, trades, rng)
        inference.begin(rng)
        return inference

    def share_of_budget(self, seat_view: SeatView) -> float:
        """The share grows as hands shrink: they can then be guessed, and playouts are short."""
        assert isinstance(seat_view, PresidentSeatView)
        mean_hand = sum([player.cards for player in seat_view.players]) // seat_view.seats
        return 2.0 if mean_hand <= 6 else 1.0 if mean_hand <= 8 else 0.45

    def is_near_end(self, round: Round) -> bool:
        assert isinstance(round, PresidentRound)
        return round.public.phase != OFFER and size(one_of_each(round.mover().hand)) <= _FEW_RANKS

    def endgame_key(self, round: Round) -> object:
        """A key once two players are left, as each then knows the other's hand."""
        assert isinstance(round, PresidentRound)
        if how_many(round.still_in) != 2:
            return None
        other = round.players[next_after(round.still_in, round.to_move)]
        turn = round.cutters << 4 | round.to_move
        return round.mover().hand, other.hand, turn, round.public.trick_key()

    def held(self, round: Round) -> Cards:
        assert isinstance(round, PresidentRound)
        return round.mover().hand

    def powers(self, round: Round) -> Ranks:
        assert isinstance(round, PresidentRound)
        powers, closing = only(JOKER) | only(round.public.master()), round.rules.closing_rank
        return powers if closing == NO_RANK else powers | only(closing)

    def worth(self, round: Round, rank: i64) -> i64:
        assert isinstance(round, PresidentRound)
        return TWO - rank if round.public.revolution and rank != JOKER else rank

    def cards_left(self, round: Round, seat: i64) -> i64:
        assert isinstance(round, PresidentRound)
        return size(round.players[seat].hand)


STRATEGY: Final = PresidentStrategy()
