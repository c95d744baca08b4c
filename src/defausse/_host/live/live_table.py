"""A table in memory, with its sockets and its timers. Check, store, then tell."""

import asyncio
import contextlib
import logging
import random
import secrets
from collections.abc import Awaitable, Callable, Iterator
from typing import Any, Protocol

from defausse._core.cards.moves import WAIT_MOVE
from defausse._host.limits import unmetered
from defausse._host.live import server_messages as messages
from defausse._host.live import state_writer as states
from defausse._host.live.commands import Command, Who, change_for
from defausse._host.live.json_text import json_text
from defausse._host.live.leader_election import LeaderElection
from defausse._host.live.turn_timers import Turn, TurnTimers
from defausse._host.services import Services, T
from defausse._host.storage.drafts import TableDraft
from defausse._host.storage.saving import retried, save
from defausse._host.storage.tables import StoredTable, change_in, load_table, read_log
from defausse._table import changes
from defausse._table.refusal import ConflictError, RefusalError, StorageError
from defausse._table.table import Table
from defausse._table.tokens import short

RETRY_SECONDS = 1.0
LEFT_AFTER_HOURS = 6  # with no change, at a club's table

_LUCK = random.SystemRandom().random

_log = logging.getLogger(__name__)


class Listener(Protocol):
    """The way out to one page or program. Sending never waits."""

    person: int | None
    token_hash: str | None
    dismissed: bool

    def send(self, text: str) -> None: ...

    def dismiss(self, refusal: RefusalError) -> None:
        """Sends that, and closes."""


class LiveTable:
    def __init__(self, table_id: str, stored: StoredTable, services: Services) -> None:
        self.id = table_id
        self.table, self.names, self.changed_at = stored
        self.hints: dict[int, messages.Hint] = {}  # the latest given to each seat
        self.services = services
        self._loop = asyncio.get_running_loop()
        self._lock = asyncio.Lock()
        self._sockets: list[Listener] = []
        self._turn_timers = TurnTimers(_LUCK, services.settings.pace)
        server = services.peers.server if services.peers else ""
        self._election = LeaderElection(
            server, self._turn_timers, services.clock() - self._loop.time()
        )
        self._state_writer = states.StateWriter()
        self._turns: dict[Turn, asyncio.Task[None]] = {}
        self._searches: dict[asyncio.Task[Any], int] = {}  # each with the ask that it is for
        self._handover: asyncio.TimerHandle | None = None

    @property
    def storing(self) -> bool:
        return self._lock.locked()

    def who(self) -> Who:
        return Who(self._turn_timers.host(self.table, self._loop.time()), self._turn_timers.present)

    def hurry(self, person: int) -> None:
        round = self.table.live_round
        if round and round.is_against_bots and person in round.seats:
            self._turn_timers.hurry()
            self._plan()

    @contextlib.contextmanager
    def while_open(self, ask: int) -> Iterator[None]:
        """Cancels the running task once that decision has been made."""
        task = asyncio.current_task()
        assert task
        self._searches[task] = ask
        try:
            yield
        finally:
            del self._searches[task]

    def enter(self, socket: Listener) -> None:
        self._sockets.append(socket)
        self._dismiss_the_seatless()  # its token may have been replaced since its greeting
        if socket.dismissed:
            return
        self._note_presence(excluding=socket)
        socket.send(self.state_for(socket))

    def leave(self, socket: Listener) -> None:
        if socket in self._sockets:
            self._sockets.remove(socket)
            self._note_presence()

    def dismiss_all(self, refusal: RefusalError) -> None:
        dismissed, self._sockets = self._sockets, []
        for socket in dismissed:
            socket.dismiss(refusal)
        self._note_presence()

    def state_for(self, socket: Listener) -> str:
        return self._state_writer.states(self.table, self._presence(), [socket.person])[
            socket.person
        ]

    def announce(self, notice: str, excluding: Listener | None = None) -> None:
        for socket in self._sockets:
            if socket is not excluding:
                socket.send(notice)

    def announce_everywhere(self, notice: str) -> None:
        self.announce(notice)
        if self.services.peers:
            self.services.peers.post_notice(self.id, notice)

    async def catch_up_to(self, seq: int) -> None:
        """Reads the log up to this change, which some server has stored."""
        async with self._lock:
            if self.table.seq < seq:
                await self._catch_up()

    async def refresh(self) -> None:
        """Reads what the other servers have stored, and who is at the table through them."""
        assert self.services.peers
        async with self._lock:
            await self._catch_up()
            reports = await self.services.peers.reports_at(self.id)
            before = self._presence(now := self._loop.time())
            self._election.hear(self.table, reports, now)
            self._plan()
            if self._presence(now) != before:
                self._announce_presence()

    async def reload(self) -> None:
        """Reads the table again, as names that it shows have been erased."""
        async with self._lock:
            table, self.names, self.changed_at = await load_table(self.services, self.id)
            self._become(table, None)

    @property
    def is_left(self) -> bool:
        """Whether it is a club's evening at which nothing has happened for hours."""
        evening, idle = self.table.evening, self.services.now() - self.changed_at
        return bool(evening.club) and evening.status != "ended" and idle > LEFT_AFTER_HOURS * 3600

    async def end_if_left(self) -> None:
        if self.is_left:
            await self.commit(lambda _: changes.HostAction(type="end") if self.is_left else None)

    async def run_command(self, command: Command, token_hash: str) -> None:
        before = self.table
        after = await self.commit(
            lambda table: change_for(command, table, token_hash, self.who(), secrets.randbelow)
        )
        if after is before and command.type == "move":  # only a `wait` changes nothing
            self._turn_timers.decline_cut()
            self._plan()

    async def commit(
        self, propose: Callable[[Table], changes.Change | None], turn: Turn | None = None
    ) -> Table:
        """Makes one change, or raises `RefusalError` or `StorageError` having made none.

        `propose` gives None if there is nothing to do. It may be asked again, about a newer table.
        """

        async def add(draft: TableDraft) -> None:
            draft.add(propose(draft.table))

        await retried(lambda: self.attempt(add, turn))
        return self.table

    async def attempt(
        self, work: Callable[[TableDraft], Awaitable[T]], turn: Turn | None = None
    ) -> T:
        """Stores what `work` adds to a draft, and tells of it. On `ConflictError`, try again."""
        began = self._loop.time()
        async with self._lock:
            draft = TableDraft(self.id, self.table, self.names, self.services.now())
            try:
                outcome = await work(draft)
                await save(self.services, draft)
            except ConflictError:
                await self._catch_up()
                raise
            except RefusalError:  # which may not hold after what another host has stored
                if self.services.peers and await self._catch_up():
                    raise ConflictError("the table has moved on") from None
                raise
            if turn:
                self._turn_timers.made(turn)
            for change, table in draft.steps:
                self.names, self.changed_at = draft.names, draft.now
                self._become(table, (self.table, change))
                self.services.observer.change_made(self._loop.time() - began)
        return outcome

    async def _catch_up(self) -> bool:
        """Tells of whatever else has been written to the log, and returns whether there was any."""
        with unmetered():  # under the table's lock, it must not wait in one visitor's queue
            log = await read_log(self.services.store, self.id, self.table.seq, self.names)
        if not log.texts:
            raise RefusalError("unknown-table")
        self.changed_at = log.changed_at
        for change in map(change_in, log.texts[1:]):
            table = self.table.after_stored(change)
            if table.damaged_at == table.seq:
                _log.warning("Table %s is damaged at entry %d", short(self.id), table.seq)
            self._become(table, (self.table, change) if change and not table.damaged_at else None)
        return len(log.texts) > 1

    def _become(self, table: Table, news: tuple[Table, changes.Change] | None) -> None:
        before, self.table = self.table, table
        if table.evening is not before.evening:
            self._dismiss_the_seatless()
        for task, ask in self._searches.items():
            if not (table.live_round and ask in table.live_round.asks.values()):
                task.cancel()
        self._plan()
        people = {socket.person for socket in self._sockets}
        texts = self._state_writer.states(table, self._presence(), people, news)
        for socket in self._sockets:
            socket.send(texts[socket.person])

    def _dismiss_the_seatless(self) -> None:
        evening = self.table.evening
        for socket in list(self._sockets):
            holder = evening.holder_of(socket.token_hash) if socket.token_hash else None
            if socket.token_hash and (holder is None or holder.left):
                moved = any(person.id == socket.person for person in evening.seated)
                socket.dismiss(RefusalError("moved" if moved else "removed"))
                self._sockets.remove(socket)

    def _presence(self, now: float | None = None) -> dict[str, Any]:
        return states.presence(self.table, self._turn_timers, now or self._loop.time())

    def _note_presence(self, excluding: Listener | None = None) -> None:
        before = self._turn_timers.present
        self._plan()
        if self._turn_timers.present != before:
            self._announce_presence(excluding)

    def _announce_presence(self, excluding: Listener | None = None) -> None:
        self.announce(json_text({"type": "presence", "presence": self._presence()}), excluding)

    def _plan(self) -> None:
        """Brings the timers into line with the table and with who is there."""
        now = self._loop.time()
        here = {socket.person for socket in self._sockets if socket.person is not None}
        self._election.observe(self.table, here, now)
        if self.services.peers:
            self.services.peers.post_report(self.id, self._election.report())
        planned, self._turns = self._turns, {}
        for turn in self._turn_timers.turns(self.table) if self._election.leads else ():
            kept = turn in planned
            self._turns[turn] = planned.pop(turn) if kept else asyncio.create_task(self._take(turn))
        for task in planned.values():
            task.cancel()
        if self._handover:
            self._handover.cancel()
        handover = self._turn_timers.handover(self.table)
        if handover is not None and handover > now:
            # A timer can fire a tick early, when the host would not have changed yet.
            self._handover = self._loop.call_at(handover + 0.05, self._announce_presence)

    async def _take(self, turn: Turn) -> None:
        assert self.table.round
        view = self.table.round.view_to_decide(turn.seat)
        if turn.reason != "bot":  # most likely the person will move first
            await asyncio.sleep(turn.at - self._loop.time())
        pause, seed = turn.at - self._loop.time(), self.table.round.bot_seed(turn.seat)
        move = await self.services.bots.choose(turn.bot, view, pause, seed)
        if move == str(WAIT_MOVE):
            return
        await asyncio.sleep(turn.at - self._loop.time())
        # A turn is called off by cancelling this task, which must not cut a commit in two.
        while not await asyncio.shield(self._try(turn, move)):  # noqa: ASYNC110
            await asyncio.sleep(RETRY_SECONDS)

    async def _try(self, turn: Turn, move: str) -> bool:
        """Whether the turn is done with."""

        def change(table: Table) -> changes.Change:
            if turn not in self._turns:
                raise RefusalError("stale-ask")
            stand_in = turn.reason != "forced" and not table.evening.person(turn.person).bot
            return changes.Move(person=turn.person, ask=turn.ask, move=move, stand_in=stand_in)

        try:
            with contextlib.suppress(RefusalError):
                await self.commit(change, turn)
        except StorageError as error:
            _log.warning("A bot's move could not be stored: %s", error)
            return False
        return True
