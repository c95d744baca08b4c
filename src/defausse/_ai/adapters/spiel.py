"""OpenSpiel's game, state and observer."""

import functools
from collections.abc import Callable, Mapping
from typing import Any, Final

import numpy as np
import pyspiel

from defausse._ai.adapters.arrays import encoding_of, seen_by
from defausse._ai.adapters.chance_nodes import ChanceHistory, outcome_text
from defausse._ai.adapters.spiel_parameters import DEFAULTS, encoding_from, parameters_of
from defausse._ai.encoding.encoding import Encoding, rewards
from defausse._ai.encoding.text import events_text, table_text
from defausse._core.library import Game, View, start_game
from defausse._core.library.game import seat_view_of
from defausse._games import GAMES

_SEATS: Final = pyspiel.PrivateInfoType


def register_games() -> None:
    for name in GAMES:
        pyspiel.register_game(_game_type(name), _loader(name))


def state_from_view(view: View, seed: int | None = None) -> "SpielState":
    """A state that fits a seat's view, with the unseen cards dealt at random."""
    return SpielState(_game_for(encoding_of(view)), view.sample(seed))


def _loader(name: str) -> type:
    """OpenSpiel drops it after Python has ended. A function would be freed then, and crash."""

    class Loader:
        def __new__(cls, parameters: Mapping[str, Any]) -> Any:
            return SpielGame(*encoding_from(name, parameters))

    return Loader


@functools.lru_cache(maxsize=32)
def _game_for(encoding: Encoding) -> "SpielGame":
    return SpielGame(encoding, parameters_of(encoding))


def _game_type(name: str) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"defausse_{name}",
        long_name=f"Defausse: {name.title()}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=GAMES[name].most,
        min_num_players=GAMES[name].fewest,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=DEFAULTS,
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, encoding: Encoding, parameters: Mapping[str, Any]) -> None:
        self.unshuffled = ChanceHistory(encoding)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.actions),
            max_chance_outcomes=self.unshuffled.distinct_outcomes(),
            num_players=encoding.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=encoding.longest_round(),
        )
        super().__init__(_game_type(encoding.rules.game), info, parameters)

    def __reduce__(self) -> tuple[object, ...]:
        return SpielGame, (self.unshuffled.encoding, self.get_parameters())

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return self.unshuffled.length()

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> "Observer":
        # Asked for its default observer, the C++ side passes the parameters alone.
        if not isinstance(kind, pyspiel.IIGObservationType):
            kind, parameters = pyspiel.IIGObservationType(perfect_recall=False), kind or parameters
        if parameters:
            raise ValueError("an observer takes no parameters")
        return Observer(self.unshuffled.encoding, kind)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones and serialises it through its attributes."""

    def __init__(self, game: SpielGame, round: Game | None = None) -> None:
        super().__init__(game)
        self._shuffle = game.unshuffled
        self._watcher = None if round is None else self._shuffle.encoding.watch(round)
        # Events alone do not tell them all: a `wait` leaves none.
        self._own_actions = [""] * game.num_players()

    def view(self, player: int) -> View:
        """What `player` knows, as our bots take it."""
        return self._dealt().view(player)

    def current_player(self) -> Any:
        if self._watcher is None:
            return pyspiel.PlayerId.CHANCE
        seat = self._watcher.game.to_move
        return pyspiel.PlayerId.TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self._watcher is not None and self._watcher.game.is_over

    def returns(self) -> list[float]:
        return rewards(self._dealt().ranking) if self.is_terminal() else [0.0] * self.num_players()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self._shuffle.outcomes() if self._watcher is None else []

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        if self._watcher is None:
            state = SpielState(self.get_game())
            for _ in self.history():
                outcomes, chances = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(outcomes[np.searchsorted(np.cumsum(chances[:-1]), sampler())])
            return state
        state = SpielState(self.get_game(), self.view(player).sample(int(sampler() * 2**53)))
        state._own_actions[player] = self._own_actions[player]
        return state

    def playout(self, seed: int | None = None) -> list[float]:
        """The returns of one random playout inside the engine. This state does not change."""
        round = self._dealt().copy()
        round.playout(seed)
        return rewards(round.ranking)

    def _legal_actions(self, player: int) -> list[int]:
        return self._shuffle.encoding.legal_actions(self._dealt().legal_moves())

    def _apply_action(self, action: int) -> None:
        encoding = self._shuffle.encoding
        if self._watcher is not None:
            seat = self._watcher.game.to_move
            encoding.play(self._watcher.game, action)
            assert seat is not None
            self._own_actions[seat] += f" {action}"
            return
        self._shuffle = self._shuffle.after(action)
        if deal := self._shuffle.deal():
            self._watcher = encoding.watch(start_game(encoding.rules, encoding.players, deal))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return outcome_text(action)
        return str(self._shuffle.encoding.move(action))

    def _dealt(self) -> Game:
        if self._watcher is None:
            raise ValueError("the pack is still being shuffled")
        return self._watcher.game

    def __str__(self) -> str:
        lines = [f"shuffle: {self._shuffle}"]
        if self._watcher is not None:
            lines.append(table_text(seat_view_of(self._dealt().view(None))))
            for seat, actions in enumerate(self._own_actions):
                hand = " ".join(map(str, self.view(seat).hand))
                lines.append(f"hand {seat}: {hand}; actions:{actions}")
        return "\n".join(lines)


class Observer:
    """OpenSpiel's observer. Only a seat's usual view has a tensor, as a history has no bound."""

    def __init__(self, encoding: Encoding, kind: Any) -> None:
        self._perfect_recall, self._is_public = kind.perfect_recall, kind.public_info
        self._private = kind.private_info
        self._is_of_a_seat = self._is_public and self._private == _SEATS.SINGLE_PLAYER
        self._encoding = encoding
        self.tensor: Any = None
        self.dict: dict[str, Any] = {}
        if self._is_of_a_seat and not self._perfect_recall:
            self.tensor = np.zeros(len(encoding.layout), np.float32)
            self.dict = {name: self.tensor[field] for name, field in encoding.fields().items()}

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            watcher = state._watcher
            self.tensor[:] = (
                seen_by(self._encoding, watcher, player)["observation"] if watcher else 0
            )

    def string_from(self, state: SpielState, player: int) -> str:
        if state._watcher is None:
            return f"seat: {player}\nphase: shuffle" if self._is_of_a_seat else "phase: shuffle"
        if self._is_of_a_seat:
            return self._seen_by(state, player)
        everybody = self._private == _SEATS.ALL_PLAYERS
        seats = range(state.num_players()) if everybody else [player]
        lines = [self._seen_by(state, None)] if self._is_public else []
        if self._private != _SEATS.NONE:
            lines += [self._secrets_of(state, seat) for seat in seats]
        return "\n".join(lines)

    def _seen_by(self, state: SpielState, seat: int | None) -> str:
        seat_view = seat_view_of(state._dealt().view(seat))
        if not self._perfect_recall:
            return table_text(seat_view)
        own = "" if seat is None else f"\nown actions:{state._own_actions[seat]}"
        return f"{table_text(seat_view)}\nevents: {events_text(seat_view.history)}{own}"

    def _secrets_of(self, state: SpielState, seat: int) -> str:
        view = state.view(seat)
        hand = f"hand {seat}: {' '.join(map(str, view.hand))}"
        if not self._perfect_recall:
            return hand
        seen = [event for event in seat_view_of(view).history if event.private and event.cards]
        return f"{hand}\nevents: {events_text(seen)}\nown actions:{state._own_actions[seat]}"
