"""Limits on a connection, which the app cannot see: how many, how slow and how greedy.

A connection stands between asyncio and the HTTP server, and uses only asyncio's own interfaces.
"""

import asyncio
import contextlib
import ipaddress
import socket
import time
from collections.abc import Callable
from typing import Any, cast

from starlette.types import Scope

from defausse._host import limits
from defausse._host.limits import Limits
from defausse._server.settings import Settings

# Small reads keep a flood from taking much memory, or much of one turn of the loop.
_BUFFER = memoryview(bytearray(16_384))
_FOR_A_SOCKET = _BUFFER[:2048]
_UNSENT = 16_384  # bytes that may wait for a reader, here and again in the kernel
_MOST_UNSENT = 8 * _UNSENT
_MOST_WITHOUT_A_MESSAGE = 200_000  # bytes of pings and empty fragments


def counted_as(host: str) -> str:
    """The address that pays. With IPv6, one home or school has a whole network to pick from."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if address.version == 4:
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


class Connections:
    """The open connections, by the addresses and ports of their two ends."""

    def __init__(self, allowed: Limits, settings: Settings) -> None:
        self.limits = allowed
        self.open: dict[tuple[Any, ...], Connection] = {}
        self._settings = settings

    def guard(self, protocol: asyncio.BaseProtocol) -> "Connection":
        return Connection(self, protocol)

    def of(self, scope: Scope) -> "Connection | None":
        return self.open.get((*(scope["client"] or ()), *(scope["server"] or ())))

    def is_proxy(self, host: str) -> bool:
        address = ipaddress.ip_address(host)
        return any(address in ipaddress.ip_network(proxy) for proxy in self._settings.proxies)


class _Transport:
    """The transport as the HTTP server sees it. A change of protocol leaves the guard in place."""

    __slots__ = ("_connection", "_real")

    def __init__(self, real: asyncio.Transport, connection: "Connection") -> None:
        self._real, self._connection = real, connection

    def write(self, data: bytes) -> None:
        self._real.write(data)

    def set_protocol(self, protocol: asyncio.BaseProtocol) -> None:
        self._connection.upgrade(protocol)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)


class Connection(asyncio.BufferedProtocol):
    def __init__(self, connections: Connections, protocol: asyncio.BaseProtocol) -> None:
        self.has_room = True  # to write
        self.on_room: Callable[[], None] | None = None
        self._connections = connections
        self._limits = connections.limits
        self._protocol: Any = protocol
        self._ends: tuple[Any, ...] = ()
        self._peer: str | None = None  # None for a proxy, whose connections are its visitors'
        self._address: str | None = None  # that of the latest request
        self._requests = 0
        self._patience: asyncio.TimerHandle | None = None
        self._resting: asyncio.Task[None] | None = None
        self._is_socket = False
        self._since_message = 0
        self._transport: asyncio.Transport

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._protocol.connection_made(_Transport(self._transport, self))
        self._transport.set_write_buffer_limits(_UNSENT)
        if hasattr(socket, "TCP_NOTSENT_LOWAT"):
            with contextlib.suppress(OSError):
                option = socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, _UNSENT
                transport.get_extra_info("socket").setsockopt(*option)
        peer = transport.get_extra_info("peername") or ("::", 0)
        self._ends = (*peer[:2], *transport.get_extra_info("sockname")[:2])
        self._connections.open[self._ends] = self
        if not self._connections.is_proxy(peer[0]):
            self._peer = self._address = counted_as(peer[0])
        if not self._count(1):
            self.close()
        self._wait_for_request()

    def _count(self, amount: int) -> bool:
        """Adjusts the counts of connections, and returns whether they are within their limits."""
        counts = [(limits.ALL_CONNECTIONS, limits.SERVER), (limits.CONNECTIONS, self._peer)]
        counted = counts if self._peer else counts[:1]
        for count in counted:
            self._limits.adjust(*count, amount)
        return all(self._limits.fits(*count, 0) for count in counted)

    def upgrade(self, protocol: asyncio.BaseProtocol) -> None:
        self._is_socket, self._protocol = True, protocol

    def begin_request(self, address: str) -> None:
        self._address = address
        self._requests += 1
        self._wait_for_request()

    def end_request(self) -> None:
        self._requests -= 1
        self._wait_for_request()

    def note_message(self) -> None:
        self._since_message = 0

    def close(self) -> None:
        self._transport.abort()

    def _wait_for_request(self) -> None:
        """uvicorn would wait for ever for a request that never begins, or never ends."""
        if self._patience:
            self._patience.cancel()
            self._patience = None
        if not (self._requests or self._transport.is_closing()):
            loop = asyncio.get_running_loop()
            self._patience = loop.call_later(limits.REQUEST_SECONDS, self._transport.close)

    def get_buffer(self, sizehint: int) -> memoryview:
        return _FOR_A_SOCKET if self._is_socket else _BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        began = time.thread_time()
        self._protocol.data_received(bytes(_BUFFER[:nbytes]))
        if self._is_socket:
            self._since_message += nbytes
            is_deaf = self._transport.get_write_buffer_size() > _MOST_UNSENT  # to its own pings
            if is_deaf or self._since_message > _MOST_WITHOUT_A_MESSAGE:
                self.close()
        if self._address and self._limits.enforced:
            self._limits.charge_time(limits.LOOP_TIME, self._address, time.thread_time() - began)
            # What reaches the app waits for its turn there. This is for what does not.
            is_unseen = (self._is_socket or not self._requests) and self._transport.is_reading()
            if is_unseen and self._limits.debt(limits.LOOP_TIME, self._address) > 0:
                self._transport.pause_reading()
                self._resting = asyncio.create_task(self._rest())

    async def _rest(self) -> None:
        await self._limits.wait(limits.LOOP_TIME, self._address)
        self._transport.resume_reading()

    def eof_received(self) -> None:
        self._protocol.eof_received()

    def pause_writing(self) -> None:
        self.has_room = False
        self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self.has_room = True
        self._protocol.resume_writing()
        if self.on_room:
            self.on_room()

    def connection_lost(self, exc: Exception | None) -> None:
        self._count(-1)
        self._connections.open.pop(self._ends, None)
        if self._patience:
            self._patience.cancel()
        protocol, self._protocol = self._protocol, None
        protocol.connection_lost(exc)
