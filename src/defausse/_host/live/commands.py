"""Turns a person's message into a change for the log, if it is theirs to ask for.

While the owner is away somebody else acts as host, and may do only what the owner can undo.
"""

import contextlib
from collections.abc import Set
from dataclasses import dataclass
from typing import assert_never

from defausse._core.cards.moves import WAIT_MOVE
from defausse._core.cards.notation import NotationError, read_move
from defausse._core.parts.seating import Randbelow
from defausse._host.live import client_messages as messages
from defausse._table import changes, seats, setup
from defausse._table.refusal import RefusalError
from defausse._table.table import Table

Command = (
    messages.Move
    | messages.Start
    | messages.Configure
    | messages.AddBot
    | messages.Remove
    | messages.SitOut
    | messages.ChooseFace
    | messages.Shuffle
    | messages.BareRequest
)


@dataclass(frozen=True)
class Who:
    host: int
    present: Set[int]


def change_for(
    command: Command, table: Table, token_hash: str, who: Who, randbelow: Randbelow
) -> changes.Change | None:
    evening, person = table.evening, seats.holder(table.evening, token_hash).id
    match command:
        case messages.Move() | messages.BareRequest(type="sweep") if _only_watches(table, person):
            raise RefusalError("spectator")  # any other refusal could say something of the hand
        case messages.Move() if _declines_to_cut(table, person, command):
            return None  # storing it would show that they could have
        case messages.Move():
            return changes.Move(person=person, ask=command.ask, move=command.move)
        case messages.BareRequest(type="sweep"):
            return changes.Sweep(person=person)
        case messages.Shuffle(commitment=commitment, randomness=randomness):
            return changes.Shuffle(person=person, commitment=commitment, randomness=randomness)
        case messages.ChooseFace():
            return changes.ChooseFace(person=person, face=command.face)
        case messages.Remove() if command.person == person:
            if person == evening.owner and evening.owner_limited:
                raise RefusalError("owner-stays")
            return seats.leaving(evening, person, who.present)
        case messages.SitOut() if person in (command.person, who.host):
            return changes.SitOut(person=command.person, out=command.out)
        case messages.SitOut():
            raise RefusalError("not-host")
        case _ if person != who.host:
            raise RefusalError("not-host")
        case messages.Remove():
            if command.person == evening.owner:
                raise RefusalError("owner-stays")
            if not evening.person(command.person).bot:
                seats.check_full_powers(evening, person)
            return changes.Remove(person=command.person, removed=True)
        case messages.Start():
            if seats.has_full_powers(evening, person):
                evening = evening.with_players_welcomed()
            return setup.start(evening, randbelow, short=command.short)
        case messages.AddBot():
            return setup.add_bot(evening, command.bot)
        case messages.Configure():
            options = command.options.model_dump(exclude_unset=True) if command.options else {}
            return setup.configure(evening, command.game, command.rules, command.players, options)
        case messages.BareRequest():
            if command.type in ("abandon", "end"):
                seats.check_full_powers(evening, person)
            return changes.HostAction.model_validate({"type": command.type})
        case _:
            assert_never(command)


def _only_watches(table: Table, person: int) -> bool:
    return table.is_watching(table.evening.person(person))


def _declines_to_cut(table: Table, person: int, move: messages.Move) -> bool:
    round = table.live_round
    if round is None or not round.allows_cuts:
        return False
    with contextlib.suppress(NotationError):
        return round.seat_of(person) not in round.asks and read_move(move.move) == WAIT_MOVE
    return False
