"""What the networks are told of a move at Idiot: the position that it leaves, before any draw.

Neither reads the stock or a face-down card. Of the other hands the policy reads only the next
player's, when a watcher would know most of it: after a pick-up, or once the stock is gone. Even
then it is a guess, as policies only ever see sampled rounds. For speed, the policy is spared the
features that say more of the position than of the move.
"""

from typing import Final, final

from mypy_extensions import i64

from defausse._ai.search.features import NO_FEATURES, Feature, band, bands
from defausse._ai.search.network import Network
from defausse._ai.search.rows import Row
from defausse._core.cards import moves
from defausse._core.cards.hands import (
    Cards,
    Ranks,
    above,
    count,
    fewer,
    highest_rank,
    is_one_rank,
    lowest_rank,
    one_of_each,
    only,
    size,
    without,
)
from defausse._core.cards.moves import Move
from defausse._core.cards.ranks import JOKER, NO_RANK, TWO
from defausse._core.rounds import seats
from defausse._core.rounds.events import NOBODY
from defausse._core.rounds.round import Round
from defausse._games.idiot.engine.player import Player
from defausse._games.idiot.engine.public_state import OPENING, SWAP
from defausse._games.idiot.engine.round import IdiotRound
from defausse._games.idiot.engine.rules import HAND, IdiotRules

# Each feature is a table of rows, whose comment names its axes. "Whose" is the mover or the next
# player, with a stock or without. "Held" is the hand, or the face-up cards once it is gone.
_HELD: Final = NO_FEATURES.then(4, 14, 4)  # whose, rank, how many
_FACE_UP: Final = _HELD.then(2, 14, 2)  # mover or next, rank, how many
_PILE: Final = _FACE_UP.then(2, 14, 2)  # the next player must take it, rank, how many
_SIZE: Final = _PILE.then(4, 14)  # whose, cards held
_SETS: Final = _SIZE.then(4, 10)  # whose, ordinary ranks held
_TABLE: Final = _SETS.then(2, 4, 5)  # mover or next, face-down, face-up (4 if playing from them)
_POWERS: Final = _TABLE.then(2, 3, 2)  # mover or next, lower, skip or attack, how many
_STOCK: Final = _POWERS.then(20)
_DRAWS: Final = _STOCK.then(3, 3)  # cards to draw, stock
_UNSEEN: Final = _DRAWS.then(8)  # powers in the stock and face down
_FACING: Final = _UNSEEN.then(3, 16)  # a stock, none or a blind try; the rank to answer
_ANSWER: Final = _FACING.then(2, 8, 7)  # stock, what the next player can do, pile
_REPLY: Final = _ANSWER.then(2, 13, 2)  # stock, their lowest ordinary reply, several of it
_MEET: Final = _REPLY.then(2, 3, 3)  # stock, the mover's answer to that, and to their highest
_RUN: Final = _MEET.then(3, 2, 2)  # cards in a row, they could burn it, the mover could
_TOPS: Final = _RUN.then(2, 7)  # stock, ranks above the other's highest
_VERB: Final = _TOPS.then(9)  # one of those below
_CALL: Final = _VERB.then(12)  # the rank called, on a pass
_IDLE: Final = _CALL.then(7, 2)  # moves without progress, this one is progress
_FOUL: Final = _IDLE.then(3)  # goes out on a forbidden rank, keeps only those, keeps some
_PLAYERS: Final = _FOUL.then(4)  # still in
_OTHER: Final = _PLAYERS.then(3, 12)  # the previous player, another or the one aimed at; cards
_OTHER_POWERS: Final = _OTHER.then(2, 5)
_PREVIOUS_TOP: Final = _OTHER_POWERS.then(14)
_HOUSE_RULE: Final = _PREVIOUS_TOP.then(15)  # each house rule in force
# Only the policy has these.
_UNREAD: Final = _HOUSE_RULE.then(16, 4)  # the rank that an unread hand must answer, pile
_PRIZES: Final = _UNREAD.then(3, 5)  # in a pile that they must take: powers, ranks new to them
# Only the value network has these.
_UNSEEN_RANK: Final = _PRIZES.then(3, 10)  # a stock, its last cards or none; the mean unseen rank
_BLIND_ODDS: Final = _UNSEEN_RANK.then(2, 9)  # mover or next, eighths of the unseen cards that fit
_NEW_RANKS: Final = _BLIND_ODDS.then(8, 7, 4)  # whose, and it must be taken; new to them, powers
ROW_COUNT: Final = int(_NEW_RANKS.end)

_PICKS_UP: Final = 0
_SWAPS: Final = 1
_TRIES_THE_STOCK: Final = 2
_FLIPS: Final = 3
_OPENS: Final = 4
_ATTACKS: Final = 5
_WILL_ATTACK: Final = 6
_CUTS: Final = 7
_WAITS: Final = 8

_NO_ANSWER: Final = 0
_ONLY_A_POWER: Final = 1
_CAN_ANSWER: Final = 2
_CAN_FINISH: Final = 3
_BLIND: Final = 4
_MY_TURN_AGAIN: Final = 5
_MY_TURN_AND_STUCK: Final = 6
_MY_TURN_TO_FINISH: Final = 7

_LAST_CARDS: Final = 8
_PILES: Final = bands(1, 2, 3, 5, 8, 13)
_IDLE_BANDS: Final = bands(1, 2, 4, 7, 11, 16)
# After so many moves without progress (I19), the policy tries other moves more and more freely.
_PATIENCE: Final = 30
# Left to itself, the policy splits sets and picks up for gains so small that four players take
# twice as long over a round. In a hurry it puts a price on that.
_FOR_A_CARD_LAID: Final = 55
_FOR_A_PICKUP: Final = -80


@final
class IdiotNetwork(Network):
    """Idiot's features, with one table of rows for two players and another for more."""

    def __init__(self, tables: list[list[Row]], reads_hands: bool) -> None:
        super().__init__(tables, reads_hands, _HOUSE_RULE)
        self.rules: IdiotRules | None = None
        self.seats: i64 = 0
        self.powers: Ranks = 0
        self.pack: Cards = 0
        self.transparent_rank: i64 = NO_RANK
        self.lower_rank: i64 = NO_RANK
        self.guessed: i64 = NOBODY
        self.no_stock: i64 = 0
        self.held: Cards = 0
        self.waiting: Cards = 0
        # The stock and the face-down cards together, which is all that counting cards can tell.
        self.unseen: Cards = 0
        self.next_seat: i64 = 0

    def guessed_seat(self, round: Round) -> i64:
        assert isinstance(round, IdiotRound)
        rival = round.next_after(round.to_move)
        is_known = round.public.stock == 0 or size(round.players[rival].hand) > HAND
        return rival if is_known and round.public.phase != SWAP else i64(NOBODY)

    def obvious_moves(self, round: Round) -> list[Move]:
        """Its lowest set or one card of it, a pile with a power in it, and late on its best cards.

        With two or three players, the other moves matter too much to be left out.
        """
        assert isinstance(round, IdiotRound)
        public, cards, powers = round.public, round.playable(), round.rules.powers
        ordinary = cards & ~powers
        if not ordinary or round.seats < 4 or public.idle_moves > _PATIENCE:
            return round.legal_moves()
        lowest = lowest_rank(ordinary)
        obvious = [moves.play(lowest, count(cards, lowest))]
        if count(cards, lowest) > 1:
            obvious.append(moves.play(lowest, 1))
        if not public.stock:
            highest = highest_rank(ordinary)
            if highest != lowest:
                obvious.append(moves.play(highest, count(cards, highest)))
            if cards & powers:
                obvious += moves.plays_from(one_of_each(cards & powers))
        for move in round.other_moves(True):
            if move.kind != moves.PICKUP or public.pile & powers:
                obvious.append(move)
        return obvious

    def _sit_at(self, round: IdiotRound) -> None:
        rules = round.rules
        self.sit(i64(round.seats > 2), _house_rules(rules))
        self.rules, self.seats = rules, round.seats
        self.powers = rules.powers
        self.pack = rules.pack(round.seats)
        self.transparent_rank, self.lower_rank = rules.transparent_rank, rules.lower_rank

    def _held(self, round: IdiotRound, seat: i64) -> Cards:
        """What another seat plays from, or nothing if that is a hand that it does not read."""
        player = round.players[seat]
        if self.reads_hands or seat == self.guessed or not player.hand:
            return player.hand or player.face_up
        return 0

    def look(self, round: Round) -> None:
        assert isinstance(round, IdiotRound)
        if round.rules is not self.rules or round.seats != self.seats:
            self._sit_at(round)
        public, player = round.public, round.mover()
        stock = public.stock
        self.work += 6
        self.no_stock = i64(stock == 0)
        self.next_seat = round.next_after(round.to_move)
        rival = round.players[self.next_seat]
        self.held = player.hand or player.face_up
        self._change(_HELD, self.no_stock, 4, 0, self.held)
        self.add(_STOCK, stock if stock < 10 else fewer(7 + stock // 3, 19), 0, 0)
        self.add(_PLAYERS, fewer(seats.how_many(round.still_in), 5) - 2, 0, 0)
        self._note_table(1, rival, size(rival.face_up) if rival.hand else i64(4))
        if self.reads_hands:
            self._look_round(round)
        else:
            self.guessed = self.guessed_seat(round)
            self.restlessness = 3 * (public.idle_moves - fewer(public.idle_moves, _PATIENCE))
            self.add(_SIZE, 2 + self.no_stock, _size_band(rival.hand or rival.face_up), 0)
            self._note_table(0, player, size(player.face_up) if player.hand else i64(4))

    def _look_round(self, round: IdiotRound) -> None:
        player, rival = round.mover(), round.players[self.next_seat]
        self.work += 4 + round.seats
        self.waiting = player.face_up if player.hand else i64(0)
        self._change(_FACE_UP, 0, 2, 0, self.waiting)
        self._change(_HELD, 2 + self.no_stock, 4, 0, rival.hand or rival.face_up)
        self._change(_FACE_UP, 1, 2, 0, rival.face_up if rival.hand else i64(0))
        self._sum_up(round.rules, 1, rival.hand or rival.face_up)
        unseen = self.pack - round.public.pile - round.public.burned
        for seat in range(round.seats):
            other = round.players[seat]
            unseen -= other.hand + other.face_up
            if seat != round.to_move and seat != self.next_seat and other.has_cards():
                is_previous = round.next_after(seat) == round.to_move
                self.add(_OTHER, i64(not is_previous), _total(other), 0)
                powers = size((other.hand + other.face_up) & self.powers)
                self.add(_OTHER_POWERS, i64(not is_previous), fewer(powers, 4), 0)
                ordinary = (other.hand or other.face_up) & ~self.powers
                if is_previous and ordinary:
                    self.add(_PREVIOUS_TOP, highest_rank(ordinary), 0, 0)
        self.unseen = unseen
        self.add(_UNSEEN, fewer(size(unseen & self.powers), 7), 0, 0)
        if unseen & ~self.powers:
            stage = 2 if self.no_stock else i64(round.public.stock <= _LAST_CARDS)
            self.add(_UNSEEN_RANK, stage, _mean_rank_band(unseen & ~self.powers), 0)

    def weigh(self, round: Round, move: Move) -> None:
        assert isinstance(round, IdiotRound)
        public, player, kind = round.public, round.mover(), move.kind
        hand, face_up = player.hand, player.face_up
        if kind == moves.PLAY or kind == moves.CUT:
            self._weigh_play(round, move)
            if self.is_hasty and not move.cards & self.powers:
                self.bonus = _FOR_A_CARD_LAID * move.count
        elif kind == moves.PICKUP:
            if self.is_hasty:
                self.bonus = _FOR_A_PICKUP
            taken = face_up & only(move.rank) if move.cards else i64(0)
            if taken and round.rules.takes_one_face_up:
                taken = move.cards
            held = self._keep(round, hand + public.pile + taken, face_up - taken, taken != 0)
            self._hand_on(round, self.next_seat, held, 0, NO_RANK)
            self.add(_VERB, _PICKS_UP, 0, 0)
        elif kind == moves.UP:
            self._keep(round, hand + face_up - move.cards, move.cards, True)
            self.add(_VERB, _SWAPS, 0, 0)
        elif kind == moves.STOP:
            held = self._keep(round, hand, face_up, False)
            self._hand_on(
                round,
                self._after_skips(round, public.skips, False),
                held,
                public.pile,
                public.facing,
            )
            self._weigh_run(round, held, public.top, public.in_a_row)
        elif kind == moves.ATTACK or kind == moves.WAIT:
            held = self._keep(round, hand, face_up, False)
            follower = move.target if kind == moves.ATTACK else round.turn
            self._hand_on(round, follower, held, public.pile, public.facing)
            self.add(_VERB, _ATTACKS if kind == moves.ATTACK else _WAITS, 0, 0)
        elif kind == moves.PASS:
            self._keep(round, hand, face_up, True)
            self.add(_CALL, public.called, 0, 0)
        else:
            self._keep(round, hand, face_up, True)
            self._change(_PILE, 0, 2, 0, public.pile)
            self.add(_FACING, 2, self._facing(public.facing), 0)
            self.add(_VERB, _FLIPS if kind == moves.FLIP else _TRIES_THE_STOCK, 0, 0)
            self._weigh_blind_try(0, public.fitting)

    def _weigh_play(self, round: IdiotRound, move: Move) -> None:
        rules, public, player, rank = round.rules, round.public, round.mover(), move.rank
        hand = without(player.hand, move.cards)
        face_up = player.face_up - (move.cards - (player.hand - hand))
        in_a_row = public.in_a_row + move.count if rank == public.top else move.count
        burns = rules.burns(rank, in_a_row)
        draws = fewer(HAND - fewer(size(hand), HAND), public.stock)
        held = self._keep(round, hand, face_up, burns or draws > 0 or face_up != player.face_up)
        if draws:
            self.add(_DRAWS, draws - 1, fewer((public.stock - 1) // 4, 2), 0)
        if public.phase == OPENING:
            self.add(_VERB, _OPENS, 0, 0)
        elif move.kind == moves.CUT:
            self.add(_VERB, _CUTS, 0, 0)
        elif rank == rules.attack_rank and seats.how_many(round.still_in) > 2:
            self.add(_VERB, _WILL_ATTACK, 0, 0)
        if burns:
            follower = round.to_move if rules.burner_plays_again else self.next_seat
            self._hand_on(round, follower, held, 0, NO_RANK)
        else:
            follower = round.to_move
            if rank != TWO or not rules.two_plays_again:
                skips = public.skips + move.count if rank == rules.skip_rank else i64(0)
                follower = self._after_skips(round, skips, rank == rules.reverse_rank)
            facing = rules.facing_after(public.facing, rank)
            self._hand_on(round, follower, held, public.pile + move.cards, facing)
            self._weigh_run(round, held, rank, in_a_row)
        if rules.no_finish_on and self.no_stock and not player.face_down:
            left = hand + face_up
            if not (left or move.cards) & ~rules.no_finish_on:
                self.add(_FOUL, i64(left != 0), 0, 0)
            elif left & rules.no_finish_on:
                self.add(_FOUL, 2, 0, 0)

    def _after_skips(self, round: IdiotRound, skips: i64, reverses: bool) -> i64:
        if not skips and not reverses:
            return self.next_seat
        seat = round.to_move
        if not round.rules.skips_wrap:
            skips = fewer(skips, seats.how_many(round.still_in) - 1)
        for _step in range(1 + skips):
            if reverses != round.public.reversed:
                seat = seats.next_before(round.still_in, seat)
            else:
                seat = seats.next_after(round.still_in, seat)
        return seat

    def _keep(self, round: IdiotRound, hand: Cards, face_up: Cards, is_progress: bool) -> Cards:
        """The mover is left with these cards. Returns those that they will play from."""
        from_hand = hand != 0 or not self.no_stock
        held = hand if from_hand else face_up
        self._change(_HELD, self.no_stock, 4, self.held, held)
        self._sum_up(round.rules, 0, held)
        if self.reads_hands:
            self.work += 1
            self._change(_FACE_UP, 0, 2, self.waiting, face_up if from_hand else i64(0))
            self._note_table(0, round.mover(), size(face_up) if from_hand else i64(4))
        elif round.public.phase == SWAP:
            self._change(_FACE_UP, 0, 2, 0, face_up)
        idle = band(round.public.idle_moves // 8, _IDLE_BANDS)
        if idle:
            self.add(_IDLE, idle, i64(is_progress), 0)
        return held

    def _note_table(self, whose: i64, player: Player, face_up: i64) -> None:
        self.add(_TABLE, whose, size(one_of_each(player.face_down)), face_up)

    def _sum_up(self, rules: IdiotRules, whose: i64, held: Cards) -> None:
        block = 2 * whose + self.no_stock
        self.add(_SIZE, block, _size_band(held), 0)
        self.add(_SETS, block, fewer(size(one_of_each(held & ~self.powers)), 9), 0)
        self._count_power(whose, 0, held, rules.lower_rank)
        self._count_power(whose, 1, held, rules.skip_rank)
        self._count_power(whose, 2, held, rules.attack_rank)

    def _count_power(self, whose: i64, power: i64, held: Cards, rank: i64) -> None:
        if rank != NO_RANK and count(held, rank):
            self.add(_POWERS, whose, power, fewer(count(held, rank), 2) - 1)

    def _hand_on(self, round: IdiotRound, seat: i64, held: Cards, pile: Cards, facing: i64) -> None:
        """`seat` is next to play, on this pile."""
        no_stock, fitting = self.no_stock, round.rules.fitting(facing)
        rival = round.players[self.next_seat if seat == round.to_move else seat]
        theirs = self._held(round, self.next_seat if seat == round.to_move else seat)
        replies = theirs & fitting
        if seat == round.to_move:
            answer: i64 = _MY_TURN_AGAIN
            if held and not held & fitting:
                answer = _MY_TURN_AND_STUCK
            elif no_stock and is_one_rank(held):
                answer = _MY_TURN_TO_FINISH
        elif not replies:
            answer = _NO_ANSWER if theirs else _CAN_ANSWER if rival.hand else _BLIND
            if answer == _CAN_ANSWER:
                self.add(_UNREAD, self._facing(facing), band(size(pile), _PILES) // 2, 0)
            elif answer == _BLIND:
                self._weigh_blind_try(1, fitting)
        else:
            answer = _CAN_ANSWER if replies & ~self.powers else _ONLY_A_POWER
            if no_stock and is_one_rank(theirs):
                answer = _CAN_FINISH
            self._weigh_replies(round.rules, held, theirs, replies & ~self.powers)
        if seat != self.next_seat and seat != round.to_move:
            self.add(_OTHER, 2, _total(rival), 0)
        if self.reads_hands:
            self._change(_PILE, i64(answer == _NO_ANSWER), 2, 0, pile)
            if pile:
                self._weigh_pickup(4 * i64(answer == _NO_ANSWER) + no_stock, pile, held)
                self._weigh_pickup(4 * i64(answer == _NO_ANSWER) + 2 + no_stock, pile, theirs)
        elif answer == _NO_ANSWER:
            new = self._new_ranks(pile, theirs)
            self.add(_PRIZES, fewer(size(pile & self.powers), 2), fewer(new, 4), 0)
        self.add(_FACING, no_stock, self._facing(facing), 0)
        self.add(_ANSWER, no_stock, answer, band(size(pile), _PILES))
        mine, theirs = held & ~self.powers, theirs & ~self.powers
        if mine and theirs:
            lead = fewer(size(one_of_each(mine & above(highest_rank(theirs)))), 3)
            lead -= fewer(size(one_of_each(theirs & above(highest_rank(mine)))), 3)
            self.add(_TOPS, no_stock, 3 + lead, 0)

    def _weigh_blind_try(self, whose: i64, fitting: Ranks) -> None:
        if self.unseen:
            self.add(_BLIND_ODDS, whose, 8 * size(self.unseen & fitting) // size(self.unseen), 0)

    def _weigh_pickup(self, block: i64, pile: Cards, held: Cards) -> None:
        powers = fewer(size(pile & self.powers), 3)
        self.add(_NEW_RANKS, block, fewer(self._new_ranks(pile, held), 6), powers)

    def _new_ranks(self, pile: Cards, held: Cards) -> i64:
        """How many more turns it would take to get rid of `held`, with the pile added."""
        return size(one_of_each(pile & ~self.powers) & ~one_of_each(held))

    def _weigh_replies(self, rules: IdiotRules, held: Cards, theirs: Cards, replies: Cards) -> None:
        if replies:
            easiest = lowest_rank(replies)
            self.add(_REPLY, self.no_stock, easiest, i64(count(theirs, easiest) > 1))
            hardest = highest_rank(replies)
            to_easiest, to_hardest = held & rules.fitting(easiest), held & rules.fitting(hardest)
            self.add(_MEET, self.no_stock, self._meets(to_easiest), self._meets(to_hardest))

    def _meets(self, cards: Cards) -> i64:
        return 2 if cards & ~self.powers else 1 if cards else 0

    def _weigh_run(self, round: IdiotRound, held: Cards, rank: i64, in_a_row: i64) -> None:
        theirs = round.rules.burns(rank, in_a_row + count(self._held(round, self.next_seat), rank))
        mine = round.rules.burns(rank, in_a_row + count(held, rank))
        if theirs or mine or in_a_row > 1:
            self.add(_RUN, fewer(in_a_row, 3) - 1, i64(theirs), i64(mine))

    def _facing(self, rank: i64) -> i64:
        return 14 if rank == NO_RANK else 15 if rank == self.lower_rank else rank

    def _change(self, feature: Feature, block: i64, most: i64, old: Cards, new: Cards) -> None:
        """Swaps the rows of the `old` cards for those of the `new`, up to `most` of a rank."""
        changed = old ^ new
        while changed:
            rank = lowest_rank(changed)
            changed &= ~only(rank)
            card = i64(JOKER) if rank == self.transparent_rank else rank
            if count(old, rank):
                self.remove(feature, block, card, fewer(count(old, rank), most) - 1)
            if count(new, rank):
                self.add(feature, block, card, fewer(count(new, rank), most) - 1)


def _size_band(held: Cards) -> i64:
    cards = size(held)
    return cards if cards < 8 else fewer(5 + cards // 3, 13)


def _mean_rank_band(cards: Cards) -> i64:
    """The cards' mean rank, in half ranks, from 0 for a 6 or less."""
    total: i64 = 0
    for rank in range(i64(TWO)):
        total += rank * count(cards, rank)
    halves = 2 * total // size(cards)
    return fewer(halves - fewer(halves, 6), 9)


def _total(player: Player) -> i64:
    cards = player.card_count()
    return cards if cards < 7 else fewer(5 + cards // 3, 11)


def _house_rules(rules: IdiotRules) -> list[bool]:
    """The ways in which they may differ from `classic`."""
    return [
        not rules.two_plays_again,
        rules.burner_plays_again,
        not rules.drawn_match,
        not rules.last_with_face_up,
        not rules.pickup_by_choice,
        rules.face_up_joins_pickup,
        rules.chance_card,
        rules.lower_rank != NO_RANK,
        rules.transparent_rank != NO_RANK,
        rules.skip_rank != NO_RANK,
        rules.no_finish_on != 0,
        rules.first_out_wins,
        rules.cut_in,
        rules.attack_rank != NO_RANK,
        rules.skips_wrap,
    ]
