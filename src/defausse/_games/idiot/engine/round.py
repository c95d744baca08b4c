"""A round of Idiot: what each move does."""

from typing import Final, final

from mypy_extensions import i64

from defausse._core.cards import moves
from defausse._core.cards.hands import (
    Cards,
    count,
    fewer,
    heap,
    holds,
    lowest_rank,
    only,
    set_of,
    size,
)
from defausse._core.cards.moves import Move, nth_play, plays_from
from defausse._core.cards.ranks import ACE, JOKER, NO_RANK, TWO
from defausse._core.cards.rng import Rng
from defausse._core.rounds import seats
from defausse._core.rounds.events import NOBODY
from defausse._core.rounds.round import Round
from defausse._core.rounds.seats import Seats
from defausse._games.idiot.engine.legal_moves import attacks, cutting_cards, other_moves, playable
from defausse._games.idiot.engine.memory import Memory
from defausse._games.idiot.engine.player import POSITIONS, Player
from defausse._games.idiot.engine.public_state import (
    AGAIN,
    ATTACK,
    MATCH,
    OPENING,
    OVER,
    SWAP,
    TURN,
    PublicState,
)
from defausse._games.idiot.engine.rules import CARDS_DEALT, HAND, STALEMATE, IdiotRules


@final
class IdiotRound(Round):
    def __init__(
        self, rules: IdiotRules, public: PublicState, players: list[Player], deck: bytes
    ) -> None:
        super().__init__(len(players))
        self.rules: Final = rules
        self.public: Final = public
        self.players: Final = players
        # The stock is the last `public.stock` cards of it.
        self.deck: Final = deck
        # How many cards of the rank just played the last draw brought (I8).
        self.matched: i64 = 0
        # As it was when a view was last taken.
        self.memory: Memory | None = None

    def fork(self) -> "IdiotRound":
        players = [player.copy() for player in self.players]
        twin = IdiotRound(self.rules, self.public.copy(), players, self.deck)
        twin.take_turn_order(self)
        twin.matched = self.matched
        return twin

    def copy(self) -> Round:
        twin = super().copy()
        assert isinstance(twin, IdiotRound)
        twin.memory = self.memory
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        state = {**self.turn_order(), "matched": self.matched}
        return IdiotRound, (self.rules, self.public, self.players, self.deck), state

    def remembered(self) -> Memory:
        """What somebody who has watched every move knows."""
        history, memory = self.history, self.memory
        if history is None or memory is None:
            memory = Memory(self.rules, self.seats)
        if history is not None:
            memory = self.memory = memory.caught_up(history)
        return memory

    # What may be done

    def mover(self) -> Player:
        return self.players[self.to_move]

    def opponents(self) -> Seats:
        return self.still_in & ~seats.just(self.to_move)

    def playable(self) -> Cards:
        if self.cutters:
            return 0
        return playable(self.rules, self.public, self.mover(), self.matched)

    def other_moves(self, can_play: bool) -> tuple[Move, ...]:
        if self.cutters:
            return self.cut_or_wait()
        if self.public.phase == ATTACK:
            return attacks(self.opponents())
        return other_moves(self.rules, self.public, self.mover(), can_play)

    def cutting_cards(self, seat: i64) -> Cards:
        return cutting_cards(self.rules, self.public, self.players[seat])

    def legal_moves(self) -> list[Move]:
        cards = self.playable()
        legal = plays_from(cards)
        for move in self.other_moves(cards != 0):
            legal.append(move)
        return legal

    def is_legal(self, move: Move) -> bool:
        cards = self.playable()
        if move.kind == moves.PLAY:
            return move.cards == set_of(move.rank, move.count) and holds(cards, move.cards)
        return move in self.other_moves(cards != 0)

    def random_move(self, rng: Rng) -> Move:
        if self.public.phase == SWAP:
            player = self.mover()
            return moves.random_selection(moves.UP, player.hand + player.face_up, HAND, rng)
        cards = self.playable()
        others = self.other_moves(cards != 0)
        plays = size(cards)
        index = rng.below(plays + len(others))
        return nth_play(cards, index) if index < plays else others[index - plays]

    def deciding(self) -> list[int]:
        if self.public.phase == SWAP:
            return seats.listed(self.still_in & ~self.public.swapped)
        return super().deciding()

    def decided_early(self) -> i64:
        return (
            seats.how_many(self.public.swapped >> self.to_move)
            if self.public.phase == SWAP
            else i64(0)
        )

    # What a move does

    def apply(self, move: Move) -> None:
        kind, public = move.kind, self.public
        if kind == moves.UP:
            self._swap(move.cards)
        elif kind == moves.PASS:
            self._pass_the_call()
        elif kind == moves.WAIT:
            self.wait()
        else:
            public.idle_moves += 1
            self._take_turn(move)
            if public.idle_moves >= STALEMATE:  # I19
                self.tell("stalemate", NOBODY, 0)
                self._end()
            elif self.rules.cut_in:
                self.ask_cutters()

    def _take_turn(self, move: Move) -> None:
        kind = move.kind
        if kind == moves.PLAY:
            self._play(move.rank, move.count)
        elif kind == moves.PICKUP:
            if move.cards:
                self._take_face_up(move.rank)
            self._pick_up()
        elif kind == moves.STOP:
            self.tell("stop", self.to_move, 0)
            self._end_turn()
        elif kind == moves.FLIP:
            self._try_blind("flip", self.mover().turn_face_down(move.position), move.position)
        elif kind == moves.CHANCE:
            self._try_blind("chance", self._take_from_stock(), 0)
        elif kind == moves.ATTACK:
            self._attack(move.target)
        else:
            self._cut_in(move)

    def _swap(self, face_up: Cards) -> None:
        """I3."""
        public = self.public
        self.mover().lay_face_up(face_up)
        self.tell_privately("choose", self.to_move, face_up)
        public.swapped |= seats.just(self.to_move)
        if public.swapped != self.still_in:
            self.to_move = seats.first_of(self.still_in & ~public.swapped)
            return
        for seat in range(self.seats):
            self.tell("swap", seat, self.players[seat].face_up)
        self.to_move = 0
        public.phase = TURN
        if self.rules.opening == "call":
            public.phase = OPENING
            self.tell("call", NOBODY, set_of(public.called, 1))
        elif self.rules.opening == "lowest":
            self.to_move = lowest_holder(self.rules, [player.hand for player in self.players])

    def _pass_the_call(self) -> None:
        """I4."""
        public = self.public
        self.tell("pass", self.to_move, 0)
        self.to_move = seats.next_after(self.still_in, self.to_move)
        if self.to_move == 0 and public.called == ACE:
            public.phase = TURN
        elif self.to_move == 0:
            public.called += 1
            self.tell("call", NOBODY, set_of(public.called, 1))

    def _play(self, rank: i64, number: i64) -> None:
        """I5. Hand cards go before face-up ones (I13, I14)."""
        player = self.mover()
        from_hand = fewer(number, count(player.hand, rank))
        if from_hand:
            player.hand -= set_of(rank, from_hand)
            kind = "match" if self.public.phase == MATCH else "play"
            self.tell(kind, self.to_move, set_of(rank, from_hand))
        if number > from_hand:
            player.face_up -= set_of(rank, number - from_hand)
            self.tell("play_face_up", self.to_move, set_of(rank, number - from_hand))
            self._progress()
        self._lay(player, rank, number)

    def _cut_in(self, move: Move) -> None:
        """The round goes on as if it had been this player's turn."""
        player = self.mover()
        self.cutters = 0
        player.hand -= move.cards
        self.tell("cut", self.to_move, move.cards)
        self._lay(player, move.rank, move.count)

    def _try_blind(self, kind: str, rank: i64, position: i64) -> None:
        """I15."""
        self.tell(kind, self.to_move, set_of(rank, 1), position)
        self._progress()
        if self.public.fitting & only(rank):
            self._lay(self.mover(), rank, 1)
        else:
            self.public.pile += set_of(rank, 1)
            self._pick_up()

    def _lay(self, player: Player, rank: i64, number: i64) -> None:
        """A set reaches the pile: its powers, the draw, and who moves next."""
        rules, public = self.rules, self.public
        public.lay(rank, number, rules)
        is_last = public.stock == 0 and not player.has_cards()
        if is_last and rules.no_finish_on & only(rank):
            self.tell("foul", self.to_move, set_of(rank, number))
            self._pick_up()
            return

        burns = rules.burns(rank, public.in_a_row)
        if burns:
            self._burn()
        elif rank == rules.skip_rank:
            public.skips += number
        elif rank == rules.reverse_rank:
            public.reversed = not public.reversed
            self.tell("reverse", self.to_move, 0)
        self.matched = count(self._draw(player), rank)

        if is_last and not self._attacks():
            self._go_out()
        elif is_last:
            self._progress()  # H31: the player names a seat, and then goes out
            public.phase = ATTACK
        elif burns and rules.burner_plays_again:
            public.phase = TURN
        elif burns:
            self._pass_turn()
        elif rank == TWO and rules.two_plays_again:  # I9
            public.phase = AGAIN
        elif self.matched and rank != TWO and rules.drawn_match:  # I8
            public.phase = MATCH
            self.tell("drawn_match", self.to_move, set_of(rank, 1))
        else:
            self._end_turn()

    def _burn(self) -> None:
        """I10."""
        pile = self.public.clear_pile()
        self.public.burned += pile
        self.tell("burn", self.to_move, pile)
        self._progress()

    def _draw(self, player: Player) -> Cards:
        """I7."""
        drawn: Cards = 0
        if self.public.stock:
            for _card in range(fewer(HAND - size(player.hand), self.public.stock)):
                drawn += set_of(self._take_from_stock(), 1)
        if drawn:
            player.hand += drawn
            self.tell_privately("draw", self.to_move, drawn)
            self._progress()
        return drawn

    def _take_from_stock(self) -> i64:
        rank = self.deck[len(self.deck) - self.public.stock]
        self.public.stock -= 1
        return rank

    def _take_face_up(self, rank: i64) -> None:
        """H12."""
        player = self.mover()
        cards = set_of(rank, 1) if self.rules.takes_one_face_up else player.face_up & only(rank)
        player.face_up -= cards
        player.hand += cards
        self.tell("take_face_up", self.to_move, cards)
        self._progress()

    def _pick_up(self) -> None:
        """I6."""
        pile = self.public.clear_pile()
        self.mover().hand += pile
        self.tell("pickup", self.to_move, pile)
        self._pass_turn()

    def _end_turn(self) -> None:
        """Ends a turn in which the player has laid the top card."""
        if self._attacks():
            self.public.phase = ATTACK
        else:
            self._pass_turn()

    def _attacks(self) -> bool:
        """Whether the player who laid the top card has to name who plays next."""
        rules = self.rules
        if rules.attack_rank == NO_RANK or self.public.top != rules.attack_rank:
            return False
        has_won = rules.first_out_wins and not self.mover().has_cards()
        return not has_won and not seats.at_most_one(self.opponents())

    def _attack(self, target: i64) -> None:
        self.tell_towards("attack", self.to_move, target)
        if not self.mover().has_cards():
            self._leave()
        self.public.phase = TURN
        self.to_move = target

    def _pass_turn(self) -> None:
        self.public.phase = TURN
        seat = self.next_after(self.to_move)
        self.to_move = self._skip_from(seat) if self.public.skips else seat

    def _skip_from(self, seat: i64) -> i64:
        """The seat that plays once the skips that are owed have been made."""
        skips = self.public.skips
        if not self.rules.skips_wrap:
            skips = fewer(skips, seats.how_many(self.opponents()))
        for _skip in range(skips):
            self.tell("skip", seat, 0)
            seat = self.next_after(seat)
        self.public.skips = 0
        return seat

    def next_after(self, seat: i64) -> i64:
        return self.next_among(self.still_in, seat)

    def next_among(self, group: Seats, seat: i64) -> i64:
        if self.public.reversed:
            return seats.next_before(group, seat)
        return seats.next_after(group, seat)

    def _progress(self) -> None:
        """I19."""
        self.public.idle_moves = 0

    def _go_out(self) -> None:
        """I17."""
        self._leave()
        if seats.at_most_one(self.still_in) or self.rules.first_out_wins:
            self._end()
        else:
            self._pass_turn()

    def _leave(self) -> None:
        self.still_in -= seats.just(self.to_move)
        self.out.append(self.to_move)
        self.tell("out", self.to_move, 0)
        self._progress()

    def _end(self) -> None:
        """Those still in are ranked by fewest cards, then by lowest seat (I17, I19)."""
        left = self.still_in
        while left:
            best = seats.first_of(left)
            for seat in range(best + 1, self.seats):
                fewer = self.players[seat].card_count() < self.players[best].card_count()
                if fewer and seats.includes(left, seat):
                    best = seat
            self.out.append(best)
            left -= seats.just(best)
        self.public.phase = OVER
        self.to_move = NOBODY
        self.tell("end", NOBODY, 0)


def deal(rules: IdiotRules, players: i64, deck: bytes) -> IdiotRound:
    """I2: three cards at a time, in three laps."""
    round = IdiotRound(rules, PublicState(), [Player() for _ in range(players)], deck)
    round.history = []
    round.public.stock = len(deck) - players * CARDS_DEALT
    lap = players * HAND
    for seat in range(players):
        player, first = round.players[seat], seat * HAND
        for index in range(POSITIONS):
            player.put_face_down(index + 1, deck[first + index])
        player.face_up = player.dealt_face_up = heap(deck[lap + first : lap + first + HAND])
        player.hand = heap(deck[2 * lap + first : 2 * lap + first + HAND])
        round.tell_privately("deal", seat, player.hand)
        round.tell("show", seat, player.face_up)
    return round


def lowest_holder(rules: IdiotRules, hands: list[Cards]) -> i64:
    """Who opens under `opening = "lowest"`: seat 0 if nobody holds an ordinary card."""
    holder: i64 = 0
    lowest: i64 = JOKER
    for seat in range(len(hands)):
        ordinary = hands[seat] & rules.ordinary
        if ordinary and lowest_rank(ordinary) < lowest:
            holder, lowest = seat, lowest_rank(ordinary)
    return holder
