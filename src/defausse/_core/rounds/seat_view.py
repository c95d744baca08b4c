"""What one seat knows of a round."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import i64

from defausse._core.cards.hands import Cards, names
from defausse._core.cards.moves import Move
from defausse._core.cards.rng import Rng
from defausse._core.rounds.events import NOBODY, Event
from defausse._core.rounds.round import Round
from defausse._core.rounds.rules import Rules

if TYPE_CHECKING:
    from defausse._core.view_types import CommonKeys


class SeatView:
    """An allow-list: it copies what the seat may know, and keeps no link to the round."""

    def __init__(self, round: Round, seat: i64, hand: Cards) -> None:
        self.seat: Final = seat
        self.hand: Final = hand
        self.seats: Final = round.seats
        self.still_in: Final = round.still_in
        self.out: Final = round.out.copy()
        self.ranking: Final = round.ranking()
        self.log: Final = round.log_of(seat)
        self._history: list[Event] | None = None
        # Only a seat that is asked to cut in knows that the turn has not yet begun.
        asked = round.to_move if seat == round.to_move else round.whose_turn()
        self.to_move: i64 = asked
        self.turn: i64 = round.whose_turn()
        self.legal_moves: list[Move] = round.asking(seat).legal_moves() if seat == asked else []

    def suppose_asked(self, round: Round, seat: i64) -> None:
        """Shows the view, before it is handed out, as if `seat` were asked first in `round`."""
        asked = round.asking(seat)
        self.to_move, self.turn = seat, asked.whose_turn()
        self.legal_moves = asked.legal_moves() if seat == self.seat else []

    @property
    def history(self) -> list[Event]:
        """All of `log`. It takes time in proportion to the round's length."""
        if self._history is None:
            self._history = self.log.since(0)
        return self._history

    def is_cutting(self) -> bool:
        """Whether this seat is asked to cut in or wait."""
        return self.to_move != self.turn

    def rules_in_force(self) -> Rules:
        raise NotImplementedError

    def sample(self, rng: Rng) -> Round:
        """A round, with no history, that this seat could not tell from the real one."""
        raise NotImplementedError

    def game_keys(self) -> Mapping[str, object]:
        """The keys that the game adds to `to_dict`. Its `view_types` declares them."""
        raise NotImplementedError

    def to_dict(self) -> dict[str, Any]:
        common: CommonKeys = {
            "game": self.rules_in_force().game,
            "seat": seat_or_none(self.seat),
            "to_move": seat_or_none(self.to_move),
            "hand": names(self.hand),
            "legal_moves": [str(move) for move in self.legal_moves],
            "ranking": self.ranking.copy(),
        }
        return {**common, **self.game_keys()}

    def give_turn_order(self, round: Round) -> None:
        """Sets whose turn it is in a sample.

        Nobody is waiting to cut in, unless this seat is: then those after it may be too.
        """
        round.to_move = self.turn
        round.still_in = self.still_in
        round.out = self.out.copy()
        if self.is_cutting():
            round.ask_cutters()
            round.ask(self.seat)


def seat_or_none(seat: i64) -> int | None:
    return None if seat == NOBODY else int(seat)
