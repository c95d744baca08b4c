"""All that the bots need to know about one game. A baseline policy is enough to start with."""

from typing import Final

from mypy_extensions import i64

from defausse._ai.search.inference import Belief
from defausse._ai.search.network import BaselineFollower, Network
from defausse._ai.search.policy import Policy
from defausse._ai.search.rows import Row
from defausse._core.cards.hands import Cards, Ranks
from defausse._core.cards.rng import Rng
from defausse._core.rounds.round import Round
from defausse._core.rounds.seat_view import SeatView
from defausse._core.rounds.seats import includes


class Strategy:
    def __init__(self, lowest: Policy, row_count: i64 = 0, hands_are_known: bool = False) -> None:
        """`row_count` is the number of rows that the features of the game's networks need.

        Where watchers come to know most of each hand, a search lets the value network make every
        move. Elsewhere that would count on knowing what it never will.
        """
        self.lowest: Final = lowest
        self.row_count: Final = row_count
        self.hands_are_known: Final = hands_are_known

    def network(self, tables: list[list[Row]], reads_hands: bool) -> Network:
        return BaselineFollower(self.lowest, reads_hands)

    def place(self, round: Round, seat: i64) -> i64:
        """A ranked seat's place, from 0. A stalemate counts as last for all who are in it."""
        if self.is_stalemate(round) and includes(round.still_in, seat):
            return round.seats - 1
        return round.ranking().index(seat)

    def belief(self, seat_view: SeatView, policy: Network, budget: i64, rng: Rng) -> Belief:
        return Belief(seat_view)

    def share_of_budget(self, seat_view: SeatView) -> float:
        """More than 1 where a bot's thinking pays best, and less where it pays least."""
        return 1.0

    def is_near_end(self, round: Round) -> bool:
        """Whether to look for a forced win for the seat to move."""
        return False

    def endgame_key(self, round: Round) -> object:
        """None, unless nothing is hidden any more and play cannot go round in circles.

        The round is then solved to its end. Positions with equal keys must play alike.
        """
        return None

    def stalling(self, round: Round) -> i64:
        """How long the round has gone nowhere, from 0 to 4. Training makes that costly."""
        return 0

    def is_stalemate(self, round: Round) -> bool:
        """Whether the round was stopped for going nowhere, which bots try to avoid."""
        return False

    # What the cast's habits go by

    def held(self, round: Round) -> Cards:
        """The cards that the mover is playing from."""
        return 0

    def powers(self, round: Round) -> Ranks:
        """The ranks that beat or escape nearly everything."""
        return 0

    def worth(self, round: Round, rank: i64) -> i64:
        """How strong a rank is now, from 0, leaving its power aside."""
        return rank

    def cards_left(self, round: Round, seat: i64) -> i64:
        return 0
