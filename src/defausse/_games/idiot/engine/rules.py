"""Idiot's rules in force."""

from collections.abc import Mapping
from typing import Final, cast, final

from mypy_extensions import i64

from defausse._core.cards.hands import Cards, Ranks, below, only, pack_of, size
from defausse._core.cards.ranks import JOKER, NAMES, NO_RANK, SIX, TEN, TWO, read_rank
from defausse._core.rounds.errors import RulesError, two_powers
from defausse._core.rounds.options import Value
from defausse._core.rounds.rules import Rules, named_ranks

FEWEST_PLAYERS: Final = 2
HAND: Final = 3
CARDS_DEALT: Final = 9
STALEMATE: Final = 200
ANYTHING: Final = 0xFFFFFFFFFFFFFF
_DECK: Final = 52
_POWERS: Final = ("lower_rank", "transparent_rank", "skip_rank", "reverse_rank", "attack_rank")


@final
class IdiotRules(Rules):
    def __init__(self, options: Mapping[str, Value], preset: str, name: str) -> None:
        self.opening: Final = str(options["opening"])
        self.two_plays_again: Final = options["two"] == "again"
        self.burner_plays_again: Final = bool(options["burner_plays_again"])
        self.three_sixes_burn: Final = bool(options["three_sixes_burn"])
        self.drawn_match: Final = bool(options["drawn_match"])
        self.last_with_face_up: Final = bool(options["last_with_face_up"])
        self.pickup_by_choice: Final = bool(options["pickup_by_choice"])
        self.face_up_joins_pickup: Final = bool(options["face_up_joins_pickup"])
        self.chance_card: Final = bool(options["chance_card"])
        self.lower_rank: Final[i64] = read_rank(str(options["lower_rank"]))
        self.transparent_rank: Final[i64] = read_rank(str(options["transparent_rank"]))
        self.skip_rank: Final[i64] = read_rank(str(options["skip_rank"]))
        self.reverse_rank: Final[i64] = read_rank(str(options["reverse_rank"]))
        self.no_finish_on: Final = named_ranks(options["no_finish_on"])
        self.first_out_wins: Final = options["goal"] == "first-out"
        self.cut_in: Final = bool(options["cut_in"])
        self.attack_rank: Final[i64] = read_rank(str(options["attack_rank"]))
        self.jokers: Final[i64] = cast(int, options["jokers"])
        self.ten_on_lower: Final = bool(options["ten_on_lower"])
        self.skips_wrap: Final = options["skips"] == "wrap"
        self.takes_one_face_up: Final = options["face_up_taken"] == "card"
        _check_jokers(options)
        self.ordinary: Final[Ranks] = below(JOKER) & ~_ranks_with_powers(options)
        self.transparent: Final[Ranks] = only(JOKER) | _if_any(self.transparent_rank)
        lower = _if_any(self.lower_rank) if options["lower_on_anything"] else i64(0)
        self.always_go: Final[Ranks] = only(TWO) | self.transparent | lower
        # The ranks that get a player out of nearly any pile.
        self.powers: Final[Ranks] = self.always_go | only(TEN)
        super().__init__("idiot", FEWEST_PLAYERS, options, preset, name)

    def decks(self, players: i64) -> i64:
        """I1."""
        decks = self.options["decks"]
        if isinstance(decks, int):
            return decks
        if decks == "fewest":
            return (players * CARDS_DEALT + _DECK - 1) // _DECK
        return (players + 2) // 3

    def pack(self, players: i64) -> Cards:
        decks = self.decks(players)
        return pack_of(decks, decks * self.jokers)

    def has_cards_for(self, players: int) -> bool:
        return size(self.pack(players)) >= players * CARDS_DEALT

    def check_players(self, players: int) -> None:
        super().check_players(players)
        if not self.has_cards_for(players):
            cards, needed = int(size(self.pack(players))), players * CARDS_DEALT
            raise RulesError(
                f"decks: too few cards, as {players} players need {needed} and there are {cards}",
                "too-few-cards",
                {"players": players, "needed": needed, "cards": cards},
            )

    def fitting(self, facing: i64) -> Ranks:
        """The ranks that may go on a card of rank `facing` (I5, I9, I10)."""
        if facing == NO_RANK:
            return ANYTHING
        if facing == self.lower_rank:
            ten = only(TEN) if self.ten_on_lower else i64(0)  # H6
            return (below(facing + 1) & ~only(TEN)) | ten | self.always_go
        ranks = (ANYTHING - below(facing)) | only(TEN) | self.always_go
        return ranks - only(TEN) if facing == self.attack_rank else ranks  # H29

    def facing_after(self, facing: i64, rank: i64) -> i64:
        """What the next play must answer, once `rank` is laid on `facing`."""
        if self.transparent & only(rank):
            return facing
        return i64(NO_RANK) if rank == TWO else rank

    def run_that_burns(self, rank: i64) -> i64:
        """I11, I12."""
        return 3 if rank == SIX and self.three_sixes_burn else 4

    def burns(self, rank: i64, in_a_row: i64) -> bool:
        return rank == TEN or in_a_row >= self.run_that_burns(rank)


def _if_any(rank: i64) -> Ranks:
    return i64(0) if rank == NO_RANK else only(rank)


def _check_jokers(options: Mapping[str, Value]) -> None:
    """H33."""
    for key, is_named in (
        ("reverse_rank", options["reverse_rank"] == NAMES[JOKER]),
        ("no_finish_on", named_ranks(options["no_finish_on"]) & only(JOKER) != 0),
    ):
        if is_named and not options["jokers"]:
            raise RulesError(
                f"{key} names the joker, but jokers is 0: set jokers to 1 or 2",
                "needs-jokers",
                {"key": key},
            )


def _ranks_with_powers(options: Mapping[str, Value]) -> Ranks:
    """H1."""
    ranks = only(TWO) | only(TEN)
    for key in _POWERS:
        rank = read_rank(str(options[key]))
        if ranks & _if_any(rank):
            twins = [other for other in _POWERS if other != key and options[other] == options[key]]
            raise two_powers(key, NAMES[rank], "" if rank in (TWO, TEN) else twins[0])
        ranks |= _if_any(rank)
    return ranks
