"""The entries of a table's log. They are stored for good: add to them, but never alter one."""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, TypeAdapter

from defausse._table.evening import Evening, Person
from defausse._table.values import Options, Rename, Value

FORMAT = 2  # which holds references in the place of names


class Create(Value):
    type: Literal["create"] = "create"
    evening: Evening


class Start(Value):
    """Holds the whole evening, so that a table is rebuilt from its latest start alone."""

    type: Literal["start"] = "start"
    evening: Evening
    seats: list[int]
    rules: dict[str, Any]
    deal: dict[str, Any]
    suit_seed: int
    servant: int | None  # the seat that does the chores (P15)
    chore: str | None
    next_secret: str | None = None
    moves: list[str] = Field(default=[])  # already made, in a scenario

    @cached_property
    def commitment(self) -> str | None:
        """The commitment to the deal, or None if that did not come from the evening's secret."""
        return None if self.evening.scenario else self.evening.commitment

    @cached_property
    def randomness(self) -> list[str | None]:
        return [self.evening.randomness.get(person) for person in self.seats]


class Join(Value):
    type: Literal["join"] = "join"
    name: str
    bot: str | None = None
    face: str | None = None
    token_hash: str | None = None
    lineage: str | None = None
    program: bool = False
    member: int | None = None
    person: int | None = None  # for somebody who has left, and comes back

    def applied_to(self, evening: Evening) -> Evening:
        same = self.model_dump(exclude={"type", "name", "person"})
        number = self.person or evening.arrivals + 1
        return evening.joined_by(Person(id=number, name=self.name.strip(), **same))


class Remove(Value):
    type: Literal["remove"] = "remove"
    person: int
    heir: int | None = None  # who owns the table next, if this person did
    removed: bool = False  # against their will


class SitOut(Value):
    type: Literal["sit_out"] = "sit_out"
    person: int
    out: bool


class ChooseFace(Value):
    type: Literal["face"] = "face"
    person: int
    face: str | None


class NewToken(Value):
    type: Literal["token"] = "token"
    person: int
    token_hash: str
    lineage: str | None = None
    on_word: bool = False  # rather than from one of their own devices
    by: int | None = None  # the host whose word it was
    former_token_hash: str | None = None
    former_lineage: str | None = None
    welcomed: bool | None = None  # None leaves it as it is

    def applied_to(self, evening: Evening) -> Evening:
        fields = self.model_dump(exclude={"type", "person", "on_word", "by"})
        if self.welcomed is None:
            del fields["welcomed"]
        return evening.updated(self.person, **fields)


class Configure(Value):
    type: Literal["configure"] = "configure"
    game: str
    rules: dict[str, Any]
    players: int
    options: Options


class Move(Value):
    type: Literal["move"] = "move"
    person: int
    ask: int | None
    move: str
    stand_in: bool = False  # made by a bot, for a person


class Sweep(Value):
    type: Literal["sweep"] = "sweep"
    person: int


class Shuffle(Value):
    type: Literal["shuffle"] = "shuffle"
    person: int
    commitment: str
    randomness: str


class Hint(Value):
    type: Literal["hint"] = "hint"
    person: int
    ask: int | None


class HostAction(Value):
    type: Literal["pause", "resume", "abandon", "end"]


class Club(Value):
    """What a club brings to its evening. The keys are people's ids."""

    type: Literal["club"] = "club"
    club: str | None
    members: dict[int, int] = Field(default={})
    names: dict[int, str] = Field(default={})
    hat: int | None
    titled: list[int]
    games_played: list[str]


Step = (
    Join
    | Remove
    | SitOut
    | ChooseFace
    | NewToken
    | Configure
    | Move
    | Sweep
    | Shuffle
    | Hint
    | HostAction
    | Club
)


class RoundSoFar(Value):
    start: Start
    moves: list[tuple[int, str]]  # with their seats, in the order in which they were stored
    moved_at: int
    asks: dict[int, int]
    answered: dict[int, int]
    unswept: bool
    forfeit: int | None
    hints: tuple[int, ...]
    lead_of_stand_ins: tuple[int, ...]
    walked_out: tuple[int, ...] = ()


class Snapshot(Value):
    """A step, stored with the table that it led to, so that no log takes long to load."""

    type: Literal["snapshot"] = "snapshot"
    step: Annotated[Step, Field(discriminator="type")]
    evening: Evening
    round: RoundSoFar | None


Checkpoint = Create | Start | Snapshot
Change = Checkpoint | Step

CHANGE: TypeAdapter[Change] = TypeAdapter(
    Annotated[Change, Field(discriminator="type")], config=ConfigDict(defer_build=True)
)


def with_names(change: Change, after: Evening, rename: Rename) -> Change:
    """The change with every name that it holds replaced. `after` is the evening that it led to."""
    match change:
        case Join():
            return change.replace(name=rename(change.person or after.arrivals, change.name.strip()))
        case Club():
            return change.replace(names={p: rename(p, name) for p, name in change.names.items()})
        case Create() | Start():
            return change.replace(evening=change.evening.with_names(rename))
        case Snapshot(round=round):
            return change.replace(
                step=with_names(change.step, after, rename),
                evening=change.evening.with_names(rename),
                round=round and round.replace(start=with_names(round.start, after, rename)),
            )
    return change
