"""Trains a game's networks by self-play. It needs the compiled engine, and SciPy.

    python scripts/train.py idiot --value-alone
    python scripts/train.py president --afresh --steps 4000

It goes on from the stored networks, unless told to start afresh, as it must once the features have
changed. Install the project again afterwards, so that the bots read the new files.

Where hands are mostly known, a search lets the value network make the moves, so it should end its
training by playing them too. That is `--value-alone`, which leaves the policy as it is.
"""

import argparse
import random
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rich.progress import track
from scipy.sparse import csr_array  # type: ignore[import-untyped]

from defausse import RulesError
from defausse._ai.bots import strategy_of
from defausse._ai.search.network import ONE
from defausse._ai.search.rows import BITS_A_UNIT, UNITS_A_WORD, WORDS_A_ROW
from defausse._ai.search.self_play import SelfPlay, Traces
from defausse._ai.search.weights import as_rows
from defausse._core.cards.rng import Rng
from defausse._core.library.deals import seeded_deal
from defausse._core.library.house_rules import rules_from
from defausse._core.rounds.rules import Rules
from defausse._games import GAMES

Floats = NDArray[np.float32]

GAMES_FOLDER = Path(__file__).parent.parent / "src" / "defausse" / "_games"
UNITS = UNITS_A_WORD * WORDS_A_ROW
SIGNS = np.repeat(np.array([1, -1], np.float32), UNITS // 2)
SHIFTS = BITS_A_UNIT * np.arange(UNITS_A_WORD)
DECISIONS_A_BATCH = 1024
BATCHES_A_STEP = 12
PLAIN_SEATS = 0.06  # the share in which `lowest` plays, as some people do
DECAY = 0.02


@dataclass(frozen=True)
class Plan:
    """How to train the networks for one kind of table."""

    players: list[int]
    """Small tables are the most played, and teach the most for their time."""
    preset: str
    """Half of the rounds have these rules."""
    td_lambda: float
    doubt: float
    """How far the policy learns from what happened, and not from the value network's guesses."""
    temperature: int
    penalty: float = 0
    """In places, for each decision. With too little, self-play at Idiot drifts into stalemates."""
    options: dict[str, str] = field(default_factory=dict)
    """What every table of this kind has."""
    policy_rate: float = 0.0005
    value_rate: float = 0.0008

    def for_value_alone(self) -> "Plan":
        """Nearly greedy: with more noise, it learns to put things off until the other errs."""
        return replace(
            self, td_lambda=0.6, temperature=8, penalty=0.0005, policy_rate=0, value_rate=0.0005
        )


_AT_PRESIDENT = [3] * 3 + [4] * 12 + [5, 5, 6, 8]
# In the order of each game's tables of rows.
PLANS = {
    "idiot": [
        Plan([2], "classic", 0.8, 0.2, 25, 0.002, policy_rate=2e-4, value_rate=1e-4),
        Plan(
            [3] * 6 + [4] * 7 + [5, 6],
            "classic",
            0.85,
            0.2,
            25,
            0.002,
            policy_rate=2e-4,
            value_rate=1e-4,
        ),
    ],
    "president": [
        Plan(_AT_PRESIDENT, "classic", 0.6, 0.3, 40, options={"laps": "one"}),
        Plan(_AT_PRESIDENT, "france", 0.6, 0.3, 30, options={"laps": "many"}),
    ],
}


def tables(game: str, plan: Plan, chance: random.Random) -> Iterator[tuple[Rules, int]]:
    """Half have the plan's preset. The others have any, and most of those some options changed."""
    spec = GAMES[game]
    choices: list[tuple[Rules, int]] = []
    while len(choices) < 400:
        preset, players = plan.preset, chance.choice(plan.players)
        changes: dict[str, Any] = {}
        if chance.random() < 0.5:
            preset = chance.choice(list(spec.presets))
            for option in chance.sample(spec.options, chance.choice([0, 5, 8])):
                is_one = option.shape in ("choice", "power")
                values = option.values
                changes[option.key] = chance.choice(values) if is_one else chance.sample(values, 2)
        try:
            rules = rules_from(game, {"preset": preset, **changes, **plan.options})
            rules.check_players(players)
        except RulesError:
            continue
        choices.append((rules.after_first_round() if chance.random() < 0.8 else rules, players))
    while True:
        yield chance.choice(choices)


class Learner:
    """A network in floating point, which Adam fits."""

    def __init__(self, weights: Floats) -> None:
        self.weights = weights
        self.momentum, self.variance = np.zeros_like(weights), np.zeros_like(weights)
        self.updates = 0

    def features(self, traces: Traces) -> csr_array:
        codes = np.frombuffer(b"".join(traces.rows), "<u2").astype(np.int32)
        signs, starts = (1 - 2 * (codes & 1)).astype(np.float32), np.array([0, *traces.ends], "i4")
        return csr_array((signs, codes >> 1, starts), shape=(len(starts) - 1, len(self.weights)))

    def learn_values(self, rounds: SelfPlay, rate: float) -> None:
        """Fits the value network to the places that followed, by cross-entropy."""
        features, targets = self.features(rounds.moves_made), np.array(rounds.targets, np.float32)
        units = features @ self.weights
        signs = (units > 0) * SIGNS
        chances = 1 / (1 + np.exp(-np.einsum("ij,ij->i", units, signs)))
        signs *= ((chances - targets) / DECISIONS_A_BATCH)[:, None]
        self._update(features.T @ signs, rate)

    def learn_policy(self, rounds: SelfPlay, rate: float) -> None:
        """Down the slopes that self-play has worked out."""
        positions, options = self.features(rounds.positions), self.features(rounds.options)
        owners = np.array(rounds.position_of, np.int32)
        signs = ((positions @ self.weights)[owners] + options @ self.weights > 0) * SIGNS
        signs *= (np.array(rounds.slopes, np.float32) * (4 / DECISIONS_A_BATCH))[:, None]
        belongs = csr_array((np.ones(len(owners), np.float32), owners, np.arange(len(owners) + 1)))
        self._update(options.T @ signs + positions.T @ (belongs.T @ signs), rate)

    def _update(self, slopes: Floats, rate: float) -> None:
        self.updates += 1
        self.momentum += 0.1 * (slopes - self.momentum)
        self.variance += 0.002 * (slopes * slopes - self.variance)
        step = rate * (1 - 0.998**self.updates) ** 0.5
        self.weights *= 1 - rate * DECAY
        self.weights -= step * self.momentum / (np.sqrt(self.variance) + 1e-5)
        if self.updates % 100 == 0:
            # Unused rows would fade into the numbers that a processor is slowest with.
            self.momentum[abs(self.momentum) < 1e-25] = 0
            self.variance[self.variance < 1e-25] = 0


def packed(weights: Floats) -> bytes:
    units = np.rint(weights * ONE).astype(np.int64).reshape(-1, UNITS_A_WORD)
    words: NDArray[np.int64] = units @ (1 << SHIFTS)
    return words.astype("<i8").tobytes()


def unpacked(words: bytes) -> Floats:
    half = 1 << BITS_A_UNIT - 1
    raised = np.frombuffer(words, "<i8") + (half << SHIFTS).sum()
    units = (raised[:, None] >> SHIFTS & 2 * half - 1) - half
    weights: Floats = (units.reshape(-1, UNITS) / ONE).astype(np.float32)
    return weights


def untrained(game: str) -> Floats:
    shape = (strategy_of(game).row_count, UNITS)
    return np.random.default_rng(0).normal(0, 0.01, shape).astype(np.float32)


def train(game: str, plan: Plan, policy: Floats, value: Floats, steps: int, seed: int) -> None:
    """Changes the weights in place."""
    strategy, chance, rng = strategy_of(game), random.Random(seed), Rng(seed)
    actor, critic, upcoming = Learner(policy), Learner(value), tables(game, plan, chance)
    for step in track(range(steps), f"Training {game}"):
        judge = chooser = strategy.network([as_rows(packed(value))] * len(PLANS[game]), True)
        if plan.policy_rate:
            chooser = strategy.network([as_rows(packed(policy))] * len(PLANS[game]), False)
        chooser.temperature = plan.temperature
        pace = max(0.02, min(1, 1.3 * (1 - step / steps)))
        for _batch in range(BATCHES_A_STEP):
            rounds = SelfPlay(strategy, plan.td_lambda, plan.doubt, plan.penalty, rng)
            while len(rounds.targets) < DECISIONS_A_BATCH:
                rules, players = next(upcoming)
                plain = sum((chance.random() < PLAIN_SEATS) << seat for seat in range(players))
                start = GAMES[game].start(rules, players, seeded_deal(rules, players, rng))
                rounds.play(start.fork(), chooser, judge, plain)
            critic.learn_values(rounds, plan.value_rate * pace)
            if plan.policy_rate:
                actor.learn_policy(rounds, plan.policy_rate * pace)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(PLANS))
    parser.add_argument("--steps", type=int, default=2000, help="for each kind of table")
    parser.add_argument("--afresh", action="store_true")
    parser.add_argument("--value-alone", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    plans = [plan.for_value_alone() if given.value_alone else plan for plan in PLANS[given.game]]
    files = [GAMES_FOLDER / given.game / "bot" / f"{use}.bin" for use in ("policy", "value")]
    policies, values = (
        [untrained(given.game) for _ in plans]
        if given.afresh
        else np.split(unpacked(zlib.decompress(file.read_bytes())), len(plans))
        for file in files
    )
    for plan, policy, value in zip(plans, policies, values, strict=True):
        train(given.game, plan, policy, value, given.steps, given.seed)
    for file, networks in zip(files, (policies, values), strict=True):
        file.write_bytes(zlib.compress(b"".join(map(packed, networks)), 9))


if __name__ == "__main__":
    main()
