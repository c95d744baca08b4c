"""A game set up in mid-round. Each game's `position` module lays out its own places."""

import operator
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Final, NamedTuple, SupportsIndex

from defausse._core.cards.hands import spread
from defausse._core.cards.ranks import NAMES, NO_RANK, Rank, read_rank
from defausse._core.cards.rng import Rng
from defausse._core.extras import built_in
from defausse._core.library.deals import LARGEST_PACK
from defausse._core.library.game import Game
from defausse._core.library.rules_files import load_rules
from defausse._core.rounds.round import Round
from defausse._core.rounds.rules import Rules
from defausse._core.rounds.seats import at_most_one, includes, just
from defausse._games import Part, find_game


class Layout(NamedTuple):
    """A game's `places` beside the hands, and `set_up(setup, hands, to_move, **places)`."""

    places: tuple[str, ...]
    set_up: Callable[..., Round]


_LAYOUT_PART: Final = Part("position", "LAYOUT", Layout)


def position(
    name: str,
    *,
    hands: Sequence[str | int | Iterable[str | Rank]],
    to_move: SupportsIndex = 0,
    rules: str | os.PathLike[str] | Mapping[str, object] | None = None,
    seed: SupportsIndex | None = None,
    sketch: bool = False,
    **places: object,
) -> Game:
    """A game in mid-round, in which it is the turn of `to_move`. It has no record.

    `hands` has an entry for each seat: its ranks as text, or a number of cards to draw at random
    from the rest of the pack. docs/library/library.md lists each game's other `places`. A
    seat with no cards is out, and the cards left over are out of play. The pile of a `sketch`
    may be in any order.
    """
    spec = find_game(name)
    layout = _LAYOUT_PART.of(spec.name)
    for place in places:
        if place not in layout.places:
            known = ", ".join(layout.places)
            raise ValueError(f"a position of {spec.name} has no {place}: it takes hands, {known}")
    hands = built_in(hands)
    if not isinstance(hands, list | tuple):
        raise ValueError(f"hands must be a list with an entry for each seat, not {_kind(hands)}")
    in_force = load_rules(spec.name, rules)
    in_force.check_players(len(hands))
    setup = Setup(in_force, len(hands), Rng(seed), sketch)
    given = {place: built_in(value) for place, value in places.items() if value is not None}
    round = layout.set_up(setup, hands, setup.seat("to_move", to_move), **given)
    return Game(spec, in_force, round, None, [])


class Setup:
    """Takes a position's cards out of the pack: those that are named, then those left to chance."""

    def __init__(self, rules: Rules, players: int, rng: Rng, sketch: bool) -> None:
        self.rules: Final = rules
        self.players: Final = players
        self.sketch: Final = sketch
        self._rng = rng
        self._pack = spread(rules.pack(players))
        self._named: list[int] = []
        self._to_draw: list[tuple[list[int], int]] = []

    def seat(self, where: str, value: object) -> int:
        seat = _whole_number(value)
        if seat is None or not 0 <= seat < self.players:
            last = self.players - 1
            raise ValueError(f"{where} must be a seat from 0 to {last}, not {_kind(value)}")
        return seat

    def named(self, where: str, value: object) -> list[int]:
        """The ranks that `value` names, in its order."""
        if isinstance(value, str):
            value = value.replace(",", " ").split()
        if not isinstance(value, Iterable) or isinstance(value, bytes | Mapping):
            raise ValueError(f'{where} must be ranks, such as "8 10 10 J", not {_kind(value)}')
        ranks = []
        for card in islice(value, LARGEST_PACK + 1):
            ranks.append(read_rank(str(card)))
            if ranks[-1] == NO_RANK:
                raise ValueError(f"{where}: {repr(card)[:20]} is not a rank ({' '.join(NAMES)})")
        self._named += ranks
        return ranks

    def cards(self, where: str, value: object) -> list[int]:
        """Reads cards as `named` does, but a number gives a list that `draw` fills."""
        number = _whole_number(value)
        if number is None:
            return self.named(where, [value] if isinstance(value, Rank) else value)
        if not 0 <= number <= len(self._pack):
            most = len(self._pack)
            raise ValueError(f"{where} must be from 0 to the {most} cards of the pack")
        self._to_draw.append(([], number))
        return self._to_draw[-1][0]

    def for_each_seat(self, where: str, value: object) -> list[list[int]]:
        if value is None:
            return [[] for _ in range(self.players)]
        if not isinstance(value, list | tuple) or len(value) != self.players:
            raise ValueError(
                f"{where} must be a list with an entry for each of {self.players} seats"
            )
        return [self.cards(f"{where}[{seat}]", entry) for seat, entry in enumerate(value)]

    def draw(self) -> list[int]:
        """Fills the random places, once all have been read, and gives the cards left over."""
        for rank in sorted(set(self._named)):
            wanted, held = self._named.count(rank), self._pack.count(rank)
            if wanted > held:
                raise ValueError(
                    f"the position has {wanted} cards of rank {NAMES[rank]}, "
                    f"and the pack has {held or 'none'}"
                )
        wanted = len(self._named) + sum(number for _, number in self._to_draw)
        if wanted > len(self._pack):
            raise ValueError(f"the position has {wanted} cards, and the pack has {len(self._pack)}")
        rest = self._pack.copy()
        for rank in self._named:
            rest.remove(rank)
        self._rng.shuffle(rest)
        for cards, number in self._to_draw:
            cards += [rest.pop() for _ in range(number)]
        return rest


def put_out(round: Round, seats: Iterable[int], to_move: int) -> None:
    """Takes out these seats, which have no cards, and ranks them in seat order."""
    for seat in seats:
        round.still_in -= just(seat)
        round.out.append(seat)
        round.tell("out", seat, 0)
    if at_most_one(round.still_in):
        raise ValueError("the round would be over: at least two seats must have cards")
    if not includes(round.still_in, to_move):
        raise ValueError(f"seat {to_move} cannot be to move: it has no cards")


def _whole_number(value: object) -> int | None:
    if isinstance(value, bool | Rank | Iterable) or not isinstance(value, SupportsIndex):
        return None
    return operator.index(value)


def _kind(value: object) -> str:
    is_short = isinstance(value, int) and abs(value) < 1000
    return repr(value) if is_short else type(value).__name__
