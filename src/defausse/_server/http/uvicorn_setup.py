"""Runs the app under uvicorn, with the safe headers and the limits on connections."""

import asyncio
import contextlib
import signal
import socket
import sys
from typing import cast

import uvicorn

from defausse._host.limits import LARGEST_HEAD, LARGEST_MESSAGE, REQUEST_SECONDS
from defausse._server.app import ServerApp
from defausse._server.event_loop import ServerLoop

_HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "no-referrer",  # a table's link is its invitation
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
_OPEN_FILES = 10_240  # the most that macOS always grants


def allow_many_sockets() -> None:
    """A process starts with room for as few as 256 open files, but may ask for more."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else most
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


class Server(uvicorn.Server):
    """uvicorn's server, which Ctrl-C and SIGTERM stop cleanly from the moment that it is made."""

    def __init__(self, app: ServerApp) -> None:
        super().__init__(_config(app))
        self._guard = app.connections.guard
        # Not by `KeyboardInterrupt`, which Python drops if it is raised while an object is freed.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: setattr(self, "should_exit", True))

    def run_on(self, listener: socket.socket) -> None:
        allow_many_sockets()
        with asyncio.Runner(loop_factory=lambda: ServerLoop(self._guard)) as runner:
            runner.run(self.serve([listener]))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Closes the Wi-Fi's socket too, or phones would reconnect to a server that is stopping."""
        for server in cast(ServerLoop, asyncio.get_running_loop()).added_servers:
            server.close()
        await super().shutdown(sockets)


def _config(app: ServerApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        http="h11",
        ws="websockets-sansio",
        interface="asgi3",
        lifespan="on",
        log_config=None,
        access_log=False,
        headers=list(_HEADERS.items()),
        server_header=False,
        proxy_headers=False,  # `TrustedProxies` reads them
        h11_max_incomplete_event_size=LARGEST_HEAD,
        ws_max_size=LARGEST_MESSAGE,
        ws_ping_timeout=10,  # a dead socket must not keep its person present for long
        ws_per_message_deflate=False,  # it costs more memory and time than all the rest
        # The default is as long as httpx keeps a connection, so a request could cross the close.
        timeout_keep_alive=REQUEST_SECONDS,
        timeout_graceful_shutdown=5,
    )
