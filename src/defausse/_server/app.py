"""Puts the server together: a host, its duties, and the ASGI app that carries its requests."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI
from starlette.types import Receive, Scope, Send

from defausse._host.host import Host
from defausse._host.limits import SOCKETS, Limits
from defausse._host.live.server_messages import Error
from defausse._server.cpu_meters import install_meters
from defausse._server.forgetting import keep_forgetting
from defausse._server.http import cookie_routes, page
from defausse._server.http.connections import Connections
from defausse._server.http.host_routes import REFUSED, HostRoutes, error_handler
from defausse._server.http.openapi import with_host_routes
from defausse._server.http.operator_routes import operator_routes
from defausse._server.http.request_guard import RequestGuard
from defausse._server.metrics import Metrics
from defausse._server.peers import Peers
from defausse._server.settings import Settings
from defausse._server.sharing.proxies import TrustedProxies
from defausse._server.workers.bot_pool import BotPool
from defausse._stores.sql.store import SqlStore

_log = logging.getLogger(__name__)

# A move frees as many objects as it makes, so by default the young ones of every table pile up for
# one long collection. A full one stops all the tables and finds next to nothing, so it is rare.
_COLLECTOR_THRESHOLDS = 300, 1, 2500


class ServerApp:
    """The ASGI app. FastAPI has only the page and the few requests that need a real server."""

    def __init__(self, store: SqlStore, settings: Settings, *routers: APIRouter) -> None:
        """`routers` add the requests of whoever launched it, such as sharing."""
        limits, metrics = Limits(enforced=settings.rate_limit), Metrics()
        self._store, self._settings, self._bots = store, settings, BotPool(limits, metrics)
        self._peers = Peers(store.database) if store.database.shared else None
        self.host = host = Host(
            store, self._bots, limits=limits, settings=settings, peers=self._peers, observer=metrics
        )
        metrics.tables.set_function(lambda: len(host.tables))
        metrics.sockets.set_function(lambda: limits.held(SOCKETS))
        self.connections = Connections(limits, settings)
        self._others = others = FastAPI(
            title="Défausse",
            lifespan=self._running,
            exception_handlers=dict.fromkeys(REFUSED, error_handler(host)),
            responses={"4XX": {"model": Error}, 503: {"model": Error}},
            redirect_slashes=False,  # a redirection would lose a proxy's sub-path
            docs_url=None,  # these two pages load their scripts from another host
            redoc_url=None,
            telemetry={"tracing": False, "metrics": False, "logs": False},
        )
        others.openapi = with_host_routes(others.openapi)  # type: ignore[method-assign]
        own = operator_routes(store, settings, metrics), cookie_routes.router
        for router in (*routers, *own, page.page_routes(page.BUILT, polite=settings.polite)):
            others.include_router(router)
        guarded = RequestGuard(HostRoutes(host, settings, others), host)
        self._requests = TrustedProxies(guarded, settings)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._others(scope, receive, send)
        elif connection := self.connections.of(scope):  # or else it has closed already
            scope["state"]["connection"] = connection
            await self._requests(scope, receive, send)

    @asynccontextmanager
    async def _running(self, _: FastAPI) -> AsyncIterator[None]:
        host, store = self.host, self._store
        install_meters(host.limits)
        duties = [
            host.tables.keep_tidy(),
            self._bots.keep_resting(lambda: not host.tables),
            keep_forgetting(host, store.database, self._settings.keep_days),
        ]
        if self._peers:
            duties.append(self._peers.run(host.tables))
        tasks = [asyncio.create_task(duty) for duty in duties]
        gc.freeze()  # the modules stay for good, so no collection need go through them
        gc.set_threshold(*_COLLECTOR_THRESHOLDS)
        _log.info("Started, on %s", store.database.engine.name)
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await store.finish_writing()
            await self._bots.close()
            store.close()
            _log.info("Stopped")
