"""The bots, by name."""

import functools
import math
from collections.abc import Callable
from typing import Final, Protocol, SupportsIndex

from defausse._ai.cast import CAST, Creature
from defausse._ai.habits import Choice
from defausse._ai.search import monte_carlo
from defausse._ai.search.monte_carlo import Search
from defausse._ai.search.network import Network
from defausse._ai.search.policy import Careless, Policy
from defausse._ai.search.strategy import Strategy
from defausse._ai.search.weights import tables_of
from defausse._core.cards.moves import Move
from defausse._core.cards.rng import FOR_BOTS, Rng
from defausse._core.library.game import View, seat_view_of
from defausse._core.rounds.seat_view import SeatView
from defausse._games import Part


class Bot(Protocol):
    """Anything that chooses one of a view's legal moves."""

    def choose(self, view: View, /) -> Move | str: ...


LEVELS: Final = ("random", "lowest", "beginner", "regular", "advanced", "expert")
NAMES: Final = (*LEVELS, *CAST)
# The work that `expert` may put into a choice. Most choices are clear long before it is spent.
FULL_BUDGET: Final = 2_000_000
# `advanced` is `expert`'s search on this share of its budget.
ADVANCED_EFFORT: Final = 0.005
# Each searching level's share of the full budget.
SEARCHING: Final = {"advanced": ADVANCED_EFFORT, "expert": 1.0}
# The most that somebody should be kept waiting for: interpreted, the search is fifty times slower.
LIVE_EFFORT: Final = ADVANCED_EFFORT if monte_carlo.__file__.endswith((".py", ".pyc")) else 1.0
MOST_EFFORT: Final = 100

_BASELINE_PART: Final = Part("bot.baseline", "BASELINE", Policy)
_STRATEGY_PART: Final = Part("bot.strategy", "STRATEGY", Strategy)
_BEGINNER_SLIPS_ONE_IN: Final = 4
_HABITS_UNTIL: Final = 3  # on the scale of `Strategy.stalling`
# Enough to break out of a circle of pick-ups, and too little to cost a place.
_REGULAR_TEMPERATURE: Final = 12


def level_of(name: str) -> str:
    """A level's own name, or the level that a creature is nearest to."""
    return CAST[name].level if name in CAST else name


def effort_of(name: str) -> float:
    """How much a level or a creature searches, as a share of `expert`'s budget."""
    return SEARCHING.get(level_of(name), 0) * (CAST[name].effort if name in CAST else 1)


def thinks_long(name: str) -> bool:
    """Whether a bot takes long enough over a move for somebody to notice."""
    return effort_of(name) > ADVANCED_EFFORT


def playable(effort: float = LIVE_EFFORT) -> list[str]:
    """The levels and the creatures that need no more than `effort` to be what their name says."""
    return [name for name in NAMES if effort_of(name) <= effort]


@functools.cache
def strategy_of(game: str) -> Strategy:
    """A game needs only `bot/baseline.py`. With `bot/strategy.py` its bots play better."""
    return _STRATEGY_PART.find(game) or Strategy(_BASELINE_PART.of(game))


def policy_network(game: str, temperature: int = 0, *, hasty: bool = False) -> Network:
    """A network that picks moves from what the mover sees, more freely at a high `temperature`."""
    strategy = strategy_of(game)
    network = strategy.network(tables_of(game, "policy", strategy.row_count), False)
    network.temperature, network.is_hasty = temperature, hasty
    return network


def value_network(game: str) -> Network:
    """A network that guesses the place a move leads to, from all the hands of a sample."""
    strategy = strategy_of(game)
    return strategy.network(tables_of(game, "value", strategy.row_count), True)


def policy_of(level: str, game: str) -> Policy | None:
    """A policy for one table, for `lowest`, `beginner` or `regular`. The other levels have none."""
    strategy = strategy_of(game)
    match level:
        case "lowest":
            return strategy.lowest
        case "beginner":
            return Careless(strategy.lowest, _BEGINNER_SLIPS_ONE_IN)
        case "regular":
            return policy_network(game, _REGULAR_TEMPERATURE, hasty=True)
    return None


def search_for(
    seat_view: SeatView, rng: Rng, effort: float, stop: Callable[[], bool] | None = None
) -> Search:
    game, budget = seat_view.rules_in_force().game, int(FULL_BUDGET * effort)
    strategy = strategy_of(game)
    policy = value_network(game) if strategy.hands_are_known else policy_network(game)
    return Search(strategy, policy, value_network(game), seat_view, budget, rng, stop)


def search_to_play(
    seat_view: SeatView, rng: Rng, effort: float, stop: Callable[[], bool] | None = None
) -> Search:
    """A bot spreads its effort over the round, where the coach looks as hard at every choice."""
    share = strategy_of(seat_view.rules_in_force().game).share_of_budget(seat_view)
    return search_for(seat_view, rng, effort * share, stop)


def decision_of(view: View) -> SeatView:
    """What is behind a view whose seat is to move."""
    if not isinstance(view, View):
        raise TypeError(f"a bot chooses from game.view(seat), not from {type(view).__name__}")
    seat_view = seat_view_of(view)
    if not seat_view.legal_moves:
        raise ValueError("this view has no decision: its seat is not the one to move")
    return seat_view


class BuiltInBot:
    def __init__(self, name: str, rng: Rng, effort: float, stop: Callable[[], bool] | None) -> None:
        self._name = name
        self._rng = rng
        self._effort = effort
        self._stop = stop

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves`."""
        return self.choose_from(decision_of(view))

    def choose_from(self, seat_view: SeatView) -> Move:
        """Chooses a move. Only searching levels read the history, so the others may have none."""
        rng = self._rng
        legal, game = seat_view.legal_moves, seat_view.rules_in_force().game
        if len(legal) == 1:
            return legal[0]
        if self._name == "random":
            return legal[rng.below(len(legal))]
        if self._name in CAST:
            return self._in_the_style_of(CAST[self._name], seat_view)
        if policy := policy_of(self._name, game):
            return policy.choose_from(seat_view, rng)
        return search_to_play(seat_view, rng, self._effort, self._stop).best_move()

    def _in_the_style_of(self, creature: Creature, seat_view: SeatView) -> Move:
        rng, moves, game = self._rng, seat_view.legal_moves, seat_view.rules_in_force().game
        if creature.habit:
            strategy, round = strategy_of(game), seat_view.sample(rng)
            # A habit could keep a round going in circles.
            if rng.below(100) < creature.keenness and strategy.stalling(round) < _HABITS_UNTIL:
                moves = creature.habit(Choice(strategy, round, moves, rng)) or moves
        if len(moves) == 1:
            return moves[0]
        if creature.effort:
            return search_to_play(seat_view, rng, self._effort, self._stop).best_move(moves)
        policy = policy_network(game, creature.temperature, hasty=True)
        return policy.choose_among(seat_view.sample(rng), moves, rng)

    def __repr__(self) -> str:
        return f"<Bot {self._name}>"


def read_bot(spec: str) -> tuple[str, float]:
    """The bot and the effort that a name such as `expert@0.1` asks for."""
    name, scaled, written = spec.partition("@") if isinstance(spec, str) else (spec, "", "")
    if name not in NAMES:
        raise ValueError(f"unknown bot {repr(name)[:60]}: the bots are {', '.join(NAMES)}")
    try:
        effort = float(written) if scaled else 1.0
    except ValueError:
        effort = math.nan
    if not 0 < effort <= MOST_EFFORT:
        raise ValueError(
            f"{repr(spec)[:60]}: the effort is a number above 0 and up to {MOST_EFFORT}, "
            "as in expert@0.1"
        )
    return name, effort


def make_bot(
    name: str,
    seed: SupportsIndex | None,
    effort: float = MOST_EFFORT,
    stop: Callable[[], bool] | None = None,
) -> BuiltInBot:
    """A searching bot thinks with `effort` at most, as a share of `expert`'s budget.

    It asks `stop` between playouts, and once that says so it gives its best move so far.
    """
    bot, scale = read_bot(name)
    return BuiltInBot(bot, Rng(seed, FOR_BOTS), min(effort, scale * effort_of(bot)), stop)


def new_bot(name: str, seed: SupportsIndex | None = None) -> BuiltInBot:
    """A bot, such as "regular", "filou", or "expert@0.1" for a tenth of that level's search.

    New bots with the same seed make the same choice from equal views.
    """
    return make_bot(name, seed)
