"""Gets bots' moves from worker processes. Under load, searches get shorter rather than late."""

import asyncio
import base64
import contextlib
import contextvars
import logging
import os
import pickle
import secrets
import time
from collections.abc import Callable
from typing import cast
from weakref import WeakValueDictionary

from defausse import View
from defausse._ai.bots import level_of, make_bot, playable, thinks_long
from defausse._host.limits import LOOP_TIME, VISITOR, Limits
from defausse._host.services import Arguments, T
from defausse._server.metrics import Metrics
from defausse._server.workers.fair_queue import Decision, FairQueue
from defausse._server.workers.processes import Worker
from defausse._table.refusal import RefusalError

SHORTEST_PAUSE = 0.2
UNHURRIED_SECONDS = 3.0  # for a hint, and for a bot that has no pause
HUNG_SECONDS = 10.0
HUNG_STUDY_SECONDS = 30.0
RESTING_SECONDS = 15.0
SHORTEST_SEARCH = 0.004  # with less, `expert` would be no better than `advanced`
LONGEST_SEARCH = 0.5  # as nobody else can have that worker meanwhile

_WITHOUT_TIME, _WITHOUT_WORKER = "advanced", "regular"
_ADVISER = "expert" if "expert" in playable() else _WITHOUT_TIME
_MARGIN = 0.03  # seconds for the answer to come back, or for `advanced` to give one

_log = logging.getLogger(__name__)


class _Workers:
    def __init__(self, count: int, limits: Limits, *, timed: bool) -> None:
        self._workers = [Worker("bot_worker", HUNG_SECONDS) for _ in range(count)]
        self._limits = limits
        self._timed = timed
        self._queue = FairQueue()
        self._busy: dict[Worker, asyncio.Task[None]] = {}

    async def ask(
        self, bot: str, seed: int, view: View, seconds: float, *, in_full: bool = False
    ) -> str | None:
        """A worker's move, or None if the worker fails. Cancelling takes it off the queue."""
        answer = asyncio.get_running_loop().create_future()
        due = time.monotonic() + seconds
        decision = Decision(VISITOR.get(), due, bot, seed, view, answer, in_full or not self._timed)
        self._queue.add(decision)
        if free := next((worker for worker in self._workers if worker not in self._busy), None):
            self._busy[free] = asyncio.create_task(self._serve(free), context=contextvars.Context())
        try:
            return await decision.answer
        finally:
            self._queue.discard(decision)

    async def _serve(self, worker: Worker) -> None:
        try:
            while self._queue:
                await worker.start()  # which must not come out of a search's time
                if self._queue:
                    await self._decide(worker)
        finally:
            del self._busy[worker]

    async def _decide(self, worker: Worker) -> None:
        began, cpu = time.monotonic(), time.thread_time()
        decision, seconds = self._queue.pop(began, len(self._workers))
        if decision.answer.done():
            return
        if not decision.in_full:
            seconds = min(max(seconds, SHORTEST_SEARCH), LONGEST_SEARCH)
        call = pickle.dumps((decision.bot, decision.seed, decision.view, seconds))
        if decision.address:  # a long round makes a large view
            self._limits.charge_time(LOOP_TIME, decision.address, time.thread_time() - cpu)
        # Counted beforehand too, so that an address cannot take every worker at one go.
        self._queue.charge(decision.address, advance := min(seconds, LONGEST_SEARCH))
        answer = await worker.ask(call)
        self._queue.charge(decision.address, time.monotonic() - began - advance)
        if not decision.answer.done():
            decision.answer.set_result(answer)

    async def rest(self) -> None:
        for worker in self._workers:
            if worker not in self._busy:
                await worker.stop()

    async def close(self) -> None:
        for task in (tasks := list(self._busy.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await asyncio.gather(*(worker.stop() for worker in self._workers))


class BotPool:
    offered = playable()

    def __init__(self, limits: Limits, metrics: Metrics, searchers: int | None = None) -> None:
        self._limits = limits
        self._metrics = metrics
        # The other levels have a worker of their own, so that they never wait behind a search.
        self._quick = _Workers(1, limits, timed=False)
        self._searching = _Workers(searchers or min(4, max(1, _cores() - 1)), limits, timed=True)
        self._student = Worker("study_worker", HUNG_STUDY_SECONDS)
        self._studying = asyncio.Lock()
        self._study_queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._studied_at = 0.0

    async def choose(self, bot: str, view: View, pause: float, seed: int | None = None) -> str:
        """Answers within the bot's pause, if it has one: a late move would show a hard choice.

        With a seed the move is always the same, however long it takes.
        """
        await self._limits.wait(LOOP_TIME, VISITOR.get())
        legal = [str(move) for move in view.legal_moves]
        if len(legal) == 1:
            return legal[0]
        in_full, seed = seed is not None, secrets.randbits(62) if seed is None else seed
        seconds = (pause if pause > SHORTEST_PAUSE else UNHURRIED_SECONDS) - _MARGIN
        level = bot
        if thinks_long(bot):
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(None if in_full else seconds):
                    due = seconds - _MARGIN
                    if move := await self._searching.ask(bot, seed, view, due, in_full=in_full):
                        self._metrics.searches.labels("cut" if move[0] == "*" else "full").inc()
                        return move.removeprefix("*")
            level, seconds = _WITHOUT_TIME, 0
            self._tell_of_weaker(bot, level)
        if move := await self._quick.ask(level, seed, view, seconds):
            return move
        if level_of(level) == _WITHOUT_TIME:
            level = _WITHOUT_WORKER
            if not thinks_long(bot):
                self._tell_of_weaker(bot, level)
        try:
            return str(await asyncio.to_thread(make_bot(level, seed).choose, view))
        except Exception:  # a fault in a bot must not leave a table waiting for ever
            _log.exception("%s failed to choose", level)
            return legal[0]

    async def advise(self, view: View, seed: int) -> str:
        """The strongest level's own move, for which no other may stand in."""
        if len(view.legal_moves) == 1:
            return str(view.legal_moves[0])
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(HUNG_SECONDS):
                if move := await self._searching.ask(_ADVISER, seed, view, UNHURRIED_SECONDS):
                    return move.removeprefix("*")
        raise RefusalError("coach-busy")

    async def study(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Addresses take turns at one worker, each with one piece of work at a time."""
        own = self._study_queues.setdefault(VISITOR.get() or "", asyncio.Lock())
        async with own, self._studying:
            answer = await self._student.ask(pickle.dumps((work, *arguments)))
            self._studied_at = time.monotonic()
        if answer is None:
            raise RefusalError("coach-busy")
        return cast(T, pickle.loads(base64.b64decode(answer)))

    async def keep_resting(self, is_idle: Callable[[], bool]) -> None:
        """Ends the workers that have nothing to do. They start again when needed."""
        while True:
            await asyncio.sleep(RESTING_SECONDS)
            if is_idle():
                await self._quick.rest()
                await self._searching.rest()
            if (
                not self._studying.locked()
                and time.monotonic() - self._studied_at > RESTING_SECONDS
            ):
                await self._student.stop()

    async def close(self) -> None:
        await self._quick.close()
        await self._searching.close()
        await self._student.stop()

    def _tell_of_weaker(self, bot: str, level: str) -> None:
        self._metrics.late_bots.inc()
        _log.warning("%s has moved in place of %s, whose worker is busy or has failed", level, bot)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
