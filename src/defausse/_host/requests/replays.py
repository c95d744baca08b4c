"""Replays, and trying a round again."""

import json
from collections.abc import Callable
from typing import Any

from pydantic_core import to_json

from defausse._core.cards.notation import NotationError, read_move
from defausse._host.dispatch import Answer
from defausse._host.host import Host
from defausse._host.live.state_writer import rules_in_force
from defausse._host.replays.lines import lines_at
from defausse._host.replays.messages import Replay, ReplayLink, ReviewProgress, TryAgain
from defausse._host.replays.positions import positions
from defausse._host.replays.saved_round import SavedRound
from defausse._host.requests import messages
from defausse._host.requests.tables import check_finished, play_scenario
from defausse._host.services import T
from defausse._host.storage.names import Names
from defausse._host.storage.replays import keep_replay, read_replay
from defausse._host.storage.tables import read_record
from defausse._table.refusal import RefusalError, malformed
from defausse._table.scenario import Goal, Scenario
from defausse._table.seating import seating_of

LONGEST_REPLAY = 10_000  # moves
POSITIONS_A_PAGE = 100


async def open_record(host: Host, saved: bytes) -> ReplayLink:
    record = await host.compute(lambda: _record_to_keep(saved))
    return ReplayLink(replay=await keep_replay(host, record))


async def share_round(host: Host, table: str, n: int) -> ReplayLink:
    await check_finished(host, table, n)
    return await share(host, table, n)


async def share(host: Host, table: str, number: int) -> ReplayLink:
    """Gives a finished round a page of its own."""
    saved = await read_record(host, table, number, names := Names())
    record = await host.compute(lambda: _record_to_keep(saved))
    return ReplayLink(replay=await keep_replay(host, record, table, names))


async def get_record(host: Host, replay: str) -> Answer:
    return Answer((await read_replay(host, replay)).encode())


async def describe_replay(host: Host, replay: str) -> Replay:
    return await _study(host, replay, _described)


async def list_positions(
    host: Host, replay: str, seat: int = 0, start: int = 0, open: bool = False
) -> Answer:
    def page(saved: SavedRound) -> bytes:
        count = len(saved.record["moves"]) + 1
        _check_below(saved.record["players"], seat=seat)
        _check_below(count, start=start)
        numbers = range(start, min(count, start + POSITIONS_A_PAGE))
        return to_json(list(positions(saved, seat, numbers, all_open=open)))

    return Answer(await _study(host, replay, page))


async def review_round(host: Host, replay: str, seat: int | None = None) -> ReviewProgress:
    return await host.reviews.ask(replay, seat)


async def compare_moves(host: Host, replay: str, move: int = 0) -> Answer:
    verdicts = await host.reviews.verdicts(replay)
    _check_below(len(verdicts), move=move)
    lines = await _study(host, replay, lambda saved: lines_at(saved, move, verdicts[move]))
    return Answer(to_json(lines))


async def try_again(host: Host, replay: str, wanted: TryAgain) -> messages.Admission:
    def scenario(saved: SavedRound) -> Scenario:
        _check_below(len(saved.record["moves"]), moves=wanted.moves)
        again = saved.scenario(wanted.moves, wanted.bot)
        if wanted.answer is None:
            return again
        try:
            goal = Goal(answer=str(read_move(wanted.answer)))
        except NotationError:
            raise RefusalError("unreadable-move") from None
        return again.replace(kind="mistake", label=f"{replay}-{wanted.moves}", goal=goal)

    again = await _study(host, replay, scenario, names := Names())
    return await play_scenario(host, again, wanted, wanted.options, names)


async def _study(
    host: Host, replay: str, work: Callable[[SavedRound], T], names: Names | None = None
) -> T:
    record = await read_replay(host, replay, names)
    return await host.compute(lambda: work(SavedRound(json.loads(record))))


def _record_to_keep(saved: str | bytes) -> dict[str, Any]:
    record = SavedRound.read(saved).record
    if len(record["moves"]) > LONGEST_REPLAY:
        raise RefusalError("record-too-long", most=LONGEST_REPLAY)
    return record


def _described(saved: SavedRound) -> Replay:
    record = saved.record
    seats = zip(record["names"], record["bots"], saved.colours, saved.face_down(), strict=True)
    described = {
        "rules": rules_in_force(saved.table_rules),
        "seats": [
            {"name": name, "bot": bot, "colour": colour, "face_down": face_down}
            for name, bot, colour, face_down in seats
        ],
        "dealer": seating_of(record["game"]).dealer(record["players"]),
        "movers": saved.movers(),
        "ranking": saved.ranking,
    }
    return Replay.model_validate({**record, "reshuffle": [], **record["deal"], **described})


def _check_below(limit: int, **field: int) -> None:
    [(name, value)] = field.items()
    if not 0 <= value < limit:
        raise malformed(name, f"It must be from 0 to {limit - 1}")
