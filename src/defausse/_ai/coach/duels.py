"""Moves played on from the same sampled rounds. It is all that the coach asks of the search."""

from typing import Final

from defausse._ai.bots import search_for, strategy_of
from defausse._ai.search.monte_carlo import Candidate
from defausse._ai.search.network import PLACE
from defausse._core.cards.moves import Move
from defausse._core.cards.rng import FOR_BOTS, Rng
from defausse._core.library.game import View, seat_view_of

# The share of `expert`'s budget whose depth the playouts have.
_EFFORT: Final = 0.04
# The work that one decision may take, as a search counts it. Few need a twentieth of it.
_MOST_WORK: Final = 600_000


class Duels:
    """One decision, seen from its player's view alone. The same seed gives the same playouts."""

    def __init__(self, view: View, seed: int, effort: float = 1.0) -> None:
        self._seat_view: Final = seat_view_of(view)
        self.game: Final = self._seat_view.rules_in_force().game
        self._search: Final = search_for(self._seat_view, Rng(seed, FOR_BOTS), _EFFORT)
        self._most_work: Final = _MOST_WORK * effort
        # The place that each legal move seems to lead to at a glance, the best first.
        self.guesses: Final = {each.move: each.guess / PLACE for each in self._search.candidates()}

    def rivals_of(self, move: Move) -> list[Move]:
        """The moves that are really other than `move`, the likeliest first."""
        return [other for other in self.guesses if not are_alike(move, other)]

    def obvious_rival_of(self, move: Move) -> Move:
        """The move of the plainest bot, unless that is `move`."""
        plain = strategy_of(self.game).lowest.choose_from(self._seat_view, Rng(0, FOR_BOTS))
        return self.rivals_of(move)[0] if are_alike(move, plain) else plain

    def enter(self, *moves: Move) -> list[Candidate]:
        """Candidates with no playouts yet, which will keep those that they get."""
        candidates = [Candidate(move, 0, 0) for move in moves]
        for candidate in candidates:
            candidate.playouts = []
        return candidates

    def play(self, candidates: list[Candidate], rounds: int) -> None:
        for _ in range(rounds):
            self._search.try_all(candidates)

    def is_spent(self) -> bool:
        return int(self._search.work()) >= self._most_work


def lead_of(one: Candidate, other: Candidate) -> tuple[float, float]:
    """The lead of `one`, in places, over the rounds that both had, and its standard error."""
    gaps = [(b - a) / PLACE for a, b in zip(one.places, other.places, strict=False)]
    mean = sum(gaps) / len(gaps)
    # The added half place keeps a few rounds that happen to agree from passing for certainty.
    return mean, (sum((gap - mean) ** 2 for gap in gaps) ** 0.5 + 0.5) / len(gaps)


def are_alike(move: Move, other: Move) -> bool:
    """One unseen card is as good as another (I15)."""
    return move == other or bool(move.position and other.position)
