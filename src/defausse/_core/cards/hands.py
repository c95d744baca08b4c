"""Any heap of cards, as one integer: four bits count each rank, the 3 lowest.

So `+` joins two heaps, `-` takes out cards that are there, 0 is no cards, and `cards & ranks`
keeps the cards of some ranks. Four bits hold three decks, and that is the limit.
"""

from typing import Final, TypeAlias

from mypy_extensions import i64

from defausse._core.cards.ranks import JOKER, NAMES, RANKS, Rank

Cards: TypeAlias = i64
# A choice of ranks, with all four bits set for each.
Ranks: TypeAlias = i64

MOST_OF_A_RANK: Final = 15
ALL_RANKS: Final = 0xFFFFFFFFFFFFFF
ONE_OF_EACH: Final = 0x11111111111111
_EVEN_RANKS: Final = 0x0F0F0F0F0F0F0F
_CARRIES: Final = 0x10101010101010
_BYTES: Final = 0x01010101010101
_BYTE_TOPS: Final = 0x80808080808080
_ALL_BUT_THE_LAST_BYTE: Final = 0xFFFFFFFFFFFF


def set_of(rank: i64, number: i64) -> Cards:
    return number << (rank << 2)


def count(cards: Cards, rank: i64) -> i64:
    return (cards >> (rank << 2)) & 15


def size(cards: Cards) -> i64:
    return _running_totals(_by_two_ranks(cards)) >> 48


def fewer(one: i64, other: i64) -> i64:
    """`min`, which compiled code would otherwise call on boxed numbers."""
    return one if one < other else other


def only(rank: i64) -> Ranks:
    return set_of(rank, 15)


def below(rank: i64) -> Ranks:
    return set_of(rank, 1) - 1


def above(rank: i64) -> Ranks:
    return ALL_RANKS - below(rank + 1)


def one_of_each(cards: Cards) -> Cards:
    cards |= cards >> 2
    return (cards | (cards >> 1)) & ONE_OF_EACH


def ranks_of(cards: Cards) -> Ranks:
    return one_of_each(cards) * 15


def is_one_rank(cards: Cards) -> bool:
    singles = one_of_each(cards)
    return singles != 0 and singles & (singles - 1) == 0


def ranks_with_at_least(cards: Cards, wanted: Cards) -> Ranks:
    """The ranks of which `cards` holds as many as `wanted` does."""
    # Every other rank at a time, so that each subtraction has a spare bit to borrow from.
    even = (((cards & _EVEN_RANKS) | _CARRIES) - (wanted & _EVEN_RANKS)) & _CARRIES
    odd = ((((cards >> 4) & _EVEN_RANKS) | _CARRIES) - ((wanted >> 4) & _EVEN_RANKS)) & _CARRIES
    return ((even >> 4) | odd) * 15


def holds(cards: Cards, wanted: Cards) -> bool:
    return ranks_with_at_least(cards, wanted) == ALL_RANKS


def without(cards: Cards, others: Cards) -> Cards:
    """`cards`, less as many of `others` as it holds."""
    enough = ranks_with_at_least(cards, others)
    return (cards & enough) - (others & enough)


def in_both(cards: Cards, others: Cards) -> Cards:
    return cards - without(cards, others)


def lowest_rank(cards: Cards) -> i64:
    """The lowest rank among `cards`, which must not be empty."""
    singles = one_of_each(cards)
    return size(((singles & -singles) - 1) & ONE_OF_EACH)


def highest_rank(cards: Cards) -> i64:
    """The highest rank among `cards`, which must not be empty."""
    singles = one_of_each(cards)
    singles |= singles >> 4
    singles |= singles >> 8
    singles |= singles >> 16
    return size(singles | (singles >> 32)) - 1


def lowest_cards(cards: Cards, number: i64) -> Cards:
    taken: Cards = 0
    while number > 0 and taken != cards:
        taken += set_of(lowest_rank(cards - taken), 1)
        number -= 1
    return taken


def highest_cards(cards: Cards, number: i64) -> Cards:
    taken: Cards = 0
    while number > 0 and taken != cards:
        taken += set_of(highest_rank(cards - taken), 1)
        number -= 1
    return taken


def nth_card(cards: Cards, index: i64) -> tuple[i64, i64]:
    """The rank of the card at `index` in sorted order, and which of that rank it is, from 1.

    Every random move asks this, and a loop's end cannot be predicted, so there is none.
    """
    totals = _running_totals(_by_two_ranks(cards))
    if totals & _BYTE_TOPS:
        return _nth_of_many(cards, index)
    passed = (((index * _BYTES) | _BYTE_TOPS) - totals) & _BYTE_TOPS
    shift = (_running_totals(passed >> 7) >> 48) << 3
    index -= ((totals & _ALL_BUT_THE_LAST_BYTE) << 8 >> shift) & 255
    even = (cards >> shift) & 15
    is_odd = ((even - index - 1) >> 8) & 1
    return (shift >> 2) + is_odd, index - even * is_odd + 1


def _by_two_ranks(cards: Cards) -> i64:
    """Counts the cards of two ranks in each byte."""
    return (cards & _EVEN_RANKS) + ((cards >> 4) & _EVEN_RANKS)


def _running_totals(numbers: i64) -> i64:
    """Sums the bytes up to each one. The mask drops what compiled code overflows."""
    return (numbers * _BYTES) & ALL_RANKS


def _nth_of_many(cards: Cards, index: i64) -> tuple[i64, i64]:
    rank: i64 = 0
    while index >= (cards & 15):
        index -= cards & 15
        cards >>= 4
        rank += 1
    return rank, index + 1


def pack_of(decks: i64, jokers: i64) -> Cards:
    return (ONE_OF_EACH & below(JOKER)) * (4 * decks) + set_of(JOKER, jokers)


def heap(ranks: bytes) -> Cards:
    cards: Cards = 0
    for index in range(len(ranks)):
        cards += set_of(ranks[index], 1)
    return cards


def spread(cards: Cards) -> list[int]:
    """One rank for each card, sorted."""
    ranks: list[int] = []
    rank: i64 = 0
    while cards:
        for _card in range(cards & 15):
            ranks.append(rank)
        cards >>= 4
        rank += 1
    return ranks


def names(cards: Cards) -> list[str]:
    return [NAMES[rank] for rank in spread(cards)]


def as_ranks(cards: Cards) -> tuple[Rank, ...]:
    return tuple([RANKS[rank] for rank in spread(cards)])
