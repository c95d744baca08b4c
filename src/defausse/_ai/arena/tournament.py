"""A tournament: its deals are handed out in shards, and added up in order."""

import contextlib
import operator
import os
import secrets
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Final

from defausse._ai.arena.entrants import Entrant, bot_maker
from defausse._ai.arena.executors import Executor, processes, this_process
from defausse._ai.arena.results import Results, results_of
from defausse._ai.arena.shard import SEED_STRIDE, Plan, Shard
from defausse._ai.arena.tally import Tally
from defausse._core.extras import built_in
from defausse._core.library.rules_files import load_rules

MOST_JOBS: Final = 1024


def tournament(
    game: str,
    bots: Sequence[Entrant],
    *,
    games: int = 1000,
    seed: int | None = None,
    rules: str | os.PathLike[str] | Mapping[str, object] | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    records: str | os.PathLike[str] | None = None,
    distinct: bool = False,
    timings: bool = False,
    progress: Callable[[Results], object] | None = None,
) -> Results:
    """Play `games` rounds, rounded up to whole deals, with one seat for each of `bots`.

    A bot is a name ("regular", "expert@0.1", "module:Class"), a class or an object with
    `choose(view)`. The rounds are played by `jobs` processes, or by the Dask cluster at
    `scheduler`, with the same results. `records` is a JSON Lines file to write them to.
    With `distinct`, each round has a deal of its own, as a data set needs.
    `progress` is called with the results so far.
    """
    if isinstance(bots, str):
        raise ValueError("bots is a list, with one bot for each seat")
    in_force = load_rules(game, rules, later_round=True)
    in_force.check_players(len(bots))
    games, jobs = operator.index(games), operator.index(jobs)
    if games < 1:
        raise ValueError(f"games must be 1 or more, not {games}")
    if not 1 <= jobs <= MOST_JOBS:
        raise ValueError(f"jobs must be from 1 to {MOST_JOBS}, not {jobs}")
    for entrant in bots:
        bot_maker(entrant)
    seed = secrets.randbelow(SEED_STRIDE) if seed is None else operator.index(seed)
    plan = Plan(
        in_force, tuple(built_in(bots)), seed, bool(timings), records is not None, bool(distinct)
    )
    deals = -(-games // plan.rounds_a_deal)
    tally = Tally.empty(len(bots))
    with contextlib.ExitStack() as stack:
        executor = stack.enter_context(_executor(plan, min(jobs, deals), scheduler))
        file = None if records is None else stack.enter_context(Path(records).open("wb"))
        for shard in _shards(executor, deals):
            if file:
                file.write(shard.records.encode())
            tally += shard.tally
            if progress:
                progress(results_of(plan, tally))
    return results_of(plan, tally)


def _executor(
    plan: Plan, jobs: int, scheduler: str | None
) -> contextlib.AbstractContextManager[Executor]:
    if scheduler is not None:
        from defausse._ai.arena.cluster import cluster

        return cluster(plan, scheduler)
    return processes(plan, jobs) if jobs > 1 else this_process(plan)


def _shards(executor: Executor, deals: int) -> Iterator[Shard]:
    """Yields the played shards in order. Few are under way at once, so memory does not grow."""
    under_way: deque[Callable[[], Shard]] = deque()
    given, size = 0, 1
    while given < deals or under_way:
        while given < deals and len(under_way) < executor.shards_at_once():
            share = range(given, min(deals, given + size))
            under_way.append(executor.start(share))
            given = share.stop
        shard = under_way.popleft()()
        fitting = int(shard.tally.deals * executor.seconds_a_shard / max(shard.seconds, 1e-6))
        # The last shards shrink, so that all the workers finish together.
        size = max(1, min(2 * size, fitting, (deals - given) // executor.shards_at_once()))
        yield shard
