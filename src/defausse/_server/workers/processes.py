"""A worker process, as the server sees it. `worker_loop` is the other end."""

import asyncio
import contextlib
import logging
import sys
from concurrent.futures import ThreadPoolExecutor
from subprocess import PIPE, Popen

_STARTING_SECONDS = 30

_log = logging.getLogger(__name__)


class Worker:
    """A process that starts when first needed, and again if it dies or hangs. One caller at a time.

    A thread waits on its pipes, which the event loop cannot do on Windows.
    """

    def __init__(self, module: str, hung_seconds: float) -> None:
        # -P keeps whatever lies in the current folder from being imported.
        self._command = (sys.executable, "-P", "-m", f"defausse._server.workers.{module}")
        self._hung_seconds = hung_seconds
        self._process: Popen[bytes] | None = None
        self._thread = ThreadPoolExecutor(1, module)

    async def start(self) -> None:
        """Starts the worker, and waits until it is ready to answer or has failed to start."""
        if self._process is None:
            try:
                self._process = Popen(self._command, stdin=PIPE, stdout=PIPE)  # noqa: ASYNC220
            except OSError as error:
                _log.warning("A worker could not be started: %s", error)
            await self._exchange(b"", _STARTING_SECONDS)

    async def ask(self, call: bytes) -> str | None:
        """The answer to a pickled call, or None if the worker fails."""
        await self.start()
        return await self._exchange(call, self._hung_seconds)

    async def _exchange(self, call: bytes, seconds: float) -> str | None:
        if self._process is None:
            return None
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.wrap_future(self._thread.submit(_call, self._process, call))
        except (OSError, EOFError) as error:
            _log.warning("A worker failed (%s), and is replaced", type(error).__name__)
            await self.stop()
            return None

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            await asyncio.shield(asyncio.wrap_future(self._thread.submit(_reap, process)))


def _call(process: Popen[bytes], call: bytes) -> str:
    assert process.stdin and process.stdout
    process.stdin.write(call)
    process.stdin.flush()
    line = process.stdout.readline()
    if not line.endswith(b"\n"):
        raise EOFError
    return line.decode().strip()


def _reap(process: Popen[bytes]) -> None:
    with contextlib.suppress(OSError), process:  # leaving the block closes its pipes and waits
        pass
