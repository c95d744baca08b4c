"""Gets bots' moves from worker processes, and from a cheaper bot when those fail or lag."""

import asyncio
import contextlib
import logging
import os
import pickle
import secrets
import sys
from asyncio.subprocess import PIPE, Process

from defausse import COMPILED, View
from defausse._bots import make_bot

LATE_SECONDS = 3.0
INTERPRETED_EFFORT = 0.02

_log = logging.getLogger(__name__)


class _Workers:
    """Processes that start when first needed. One that fails or is late is replaced."""

    def __init__(self, most: int) -> None:
        self._room = asyncio.Semaphore(most)
        self._idle: list[Process] = []

    async def ask(self, question: bytes) -> str:
        """Raises `TimeoutError` when late, and another `OSError` when a worker dies."""
        async with asyncio.timeout(LATE_SECONDS):
            await self._room.acquire()
        worker = None
        try:
            worker = self._idle.pop() if self._idle else await _start_worker()
            assert worker.stdin and worker.stdout
            worker.stdin.write(question)
            async with asyncio.timeout(LATE_SECONDS):
                answer = await worker.stdout.readline()
            if not answer:
                raise ChildProcessError("it stopped")
            self._idle.append(worker)
            worker = None
            return answer.decode().strip()
        finally:
            self._room.release()
            if worker:
                await _stop(worker)

    async def rest(self) -> None:
        while self._idle:
            await _stop(self._idle.pop())


async def _start_worker() -> Process:
    # -P keeps whatever lies in the current folder from being imported.
    command = (sys.executable, "-P", "-m", "defausse._server.worker")
    return await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)


async def _stop(worker: Process) -> None:
    with contextlib.suppress(ProcessLookupError):
        worker.kill()
    await worker.wait()


class Thinking:
    def __init__(self) -> None:
        # Rules of thumb have a worker of their own, so that they never queue behind a search.
        self._quick = _Workers(1)
        self._searching = _Workers(min(4, max(1, (os.cpu_count() or 1) - 1)))
        self._effort = 1.0 if COMPILED else INTERPRETED_EFFORT

    async def choose(self, bot: str, view: View) -> str:
        if len(view.legal_moves) == 1:
            return str(view.legal_moves[0])
        seed = secrets.randbits(62)
        searches = bot == "expert"
        workers = self._searching if searches else self._quick
        try:
            question = pickle.dumps((bot, seed, self._effort, view))
            # A worker whose answer is no longer wanted is left to finish, so that it can be kept.
            return await asyncio.shield(workers.ask(question))
        except OSError as error:
            _log.warning("A cheaper bot moves for %s, whose worker failed: %r", bot, error)
            return str(make_bot("regular" if searches else bot, seed).choose(view))

    async def rest(self) -> None:
        """Ends the idle workers. They start again when needed."""
        await self._quick.rest()
        await self._searching.rest()
