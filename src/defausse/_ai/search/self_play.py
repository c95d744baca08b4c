"""Rounds of self-play, kept as examples for both networks. `scripts/train.py` learns from them."""

from typing import Final, final

from mypy_extensions import i64

from defausse._ai.search.network import PLACE, Network, expected_place, places_taken, softmax_odds
from defausse._ai.search.strategy import Strategy
from defausse._core.cards.moves import Move
from defausse._core.cards.rng import Rng
from defausse._core.rounds.events import NOBODY
from defausse._core.rounds.round import Round
from defausse._core.rounds.seats import Seats, how_many, includes

# Without a price on each decision, in places, the networks learn to put off the end for ever.
_STALLING_PENALTY: Final = 0.002
# Now and then the policy chooses much more freely, so that it learns how bad the bad moves are.
_EXPLORES_ONE_IN: Final = 10
_EXPLORING: Final = 5
# Beside the best move's million, these odds are too small to be worth an example.
_LEAST_ODDS: Final = 15_000


@final
class Traces:
    """Sums of rows: `rows` holds those of each sum in turn, and `ends` says where each ends."""

    def __init__(self) -> None:
        self.rows: Final[list[bytes]] = []
        self.ends: Final[list[int]] = []

    def end(self) -> None:
        self.ends.append(len(self.rows))


@final
class Option:
    """A move that the policy might have made. `place` is the value network's guess for it."""

    def __init__(self, move: Move, score: i64, odds: i64) -> None:
        self.move: Final = move
        self.score: Final = score
        self.odds: Final = odds
        self.place = 0.0
        self.slope = 0.0


@final
class Decision:
    def __init__(self, round: Round, options: list[Option], made: Option, penalty: float) -> None:
        self.options: Final = options
        self.made: Final = made
        self.penalty: Final = penalty
        self.seat: Final = round.to_move
        self.taken: Final = float(places_taken(round))
        self.rivals: Final = float(how_many(round.still_in) - 1)
        self.target = 0.0

    def favourite(self) -> Option:
        best = self.made
        for option in self.options:
            if option.score > best.score:
                best = option
        return best

    def learn(self, place: float, doubt: float) -> None:
        """Work out which way each score should go, now that the move made has led to `place`.

        The scores should differ as the moves' places do. The value network's guesses stand for
        those. The surprise at the move made takes their bias away, as far as they are in `doubt`.
        """
        self.target = 1.0 - (place - self.taken) / self.rivals
        total, mean = 0.0, 0.0
        for option in self.options:
            option.slope = float(option.score) / PLACE + option.place / self.rivals
            total += float(option.odds)
            mean += float(option.odds) * option.slope
        surprise = doubt * (place - self.made.place) / self.rivals
        for option in self.options:
            option.slope = (option.slope - mean / total - surprise) * float(option.odds) / total
        self.made.slope += surprise


@final
class SelfPlay:
    """The value network's examples are `moves_made` and `targets`. The policy's are `options` and
    `slopes`, where each option is added to the one of `positions` that `position_of` gives."""

    def __init__(
        self, strategy: Strategy, td_lambda: float, doubt: float, penalty: float, rng: Rng
    ) -> None:
        self.strategy: Final = strategy
        self.doubt: Final = doubt
        self.td_lambda: Final = td_lambda
        self.penalty: Final = penalty
        self.rng: Final = rng
        self.moves_made: Final = Traces()
        self.targets: Final[list[float]] = []
        self.positions: Final = Traces()
        self.options: Final = Traces()
        self.position_of: Final[list[int]] = []
        self.slopes: Final[list[float]] = []

    def play(self, round: Round, policy: Network, value: Network, plain: Seats) -> None:
        """The baseline plays the `plain` seats, and `policy` the others. It may be `value`."""
        decisions: list[Decision] = []
        while round.to_move != NOBODY:
            legal = round.legal_moves()
            if len(legal) == 1:
                round.apply(legal[0])
            elif includes(plain, round.to_move):
                round.apply(self.strategy.lowest.choose(round, self.rng))
            else:
                decisions.append(self._decide(round, legal, policy, value))
                round.apply(decisions[-1].made.move)
        self._look_back(round, decisions)

    def _decide(self, round: Round, legal: list[Move], policy: Network, value: Network) -> Decision:
        scores = policy.scores_of(round, legal)
        temperature = policy.temperature + policy.restlessness
        if not self.rng.below(_EXPLORES_ONE_IN):
            temperature *= _EXPLORING
        options: list[Option] = []
        total: i64 = 0
        for index, odds in enumerate(softmax_odds(scores, temperature)):
            if odds >= _LEAST_ODDS:
                options.append(Option(legal[index], scores[index], odds))
                total += odds
        point, made = self.rng.below(total), options[0]
        value.trace = self.moves_made.rows
        value.begin(round)
        for option in options:
            is_made = 0 <= point < option.odds
            point -= option.odds
            made = option if is_made else made
            value.trace = self.moves_made.rows if is_made else None
            option.place = float(expected_place(round, value.score_of(round, option.move))) / PLACE
        value.trace = None
        self.moves_made.end()
        if len(options) > 1 and policy is not value:
            self._trace(round, options, policy)
        penalty = self.penalty + _STALLING_PENALTY * float(self.strategy.stalling(round))
        return Decision(round, options, made, penalty)

    def _trace(self, round: Round, options: list[Option], policy: Network) -> None:
        policy.trace = self.positions.rows
        policy.begin(round)
        policy.trace = self.options.rows
        for option in options:
            policy.weigh(round, option.move)
            self.options.end()
            self.position_of.append(len(self.positions.ends))
        policy.trace = None
        self.positions.end()

    def _look_back(self, round: Round, decisions: list[Decision]) -> None:
        """A move is worth the seat's next favourite, plus a share of the surprises after that."""
        worth = [float(self.strategy.place(round, seat)) for seat in range(round.seats)]
        for decision in reversed(decisions):
            place = worth[decision.seat] + decision.penalty
            decision.learn(place, self.doubt)
            surprise = place - decision.made.place
            worth[decision.seat] = decision.favourite().place + self.td_lambda * surprise
        for decision in decisions:
            self.targets.append(decision.target)
            if len(decision.options) > 1:
                self.slopes.extend([option.slope for option in decision.options])
