"""Rounds that fit a view, each as often as the others' moves make it likely."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from defausse._ai.search.policy import Policy
from defausse._core.cards.rng import Rng
from defausse._core.rounds.events import NOBODY
from defausse._core.rounds.hidden_cards import HiddenCards
from defausse._core.rounds.round import Round
from defausse._core.rounds.seat_view import SeatView

_GRAINS: Final = 1 << 30
# The walk starts from any deal that fits, and needs this long to find the likely ones.
_FIRST_TRADES: Final = 15
_FIRST_ROUNDS: Final = 8


@final
class Reading:
    """How well a hand explains a player's moves, for each way in which they might play."""

    def __init__(self, plain: float, skilled: float, aimless: float) -> None:
        self.plain = plain
        self.skilled = skilled
        self.aimless = aimless

    def total(self) -> float:
        return self.plain + self.skilled + self.aimless


@final
class PolicyMixture:
    def __init__(self, plain: Policy, skilled: Policy, aimless: Policy) -> None:
        self.plain: Final = plain
        self.skilled: Final = skilled
        self.aimless: Final = aimless

    def pick(self, reading: Reading, rng: Rng) -> Policy:
        point = _fraction(rng) * reading.total()
        if point < reading.plain:
            return self.plain
        return self.skilled if point < reading.plain + reading.skilled else self.aimless


def first_impression() -> Reading:
    """How common each way of playing is taken to be, before any move."""
    return Reading(0.15, 0.83, 0.02)


@mypyc_attr(allow_interpreted_subclasses=True)  # a benchmark has one that knows the deal
class Belief:
    """A source of rounds that fit a view.

    This base takes no account of the moves. `work` counts what the thinking has cost.
    """

    def __init__(self, seat_view: SeatView) -> None:
        self.seat_view: Final = seat_view
        self.readings: Final = [first_impression() for _ in range(seat_view.seats)]
        self.work: i64 = 0

    def next_round(self, rng: Rng) -> Round:
        self.work += 60
        return self.seat_view.sample(rng)


class Inference(Belief):
    """A Metropolis walk: it trades two unseen cards, and keeps the trade as often as it fits."""

    def __init__(self, seat_view: SeatView, hidden: HiddenCards, trades_a_round: i64) -> None:
        super().__init__(seat_view)
        self.hidden: Final = hidden
        self.trades_a_round: Final = trades_a_round
        self.fit = 0.0

    def read(self, seat: i64) -> Reading:
        """Reads a seat's moves in the light of the hand that `hidden` now gives it."""
        raise NotImplementedError

    def deal_fit(self) -> float:
        """How likely these hands were, before any card was played."""
        return 1.0

    def begin(self, rng: Rng) -> None:
        self.hidden.settle(rng)
        for seat in range(self.seat_view.seats):
            if seat != self.seat_view.seat:
                self.readings[seat] = self.read(seat)
        self.fit = self.deal_fit()
        self._walk(_FIRST_TRADES + _FIRST_ROUNDS * self.trades_a_round, rng)

    def next_round(self, rng: Rng) -> Round:
        self._walk(self.trades_a_round, rng)
        self.work += 20 + len(self.hidden.order) // 4
        return self.hidden.round(rng)

    def _walk(self, trades: i64, rng: Rng) -> None:
        hidden = self.hidden
        if not hidden.in_hands:
            return
        self.work += trades * 2
        for _trade in range(trades):
            one, other = rng.below(hidden.in_hands), rng.below(len(hidden.order))
            if hidden.trade(one, other):
                first, second = hidden.holders[one].seat, hidden.holders[other].seat
                if hidden.faults() or not self._keeps(first, second, rng):
                    hidden.trade(one, other)

    def _keeps(self, first: i64, second: i64, rng: Rng) -> bool:
        fit, first_reading = self.deal_fit(), self.read(first)
        ratio = fit / self.fit * first_reading.total() / self.readings[first].total()
        second_reading = None if second == NOBODY else self.read(second)
        if second_reading is not None:
            ratio *= second_reading.total() / self.readings[second].total()
        if _fraction(rng) >= ratio:
            return False
        self.fit, self.readings[first] = fit, first_reading
        if second_reading is not None:
            self.readings[second] = second_reading
        return True


def _fraction(rng: Rng) -> float:
    return float(rng.below(_GRAINS)) / _GRAINS
