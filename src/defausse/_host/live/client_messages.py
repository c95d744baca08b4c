"""What a page or a program sends on its socket (docs/library/wire.md)."""

from typing import Annotated, Any, Literal

from pydantic import Field

from defausse._core.library.proofs import RANDOMNESS
from defausse._table.values import Options, Value

RulesSpec = str | dict[str, Any] | None
"""A preset's name, or a mapping with the keys of a rules file. Never a path."""

Emote = Literal["bravo", "laugh", "wow", "ouch", "thinking", "thanks"]
Phrase = Literal[
    "hello",
    "good-luck",
    "your-turn",
    "one-moment",
    "oops",
    "so-close",
    "lucky",
    "watch-out",
    "revenge",
    "good-game",
    "one-more",
    "goodbye",
]
Face = Literal[
    "bear",
    "cat",
    "chick",
    "dog",
    "frog",
    "koala",
    "lion",
    "monkey",
    "mouse",
    "panda",
    "penguin",
    "pig",
]


class Request(Value):
    id: int | None = None
    """Any number. An error that answers this message carries it."""


class Hello(Request):
    type: Literal["hello"]
    token: str | None = None


class Start(Request):
    type: Literal["start"]
    short: bool = False
    """Start the first round although seats are still waiting for people."""


class Move(Request):
    type: Literal["move"]
    ask: int | None
    move: str = Field(max_length=200)


class Configure(Request):
    """Changes only what it names, also within `options`."""

    type: Literal["configure"]
    game: str | None = None
    rules: RulesSpec = None
    players: int | None = None
    options: Options | None = None


class AddBot(Request):
    type: Literal["add_bot"]
    bot: str


class Remove(Request):
    """The host removes anybody else; anybody removes themselves."""

    type: Literal["remove"]
    person: int


class SitOut(Request):
    """Keeps a person out from the next round on. For the host, or that person."""

    type: Literal["sit_out"]
    person: int
    out: bool = True


class AskCode(Request):
    type: Literal["code"]
    person: int | None = None
    """Somebody who is away, for the host to give their seat back; by default, oneself."""


class Verdict(Request):
    """Answers a claim. For the host, or the person whose seat it asks for."""

    type: Literal["admit", "refuse"]
    claim: str = Field(max_length=64, pattern="^[0-9a-f]*$")


class AskHistory(Request):
    type: Literal["history"]
    start: int = Field(default=0, ge=0, le=10**9)


class React(Request):
    type: Literal["react"]
    emote: Emote | Phrase


class ChooseFace(Request):
    """Changes the sender's own face. With none, they are shown by their initial."""

    type: Literal["face"]
    face: Face | None


class Shuffle(Request):
    """Adds to the next deal: docs/library/fair-deals.md."""

    type: Literal["shuffle"]
    commitment: str = Field(max_length=64)
    randomness: str = Field(pattern=f"^{RANDOMNESS}$")


class AskHint(Request):
    type: Literal["hint"]
    ask: int | None


class BareRequest(Request):
    """The messages that have no fields."""

    type: Literal["sweep", "pause", "resume", "abandon", "end", "hurry", "ping"]


ClientMessage = Annotated[
    Hello
    | Start
    | Move
    | Configure
    | AddBot
    | Remove
    | SitOut
    | React
    | ChooseFace
    | Shuffle
    | AskHint
    | AskCode
    | Verdict
    | AskHistory
    | BareRequest,
    Field(discriminator="type"),
]
