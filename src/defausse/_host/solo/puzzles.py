"""Go out next, whatever they do. `scripts/puzzles.py` makes each game's file of them."""

import functools
import pkgutil
from typing import Literal

from defausse._ai.coach.reasons import Reason
from defausse._core.cards.rng import Rng
from defausse._core.library.deals import seeded_deal
from defausse._core.parts.puzzles import PUZZLES_PART
from defausse._games import find_game
from defausse._table.refusal import RefusalError
from defausse._table.scenario import Goal, Scenario, Seat
from defausse._table.values import Value

OPPONENT = "advanced"


class Puzzle(Value):
    """A seeded round under `classic`, stopped where `seat` is to move."""

    level: Literal["easy", "medium", "hard"]
    players: int
    seed: int
    seat: int
    moves: str
    """With commas between them."""
    answer: str
    unseen: str
    """The cards that are in the round and that the seat cannot see, with spaces between them."""
    turns: int
    """How many moves of its own the seat may need."""
    theme: str
    reason: Reason
    """What sets the answer apart from the obvious other move."""

    @property
    def name(self) -> str:
        """The name that players' progress refers to. It stays the same when puzzles are added."""
        return f"{self.players}-{self.seed}-{self.moves.count(',') + 1}"


@functools.cache
def puzzles_of(game: str) -> dict[str, Puzzle]:
    has_some = PUZZLES_PART.find(game) is not None
    saved = pkgutil.get_data(f"defausse._games.{game}", "puzzles.jsonl") if has_some else None
    return {p.name: p for p in map(Puzzle.model_validate_json, (saved or b"").splitlines())}


def find_puzzle(game: str, name: str) -> Puzzle:
    found = puzzles_of(find_game(game).name).get(name)
    if found is None:
        raise RefusalError("not-found")
    return found


def puzzle(game: str, name: str) -> Scenario:
    rules, found = find_game(game).classic, find_puzzle(game, name)
    return Scenario(
        kind="puzzle",
        label=name,
        game=rules.game,
        rules=rules.to_dict(),
        deal=seeded_deal(rules, found.players, Rng(found.seed)).to_dict(),
        moves=found.moves.split(","),
        seats=[Seat(bot=None if seat == found.seat else OPPONENT) for seat in range(found.players)],
        suit_seed=found.seed,
        bot_seed=found.seed,
        goal=Goal(answer=found.answer, go_out=True, unseen=found.unseen.split()),
    )
