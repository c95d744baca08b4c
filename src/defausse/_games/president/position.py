"""Trou du cul set up in mid-round. Its trick is played through the rules, so it is a real one."""

from typing import Final

from defausse._core.cards.hands import heap
from defausse._core.cards.moves import PASS_MOVE, PLAY, Move
from defausse._core.library.positions import Layout, Setup, put_out
from defausse._core.rounds.deal import Deal
from defausse._core.rounds.errors import IllegalMoveError
from defausse._games.president.engine.public_state import FOLLOW, LEAD, OVER, PublicState
from defausse._games.president.engine.refusals import refusal
from defausse._games.president.engine.round import Player, PresidentRound
from defausse._games.president.engine.rules import PresidentRules

_IMPOSSIBLE: Final = "the trick could not have been played"


def set_up(setup: Setup, hands: object, to_move: int, trick: object = ()) -> PresidentRound:
    assert isinstance(setup.rules, PresidentRules)
    held, plays = setup.for_each_seat("hands", hands), _read_trick(setup, trick)
    public = PublicState()
    public.phase, public.set_aside = LEAD, heap(bytes(setup.draw()))

    players = [Player(heap(bytes(ranks))) for ranks in held]
    if not players[to_move].hand:
        raise ValueError(f"seat {to_move} cannot be to move: it has no cards")
    for seat, ranks in plays:
        players[seat].hand += heap(bytes(ranks))
    round = PresidentRound(setup.rules, public, players, Deal(b""))
    round.history, round.to_move = [], plays[0][0] if plays else to_move
    for seat, player in enumerate(players):
        round.tell_privately("deal", seat, player.hand)
    put_out(round, [seat for seat, player in enumerate(players) if not player.hand], to_move)
    for seat, ranks in plays:
        _pass_until(round, seat)
        _play(round, Move(PLAY, heap(bytes(ranks))))
    _pass_until(round, to_move)
    return round


def _read_trick(setup: Setup, trick: object) -> list[tuple[int, list[int]]]:
    if not isinstance(trick, list | tuple):
        raise ValueError(f"trick must be a list of (seat, ranks), not {type(trick).__name__}")
    plays = []
    for index, entry in enumerate(trick):
        where = f"trick[{index}]"
        if not isinstance(entry, list | tuple) or len(entry) != 2:
            raise ValueError(f'{where} must be a seat and its ranks, such as (1, "7 7")')
        plays.append((setup.seat(f"the seat of {where}", entry[0]), setup.named(where, entry[1])))
        if not plays[-1][1]:
            raise ValueError(f"{where} has no cards: leave out the seats that passed")
    return plays


def _pass_until(round: PresidentRound, seat: int) -> None:
    """Has the seats before `seat` pass, with nobody cutting in."""
    round.ask(round.whose_turn())
    while round.to_move != seat:
        round.apply(PASS_MOVE)
        if round.public.phase != FOLLOW:
            raise ValueError(f"{_IMPOSSIBLE}: it would be over before seat {seat} had a turn")
        round.ask(round.whose_turn())


def _play(round: PresidentRound, move: Move) -> None:
    seat = round.to_move
    if not round.is_legal(move):
        cause = IllegalMoveError(str(move), *refusal(round, move))
        raise ValueError(f"{_IMPOSSIBLE}: for seat {seat}, {cause}")
    round.apply(move)
    if round.public.phase == OVER:
        raise ValueError("the round would be over: at least two seats must have cards")
    if round.public.phase != FOLLOW:
        raise ValueError(f"{_IMPOSSIBLE}: '{move}' by seat {seat} would have ended it")


LAYOUT: Final = Layout(("trick",), set_up)
