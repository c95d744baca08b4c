"""A round of Trou du cul: what each move does."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from defausse._core.cards import moves
from defausse._core.cards.hands import (
    Cards,
    count,
    heap,
    highest_cards,
    holds,
    lowest_cards,
    lowest_rank,
    nth_card,
    only,
    set_of,
    size,
)
from defausse._core.cards.moves import Move
from defausse._core.cards.rng import Rng
from defausse._core.rounds import seats
from defausse._core.rounds.deal import NO_CARD, Deal
from defausse._core.rounds.events import NOBODY
from defausse._core.rounds.round import Round
from defausse._games.president.engine.legal_moves import fewest_to_play, other_moves, ways_to_play
from defausse._games.president.engine.public_state import (
    FOLLOW,
    LEAD,
    OVER,
    RETURN,
    PublicState,
)
from defausse._games.president.engine.rules import (
    PRESIDENT,
    VICE_PRESIDENT,
    PresidentRules,
    has_deputies,
    offer_size,
    opposite,
)


@final
@mypyc_attr(acyclic=True)
class Player:
    def __init__(self, hand: Cards = 0, taken: Cards = 0, played: Cards = 0) -> None:
        self.hand = hand
        self.taken = taken
        self.played = played

    def __reduce__(self) -> tuple[object, ...]:
        return Player, (self.hand, self.taken, self.played)


@final
class PresidentRound(Round):
    def __init__(
        self, rules: PresidentRules, public: PublicState, players: list[Player], shuffles: Deal
    ) -> None:
        super().__init__(len(players))
        self.rules: Final = rules
        self.public: Final = public
        self.players: Final = players
        self.shuffles: Final = shuffles

    def fork(self) -> "PresidentRound":
        players = [Player(player.hand, player.taken, player.played) for player in self.players]
        twin = PresidentRound(self.rules, self.public.copy(), players, self.shuffles)
        twin.take_turn_order(self)
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        arguments = self.rules, self.public, self.players, self.shuffles
        return PresidentRound, arguments, self.turn_order()

    def ranking(self) -> list[int]:
        """The seats, best first (P14). The first to go out on a `no_finish_on` rank is lowest."""
        fouled = self.public.fouled
        clean = [seat for seat in self.out if not seats.includes(fouled, seat)]
        return clean + [seat for seat in reversed(self.out) if seats.includes(fouled, seat)]

    def is_ranked(self, seat: i64) -> bool:
        return self.to_move == NOBODY or not seats.includes(
            self.still_in | self.public.fouled, seat
        )

    # What may be done

    def mover(self) -> Player:
        return self.players[self.to_move]

    def to_give(self) -> i64:
        return self.rules.exchanged(self.to_move, self.seats) if self.public.phase == RETURN else 0

    def ways_to_follow(self) -> Cards:
        """For each rank, how many plain sets of it may be played, on a lead too."""
        if self.cutters:
            return 0
        return ways_to_play(self.rules, self.public, self.mover().hand)

    def following(self, rank: i64, way: i64) -> Move:
        """The set for one of `ways_to_follow`, from 1."""
        return moves.play(rank, fewest_to_play(self.rules, self.public, rank) + way - 1)

    def other_moves(self) -> tuple[Move, ...]:
        if self.cutters:
            return self.cut_or_wait()
        if self.public.phase == RETURN:  # P7
            return tuple(moves.selections(moves.GIVE, self.mover().hand, self.to_give()))
        return other_moves(self.rules, self.public, self.mover().hand)

    def cutting_cards(self, seat: i64) -> Cards:
        return self.public.cutting_cards(self.players[seat].hand, self.rules)

    def legal_moves(self) -> list[Move]:
        legal: list[Move] = []
        ways = self.ways_to_follow()
        while ways:
            rank = lowest_rank(ways)
            for way in range(count(ways, rank)):
                legal.append(self.following(rank, way + 1))
            ways &= ~only(rank)
        for move in self.other_moves():
            legal.append(move)
        return legal

    def is_legal(self, move: Move) -> bool:
        if move.kind == moves.PLAY and move.cards == move.cards & only(move.rank):
            way = move.count - fewest_to_play(self.rules, self.public, move.rank)
            return 0 <= way < count(self.ways_to_follow(), move.rank)
        if move.kind == moves.GIVE:  # without listing the hundreds of them
            return move.count == self.to_give() and holds(self.mover().hand, move.cards)
        return move in self.other_moves()

    def random_move(self, rng: Rng) -> Move:
        public = self.public
        if public.phase == RETURN:
            return moves.random_selection(moves.GIVE, self.mover().hand, self.to_give(), rng)
        ways = self.ways_to_follow()
        plays = size(ways)
        if public.phase == FOLLOW and self.rules.only_plain_sets:
            # Most of a playout, in which the one other move is known without asking.
            index = rng.below(plays + 1)
            if index == plays:
                return moves.PASS_MOVE
        else:
            others = self.other_moves()
            index = rng.below(plays + len(others))
            if index >= plays:
                return others[index - plays]
        rank, way = nth_card(ways, index)
        return self.following(rank, way)

    # What a move does

    def apply(self, move: Move) -> None:
        kind = move.kind
        if kind == moves.PASS:
            self._pass()
        elif kind == moves.PLAY:
            self._play(move)
        elif kind == moves.WAIT:
            self.wait()
        elif kind == moves.CUT:
            self._cut_in(move)
        elif kind == moves.GIVE:
            self._hand_over("give", self.to_move, move.cards)
            self._ask_for_return(self.to_move + 1)
        elif kind == moves.ACCEPT:
            self._take_offer()
        else:
            self.tell("refuse", self.to_move, self.public.offer)
            self.public.refusals += 1
            self._show_offer()

    def begin(self) -> None:
        self.history = []
        if self.rules.offers:
            self._show_offer()
        else:
            self._deal()

    def _show_offer(self) -> None:
        """P3, P4."""
        public, number = self.public, offer_size(self.to_move)
        public.offer = heap(self.shuffles.deck[public.shown : public.shown + number])
        public.shown += number
        self.tell("offer", self.to_move, public.offer)
        if public.refusals == number:
            self._take_offer()

    def _take_offer(self) -> None:
        public, player, number = self.public, self.mover(), offer_size(self.to_move)
        player.hand = player.taken = public.offer
        self.tell("take", self.to_move, public.offer)
        public.taken_positions |= ((1 << number) - 1) << (public.shown - number)
        public.offer = 0
        public.refusals = 0
        if self.to_move == PRESIDENT and has_deputies(self.seats):
            self.to_move = VICE_PRESIDENT
            self._show_offer()
        else:
            self._deal()

    def _deal(self) -> None:
        """P5."""
        deck, reshuffle, public = self.shuffles.deck, self.shuffles.reshuffle, self.public
        offers, opening_card = self.rules.offers, i64(self.shuffles.opening_card)
        to_deal = len(deck) - seats.how_many(public.taken_positions)
        if self.rules.even_deal:
            to_deal -= to_deal % self.seats
        seat: i64 = 0
        for index in range(i64(len(deck))):
            position = i64(reshuffle[index]) if offers else index
            if position < public.shown and (public.taken_positions >> position) & 1:
                continue
            if not to_deal:
                public.set_aside += set_of(deck[position], 1)
                continue
            self.players[seat].hand += set_of(deck[position], 1)
            if position == opening_card:
                public.opener = seat
            to_deal -= 1
            seat = seat + 1 if seat + 1 < self.seats else i64(0)
        for seat in range(self.seats):
            self.tell_privately("deal", seat, self.players[seat].hand - self.players[seat].taken)
        if public.set_aside:
            self.tell("set_aside", NOBODY, public.set_aside)
        if opening_card != NO_CARD:
            self.tell("opening_card", public.opener, set_of(deck[opening_card], 1))
        self._pay_tributes()

    def _pay_tributes(self) -> None:
        """P6."""
        for upper in range(i64(VICE_PRESIDENT + 1)):
            lower, number = opposite(upper, self.seats), self.rules.exchanged(upper, self.seats)
            if number:
                self._hand_over("tribute", lower, highest_cards(self.players[lower].hand, number))
        self._ask_for_return(PRESIDENT)

    def _ask_for_return(self, first: i64) -> None:
        """P7, then the first lead of P8."""
        for upper in range(first, VICE_PRESIDENT + 1):
            number = self.rules.exchanged(upper, self.seats)
            if number and self.rules.gives_back_lowest:
                self._hand_over("give", upper, lowest_cards(self.players[upper].hand, number))
            elif number:
                self.public.phase = RETURN
                self.to_move = upper
                return
        self.public.phase = LEAD
        self.to_move = self._first_leader()

    def _first_leader(self) -> i64:
        """P8, H23."""
        if self.public.opener != NOBODY:
            return self.public.opener
        return opposite(PRESIDENT, self.seats) if self.rules.scum_leads else i64(PRESIDENT)

    def _hand_over(self, kind: str, giver: i64, cards: Cards) -> None:
        receiver = opposite(giver, self.seats)
        self.players[giver].hand -= cards
        self.players[receiver].hand += cards
        self.tell_privately(kind, giver, cards, receiver)

    def _play(self, move: Move) -> None:
        public = self.public
        is_equal = move.rank == public.top
        self._give_turns(move.count)
        self._lay("play", move)
        public.must_match = is_equal and self.rules.equal_must_be_matched  # H15
        if public.closes(move.rank, self.rules):
            public.waiting = 0
        if move.count >= 4 and self.rules.revolution:
            self._revolution()
        if self._ends_the_round(move):
            return
        if is_equal and self.rules.equal_skips and public.waiting:
            self._skip()
        self._next_turn()

    def _cut_in(self, move: Move) -> None:
        """Lays a cut, which wins the trick at once, whoever's turn it was."""
        self.cutters = 0
        self._lay("cut", move)
        self.public.waiting = 0
        if not self._ends_the_round(move):
            self._next_turn()

    def _give_turns(self, number: i64) -> None:
        """Who gets a turn after a set of `number` cards (P8, P10, H22)."""
        public = self.public
        if public.phase == LEAD:
            public.phase = FOLLOW
            public.size = number
            public.waiting = self.still_in
        elif self.rules.many_laps:
            if not self.rules.pass_locks_out:
                public.passed = 0
            public.waiting = self.still_in & ~public.passed
        public.waiting &= ~seats.just(self.to_move)

    def _lay(self, kind: str, move: Move) -> None:
        """Wild jokers count as the rank of the set that they fill (H38)."""
        public, player = self.public, self.mover()
        player.hand -= move.cards
        player.played += move.cards
        self.tell(kind, self.to_move, move.cards)
        public.trick += move.cards
        public.in_a_row = public.in_a_row + move.count if move.rank == public.top else move.count
        public.top = move.rank
        public.winning = self.to_move

    def _revolution(self) -> None:
        """H18, H19."""
        self.public.revolution = not self.public.revolution
        self.tell("revolution", self.to_move, 0)

    def _skip(self) -> None:
        """H14."""
        skipped = seats.next_after(self.public.waiting, self.to_move)
        self.public.waiting -= seats.just(skipped)
        self.tell("skip", skipped, 0)

    def _ends_the_round(self, move: Move) -> bool:
        """A player who has laid their last cards goes out, and that may end the round (P14)."""
        if self.mover().hand:
            return False
        self._go_out(move)
        if seats.at_most_one(self.still_in):
            self._end()
        return self.to_move == NOBODY

    def _pass(self) -> None:
        """P9."""
        public = self.public
        self.tell("pass", self.to_move, 0)
        public.waiting -= seats.just(self.to_move)
        public.passed |= seats.just(self.to_move)
        public.must_match = False
        self._next_turn()

    def _next_turn(self) -> None:
        public = self.public
        if public.waiting:
            self.to_move = seats.next_after(public.waiting, self.to_move)
            if self.rules.cut_in:
                self.ask_cutters()
            return
        self.tell("trick", public.winning, public.trick)  # P10
        public.sweep()
        self.to_move = seats.next_after(self.still_in, public.winning - 1)  # P13

    def _go_out(self, last: Move) -> None:
        if only(last.rank) & self.rules.no_finish_on:
            self.public.fouled |= seats.just(self.to_move)
            self.tell("foul", self.to_move, last.cards)
        self.still_in -= seats.just(self.to_move)
        self.out.append(self.to_move)
        self.tell("out", self.to_move, 0)

    def _end(self) -> None:
        """P14."""
        self.out.append(seats.first_of(self.still_in))
        self.public.phase = OVER
        self.public.must_match = False
        self.to_move = NOBODY
        self.tell("end", NOBODY, 0)
