"""The requests with which the computer's own page shares the server, and quits it."""

import asyncio
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

from fastapi import APIRouter, Depends, FastAPI, Request

from defausse._server.sharing import tunnel_programs
from defausse._server.sharing.own_page import is_own_page
from defausse._server.sharing.reach import Reach
from defausse._server.sharing.tunnel import TunnelStatus
from defausse._server.sharing.tunnel_programs import ProgramName
from defausse._table.refusal import RefusalError
from defausse._table.values import Value

System = Literal["windows", "macos", "linux"]
_SYSTEMS: dict[str, System] = {"win32": "windows", "darwin": "macos"}


class Computer(Value):
    """The computer that runs the server, as its own page sees it."""

    system: System
    nearby: str | None
    """The address that does not depend on a tunnel."""
    installed: list[ProgramName]
    tunnel: TunnelStatus


class Network(Value):
    address: str | None
    """The home page as other devices reach it."""
    may_open: bool
    """Whether this page may open the server to the home network."""
    own_page: bool
    computer: Computer | None
    """Null for any page but the computer's own."""


class NewTunnel(Value):
    program: ProgramName | None = None


def sharing_routes(reach: Reach, *, share: bool) -> APIRouter:
    """The requests for sharing. With `share`, a tunnel starts with the server; any ends with it."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with asyncio.TaskGroup() as beside:  # the tunnel may wait for the server's start
            if share:
                beside.create_task(reach.start_tunnel())
            yield
        await reach.stop_tunnel()

    async def require_own_page(request: Request) -> None:
        if not is_own_page(request, reach.settings):
            raise RefusalError("not-this-computer")

    router, own_page_only = APIRouter(lifespan=lifespan), [Depends(require_own_page)]

    @router.get("/api/network")
    async def describe_network(request: Request) -> Network:
        is_own = is_own_page(request, reach.settings)
        return Network(
            address=reach.settings.address,
            may_open=is_own and reach.nearby is None,
            own_page=is_own,
            computer=_describe_computer(reach) if is_own else None,
        )

    @router.post("/api/network", dependencies=own_page_only)
    async def open_home_network(request: Request) -> Network:
        await reach.open_home_network()
        return await describe_network(request)

    @router.post("/api/network/tunnel", dependencies=own_page_only)
    async def start_tunnel(request: Request, wanted: NewTunnel | None = None) -> Network:
        await reach.start_tunnel(wanted.program if wanted else None)
        return await describe_network(request)

    @router.delete("/api/network/tunnel", dependencies=own_page_only)
    async def stop_tunnel(request: Request) -> Network:
        await reach.stop_tunnel()
        return await describe_network(request)

    @router.post("/api/quit", status_code=204, dependencies=own_page_only)
    async def quit_server() -> None:
        signal.raise_signal(signal.SIGTERM)  # uvicorn answers this request before it stops

    return router


def _describe_computer(reach: Reach) -> Computer:
    return Computer(
        system=_SYSTEMS.get(sys.platform, "linux"),
        nearby=reach.nearby,
        installed=list(tunnel_programs.installed()),
        tunnel=reach.status,
    )
