"""Reviews, made a piece at a time for the seats that are asked for, and kept as far as they got."""

import asyncio
import json
import logging
from dataclasses import dataclass, field
from typing import Final

from pydantic_core import to_json

from defausse._ai.coach import review
from defausse._ai.coach.review import Record, Review
from defausse._ai.coach.verdicts import Verdict
from defausse._host import limits
from defausse._host.replays.messages import ReviewProgress
from defausse._host.services import Services
from defausse._host.storage.damage import parsed, report_damage
from defausse._host.storage.replays import keep_review, read_replay, read_review
from defausse._table.refusal import REFUSED, malformed
from defausse._table.tokens import short

# Work on a review stops once nobody has asked for it for so long.
AWAITED_SECONDS: Final = 20
_PIECE_SECONDS: Final = 0.25
_SECONDS_BETWEEN_SAVES: Final = 3
_MOVES_RANKED_AT_ONCE: Final = 100
_MOVES_A_PIECE: Final = 25

_log = logging.getLogger(__name__)


@dataclass
class _Draft:
    """A review as far as it has got."""

    record: Record
    moves: list[Verdict]
    expected: list[list[float]]
    seats: list[int] = field(default_factory=list)  # those asked for, the latest first
    asker: str = ""
    asked_at: float = 0
    saved_at: float = 0

    def unjudged(self, seats: list[int]) -> list[int]:
        return [n for n, move in enumerate(self.moves) if move.seat in seats and move.loss is None]

    @property
    def has_graph(self) -> bool:
        return len(self.expected) > len(self.moves)

    def percent(self, seats: list[int]) -> int:
        """The graph counts as one move more."""
        total = 1 + sum(move.seat in seats for move in self.moves)
        return 100 * (total - len(self.unjudged(seats)) - (not self.has_graph)) // total

    def so_far(self) -> Review:
        return review.assembled(self.record, self.moves, self.expected)


class Reviews:
    """Each visitor's reviews are made one after another, and `bots.study` shares out the turns."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._making: dict[str, tuple[_Draft, asyncio.Task[None]]] = {}  # the oldest first

    async def ask(self, replay: str, seat: int | None = None) -> ReviewProgress:
        """Starts what is missing. One seat's review is shown as it grows, a whole one once made."""
        draft = await self._draft(replay)
        # Another request may have started it while this one was reading the store.
        draft = self._making[replay][0] if replay in self._making else draft
        players = draft.record["players"]
        if seat is not None and not 0 <= seat < players:
            raise malformed("seat", f"It must be from 0 to {players - 1}")
        seats = list(range(players)) if seat is None else [seat]
        percent, ahead = draft.percent(seats), 0
        if percent < 100:
            draft.seats = list(dict.fromkeys([*seats, *draft.seats]))
            draft.asked_at = asyncio.get_running_loop().time()
            if replay not in self._making:
                self._start(replay, draft)
            ahead = len(self._ahead_of(draft))
        is_shown = percent == 100 or seat is not None
        found = draft.so_far() if is_shown else None
        return ReviewProgress(percent=percent, ahead=ahead, review=found)

    async def verdicts(self, replay: str) -> list[Verdict]:
        """A replay's verdicts, as far as they are made."""
        return (await self._draft(replay)).moves

    async def _draft(self, replay: str) -> _Draft:
        services = self._services
        text = await read_replay(services, replay)
        if replay in self._making:
            return self._making[replay][0]
        stored = await read_review(services, replay)
        return await services.compute(lambda: _resumed(replay, json.loads(text), stored))

    def _start(self, replay: str, draft: _Draft) -> None:
        allowed, draft.asker = self._services.limits, limits.VISITOR.get() or ""
        allowed.check(limits.ALL_REVIEWS, limits.SERVER)
        allowed.take(limits.REVIEWS, draft.asker)
        allowed.adjust(limits.ALL_REVIEWS, limits.SERVER, 1)
        self._making[replay] = draft, asyncio.create_task(self._make(replay, draft))

    def _ahead_of(self, draft: _Draft) -> list[asyncio.Task[None]]:
        own = [each for each in self._making.values() if each[0].asker == draft.asker]
        place = next(n for n, (other, _) in enumerate(own) if other is draft)
        return [task for _, task in own[:place]]

    async def _make(self, replay: str, draft: _Draft) -> None:
        try:
            if ahead := self._ahead_of(draft):
                await asyncio.wait(ahead)
            draft.saved_at = asyncio.get_running_loop().time()
            while self._is_awaited(draft) and draft.percent(draft.seats) < 100:
                await self._advance(replay, draft)
        except REFUSED as error:
            _log.warning("A review failed (%s), and can be asked for again", error)
        finally:
            del self._making[replay]
            self._services.limits.adjust(limits.REVIEWS, draft.asker, -1)
            self._services.limits.adjust(limits.ALL_REVIEWS, limits.SERVER, -1)

    def _is_awaited(self, draft: _Draft) -> bool:
        return asyncio.get_running_loop().time() - draft.asked_at < AWAITED_SECONDS

    async def _advance(self, replay: str, draft: _Draft) -> None:
        """The moves of the seat that was last asked for, then the graph, then other seats."""
        study, record, latest = self._services.bots.study, draft.record, draft.seats[0]
        todo = draft.unjudged([latest]) or (draft.unjudged(draft.seats) if draft.has_graph else [])
        if not todo:
            expected = await study(review.graph, record, draft.expected, _PIECE_SECONDS)
            await self._note(replay, draft, {}, expected)
            return
        todo = await study(review.likeliest_mistakes_first, record, todo[:_MOVES_RANKED_AT_ONCE])
        while todo and draft.seats[0] == latest and self._is_awaited(draft):
            found = await study(review.verdicts, record, todo[:_MOVES_A_PIECE], _PIECE_SECONDS)
            await self._note(replay, draft, found, draft.expected)
            todo = todo[len(found) :]

    async def _note(
        self, replay: str, draft: _Draft, found: dict[int, Verdict], expected: list[list[float]]
    ) -> None:
        """A review that is told as whole has been stored, and so has one that is left."""
        moves = [found.get(index, move) for index, move in enumerate(draft.moves)]
        later, now = _Draft(draft.record, moves, expected), asyncio.get_running_loop().time()
        is_due = now - draft.saved_at >= _SECONDS_BETWEEN_SAVES or not self._is_awaited(draft)
        if is_due or any(draft.percent([s]) < later.percent([s]) == 100 for s in draft.seats):
            await keep_review(self._services, replay, to_json(later.so_far()).decode())
            draft.saved_at = now
        draft.moves, draft.expected = moves, expected


def _resumed(replay: str, record: Record, stored: str | None) -> _Draft:
    if stored:
        kept = parsed(ReviewProgress, f'{{"percent":0,"ahead":0,"review":{stored}}}')
        if kept and kept.review and len(kept.review.moves) == len(record["moves"]):
            return _Draft(record, kept.review.moves, kept.review.expected)
        report_damage(f"the review of replay {short(replay)}")
    return _Draft(record, review.unjudged(record), [])
