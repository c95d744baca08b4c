"""The bodies and answers of the requests for solo play."""

import datetime
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from defausse._ai.coach.reasons import Reason
from defausse._host.requests.messages import NewPlayer
from defausse._table.values import Options, Value

MOST_SAVED_MOVES = 2000
MOST_RATED_ROUNDS = 300


class NewSolo(NewPlayer):
    kind: Literal["daily", "puzzle"]
    game: str
    label: str
    """A date such as 2026-12-25, or a puzzle's name."""
    options: Options = Options()
    moves: list[str] = Field(default=[], max_length=MOST_SAVED_MOVES)
    """The player's own moves in a deal of the day, which then goes on after them."""


class DailyDeal(Value):
    game: str
    date: datetime.date


class Par(Value):
    """How a bot fares over many plays of the person's seat, against the same bots."""

    bot: str
    places: list[int]
    """How many of its plays ended in each place, best first."""
    place: int
    """That of its middle play, from 1."""
    seat: int
    replay: str
    """Of that play."""


_Points = Annotated[int, Field(ge=-2000, le=4000)]


class SoloRound(Value):
    opponents: list[_Points] = Field(min_length=1, max_length=8)
    """The bots' ratings: first those of the bots that finished ahead."""
    place: int = Field(ge=1)

    @model_validator(mode="after")
    def _check_place(self) -> Self:
        if self.place > len(self.opponents) + 1:
            raise ValueError("The place is beyond the number of players")
        return self


class SoloRounds(Value):
    start: _Points
    """The rating before them."""
    rounds: list[SoloRound] = Field(max_length=MOST_RATED_ROUNDS)
    """Oldest first."""


class RatingHistory(Value):
    ratings: list[int]
    """Before the first round, and after each."""


class PuzzleInfo(Value):
    name: str
    level: Literal["easy", "medium", "hard"]
    theme: str


class Solution(Value):
    answer: str
    turns: int
    """How many moves of their own the player may need."""
    reason: Reason


class Puzzles(Value):
    games: dict[str, list[PuzzleInfo]]
    """Easiest first."""
    themes: dict[str, list[str]]
    """Those of each game's course, in its order."""
