"""OpenSpiel's information-set Monte Carlo tree search, as a bot for the arena."""

from typing import Any

import numpy as np
from open_spiel.python.algorithms import ismcts

from defausse._ai.adapters.spiel import SpielState, state_from_view
from defausse._core.library import View


class ISMCTS:
    """OpenSpiel's own `ISMCTSBot`, with one uniformly random playout from each new leaf."""

    def __init__(self, seed: int | None = None, simulations: int = 500, uct_c: float = 1) -> None:
        self._chance = np.random.RandomState(seed)
        self._simulations, self._uct_c = simulations, uct_c

    def choose(self, view: View) -> str:
        chance = self._chance
        state = state_from_view(view, chance.randint(2**31))
        if not view.legal_moves:
            raise ValueError("this view has no decision: its seat is not the one to move")
        search = ismcts.ISMCTSBot(
            state.get_game(), _Playouts(chance), self._uct_c, self._simulations, random_state=chance
        )
        # Its own sampler is not seeded.
        search.set_resampler(lambda root, seat: root.resample_from_infostate(seat, chance.random))
        return str(state.action_to_string(search.step(state)))


class _Playouts:
    """OpenSpiel's `RandomRolloutEvaluator`, but inside the engine, which is many times quicker."""

    def __init__(self, chance: np.random.RandomState) -> None:
        self._chance = chance

    def evaluate(self, state: SpielState) -> Any:
        return state.playout(self._chance.randint(2**31))

    def prior(self, state: SpielState) -> list[tuple[int, float]]:
        legal = state.legal_actions()
        return [(action, 1 / len(legal)) for action in legal]
