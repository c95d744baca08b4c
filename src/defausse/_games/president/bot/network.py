"""What the networks are told of a move at Trou du cul. Of other hands the policy reads the sizes.

A set is described by how it stands among the unseen cards, so one row serves every stage of a
round and every pack. During a revolution the ranks are turned over, so higher is always stronger.
"""

from typing import Final, final

from mypy_extensions import i64

from defausse._ai.search.features import NO_FEATURES, band, bands
from defausse._ai.search.network import Network
from defausse._ai.search.rows import Row
from defausse._core.cards import moves
from defausse._core.cards.hands import (
    ONE_OF_EACH,
    Cards,
    above,
    below,
    count,
    fewer,
    highest_rank,
    lowest_rank,
    one_of_each,
    only,
    set_of,
    size,
    without,
)
from defausse._core.cards.moves import Move
from defausse._core.cards.ranks import ACE, JOKER, NO_RANK, TWO
from defausse._core.rounds import seats
from defausse._core.rounds.round import Round
from defausse._games.president.engine.public_state import FOLLOW, LEAD
from defausse._games.president.engine.round import PresidentRound
from defausse._games.president.engine.rules import PresidentRules, opposite

# Each feature is a table of rows, whose comment names its axes. The small numbers are:
# standing: a band of the share of the unseen cards that are higher
# threat: a band of how many unseen sets could beat a set, from 0 (none)
# turn: leading, or following with two or more, one, or no players still to come
# control: no, a slim, a fair or a sure chance of leading next
# where: a player sits next, second, further on, or just before the mover
_SET: Final = NO_FEATURES.then(4, 10, 7)  # cards, standing, threat
_TOP: Final = _SET.then(3, 4)  # a 2, a joker or the closing rank; cards
_UNSEEN: Final = _TOP.then(4, 5)  # jokers, 2s or aces, or all the cards; how many
_HAND: Final = _UNSEEN.then(4, 3, 11)  # where; played, to come or passed; cards
_ROLE: Final = _HAND.then(4, 5, 4)  # where, role, top cards played
_PLAYERS: Final = _ROLE.then(2, 5)  # many laps, still in
_HOUSE_RULE: Final = _PLAYERS.then(13)  # each house rule in force
_SIZE: Final = _HOUSE_RULE.then(15)  # cards left
_SETS: Final = _SIZE.then(4, 10)  # control, sets left
_LOSERS: Final = _SETS.then(4, 5, 3)  # control, sets that can be beaten, sets that cannot
_LAID: Final = _LOSERS.then(4, 7, 3)  # turn, threat, cards
_STANDING: Final = _LAID.then(4, 10)  # turn, standing
_REACH: Final = _STANDING.then(4, 3, 2)  # players who could follow, or go out on it; leading
_COVER: Final = _REACH.then(3, 7)  # cards led, threat to the best such set kept
_EQUAL: Final = _COVER.then(2, 3, 3)  # equals the last set, cards in a row, equal sets unseen
_PASS: Final = _EQUAL.then(3, 3, 7)  # turn, where the next leader sits, threat to the last set
_WINNER: Final = _PASS.then(6, 3)  # their cards, size of the trick
_SPECIAL: Final = _WINNER.then(3, 8)  # a revolution, a foul, or a cut or a wait; a number for it
_GIVEN: Final = _SPECIAL.then(2, 14)  # giver, rank
_OFFER: Final = _GIVEN.then(4, 16)  # seat and refusals; a rank taken, a pair, or a refusal
_ORDER: Final = _OFFER.then(8, 4, 4)  # turn and whether it splits a set, sets below, sets above
_FINISH: Final = _ORDER.then(6, 7, 3)  # sure to lead and sets left, threat to the best, to the next
_FORBIDDEN: Final = _FINISH.then(3, 2, 6)  # cards kept that may not come last, sure to lead, sets
_TRICK: Final = _FORBIDDEN.then(2, 3, 3)  # it must be matched, cards in a row, its size
# Only the value network has these.
_THEIR_SET: Final = _TRICK.then(4, 8, 3)  # where, class, cards
_THEIR_HAND: Final = _THEIR_SET.then(4, 9, 3)  # where, sets, jokers and 2s
_ANSWERS: Final = _THEIR_HAND.then(6, 3, 4)  # led, followed or passed, and somebody can go out on
# it; players with an ordinary answer; somebody has only a 2 or a joker, somebody can match it
# Only where a set may be followed by an equal one.
_MATCHABLE: Final = _ANSWERS.then(3, 4, 5)  # cards held, unseen cards of their rank, standing
# It equals, and how many rivals; equal sets unseen; the next player's share of the unseen cards.
_NEXT_MATCH: Final = _MATCHABLE.then(6, 4, 6)
_SAME_RANK: Final = _NEXT_MATCH.then(4, 3, 4)  # equals and is no single; of its rank: kept, unseen
# The value network's: which player to come, led or followed or equalled or passed, they can match.
_THEIR_MATCH: Final = _SAME_RANK.then(3, 4, 3)
ROW_COUNT: Final = int(_THEIR_MATCH.end)

_THREATS: Final = bands(1, 2, 3, 5, 9, 15)
_HANDS: Final = bands(1, 2, 3, 4, 7)
_FEW_SETS: Final = 3
_NO_CONTROL: Final = 0
_SURE: Final = 3


@final
class PresidentNetwork(Network):
    """Trou du cul's features, with one table of rows for tricks of one lap and another for many."""

    def __init__(self, tables: list[list[Row]], reads_hands: bool) -> None:
        super().__init__(tables, reads_hands, _HOUSE_RULE)
        self.rules: PresidentRules | None = None
        self.seats: i64 = 0
        self.two_discount: i64 = 0
        self.equal_allowed = False
        self.pack: Cards = 0
        self.hand: Cards = 0
        self.unseen: Cards = 0
        self.unseen_count: i64 = 0
        # One card for each rank whose set cannot be beaten.
        self.sure: Cards = 0
        self.closing: i64 = NO_RANK
        self.forbidden: Cards = 0
        self.turn: i64 = 0
        # How many of the players still to come hold each number of cards, in four bits each.
        self.to_come: i64 = 0
        self.seats_to_come: seats.Seats = 0

    def obvious_moves(self, round: Round) -> list[Move]:
        """Its two lowest whole sets, its cheapest top card, and any move that is not a play."""
        assert isinstance(round, PresidentRound)
        legal, hand, public = round.legal_moves(), round.mover().hand, round.public
        if len(legal) <= 3 or public.revolution or size(one_of_each(hand)) <= _FEW_SETS:
            return legal
        obvious: list[Move] = []
        whole_sets: i64 = 0
        lacks_top = public.phase != LEAD
        for move in legal:
            if move.kind != moves.PLAY:
                obvious.append(move)
            elif lacks_top and move.rank >= ACE:
                obvious.append(move)
                lacks_top = False
            elif whole_sets < 2 and move.cards == hand & only(move.rank):
                obvious.append(move)
                whole_sets += 1
        return obvious

    def look(self, round: Round) -> None:
        assert isinstance(round, PresidentRound)
        rules, public, hand = round.rules, round.public, round.mover().hand
        self.work += 4 + round.seats
        if rules is not self.rules or round.seats != self.seats:
            self.sit(i64(rules.many_laps), _house_rules(rules))
            self.rules, self.seats, self.pack = rules, round.seats, rules.pack(round.seats)
            self.two_discount = 12 if rules.two_goes_alone else i64(rules.two_needs_one_fewer)
            self.equal_allowed = rules.equal_allowed
        unseen = self.pack - public.set_aside - hand
        for player in round.players:
            unseen -= player.played
        self.hand = _upside_down(hand) if public.revolution else hand
        self.unseen = unseen = _upside_down(unseen) if public.revolution else unseen
        self.unseen_count = size(unseen)
        self.sure = 0
        closing = rules.closing_rank
        self.closing = closing if closing == NO_RANK else _turned(round, closing)
        self.forbidden = (
            _upside_down(rules.no_finish_on) if public.revolution else rules.no_finish_on
        )
        self._change(0, self.hand, True)
        for index in range(i64(3)):
            self.add(_UNSEEN, index, fewer(count(unseen, JOKER - index), 4), 0)
        self.add(_UNSEEN, 3, fewer(self.unseen_count // 8, 4), 0)
        self.turn = (
            4 - fewer(seats.how_many(public.waiting), 3) if public.phase == FOLLOW else i64(0)
        )
        if self.turn and (rules.equal_allowed or rules.cut_in):
            in_a_row, cards = fewer(public.in_a_row, 3), fewer(public.size, 3)
            self.add(_TRICK, i64(public.must_match), in_a_row - 1, cards - 1)
        self._look_round(round)

    def _look_round(self, round: PresidentRound) -> None:
        rules, public = round.rules, round.public
        rivals = seats.how_many(round.still_in) - 1
        self.add(_PLAYERS, i64(rules.many_laps), fewer(rivals, 5) - 1, 0)
        to_come = public.waiting if public.phase == FOLLOW else round.still_in
        if rules.many_laps:
            to_come = round.still_in & ~public.passed if rules.pass_locks_out else round.still_in
        self.to_come, self.seats_to_come = 0, to_come & ~seats.just(round.to_move)
        classes = self._classes() if self.reads_hands else i64(0)
        seat = round.to_move
        for step in range(rivals):
            seat = seats.next_after(round.still_in, seat)
            player = round.players[seat]
            cards = size(player.hand)
            where = i64(3) if step and step == rivals - 1 else fewer(step, 2)
            state = (
                i64(2)
                if seats.includes(public.passed, seat)
                else i64(seats.includes(to_come, seat))
            )
            self.add(_HAND, where, state, cards if cards < 7 else fewer(4 + cards // 2, 10))
            self.add(
                _ROLE,
                where,
                self._role(round, seat),
                fewer(size(player.played & above(ACE - 1)), 3),
            )
            if seats.includes(to_come, seat):
                self.to_come += set_of(fewer(cards, 13), 1)
            if self.reads_hands:
                self._read_hand(where, _hand_of(round, seat), classes)

    def _classes(self) -> i64:
        """Four bits for each rank: 0 for a joker, 1 for a 2, and more as more cards beat it."""
        held = (self.hand + self.unseen) & below(TWO)
        total, classes = size(held) + 1, set_of(TWO, 1)
        higher: i64 = 0
        for step in range(i64(TWO)):
            rank = ACE - step
            classes += set_of(rank, 3 + higher * 5 // total if higher else i64(2))
            higher += count(held, rank)
        return classes

    def _read_hand(self, where: i64, hand: Cards, classes: i64) -> None:
        self.work += 3
        self.add(
            _THEIR_HAND, where, fewer(size(one_of_each(hand)), 8), fewer(size(hand & above(ACE)), 2)
        )
        while hand:
            rank = lowest_rank(hand)
            self.add(_THEIR_SET, where, count(classes, rank), fewer(count(hand, rank), 3) - 1)
            hand &= ~only(rank)

    def _read_answers(self, round: PresidentRound, kind: i64, rank: i64, number: i64) -> None:
        """What the players still to come can do about a set."""
        ordinary: i64 = 0
        only_top, can_match, can_finish = False, False, False
        for seat in range(round.seats):
            if seats.includes(self.seats_to_come, seat):
                hand = _hand_of(round, seat)
                answers = self._answers(hand, rank, number)
                ordinary += i64(answers & below(TWO) != 0)
                only_top = only_top or (answers != 0 and not answers & below(TWO))
                can_match = can_match or count(hand, rank) >= number
                can_finish = can_finish or (answers != 0 and size(hand) <= number)
        matched = 2 * i64(can_match and self.equal_allowed)
        self.add(_ANSWERS, 2 * kind + i64(can_finish), fewer(ordinary, 2), matched + i64(only_top))

    def _read_matches(self, round: PresidentRound, kind: i64, rank: i64, number: i64) -> None:
        """Which of the next three players could lay an equal set: whole, or by splitting one."""
        seat = round.to_move
        for step in range(fewer(seats.how_many(self.seats_to_come), 3)):
            seat = seats.next_after(self.seats_to_come, seat)
            held = count(_hand_of(round, seat), rank)
            self.add(_THEIR_MATCH, step, kind, i64(held >= number) + i64(held > number))

    def _role(self, round: PresidentRound, seat: i64) -> i64:
        """A seat's role, from 0 (it had two cards or more in tribute) to 4 (it paid as many)."""
        lower = opposite(seat, round.seats)
        if seat < lower:
            return 2 - fewer(round.rules.exchanged(seat, round.seats), 2)
        return 2 + fewer(round.rules.exchanged(lower, round.seats), 2) if seat > lower else i64(2)

    def weigh(self, round: Round, move: Move) -> None:
        assert isinstance(round, PresidentRound)
        public, kind = round.public, move.kind
        if kind == moves.PLAY:
            self._weigh_play(round, move)
        elif kind == moves.PASS:
            self._weigh_pass(round)
        elif kind == moves.CUT:
            self._weigh_play(round, move)
            self.add(_SPECIAL, 2, move.count, 0)
        elif kind == moves.WAIT:
            self._keep(self.hand, _NO_CONTROL)
            self.add(_SPECIAL, 2, 4 + self.turn, 0)
        elif kind == moves.GIVE:
            self._keep(self.hand - move.cards, _NO_CONTROL)
            self.add(_GIVEN, round.to_move, lowest_rank(move.cards), 0)
            self.add(_GIVEN, round.to_move, highest_rank(move.cards), 0)
        else:
            block = 2 * round.to_move + public.refusals
            if kind == moves.REFUSE:
                self.add(_OFFER, block, 15, 0)
            else:
                lowest, highest = lowest_rank(public.offer), highest_rank(public.offer)
                self.add(_OFFER, block, lowest, 0)
                self.add(_OFFER, block, highest, 0)
                if lowest == highest:
                    self.add(_OFFER, block, 14, 0)

    def _weigh_pass(self, round: PresidentRound) -> None:
        public, seat = round.public, round.to_move
        leader = seats.next_after(round.still_in, public.winning - 1)
        sits = 0 if leader == seat else 1 if seats.next_after(round.still_in, leader) == seat else 2
        rank, number = _turned(round, public.top), fewer(public.size, 13)
        self.add(_PASS, self.turn - 1, sits, self._threat(rank, number))
        if self.reads_hands:
            self._read_answers(round, 2, rank, number)
            if self.equal_allowed:
                self._read_matches(round, 3, rank, number)
        cards = size(round.players[public.winning].hand)
        self.add(_WINNER, band(cards, _HANDS), fewer(public.size, 3) - 1, 0)
        self._keep(self.hand, _NO_CONTROL)

    def _weigh_play(self, round: PresidentRound, move: Move) -> None:
        rules, public, turn = round.rules, round.public, self.turn
        rank, number = (
            _turned(round, move.rank),
            fewer(move.count if turn == 0 else public.size, 13),
        )
        left = self.hand - (_upside_down(move.cards) if public.revolution else move.cards)
        is_equal = move.rank == public.top
        in_a_row = public.in_a_row + move.count if is_equal else move.count
        closes = (rules.two_closes and rank == TWO) or (rules.four_closes and in_a_row >= 4)
        closes = closes or rank == self.closing or move.kind == moves.CUT
        followers = size(self.to_come & ~below(number))
        threat = i64(0) if closes or not followers else self._threat(rank, number)
        self.add(_LAID, turn, threat, fewer(number, 3) - 1)
        self._keep(left, _SURE if threat == 0 else 2 if threat <= 3 else 1)
        ranks = one_of_each(left)
        under, over = fewer(size(ranks & below(rank)), 3), fewer(size(ranks & above(rank)), 3)
        self.add(_ORDER, 2 * turn + count(ranks, rank), under, over)
        if threat:
            if self.reads_hands:
                self._read_answers(round, i64(turn != 0), rank, number)
            self.add(_STANDING, turn, self._standing(rank), 0)
            finishers = fewer(count(self.to_come, number), 2)
            self.add(_REACH, fewer(followers, 3), finishers, i64(turn == 0))
            as_big = without(left, ONE_OF_EACH * (number - 1)) & above(rank)
            if as_big and (turn == 0 or rules.many_laps):
                self.add(
                    _COVER, fewer(number, 3) - 1, self._threat(highest_rank(as_big), number), 0
                )
        if (rules.equal_allowed or rules.cut_in) and not closes:
            equals = fewer(count(self.unseen, rank) // number, 2)
            self.add(_EQUAL, i64(is_equal), fewer(in_a_row, 3) - 1, equals)
        if self.equal_allowed and not closes:
            self._weigh_matches(round, rank, number, left, is_equal)
        if move.count >= 4 and rules.revolution:
            tilt = fewer(size(ranks & below(5)), 4) - fewer(size(ranks & above(7)), 3)
            self.add(_SPECIAL, 0, 3 + tilt, 0)
        if rules.no_finish_on:
            after = round.mover().hand - move.cards
            if not (after or only(move.rank)) & ~rules.no_finish_on:
                self.add(_SPECIAL, 1, 0, 0)
            elif after & rules.no_finish_on:
                self.add(_SPECIAL, 1, fewer(size(one_of_each(after & ~rules.no_finish_on)), 7), 0)

    def _weigh_matches(
        self, round: PresidentRound, rank: i64, number: i64, left: Cards, is_equal: bool
    ) -> None:
        unseen, rivals = count(self.unseen, rank), seats.how_many(round.still_in) - 1
        next_hand = round.players[seats.next_after(round.still_in, round.to_move)].hand
        share = fewer(6 * size(next_hand) // (self.unseen_count + 1), 5)
        block = 3 * i64(is_equal) + fewer(rivals, 3) - 1
        self.add(_NEXT_MATCH, block, fewer(unseen // number, 3), share)
        block = 2 * i64(is_equal) + i64(number > 1)
        self.add(_SAME_RANK, block, fewer(count(left, rank), 2), fewer(unseen, 3))
        if self.reads_hands:
            self._read_matches(round, 2 if is_equal else i64(self.turn != 0), rank, number)

    def _keep(self, left: Cards, control: i64) -> None:
        """The mover is left with these cards."""
        self._change(self.hand, left, False)
        ranks = one_of_each(left)
        sets, sure = size(ranks), size(ranks & self.sure)
        self.add(_SIZE, fewer(size(left), 14), 0, 0)
        self.add(_SETS, control, fewer(sets, 9), 0)
        self.add(_LOSERS, control, fewer(sets - sure, 4), fewer(sure, 2))
        if 0 < sets <= 3:
            self._weigh_finish(left, 3 * i64(control == _SURE) + sets - 1)
        if left & self.forbidden:
            kept, others = size(left & self.forbidden), size(ranks & ~self.forbidden)
            self.add(_FORBIDDEN, fewer(kept, 3) - 1, i64(control == _SURE), fewer(others, 5))

    def _weigh_finish(self, left: Cards, block: i64) -> None:
        best = highest_rank(left)
        second = highest_rank(left & ~only(best) or left)
        to_second = (self._threat(second, fewer(count(left, second), 13)) + 2) // 3
        self.add(_FINISH, block, self._threat(best, fewer(count(left, best), 13)), to_second)

    def _change(self, old: Cards, new: Cards, notes_sure: bool) -> None:
        changed = old ^ new
        while changed:
            rank = lowest_rank(changed)
            changed &= ~only(rank)
            had, has = fewer(count(old, rank), 4), fewer(count(new, rank), 4)
            if rank >= TWO or rank == self.closing:
                top = rank - TWO if rank >= TWO else i64(2)
                if had:
                    self.remove(_TOP, top, had - 1, 0)
                if has:
                    self.add(_TOP, top, has - 1, 0)
                if notes_sure:
                    self.sure += set_of(rank, 1)
                continue
            standing = self._standing(rank)
            if had:
                self.remove(_SET, had - 1, standing, self._threat(rank, had))
            if has:
                threat = self._threat(rank, has)
                self.add(_SET, has - 1, standing, threat)
                if notes_sure and not threat:
                    self.sure += set_of(rank, 1)
            if self.equal_allowed:
                unseen = fewer(count(self.unseen, rank), 3)
                if 0 < had < 4:
                    self.remove(_MATCHABLE, had - 1, unseen, standing // 2)
                if 0 < has < 4:
                    self.add(_MATCHABLE, has - 1, unseen, standing // 2)

    def _standing(self, rank: i64) -> i64:
        higher = size(self.unseen & above(rank))
        return fewer(1 + higher * 9 // (self.unseen_count + 1), 9) if higher else i64(0)

    def _threat(self, rank: i64, number: i64) -> i64:
        return band(size(self._answers(self.unseen, rank, number)), _THREATS)

    def _answers(self, cards: Cards, rank: i64, number: i64) -> Cards:
        """For each rank, about how many sets of `cards` would beat a set."""
        higher = cards & above(rank)
        if number > 1:
            twos_needed = number - fewer(self.two_discount, number - 1)
            spare = (ONE_OF_EACH & below(TWO)) * (number - 1) + set_of(TWO, twos_needed - 1)
            higher = without(higher, spare)
        return higher


def _hand_of(round: PresidentRound, seat: i64) -> Cards:
    hand = round.players[seat].hand
    return _upside_down(hand) if round.public.revolution else hand


def _upside_down(cards: Cards) -> Cards:
    turned = cards & only(JOKER)
    for rank in range(i64(JOKER)):
        turned += set_of(TWO - rank, count(cards, rank))
    return turned


def _turned(round: PresidentRound, rank: i64) -> i64:
    return TWO - rank if round.public.revolution and rank != JOKER else rank


def _house_rules(rules: PresidentRules) -> list[bool]:
    """The ways in which they may differ from `classic`."""
    return [
        rules.pass_locks_out,
        rules.equal_allowed,
        rules.equal_skips,
        rules.equal_must_be_matched,
        not rules.two_needs_one_fewer,
        rules.two_goes_alone,
        rules.two_closes,
        rules.four_closes,
        rules.revolution,
        rules.no_finish_on != 0,
        rules.cut_in,
        rules.wild_jokers,
        rules.closing_rank != NO_RANK,
    ]
