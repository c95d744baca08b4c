"""What one seat knows of a round of Idiot, and the rounds that fit it."""

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from defausse._core.cards.hands import Cards, count, names, size, spread, without
from defausse._core.cards.moves import UP, random_selection
from defausse._core.cards.ranks import NAMES, NO_RANK
from defausse._core.cards.rng import Rng
from defausse._core.rounds.hidden_cards import HiddenCards
from defausse._core.rounds.seat_view import SeatView, seat_or_none
from defausse._core.rounds.seats import includes
from defausse._games.idiot.engine.memory import Memory
from defausse._games.idiot.engine.player import Player
from defausse._games.idiot.engine.public_state import MATCH, OPENING, PHASES, SWAP
from defausse._games.idiot.engine.round import IdiotRound, lowest_holder
from defausse._games.idiot.engine.rules import HAND, IdiotRules

if TYPE_CHECKING:
    from defausse._games.idiot.view_types import IdiotKeys


@final
class SeenPlayer:
    def __init__(self, player: Player, swap_is_hidden: bool) -> None:
        self.cards: Final = size(player.hand)
        self.face_up: Final = player.dealt_face_up if swap_is_hidden else player.face_up
        self.dealt_face_up: Final = player.dealt_face_up
        self.face_down: Final = player.face_down_positions()


@final
class IdiotSeatView(SeatView):
    def __init__(self, round: IdiotRound, seat: i64, memory: Memory | None = None) -> None:
        super().__init__(round, seat, round.players[seat].hand if seat >= 0 else 0)
        self.rules: Final = round.rules
        self.open: Final = round.public.copy()
        swapping = round.public.phase == SWAP
        self.players: Final = [
            SeenPlayer(round.players[other], swapping and other != seat)
            for other in range(round.seats)
        ]
        matching = round.public.phase == MATCH and seat == round.to_move
        self.matched: Final[i64] = round.matched if matching else 0
        self._memory: Final = round.remembered() if memory is None else memory

    def rules_in_force(self) -> IdiotRules:
        return self.rules

    def memory(self) -> Memory:
        """What watchers remember. It rests on public events alone, so every seat has the same."""
        return self._memory

    def known(self, seat: i64) -> Cards:
        """The cards that this seat has seen go into the hand of `seat`, and not leave."""
        if seat == self.seat:
            return self.hand
        return 0 if self.open.phase == SWAP else self.memory().hands[seat].known

    def unseen(self) -> Cards:
        cards = self.rules.pack(self.seats) - self.open.pile - self.open.burned
        for seat in range(self.seats):
            cards -= self.known(seat) + self.players[seat].face_up
        return cards

    def game_keys(self) -> "IdiotKeys":
        public = self.open
        # A playout keeps no history, and with it goes the order of the pile.
        pile = self.memory().pile if self.log.length else spread(public.pile)
        keys: IdiotKeys = {
            "phase": "cut" if self.is_cutting() else PHASES[public.phase],
            "seats": [
                {
                    "cards": player.cards,
                    "known": names(self.known(seat)),
                    "face_up": names(player.face_up),
                    "face_down": player.face_down.copy(),
                    "ready": includes(public.swapped, seat),
                }
                for seat, player in enumerate(self.players)
            ],
            "stock": public.stock,
            "pile": [NAMES[rank] for rank in pile],
            "facing": None if public.facing == NO_RANK else NAMES[public.facing],
            "lower": public.facing != NO_RANK and public.facing == self.rules.lower_rank,
            "burned": names(public.burned),
            "called": NAMES[public.called] if public.phase == OPENING else None,
            "direction": -1 if public.reversed else 1,
            "idle_moves": public.idle_moves,
        }
        if self.rules.cut_in:
            keys["turn"] = seat_or_none(self.turn)
        return keys

    def sample(self, rng: Rng) -> IdiotRound:
        hidden = IdiotHiddenCards(self, rng)
        hidden.settle(rng)
        return hidden.round(rng)


@final
class IdiotHiddenCards(HiddenCards):
    def __init__(self, seat_view: IdiotSeatView, rng: Rng) -> None:
        self.seat_view: Final = seat_view
        counts = [
            int(seat_view.players[seat].cards - size(seat_view.known(seat)))
            for seat in range(seat_view.seats)
        ]
        super().__init__(seat_view.unseen(), counts, rng)

    def hand(self, seat: i64) -> Cards:
        return self.seat_view.known(seat) + self.hands[seat].cards

    def faults(self) -> i64:
        seat_view = self.seat_view
        if not seat_view.log.length:
            return 0
        faults: i64 = 0
        remembered = seat_view.memory().hands
        for seat in range(seat_view.seats):
            faults += size(without(self.hands[seat].cards, remembered[seat].at_most))
        last_event = seat_view.log.at(seat_view.log.length - 1)
        if seat_view.rules.opening == "lowest" and last_event.kind == "swap":
            hands = [self.hand(seat) for seat in range(seat_view.seats)]
            faults += int(lowest_holder(seat_view.rules, hands) != seat_view.to_move)
        return faults

    def round(self, rng: Rng) -> IdiotRound:
        seat_view, rest = self.seat_view, self.left_over(rng)
        players: list[Player] = []
        for seat in range(seat_view.seats):
            seen = seat_view.players[seat]
            player = Player(self.hand(seat), seen.face_up, 0, seen.dealt_face_up)
            for position in seen.face_down:
                player.put_face_down(position, rest.pop())
            if (
                seat_view.open.phase == SWAP
                and seat != seat_view.seat
                and includes(seat_view.open.swapped, seat)
            ):
                six = player.hand + player.face_up
                player.lay_face_up(random_selection(UP, six, HAND, rng).cards)
            players.append(player)
        round = IdiotRound(seat_view.rules, seat_view.open.copy(), players, bytes(rest))
        seat_view.give_turn_order(round)
        round.matched = seat_view.matched
        if seat_view.open.phase == MATCH and seat_view.seat != seat_view.to_move:
            unseen_matches = count(self.hands[seat_view.to_move].cards, seat_view.open.top)
            round.matched = min(1 + unseen_matches, seat_view.memory().last_drawn)
        return round
