"""Steps a CPU second with observations, beside PettingZoo's and OpenSpiel's own card games.

    python benchmarks/research.py [--seconds 3]

A step is one decision: get the observation and the mask, pick a legal action at random, play it.
Resets are timed too. Every environment of a library runs the same loop, and they take turns in
short slices, so that a busy machine slows them all alike.
"""

import argparse
import random
from typing import Any

import pettingzoo
import pyspiel
from engine import Run, rates

import defausse
import defausse.openspiel
import defausse.pettingzoo

OURS = (("idiot", 2), ("idiot", 4), ("president", 4))


def pettingzoo_steps(env: Any) -> Run:
    choice = random.Random(0).choice
    env.reset(seed=0)
    while True:
        steps = 0
        for _agent in env.agent_iter():
            observation, _reward, terminated, truncated, _info = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(choice(observation["action_mask"].nonzero()[0]))
                steps += 1
        env.reset()
        yield steps


def openspiel_steps(name: str) -> Run:
    game, choice = pyspiel.load_game(name), random.Random(0).choice
    while True:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                state.observation_tensor()
                steps += 1
            state.apply_action(choice(state.legal_actions()))
        yield steps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="CPU time for each figure")
    peer = pettingzoo.make("aec", "classic/texas_holdem-v4")
    runs = {"PettingZoo texas_holdem_v4": pettingzoo_steps(peer)}
    for name, players in OURS:
        env = defausse.pettingzoo.env(name, players)
        runs[f"PettingZoo {name}, {players} players"] = pettingzoo_steps(env)
    for name in ("crazy_eights", "defausse_idiot", "defausse_president"):
        runs[f"OpenSpiel {name}"] = openspiel_steps(name)
    speeds = rates(list(runs.values()), parser.parse_args().seconds)
    print(f"compiled: {defausse.COMPILED}; steps a CPU second, and against texas_holdem_v4")
    for title, speed in zip(runs, speeds, strict=True):
        print(f"{title:34}{speed * 1e6:9,.0f}{speed / speeds[0]:7.1f} ×")


if __name__ == "__main__":
    main()
