"""Playing the batches on a Dask cluster, which plays a lost worker's batches again elsewhere."""

import contextlib
import functools
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from typing import Any, Final

from defausse._arena.batch import Batch, Plan, play_batch
from defausse._arena.crews import BATCHES_A_WORKER, Crew
from defausse._arena.entrants import BotError, described
from defausse._extras import needs_extra

with needs_extra("dask"):
    import distributed

_SECONDS_TO_ANSWER: Final = 5
_SECONDS_WITHOUT_WORKERS: Final = 30


@contextlib.contextmanager
def cluster(plan: Plan, address: str) -> Iterator[Crew]:
    with _connect(address) as client:

        def start(deals: range) -> Callable[[], Batch]:
            future = client.submit(play_batch, plan, deals, pure=False)
            return functools.partial(_wait_for, client, future)

        try:
            yield Crew(start, lambda: max(1, _threads(client)) * BATCHES_A_WORKER)
        except distributed.KilledWorker:
            raise BotError(
                "the same deals killed several workers, as when a bot crashes or runs out of "
                f"memory (--seed {plan.seed})"
            ) from None
        except (CancelledError, distributed.client.ClosedClientError):
            raise ConnectionError(f"lost the Dask scheduler at {address}") from None


def _connect(address: str) -> Any:
    try:
        if not address.strip():
            raise ValueError("the address is empty")
        return distributed.Client(address, timeout=_SECONDS_TO_ANSWER, set_as_default=False)
    except Exception as error:
        raise ConnectionError(
            f"no Dask scheduler answers at {address[:80]} ({described(error)})"
        ) from None


def _threads(client: Any) -> int:
    return sum(client.nthreads().values())


def _wait_for(client: Any, future: Any) -> Batch:
    staffed = time.monotonic()
    while time.monotonic() < staffed + _SECONDS_WITHOUT_WORKERS:
        with contextlib.suppress(TimeoutError):
            batch: Batch = future.result(timeout=1)
            return batch
        if _threads(client):
            staffed = time.monotonic()
    raise ConnectionError(
        f"the Dask scheduler has had no worker for {_SECONDS_WITHOUT_WORKERS} seconds: "
        "start one with `dask worker ADDRESS`"
    )
