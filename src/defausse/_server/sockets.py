"""One socket's conversation with its table."""

import asyncio
import contextlib
import math
import time

from pydantic import TypeAdapter
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from defausse._server import messages, tokens
from defausse._server.errors import REFUSED, error_text
from defausse._server.house import House
from defausse._server.line import Line, hang_up
from defausse._server.room import Room
from defausse._table.refusal import RefusalError

HELLO_SECONDS = 30
REACTION_SECONDS = 1

_MESSAGE: TypeAdapter[messages.ClientMessage] = TypeAdapter(messages.ClientMessage)


async def converse(socket: WebSocket, table_id: str, house: House) -> None:
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            hello = await _hello(socket)
            async with house.visit(table_id) as room:
                await _Conversation(socket, room, _line(hello, room), house).run()
        except REFUSED as error:
            await socket.send_text(error_text(error))
            await hang_up(socket)


async def _receive(socket: WebSocket) -> messages.ClientMessage:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    if frame.get("text") is None:
        raise RefusalError("malformed", field="", cause="Messages are text, not binary")
    return _MESSAGE.validate_json(frame["text"], strict=True)


async def _hello(socket: WebSocket) -> messages.Hello:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(HELLO_SECONDS):
            while True:
                try:
                    if isinstance(message := await _receive(socket), messages.Hello):
                        return message
                    raise RefusalError("hello-first")
                except REFUSED as error:
                    await socket.send_text(error_text(error))
    raise RefusalError("hello-first")


def _line(hello: messages.Hello, room: Room) -> Line:
    if hello.token is None:
        return Line(None, None, notices=hello.notices)
    person = room.table.evening.holder_of(tokens.token_hash(hello.token))
    if person is None or person.left:
        raise RefusalError("removed" if person else "wrong-token")
    return Line(person.id, person.token_hash, notices=hello.notices)


class _Conversation:
    def __init__(self, socket: WebSocket, room: Room, line: Line, house: House) -> None:
        self._socket = socket
        self._room = room
        self._line = line
        self._services = house.services
        self._reacted_at = -math.inf

    async def run(self) -> None:
        writer = asyncio.create_task(self._write())
        self._room.enter(self._line)
        try:
            while self._socket.application_state is WebSocketState.CONNECTED:
                try:
                    message = await _receive(self._socket)
                    if not self._line.dismissed:
                        await self._answer(message)
                except REFUSED as error:
                    self._line.send(error_text(error))
                await asyncio.sleep(0)  # a flood of messages must not starve the other sockets
        finally:
            self._room.leave(self._line)
            writer.cancel()

    async def _write(self) -> None:
        # Starlette and uvicorn raise RuntimeError for a send on a socket that has just closed.
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            await self._line.write(self._socket, lambda: self._room.state_for(self._line))

    async def _answer(self, message: messages.ClientMessage) -> None:
        person, token_hash = self._line.person, self._line.token_hash
        if isinstance(message, messages.Hello):
            raise RefusalError("already-greeted")
        if message.type == "ping":
            self._line.send(messages.Pong().model_dump_json())
        elif person is None or token_hash is None:
            raise RefusalError("spectator")
        elif isinstance(message, messages.React):
            self._react(person, message.emote)
        elif message.type == "code":
            await self._give_code(token_hash)
        else:
            await self._room.obey(message, person)

    def _react(self, person: int, emote: messages.Emote) -> None:
        hasty = time.monotonic() - self._reacted_at < REACTION_SECONDS
        if hasty and self._services.settings.rate_limit:
            raise RefusalError("too-fast")
        self._reacted_at = time.monotonic()
        self._room.announce(messages.Reaction(person=person, emote=emote).model_dump_json())

    async def _give_code(self, token_hash: str) -> None:
        code, seconds = tokens.new_code(), tokens.CODE_SECONDS
        await asyncio.to_thread(
            self._services.storage.save_code,
            tokens.code_hash(code),
            self._room.id,
            token_hash,
            seconds,
        )
        self._line.send(messages.Code(code=code, seconds=seconds).model_dump_json())
