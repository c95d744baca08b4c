"""What the encodings of every game have in common. Trained policies rely on their layout."""

import functools
import operator
from typing import Any, Final

from mypy_extensions import i64

from defausse._ai.encoding.feature_writer import FeatureWriter
from defausse._ai.encoding.watcher import Watcher
from defausse._core.cards import moves
from defausse._core.cards.hands import Cards, count, set_of, size
from defausse._core.cards.moves import Move
from defausse._core.cards.ranks import NAMES, THREE
from defausse._core.cards.rng import Rng
from defausse._core.library.deals import seeded_deal
from defausse._core.library.game import Game, rules_of, start_game
from defausse._core.rounds.errors import IllegalMoveError, RulesError
from defausse._core.rounds.events import NOBODY
from defausse._core.rounds.round import Round
from defausse._core.rounds.rules import Rules
from defausse._core.rounds.seats import Seats, everybody
from defausse._games import GAMES, Part

# It is in the environments' names. Any change to an action or a field needs a new one.
VERSION: Final = 2
MOST_IN_A_SET: Final = 12
MOST_JOKERS: Final = 6
CUTS: Final[tuple[Move, ...]] = (
    *[moves.cut(rank, number) for rank in range(len(NAMES)) for number in (1, 2, 3)],
    moves.WAIT_MOVE,
)


class Encoding:
    """The actions and observations of one game, number of players and set of rules.

    It reads the round itself, hidden cards and all. The tests hold it to what a view shows.
    """

    def __init__(self, rules: Rules, players: i64, actions: tuple[Move, ...]) -> None:
        self.rules: Final = rules
        self.players: Final = players
        self.pack: Final[Cards] = rules.pack(players)
        self.pack_size: Final[i64] = size(self.pack)
        self.actions: Final = actions
        self._empty_mask: Final = bytes(len(actions))
        # Hashing a move is slow. The usual ones are found by `_slot`, and the others by `_key`.
        self._by_slot: Final = [0] * ((len(NAMES) + len(moves.VERBS)) << 4)
        self._by_key: Final[dict[int, int]] = {}
        for number, move in enumerate(actions):
            if _slot(move) >= 0:
                self._by_slot[_slot(move)] = number
            else:
                self._by_key[_key(move)] = number
        # The field and the greatest value of each entry of an observation.
        self.layout: Final[list[tuple[str, int]]] = []
        writer = FeatureWriter(self.layout, count(self.pack, THREE))
        self.write(self.watcher(self.deal(0)), 0, writer)
        # Every observation ends with the rules, so they are written once.
        self._rules_field: Final = _rules_field(rules, self.layout)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.rules, self.players)

    def __deepcopy__(self, memo: object) -> "Encoding":
        return self

    # What each game says

    def watcher(self, game: Game) -> Watcher:
        """A new one of the game's own kind, for `watch`."""
        raise NotImplementedError

    def write_own(self, watcher: Watcher, observer: i64, writer: FeatureWriter) -> None:
        """The game's own fields, with the seats clockwise from the observer."""
        raise NotImplementedError

    def mark_legal(self, round: Round, masks: bytearray, start: i64) -> None:
        """The mask of the seat to move. A game may know a quicker way."""
        for move in round.legal_moves():
            masks[start + self.number(move)] = 1

    def longest_round(self) -> int:
        """The most moves that a round can have."""
        raise NotImplementedError

    # Rounds

    def deal(self, seed: int, deck: object = None) -> Game:
        """The round that `new_game` gives."""
        rules = self.rules
        return start_game(rules, self.players, seeded_deal(rules, self.players, Rng(seed), deck))

    def watch(self, game: Game) -> Watcher:
        """Follows a game, which may be an evening's first round where these rules are a later's."""
        watcher, rules = self.watcher(game), rules_of(game)
        is_ours = rules is self.rules or rules.options == self.rules.options
        watcher.rules_field = self._rules_field if is_ours else _rules_field(rules, None)
        return watcher

    # Observations

    def write(self, watcher: Watcher, seat: i64, writer: FeatureWriter) -> None:
        """Writes a seat's observation."""
        players, places = self.players, watcher.places()
        to_move, turn = watcher.to_move_for(seat), watcher.round.whose_turn()
        writer.one_of("seat", seat, players)
        writer.one_of("to_move", self.from_observer(seat, to_move), players)
        for nth in range(players):
            writer.number("place", places >> (self.seat_at(seat, nth) << 2) & 15, players)
        writer.cards("hand", watcher.hand(seat))
        self.write_own(watcher, seat, writer)
        writer.flag("cutting", to_move != turn)
        writer.one_of("turn", self.from_observer(seat, turn), players)
        writer.repeat(watcher.rules_field)

    def show(self, watcher: Watcher, seat: i64) -> tuple[bytes, bytearray]:
        """The observation and the mask of a seat's view."""
        writer, mask = FeatureWriter(None, 0), bytearray(self._empty_mask)
        self.write(watcher, seat, writer)
        if seat == watcher.to_move_for(seat):
            self.mark_legal(watcher.round.asking(seat), mask, 0)
        return writer.take(), mask

    def fields(self) -> dict[str, slice]:
        fields: dict[str, slice] = {}
        for at, (name, _most) in enumerate(self.layout):
            fields[name] = slice(fields[name].start if name in fields else at, at + 1)
        return fields

    def from_observer(self, observer: i64, seat: i64) -> i64:
        if seat == NOBODY:
            return seat
        return seat - observer if seat >= observer else seat - observer + self.players

    def seat_at(self, observer: i64, nth: i64) -> i64:
        """The seat that is `nth` clockwise from the observer."""
        seat = observer + nth
        return seat if seat < self.players else seat - self.players

    def turned(self, observer: i64, group: Seats) -> Seats:
        """Numbers a group of seats from the observer."""
        return (group | group << self.players) >> observer & everybody(self.players)

    # Actions

    def number(self, move: Move) -> i64:
        slot = _slot(move)
        return self._by_slot[slot] if slot >= 0 else self._by_key[_key(move)]

    def mark_sets(self, rank: i64, fewest: i64, sizes: i64, masks: bytearray, start: i64) -> None:
        """The plays of one rank, whose numbers follow each other."""
        first = start + self._by_slot[(rank << 4) + fewest]
        for at in range(first, first + sizes):
            masks[at] = 1

    def legal_actions(self, legal: list[Move]) -> list[int]:
        return sorted([int(self.number(move)) for move in legal])

    def move(self, action: Any) -> Move:
        try:
            number = operator.index(action)
        except TypeError:
            raise ValueError(f"an action is a whole number, not {repr(action)[:60]}") from None
        if not 0 <= number < len(self.actions):
            last = len(self.actions) - 1
            raise ValueError(f"there is no action {number}: they run from 0 to {last}")
        return self.actions[number]

    def play(self, game: Game, action: Any) -> int | None:
        """Gives the next seat to move. A bad action raises a `ValueError`, and changes nothing."""
        move = self.move(action)
        try:
            game.play(move)
        except IllegalMoveError as error:
            cause = f"{error}. The mask allows {self.legal_actions(game.legal_moves())}"
        else:
            return game.to_move
        raise ValueError(f"action {action} is masked: {cause}")


_ENCODING_PART: Final = Part("encoding", "ENCODING", type)


@functools.lru_cache(maxsize=32)
def encoding_for(rules: Rules, players: int) -> Encoding:
    rules.check_players(players)
    for option in GAMES[rules.game].options:
        if not option.encoded and rules.options[option.key] != option.classic:
            message = f"{option.key}: the encoding cannot hold this house rule"
            raise RulesError(message, "beyond-encoding", {"keys": option.key})
    encoding: Encoding = _ENCODING_PART.of(rules.game)(rules, players)
    return encoding


def rewards(ranking: list[int]) -> list[float]:
    """Each seat's reward: 1 for first, -1 for last, and even steps between."""
    return [reward(ranking.index(seat) + 1, len(ranking)) for seat in range(len(ranking))]


def reward(place: int, players: int) -> float:
    return (players + 1 - 2 * place) / (players - 1)


def _slot(move: Move) -> i64:
    """A small number for a plain set or a move without cards, and -1 for any other."""
    if not move.cards:
        return ((move.kind + 14) << 4) + move.position + move.target + 1
    if move.kind == moves.PLAY and move.cards == set_of(move.rank, move.count):
        return (move.rank << 4) + move.count
    return -1


def _key(move: Move) -> int:
    return int(move.cards << 5 | move.kind)


def _rules_field(rules: Rules, layout: list[tuple[str, int]] | None) -> bytes:
    """The options, in the order of their keys."""
    writer = FeatureWriter(layout)
    options = {it.key: it for it in GAMES[rules.game].options if it.encoded}
    for key in sorted(options):
        option = options[key]
        value = rules.options[option.key]
        if isinstance(value, bool):
            writer.flag("rules", value)
        elif not isinstance(value, tuple):
            writer.one_of("rules", option.values.index(value), len(option.values))
        elif option.shape == "pair":
            for half in value:
                writer.one_of("rules", option.values.index(half), len(option.values))
        else:
            for rank in option.values:
                writer.flag("rules", rank in value)
    return writer.take()
