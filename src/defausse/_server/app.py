"""Puts the server together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI

from defausse._server import page, routes
from defausse._server.errors import LARGEST_BODY, REFUSED, error_response
from defausse._server.house import House
from defausse._server.journal import Journal
from defausse._server.room import Services
from defausse._server.settings import Settings
from defausse._server.storage import Storage
from defausse._server.thinking import Thinking


@asynccontextmanager
async def open_house(storage: Storage, settings: Settings) -> AsyncIterator[House]:
    services = Services(settings, storage, Journal(storage), Thinking())
    house = House(services)
    tidying = asyncio.create_task(house.keep_tidy())
    try:
        yield house
    finally:
        tidying.cancel()
        await services.journal.close()
        await services.thinking.rest()
        storage.close()


def create_app(storage: Storage, settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, House]]:
        async with open_house(storage, settings) as house:
            yield {"house": house}

    app = FastAPI(
        title="Défausse",
        lifespan=lifespan,
        max_body_size=LARGEST_BODY,
        exception_handlers=dict.fromkeys(REFUSED, error_response),
        redirect_slashes=False,  # a redirection would lose a proxy's sub-path
        docs_url=None,  # these two pages load their scripts from another host
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.include_router(routes.router)
    app.include_router(page.page_routes(page.BUILT))
    return app
