"""What the messages of one socket do at its table, once it has said hello."""

import asyncio
from typing import Protocol

from defausse._ai.coach.reasons import reason_for
from defausse._core.cards.notation import read_move
from defausse._host import limits
from defausse._host.live import claims, client_messages, server_messages
from defausse._host.live.json_text import json_text
from defausse._host.live.live_table import LiveTable
from defausse._host.solo.goals import pending_answer
from defausse._host.storage.drafts import TableDraft
from defausse._host.storage.saving import retried
from defausse._table import changes, seats
from defausse._table.claims import CLAIM_SECONDS
from defausse._table.evening import Person
from defausse._table.refusal import REFUSED, RefusalError, as_refusal, error_text
from defausse._table.table import Table


class Socket(Protocol):
    """A WebSocket, or what stands for one in a browser's worker."""

    async def receive(self) -> str | bytes | None:
        """The next message, or None once it has closed."""

    def send(self, text: str) -> bool:
        """Sends without waiting. It is false if the reader's backlog was too long, and dropped."""

    def close(self) -> None:
        """Closes once all has been sent."""


class Conversation:
    def __init__(self, live_table: LiveTable, socket: Socket, person: Person | None) -> None:
        self.person = person.id if person else None
        self.token_hash = person.token_hash if person else None
        self.dismissed = False
        self._live_table = live_table
        self._socket = socket
        self._hinting: dict[int | None, asyncio.Task[server_messages.Hint]] = {}

    def send(self, text: str) -> None:
        if not self.dismissed and not self._socket.send(text):
            self._socket.send(self._live_table.state_for(self))

    def dismiss(self, refusal: RefusalError) -> None:
        self.dismissed = True
        if not self._socket.send(last_words := error_text(refusal)):
            self._socket.send(last_words)
        self._socket.close()

    def is_awaited(self, message: client_messages.ClientMessage) -> bool:
        """Whether it is a move that the table is waiting for."""
        table = self._live_table.table
        if table.live_round is None or not isinstance(message, client_messages.Move):
            return False
        return (table.seat_of(self.person), message.ask) in table.live_round.asks.items()

    async def answer(self, message: client_messages.ClientMessage) -> None:
        """Acts on a message, or raises one of `REFUSED`, which the caller hands to `refuse`."""
        live_table, person, token_hash = self._live_table, self.person, self.token_hash
        if isinstance(message, client_messages.Hello):
            raise RefusalError("already-greeted")
        if message.type == "ping":
            self.send(server_messages.Pong().model_dump_json())
        elif isinstance(message, client_messages.AskHistory):
            self._tell_history(message.start)
        elif person is None or token_hash is None:
            raise RefusalError("spectator")
        elif isinstance(message, client_messages.React):
            live_table.services.limits.spend(limits.REACTIONS, (live_table.id, person))
            reaction = server_messages.Reaction(person=person, emote=message.emote)
            live_table.announce_everywhere(reaction.model_dump_json())
        elif isinstance(message, client_messages.AskHint):
            live_table.services.limits.spend(limits.HINTS, (live_table.id, person))
            self._ask_for_hint(message, token_hash)
        elif isinstance(message, client_messages.AskCode):
            await self._give_code(message.person, token_hash)
        elif isinstance(message, client_messages.Verdict):
            await self._answer_claim(message, token_hash)
        elif message.type == "hurry":
            live_table.hurry(person)
        else:
            await live_table.run_command(message, token_hash)

    def refuse(self, error: Exception, request: str | None, id: int | None) -> None:
        refusal = as_refusal(error)
        self._live_table.services.observer.refused(refusal.code)
        self.send(error_text(refusal, request, id))

    def close(self) -> None:
        self.dismissed = True  # a hint that is called off would still answer
        for task in self._hinting.values():
            task.cancel()

    def _tell_history(self, start: int) -> None:
        table = self._live_table.table
        if table.round is None:
            raise RefusalError("no-round")
        start = min(start, table.round.events)
        *_, events = table.round.as_seen(table.seat_of(self.person), start)
        about = {"round": table.round.number, "rules": table.round.start.rules, "start": start}
        self.send(json_text({"type": "history", **about, "events": events}))

    def _ask_for_hint(self, message: client_messages.AskHint, token_hash: str) -> None:
        """Starts on a hint beside the conversation, so that a move need not wait for it."""

        def tell(task: asyncio.Task[server_messages.Hint]) -> None:
            del self._hinting[message.ask]
            try:
                self.send(task.result().model_dump_json())
            except asyncio.CancelledError:
                self.refuse(RefusalError("stale-ask"), message.type, message.id)
            except REFUSED as error:
                self.refuse(error, message.type, message.id)

        if message.ask not in self._hinting:
            task = asyncio.create_task(self._hint(message.ask, token_hash))
            task.add_done_callback(tell)
            self._hinting[message.ask] = task

    async def _hint(self, ask: int | None, token_hash: str) -> server_messages.Hint:
        """Thought from one seat's view, stored for the table to see, and told to that seat."""
        live_table = self._live_table

        def asked(table: Table) -> changes.Hint:
            person = seats.holder(table.evening, token_hash)
            if table.is_watching(person):
                raise RefusalError("spectator")
            return changes.Hint(person=person.id, ask=ask)

        change = asked(live_table.table)
        round = live_table.table.after(change).round  # a refusal comes before any thought
        assert round and ask is not None
        seat = round.answering(change.person, ask)
        # A second hint is the first again, and so is not counted. The seed alone would not make
        # it so: while several seats decide at once, the view changes as the others do.
        if (given := live_table.hints.get(seat)) and given.ask == ask:
            return given
        view, services = round.view(seat), live_table.services
        with live_table.while_open(ask):
            move = pending_answer(round) or await services.bots.advise(view, seed=ask)
            reason = await services.compute(lambda: reason_for(view, read_move(move)))
        await asyncio.shield(
            live_table.commit(lambda t: None if t.round and ask in t.round.hints else asked(t))
        )
        hint = server_messages.Hint(ask=ask, move=move, reason=reason)
        live_table.hints[seat] = hint
        return hint

    async def _give_code(self, person: int | None, token_hash: str) -> None:
        live_table = self._live_table

        async def give(table: TableDraft) -> server_messages.Code:
            code, claim = claims.new_code(table, token_hash, person, live_table.who())
            await claims.add_claim(live_table.services, table.batch, claim)
            return server_messages.Code(code=code, seconds=CLAIM_SECONDS, person=claim.number)

        self.send((await retried(lambda: live_table.attempt(give))).model_dump_json())

    async def _answer_claim(self, verdict: client_messages.Verdict, token_hash: str) -> None:
        live_table = self._live_table

        async def decide(table: TableDraft) -> None:
            claim = await claims.waiting_claim(live_table.services, verdict.claim, table.id)
            claims.approver_of(table.evening, token_hash, claim.number, who := live_table.who())
            if verdict.type == "admit":
                claims.let_in(table, claim._replace(approver=token_hash), claim.id, who)
            else:
                table.batch.replacing.append(claim._replace(status="refused"))

        await retried(lambda: live_table.attempt(decide))
        live_table.announce_everywhere(
            server_messages.ClaimClosed(id=verdict.claim).model_dump_json()
        )
