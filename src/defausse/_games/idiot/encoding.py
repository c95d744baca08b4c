"""Idiot's actions and observation."""

from typing import Final, final

from mypy_extensions import i64

from defausse._ai.encoding.encoding import CUTS, MOST_IN_A_SET, MOST_JOKERS, Encoding
from defausse._ai.encoding.feature_writer import FeatureWriter
from defausse._ai.encoding.watcher import Watcher
from defausse._core.cards import moves
from defausse._core.cards.hands import (
    ONE_OF_EACH,
    Cards,
    count,
    lowest_rank,
    nth_card,
    only,
    ranks_of,
    set_of,
    size,
)
from defausse._core.cards.moves import Move
from defausse._core.cards.ranks import JOKER, NO_RANK
from defausse._core.cards.rng import Rng
from defausse._core.library.game import Game
from defausse._core.rounds.round import Round
from defausse._core.rounds.rules import MOST_PLAYERS, Rules
from defausse._core.rounds.seats import Seats, how_many, includes, just
from defausse._games.idiot.engine.memory import Memory
from defausse._games.idiot.engine.player import POSITIONS
from defausse._games.idiot.engine.public_state import ATTACK, MATCH, OPENING, OVER, SWAP, TURN
from defausse._games.idiot.engine.round import IdiotRound
from defausse._games.idiot.engine.rules import HAND, STALEMATE

_ONE_OF_EACH: Final = ONE_OF_EACH - set_of(JOKER, 1)
_ACTIONS: Final = (
    *moves.plays_from(_ONE_OF_EACH * MOST_IN_A_SET),
    *[moves.PASS_MOVE, moves.PICKUP_MOVE, moves.STOP_MOVE, moves.CHANCE_MOVE],
    *[moves.flip(position + 1) for position in range(POSITIONS)],
    *moves.selections(moves.PICKUP, _ONE_OF_EACH, 1),
    *moves.selections(moves.UP, _ONE_OF_EACH * HAND, HAND),
    *CUTS,
    *[moves.attack(seat) for seat in range(MOST_PLAYERS)],
    *moves.plays_from(set_of(JOKER, MOST_JOKERS)),
    moves.Move(moves.PICKUP, set_of(JOKER, 1)),
    *[up for up in moves.selections(moves.UP, ONE_OF_EACH * HAND, HAND) if up.cards & only(JOKER)],
)


@final
class IdiotWatcher(Watcher):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        round = self.round
        assert isinstance(round, IdiotRound)
        self.own: Final = round
        self.memory: Final = Memory(round.rules, round.seats)
        self._pack: Final = round.rules.pack(round.seats)
        self._picked_up: Seats = 0

    def catch_up(self) -> None:
        history, memory = self.own.history, self.memory
        if history is not None:
            for index in range(memory.watched, i64(len(history))):
                memory.watch(history, index)

    def prefetch(self) -> i64:
        round, memory = self.own, self.memory
        history, public = round.history, round.public
        read = round.to_move + public.phase + public.idle_moves + memory.watched + len(memory.pile)
        for seat in range(round.seats):
            read ^= round.players[seat].face_down ^ memory.hands[seat].at_most
        return read if history is None else read + len(history)

    def forget(self) -> None:
        history = self.own.history
        if history is None:
            return
        self.catch_up()
        # The rule that a refusal names depends on who has ever picked up.
        kept = how_many(self._picked_up)
        for index in range(kept, i64(len(history))):
            event = history[index]
            if event.kind == "pickup" and not includes(self._picked_up, event.seat):
                self._picked_up |= just(event.seat)
                history[kept] = event
                kept += 1
        while len(history) > kept:
            history.pop()
        self.memory.watched = kept

    def hand(self, seat: i64) -> Cards:
        return self.own.players[seat].hand

    def known(self, observer: i64, seat: i64) -> Cards:
        """The cards that `observer` knows to be in a hand, once this has caught up."""
        if seat == observer:
            return self.hand(seat)
        return i64(0) if self.own.public.phase == SWAP else self.memory.hands[seat].known

    def face_up(self, observer: i64, seat: i64) -> Cards:
        """I3: the choices are shown together."""
        player, is_swapping = self.own.players[seat], self.own.public.phase == SWAP
        return player.dealt_face_up if is_swapping and seat != observer else player.face_up

    def forced_move(self) -> Move | None:
        round = self.own
        if round.public.phase != TURN or round.playable():
            return None
        others = round.other_moves(False)
        return others[0] if len(others) == 1 else None

    def guess_hand(self, seat: i64, rng: Rng) -> Cards:
        self.catch_up()
        round, hands = self.own, self.memory.hands
        hand, at_most = hands[seat].known, hands[seat].at_most
        # The choice of face-up cards rests on no other hand, so there is nothing to guess.
        if round.public.phase == SWAP or hand == self.hand(seat):
            return self.hand(seat)
        unseen = self._pack - round.public.pile - round.public.burned
        for other in range(round.seats):
            player = round.players[other]
            unseen -= player.face_up + (
                player.hand if other == round.to_move else hands[other].known
            )
        for _card in range(size(self.hand(seat)) - size(hand)):
            possible = unseen & ranks_of(at_most)
            rank, _which = nth_card(possible, rng.below(size(possible)))
            card = set_of(rank, 1)
            hand, unseen, at_most = hand + card, unseen - card, at_most - card
        return hand

    def swap_hand(self, seat: i64, cards: Cards) -> Cards:
        player = self.own.players[seat]
        hand, player.hand = player.hand, cards
        return hand


@final
class IdiotEncoding(Encoding):
    def __init__(self, rules: Rules, players: i64) -> None:
        super().__init__(rules, players, _ACTIONS)

    def watcher(self, game: Game) -> Watcher:
        return IdiotWatcher(game)

    def write_own(self, watcher: Watcher, observer: i64, writer: FeatureWriter) -> None:
        assert isinstance(watcher, IdiotWatcher)
        watcher.catch_up()
        round, seats = watcher.own, self.players
        public, unseen = round.public, self.pack - round.public.pile - round.public.burned
        writer.one_of("phase", public.phase, OVER + 1)
        for seat in range(seats):
            unseen -= watcher.known(observer, seat) + watcher.face_up(observer, seat)
        writer.cards("unseen", unseen)
        for nth in range(seats):
            writer.number("cards", size(watcher.hand(self.seat_at(observer, nth))), self.pack_size)
        for nth in range(i64(1), seats):
            writer.cards("known", watcher.known(observer, self.seat_at(observer, nth)))
        for nth in range(seats):
            writer.cards("face_up", watcher.face_up(observer, self.seat_at(observer, nth)))
        face_down: i64 = 0
        for nth in range(seats):
            player = round.players[self.seat_at(observer, nth)]
            face_down |= player.face_down_pattern() << (nth * POSITIONS)
        writer.flags("face_down", face_down, seats * POSITIONS)
        writer.flags("ready", self.turned(observer, public.swapped), seats)
        writer.number("stock", public.stock, self.pack_size)
        writer.cards("pile", public.pile)
        writer.rank("top", public.top)
        writer.number("in_a_row", public.in_a_row, 3)
        writer.rank("facing", public.facing)
        writer.cards("burned", public.burned)
        writer.rank("called", public.called if public.phase == OPENING else i64(NO_RANK))
        is_matching = public.phase == MATCH and observer == round.to_move
        writer.number("matched", round.matched if is_matching else i64(0), HAND)
        writer.number("skips", public.skips, 3)
        writer.flag("reversed", public.reversed)
        writer.number("idle_moves", public.idle_moves, STALEMATE)
        writer.flag("attacking", public.phase == ATTACK)

    def mark_legal(self, round: Round, masks: bytearray, start: i64) -> None:
        assert isinstance(round, IdiotRound)
        cards = round.playable()
        for move in round.other_moves(cards != 0):
            masks[start + self.number(move)] = 1
        while cards:
            rank = lowest_rank(cards)
            self.mark_sets(rank, 1, count(cards, rank), masks, start)
            cards &= ~only(rank)

    def longest_round(self) -> int:
        # I19: each card can be drawn and burned once, and a seat has six table cards and goes out.
        steps_of_progress = 2 * self.pack_size + 7 * self.players
        swaps_and_calls = 13 * self.players
        # Before each move, every other seat may be asked to cut in, and wait.
        asked = self.players if self.rules.options["cut_in"] else i64(1)
        return swaps_and_calls + STALEMATE * (steps_of_progress + 1) * asked


ENCODING: Final = IdiotEncoding
