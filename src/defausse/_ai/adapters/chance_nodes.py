"""A round's shuffles, drawn card by card at chance nodes."""

from dataclasses import dataclass

from defausse._ai.encoding.encoding import Encoding
from defausse._ai.encoding.feature_writer import RANK_COUNT
from defausse._core.cards.hands import heap, spread
from defausse._core.cards.ranks import NAMES, NO_RANK
from defausse._core.library import Deal
from defausse._core.library.deals import opening_candidates


@dataclass(frozen=True)
class ChanceHistory:
    """An outcome is first a rank for the deck, then `RANK_COUNT` + a position in it.

    The positions are the order of any second shuffle, then that of any opening card.
    """

    encoding: Encoding
    deck: bytes = b""
    positions: bytes = b""

    def length(self) -> int:
        has_opening_card = self.encoding.rules.opening_rank() != NO_RANK
        return self.encoding.pack_size + self._reshuffled() + has_opening_card

    def distinct_outcomes(self) -> int:
        cards = self.encoding.pack_size
        return RANK_COUNT + (cards if self.length() > cards else 0)

    def outcomes(self) -> list[tuple[int, float]]:
        if left := spread(self.encoding.pack - heap(self.deck)):
            return [(rank, left.count(rank) / len(left)) for rank in sorted(set(left))]
        left = sorted(set(range(self._reshuffled())).difference(self.positions))
        left = left or opening_candidates(self.encoding.rules, self.deck)
        return [(RANK_COUNT + position, 1 / len(left)) for position in left]

    def after(self, outcome: int) -> "ChanceHistory":
        if outcome not in dict(self.outcomes()):
            raise ValueError(f"{outcome} is not among the outcomes of this chance node")
        if outcome < RANK_COUNT:
            return ChanceHistory(self.encoding, self.deck + bytes([outcome]))
        return ChanceHistory(
            self.encoding, self.deck, self.positions + bytes([outcome - RANK_COUNT])
        )

    def deal(self) -> Deal | None:
        """The whole deal, or None until every card is drawn."""
        if len(self.deck) + len(self.positions) < self.length():
            return None
        reshuffled = self._reshuffled()
        return Deal(self.deck, self.positions[:reshuffled], *self.positions[reshuffled:])

    def _reshuffled(self) -> int:
        return self.encoding.pack_size if self.encoding.rules.reshuffles() else 0

    def __str__(self) -> str:
        positions = [RANK_COUNT + position for position in self.positions]
        return ", ".join(map(outcome_text, [*self.deck, *positions]))

    def __deepcopy__(self, memo: object) -> "ChanceHistory":
        return self


def outcome_text(outcome: int) -> str:
    return f"card {NAMES[outcome]}" if outcome < RANK_COUNT else f"position {outcome - RANK_COUNT}"
