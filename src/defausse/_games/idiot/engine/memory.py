"""What somebody who has watched every move knows of the hands and the pile."""

from typing import Final, final

from mypy_extensions import i64

from defausse._core.cards.hands import (
    MOST_OF_A_RANK,
    ONE_OF_EACH,
    Cards,
    Ranks,
    fewer,
    in_both,
    lowest_rank,
    only,
    size,
    without,
)
from defausse._core.cards.ranks import NO_RANK, TWO
from defausse._core.rounds.events import NOBODY, Event
from defausse._games.idiot.engine.rules import HAND, IdiotRules

FORCE_A_PICKUP: Final = ("flip", "chance", "foul")
_LAID: Final = ("play", "match", "play_face_up", "flip", "chance", "cut", "pile")


@final
class HandMemory:
    def __init__(self) -> None:
        self.known: Cards = 0
        # Only draws bring cards that nobody else sees, so there are three of those at most,
        # unless the round began as a position with larger hands.
        self.unseen: i64 = HAND
        self.at_most: Cards = ONE_OF_EACH * HAND
        self.revealed: Cards = 0

    def copy(self) -> "HandMemory":
        twin = HandMemory()
        twin.known, twin.unseen = self.known, self.unseen
        twin.at_most, twin.revealed = self.at_most, self.revealed
        return twin

    def lose(self, cards: Cards) -> None:
        surprise = without(cards, self.known)
        self.known -= cards - surprise
        self.reveal(surprise)

    def reveal(self, cards: Cards) -> None:
        """Notes that these were among the unseen cards."""
        self.revealed += cards
        self.unseen -= size(cards)
        self.at_most = in_both(without(self.at_most, cards), _of_each(self.unseen))

    def deal(self, number: i64) -> None:
        self.unseen, self.at_most = number, _of_each(number)

    def draw(self, number: i64, ruled_out: Ranks) -> None:
        self.unseen += number
        self.at_most += (ONE_OF_EACH & ~ruled_out) * number


@final
class Memory:
    def __init__(self, rules: IdiotRules, seats: i64) -> None:
        self.rules: Final = rules
        self.hands: Final = [HandMemory() for _ in range(seats)]
        self.pile: Final[list[int]] = []
        self.facing: i64 = NO_RANK
        self.last_drawn: i64 = 0
        self.watched: i64 = 0

    def copy(self) -> "Memory":
        twin = Memory(self.rules, 0)
        twin.hands.extend([hand.copy() for hand in self.hands])
        twin.pile.extend(self.pile)
        twin.facing, twin.last_drawn = self.facing, self.last_drawn
        twin.watched = self.watched
        return twin

    def caught_up(self, history: list[Event]) -> "Memory":
        """A copy that has watched the rest of the public `history`, as views share this one."""
        if self.watched == len(history):
            return self
        twin = self.copy()
        for index in range(self.watched, i64(len(history))):
            twin.watch(history, index)
        return twin

    def watch(self, history: list[Event], index: i64) -> None:
        event = history[index]
        self.watched = index + 1
        if event.seat != NOBODY:
            self._watch_hand(self.hands[event.seat], event, history, index)
        self._watch_pile(event)

    def _watch_hand(self, hand: HandMemory, event: Event, history: list[Event], index: i64) -> None:
        kind, cards = event.kind, event.cards
        if kind == "play" or kind == "swap" or kind == "cut":
            hand.lose(cards)
        elif kind == "draw":
            # When the turn does not stay for a drawn match, the draw did not bring that rank.
            could_match = self.rules.drawn_match and bool(self.pile) and self.pile[-1] != TWO
            after = history[index + 1].kind if index + 1 < len(history) else ""
            missed = could_match and after != "drawn_match"
            hand.draw(event.count, only(self.pile[-1]) if missed else 0)
            self.last_drawn = event.count
        elif kind == "pickup":
            if not self.rules.pickup_by_choice and history[index - 1].kind not in FORCE_A_PICKUP:
                hand.at_most &= ~self.rules.fitting(self.facing)
            hand.known += cards
        elif kind == "show" or kind == "take_face_up":
            hand.known += cards
        elif kind == "drawn_match":
            hand.reveal(cards)
            hand.known += cards
        elif kind == "match":
            # The cards just drawn go, and those that were known before stay (I8).
            announced = cards // event.count
            hand.known -= announced
            hand.reveal(cards - announced)
        elif kind == "chance":
            hand.at_most &= ~self.rules.fitting(self.facing)
        elif kind == "deal":
            hand.deal(event.count)

    def _watch_pile(self, event: Event) -> None:
        if event.kind in _LAID:
            rank = lowest_rank(event.cards)
            for _card in range(event.count):
                self.pile.append(rank)
            self.facing = self.rules.facing_after(self.facing, rank)
        elif event.kind == "pickup" or event.kind == "burn":
            self.pile.clear()
            self.facing = NO_RANK


def _of_each(number: i64) -> Cards:
    return ONE_OF_EACH * fewer(number, MOST_OF_A_RANK)
