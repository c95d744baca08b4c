"""A table as the replay of its log."""

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import assert_never

from defausse._table import changes
from defausse._table.evening import Evening, Person
from defausse._table.refusal import RefusalError
from defausse._table.seating import awarded, seating_of
from defausse._table.table_round import TableRound
from defausse._table.values import Place, Result, Return, points_by_place

# What the log since a checkpoint may cost to load, in moves. Other steps can be far larger.
_LONGEST_TAIL = 1000
_COST_OF_A_STEP = 16


@dataclass(frozen=True, slots=True)
class Table:
    """An evening and its round, as a value. `after` checks a change and gives the next table."""

    seq: int
    evening: Evening
    round: TableRound | None  # the one in progress, or the last one until the next starts
    tail: int = 0
    damaged_at: int | None = None  # the first entry since the checkpoint that had to be left out

    @staticmethod
    def at(seq: int, checkpoint: changes.Checkpoint) -> "Table":
        if isinstance(checkpoint, changes.Create):
            return Table(seq, checkpoint.evening, None)
        if isinstance(checkpoint, changes.Snapshot):
            round = TableRound.resumed(checkpoint.round) if checkpoint.round else None
            return Table(seq, checkpoint.evening, round)
        evening = checkpoint.evening.in_seats(checkpoint.seats)
        evening = evening.replace(secret=checkpoint.next_secret, randomness={})
        return Table(seq, evening, TableRound.dealt(checkpoint, seq))

    @staticmethod
    def replayed(seq: int, log: Iterable[changes.Change | None]) -> "Table":
        """The table at the end of a log, which starts with a checkpoint at `seq`.

        None stands for an entry that cannot be read, whose round is dropped.
        """
        entries = iter(log)
        checkpoint = next(entries)
        assert isinstance(checkpoint, changes.Checkpoint)
        table = Table.at(seq, checkpoint)
        for change in entries:
            table = table.after_stored(change)
        return table

    def with_results(self, results: Iterable[Result | None]) -> "Table":
        """Counts the next rounds, which were finished although damage has dropped their moves."""
        evening = self.evening
        for result in () if self.live_round else results:
            if result is None or result.number != evening.rounds + 1:
                break
            evening = _recounted(evening, result)
        return replace(self, evening=evening)

    def after_stored(self, change: changes.Change | None) -> "Table":
        """Applies a stored change as `after` does, but damage costs only the round in progress."""
        with contextlib.suppress(RefusalError, ValueError):
            if change is not None:
                return self.after(change)
        kept = self.after(changes.HostAction(type="abandon")) if self.live_round else self
        return replace(kept, seq=self.seq + 1, damaged_at=self.damaged_at or self.seq + 1)

    def entry_for(self, change: changes.Change) -> changes.Change:
        """What to store for the change that led here: itself, or a snapshot that holds it."""
        if isinstance(change, changes.Checkpoint) or not self._needs_snapshot:
            return change
        round = self.round.so_far() if self.round else None
        return changes.Snapshot(step=change, evening=self.evening, round=round)

    @property
    def _needs_snapshot(self) -> bool:
        return self.tail >= _LONGEST_TAIL or self.damaged_at is not None

    @property
    def live_round(self) -> TableRound | None:
        return self.round if self.evening.status == "playing" else None

    @property
    def deal(self) -> str | None:
        """What tells the round in progress from any other. It is as secret as its cards."""
        return f"{self.live_round.start.suit_seed:x}" if self.live_round else None

    def as_dealt(self, person: int) -> Person | None:
        """A player of the round in progress, as they were at its deal."""
        round = self.live_round
        return round.start.evening.person(person) if round and person in round.seats else None

    def seat_of(self, person: int | None) -> int | None:
        """The seat whose cards this person's device may see."""
        seat = self.round.seat_of(person) if self.round else None
        if person is None or seat is None or self.is_watching(self.evening.person(person)):
            return None
        return seat

    def is_watching(self, person: Person) -> bool:
        return person.watching and self.evening.status == "playing"

    @property
    def allows_hints(self) -> bool:
        round = self.live_round
        if round and (scenario := round.start.evening.scenario) and scenario.kind == "daily":
            return False  # its result is compared with other people's
        return round is not None and (self.evening.options.hints or round.is_against_bots)

    def check_open(self) -> None:
        if self.evening.status == "ended":
            raise RefusalError("evening-over")

    def after(self, change: changes.Change) -> "Table":
        if not isinstance(change, changes.Club | changes.Snapshot):  # a club can adopt any evening
            self.check_open()
        if isinstance(change, changes.Checkpoint):
            if isinstance(change, changes.Snapshot) and not self.damaged_at:
                return Table(self.seq + 1, *self._after_step(change.step))  # which is quicker
            return Table.at(self.seq + 1, change)
        tail = self.tail + (1 if change.type == "move" else _COST_OF_A_STEP)
        return Table(self.seq + 1, *self._after_step(change), tail, self.damaged_at)

    def _after_step(self, change: changes.Step) -> tuple[Evening, TableRound | None]:
        evening, round = self.evening, self.round
        match change:
            case changes.Move():
                return self._after_move(change)
            case changes.HostAction():
                return self._after_host_action(change)
            case changes.Sweep():
                round = self._running_round().swept_by(change.person)
            case changes.Hint():
                round = self._running_round().hinted_to(change.person, change.ask)
                if not self.allows_hints:
                    raise RefusalError("no-hints")
            case changes.Shuffle():
                evening = evening.shuffled_by(change.person, change.commitment, change.randomness)
            case changes.Join():
                evening = change.applied_to(evening)
                evening = self._with_device_noted(evening, change.person or evening.arrivals)
            case changes.NewToken():
                evening = self._with_device_noted(change.applied_to(evening), change.person)
                if change.on_word:
                    given = Return(person=change.person, by=change.by, seq=self.seq + 1)
                    evening = evening.with_return(given)
            case changes.SitOut():
                evening = evening.updated(change.person, sitting_out=change.out)
                evening = evening if self.live_round else evening.replace(scenario=None)
            case changes.ChooseFace():
                evening = evening.updated(change.person, face=change.face)
            case changes.Remove():
                return self._after_leaving(change)
            case changes.Club():
                evening = _in_club(evening, change)
            case changes.Configure():
                evening = evening.playing(change.game, change.rules)
                evening = evening.replace(players=change.players, options=change.options)
                evening = evening.with_match_settled()
            case _:
                assert_never(change)
        return evening, round

    def _with_device_noted(self, evening: Evening, person: int) -> Evening:
        dealt = self.as_dealt(person)
        watching = dealt is not None and dealt.lineage != evening.person(person).lineage
        return evening.updated(person, watching=watching)

    def _after_leaving(self, change: changes.Remove) -> tuple[Evening, TableRound | None]:
        round, seats = self.round, self.round.seats if self.round else []
        barred = change.removed and not self.evening.person(change.person).bot
        evening = self.evening.left_by(change.person, seats, change.heir, barred)
        if not any(person.is_human for person in evening.seated):
            return replace(self, evening=evening)._after_host_action(changes.HostAction(type="end"))
        if self.live_round and not change.removed:
            round = self.live_round.left_by(change.person)
        return evening, round

    def _running_round(self) -> TableRound:
        if self.live_round is None:
            raise RefusalError("no-round")
        if self.evening.paused:
            raise RefusalError("paused")
        return self.live_round

    def _after_move(self, change: changes.Move) -> tuple[Evening, TableRound]:
        if self.round is None:
            raise RefusalError("no-round")
        evening, seat = self.evening, self.round.moving(change.person, change.ask, change.move)
        round = self._running_round().after_move(
            seat,
            change.move,
            self.seq + 1,
            sweep_trap=evening.options.sweep_trap,
            stand_in=change.stand_in,
        )
        return _counted(evening, _result(evening, round)) if round.ranking else evening, round

    def _after_host_action(self, action: changes.HostAction) -> tuple[Evening, TableRound | None]:
        evening = self.evening
        if action.type == "end":
            evening = evening.replace(status="ended", paused=False).with_match_settled()
            return evening, None if self.live_round else self.round
        if self.live_round is None:
            raise RefusalError("no-round")
        if action.type == "abandon":
            status = "between" if evening.rounds else "gathering"
            evening = evening.replace(status=status, paused=False, scenario=None)
            return evening.with_match_settled(), None
        return evening.replace(paused=action.type == "pause"), self.round


def _result(evening: Evening, round: TableRound) -> Result:
    honours = seating_of(evening.game).honours(len(round.seats))
    earned = points_by_place(len(round.seats))
    places = [
        Place(
            person=round.seats[seat],
            name=evening.person(round.seats[seat]).name,
            seat=seat,
            honour=honour,
            stand_in=round.lead_of_stand_ins[seat] > 0,
            left=round.seats[seat] in round.walked_out,
            points=points,
        )
        for seat, honour, points in zip(round.ranking or [], honours, earned, strict=True)
    ]
    return Result(number=round.number, game=evening.game, places=places, forfeit=round.forfeit)


def _counted(evening: Evening, result: Result) -> Evening:
    ranking = [place.person for place in result.places]
    return awarded(evening.after(result), result.game, ranking)


def _recounted(evening: Evening, result: Result) -> Evening:
    """The damage may have hidden some of its people, and the evening may have ended since."""
    try:
        counted = _counted(evening, result)
    except RefusalError:
        counted = evening.after(result)
    return counted.replace(status="ended") if evening.status == "ended" else counted


def _in_club(evening: Evening, club: changes.Club) -> Evening:
    people = [p.replace(member=club.members.get(p.id, p.member)) for p in evening.people]
    honours = club.model_dump(include={"club", "hat", "titled", "games_played"})
    evening = evening.replace(people=people, **honours)
    return evening.with_names(lambda person, name: club.names.get(person, name))
