"""The bodies and answers of the requests for replays."""

from typing import Any

from pydantic import Field

from defausse._ai.coach.review import Review
from defausse._host.live.server_messages import Event, Laid, RulesInForce, Suits
from defausse._host.requests.messages import NewPlayer
from defausse._table.values import Options, Value


class ReplayLink(Value):
    replay: str


class Face(Value):
    rank: str
    suit: str


class ReplaySeat(Value):
    name: str | None
    bot: bool
    colour: int
    face_down: list[Face]
    """By position, from 1."""


class Proof(Value):
    commitment: str
    secret: str
    randomness: list[str | None]


class Replay(Value):
    game: str
    rules: RulesInForce
    seats: list[ReplaySeat]
    moves: list[str]
    movers: list[int]
    """The seat that made each move."""
    ranking: list[int]
    """After any forfeit."""
    forfeit: int | None
    polite: bool
    deck: list[str]
    reshuffle: list[int]
    opening_card: int | None = None
    """Its position in `deck`."""
    dealer: int | None
    proof: Proof | None


class Position(Value):
    view: dict[str, Any]
    suits: Suits
    events: list[Event]
    """What led to it from the position before."""
    hands: list[Laid] | None
    """Every seat's, with all cards open."""


class Line(Value):
    moves: list[str]
    movers: list[int]
    positions: list[Position]
    """Before each move, and after the last."""


class Lines(Value):
    """Two ways for a round to go on, on one deal that fits what the mover knew."""

    best: Line
    other: Line


class ReviewProgress(Value):
    percent: int
    ahead: int
    """How many reviews this one waits for."""
    review: Review | None


class TryAgain(NewPlayer):
    moves: int
    """How many of the round's moves stand. The person takes the seat that made the next."""
    bot: str = "regular"
    answer: str | None = Field(default=None, max_length=200)
    """A better move than the one that was made, for the person to find."""
    options: Options = Options()
