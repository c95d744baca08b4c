"""A club's own page, its name, its invitation, and its deletion."""

from defausse._club import membership
from defausse._club.club import Member
from defausse._club.tally import Tally
from defausse._host.clubs import messages
from defausse._host.clubs.editing import ClubEdit, change_club, read_club, visit_tonight
from defausse._host.dispatch import Request
from defausse._host.host import Host
from defausse._host.live.claims import waiting_claims
from defausse._host.live.live_table import LiveTable
from defausse._host.requests.messages import Repeatable
from defausse._table import tokens
from defausse._table.refusal import RefusalError


async def describe_club(host: Host, request: Request, club: str) -> messages.ClubInfo:
    draft, caller = await read_club(host, request, club)
    own, tally, is_organiser = draft.club, draft.tally, caller.member.organiser
    async with visit_tonight(host, own) as live_table:
        tonight = _at_the_table(live_table) if live_table else None
        options = (live_table.table.evening if live_table else own).options
    claims = [
        messages.ClubClaim(id=claim.id, member=claim.number, word=claim.word or "")
        for claim in (await waiting_claims(host, place=club) if is_organiser else ())
        if own.member(claim.number, gone_too=True).status != "gone"
    ]
    return messages.ClubInfo(
        name=own.name,
        you=caller.member.id,
        members=[_public_member(member, tally) for member in own.members],
        invites=own.invitation is not None,
        invitation=own.invitation if is_organiser else None,
        claims=claims,
        tonight=tonight,
        game=own.game,
        games=sorted(tally.latest_rounds),
        polite=options.polite,
        hat=tally.hat,
        rounds=tally.rounds,
        latest_evening=tally.latest_evening,
        seasons=[
            messages.ClubSeason(season=number, **season.model_dump())
            for number, season in enumerate(own.seasons, start=1)
        ],
    )


async def rename_club(
    host: Host, request: Request, club: str, wanted: messages.NewName
) -> messages.ClubInfo:
    async def rename(edit: ClubEdit) -> None:
        edit.caller(request).check_organiser()
        edit.club = edit.club.replace(name=membership.checked_club_name(wanted.name))

    await change_club(host, club, rename)
    return await describe_club(host, request, club)


async def delete_club(host: Host, request: Request, club: str) -> messages.Done:
    async def delete(edit: ClubEdit) -> None:
        edit.caller(request).check_organiser()
        edit.deleting = True

    await change_club(host, club, delete)
    return messages.Done()


async def show_invitation(host: Host, request: Request, club: str) -> messages.ClubLink:
    draft, caller = await read_club(host, request, club)
    caller.check_organiser()
    if draft.club.invitation is None:
        raise RefusalError("wrong-invitation")
    return await link_to(host, request, club, "invitation", draft.club.invitation)


async def renew_invitation(
    host: Host, request: Request, club: str, wanted: Repeatable | None = None
) -> messages.ClubInfo:
    key = (wanted and wanted.request_key) or tokens.new_key()

    async def renew(edit: ClubEdit) -> None:
        edit.caller(request).check_organiser()
        edit.club = membership.renew_invitation(edit.club, key)

    await change_club(host, club, renew)
    return await describe_club(host, request, club)


async def withdraw_invitation(host: Host, request: Request, club: str) -> messages.ClubInfo:
    async def withdraw(edit: ClubEdit) -> None:
        edit.caller(request).check_organiser()
        edit.club = membership.withdraw_invitation(edit.club)

    await change_club(host, club, withdraw)
    return await describe_club(host, request, club)


async def link_to(
    host: Host, request: Request, club: str, kind: str, secret: str
) -> messages.ClubLink:
    """The secret follows a `#`, which browsers do not send, so it is in no proxy's log."""
    import segno  # a browser has none

    link = f"{request.home}c/{club}#{kind}={secret}"
    matrix = (await host.compute(lambda: segno.make_qr(link))).matrix
    return messages.ClubLink(secret=secret, link=link, qr=["".join(map(str, r)) for r in matrix])


def _public_member(member: Member, tally: Tally) -> messages.ClubMember:
    return messages.ClubMember(
        **member.model_dump(include={"id", "status", "organiser", "let_in"}),
        name=None if member.erased else member.name,
        guardian=next(iter(member.guardians), None),
        guardians=list(member.guardians),
        title=tally.titles.get(member.id),
    )


def _at_the_table(live_table: LiveTable) -> messages.ClubTonight:
    evening, present = live_table.table.evening, live_table.who().present
    people = [
        messages.SeatedPerson(
            name=p.name,
            member=p.member,
            bot=p.bot is not None,
            program=p.program,
            present=p.id in present,
        )
        for p in evening.seated
    ]
    return messages.ClubTonight(
        table=live_table.id, game=evening.game, rounds=evening.rounds, people=people
    )
