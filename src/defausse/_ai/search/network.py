"""A small neural network, in integers alone, that scores a move by adding up its features' rows.

Each game has one set of features, and two uses for it. The policy network reads only what the
mover can see, and picks moves. The value network reads every hand of a sampled round too, and says
how well a move is likely to end.
"""

import math
from typing import Final, final

from mypy_extensions import i64

from defausse._ai.search.features import NO_FEATURES, Feature
from defausse._ai.search.policy import Policy
from defausse._ai.search.rows import WORDS_A_ROW, Row
from defausse._core.cards.moves import Move
from defausse._core.cards.rng import Rng
from defausse._core.rounds.events import NOBODY
from defausse._core.rounds.round import Round
from defausse._core.rounds.seat_view import SeatView
from defausse._core.rounds.seats import how_many

# The value network's score is the log-odds of beating any one of the players still in, times this.
ONE: Final = 1024
# Places are counted from 0, in steps of one over this. Two of the policy network's scores differ as
# the moves' chances of beating any one player do, in the same steps.
PLACE: Final = 4096

_SUREST: Final = 8 * ONE
_SAMPLES_A_GLANCE: Final = 6
# These tables are rounded, as the last digits of `log` and `exp` differ between platforms.
# The chance of losing to a player, for every eighth score.
_CHANCES: Final[list[int]] = [
    round(PLACE / (1 + math.exp(score / ONE))) for score in range(-_SUREST, _SUREST + 1, 8)
]
# Adding one of these (Gumbel's noise, in 256ths) to each score makes a choice by the softmax.
_NOISE: Final[list[int]] = [
    round(-256 * math.log(-math.log((index + 0.5) / 256))) for index in range(256)
]
# The odds of a move that is behind the best by so many sixteenths of the temperature.
_FAR: Final = 200
_ODDS: Final[list[int]] = [round(1e6 * math.exp(-gap / 16)) for gap in range(_FAR + 1)]
_CODES: Final[list[bytes]] = [code.to_bytes(2, "little") for code in range(4096)]
_NOTHING: Final = Row([0] * WORDS_A_ROW)


class Network(Policy):
    """A game's subclass names the features. As a policy, it plays a move with a high score."""

    def __init__(self, tables: list[list[Row]], reads_hands: bool, rule_feature: Feature) -> None:
        """`tables` has the rows for each kind of table that the game tells apart."""
        self.tables: Final = tables
        self.reads_hands: Final = reads_hands
        self.rule_feature: Final = rule_feature
        self.rows: list[Row] = []
        self.in_force = b""
        self.common: Final = Row([0] * WORDS_A_ROW)
        self.units: Final = Row([0] * WORDS_A_ROW)
        # How freely it picks among the moves, in the units of a score.
        self.temperature: i64 = 0
        # In a hurry, it weighs only the obvious moves, and a game may favour those that get on.
        self.is_hasty = False
        # Added to the temperature, for a round that is going in circles.
        self.restlessness: i64 = 0
        # What `weigh` adds to a score by a fixed rule.
        self.bonus: i64 = 0
        self.chosen_score: i64 = 0
        # As a search counts it. `look` adds its own cost.
        self.work: i64 = 0
        # In training, the rows that are used: 2 * index, and one more for a row taken away.
        self.trace: list[bytes] | None = None

    def look(self, round: Round) -> None:
        """Call `sit` for new rules, then `add` for each feature that all the moves share."""
        raise NotImplementedError

    def weigh(self, round: Round, move: Move) -> None:
        """Call `add` and `remove` for what `move` changes."""
        raise NotImplementedError

    def obvious_moves(self, round: Round) -> list[Move]:
        """The few legal moves that a player in a hurry would think of."""
        return round.legal_moves()

    def sit(self, table: i64, house_rules: list[bool]) -> None:
        """Use that one of `tables`. `rule_feature` has a row for each of `house_rules`."""
        self.rows = self.tables[table]
        self.in_force = bytes([index for index, rule in enumerate(house_rules) if rule])

    def add(self, feature: Feature, a: i64, b: i64, c: i64) -> None:
        index = feature.start + a * feature.a + b * feature.b + c
        self.units.add(self.rows[index])
        if self.trace is not None:
            self._record(2 * index)

    def remove(self, feature: Feature, a: i64, b: i64, c: i64) -> None:
        index = feature.start + a * feature.a + b * feature.b + c
        self.units.subtract(self.rows[index])
        if self.trace is not None:
            self._record(2 * index + 1)

    def _record(self, code: i64) -> None:
        assert self.trace is not None
        self.trace.append(_CODES[code])

    def begin(self, round: Round) -> None:
        self.units.become(_NOTHING)
        self.look(round)
        for index in range(len(self.in_force)):
            self.add(self.rule_feature, self.in_force[index], 0, 0)
        self.common.become(self.units)

    def score_of(self, round: Round, move: Move) -> i64:
        """Scores a move in the position that `begin` was last given."""
        self.units.become(self.common)
        self.bonus = 0
        self.weigh(round, move)
        self.work += 1
        return self.units.score() + self.bonus

    def scores_of(self, round: Round, moves: list[Move]) -> list[int]:
        self.begin(round)
        return [self.score_of(round, move) for move in moves]

    def place_after(self, round: Round, move: Move) -> i64:
        """The value network's guess at the mover's place."""
        self.begin(round)
        return expected_place(round, self.score_of(round, move))

    def choose(self, round: Round, rng: Rng) -> Move:
        moves = self.obvious_moves(round) if self.is_hasty else round.legal_moves()
        return moves[0] if len(moves) == 1 else self.choose_among(round, moves, rng)

    def choose_among(self, round: Round, moves: list[Move], rng: Rng) -> Move:
        self.begin(round)
        choice, temperature = moves[0], self.temperature + self.restlessness
        highest: i64 = -1 << 40
        for move in moves:
            score = self.score_of(round, move)
            liking = (
                score + (temperature * i64(_NOISE[rng.below(256)]) >> 8) if temperature else score
            )
            if liking > highest:
                choice, highest, self.chosen_score = move, liking, score
        return choice

    def glance(self, seat_view: SeatView, moves: list[Move], rng: Rng) -> list[int]:
        """The scores of `moves`. If it reads another hand, they are means over a few guesses."""
        round = seat_view.sample(rng)
        totals = self.scores_of(round, moves)
        if not self.reads_hands and self.guessed_seat(round) == NOBODY:
            return totals
        for _sample in range(_SAMPLES_A_GLANCE - 1):
            for index, score in enumerate(self.scores_of(seat_view.sample(rng), moves)):
                totals[index] += score
        return [total // _SAMPLES_A_GLANCE for total in totals]


@final
class BaselineFollower(Network):
    """The network of a game with no features: it likes the baseline's move, and gives even odds."""

    def __init__(self, baseline: Policy, reads_hands: bool) -> None:
        super().__init__([], reads_hands, NO_FEATURES)
        self.baseline: Final = baseline
        self.rng: Final = Rng(0)
        self.favourite: Move | None = None

    def look(self, round: Round) -> None:
        self.work += 1
        if not self.reads_hands:
            self.favourite = self.baseline.choose(round, self.rng)

    def weigh(self, round: Round, move: Move) -> None:
        if move == self.favourite:
            self.bonus = PLACE // 32


def softmax_odds(scores: list[int], temperature: i64) -> list[int]:
    """The odds of each move, where the best has a million."""
    best: i64 = scores[0]
    for score in scores:
        if score > best:
            best = score
    odds: list[int] = []
    for score in scores:
        gap = (best - i64(score)) * 16 // temperature
        odds.append(_ODDS[gap if gap < _FAR else i64(_FAR)])
    return odds


def places_taken(round: Round) -> i64:
    """How many seats are sure to rank above all those still in."""
    taken: i64 = 0
    if round.out:
        for seat in round.out:
            taken += i64(round.is_ranked(seat))
    return taken


def expected_place(round: Round, score: i64) -> i64:
    """The place that a value network's score stands for, for the seat to move."""
    score = -_SUREST if score < -_SUREST else _SUREST if score > _SUREST else score
    chance: i64 = _CHANCES[(score + _SUREST) >> 3]
    return places_taken(round) * PLACE + (how_many(round.still_in) - 1) * chance
