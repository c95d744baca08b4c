"""Trou du cul's rules in force."""

from collections.abc import Mapping
from typing import Final, cast, final

from mypy_extensions import i64

from defausse._core.cards.hands import Cards, pack_of
from defausse._core.cards.ranks import read_rank
from defausse._core.rounds.options import Value
from defausse._core.rounds.rules import Rules, named_ranks

FEWEST_PLAYERS: Final = 3
PRESIDENT: Final = 0
VICE_PRESIDENT: Final = 1
_OPENING_CARDS: Final = {
    "none": ("", ""),
    "queen-of-hearts": ("Q", "hearts"),
    "three-of-clubs": ("3", "clubs"),
    "three-of-diamonds": ("3", "diamonds"),
}


@final
class PresidentRules(Rules):
    def __init__(self, options: Mapping[str, Value], preset: str, name: str) -> None:
        ranked = options["first_round"] == "ranked"
        outer, inner = cast(tuple[int, int], options["exchange"]) if ranked else (0, 0)
        self.ranked: Final = ranked
        self.offers: Final = ranked and bool(options["offers"])
        self.outer_exchange: Final[i64] = outer
        self.inner_exchange: Final[i64] = inner
        self.gives_back_lowest: Final = options["give_back"] == "lowest"
        self.scum_leads: Final = ranked and options["leader"] == "trou"
        self.many_laps: Final = options["laps"] == "many"
        self.pass_locks_out: Final = bool(options["pass_locks_out"])
        self.equal_allowed: Final = options["equal"] != "no"
        self.equal_skips: Final = options["equal"] == "skips"
        self.equal_must_be_matched: Final = options["equal"] == "ou-rien"
        self.two_needs_one_fewer: Final = options["two"] == "one-fewer"
        self.two_goes_alone: Final = options["two"] == "single-closes"
        self.two_closes: Final = options["two"] in ("closes", "single-closes")
        self.four_closes: Final = bool(options["four_closes"])
        self.revolution: Final = bool(options["revolution"])
        self.no_finish_on: Final = named_ranks(options["no_finish_on"])
        rank, suit = _OPENING_CARDS["none" if ranked else str(options["opening_card"])]
        self._opening_rank: Final[i64] = read_rank(rank)
        self.opening_suit: Final = suit
        self.cut_in: Final = bool(options["cut_in"])
        self.wild_jokers: Final = options["joker"] == "wild"
        self.only_plain_sets: Final = not self.cut_in and not self.wild_jokers
        self.even_deal: Final = options["deal"] == "even"
        self.closing_rank: Final[i64] = read_rank(str(options["closing_rank"]))
        super().__init__("president", FEWEST_PLAYERS, options, preset, name)

    def decks(self, players: i64) -> i64:
        """P1."""
        chosen = self.options["decks"]
        return chosen if isinstance(chosen, int) else 1 if players <= 6 else 2

    def pack(self, players: i64) -> Cards:
        decks = self.decks(players)
        return pack_of(decks, decks * cast(int, self.options["jokers"]))

    def opening_rank(self) -> i64:
        return self._opening_rank

    def reshuffles(self) -> bool:
        return self.offers

    def after_first_round(self) -> "PresidentRules":
        return PresidentRules({**self.options, "first_round": "ranked"}, self.preset, self.name)

    def exchanged(self, upper: i64, seats: i64) -> i64:
        """How many cards the seat `upper` exchanges with its opposite number (P2, P6)."""
        if upper == PRESIDENT:
            return self.outer_exchange
        return self.inner_exchange if upper == VICE_PRESIDENT and has_deputies(seats) else 0

    def role(self, seat: i64, seats: i64) -> str:
        """P2."""
        if not self.ranked:
            return "neutral"
        if seat == PRESIDENT:
            return "president"
        if seat == opposite(PRESIDENT, seats):
            return "scum"
        if has_deputies(seats) and seat == VICE_PRESIDENT:
            return "vice-president"
        if has_deputies(seats) and seat == opposite(VICE_PRESIDENT, seats):
            return "secretary"
        return "neutral"


def has_deputies(seats: i64) -> bool:
    """P2: three players have no vice-president and no secretary."""
    return seats > FEWEST_PLAYERS


def opposite(seat: i64, seats: i64) -> i64:
    return seats - 1 - seat


def offer_size(seat: i64) -> i64:
    """How many cards a seat is offered, and how many offers it may refuse (P3, P4)."""
    return 2 if seat == PRESIDENT else 1
