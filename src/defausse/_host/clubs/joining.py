"""Getting into a club: founding it, joining it, and coming back on another device."""

from defausse._club import evenings, membership
from defausse._club.club import Club, Device
from defausse._club.tally import Tally
from defausse._core.library.house_rules import rules_from
from defausse._host import limits
from defausse._host.clubs import messages
from defausse._host.clubs.editing import ClubEdit, change_club, visit_tonight
from defausse._host.clubs.settings import describe_club
from defausse._host.dispatch import Request
from defausse._host.host import Host
from defausse._host.live import claims
from defausse._host.requests.messages import Repeatable
from defausse._host.storage.clubs import load_club
from defausse._host.storage.drafts import ClubDraft, TableDraft
from defausse._host.storage.names import Names
from defausse._host.storage.saving import retried
from defausse._host.storage.store import Batch, ClubEveningRow, ClubRow
from defausse._host.storage.tables import readable_results
from defausse._table import tokens
from defausse._table.claims import Claim
from defausse._table.evening import Evening, Person
from defausse._table.refusal import RefusalError


async def found_club(host: Host, wanted: messages.NewClub) -> messages.Founding:
    key, seats = wanted.request_key or tokens.new_key(), wanted.seats
    club_id, token = tokens.table_id_for(f"club {key}"), tokens.token_for(key, "founder")
    chosen = [rules_from(game, spec) for game, spec in wanted.rules.items()]

    def founded(missed_deal: str | None, at: int) -> Club:
        device = Device(token_hash=tokens.token_hash(token), missed_deal=missed_deal)
        club = membership.found(club_id, wanted.name, wanted.founder, device, at)
        return club.replace(rules={rules.game: rules.to_dict() for rules in chosen})

    async def adopt(table: TableDraft, played_at: int) -> Club:
        assert seats
        own, evening = _own(table.evening, seats), table.evening
        if evening.club and await host.store.read(ClubRow, club=evening.club):
            raise RefusalError("table-has-club")
        club = founded(table.table.deal if any(p.watching for p in own) else None, played_at)
        club = evenings.start_from(club, table.id, table.table, own).with_settings_of(evening)
        table.add(evenings.adoption(club, table.id, evening))
        table.batch.replacing.append(ClubEveningRow(club_id, 1, table.id, 1))
        table.club = draft = ClubDraft(club, Tally(), Names(), None)
        results = await readable_results(
            host.store, table.id, range(evening.rounds + 1), table.names
        )
        await host.compute(lambda: draft.count(table, list(filter(None, results)), played_at))
        if table.evening.match.winners and draft.rounds:
            draft.count_match(table, draft.rounds[draft.tally.rounds])
        return club

    async def attempt() -> Club:
        if await host.store.read(ClubRow, club=club_id):  # the request is a repeat
            return (await load_club(host, club_id)).club
        if seats:
            async with host.tables.visit(seats.table) as live_table:
                return await live_table.attempt(lambda table: adopt(table, live_table.changed_at))
        club, batch = founded(None, host.now()), Batch()
        ClubDraft(club, Tally(), Names(), None).add_to(batch)
        await host.write(batch)
        return club

    club = await retried(attempt)
    is_organiser = club.caller(tokens.token_hash(token)).member.organiser
    invitation = club.invitation if is_organiser else None
    return messages.Founding(**dict(_membership(club, token)), invitation=invitation)


async def welcome(host: Host, request: Request, club: str) -> messages.Welcome:
    """What somebody who has the invitation may know of the club."""
    if not (request.bearer or request.is_own_page):
        raise RefusalError("no-membership")
    own = (await load_club(host, club)).club
    if not request.is_own_page:
        membership.check_invitation(own, request.bearer)
    members = [messages.MemberName(id=one.id, name=one.name) for one in own.current_members]
    async with visit_tonight(host, own) as live_table:
        return messages.Welcome(
            name=own.name, members=members, table=live_table.id if live_table else None
        )


async def is_expected(host: Host, club: str, seats: messages.Seats) -> messages.ClubAtTable:
    own, known = await _seated(host, seats), (await load_club(host, club)).club
    is_awaited = evenings.expected_at(known, seats.table, own)
    return messages.ClubAtTable(name=known.name if is_awaited else None)


async def join_club(host: Host, club: str, wanted: messages.NewMember) -> messages.Membership:
    token, seats = _new_token(wanted, f"member of {club}"), wanted.seats
    token_hash, own = tokens.token_hash(token), list[Person]()
    try:
        own = await _seated(host, seats) if seats else []
    except RefusalError:
        if wanted.invitation is None:
            raise

    async def join(edit: ClubEdit) -> messages.Membership:
        if edit.club.holder_of(token_hash):
            return _membership(edit.club, token)
        table_id = seats.table if seats else ""
        is_tonight = table_id == edit.club.tonight
        device = Device(token_hash=token_hash, missed_deal=edit.deal)
        if expected := evenings.expected_at(edit.club, table_id, own):
            if is_tonight and not any(person.watching for person in own):
                device = device.replace(missed_deal=None)
            edit.club = evenings.join_as_expected(edit.club, expected, device)
            return _membership(edit.club, token)
        membership.check_invitation(edit.club, wanted.invitation)
        edit.club = membership.join(edit.club, wanted.name, device, edit.seated)
        joined = _membership(edit.club, token)
        if is_tonight and own and evenings.may_become_a_member(own[0]):
            edit.club = evenings.with_guest_seat(edit.club, joined.member, table_id, own[0])
        return joined

    return await change_club(host, club, join)


async def redeem_code(
    host: Host, request: Request, club: str, typed: messages.NewDevice
) -> messages.Membership:
    token = _new_token(typed, f"device of {club}")

    async def redeem(edit: ClubEdit) -> messages.Membership:
        if not edit.club.holder_of(token_hash := tokens.token_hash(token)):
            _check_not_a_member(edit.club, request)
            claim = await claims.find_claim(host, tokens.code_hash(typed.code), club)
            if claim is None or claim.word or claim.status != "approved":
                raise RefusalError("wrong-club-code")
            try:
                _let_in(edit, claim, token_hash)
            except RefusalError:  # whoever gave it no longer could
                raise RefusalError("wrong-club-code") from None
        return _membership(edit.club, token)

    return await change_club(host, club, redeem)


async def claim_membership(
    host: Host, request: Request, club: str, wanted: messages.NewClubClaim
) -> messages.Membership | messages.ClubClaimed:
    """The asker repeats it until somebody has answered."""
    token = _new_token(wanted, f"claim at {club}")
    token_hash = tokens.token_hash(token)
    # In this order, or a claim that is admitted in between would pass for one that is spent.
    claim = await claims.find_claim(host, token_hash)
    own = (await load_club(host, club)).club
    if own.holder_of(token_hash):
        return _membership(own, token)
    if claim is None:
        if not request.is_own_page:
            membership.check_invitation(own, wanted.invitation)
        if (member := own.named(wanted.name)) is None:
            raise RefusalError("unknown-name")
        host.limits.spend(limits.CHANGES, limits.VISITOR.get() or "")
        claim = await claims.new_claim(host, token_hash, club, member.id, of_club=True)
        await claims.add_claim(host, batch := Batch(), claim)
        await host.write(batch)
    if claim.status == "waiting" and own.member(claim.number, gone_too=True).status != "gone":
        return messages.ClubClaimed(member=claim.number, word=claim.word or "")
    if claim.status != "approved":
        raise RefusalError("claim-refused")

    async def redeem(edit: ClubEdit) -> messages.Membership:
        if not edit.club.holder_of(token_hash):
            _let_in(edit, claim, token_hash)
        return _membership(edit.club, token)

    return await change_club(host, club, redeem)


async def admit_claim(
    host: Host, request: Request, club: str, claim: str, lost: bool = False
) -> messages.ClubInfo:
    async def admit(edit: ClubEdit) -> None:
        (caller := edit.caller(request)).check_organiser()
        if edit.club.holder_of(claim):  # the request is a repeat
            return
        waiting = await claims.waiting_claim(host, claim, club)
        _let_in(edit, waiting._replace(approver=caller.device.token_hash, replaces=lost), claim)

    await change_club(host, club, admit)
    return await describe_club(host, request, club)


async def refuse_claim(host: Host, request: Request, club: str, claim: str) -> messages.ClubInfo:
    async def refuse(edit: ClubEdit) -> None:
        edit.caller(request).check_organiser()
        waiting = await claims.waiting_claim(host, claim, club)
        edit.batch.replacing.append(waiting._replace(status="refused"))

    await change_club(host, club, refuse)
    return await describe_club(host, request, club)


def _let_in(edit: ClubEdit, claim: Claim, token_hash: str) -> None:
    edit.club = membership.let_in(edit.club, claim, token_hash, edit.deal, edit.now)
    edit.batch.replacing.append(claim._replace(status="used"))


def _check_not_a_member(club: Club, request: Request) -> None:
    """A browser holds one membership of a club, and would lose it to another."""
    held = club.holder_of(tokens.token_hash(request.bearer or ""))
    if held and held.member.status != "gone" and not held.device.replaced:
        raise RefusalError("already-member")


def _new_token(request: Repeatable, purpose: str) -> str:
    return tokens.token_for(request.request_key or tokens.new_key(), purpose)


def _membership(club: Club, token: str) -> messages.Membership:
    member = club.caller(tokens.token_hash(token)).member
    return messages.Membership(club=club.id, name=club.name, member=member.id, token=token)


async def _seated(host: Host, seats: messages.Seats) -> list[Person]:
    async with host.tables.visit(seats.table) as live_table:
        return _own(live_table.table.evening, seats)


def _own(evening: Evening, seats: messages.Seats) -> list[Person]:
    """The people whose tokens these are."""
    holders = (evening.holder_of(tokens.token_hash(token)) for token in seats.tokens)
    if own := [person for person in holders if person and person.is_human and not person.left]:
        return own
    raise RefusalError("wrong-token")
