"""What members do for themselves and for each other: sitting down, children, codes and leaving."""

import secrets

from defausse._club import evenings, membership
from defausse._core.library.proofs import new_secret
from defausse._host.clubs import messages
from defausse._host.clubs.editing import ClubEdit, change_club, read_club, visit_tonight
from defausse._host.clubs.messages import Number
from defausse._host.clubs.settings import describe_club, link_to
from defausse._host.dispatch import Request
from defausse._host.host import Host
from defausse._host.live.claims import add_claim
from defausse._host.requests.messages import Admission
from defausse._host.storage.clubs import read_rounds
from defausse._host.storage.store import ClubEveningRow
from defausse._table import tokens
from defausse._table.claims import CLUB_CODE_SECONDS, Claim
from defausse._table.refusal import RefusalError


async def take_seat(
    host: Host, request: Request, club: str, wanted: messages.SeatRequest | None = None
) -> Admission:
    """Opens the evening if need be."""
    asked = wanted or messages.SeatRequest()

    async def sit(edit: ClubEdit) -> Admission:
        caller = edit.caller(request)
        member = edit.club.member(asked.member or caller.member.id)
        if not caller.cares_for(member):
            raise RefusalError("not-your-child")
        table_id = edit.club.tonight or tokens.table_id_for(tokens.new_key())
        # The same whenever this device asks, so that a lost answer loses nothing.
        token = tokens.token_for(f"{member.id} {request.bearer}", table_id)
        token_hash, table = tokens.token_hash(token), edit.table
        if table is None:
            secret = new_secret(secrets.randbelow)
            new = evenings.open_evening(
                edit.club, edit.tally, member, asked.game, asked.rules, secret
            )
            table = edit.open(table_id, new.updated(new.owner, token_hash=token_hash))
        held = {tokens.token_hash(one): one for one in (*asked.tokens, token)}
        if guest := evenings.own_guest(table.evening, member, held):
            edit.club = evenings.with_guest_seat(edit.club, member.id, table_id, guest)
            table.add(evenings.adoption(edit.club, table_id, table.evening))
        table.add(evenings.take_seat(table.table, caller, member, token_hash, held))
        table.add(evenings.restored_honours(table.evening, edit.club, edit.tally, member.id))
        person = evenings.seated_as(table.evening, member.id)
        assert person and person.token_hash
        return Admission(table=table_id, token=held[person.token_hash], person=person.id)

    return await change_club(host, club, sit)


async def add_child(
    host: Host, request: Request, club: str, child: messages.NewName
) -> messages.ClubInfo:
    async def add(edit: ClubEdit) -> None:
        caller = edit.caller(request)
        edit.club = membership.add_child(edit.club, caller, child.name, edit.seated, edit.deal)

    await change_club(host, club, add)
    return await describe_club(host, request, club)


async def change_member(
    host: Host, request: Request, club: str, member: Number, wanted: messages.MemberChange
) -> messages.ClubInfo:
    async def change(edit: ClubEdit) -> None:
        caller, known = edit.caller(request), edit.club.member(member)
        caller.check_reach(known)
        if wanted.name is not None:
            edit.club = membership.rename(edit.club, known, wanted.name)
        if wanted.guardians is not None:
            edit.club = membership.name_guardians(edit.club, known, wanted.guardians, edit.deal)
        if wanted.organiser is not None:
            caller.check_organiser()
            edit.club = membership.appoint(edit.club, known, wanted.organiser)

    await change_club(host, club, change)
    return await describe_club(host, request, club)


async def remove_member(
    host: Host, request: Request, club: str, member: Number, erase: bool = False
) -> messages.Done:
    """Somebody who has gone already can still be erased."""

    async def remove(edit: ClubEdit) -> None:
        caller, known = edit.caller(request), edit.club.member(member, gone_too=True)
        caller.check_reach(known)
        edit.club = membership.remove(edit.club, member)
        edit.deleting = edit.club.is_deserted
        if erase and not edit.deleting:
            edit.club = edit.club.with_member(member, erased=True)
            as_guest = [(seat.table, seat.person) for seat in known.guest_seats]
            await edit.erase([(club, member), *as_guest], f"#{member}")

    await change_club(host, club, remove)
    return messages.Done()


async def give_code(
    host: Host, request: Request, club: str, member: Number, lost: bool = False
) -> messages.ClubLink:
    """An organiser's code for somebody else always replaces their devices, so that they notice."""
    code = tokens.new_code()

    async def give(edit: ClubEdit) -> None:
        caller, known = edit.caller(request), edit.club.member(member)
        caller.check_reach(known)
        claim = Claim(
            id=tokens.code_hash(code),
            place=club,
            of_club=True,
            number=member,
            expires_at=edit.now + CLUB_CODE_SECONDS,
            status="approved",
            approver=caller.device.token_hash,
            replaces=lost or not caller.cares_for(known),
        )
        await add_claim(host, edit.batch, claim)

    await change_club(host, club, give)
    return await link_to(host, request, club, "code", code)


async def list_guests(host: Host, request: Request, club: str) -> list[messages.PastGuest]:
    draft, caller = await read_club(host, request, club)
    caller.check_organiser()
    guests = {
        (round.evening, round.table, place.person): place.name
        for round in await read_rounds(host, club, named=True)
        for place in round.places
        if place.person and place.name and not (place.member or place.bot)
    }
    async with visit_tonight(host, draft.club) as live_table:
        for person in live_table.table.evening.people if live_table else ():
            if live_table and not (person.member or person.bot):
                guests[draft.club.evenings, live_table.id, person.id] = person.name
    members = {(s.table, s.person) for member in draft.club.members for s in member.guest_seats}
    return [
        messages.PastGuest(evening=evening, person=person, name=name)
        for (evening, table, person), name in guests.items()
        if (table, person) not in members and name != _guest_label(evening, person)
    ]


async def erase_guest(
    host: Host, request: Request, club: str, evening: Number, person: Number
) -> messages.Done:
    async def erase(edit: ClubEdit) -> None:
        edit.caller(request).check_organiser()
        rows = await host.store.read(ClubEveningRow, club=club, evening=evening)
        if not rows:
            raise RefusalError("unknown-evening")
        guest = rows[0].table_id, person
        if any((s.table, s.person) == guest for m in edit.club.members for s in m.guest_seats):
            raise RefusalError("unknown-guest")  # they have become a member, and are erased as one
        await edit.erase([guest], _guest_label(evening, person))
        if not edit.batch.replacing:
            raise RefusalError("unknown-guest")

    await change_club(host, club, erase)
    return messages.Done()


def _guest_label(evening: int, person: int) -> str:
    return f"#{evening}.{person}"
