"""The arena's speed on one and two workers, and its memory as a tournament grows.

    python benchmarks/arena.py [--games 10000]

It times the whole command by the clock, start-up included, so it needs two idle cores.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time

import defausse

REPEATS = 3


def arena(games: int, jobs: int) -> tuple[float, float]:
    """The seconds that it took, and the peak megabytes of its largest process."""
    command = [sys.executable, "-m", "defausse", "arena", "idiot", "regular", "lowest", "--seed=1"]
    command += [f"--games={games}", f"--jobs={jobs}", f"--records={os.devnull}"]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("the arena failed")
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    games = parser.parse_args().games
    print(f"compiled: {defausse.COMPILED}; {games:,} rounds, median of {REPEATS} runs")
    runs = [(arena(games, 1), arena(games, 2)) for _ in range(REPEATS)]
    one, two = (statistics.median(run[jobs][0] for run in runs) for jobs in (0, 1))
    print(f"one worker {one:.1f} s, two workers {two:.1f} s: {one / two:.2f} ×")
    small, large = arena(games // 10, 2)[1], max(run[1][1] for run in runs)
    print(f"peak memory: {small:.0f} MB for {games // 10:,} rounds, {large:.0f} MB for {games:,}")


if __name__ == "__main__":
    main()
