"""One round of any game, hidden cards and all."""

from typing import Final

from mypy_extensions import i64

from defausse._core.cards.hands import Cards, lowest_rank, size
from defausse._core.cards.moves import WAIT_MOVE, Move, cut
from defausse._core.cards.rng import Rng
from defausse._core.rounds.events import NOBODY, Event
from defausse._core.rounds.seat_log import SeatLog
from defausse._core.rounds.seats import Seats, everybody, includes, just, next_after


class Round:
    def __init__(self, seats: i64) -> None:
        self.seats: Final = seats
        self.to_move: i64 = 0
        self.still_in: Seats = everybody(seats)
        self.out: list[int] = []
        # None in search, where nobody is watching.
        self.history: list[Event] | None = None
        # What a spectator, then each seat, had seen when its view was last taken.
        self.logs: list[SeatLog] | None = None
        # The seats that have yet to cut in or wait, which is a secret. While there are any,
        # `to_move` is the first of them, and `turn` is the seat whose turn it is.
        self.cutters: Seats = 0
        self.turn: i64 = NOBODY

    def legal_moves(self) -> list[Move]:
        raise NotImplementedError

    def is_legal(self, move: Move) -> bool:
        raise NotImplementedError

    def random_move(self, rng: Rng) -> Move:
        """One of `legal_moves()`, each as likely."""
        raise NotImplementedError

    def apply(self, move: Move) -> None:
        """Make a move that is known to be legal, and all that follows without a decision."""
        raise NotImplementedError

    def fork(self) -> "Round":
        """An independent round in the same position, with no history."""
        raise NotImplementedError

    def ranking(self) -> list[int]:
        return self.out.copy()

    def is_ranked(self, seat: i64) -> bool:
        """Whether the place of `seat` in `ranking()` is final."""
        return self.to_move == NOBODY or not includes(self.still_in, seat)

    def deciding(self) -> list[int]:
        """The seats that everybody knows must decide now, were they not asked one by one."""
        return [] if self.to_move == NOBODY else [self.whose_turn()]

    def decided_early(self) -> i64:
        """How many seats have decided that would have been asked after the seat to move."""
        return 0

    # Cutting in

    def cutting_cards(self, seat: i64) -> Cards:
        """The cards with which `seat` could cut in now, whoever's turn it is."""
        return 0

    def cut_of(self, seat: i64) -> Move | None:
        cards = self.cutting_cards(seat)
        return cut(lowest_rank(cards), size(cards)) if cards else None

    def cut(self) -> Move | None:
        return self.cut_of(self.to_move)

    def cut_or_wait(self) -> tuple[Move, ...]:
        """The moves of a seat that is asked to cut in."""
        cards = self.cutting_cards(self.to_move)
        return cut(lowest_rank(cards), size(cards)), WAIT_MOVE

    def next_among(self, group: Seats, seat: i64) -> i64:
        """The first of `group` after `seat`, in the order of play."""
        return next_after(group, seat)

    def whose_turn(self) -> i64:
        return self.turn if self.cutters else self.to_move

    def ask_cutters(self) -> None:
        """Asks each other seat that could cut in, before the turn of `to_move`."""
        for seat in range(self.seats):
            if seat != self.to_move and self.cutting_cards(seat):
                self.cutters |= just(seat)
        if self.cutters:
            self.turn = self.to_move
            self.to_move = self.next_among(self.cutters, self.turn)

    def wait(self) -> None:
        self.cutters -= just(self.to_move)
        self.to_move = self.next_among(self.cutters, self.turn) if self.cutters else self.turn

    def ask(self, seat: i64) -> list[int]:
        """Let `seat` decide at once. Gives the seats that had to wait for that, in order."""
        waited: list[int] = []
        while self.cutters and self.to_move != seat:
            waited.append(self.to_move)
            self.wait()
        self.to_move = seat
        return waited

    def asking(self, seat: i64) -> "Round":
        """This position with `seat` to move, to be read and not played."""
        if seat == self.to_move:
            return self
        twin = self.fork()
        twin.ask(seat)
        return twin

    # Copies and history

    def copy(self) -> "Round":
        twin = self.fork()
        history = self.history
        twin.history = None if history is None else history.copy()
        logs = self.logs
        twin.logs = None if logs is None else logs.copy()
        return twin

    def playout(self, rng: Rng) -> i64:
        self.history = None
        self.logs = None
        moves: i64 = 0
        while self.to_move != NOBODY:
            self.apply(self.random_move(rng))
            moves += 1
        return moves

    def log_of(self, seat: i64) -> SeatLog:
        history = self.history
        if history is None:
            return SeatLog([], 0)
        if self.logs is None:
            self.logs = [SeatLog([], 0) for _ in range(self.seats + 1)]
        log = self.logs[seat + 1].caught_up(history, seat)
        self.logs[seat + 1] = log
        return log

    def tell(self, kind: str, seat: i64, cards: Cards, position: i64 = 0) -> None:
        if self.history is not None:
            self._record(kind, seat, cards, position)  # apart, so that the check is inlined

    def _record(self, kind: str, seat: i64, cards: Cards, position: i64) -> None:
        assert self.history is not None
        self.history.append(Event(kind, seat, cards, size(cards), False, NOBODY, position))

    def tell_towards(self, kind: str, seat: i64, to: i64) -> None:
        if self.history is not None:
            self.history.append(Event(kind, seat, 0, 0, False, to, 0))

    def tell_privately(self, kind: str, seat: i64, cards: Cards, to: i64 = NOBODY) -> None:
        if self.history is not None:
            self.history.append(Event(kind, seat, cards, size(cards), True, to, 0))

    def take_turn_order(self, other: "Round") -> None:
        self.to_move = other.to_move
        self.still_in = other.still_in
        self.out = other.out.copy()
        self.cutters = other.cutters
        self.turn = other.turn

    def turn_order(self) -> dict[str, object]:
        """What a pickle keeps of this class's own attributes."""
        kept = ("to_move", "still_in", "out", "history", "cutters", "turn")
        return {name: getattr(self, name) for name in kept}
