"""What holds the search back: how much it would gain from ten times the budget, or the true deal.

    python -m benchmarks.ceiling GAME [--rules R] [--rounds N] [--effort E]

Whole matches would take hours to show so small a gain, so it is added up choice by choice. Where a
variant's move differs from the search's own, both are played on from fresh samples: of the true
deal for the variant that knows it, and else of the deals that fit the view.
"""

import argparse
import math
import statistics

import defausse
from defausse._ai.bots import policy_network, search_to_play
from defausse._ai.search.inference import Belief
from defausse._ai.search.monte_carlo import Candidate, Search
from defausse._core.cards.moves import Move
from defausse._core.cards.rng import Rng
from defausse._core.library.game import round_of, seat_view_of
from defausse._core.rounds.round import Round
from defausse._core.rounds.seat_view import SeatView

SAMPLES_TO_JUDGE = 200


class TrueDeal(Belief):
    def __init__(self, seat_view: SeatView, round: Round) -> None:
        super().__init__(seat_view)
        self.round = round

    def next_round(self, rng: Rng) -> Round:
        return self.round.fork()


def gain(judge: Search, usual: Move, other: Move) -> float:
    if usual == other:
        return 0
    pair = [Candidate(usual, 0, 0), Candidate(other, 0, 0)]
    for _ in range(SAMPLES_TO_JUDGE):
        judge.try_all(pair)
    return pair[0].mean() - pair[1].mean()


def gains(view: SeatView, round: Round, effort: float, rng: Rng) -> dict[str, float]:
    def search(effort: float, *, knowing: bool = False) -> Search:
        made = search_to_play(view, rng, effort)
        made.believed = TrueDeal(view, round) if knowing else None
        return made

    usual, knowing = search(effort).best_move(), search(effort, knowing=True).best_move()
    unsearched = policy_network(view.rules_in_force().game).choose_from(view, rng)
    return {
        "no search": gain(search(1), usual, unsearched),
        "ten times the budget": gain(search(1), usual, search(10 * effort).best_move()),
        "the true deal": gain(search(1, knowing=True), usual, knowing),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--effort", type=float, default=0.1)
    given = parser.parse_args()
    players, rng, policy = 2 if given.game == "idiot" else 4, Rng(0), policy_network(given.game)
    later = seat_view_of(defausse.new_game(given.game, players, rules=given.rules).view(0))
    rules = later.rules_in_force().after_first_round().to_dict()
    choices = []
    for seed in range(given.rounds):
        game = defausse.new_game(given.game, players, rules=rules, seed=seed)
        while not round_of(game).is_ranked(seed % players):
            view = seat_view_of(game.view(game.to_move))
            if game.to_move == seed % players and len(view.legal_moves) > 1:
                choices.append(gains(view, round_of(game), given.effort, rng))
            game.play(policy.choose_from(view, rng))
    print(f"{given.game}, {given.rules}: places gained in a round, over {len(choices)} choices")
    for variant in choices[0]:
        each = [choice[variant] for choice in choices]
        interval = 1.96 * statistics.stdev(each) * math.sqrt(len(each)) / given.rounds
        print(f"{variant}: {sum(each) / given.rounds:+.3f} ± {interval:.3f}")


if __name__ == "__main__":
    main()
