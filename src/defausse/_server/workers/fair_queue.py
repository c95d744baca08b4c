"""The order in which waiting decisions get a worker, and how long each may think."""

import asyncio
import bisect
import math
from dataclasses import dataclass

from defausse import View

# An address may get so many seconds ahead of its share before it has to give way.
_LEEWAY = 0.1


@dataclass(eq=False)
class Decision:
    address: str | None
    due: float
    bot: str
    seed: int
    view: View
    answer: asyncio.Future[str | None]
    in_full: bool = False  # whether it must not be cut short


class FairQueue:
    """The most urgent decision goes next, unless its address has had more than its share."""

    def __init__(self) -> None:
        self._waiting: dict[str | None, list[Decision]] = {}
        self._used: dict[str | None, float] = {}  # seconds beyond its share
        self._last_pop = 0.0

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, decision: Decision) -> None:
        own = self._waiting.setdefault(decision.address, [])
        bisect.insort(own, decision, key=lambda one: one.due)

    def discard(self, decision: Decision) -> None:
        if decision in (own := self._waiting.get(decision.address, [])):
            own.remove(decision)
            if not own:
                del self._waiting[decision.address]

    def pop(self, now: float, workers: int) -> tuple[Decision, float]:
        """Takes the next decision, with the seconds that it may use if all are to be in time."""
        share = workers / len(self._waiting)
        earned, self._last_pop = share * (now - self._last_pop), now
        self._used = {one: used - earned for one, used in self._used.items() if used > earned}
        own = self._waiting[min(self._waiting, key=self._rank)]
        # One turn is left spare, for whoever comes next.
        seconds = min((one.due - now) * share / (n + 2) for n, one in enumerate(own))
        decision = own[0]
        self.discard(decision)
        return decision, math.inf if decision.in_full else min(seconds, decision.due - now)

    def charge(self, address: str | None, seconds: float) -> None:
        self._used[address] = self._used.get(address, 0) + seconds

    def _rank(self, address: str | None) -> tuple[float, float]:
        return max(self._used.get(address, 0), _LEEWAY), self._waiting[address][0].due
