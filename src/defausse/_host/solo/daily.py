"""The deal of the day. It follows from the date alone, so it needs no network."""

import datetime
import functools
import hashlib
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from defausse import Game, IllegalMoveError, NotationError
from defausse._ai.bots import new_bot
from defausse._ai.cast import names_for
from defausse._core.cards.rng import Rng
from defausse._core.library import deal_from_dict, start_game
from defausse._core.library.deals import seeded_deal
from defausse._core.library.house_rules import rules_from
from defausse._core.parts.lesson import LESSON_PART
from defausse._games import find_game
from defausse._table import changes, setup
from defausse._table.refusal import malformed
from defausse._table.scenario import Scenario, Seat
from defausse._table.table_round import TableRound
from defausse._table.values import Options

OPPONENT = "regular"
PLAYS = 50


def daily(game: str, date: datetime.date) -> Scenario:
    rules = find_game(game).classic
    lesson = LESSON_PART.find(rules.game)
    players = lesson.players if lesson else rules.fewest
    seed = int.from_bytes(hashlib.sha256(f"daily {rules.game} {date}".encode()).digest()[:6])
    own = seed % players
    return Scenario(
        kind="daily",
        label=date.isoformat(),
        game=rules.game,
        rules=rules.to_dict(),
        deal=seeded_deal(rules, players, Rng(seed)).to_dict(),
        seats=[Seat(bot=None if seat == own else OPPONENT) for seat in range(players)],
        suit_seed=seed,
        bot_seed=seed,
    )


def own_seat(scenario: Scenario) -> int:
    return [seat.bot for seat in scenario.seats].index(None)


def resumed(scenario: Scenario, own_moves: Sequence[str]) -> Scenario:
    """The deal just after the person's last move. The bots answer as they did the first time."""
    game, own, moves, made = _dealt(scenario), own_seat(scenario), [], Counter[int]()
    for number, move in enumerate(own_moves):
        while (seat := game.to_move) is not None and seat != own:
            answer = new_bot(OPPONENT, scenario.seed_for(seat, made[seat])).choose(game.view(seat))
            game.play(answer)
            moves.append(str(answer))
            made[seat] += 1
        try:
            game.play(move)
        except (IllegalMoveError, NotationError):
            raise malformed(f"moves.{number}", "It cannot be played there") from None
        moves.append(move)
    if game.is_over:
        raise malformed("moves", "They finish the round")
    return scenario.model_copy(update={"moves": moves})


class Play(NamedTuple):
    place: int
    moves: list[str]


@functools.lru_cache(maxsize=8 * PLAYS)
def played_by_bots(game_name: str, date: datetime.date, seed: int) -> Play:
    """One way in which the day goes with a bot in the person's seat too."""
    scenario = daily(game_name, date)
    game, bot, moves = _dealt(scenario), new_bot(OPPONENT, seed), []
    while (seat := game.to_move) is not None:
        move = bot.choose(game.view(seat))
        game.play(move)
        moves.append(str(move))
    return Play(game.ranking.index(own_seat(scenario)) + 1, moves)


def record_of(scenario: Scenario, play: Play) -> str:
    """The record of a play, with the names and suits that the person saw at the table."""
    played = scenario.model_copy(update={"moves": play.moves})
    name = names_for(OPPONENT)[len(scenario.seats) - 1]  # the first that no opponent has
    evening = setup.create_scenario(played, Options(), changes.Join(name=name)).evening
    evening = evening.updated(evening.owner, bot=OPPONENT)
    return TableRound.dealt(setup.start(evening, lambda limit: 0, short=True), 1).record(evening)


def _dealt(scenario: Scenario) -> Game:
    rules, players = rules_from(scenario.game, scenario.rules), len(scenario.seats)
    return start_game(rules, players, deal_from_dict(rules, players, scenario.deal))
