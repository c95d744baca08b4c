"""The bodies and answers of the requests for tables, seats and rules (docs/library/wire.md)."""

# ruff: noqa: RUF012 (pydantic copies mutable defaults)

from typing import Any, ClassVar, Literal

from pydantic import Field

from defausse._host.live.client_messages import Face, RulesSpec
from defausse._table.values import Options, Value


class Repeatable(Value):
    request_key: str | None = Field(default=None, min_length=16, max_length=100)
    """A random secret. A request that is repeated with the same one makes nothing twice."""


class NewPlayer(Repeatable):
    name: str
    face: Face | None = None


class NewGuest(NewPlayer):
    program: bool = False
    """Whether it is a program, which the table shows as one, and clubs do not rate."""


class NewTable(NewPlayer):
    game: str
    players: int | None = None
    """How many seats. By default, the fewest that hold the host and the bots."""
    bots: list[str] = []
    rules: RulesSpec = None
    options: Options = Options()
    lesson: bool = False
    """A guided first round, which sets `players`, `bots` and `rules` itself."""


class DeviceCode(Repeatable):
    code: str = Field(max_length=1000)


class NewClaim(Repeatable):
    name: str = Field(max_length=200)


class Claimed(Value):
    STATUS: ClassVar[int] = 202

    person: int
    away: bool
    """An acting host can give a seat back only once its other device has gone."""
    host: int | None
    """Who can give it back now, if anybody."""
    word: str
    """The approver sees it too."""


class WaitingClaim(Value):
    """A claim, as the computer's own page sees it."""

    id: str
    word: str
    name: str
    club: str | None
    """The club's name; null for a seat at a table."""


class Admission(Value):
    table: str
    token: str
    person: int


class RulesQuery(Value):
    game: str
    rules: RulesSpec = None
    file: str | None = None
    """The bytes of a rules file in base64, in place of `rules`."""


class RulebookQuery(Value):
    game: str
    rules: RulesSpec = None
    language: str = "en"
    polite: bool = False


class OptionInfo(Value):
    key: str
    shape: Literal["switch", "choice", "power", "ranks", "pair"]
    choices: list[str | int]
    classic: Any
    topic: str
    """The heading under which an editor puts it."""


class GameInfo(Value):
    fewest: int
    most: int
    presets: dict[str, dict[str, Any]]
    """Each preset's value for every option."""
    options: list[OptionInfo]


class CastMember(Value):
    key: str
    """Its name as a bot."""
    name: str
    level: str
    """The level that it is nearest to."""
    ratings: dict[str, int]
    """By game, on Elo's scale, where `regular` is 1000."""


Feature = Literal["invitations", "clubs", "tabs"]


class ServerInfo(Value):
    games: dict[str, GameInfo]
    bots: list[str]
    """The levels that this host can play at their full strength."""
    cast: list[CastMember]
    """The creatures that it can, weakest first."""
    address: str | None
    """The home page as other devices reach it, ending in a slash. Null when none can."""
    polite: bool
    """Whether polite names are in force everywhere, the game's own included."""
    features: list[Feature]
    """What this host can do: let other devices in, keep clubs, and serve several tabs at once."""
