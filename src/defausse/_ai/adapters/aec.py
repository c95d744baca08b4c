"""PettingZoo's AEC environment, with an agent in every seat."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from defausse._ai.adapters.arrays import seen_by
from defausse._ai.adapters.settings import RENDER_MODES, Options, checked_render_mode, render, reset
from defausse._ai.batch.round_stream import RoundStream
from defausse._ai.encoding.encoding import VERSION, Encoding, rewards
from defausse._core.library import Game


class _SetByReset:
    """An attribute that says why it is missing. `__getattr__` would slow all the others."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, env: object, owner: type) -> Any:
        raise AttributeError(f"there is no {self._name} yet: call reset() first")


class RoundEnv(AECEnv):  # type: ignore[misc]
    """A round as a PettingZoo environment.

    It checks its own calls, as PettingZoo's wrappers would take most of a step's time.
    """

    agents: Any = _SetByReset()
    agent_selection: Any = _SetByReset()
    rewards: Any = _SetByReset()
    terminations: Any = _SetByReset()
    truncations: Any = _SetByReset()
    infos: Any = _SetByReset()

    def __init__(self, encoding: Encoding, render_mode: str | None) -> None:
        super().__init__()
        self._encoding = encoding
        self._stream = RoundStream(encoding, [None] * encoding.players, 0, True)
        self._is_reset = False
        self.render_mode = checked_render_mode(render_mode)
        self.metadata = {
            "name": f"defausse_{encoding.rules.game}_v{VERSION}",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.actions, self.fields = encoding.actions, encoding.fields()
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (len(encoding.layout),), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self._seats
        }

    @property
    def game(self) -> Game:
        """The round in progress, hidden cards and all."""
        if not self._is_reset:
            raise RuntimeError("call reset() first")
        return self._stream.game()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Options = None) -> None:
        reset(self._stream, seed, options)
        self._is_reset = True
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos = {agent: {} for agent in self.agents}
        self._select(self.game.to_move)

    def agent_iter(self, max_iter: int = 2**63) -> "_Turns":
        return _Turns(self, max_iter)

    def observe(self, agent: str) -> dict[str, Any]:
        if not self._is_reset:
            raise RuntimeError("call reset() first")
        return seen_by(self._encoding, self._stream.watcher, self._seats[agent])

    def step(self, action: Any) -> None:
        game = self.game
        if not self.agents:
            raise RuntimeError("the round is over: call reset()")
        if game.is_over or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._select(self._encoding.play(game, action))

    def render(self) -> str | None:
        return render(self.game, self.game.to_move, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _select(self, seat: int | None) -> None:
        if seat is None:
            self._finish(self.game.ranking)
        else:
            self.agent_selection = self.possible_agents[seat]
        if self.render_mode == "human":
            self.render()

    def _finish(self, ranking: list[int]) -> None:
        self.rewards = dict(zip(self.agents, rewards(ranking), strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, True)
        for place, seat in enumerate(ranking, start=1):
            self.infos[self.agents[seat]] = {"place": place}
        self.agent_selection = self.agents[0]


class _Turns:
    """The agents in turn: PettingZoo's own iterable, made quicker with a generator."""

    def __init__(self, env: RoundEnv, most: int) -> None:
        self._env, self._most = env, most

    def __iter__(self) -> Iterator[str]:
        env, left = self._env, self._most
        while env.agents and left > 0:
            left -= 1
            yield env.agent_selection
