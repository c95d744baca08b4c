"""Suits are worked out event by event, so the rounds of one deal share that work.

It is kept out of `suits`, which is compiled: mypyc crashes on the recursive type below.
"""

from collections import Counter
from collections.abc import Callable

from defausse._core.library.game import View
from defausse._core.rounds.places import PLAIN, Places
from defausse._games import Part
from defausse._table.suits.suits import Suits

PLACES_PART = Part("places", "PLACES", Places)

# The latest move, with its seat and all the earlier ones, so that adding one copies nothing.
Moves = tuple["Moves", int, str] | None


class SuitsCache:
    """A round's suits, kept from move to move. For any but a later position, it starts afresh."""

    def __init__(self, game: str, deck: list[str], players: int, seed: int) -> None:
        places = PLACES_PART.find(game) or PLAIN
        self._fresh: Callable[[], Suits] = lambda: Suits(places, Counter(deck), players, seed)
        self._suits: Suits | None = None
        self._moves: Moves = None

    def after(self, moves: Moves, view_of: Callable[[int | None], View], events: int) -> Suits:
        """The suits after these moves. Use them at once, as the next call may move them on."""
        earlier = moves
        while earlier is not self._moves and earlier is not None:
            earlier = earlier[0]
        if self._suits is None or earlier is not self._moves:
            self._suits = self._fresh()
        self._moves = moves
        self._suits.catch_up(view_of, events)
        return self._suits
