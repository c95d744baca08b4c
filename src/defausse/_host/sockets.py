"""The life of one socket: its hello, its limits, and its messages until it closes."""

import asyncio
import contextlib
import json

from pydantic import ConfigDict, TypeAdapter

from defausse._host import limits
from defausse._host.host import Host
from defausse._host.live import claims
from defausse._host.live import client_messages as messages
from defausse._host.live.conversation import Conversation, Socket
from defausse._host.live.json_text import check_nesting
from defausse._host.live.live_table import LiveTable
from defausse._table import seats, tokens
from defausse._table.evening import Person
from defausse._table.refusal import REFUSED, RefusalError, as_refusal, error_text, malformed

_MESSAGE: TypeAdapter[messages.ClientMessage] = TypeAdapter(
    messages.ClientMessage, config=ConfigDict(defer_build=True)
)


async def converse(host: Host, table_id: str, socket: Socket) -> None:
    """Serves a socket until it has closed, or has been told why it is being closed."""
    address, own = limits.VISITOR.get() or "", object()  # its rates outlive it a little
    try:
        host.limits.spend(limits.REQUESTS, address)
        with host.limits.holding(limits.SOCKETS, address):
            if (hello := await _hello(host, socket, own)) is None:
                return
            async with host.tables.visit(table_id) as live_table:
                person = await _greet(live_table, hello)
                place = limits.TABS if person else limits.SPECTATORS
                with host.limits.holding(place, (table_id, person and person.id)):
                    await _listen(live_table, socket, person, own)
    except REFUSED as error:
        socket.send(_error(host, error))
    finally:
        socket.close()


def _error(host: Host, error: Exception, text: str | bytes = "") -> str:
    refusal = as_refusal(error)
    host.observer.refused(refusal.code)
    return error_text(refusal, *_request_in(text))


def _read(text: str | bytes) -> messages.ClientMessage:
    if not isinstance(text, str):
        raise malformed("", "Messages are text, not binary")
    check_nesting(text)
    return _MESSAGE.validate_json(text, strict=True)


def _request_in(text: str | bytes) -> tuple[str | None, int | None]:
    """The `type` and `id` of a message, as far as they can be read from one that is refused."""
    with contextlib.suppress(ValueError, RecursionError):
        found = json.loads(text)
        if isinstance(found, dict) and isinstance(found.get("type"), str):
            return found["type"][:20], found["id"] if type(found.get("id")) is int else None
    return None, None


async def _hello(host: Host, socket: Socket, own: object) -> messages.Hello | None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(limits.HELLO_SECONDS):
            while (text := await socket.receive()) is not None:
                host.limits.spend(limits.MESSAGES, own)
                try:
                    if isinstance(message := _read(text), messages.Hello):
                        return message
                    raise RefusalError("hello-first")
                except REFUSED as error:
                    socket.send(_error(host, error, text))
            return None
    raise RefusalError("hello-first")


async def _greet(live_table: LiveTable, hello: messages.Hello) -> Person | None:
    """The person whose token it is, or None for a spectator."""
    if hello.token is None:
        return None
    token_hash = tokens.token_hash(hello.token)
    if seats.taken_back(live_table.table.evening, token_hash):
        await live_table.commit(lambda table: seats.taken_back(table.evening, token_hash))
    person = live_table.table.evening.holder_of(token_hash)
    if person is None or person.left:
        raise RefusalError("removed" if person else "wrong-token")
    return person


async def _listen(
    live_table: LiveTable, socket: Socket, person: Person | None, own: object
) -> None:
    """Answers a socket's messages. Raises `RefusalError` if it floods on, whatever it is told."""
    services, conversation = live_table.services, Conversation(live_table, socket, person)
    try:
        live_table.enter(conversation)
        for claim in await claims.waiting_claims(services, place=live_table.id) if person else ():
            if notice := claims.notice_of(claim, live_table.table.evening):
                conversation.send(notice)
        while not conversation.dismissed and (text := await socket.receive()) is not None:
            is_awaited = False
            try:
                try:
                    is_awaited = conversation.is_awaited(message := _read(text))
                finally:  # what cannot be read counts too
                    if not is_awaited:
                        services.limits.spend(limits.MESSAGES, own)
                if not conversation.dismissed:
                    await conversation.answer(message)
            except REFUSED as error:
                is_awaited = False
                services.limits.spend(limits.REFUSALS, own)
                conversation.refuse(error, *_request_in(text))
            if not is_awaited:
                await asyncio.sleep(0)  # a flood of messages must not starve the other sockets
    finally:
        conversation.close()
        live_table.leave(conversation)
