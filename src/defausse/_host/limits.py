"""How much one address, socket or table may take. docs/host/operating.md lists these limits."""

import asyncio
import logging
import math
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from typing import NamedTuple
from weakref import WeakValueDictionary

from defausse._table.refusal import RefusalError


class Rate(NamedTuple):
    """Allows so many at once, and then so many a minute."""

    name: str
    burst: int
    per_minute: int


class Count(NamedTuple):
    name: str
    most: int


VISITOR: ContextVar[str | None] = ContextVar("visitor", default=None)
"""The address that pays for the work in hand. Tasks and threads inherit it from their request."""

SERVER = None  # as `who`: all visitors together

LARGEST_HEAD = 32 * 1024
LARGEST_BODY = 128 * 1024
LARGEST_MESSAGE = 16 * 1024
LARGEST_BACKLOG = 1000  # kilobytes, for a socket that reads slowly
DEEPEST = 20
REQUEST_SECONDS = 20
HELLO_SECONDS = 10

# For one address, behind which there may be a school
REQUESTS = Rate("requests", 2000, 3000)
CHANGES = Rate("changes", 600, 60)
CODES = Rate("codes", 200, 10)
CONNECTIONS = Count("connections", 1500)
SOCKETS = Count("sockets", 1000)
REVIEWS = Count("reviews", 100)

# For one address, in kilobytes
STORED = Rate("stored", 5000, 400)
STORED_PLAY = Rate("stored-play", 4000, 1000)  # moves and reviews, which a flood must not stop
STORED_DAILY = Rate("stored-daily", 200_000, 140)
IN_FLIGHT = Count("in-flight", 16_000)
UNREAD = Count("unread", 16_000)
MEMORY = Count("memory", 40_000)

# For one address, in milliseconds of CPU
LOOP_TIME = Rate("loop-time", 50, 30_000)
THREAD_TIME = Rate("thread-time", 10_000, 30_000)

# For one socket
MESSAGES = Rate("messages", 200, 1200)
REACTIONS = Rate("reactions", 1, 60)
REFUSALS = Rate("refusals", 2000, 1200)

# For one table, and for one person at it
SPECTATORS = Count("spectators", 100)
TABS = Count("tabs", 30)
HINTS = Rate("hints", 60, 60)

# For the server, in the same units
ALL_STORED = Rate("all-stored", 100_000, 10_000)
ALL_IN_FLIGHT = Count("all-in-flight", 100_000)
ALL_UNREAD = Count("all-unread", 64_000)
ALL_MEMORY = Count("all-memory", 300_000)
ALL_CONNECTIONS = Count("all-connections", 8000)
ALL_REVIEWS = Count("all-reviews", 2000)

_ALONE_AFTER_SECONDS = 60

_log = logging.getLogger(__name__)


@contextmanager
def unmetered() -> Iterator[None]:
    """Charges nobody for short work that others wait on, so that it joins no visitor's backlog."""
    was = VISITOR.set(None)
    try:
        yield
    finally:
        VISITOR.reset(was)


class Limits:
    """Rates may be spent from any thread. The rest is for the event loop."""

    def __init__(self, *, enforced: bool, clock: Callable[[], float] = time.monotonic) -> None:
        self.enforced = enforced
        self._clock = clock
        self._paid_at: dict[tuple[Rate, Hashable], float] = {}  # when all that is spent is back
        self._held: Counter[tuple[Count, Hashable]] = Counter()
        self._queues: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._last_served = ""
        self._shared_until = -math.inf

    def spend(self, rate: Rate, who: Hashable, amount: float = 1) -> None:
        """Counts an amount against a rate. Past it, counts nothing and raises `RefusalError`."""
        self._check_rate(rate, who, amount)
        self.charge(rate, who, amount)

    def charge(self, rate: Rate, who: Hashable, amount: float) -> None:
        """Counts what cannot be refused. Past the rate, `turn` waits for the debt to be paid."""
        if self.enforced:
            now = self._clock()
            paid_at = max(now, self._paid_at.get((rate, who), now))
            self._paid_at[rate, who] = paid_at + amount * 60 / rate.per_minute

    def debt(self, rate: Rate, who: Hashable, amount: float = 0) -> float:
        """The seconds until this amount fits. It does already if they are not above 0."""
        now = self._clock()
        owed = max(0, self._paid_at.get((rate, who), now) - now)
        return owed - (rate.burst - amount) * 60 / rate.per_minute

    @asynccontextmanager
    async def turn(self, rate: Rate, who: Hashable) -> AsyncIterator[None]:
        """Lets one caller in at a time, in order, and none while `who` is in debt."""
        async with self._queues.setdefault((rate, who), asyncio.Lock()):
            while (seconds := self.debt(rate, who)) > 0:  # noqa: ASYNC110
                await asyncio.sleep(seconds)
            yield

    async def wait(self, rate: Rate, who: Hashable) -> None:
        """Waits until `who` is out of debt."""
        if self.debt(rate, who) > 0:
            async with self.turn(rate, who):
                pass

    def charge_time(self, rate: Rate, address: str, seconds: float) -> None:
        """Time cannot be saved for later, so it is free for an address that is alone."""
        now = self._clock()
        if address != self._last_served:
            if self._last_served:
                self._shared_until = now + _ALONE_AFTER_SECONDS
            self._last_served = address
        if now < self._shared_until:
            self.charge(rate, address, 1000 * seconds)

    def spend_storage(self, size: int) -> None:
        """Counts bytes that the visitor is about to have stored, or raises `RefusalError`."""
        if address := VISITOR.get():
            budgets = (STORED, address), (STORED_DAILY, address), (ALL_STORED, SERVER)
            for rate, who in budgets:
                self._check_rate(rate, who, size / 1000)
            for rate, who in budgets:
                self.charge(rate, who, size / 1000)

    async def wait_for_storage(self, size: int) -> None:
        """Counts the bytes of a move, which waits for the budget and is never refused."""
        if self.enforced and (address := VISITOR.get()):
            await self.wait(STORED_PLAY, address)
            await self.wait(STORED_DAILY, address)
            self.charge(STORED_PLAY, address, size / 1000)
            self.charge(STORED_DAILY, address, size / 1000)

    def fits(self, count: Count, who: Hashable, amount: int = 1) -> bool:
        return not self.enforced or self._held[count, who] + amount <= count.most

    def check(self, count: Count, who: Hashable, amount: int = 1) -> None:
        """Raises `RefusalError` if this amount does not fit the count."""
        if not self.fits(count, who, amount):
            raise _refusal("too-many", count.name, who, most=count.most)

    def take(self, count: Count, who: Hashable, amount: int = 1) -> None:
        self.check(count, who, amount)
        self.adjust(count, who, amount)

    def adjust(self, count: Count, who: Hashable, amount: int) -> None:
        """Gives back, with a negative amount, or counts what cannot be refused."""
        self._held[count, who] += amount
        if not self._held[count, who]:
            del self._held[count, who]

    @contextmanager
    def holding(self, count: Count, who: Hashable, amount: int = 1) -> Iterator[None]:
        self.take(count, who, amount)
        try:
            yield
        finally:
            self.adjust(count, who, -amount)

    def held(self, count: Count) -> int:
        return sum(number for (kind, _), number in self._held.items() if kind is count)

    def tidy(self) -> None:
        now = self._clock()
        self._paid_at = {key: at for key, at in self._paid_at.copy().items() if at > now}

    def _check_rate(self, rate: Rate, who: Hashable, amount: float) -> None:
        if self.enforced and (seconds := self.debt(rate, who, amount)) > 1e-6:
            raise _refusal("too-fast", rate.name, who, seconds=math.ceil(seconds))


def _refusal(code: str, limit: str, who: Hashable, **details: int) -> RefusalError:
    if who is SERVER:
        _log.warning("The server is past the limit on %s", limit)
        return RefusalError("server-busy", limit=limit, **details)
    if isinstance(who, str):
        _log.warning("%s is past the limit on %s", who, limit)
    return RefusalError(code, limit=limit, **details)
