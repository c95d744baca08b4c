"""What the host sends on a socket (docs/library/wire.md)."""

# ruff: noqa: RUF012 (pydantic copies mutable defaults)

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field

from defausse._ai.coach.reasons import Reason
from defausse._host.live.client_messages import Emote, Phrase
from defausse._host.solo.goals import Outcome
from defausse._table.scenario import Kind
from defausse._table.values import Options, Result, Return, Score, Value


class RulesInForce(Value):
    name: str | None
    """What the host called these rules."""
    preset: str
    """The preset that they start from."""
    values: dict[str, Any]
    """Every option with its value."""
    changes: dict[str, Any]
    """The options whose value is not that of `classic`."""
    most: int
    """The most players that these rules have cards for."""


class Person(Value):
    id: int
    name: str
    bot: str | None
    """The bot's level, or its key in the cast; null for a human."""
    face: str | None
    """The face that a human has chosen, if any."""
    colour: int
    """Their `id`, but in a round that is tried again the colour that the seat had."""
    title: str | None
    """What the last round with titles earned. A round's own roles are in its view."""
    left: bool
    """Gone for good, and listed only for the standings or the round on the table."""
    sitting_out: bool
    """They keep their score, and are not dealt into the next round."""
    watching: bool
    """Their device was let in since the deal, so a stand-in finishes their round."""
    member: int | None
    """Their number in the evening's club; null for a guest."""
    program: bool
    score: Score


class MatchScore(Value):
    person: int
    points: int
    place: int
    """From 1. Those who are level on points, firsts and lasts share one."""
    gained: int | None
    """What the match's latest round gave them; null if they did not play it."""


class Match(Value):
    number: int
    """Which match of the evening this is, from 1."""
    rounds: int
    """How many of its rounds are finished."""
    scores: list[MatchScore]
    """Those who have finished one of them, best first."""
    winners: list[int] | None
    """Null until it is over."""
    stakes: list[int]
    """The points that each place earns in the round in progress, or else in the next."""
    contenders: list[int]
    """The people who could win the match by the end of that round."""


class Evening(Value):
    status: Literal["gathering", "playing", "between", "ended"]
    paused: bool
    game: str
    """The game of the round in progress, or else of the next one."""
    rules: RulesInForce
    options: Options
    players: int
    """How many seats the table has, taken or not."""
    people: list[Person]
    """In the order of their chairs."""
    owner: int
    """The host, whenever they are there."""
    origin: Kind | None
    """The scenario that the table was opened for."""
    owner_limited: bool
    """An acting host gave the owner's seat back, so it has only an acting host's powers."""
    returns: list[Return]
    """The last few seats that were given back, oldest first."""
    club: str | None
    other_rules: dict[str, dict[str, Any]]
    """The club's rules for its other games, with the keys of a rules file."""
    hat: int | None
    standings: list[int]
    """Those who have finished a round, best first."""
    places: list[int]
    """The place of each of them, from 1. Those who are level on everything share one."""
    rounds: int
    """How many rounds are finished."""
    history: list[Result]
    """The last five of them, oldest first."""
    match: Match | None
    """The match in progress, or the last one until the next starts. Null without the option."""
    commitment: str | None
    """To the secret of the next deal."""
    shufflers: list[int]
    """The people who have added their randomness to it."""


class Wait(Value):
    person: int
    seconds: float
    """How long from now until a bot decides for them."""
    reason: Literal["away", "clock"]


class Presence(Value):
    host: int | None
    """Who may do the host's things now: the `owner`, or somebody acting for them."""
    present: list[int]
    """The humans with an open socket."""
    stand_ins: list[int]
    """The humans for whom a bot is playing."""
    waits: list[Wait]


class Laid(Value):
    seat: int
    cards: list[str]
    suits: str


class GoalInfo(Value):
    outcome: Outcome
    """`right` and `wrong` speak of the first move."""
    answer: str | None
    """That move, once the person has made theirs."""
    unseen: list[str]
    """In a puzzle, the cards that the person could not see at its start."""


class ScenarioInfo(Value):
    kind: Kind
    label: str
    goal: GoalInfo | None
    moves: list[str]
    """In a deal of the day, the player's own so far, from which it can be started again."""


class Round(Value):
    number: int
    game: str
    seats: list[int]
    """The person in each seat."""
    deciding: list[int]
    """The seats that have a decision: several during the swap."""
    dealer: int | None
    lesson: bool
    scenario: ScenarioInfo | None
    """Set when the deal was chosen in advance."""
    chore: str | None
    """What the lowest title must do (`options.service`)."""
    unswept: list[Laid]
    """The finished trick that still lies on the table (`options.sweep_trap`)."""
    forfeit: int | None
    """The seat that fell for the sweep trap."""
    commitment: str | None
    """To the secret of this deal; null for a deal that will have no proof."""
    randomness: list[str | None]
    """What each seat added to it."""
    allows_hints: bool
    hints: list[int]
    """How many each seat has had."""


class SeatSuits(Value):
    known: str
    """A dash stands for a card whose rank is known but whose face was not seen."""
    face_up: str = ""
    positions: list[int] = []
    """For each face-up card, the position of the face-down card beneath it."""
    taken: str = ""
    played: str = ""


class Suits(Value):
    """Mirrors the view: one letter of `shdc` for each card of the list of the same name.

    A game's state has only that game's keys. A joker's `h` or `d` is red, and `s` or `c` black.
    """

    hand: str
    seats: list[SeatSuits]
    pile: str = ""
    burned: str = ""
    offer: str = ""
    trick: list[str] = []
    swept: str = ""
    set_aside: str = ""


class Event(Value):
    """An event of docs/library/views.md, with its suits."""

    n: int
    """Its place in the round's history, from 0."""
    type: str
    seat: int | None
    count: int
    cards: list[str] | None
    suits: str | None
    """Null where `cards` is null or only names a rank (`call`, `drawn_match`)."""
    source: str | None = None
    """Where its cards came from, if they moved: a place such as `pile`, or a seat's `hand:2`."""
    target: str | None = None
    to: int | None = None
    position: int | None = None
    positions: list[int] | None = None
    """On the events of face-up cards: the position where each lies or lay."""


class ChangeSummary(Value):
    type: Literal[
        "create",
        "join",
        "remove",
        "sit_out",
        "face",
        "token",
        "club",
        "configure",
        "start",
        "move",
        "sweep",
        "shuffle",
        "hint",
        "pause",
        "resume",
        "abandon",
        "end",
    ]
    person: int | None
    """Who joined, left, sat out, changed device, moved, swept, shuffled or had a hint."""
    by: int | None = None
    """The host whose word gave that person's seat to another device."""


class State(Value):
    type: Literal["state"]
    seq: int
    seat: int | None
    view: dict[str, Any] | None
    ask: int | None
    legal: list[str]
    """For a seat that is not `deciding`, its one move to cut in, which it may leave unanswered."""
    ranking: list[int] | None
    """After any forfeit; `view.ranking` is the order as played."""
    you: int | None
    """This socket's person; null for a spectator."""
    change: ChangeSummary | None
    """What was just stored. Null when this state answers `hello` or follows a gap."""
    events: list[Event]
    """What followed from `change`. Without one, the round's latest events, to be read back."""
    suits: Suits | None
    round: Round | None
    evening: Evening
    presence: Presence


class Error(Value):
    """A refusal, on a socket or as the body of an HTTP answer."""

    model_config = ConfigDict(json_schema_extra={"required": ["type", "code", "rule", "details"]})

    type: Literal["error"] = "error"
    code: str
    rule: str | None = None
    """Set for an illegal move alone, whose `code` and `details` are then the engine's."""
    details: dict[str, Any] = {}
    request: str | None = None
    """On a socket: the type of the message that it answers."""
    id: int | None = None
    """That message's."""


class PresenceNotice(Value):
    type: Literal["presence"] = "presence"
    presence: Presence


class ClaimNotice(Value):
    """Somebody on another device asks for this person's seat."""

    type: Literal["claim"] = "claim"
    person: int
    id: str
    word: str
    name: str
    removed: bool
    """Whether the host has removed them, so that only the owner can let them back in."""


class ClaimClosed(Value):
    type: Literal["claim_closed"] = "claim_closed"
    id: str


class History(Value):
    """The events of the round on the table, from the one numbered `start`, as a seat saw them."""

    type: Literal["history"] = "history"
    round: int
    rules: dict[str, Any]
    """The round's own, which can differ from the evening's after a first round."""
    start: int
    events: list[Event]


class Reaction(Value):
    type: Literal["reaction"] = "reaction"
    person: int
    emote: Emote | Phrase


class Code(Value):
    type: Literal["code"] = "code"
    code: str
    seconds: int
    """How long it lasts."""
    person: int
    """Whose seat it gives."""


class Hint(Value):
    type: Literal["hint"] = "hint"
    ask: int
    move: str
    reason: Reason


class Pong(Value):
    type: Literal["pong"] = "pong"


ServerMessage = Annotated[
    State
    | Error
    | PresenceNotice
    | ClaimNotice
    | ClaimClosed
    | History
    | Reaction
    | Code
    | Hint
    | Pong,
    Field(discriminator="type"),
]
