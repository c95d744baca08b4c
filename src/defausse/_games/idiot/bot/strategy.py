"""Idiot, as the bots see it."""

from typing import Final, final

from mypy_extensions import i64

from defausse._ai.search.features import band, bands
from defausse._ai.search.inference import Belief
from defausse._ai.search.network import Network
from defausse._ai.search.rows import Row
from defausse._ai.search.strategy import Strategy
from defausse._core.cards.hands import Cards, Ranks, one_of_each, size
from defausse._core.cards.rng import Rng
from defausse._core.rounds.round import Round
from defausse._core.rounds.seat_view import SeatView
from defausse._games.idiot.bot.baseline import BASELINE
from defausse._games.idiot.bot.inference import IdiotInference
from defausse._games.idiot.bot.network import ROW_COUNT, IdiotNetwork
from defausse._games.idiot.engine.public_state import SWAP
from defausse._games.idiot.engine.round import IdiotRound
from defausse._games.idiot.engine.rules import HAND, STALEMATE
from defausse._games.idiot.engine.seat_view import IdiotSeatView

_FEW_TURNS: Final = 5
# Below this budget, reading the others' moves costs more than it brings.
_WORTH_INFERRING: Final = 50_000
_STALLS: Final = bands(1, 2, 4, 7)


@final
class IdiotStrategy(Strategy):
    def __init__(self) -> None:
        super().__init__(BASELINE, ROW_COUNT, hands_are_known=True)

    def network(self, tables: list[list[Row]], reads_hands: bool) -> Network:
        return IdiotNetwork(tables, reads_hands)

    def belief(self, seat_view: SeatView, policy: Network, budget: i64, rng: Rng) -> Belief:
        assert isinstance(seat_view, IdiotSeatView)
        if seat_view.open.phase == SWAP or budget < _WORTH_INFERRING or not seat_view.history:
            return Belief(seat_view)
        # Only a position that was set up can begin with more unseen cards than can be followed.
        if any(event.kind == "deal" and event.count > HAND for event in seat_view.history):
            return Belief(seat_view)
        inference = IdiotInference(seat_view, budget, rng)
        inference.begin(rng)
        return inference

    def share_of_budget(self, seat_view: SeatView) -> float:
        """The share is small while there is a stock, as the draw blurs what a search could find."""
        assert isinstance(seat_view, IdiotSeatView)
        return 0.55 if seat_view.open.stock else 1.8

    def is_near_end(self, round: Round) -> bool:
        assert isinstance(round, IdiotRound)
        player = round.mover()
        turns = size(one_of_each(player.hand) + one_of_each(player.face_up))
        return not round.public.stock and not player.face_down and turns <= _FEW_TURNS

    def stalling(self, round: Round) -> i64:
        assert isinstance(round, IdiotRound)
        return band(round.public.idle_moves // 8, _STALLS)

    def is_stalemate(self, round: Round) -> bool:
        assert isinstance(round, IdiotRound)
        return round.public.idle_moves >= STALEMATE

    def held(self, round: Round) -> Cards:
        assert isinstance(round, IdiotRound)
        return round.mover().hand or round.mover().face_up

    def powers(self, round: Round) -> Ranks:
        assert isinstance(round, IdiotRound)
        return round.rules.powers

    def cards_left(self, round: Round, seat: i64) -> i64:
        assert isinstance(round, IdiotRound)
        return round.players[seat].card_count()


STRATEGY: Final = IdiotStrategy()
