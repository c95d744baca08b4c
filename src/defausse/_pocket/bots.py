"""The bots that a browser is fast enough for. They think in the worker, so never on the page."""

import asyncio
import logging
import secrets
from collections.abc import Callable

from defausse import View
from defausse._ai.bots import effort_of, make_bot, playable
from defausse._host.services import Arguments, HostSettings, T

STRONGEST = "advanced"

_PAUSE = 0.005  # for messages to come in

_log = logging.getLogger(__name__)


def pocket_settings(polite: bool) -> HostSettings:
    """The settings of a host that no other device can reach, and so has no server's features."""
    return HostSettings(polite=polite, features=())


class WorkerBots:
    offered = playable(effort_of(STRONGEST))  # a stronger one would take a minute over a move

    def __init__(self, is_busy: Callable[[], bool] = lambda: False) -> None:
        self._is_busy = is_busy

    async def choose(self, bot: str, view: View, pause: float, seed: int | None = None) -> str:
        try:
            return str(make_bot(bot, secrets.randbits(62) if seed is None else seed).choose(view))
        except Exception:  # a fault in a bot must not leave a table waiting for ever
            _log.exception("%s failed to choose", bot)
            return str(view.legal_moves[0])

    async def advise(self, view: View, seed: int) -> str:
        return str(make_bot(STRONGEST, seed).choose(view))

    async def study(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        await asyncio.sleep(_PAUSE)
        while self._is_busy():  # noqa: ASYNC110
            await asyncio.sleep(_PAUSE)
        return work(*arguments)
