"""`Game` and `View`: the public face of a round, and of what a seat knows of it."""

import operator
from typing import Any, Final, SupportsIndex, final

from mypy_extensions import i64

from defausse._core.cards.hands import as_ranks
from defausse._core.cards.moves import WAIT, WAIT_MOVE, Move
from defausse._core.cards.notation import read_move
from defausse._core.cards.ranks import Rank
from defausse._core.cards.rng import FOR_PLAYOUTS, FOR_SAMPLES, Rng
from defausse._core.library.record_format import write_record
from defausse._core.rounds.deal import Deal
from defausse._core.rounds.errors import IllegalMoveError
from defausse._core.rounds.events import NOBODY
from defausse._core.rounds.game_spec import GameSpec
from defausse._core.rounds.round import Round
from defausse._core.rounds.rules import Rules
from defausse._core.rounds.seat_view import SeatView
from defausse._core.rounds.seats import includes, listed
from defausse._games import GAMES


@final
class Game:
    """One round, with all its hidden cards. Make one with `new_game`, `position` or `replay`."""

    def __init__(
        self,
        spec: GameSpec,
        rules: Rules,
        round: Round,
        deal: Deal | None,
        moves: list[Move],
        movers: list[int] | None = None,
    ) -> None:
        self._spec: Final = spec
        self._rules: Final = rules
        self._round: Final = round
        # None once the moves no longer tell the whole round: in a position, a sample or a playout.
        self._deal = deal
        self._moves: Final = moves
        self._movers: Final[list[int]] = [] if movers is None else movers

    @property
    def to_move(self) -> int | None:
        """The seat that must decide, or None when the round is over."""
        seat = self._round.to_move
        return None if seat == NOBODY else int(seat)

    @property
    def is_over(self) -> bool:
        return self._round.to_move == NOBODY

    @property
    def players(self) -> int:
        return self._round.seats

    @property
    def ranking(self) -> list[int]:
        """The seats that are out, best first; every seat once the round is over."""
        return self._round.ranking()

    @property
    def moves(self) -> list[tuple[int, Move]]:
        """Each move made by `play` so far, as `(seat, move)`."""
        return list(zip(self._movers, self._moves, strict=True))

    def legal_moves(self) -> list[Move]:
        """The moves open to `to_move`, without repeats and in a fixed order."""
        return self._round.legal_moves()

    def play(self, move: Move | str) -> None:
        """Make a move, or raise `NotationError` or `IllegalMoveError` and change nothing."""
        round = self._round
        chosen = _checked(self._spec, round, move)
        early = round.decided_early()
        if early:
            self._moves.insert(-early, chosen)
            self._movers.insert(-early, round.to_move)
        else:
            self._moves.append(chosen)
            self._movers.append(round.to_move)
        round.apply(chosen)

    def view(self, seat: SupportsIndex | None) -> "View":
        """What `seat` knows, and nothing else. `None` gives a spectator's view."""
        if seat is None:
            return View(self._spec.seat_view(self._round, NOBODY))
        number = operator.index(seat)
        if not 0 <= number < self.players:
            raise ValueError(f"there is no seat {number}: they run from 0 to {self.players - 1}")
        return View(self._spec.seat_view(self._round, number))

    def copy(self) -> "Game":
        moves, movers = self._moves.copy(), self._movers.copy()
        return Game(self._spec, self._rules, self._round.copy(), self._deal, moves, movers)

    def playout(self, seed: SupportsIndex | None = None) -> int:
        """Play uniformly random moves to the end, keeping no history, and return how many."""
        rng = Rng(seed, FOR_PLAYOUTS)
        if self.is_over:
            return 0
        self._deal = None
        return self._round.playout(rng)

    def record(self) -> str:
        """The round so far as JSON text, which `replay` reads."""
        if self._deal is None:
            raise ValueError(
                "this game has no record, which holds a round from its deal: it is a position "
                "or a sample, or was finished by playout"
            )
        ranking = self.ranking if self.is_over else None
        return write_record(self._rules, self.players, self._deal, self._moves, ranking)

    def __repr__(self) -> str:
        state = "over" if self.is_over else f"seat {self.to_move} to move"
        return f"<Game {self._spec.name}, {self.players} players, {state}>"

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return Game, (self._spec, self._rules, self._round, self._deal, self._moves, self._movers)


@final
class View:
    """What one seat knows at one moment. Later moves do not change it."""

    def __init__(self, seat_view: SeatView) -> None:
        self._seat_view: Final = seat_view

    @property
    def seat(self) -> int | None:
        return None if self._seat_view.seat == NOBODY else int(self._seat_view.seat)

    @property
    def hand(self) -> tuple[Rank, ...]:
        return as_ranks(self._seat_view.hand)

    @property
    def legal_moves(self) -> list[Move]:
        """Empty unless this seat is to move."""
        return self._seat_view.legal_moves.copy()

    @property
    def rules(self) -> dict[str, Any]:
        """The rules in force, as a mapping that `new_game` accepts."""
        return self._seat_view.rules_in_force().to_dict()

    def to_dict(self) -> dict[str, Any]:
        return self._seat_view.to_dict()

    def history(self, start: SupportsIndex = 0) -> list[dict[str, Any]]:
        """The events that this seat saw, from the one at index `start`."""
        return [event.to_dict() for event in self._seat_view.log.since(operator.index(start))]

    def sample(self, seed: SupportsIndex | None = None) -> Game:
        """A game that fits this view, with the unseen cards dealt at random."""
        seat_view = self._seat_view
        rules, round = seat_view.rules_in_force(), seat_view.sample(Rng(seed, FOR_SAMPLES))
        round.history = seat_view.log.since(0) if seat_view.log.length else None
        return Game(GAMES[rules.game], rules, round, None, [])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._contents() == other._contents()

    def _contents(self) -> list[object]:
        return [self.rules, self.to_dict(), self.history()]

    def __hash__(self) -> int:
        return hash((self.seat, self.hand, self._seat_view.log.length))

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}"
        return f"<View of {self._seat_view.rules_in_force().game} for {who}>"

    def __str__(self) -> str:
        """The table as this seat sees it, in a few lines."""
        from defausse._core.library.pictures import as_text  # seldom needed

        return as_text(self.to_dict(), self.rules)

    def _repr_html_(self) -> str:
        """Draws the view with cards, which a notebook shows by itself."""
        from defausse._core.library.pictures import as_html

        return as_html(self.to_dict(), self.rules)

    def __reduce__(self) -> tuple[object, ...]:
        # Any game that fits a view gives that view again, and such a game holds no secret.
        return _view_of, (self.sample(0), self.seat)


def _view_of(game: Game, seat: int | None) -> View:
    return game.view(seat)


def _checked(spec: GameSpec, round: Round, move: object) -> Move:
    if isinstance(move, Move):
        chosen = move
    elif isinstance(move, str):
        chosen = read_move(move, spec.verbs)
    else:
        raise TypeError(f"a move is a Move or its text, not {type(move).__name__}")
    if not round.is_legal(chosen):
        rule, code, details = spec.refusal(round, chosen)
        raise IllegalMoveError(str(chosen), rule, code, details)
    return chosen


# For the layers above. None of these is public.


def start_game(rules: Rules, players: int, deal: Deal) -> Game:
    spec = GAMES[rules.game]
    return Game(spec, rules, spec.start(rules, players, deal), deal, [])


def round_of(game: Game) -> Round:
    return game._round


def rules_of(game: Game) -> Rules:
    return game._rules


def seat_view_of(view: View) -> SeatView:
    return view._seat_view


def event_count(game: Game) -> int:
    history = game._round.history
    return 0 if history is None else len(history)


# A live table does not ask its seats one by one. These functions stand between the two.


def deciding(game: Game) -> list[int]:
    """The seats that everybody knows must decide now. There can be several at once."""
    return game._round.deciding()


def could_cut(game: Game) -> list[int]:
    """The other seats that may cut in now, which is a secret."""
    return listed(game._round.cutters)


def cut_of(game: Game, seat: i64) -> Move | None:
    """The move of one of the `could_cut` seats, and None for any other."""
    round = game._round
    return round.cut_of(seat) if includes(round.cutters, seat) else None


def plain_view(game: Game, seat: int | None) -> View:
    """The view that `seat` would have had nobody been able to cut in, not even itself."""
    view, round = game.view(seat), game._round
    if round.cutters:
        view._seat_view.suppose_asked(round, round.turn)
    return view


def view_to_decide(game: Game, seat: i64) -> View:
    """The view of a seat that is `deciding` or `could_cut`, as if it were asked first."""
    view = game.view(seat)
    if seat != game._round.to_move:
        _check_may_decide(game._round, seat)
        view._seat_view.suppose_asked(game._round, seat)
    return view


def play_as(game: Game, seat: i64, move: Move | str) -> None:
    """Play for a seat that is `deciding` or `could_cut`. A refused move changes nothing.

    The record reads as if the seats had been asked one by one: those that could have cut in
    first wait, and moves that are made at the same time are kept in seat order.
    """
    round = game._round
    if round.to_move != NOBODY and seat != round.to_move:
        _check_may_decide(round, seat)
        asked = round.asking(seat)
        asked.history = round.history  # which a refusal may read
        move = _checked(game._spec, asked, move)
        if move.kind == WAIT:
            return  # It would make the seats before it wait too, and nobody is held up by it.
        for waiting in round.ask(seat):
            game._moves.append(WAIT_MOVE)
            game._movers.append(waiting)
    game.play(move)


def _check_may_decide(round: Round, seat: i64) -> None:
    if seat not in round.deciding() and not includes(round.cutters, seat):
        raise ValueError(f"seat {seat} has no decision to make")
