"""The review of a finished round. The same record always gives the same review.

It is made of pieces that can be worked out apart, in any order: a verdict on each move, and the
graph of expected places. `record` is always a checked one, of a finished round.
"""

import math
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Final

from defausse._ai.coach.accounts import Account, account_of
from defausse._ai.coach.duels import are_alike
from defausse._ai.coach.expected_places import expected_places
from defausse._ai.coach.verdicts import Verdict, judge, suspicion
from defausse._core.cards.moves import WAIT_MOVE, Move
from defausse._core.cards.notation import read_move
from defausse._core.library.game import Game, round_of, seat_view_of
from defausse._core.library.records import first_position

Record = dict[str, Any]

# The work for a point of the graph. The first gives the luck of the deal, so it gets more.
_FOR_A_POINT: Final = 800
_FOR_THE_DEAL: Final = 16_000
_MOST_POINTS: Final = 40
# In a round with more moves, a decision is given up sooner.
_LONG_ROUND: Final = 600


@dataclass(frozen=True)
class Review:
    moves: list[Verdict]
    expected: list[list[float]]
    """Each seat's expected place, before each move and after the last. Empty until it is made."""
    seats: list[Account]


def review(
    record: Record,
    seats: Collection[int] | None = None,
    on_progress: Callable[[float], object] = lambda share: None,
) -> Review:
    """Reviews the moves of every seat, or only those of `seats`."""
    moves = unjudged(record)
    wanted = [n for n, move in enumerate(moves) if seats is None or move.seat in seats]
    for index, verdict in _verdicts(record, wanted):
        moves[index] = verdict
        on_progress(index / len(moves))
    return assembled(record, moves, graph(record, []))


def unjudged(record: Record) -> list[Verdict]:
    return [Verdict(seat, str(move)) for _, seat, move, _ in _decisions(record)]


def assembled(record: Record, moves: list[Verdict], expected: list[list[float]]) -> Review:
    """`expected` is left out unless it is whole."""
    whole = expected if len(expected) > len(moves) else []
    places = _final_places(record)
    accounts = [account_of(seat, places, moves, whole) for seat in range(len(places))]
    return Review(moves, whole, accounts)


def likeliest_mistakes_first(record: Record, indices: Sequence[int]) -> list[int]:
    wanted, losses = set(indices), {}
    for index, (game, seat, move, is_a_choice) in enumerate(_decisions(record)):
        if index in wanted:
            losses[index] = suspicion(game.view(seat), move, index) if is_a_choice else -1
    return sorted(indices, key=lambda index: -losses[index])


def verdicts(record: Record, indices: Sequence[int], seconds: float) -> dict[int, Verdict]:
    """Judges the first of these moves, and the next ones for as long as `seconds` last."""
    end, found = time.monotonic() + seconds, {}
    for index, verdict in _verdicts(record, indices):
        found[index] = verdict
        if time.monotonic() >= end:
            break
    return found


def graph(record: Record, begun: list[list[float]], seconds: float = math.inf) -> list[list[float]]:
    """The expected places that follow on from those `begun`, for as long as `seconds` last."""
    end, expected = time.monotonic() + seconds, begun.copy()
    count = len(record["moves"])
    step = math.ceil(count / _MOST_POINTS)
    for index, (game, _, _, _) in enumerate(_decisions(record)):
        if index == len(expected):
            rules = seat_view_of(game.view(None)).rules_in_force()
            work = _FOR_A_POINT if index else _FOR_THE_DEAL
            expected += [expected_places(rules, round_of(game), work)] * min(step, count - index)
            if time.monotonic() >= end:
                return expected
    return [*expected, [float(place) for place in _final_places(record)]]


def _verdicts(record: Record, indices: Sequence[int]) -> Iterator[tuple[int, Verdict]]:
    effort = min(1, _LONG_ROUND / len(record["moves"]))
    wanted = set(indices)
    decisions = {
        index: (seat, move, game.view(seat) if is_a_choice else None)
        for index, (game, seat, move, is_a_choice) in enumerate(_decisions(record))
        if index in wanted
    }
    for index in indices:
        seat, move, view = decisions[index]
        forced = Verdict(seat, str(move), str(move), 0.0, forced=True)
        yield index, judge(view, move, index, effort) if view else forced


def _decisions(record: Record) -> Iterator[tuple[Game, int, Move, bool]]:
    """Yields, before each move, the game, the seat, the move, and whether its choice is new."""
    game = first_position(record)
    declined: dict[int, list[Move]] = {}
    for move in map(read_move, record["moves"]):
        seat, legal = game.to_move, game.legal_moves()
        assert seat is not None
        # The same cut-in is offered before every turn, and letting it go is one decision.
        waits_again = move == WAIT_MOVE and legal == declined.get(seat)
        declined[seat] = legal if move == WAIT_MOVE else []
        is_forced = waits_again or all(are_alike(move, other) for other in legal)
        yield game, seat, move, not is_forced
        game.play(move)


def _final_places(record: Record) -> list[int]:
    """Each seat's place, from 1. A forfeit comes from outside the rules, and shows only here."""
    ranking = sorted(record["ranking"], key=lambda seat: seat == record.get("forfeit"))
    return [ranking.index(seat) + 1 for seat in range(len(ranking))]
