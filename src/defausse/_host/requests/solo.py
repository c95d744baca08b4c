"""The deal of the day, puzzles, and a lone player's rating."""

import datetime
from functools import partial

from defausse._ai.coach.measures import coach_of
from defausse._games import GAMES
from defausse._host.host import Host
from defausse._host.requests.messages import Admission
from defausse._host.requests.replays import open_record
from defausse._host.requests.tables import play_scenario
from defausse._host.solo import daily, puzzles
from defausse._host.solo.messages import (
    DailyDeal,
    NewSolo,
    Par,
    PuzzleInfo,
    Puzzles,
    RatingHistory,
    SoloRounds,
    Solution,
)
from defausse._host.solo.rating import rating_history
from defausse._table.refusal import malformed


async def play_solo(host: Host, wanted: NewSolo) -> Admission:
    if wanted.kind == "puzzle":
        scenario = puzzles.puzzle(wanted.game, wanted.label)
    else:
        deal = daily.daily(wanted.game, _date(wanted.label))
        scenario = await host.compute(lambda: daily.resumed(deal, wanted.moves))
    return await play_scenario(host, scenario, wanted, wanted.options)


async def find_par(host: Host, deal: DailyDeal) -> Par:
    scenario = daily.daily(deal.game, deal.date)
    # One at a time, so that a browser's worker answers other requests in between.
    plays = [
        await host.compute(partial(daily.played_by_bots, scenario.game, deal.date, seed))
        for seed in range(daily.PLAYS)
    ]
    places, middle = [play.place for play in plays], sorted(plays)[len(plays) // 2]
    link = await open_record(host, daily.record_of(scenario, middle).encode())
    return Par(
        bot=daily.OPPONENT,
        places=[places.count(place + 1) for place in range(len(scenario.seats))],
        place=middle.place,
        seat=daily.own_seat(scenario),
        replay=link.replay,
    )


async def rate(host: Host, results: SoloRounds) -> RatingHistory:
    return RatingHistory(ratings=await host.compute(lambda: rating_history(results)))


async def list_puzzles() -> Puzzles:
    games = {
        game: [
            PuzzleInfo(name=name, level=puzzle.level, theme=puzzle.theme)
            for name, puzzle in puzzles.puzzles_of(game).items()
        ]
        for game in GAMES
    }
    themes = {game: coach_of(game).themes if games[game] else [] for game in GAMES}
    return Puzzles(games=games, themes=themes)


async def explain_puzzle(game: str, name: str) -> Solution:
    found = puzzles.find_puzzle(game, name)
    return Solution(answer=found.answer, turns=found.turns, reason=found.reason)


def _date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise malformed("label", "It must be a date, such as 2026-12-25") from None
