"""Where a game's cards can lie, and from where to where each of its events moves them.

A game says so in its `places.py`. Suits and the page's flying cards then need know nothing else.
"""

from collections.abc import Callable, Mapping
from typing import Any, Final, final

# How cards lie in a place.
UNSEEN: Final = 0  # nobody has seen their faces
HELD: Final = 1  # a hand
SLOTS: Final = 2  # face up, each at a numbered position
SORTED: Final = 3  # a view lists them by rank
STACKED: Final = 4  # a view lists them as they were laid
IN_SETS: Final = 5  # a view lists who laid which


@final
class Place:
    """`name` is also its key in a view. Each seat has its `own`, or else all share one."""

    def __init__(self, name: str, lie: int, own: bool = False) -> None:
        self.name: Final = name
        self.lie: Final = lie
        self.own: Final = own

    def of(self, seat: int | None) -> str:
        return f"{self.name}:{seat}" if self.own else self.name


STOCK: Final = Place("stock", UNSEEN)
HAND: Final = Place("hand", HELD, own=True)


@final
class Transfer:
    """A movement of cards from a place of an event's `seat` to one of its `to`, or of its own."""

    def __init__(
        self,
        source: Place,
        target: Place,
        *,
        listed: Place | None = None,
        newest: bool = False,
        replaces: bool = False,
        reshuffled: bool = False,
    ) -> None:
        self.source: Final = source
        self.target: Final = target
        self.listed: Final = listed  # where a view goes on listing them, wherever they go next
        self.newest: Final = newest  # they are the cards last drawn
        self.replaces: Final = replaces  # the target's other cards go to the source
        self.reshuffled: Final = reshuffled  # cards that went back to the stock may now come again


# A view's seat (or None), rank and suit, if its rules single out one very card.
NamedCard = Callable[[dict[str, Any]], tuple[int | None, str, str] | None]


@final
class Places:
    def __init__(
        self,
        in_view: tuple[Place, ...],
        transfers: Mapping[str, Transfer],
        *,
        newest_first_after: str = "",
        named_card: NamedCard | None = None,
    ) -> None:
        self.in_view: Final = in_view
        self.transfers: Final = transfers
        self.newest_first_after: Final = newest_first_after  # an event that offers the last drawn
        self.named_card: Final = named_card


_PILE: Final = Place("pile", STACKED)
PLAIN: Final = Places((_PILE,), {"deal": Transfer(STOCK, HAND), "play": Transfer(HAND, _PILE)})
