"""The habits that give the cast their styles. A habit narrows a choice to the moves that suit it,
and the bot picks among those as it always does. With none that suit, it picks among them all."""

from collections.abc import Callable
from typing import Final

from defausse._ai.search.strategy import Strategy
from defausse._core.cards.hands import count, one_of_each, only, size
from defausse._core.cards.moves import ATTACK, PASS, PICKUP, PLAY, Move
from defausse._core.cards.ranks import ACE
from defausse._core.cards.rng import Rng
from defausse._core.rounds.round import Round
from defausse._core.rounds.seats import listed

_QUEEN: Final = ACE - 2
_POWER: Final = 20  # above the worth of any rank
_NEARLY_OUT: Final = 4  # cards
_FEW_SETS: Final = 3


class Choice:
    """A decision, as a habit sees it: the mover's own cards, and what is public."""

    def __init__(self, strategy: Strategy, round: Round, legal: list[Move], rng: Rng) -> None:
        self._strategy, self._round = strategy, round
        self.legal, self.rng = legal, rng
        self.held = strategy.held(round)
        self.plays = [move for move in legal if move.kind == PLAY]
        self.ways_out = [move for move in legal if move.kind in (PASS, PICKUP)]
        self.others = [move for move in legal if move.kind != PLAY]

    def worth(self, play: Move) -> int:
        is_power = self._strategy.powers(self._round) & only(play.rank)
        return self._strategy.worth(self._round, play.rank) + (_POWER if is_power else 0)

    def cards_left(self, seat: int) -> int:
        return self._strategy.cards_left(self._round, seat)

    def shortest_rival(self) -> int:
        rivals = set(listed(self._round.still_in)) - {self._round.to_move}
        return min(map(self.cards_left, rivals))

    def is_finishing(self) -> bool:
        """Whether the mover's last few sets are all that it has."""
        is_all = self.cards_left(self._round.to_move) == size(self.held)
        return is_all and size(one_of_each(self.held)) <= _FEW_SETS

    def is_opening(self) -> bool:
        """Whether it must lay something and may lay anything, before its last few sets."""
        may_lay_anything = len({play.rank for play in self.plays}) == size(one_of_each(self.held))
        return may_lay_anything and not self.ways_out and not self.is_finishing()


Habit = Callable[[Choice], list[Move]]


def one_card_at_a_time(choice: Choice) -> list[Move]:
    return _least(choice.plays, lambda play: play.count)


def any_old_set(choice: Choice) -> list[Move]:
    return [choice.plays[choice.rng.below(len(choice.plays))]] if choice.plays else []


def shies_from_high_cards(choice: Choice) -> list[Move]:
    """Lays its lowest card, but passes or picks up if that is a high one."""
    lowest = _least(choice.plays, choice.worth)
    is_dear = lowest and choice.worth(lowest[0]) >= _QUEEN and not choice.is_finishing()
    return (is_dear and choice.ways_out) or lowest


def shows_off(choice: Choice) -> list[Move]:
    return _least(choice.plays, lambda play: -choice.worth(play))


def biggest_set(choice: Choice) -> list[Move]:
    """Lays its biggest set, whatever the cards are worth."""
    return _least(choice.plays, lambda play: -play.count)


def hoards(choice: Choice) -> list[Move]:
    """Keeps its aces and its powers for when it has nothing else."""
    ordinary = [play for play in choice.plays if choice.worth(play) < ACE]
    passes = [move for move in choice.ways_out if move.kind == PASS]
    return [] if choice.is_finishing() else ordinary + passes


def cheapest_that_will_do(choice: Choice) -> list[Move]:
    return [] if choice.is_finishing() else _least(choice.plays, choice.worth) + choice.others


def never_splits_a_set(choice: Choice) -> list[Move]:
    """Powers go one at a time, as they are no set."""
    return [
        move
        for move in choice.legal
        if move.kind != PLAY
        or move.count >= count(choice.held, move.rank)
        or choice.worth(move) >= _POWER
    ]


def hounds_the_leader(choice: Choice) -> list[Move]:
    """Attacks whoever has the fewest cards, and plays high once somebody is nearly out."""
    if attacks := [move for move in choice.legal if move.kind == ATTACK]:
        return _least(attacks, lambda attack: choice.cards_left(attack.target))
    ordinary = [play for play in choice.plays if choice.worth(play) < _POWER]
    if choice.shortest_rival() > _NEARLY_OUT or choice.is_finishing():
        return []
    return _least(ordinary or choice.plays, lambda play: -choice.worth(play))


def opens_low(choice: Choice) -> list[Move]:
    return _least(choice.plays, choice.worth) if choice.is_opening() else []


def opens_wide(choice: Choice) -> list[Move]:
    """Opens with its biggest set of low or middling cards."""
    sets = [play for play in choice.plays if play.count > 1 and choice.worth(play) < _QUEEN]
    return _least(sets, lambda play: -play.count) if choice.is_opening() else []


def _least(moves: list[Move], measure: Callable[[Move], int]) -> list[Move]:
    least = min(map(measure, moves), default=0)
    return [move for move in moves if measure(move) == least]
