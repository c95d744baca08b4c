"""Gymnasium's environment: one learner, and bots in the other seats."""

import warnings
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from defausse._ai.adapters import settings
from defausse._ai.adapters.arrays import Mask, Observation, seen_by, why_masked
from defausse._ai.adapters.settings import RulesSpec
from defausse._ai.arena.entrants import Entrant
from defausse._ai.batch.round_stream import ANY_SEAT, RoundStream
from defausse._ai.encoding.encoding import reward
from defausse._core.extras import built_in
from defausse._core.library import Game

Info = dict[str, Any]


class SoloEnv(gymnasium.Env[Observation, Any]):
    metadata = {"render_modes": settings.RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        name: str,
        players: int = 4,
        rules: RulesSpec = None,
        *,
        opponents: Entrant | Sequence[Entrant] = "regular",
        seat: int | None = None,
        strict: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self._encoding = encoding = settings.load_encoding(name, players, rules)
        opponents = built_in(opponents)
        if isinstance(opponents, str) or not isinstance(opponents, Sequence):
            opponents = [opponents] * (players - 1)
        if len(opponents) != players - 1:
            raise ValueError(f"{players} players take {players - 1} opponents, or one for all")
        if seat is not None and seat not in range(players):
            raise ValueError(f"there is no seat {seat}: they run from 0 to {players - 1}")
        seated = settings.opponents_from([None, *opponents], encoding.rules.game)
        self._stream = RoundStream(encoding, seated, ANY_SEAT if seat is None else int(seat), True)
        self._strict, self._is_reset = strict, False
        self.render_mode = settings.checked_render_mode(render_mode)
        self.actions, self.fields = encoding.actions, encoding.fields()
        self.observation_space = spaces.Box(0, 1, (len(encoding.layout),), np.float32)
        self.action_space = spaces.Discrete(len(self.actions))

    @property
    def game(self) -> Game:
        """The round in progress, hidden cards and all."""
        return self._current().game()

    @property
    def seat(self) -> int:
        """The learner's seat in this round."""
        return self._stream.seat

    def action_masks(self) -> Mask:
        """The mask of legal actions, under the name that sb3-contrib looks for."""
        mask: Mask = self._observed()["action_mask"]
        return mask

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        settings.reset(self._stream, seed, options)
        self._is_reset = True
        return self._seen()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        stream = self._current()
        if stream.is_over:
            raise RuntimeError("the round is over: call reset()")
        move, score, more = self._encoding.move(action), 0.0, Info()
        if stream.round.is_legal(move):
            stream.play(move)
            if stream.is_over:
                more["place"] = stream.round.ranking().index(stream.seat) + 1
        else:
            more = self._forfeit(why_masked(stream, action))
        if stream.is_over:
            score = reward(more["place"], self._encoding.players)
        observation, info = self._seen()
        return observation, score, stream.is_over, False, info | more

    def render(self) -> Any:
        return settings.render(self.game, self.seat, self.render_mode)

    # The vector environment steps the streams of many of these, and calls what follows.

    def _current(self) -> RoundStream:
        if not self._is_reset:
            raise RuntimeError("call reset() first")
        return self._stream

    def _forfeit(self, cause: str) -> Info:
        if self._strict:
            raise ValueError(cause)
        # Gymnasium's own checks, and its usual first loop, pick actions without the mask.
        warnings.warn(
            "a masked action forfeits the round: info['error'] says why it was refused, and "
            "strict=True raises that instead",
            stacklevel=3,
        )
        self._stream.is_over = True
        return {"place": self._encoding.players, "error": cause}

    def _seen(self) -> tuple[Observation, Info]:
        if self.render_mode == "human":
            self.render()
        seen = self._observed()
        return seen.pop("observation"), seen

    def _observed(self) -> Info:
        seen = seen_by(self._encoding, self._current().watcher, self.seat)
        if self._stream.is_over:
            # A vector environment ignores the next action, but a policy must have one to choose.
            seen["action_mask"].fill(0)
            seen["action_mask"][0] = 1
        return seen
