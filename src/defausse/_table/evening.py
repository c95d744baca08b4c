"""What lasts from round to round. It is small, and is stored whole as each round starts."""

# ruff: noqa: RUF012 (pydantic copies mutable defaults)

import itertools
from typing import Any, Literal, Self

from pydantic import model_validator

from defausse._core.library.proofs import commitment_to
from defausse._table.match import Match
from defausse._table.names import as_read
from defausse._table.refusal import RefusalError
from defausse._table.scenario import Kind, Scenario, lesson
from defausse._table.values import Options, Rename, Result, Return, Score, Value

Status = Literal["gathering", "playing", "between", "ended"]

RECENT_ROUNDS = 5
REMEMBERED_LEAVERS = 9
REMEMBERED_REMOVALS = 30
REMEMBERED_RETURNS = 5


class Person(Value):
    id: int
    name: str
    bot: str | None = None
    face: str | None = None
    token_hash: str | None = None
    lineage: str | None = None  # shared by a device and those that it adds: see seats.py
    watching: bool = False  # whether that is another than at the latest deal, which they were in
    # The owner's own device, while a seat that an acting host gave back is on another
    former_token_hash: str | None = None
    former_lineage: str | None = None
    program: bool = False  # a visitor's bot, which plays over the wire
    member: int | None = None  # of the evening's club
    colour: int | None = None  # in a round that is tried again; otherwise it follows from the id
    welcomed: bool = False  # whether the owner has dealt them in
    left: bool = False
    sitting_out: bool = False
    score: Score = Score()

    @property
    def is_human(self) -> bool:
        return not (self.bot or self.program)


class Evening(Value):
    game: str
    rules: dict[str, Any]
    options: Options
    players: int
    scenario: Scenario | None = None  # ends with its round, or a change that its deal cannot take
    origin: Kind | None = None  # the scenario that the table was opened for
    club: str | None = None
    other_rules: dict[str, dict[str, Any]] = {}  # a club's, for the games that are not being played
    status: Status = "gathering"
    paused: bool = False
    people: list[Person] = []  # in the order of their chairs
    in_round: list[int] = []  # the people of the latest deal
    removed: list[Person] = []  # by the host, who alone can let them back in
    returns: list[Return] = []
    arrivals: int = 0
    owner: int = 1  # the host, whenever they are there
    hat: int | None = None
    titled: list[int] = []  # the last ranking that gave titles
    games_played: list[str] = []
    rounds: int = 0
    history: list[Result] = []
    match: Match = Match()  # counts only while the options ask for one
    secret: str | None = None  # for the next deal: docs/library/fair-deals.md
    randomness: dict[int, str] = {}  # what each person has added to it

    @model_validator(mode="before")
    @classmethod
    def _read_older_scenarios(cls, stored: Any) -> Any:
        """Older logs have no `origin`, and the oldest mark a lesson with a flag."""
        if isinstance(stored, dict) and stored.get("lesson"):
            return {**stored, "scenario": lesson(stored["game"]), "origin": "lesson"}
        if isinstance(stored, dict) and isinstance(stored.get("scenario"), dict):
            return {"origin": stored["scenario"].get("kind"), **stored}
        return stored

    @property
    def seated(self) -> list[Person]:
        return [person for person in self.people if not person.left]

    @property
    def dealt_in(self) -> list[Person]:
        """Those who play the next round."""
        return [person for person in self.seated if not person.sitting_out]

    @property
    def commitment(self) -> str | None:
        return self.secret and commitment_to(self.secret)

    @property
    def owner_limited(self) -> bool:
        """Whether the owner's seat is on a device that an acting host let in."""
        return any(p.id == self.owner and p.former_token_hash for p in self.people)

    @property
    def standings(self) -> list[Person]:
        return sorted(
            (person for person in self.people if person.score.rounds),
            key=lambda p: (p.score.order, p.id),
        )

    def person(self, number: int) -> Person:
        for person in self.people:
            if person.id == number:
                return person
        raise RefusalError("unknown-person")

    def holder_of(self, token_hash: str) -> Person | None:
        return _one_of([p for p in (*self.people, *self.removed) if p.token_hash == token_hash])

    def named(self, name: str) -> Person | None:
        return _one_of([person for person in self.people if as_read(person.name) == as_read(name)])

    def joined_by(self, newcomer: Person) -> Self:
        """One with the id of somebody who has left takes over their score."""
        self.check_free_seat()
        if was := _one_of([p for p in (*self.people, *self.removed) if p.id == newcomer.id]):
            newcomer = newcomer.replace(score=was.score, face=newcomer.face or was.face)
        people = {person.id: person for person in (*self.people, newcomer)}
        return self.replace(
            people=list(people.values()),
            removed=[person for person in self.removed if person.id != newcomer.id],
            arrivals=max(self.arrivals, newcomer.id),
            scenario=None,
        )

    def with_return(self, given: Return) -> Self:
        return self.replace(returns=[*self.returns, given][-REMEMBERED_RETURNS:])

    def shuffled_by(self, number: int, commitment: str, randomness: str) -> Self:
        """Adds a person's randomness, once, to the secret whose commitment they have seen."""
        if commitment != self.commitment or number in self.randomness:
            raise RefusalError("stale-shuffle")
        return self.replace(randomness={**self.randomness, number: randomness})

    def with_players_welcomed(self) -> Self:
        people = [p.replace(welcomed=p.welcomed or not p.sitting_out) for p in self.people]
        return self.replace(people=people)

    def playing(self, game: str, rules: dict[str, Any]) -> Self:
        """A club keeps the rules of the game that it turns from."""
        known = {**self.other_rules, self.game: self.rules} if self.club else {}
        others = {other: kept for other, kept in known.items() if other != game}
        scenario = self.scenario if rules == self.rules else None
        return self.replace(game=game, rules=rules, other_rules=others, scenario=scenario)

    def check_free_seat(self) -> None:
        if len(self.seated) >= self.players:
            raise RefusalError("table-full")

    def updated(self, number: int, **changes: object) -> Self:
        """This evening with one seated person changed."""
        if self.person(number).left:
            raise RefusalError("unknown-person")
        people = [p.replace(**changes) if p.id == number else p for p in self.people]
        return self.replace(people=people)

    def left_by(self, number: int, in_round: list[int], heir: int | None, removed: bool) -> Self:
        evening = self.updated(number, left=True, former_token_hash=None)
        humans = [person.id for person in evening.seated if person.is_human]
        if humans and number == self.owner:
            heir = heir if heir in humans else min(humans)
            evening = evening.updated(heir, former_token_hash=None).replace(owner=heir)
        barred = [evening.person(number)] if removed else []
        return evening.replace(
            scenario=None,
            people=[p for p in evening.people if not p.left or p.score.rounds or p.id in in_round],
            removed=[*self.removed, *barred][-REMEMBERED_REMOVALS:],
            hat=None if number == self.hat else self.hat,
            titled=[person for person in self.titled if person != number],
            randomness={p: added for p, added in self.randomness.items() if p != number},
        )

    def in_seats(self, seats: list[int]) -> Self:
        """Seats the people for a round. Only the best of those who left stay in the standings."""
        leavers = [person for person in self.standings if person.left][:REMEMBERED_LEAVERS]
        chairs = list(seats)
        for before, person in itertools.pairwise([None, *(person.id for person in self.seated)]):
            if person is not None and person not in chairs:  # they sit out, beside their neighbour
                chairs.insert(chairs.index(before) + 1 if before else len(chairs), person)
        people = [*map(self.person, chairs), *leavers]
        people = [p.replace(watching=False) if p.watching else p for p in people]
        match = self._open_match.among({person.id for person in people})
        return self.replace(
            status="playing", paused=False, people=people, in_round=seats, match=match
        )

    def with_names(self, rename: Rename) -> Self:
        """The evening with every name that it holds replaced."""
        scenario = self.scenario
        if scenario:  # whose people arrive in the order of its seats
            named = enumerate(scenario.seats, start=1)
            seats = [seat.replace(name=seat.name and rename(n, seat.name)) for n, seat in named]
            scenario = scenario.replace(seats=seats)
        return self.replace(
            people=[p.replace(name=rename(p.id, p.name)) for p in self.people],
            removed=[p.replace(name=rename(p.id, p.name)) for p in self.removed],
            history=[result.with_names(rename) for result in self.history],
            scenario=scenario,
        )

    def after(self, result: Result) -> Self:
        ranking = [place.person for place in result.places]

        def scored(person: Person) -> Person:
            return person.replace(score=person.score.after(person.id, ranking))

        return self.replace(
            status="between",
            scenario=None,
            people=[scored(person) if person.id in ranking else person for person in self.people],
            games_played=sorted({*self.games_played, result.game}),
            rounds=result.number,
            history=[*self.history, result][-RECENT_ROUNDS:],
            match=self._open_match.after(ranking),
        ).with_match_settled()

    def with_match_settled(self) -> Self:
        """Drops a match that is called off, and ends one whose length is reached between rounds."""
        if self.options.match is None:
            return self.replace(match=self.match.restarted())
        if self.status == "playing":
            return self
        return self.replace(match=self.match.settled(self.options.match))

    @property
    def _open_match(self) -> Match:
        """The match that the next round counts for."""
        return self.match.restarted() if self.match.winners else self.match


def _one_of(people: list[Person]) -> Person | None:
    """Somebody who is still seated comes before somebody who has left."""
    return min(people, key=lambda person: person.left, default=None)
