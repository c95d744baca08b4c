"""Playing the shards on a Dask cluster, which plays a lost worker's shards again elsewhere."""

import contextlib
import functools
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from typing import Any, Final

from defausse._ai.arena.entrants import BotError, described
from defausse._ai.arena.executors import SHARDS_A_WORKER, Executor
from defausse._ai.arena.shard import Plan, Shard, play_shard
from defausse._core.extras import needs_extra

with needs_extra("dask"):
    import distributed

_SECONDS_TO_ANSWER: Final = 5
_SECONDS_OF_PATIENCE: Final = 30
# Longer than on one machine, so that one scheduler can keep hundreds of workers busy.
_SECONDS_A_SHARD: Final = 1.0


@contextlib.contextmanager
def cluster(plan: Plan, address: str) -> Iterator[Executor]:
    client = _connect(address)
    try:
        connection = _Connection(client, plan, address)
        yield Executor(
            connection.start, lambda: max(1, connection.workers) * SHARDS_A_WORKER, _SECONDS_A_SHARD
        )
    finally:
        with contextlib.suppress(OSError):
            client.close(timeout=_SECONDS_TO_ANSWER)


def _connect(address: str) -> Any:
    """Connects in a thread, as Dask waits for ever on a port that is open but says nothing."""
    connecting: Future[Any] = Future()

    def connect() -> None:
        try:
            client = distributed.Client(address, timeout=_SECONDS_TO_ANSWER, set_as_default=False)
            connecting.set_result(client)
        except Exception as error:
            connecting.set_exception(error)

    if not address.strip():
        raise ValueError("the scheduler's address is empty")
    threading.Thread(target=connect, daemon=True).start()
    try:
        return connecting.result(2 * _SECONDS_TO_ANSWER)
    except Exception as error:
        raise ConnectionError(
            f"no Dask scheduler answers at {address[:80]} ({described(error)})"
        ) from None


class _Connection:
    def __init__(self, client: Any, plan: Plan, address: str) -> None:
        self._client, self._plan, self._address = client, plan, address
        self.workers = 0
        self._counted = self._last_had_workers = time.monotonic()

    def start(self, deals: range) -> Callable[[], Shard]:
        with self._explained():
            future = self._client.submit(play_shard, self._plan, deals, pure=False)
        return functools.partial(self._wait_for, future)

    def _wait_for(self, future: Any) -> Shard:
        while time.monotonic() < self._last_had_workers + _SECONDS_OF_PATIENCE or self.workers:
            with self._explained():
                self._count_workers()
                with contextlib.suppress(TimeoutError):
                    shard: Shard = future.result(timeout=1)
                    return shard
        raise ConnectionError(
            f"the Dask scheduler has had no worker for {_SECONDS_OF_PATIENCE} seconds: "
            f"start one with `dask worker {self._address}`"
        )

    def _count_workers(self) -> None:
        now = time.monotonic()
        if now > self._counted + 1:
            threads = self._client.nthreads(callback_timeout=_SECONDS_OF_PATIENCE)
            if self.workers:
                self._last_had_workers = now
            self.workers, self._counted = sum(threads.values()), now

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except BotError:
            raise
        except distributed.KilledWorker:
            raise BotError(
                "the same deals killed several workers, as when a bot crashes or runs out of "
                f"memory (--seed {self._plan.seed})"
            ) from None
        except Exception as error:
            if isinstance(error, OSError | CancelledError) or self._client.status != "running":
                raise ConnectionError(f"lost the Dask scheduler at {self._address}") from error
            raise ConnectionError(
                f"the cluster cannot play ({described(error)}): "
                "is the same version of Défausse installed on all its machines?"
            ) from error
