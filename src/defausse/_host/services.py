"""What a host needs from whatever runs it, be that a server or a browser."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeVar, TypeVarTuple

from defausse import View
from defausse._host.limits import Limits
from defausse._host.live.leader_election import PresenceReport
from defausse._host.requests.messages import Feature
from defausse._host.storage.store import Batch, Store

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Bots(Protocol):
    @property
    def offered(self) -> Sequence[str]:
        """The levels and the creatures that it can play at their full strength."""

    async def choose(self, bot: str, view: View, pause: float, seed: int | None = None) -> str:
        """A legal move, within `pause` seconds if it can be. With a seed, always the same move."""

    async def advise(self, view: View, seed: int) -> str:
        """The move to give as a hint. Raises `RefusalError` when it cannot be had."""

    async def study(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Runs a second or so of a review, once moves have been seen to. All of it is pickled."""


class Peers(Protocol):
    """The other hosts on the same store: servers, or a browser's tabs."""

    server: str

    def post_report(self, table: str, report: PresenceReport | None) -> None: ...

    def post_notice(self, table: str, notice: str) -> None: ...

    def post_erasure(self, scope: str) -> None:
        """Has them call `LiveTables.erased`."""

    async def reports_at(self, table: str) -> list[PresenceReport]: ...


class Compute(Protocol):
    def __call__(self, work: Callable[[], T], /) -> Awaitable[T]:
        """Runs what takes as long as a visitor's round or club is, and holds up nobody else."""


class Observer:
    """Hears of what an operator may want to count. This one counts nothing."""

    def change_made(self, seconds: float) -> None: ...

    def round_finished(self, game: str) -> None: ...

    def refused(self, code: str) -> None: ...


@dataclass
class HostSettings:
    address: str | None = None
    """The home page as other devices reach it, ending in a slash; None when none can.

    It can change while the host runs.
    """
    polite: bool = False
    pace: float = 1.0
    """Scales the pauses before automatic moves."""
    features: Sequence[Feature] = ("invitations", "clubs", "tabs")


@dataclass
class Services:
    """Timers run on the event loop's own time, and `clock` is the calendar's."""

    store: Store
    bots: Bots
    clock: Callable[[], float] = time.time
    limits: Limits = field(default_factory=lambda: Limits(enforced=False))
    settings: HostSettings = field(default_factory=HostSettings)
    peers: Peers | None = None  # None when the store is this host's alone
    compute: Compute = field(default_factory=lambda: asyncio.to_thread)
    observer: Observer = field(default_factory=Observer)

    def now(self) -> int:
        return int(self.clock())

    async def write(self, batch: Batch, *, is_play: bool = False) -> None:
        """Stores a batch at the visitor's cost. Past their budget, only play waits its turn."""
        if is_play:
            await self.limits.wait_for_storage(batch.size)
        elif batch.new or batch.replacing or batch.growth:
            self.limits.spend_storage(batch.size)
        await self.store.write(batch)
