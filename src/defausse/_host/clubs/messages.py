"""A club's requests and answers. Times are seconds since 1970, in UTC."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from defausse._club.club import LetIn
from defausse._club.tally import Player
from defausse._host.live.client_messages import RulesSpec
from defausse._host.requests.messages import Repeatable
from defausse._table.values import Value

Secret = Annotated[str, Field(max_length=200)]
Number = Annotated[int, Field(ge=1, le=2**31 - 1)]


class Seats(Value):
    """A device's seats at a table. The first is its owner's, and the others are children's."""

    table: Secret
    tokens: list[Secret] = Field(min_length=1, max_length=20)


class NewClub(Repeatable):
    name: str
    founder: str
    seats: Seats | None = None
    """At an evening whose people and results the club starts with."""
    rules: dict[str, RulesSpec] = Field(default={}, max_length=20)
    """For each game, the rules that its first evening has."""


class NewMember(Repeatable):
    name: str = ""
    invitation: Secret | None = None
    seats: Seats | None = None
    """At the founding evening they stand for the name and the invitation. At a later one, the new
    member keeps the seat that they have as a guest."""


class NewDevice(Repeatable):
    code: Secret


class NewClubClaim(Repeatable):
    name: Secret
    invitation: Secret | None = None


class ClubClaimed(Value):
    STATUS: ClassVar[int] = 202

    member: int
    word: str
    """The approver sees it too."""


class ClubClaim(Value):
    id: str
    member: int
    word: str


class Done(Value):
    ok: bool = True


class ClubName(Value):
    club: str
    name: str


class MemberName(Value):
    id: int
    name: str


class Welcome(Value):
    name: str
    members: list[MemberName]
    table: str | None
    """That of the open evening."""


class PastGuest(Value):
    evening: int
    person: int
    name: str


class NewName(Value):
    name: str


class MemberChange(Value):
    name: str | None = None
    organiser: bool | None = None
    guardians: list[Number] | None = Field(default=None, max_length=10)
    """For a child: the members on whose devices they play."""


class SeatRequest(Value):
    game: str | None = None
    rules: RulesSpec = None
    """With `game`, for an evening that this request opens. By default, the club's."""
    member: Number | None = None
    """A child of the caller's, to seat in their stead."""
    tokens: list[Secret] = Field(default=[], max_length=20)
    """Those that this device has at the table. If one holds the seat, it keeps it."""


class Membership(Value):
    club: str
    name: str
    """The club's."""
    member: int
    token: str


class Founding(Membership):
    invitation: str | None


class ClubLink(Value):
    secret: str
    """An invitation, or a code."""
    link: str
    qr: list[str]
    """The link's QR code: a row of 0 and 1 for each line, without its margin."""


class ClubAtTable(Value):
    name: str | None
    """The club's, for one whom it expects: they played at the evening that it was founded from."""


class ClubMember(Value):
    id: int
    name: str | None
    """Null once it is erased."""
    status: Literal["expected", "active", "gone"]
    organiser: bool
    guardian: int | None
    """The first of `guardians`."""
    guardians: list[int]
    let_in: LetIn | None
    title: str | None


class SeatedPerson(Value):
    """Somebody at the table, member or not."""

    name: str
    member: int | None
    bot: bool
    program: bool
    present: bool


class ClubTonight(Value):
    table: str
    game: str
    rounds: int
    people: list[SeatedPerson]


class ClubSeason(Value):
    season: int
    started_at: int
    closed_at: int | None
    champions: list[int]


class ClubInfo(Value):
    name: str
    you: int
    members: list[ClubMember]
    invites: bool
    """Whether an invitation is open."""
    invitation: str | None
    """For an organiser alone, as are `claims`."""
    claims: list[ClubClaim]
    tonight: ClubTonight | None
    game: str | None
    """The one played last."""
    games: list[str]
    """Those of which a round was finished."""
    polite: bool
    hat: int | None
    rounds: int
    latest_evening: int | None
    seasons: list[ClubSeason]


class ClubStanding(Value):
    id: int
    name: str
    place: int | None
    """From 1, and shared in a tie; null for somebody who has not played."""
    matches: int
    """How many they have won."""
    points: int
    rounds: int
    firsts: int
    lasts: int
    evenings: int
    ratings: dict[str, int]
    """For each game that they have played, as of today."""
    provisional: list[str]
    """The games in which the rating rests on few rounds."""


class ClubStandings(Value):
    members: list[ClubStanding]
    first_at: int | None
    last_at: int | None
    """When the first and the last of these rounds ended."""


class ClubPlace(Value):
    name: str | None
    member: int | None
    seat: int
    bot: str | None
    program: bool
    stand_in: bool
    points: int
    rating: int | None


class ClubRound(Value):
    round: int
    evening: int
    season: int
    game: str
    played_at: int
    places: list[ClubPlace]
    """Best first."""
    winners: list[Player] | None
    """Those of a match that ended with this round."""


class ClubReign(Value):
    member: int
    honour: str
    """`hat`, or a title."""
    rounds: int
    longest: int
    """The most rounds in a row."""
    since: int | None
    """Null unless they have it now."""


class ClubCareer(Value):
    member: int
    beaten: dict[int, int]
    """How often they finished ahead of each other member."""
    leaps: int
    """How often they went from the lowest title to the highest in one round."""
    ratings: list[tuple[int, int, int]]
    """A round, its time, and the rating after it: a hundred or so at most."""


class ClubFeats(Value):
    reigns: list[ClubReign]
    careers: list[ClubCareer]
