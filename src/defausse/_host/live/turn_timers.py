"""Who is there, and when a decision is made for somebody. None of this is stored, so every wait
starts afresh after a restart. Times are seconds on any steady clock."""

from collections.abc import Callable, Set
from dataclasses import dataclass, replace
from typing import Literal

from defausse._ai.bots import thinks_long
from defausse._table.table import Table
from defausse._table.table_round import TableRound

STAND_IN = "regular"

# Pauses, as the shortest and the longest. The page paces what it shows, so a bot's only has to
# hide how long it thought. A forced move's has to pass for a person's.
_QUICK_PAUSE = (0.25, 0.45)
_SEARCHING_PAUSE = (0.8, 1.2)
_FORCED_PAUSE = (1.0, 4.0)
# After a play that might be cut, whether or not anybody can. A bot cuts in before it is over.
_CUT_PAUSE = (1.9, 2.3)
_CUTTING_PAUSE = (1.1, 1.6)
_TIME_TO_SWEEP = 4.0


@dataclass(frozen=True)
class Turn:
    """A decision that a bot makes at a set time, unless its owner makes it first."""

    ask: int
    seat: int
    person: int
    bot: str
    at: float
    reason: Literal["bot", "away", "clock", "forced"]


@dataclass(frozen=True)
class _Opening:
    at: float
    luck: float  # from 0 to 1: where its pause falls between the shortest and the longest
    together: bool  # whether others were asked at the same time


@dataclass(frozen=True)
class Absences:
    occupied_since: float
    left_at: dict[int, float]
    replaced: frozenset[int]

    def shifted(self, seconds: float) -> "Absences":
        left_at = {person: at + seconds for person, at in self.left_at.items()}
        return Absences(self.occupied_since + seconds, left_at, self.replaced)


class TurnTimers:
    def __init__(self, luck: Callable[[], float], pace: float = 1) -> None:
        self._luck = luck
        self._pace = pace
        self.present: Set[int] = frozenset()
        self._occupied_since = 0.0
        self._left_at: dict[int, float] = {}
        self._replaced: set[int] = set()
        self._openings: dict[int, _Opening] = {}
        self._clock: int | None = None
        self._clock_set_at = 0.0
        self._hurried = False
        self._cut_declined = False

    def observe(self, table: Table, present: Set[int], now: float) -> None:
        """Notes the table and the people with an open socket. Call it whenever either changes."""
        if not self.present:
            self._occupied_since = now
        self._left_at |= dict.fromkeys(self.present - present, now)
        self._replaced -= present
        self.present = present
        if self._clock != table.evening.options.turn_clock:
            self._clock, self._clock_set_at = table.evening.options.turn_clock, now
        round = table.live_round
        if round is None or any(round.seats[seat] in present for seat in round.asks):
            self._hurried = False
        asks = round.asks.values() if round and present and not table.evening.paused else ()
        self._openings = {
            ask: self._openings.get(ask) or _Opening(now, self._luck(), len(asks) > 1)
            for ask in asks
        }

    def hurry(self) -> None:
        """Bots do not pause until a person is next asked, or the round ends."""
        self._hurried = self._cut_declined = True

    def decline_cut(self) -> None:
        """A round that is tried again from a chance to cut in goes on without it."""
        self._cut_declined = True

    @property
    def absences(self) -> Absences:
        return Absences(self._occupied_since, dict(self._left_at), frozenset(self._replaced))

    def adopt(self, absences: Absences) -> None:
        """Takes over the absences from a server that has watched the table for longer."""
        self._occupied_since = absences.occupied_since
        self._left_at |= absences.left_at
        self._replaced = set(absences.replaced - self.present)

    def made(self, turn: Turn) -> None:
        """Notes a turn. Once a stand-in has played, it waits no more until its person is back."""
        if turn.reason == "away" and turn.person not in self.present:
            self._replaced.add(turn.person)

    def stand_ins(self, table: Table) -> list[int]:
        seats = table.live_round.seats if table.live_round else []
        return [
            person.id
            for person in map(table.evening.person, seats)
            if person.id in self._replaced or ((person.left or person.watching) and not person.bot)
        ]

    def handover(self, table: Table) -> float | None:
        """The time at which hosting passes from an absent owner to somebody present."""
        owner = table.evening.owner
        if not self.present or owner in self.present:
            return None
        return self._away_since(owner) + table.evening.options.patience

    def host(self, table: Table, now: float) -> int:
        handover, evening = self.handover(table), table.evening
        if handover is None or now < handover:
            return evening.owner
        here = (p.id for p in evening.seated if p.is_human and p.id in self.present)
        return min(here, default=evening.owner)

    def turns(self, table: Table) -> list[Turn]:
        """What to do about each open decision. Nothing while paused, or with nobody present."""
        if self._opens_on_a_cut(table) and not self._cut_declined:
            return []
        return [*self._cuts(table), *self._for_each_decision(table, self._turn)]

    def countdowns(self, table: Table) -> list[Turn]:
        """The waits that everybody may know of. Unlike `turns`, they never depend on a hand."""
        return self._for_each_decision(table, self._countdown)

    def _opens_on_a_cut(self, table: Table) -> bool:
        """Whether the round was set up at its player's chance to cut in, which is still open."""
        round = table.live_round
        if round is None or round.moves or not round.start.moves:
            return False
        return any(round.seats[seat] in self.present for seat in round.cut_asks)

    def _for_each_decision(
        self, table: Table, plan: Callable[[Table, TableRound, int], Turn | None]
    ) -> list[Turn]:
        if not table.round or not self._openings:
            return []
        return [turn for seat in table.round.asks if (turn := plan(table, table.round, seat))]

    def _cuts(self, table: Table) -> list[Turn]:
        round = table.round
        if not (round and self._openings and round.allows_cuts):
            return []
        opening, turns = next(iter(self._openings.values())), []
        for seat, ask in round.cut_asks.items():
            person = table.evening.person(round.seats[seat])
            if not self._is_human(table, person.id):
                own = replace(opening, luck=opening.luck * (seat + 2) % 1)
                pause = self._pause(own, _CUTTING_PAUSE) if self._watched(table, round) else 0
                bot = person.bot or STAND_IN
                turns.append(Turn(ask, seat, person.id, bot, opening.at + pause, "bot"))
        return turns

    def _turn(self, table: Table, round: TableRound, seat: int) -> Turn | None:
        person, ask = table.evening.person(round.seats[seat]), round.asks[seat]
        opening = self._openings[ask]
        if not self._is_human(table, person.id):
            bot = person.bot or STAND_IN
            at = opening.at + self._bot_pause(table, round, seat, bot)
            return Turn(ask, seat, person.id, bot, at, "bot")
        countdown = self._countdown(table, round, seat)
        # Moving for somebody who is away would show that they had no choice.
        automatic = table.evening.options.auto_forced and person.id in self.present
        if automatic and len(round.view(seat).legal_moves) == 1:
            at = opening.at + max(
                self._pause(opening, _FORCED_PAUSE), self._time_to_cut(round, opening)
            )
            if countdown is None or at < countdown.at:
                return Turn(ask, seat, person.id, STAND_IN, at, "forced")
        return countdown

    def _countdown(self, table: Table, round: TableRound, seat: int) -> Turn | None:
        person, ask, options = round.seats[seat], round.asks[seat], table.evening.options
        opened = self._openings[ask].at
        turns = []
        if person not in self.present and self._is_human(table, person):
            at = max(opened, self._away_since(person)) + options.patience
            turns.append(Turn(ask, seat, person, STAND_IN, at, "away"))
        if options.turn_clock and self._is_human(table, person):
            at = max(opened, self._clock_set_at) + options.turn_clock
            turns.append(Turn(ask, seat, person, STAND_IN, at, "clock"))
        return min(turns, key=lambda turn: turn.at, default=None)

    def _bot_pause(self, table: Table, round: TableRound, seat: int, bot: str) -> float:
        """Depends only on what everybody can see."""
        opening = self._openings[round.asks[seat]]
        if opening.together or not self._watched(table, round):
            return 0
        if round.unswept:
            return _TIME_TO_SWEEP
        if pause := self._time_to_cut(round, opening):
            return pause
        # Alone against bots, nobody learns anything from how long they think.
        if not round.view(seat).hand or (round.is_against_bots and not thinks_long(bot)):
            return 0
        return self._pause(opening, _SEARCHING_PAUSE if thinks_long(bot) else _QUICK_PAUSE)

    def _time_to_cut(self, round: TableRound, opening: _Opening) -> float:
        return self._pause(opening, _CUT_PAUSE) if round.invites_cuts else 0

    def _watched(self, table: Table, round: TableRound) -> bool:
        """Whether a person is still in the round, and has not asked the bots to hurry."""
        out = round.game.ranking
        still_in = (person for seat, person in enumerate(round.seats) if seat not in out)
        return not self._hurried and any(self._is_human(table, person) for person in still_in)

    def _pause(self, opening: _Opening, bounds: tuple[float, float]) -> float:
        shortest, longest = bounds
        return self._pace * (shortest + opening.luck * (longest - shortest))

    def _is_human(self, table: Table, number: int) -> bool:
        person = table.evening.person(number)
        return not (person.bot or person.left or person.watching or number in self._replaced)

    def _away_since(self, person: int) -> float:
        return max(self._occupied_since, self._left_at.get(person, self._occupied_since))
