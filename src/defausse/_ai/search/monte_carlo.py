"""Monte Carlo search: each candidate move is played on from the same sampled rounds.

Work is counted in simulated moves, not in time: one for each that is weighed, one for each that is
played, and a few for each position that a network looks at. Places are counted from 0, in steps of
one over `PLACE`.
"""

import math
from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from defausse._ai.search.endgame import Prover
from defausse._ai.search.inference import Belief, PolicyMixture
from defausse._ai.search.network import PLACE, Network, expected_place, places_taken
from defausse._ai.search.policy import Aimless, Policy
from defausse._ai.search.strategy import Strategy
from defausse._core.cards.moves import Move
from defausse._core.cards.rng import Rng
from defausse._core.rounds.round import Round
from defausse._core.rounds.seat_view import SeatView
from defausse._core.rounds.seats import how_many

_ROUNDS_A_BATCH: Final = 4
_MOST_ROUNDS: Final = 6000
# The first guess at a move counts as so many sampled rounds.
_TRUST_IN_THE_GUESS: Final = 2
_PLAYOUT_TEMPERATURE: Final = 20
_FEWEST_POSITIONS_TO_PROVE: Final = 400
_ROUNDS_TO_PROVE: Final = 24
_LONGEST_PROOF: Final = 12
_WHOLE: Final = 1 << 16


@final
class Candidate:
    def __init__(self, move: Move, guess: i64, trust: i64) -> None:
        self.move: Final = move
        # How far it is behind the favourite at first sight, which counts as `trust` sampled rounds.
        self.guess: Final = guess
        self.trust: Final = trust
        # Where it led in each sampled round.
        self.places: Final[list[int]] = []
        self.total: i64 = 0
        self.is_proved = False
        # Once the coach has set it to a list: each sampled round, and the moves played on from it.
        self.playouts: list[tuple[Round, list[Move]]] | None = None

    def cost(self) -> i64:
        return self.total + self.trust * self.guess

    def mean(self) -> float:
        """The mean place that it led to, in whole places."""
        return float(self.total) / (len(self.places) * PLACE)

    def error(self) -> float:
        """The standard error of `mean`."""
        rounds, mean = len(self.places), self.mean()
        squares = 0.0
        for place in self.places:
            squares += (place / PLACE - mean) * (place / PLACE - mean)
        # The added quarter keeps a few rounds that happen to agree from passing for certainty.
        return math.sqrt(squares + 0.25) / rounds

    def spread_from(self, other: "Candidate") -> float:
        """The standard error of the difference between their totals."""
        squares: i64 = 0
        for index in range(len(self.places)):
            gap: i64 = self.places[index] - other.places[index]
            squares += gap * gap
        difference = float(self.total - other.total)
        return math.sqrt(max(0.0, float(squares) - difference * difference / len(self.places)))


@final
class Search:
    def __init__(
        self,
        strategy: Strategy,
        policy: Network,
        value: Network,
        seat_view: SeatView,
        budget: i64,
        rng: Rng,
        stop: Callable[[], bool] | None,
    ) -> None:
        """`policy` makes the moves of the playouts. It may be a second value network."""
        self.strategy: Final = strategy
        self.seat_view: Final = seat_view
        self.budget: Final = budget
        self.rng: Final = rng
        self.stop: Final = stop
        self.policy: Final = policy
        policy.temperature = _PLAYOUT_TEMPERATURE
        self.value: Final = value
        self.policies: Final = PolicyMixture(strategy.lowest, policy, Aimless())
        # With more to spend it relies less on the networks: it looks wider, further and for longer.
        # This is about 10 for `advanced`, and 36 for `expert`.
        self.thoroughness: Final[i64] = max(9, int(math.sqrt(math.sqrt(float(budget)))))
        forgetting = (150_000 if policy.reads_hands else 250_000) // int(self.thoroughness)
        self.decay: Final[i64] = _WHOLE - forgetting if strategy.row_count else _WHOLE
        self.rivals: Final = how_many(seat_view.still_in) - 1
        self.other_work: i64 = 0
        self.believed: Belief | None = None

    def work(self) -> i64:
        work = self.policy.work + self.value.work + self.other_work
        return work if self.believed is None else work + self.believed.work

    def is_spent(self) -> bool:
        return self.work() >= self.budget or (self.stop is not None and self.stop())

    def belief(self) -> Belief:
        """The source of sampled rounds. It is costly, so it is formed only when needed."""
        if self.believed is None:
            self.believed = self.strategy.belief(self.seat_view, self.policy, self.budget, self.rng)
        return self.believed

    def best_move(self, among: list[Move] | None = None) -> Move:
        candidates = self.candidates(among)
        candidates = self._shortlist(self.forced_wins(candidates) or candidates)
        while len(candidates) > 1 and len(candidates[0].places) < _MOST_ROUNDS:
            for _round in range(max(_ROUNDS_A_BATCH, len(candidates[0].places) // 4)):
                if self.is_spent():
                    return _leader(candidates).move
                self.try_all(candidates)
            candidates = self._still_in_the_race(candidates)
        return _leader(candidates).move

    def measure_all(self) -> list[Candidate]:
        """Every legal move, each played on from the same rounds. Those that are proved lead."""
        candidates = self.candidates()
        winners = self.forced_wins(candidates)
        for winner in winners:
            winner.is_proved = True
        for rounds in range(_MOST_ROUNDS):
            if rounds >= 2 and self.is_spent():
                break
            self.try_all(candidates)
        return winners + [each for each in candidates if not each.is_proved]

    def candidates(self, among: list[Move] | None = None) -> list[Candidate]:
        """Ranks these moves, or else every legal one, the most promising first."""
        moves = among or self.seat_view.legal_moves
        scores = self.policy.glance(self.seat_view, moves, self.rng)
        best = max(scores)
        order = sorted([(best - score, index) for index, score in enumerate(scores)])
        return [
            Candidate(moves[index], gap * self.rivals, _TRUST_IN_THE_GUESS) for gap, index in order
        ]

    def _shortlist(self, candidates: list[Candidate]) -> list[Candidate]:
        worst = candidates[0].guess + 40 * (1 + self.rivals) * self.thoroughness
        # With open hands, a round can turn on tactics that a glance misses.
        breadth = self.thoroughness * (2 if self.policy.reads_hands else 1)
        return [each for each in candidates[: breadth // 3] if each.guess <= worst]

    def _still_in_the_race(self, candidates: list[Candidate]) -> list[Candidate]:
        """The leader, and those that may yet prove better by enough to matter."""
        leader, errors = _leader(candidates), 0.6 + float(self.thoroughness) / 24
        # A few rounds may happen to agree, and the more is hidden, the more the next may differ.
        doubt = 7.0 if self.policy.reads_hands else float(self.thoroughness)
        least_spread = float(self.rivals * PLACE) * doubt / 84
        # With open hands, many small choices add up, so smaller gains are worth the search.
        share = int(self.thoroughness) ** 3 * (8 if self.policy.reads_hands else 1) // 5
        matters = self.rivals * PLACE // share * (len(leader.places) + leader.trust)
        return [
            each
            for each in candidates
            if each is leader
            or float(each.cost() - leader.cost() + matters)
            <= errors * (each.spread_from(leader) + least_spread)
        ]

    def forced_wins(self, candidates: list[Candidate]) -> list[Candidate]:
        """Those that go out next against any play, in every round tried.

        Where the round cannot be solved to its end, they are those that take the fewest moves.
        """
        rounds = [self.seat_view.sample(self.rng)]
        is_solvable = self.strategy.endgame_key(rounds[0]) is not None
        if not is_solvable and not self.strategy.is_near_end(rounds[0]):
            return []
        allowance = _FEWEST_POSITIONS_TO_PROVE + self.budget // 40
        prover = Prover(self.strategy, self.policy, rounds[0], allowance)
        winners: list[Candidate] = []
        for own_moves in range(_LONGEST_PROOF):
            for candidate in candidates:
                for index in range(1 if is_solvable else _ROUNDS_TO_PROVE):
                    if index == len(rounds):
                        rounds.append(self.seat_view.sample(self.rng))
                    if not prover.wins(rounds[index], candidate.move, own_moves):
                        break
                else:
                    winners.append(candidate)
            if winners or prover.positions < 0:
                break
        self.other_work += (allowance - prover.positions) * 4
        return winners

    def try_all(self, candidates: list[Candidate]) -> None:
        """Play each candidate on from one more round, with the same players and the same luck."""
        belief, rng = self.belief(), self.rng
        round = belief.next_round(rng)
        players = [self.policies.pick(reading, rng) for reading in belief.readings]
        luck = rng.state
        scores = self.value.scores_of(round, [candidate.move for candidate in candidates])
        for index, candidate in enumerate(candidates):
            rng.state = luck
            place = places_taken(round) * PLACE
            if not candidate.is_proved:
                guess = expected_place(round, scores[index])
                line: list[Move] | None = None
                if candidate.playouts is not None:
                    line = [candidate.move]
                    candidate.playouts.append((round, line))
                place = self._play_on(round.fork(), candidate.move, guess, players, line)
            candidate.places.append(place)
            candidate.total += place

    def _play_on(
        self, round: Round, move: Move, guess: i64, players: list[Policy], line: list[Move] | None
    ) -> i64:
        """The value network's guess, corrected at the seat's later decisions and by the end.

        Each correction counts for less than the one before, as more of it is luck (TD(λ)).
        """
        seat, policy, value = self.seat_view.seat, self.policy, self.value
        place = guess * _WHOLE
        weight: i64 = self.decay
        self.other_work += 8
        round.apply(move)
        while not round.is_ranked(seat):
            if round.to_move != seat:
                move = players[round.to_move].choose(round, self.rng)
            else:
                legal = round.legal_moves()
                move = legal[0]
                if len(legal) > 1:
                    move = policy.choose_among(round, legal, self.rng)
                    if policy.reads_hands:
                        later = expected_place(round, policy.chosen_score)
                    else:
                        later = value.place_after(round, move)
                    place += weight * (later - guess)
                    guess, weight = later, weight * self.decay // _WHOLE
                    if weight < _WHOLE // 4:
                        return place // _WHOLE
            round.apply(move)
            self.other_work += 1
            if line is not None:
                line.append(move)
        return (place + weight * (self.strategy.place(round, seat) * PLACE - guess)) // _WHOLE


def _leader(candidates: list[Candidate]) -> Candidate:
    leader = candidates[0]
    for other in candidates:
        if other.cost() < leader.cost():
            leader = other
    return leader
