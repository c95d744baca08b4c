"""Ways of playing that need no search."""

from typing import Final, final

from mypy_extensions import i64

from defausse._core.cards.moves import PLAY, Move
from defausse._core.cards.rng import Rng
from defausse._core.rounds.events import NOBODY
from defausse._core.rounds.round import Round
from defausse._core.rounds.seat_view import SeatView


class Policy:
    """A way to pick moves in a sampled round, from only what the seat to move can see."""

    def choose(self, round: Round, rng: Rng) -> Move:
        raise NotImplementedError

    def choose_from(self, seat_view: SeatView, rng: Rng) -> Move:
        return self.choose(seat_view.sample(rng), rng)

    def guessed_seat(self, round: Round) -> i64:
        """The one other seat whose hand it reads, if any. Public facts decide it."""
        return NOBODY


@final
class Careless(Policy):
    """Another style that, once in `one_in` plays, lays any other set that it may."""

    def __init__(self, policy: Policy, one_in: i64) -> None:
        self.policy: Final = policy
        self.one_in: Final = one_in

    def choose(self, round: Round, rng: Rng) -> Move:
        move = self.policy.choose(round, rng)
        if move.kind != PLAY or rng.below(self.one_in):
            return move
        plays = [other for other in round.legal_moves() if other.kind == PLAY]
        return plays[rng.below(len(plays))]


@final
class Aimless(Policy):
    def choose(self, round: Round, rng: Rng) -> Move:
        return round.random_move(rng)
