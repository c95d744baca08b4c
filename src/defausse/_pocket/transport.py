"""Carries a page's requests and sockets to a host in its worker: web/src/pocket/worker."""

import asyncio
import logging
import re
from collections.abc import Callable, Coroutine, Iterable
from typing import Any, Protocol

from defausse._host.dispatch import Request, dispatch, refusal_answer
from defausse._host.host import Host
from defausse._host.live.leader_election import PresenceReport
from defausse._host.routes import ROUTES
from defausse._host.services import T
from defausse._host.sockets import converse
from defausse._host.storage.store import Batch, LogRow
from defausse._host.storage.tables import END
from defausse._pocket.bots import WorkerBots, pocket_settings
from defausse._stores.keyvalue import KeyValueStore, Texts
from defausse._table.refusal import RefusalError

# For this long after a change, a bot is probably about to make the next.
_BUSY_SECONDS = 0.3

_log = logging.getLogger(__name__)


class Page(Protocol):
    """The way back. The page gives each request and each socket a number."""

    def answer(self, number: int, status: int, text: str, /) -> None: ...

    def send(self, number: int, text: str, /) -> None: ...

    def close(self, number: int, /) -> None: ...

    def wake_others(self, table: str, /) -> None:
        """Has every other tab call `Transport.wake`."""


class _Socket:
    def __init__(self, page: Page, number: int) -> None:
        self.inbox: asyncio.Queue[str | None] = asyncio.Queue()  # None once it is closed
        self._page = page
        self._number = number

    async def receive(self) -> str | None:
        return await self.inbox.get()

    def send(self, text: str) -> bool:
        self._page.send(self._number, text)
        return True

    def close(self) -> None:
        self.inbox.put_nowait(None)


class _SharedStore(KeyValueStore):
    """The store of all of a browser's tabs. Each plays the bots for itself, and the log decides."""

    server = ""

    def __init__(self, texts: Texts, on_change: Callable[[str], None]) -> None:
        super().__init__(texts)
        self._on_change = on_change

    async def write(self, batch: Batch) -> None:
        await super().write(batch)
        for table_id in {row.table_id for row in batch.new if isinstance(row, LogRow)}:
            self._on_change(table_id)

    def post_report(self, table: str, report: PresenceReport | None) -> None: ...

    def post_notice(self, table: str, notice: str) -> None: ...

    def post_erasure(self, scope: str) -> None: ...

    async def reports_at(self, table: str) -> list[PresenceReport]:
        return []


async def _compute(work: Callable[[], T]) -> T:
    await asyncio.sleep(0)  # work that comes in several parts lets messages in between
    return work()


class Transport:
    """Carries the page's requests to a host. Each method starts a task, which tells the page."""

    def __init__(self, page: Page, texts: Texts, polite: bool) -> None:
        store, settings = _SharedStore(texts, self._note_change), pocket_settings(polite)
        bots = WorkerBots(self._is_busy)
        self.host = Host(store, bots, settings=settings, peers=store, compute=_compute)
        self._page = page
        self._loop = asyncio.get_event_loop()
        self._sockets: dict[int, _Socket] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._unanswered = 0
        self._changed_at = 0.0
        self._start(self.host.tables.keep_tidy())

    def request(self, number: int, method: str, address: str, body: Iterable[int]) -> None:
        path, _, query = address.partition("?")
        self._start(self._answer(number, Request(method, f"/{path}", query, bytes(body))))

    def open(self, number: int, address: str) -> None:
        found = re.fullmatch("api/tables/([^/]+)/socket", address)
        self._sockets[number] = _Socket(self._page, number)
        self._start(self._converse(number, found[1] if found else ""))

    def receive(self, number: int, text: str | None) -> None:
        if socket := self._sockets.get(number):
            socket.inbox.put_nowait(text)

    def close(self, number: int) -> None:
        self.receive(number, None)

    def wake(self, table: str) -> None:
        """Another tab has written to this table's log."""
        self.host.tables.hear("log", table, str(END))

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _note_change(self, table: str) -> None:
        self._changed_at = self._loop.time()
        self._page.wake_others(table)

    def _is_busy(self) -> bool:
        return self._unanswered > 0 or self._loop.time() < self._changed_at + _BUSY_SECONDS

    async def _answer(self, number: int, request: Request) -> None:
        self._unanswered += 1
        try:
            answer = await dispatch(ROUTES, self.host, request)
            body, _, status, _ = answer or refusal_answer(self.host, RefusalError("not-found"))
            assert isinstance(body, bytes)  # only a club's spreadsheet comes in parts
        except Exception:
            _log.exception("A request failed")
            status, body = 500, b""
        self._unanswered -= 1
        self._page.answer(number, status, body.decode())

    async def _converse(self, number: int, table_id: str) -> None:
        try:
            await converse(self.host, table_id, self._sockets[number])
        except Exception:
            _log.exception("A socket failed")
        finally:
            del self._sockets[number]
            self._page.close(number)
