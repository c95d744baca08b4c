"""What Gymnasium's `make_vec` gives: its own vector environment, stepped as a batch."""

import functools
from typing import Any, cast

import numpy as np
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from numpy.typing import NDArray

from defausse._ai.adapters.arrays import Mask, Observation, Rows, why_masked
from defausse._ai.adapters.single_agent import Info, SoloEnv
from defausse._ai.batch.rows import DEAL, STAY


class SoloVectorEnv(SyncVectorEnv):
    """Many solo environments stepped at once. It gives what its `envs` would give one by one."""

    def __init__(
        self,
        num_envs: int,
        *,
        copy: bool = True,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        disable_env_checker: bool | None = None,
        **settings: Any,
    ) -> None:
        """`gymnasium.make` would take the last two for its wrappers. Here there are none."""
        if num_envs < 1:
            raise ValueError(f"num_envs must be 1 or more, not {num_envs}")
        makers = [functools.partial(SoloEnv, **settings)] * num_envs
        super().__init__(makers, copy, autoreset_mode=autoreset_mode)
        self._solos = cast(list[SoloEnv], self.envs)
        self._streams = [solo._stream for solo in self._solos]
        self._rows = Rows(self._streams, deals_at_once=False)
        self._over: NDArray[np.bool_] = np.zeros(num_envs, bool)
        self._steps = np.zeros(num_envs, int)
        self._most_steps = max_episode_steps if max_episode_steps and max_episode_steps > 0 else 0

    def action_masks(self) -> Mask:
        return self._rows.masks.copy()

    def reset(self, *, seed: Any = None, options: Info | None = None) -> tuple[Any, Info]:
        anew = (options or {}).get("reset_mask", slice(None))
        super().reset(seed=seed, options=options)
        self._steps[anew], self._over[anew] = 0, False
        self._rows.step()
        return self._shown({})

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, Info]:
        encoding, rows = self._solos[0]._current().encoding, self._rows
        numbers, over = rows.checked(actions), self._over
        for index in np.flatnonzero(over).tolist():
            if self.autoreset_mode == AutoresetMode.DISABLED:
                raise RuntimeError(f"round {index} is over: call reset()")
            numbers[index] = DEAL
        forfeits = self._forfeits(numbers)
        rows.step(numbers)
        places = rows.places[np.arange(self.num_envs), rows.seats].astype(int)
        places[list(forfeits)] = encoding.players
        self._steps = np.where(over, 0, self._steps + 1)
        terminated = places > 0
        truncated = (self._steps >= self._most_steps) & bool(self._most_steps)
        self._over = terminated | truncated
        infos: Info = {}
        if self.autoreset_mode == AutoresetMode.SAME_STEP:
            infos = self._deal_at_once(places, forfeits)
        elif terminated.any():
            infos = {"place": places, "_place": terminated.copy()}
            for index, forfeit in forfeits.items():
                infos = self._add_info(infos, forfeit, index)
        observations, infos = self._shown(infos)
        return observations, rows.reward_of_place.take(places), terminated, truncated, infos

    def _forfeits(self, actions: list[int]) -> dict[int, Info]:
        """Ends the rounds whose action is masked, and gives the info of each."""
        forfeits = {}
        for index in self._rows.writer.refused(actions):
            cause, solo = why_masked(self._streams[index], actions[index]), self._solos[index]
            forfeits[index] = solo._forfeit(f"round {index}: {cause}" if solo._strict else cause)
            actions[index] = STAY
        return forfeits

    def _deal_at_once(self, places: NDArray[np.int_], forfeits: dict[int, Info]) -> Info:
        """Deals anew each round that has ended, and gives their last observations and infos."""
        infos: Info = {}
        for index in np.flatnonzero(self._over).tolist():
            observation, last = self._solos[index]._seen()
            if places[index]:
                last |= forfeits.get(index, {"place": int(places[index])})
            infos = self._add_info(infos, {"final_obs": observation, "final_info": last}, index)
        if infos:
            self._rows.step(np.where(self._over, DEAL, STAY).tolist())
            self._steps[self._over] = 0
            self._over.fill(False)
        return infos

    def _shown(self, infos: Info) -> tuple[Observation, Info]:
        rows = self._rows
        if self.render_mode == "human":
            self.render()
        infos["action_mask"] = rows.masks.copy() if self.copy else rows.masks
        infos["_action_mask"] = np.ones(self.num_envs, bool)
        return rows.observations(None if self.copy else self._observations), infos
