"""Exact endgame search: can a seat take the best place that is left, whatever the others do?"""

from typing import Final, final

from mypy_extensions import i64

from defausse._ai.search.network import Network, places_taken
from defausse._ai.search.strategy import Strategy
from defausse._core.cards.moves import FLIP, Move
from defausse._core.rounds.round import Round
from defausse._core.rounds.seats import includes


@final
class Prover:
    """Proves wins for the seat to move in `round`, until it has looked at `positions` positions."""

    def __init__(self, strategy: Strategy, guide: Network, round: Round, positions: i64) -> None:
        self.strategy: Final = strategy
        self.guide: Final = guide
        self.seat: Final = round.to_move
        # Not the number of seats that are out: one that went out on a foul ranks below the rest.
        self.best_place: Final = places_taken(round)
        self.positions = positions
        self._solved: Final[dict[object, bool]] = {}

    def wins(self, round: Round, move: Move, own_moves: i64) -> bool:
        """Whether `move` does it, with at most `own_moves` more moves by the seat.

        There is no such limit in a position that has an `endgame_key`.
        """
        if move.kind != FLIP:
            return self._wins_after(round, move, own_moves)
        # The card is not known, so it is no choice: all of them must do.
        for flip in round.legal_moves():
            if flip.kind == FLIP and not self._wins_after(round, flip, own_moves):
                return False
        return True

    def _wins_after(self, before: Round, move: Move, own_moves: i64) -> bool:
        self.positions -= 1
        if self.positions < 0:
            return False
        round = before.fork()
        round.apply(move)
        if round.is_ranked(self.seat):
            return round.ranking().index(self.seat) == self.best_place
        if places_taken(round) > self.best_place or not includes(round.still_in, self.seat):
            return False
        key = self.strategy.endgame_key(round)
        if key is not None:
            return self._solve(round, key)
        if round.to_move != self.seat:
            return all(self._wins_after(round, theirs, own_moves) for theirs in round.legal_moves())
        return own_moves > 0 and any(
            self.wins(round, mine, own_moves - 1) for mine in round.legal_moves()
        )

    def _solve(self, round: Round, key: object) -> bool:
        known = self._solved.get(key)
        if known is None:
            is_mine = round.to_move == self.seat
            known = not is_mine
            for move in self._likeliest_first(round):
                if self._wins_after(round, move, 0) == is_mine:
                    known = is_mine
                    break
            self._solved[key] = known
        return known

    def _likeliest_first(self, round: Round) -> list[Move]:
        """One good move settles a position, and spares the search of all the others."""
        legal, guide = round.legal_moves(), self.guide
        if len(legal) > 2:
            guide.begin(round)
            scores = [(-guide.score_of(round, move), index) for index, move in enumerate(legal)]
            return [legal[index] for _, index in sorted(scores)]
        return legal
