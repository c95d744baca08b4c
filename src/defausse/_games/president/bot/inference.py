"""What the exchange and the others' moves suggest about their hands at Trou du cul."""

from typing import Final, final

from mypy_extensions import i64

from defausse._ai.search.inference import Inference, Reading, first_impression
from defausse._ai.search.network import Network, softmax_odds
from defausse._ai.search.policy import Policy
from defausse._core.cards import moves
from defausse._core.cards.hands import (
    Cards,
    above,
    below,
    count,
    highest_rank,
    lowest_rank,
    only,
    size,
    without,
)
from defausse._core.cards.moves import Move
from defausse._core.cards.rng import Rng
from defausse._core.rounds.seats import just
from defausse._games.president.engine.exchange import Exchange
from defausse._games.president.engine.public_state import LEAD, PublicState
from defausse._games.president.engine.round import Player, PresidentRound
from defausse._games.president.engine.seat_view import PresidentHiddenCards, PresidentSeatView

# How often a player of each style makes some other move than their own.
_PLAIN_SLIPS: Final = 0.01
_SKILLED_SLIPS: Final = 0.03
# The shorter the hands, the further a skilled player thinks beyond what the policy sees. So the
# temperature at which the policy explains their moves is this, over the mean number of cards held.
_TEMPERATURE_AT_ONE_CARD: Final = 650
# A card is this much less likely to be given back for each lower card that is kept.
_KEEPS_LOWER: Final = 0.55
# A long round has more decisions than are worth the time, and the latest say the most.
_DECISIONS_READ: Final = 20
_MOVES: Final = {"play": moves.PLAY, "pass": moves.PASS, "cut": moves.CUT}


@final
class Decision:
    """A past position, into which any hand can be put, and the move that was made in it."""

    def __init__(self, round: PresidentRound, move: Move) -> None:
        self.round: Final = round
        self.move: Final = move
        cards: i64 = 0
        for player in round.players:
            cards += size(player.hand)
        self.temperature: Final = _TEMPERATURE_AT_ONE_CARD * round.seats // cards


@final
class PresidentInference(Inference):
    def __init__(
        self,
        seat_view: PresidentSeatView,
        policy: Network,
        plain: Policy,
        trades: i64,
        rng: Rng,
    ) -> None:
        self.hands: Final = PresidentHiddenCards(seat_view, rng)
        self.exchanges: Final = seat_view.exchanges()
        self.policy: Final = policy
        self.plain: Final = plain
        self.rng: Final = rng
        self.decisions: Final = _past_decisions(seat_view, self.hands, rng)
        self.read_before: Final[list[dict[Cards, Reading]]] = [{} for _ in self.decisions]
        super().__init__(seat_view, self.hands, trades)

    def read(self, seat: i64) -> Reading:
        first_hand = self.hands.first_hand(seat)
        reading = self.read_before[seat].get(first_hand)
        if reading is None:
            reading = self.read_before[seat][first_hand] = self._read(seat, first_hand)
        return reading

    def _read(self, seat: i64, first_hand: Cards) -> Reading:
        reading = first_impression()
        for decision in self.decisions[seat]:
            round, move = decision.round, decision.move
            round.mover().hand = first_hand - round.mover().played
            legal = round.legal_moves()
            self.work += 2
            if len(legal) > 1:
                any_move = 1.0 / float(len(legal))
                plain = 1.0 if self.plain.choose(round, self.rng).cards == move.cards else 0.0
                skilled = self._chance_of(decision, legal)
                reading.plain *= plain + _PLAIN_SLIPS * (any_move - plain)
                reading.skilled *= skilled + _SKILLED_SLIPS * (any_move - skilled)
                reading.aimless *= any_move
        return reading

    def _chance_of(self, decision: Decision, legal: list[Move]) -> float:
        """How likely a skilled player, who is not this very policy, is to make that move."""
        scores = self.policy.scores_of(decision.round, legal)
        total: i64 = 0
        its_odds: i64 = 0
        for index, odds in enumerate(softmax_odds(scores, decision.temperature)):
            total += odds
            if legal[index].cards == decision.move.cards:
                its_odds = odds
        return float(its_odds) / float(total)

    def deal_fit(self) -> float:
        fit = 1.0
        for pair in self.exchanges:
            if pair.number and pair.upper != self.seat_view.seat:
                upper, lower = self.hands.first_hand(pair.upper), self.hands.first_hand(pair.lower)
                fit *= _tribute_fit(pair, upper, lower) * _return_fit(pair, upper, lower)
                self.work += 3
        return fit


def _tribute_fit(pair: Exchange, upper: Cards, lower: Cards) -> float:
    """About how many different tributes could have left these hands."""
    if pair.tribute:
        return 1.0
    best_kept, dealt = highest_rank(lower), without(upper, pair.taken)
    equal_share = 1.0 / float(count(lower, best_kept) + 1)
    could_be = float(size(dealt & above(best_kept))) + float(count(dealt, best_kept)) * equal_share
    ways = 1.0
    for paid in range(pair.number):
        ways *= max(could_be - float(paid), 0.1 * min(could_be, 1.0) + 0.01)
    return ways


def _return_fit(pair: Exchange, upper: Cards, lower: Cards) -> float:
    """How likely a return is. People give back low cards, so the giver seldom keeps lower ones."""
    if not pair.returned:
        return 1.0
    cards, fit, any_card = pair.given or lower, 1.0, 0.0
    while cards:
        rank = lowest_rank(cards)
        chance = 0.01 + _power(_KEEPS_LOWER, size(upper & below(rank + 1)))
        fit *= chance
        any_card += chance * float(count(cards, rank))
        cards &= ~only(rank)
    return fit if pair.given else _power(any_card, pair.number)


def _power(base: float, exponent: i64) -> float:
    """Raises to a power by multiplying, which gives the same digits on every platform."""
    result = 1.0
    for _factor in range(exponent):
        result *= base
    return result


def _past_decisions(
    seat_view: PresidentSeatView, hidden: PresidentHiddenCards, rng: Rng
) -> list[list[Decision]]:
    """Each seat's plays and passes, found by replaying the tricks with any hands that fit."""
    players = [Player(hidden.first_hand(seat)) for seat in range(seat_view.seats)]
    round = PresidentRound(seat_view.rules, PublicState(), players, hidden.round(rng).shuffles)
    round.public.phase, round.public.set_aside = LEAD, seat_view.open.set_aside
    for seat in range(seat_view.seats):
        if not players[seat].hand:  # in a position that was set up
            round.still_in -= just(seat)
    decisions: list[list[Decision]] = [[] for _ in players]
    for event in seat_view.history:
        kind = _MOVES.get(event.kind)
        if kind is not None:
            move = Move(kind, event.cards)
            round.cutters, round.to_move = 0, event.seat
            if kind != moves.CUT:
                decisions[event.seat].append(Decision(round.fork(), move))
            round.apply(move)
    return [of_seat[-_DECISIONS_READ:] for of_seat in decisions]
