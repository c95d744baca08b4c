"""What the computer's own page may do: let anybody back in, when no host or organiser can.

`defausse admit` does the same beside a running server, so none of this may touch a live table.
"""

import contextlib

from defausse._club import membership
from defausse._club.club import Club
from defausse._host.clubs.messages import ClubName, Done
from defausse._host.dispatch import Request
from defausse._host.host import Host
from defausse._host.live import claims
from defausse._host.requests import messages
from defausse._host.storage.clubs import load_club
from defausse._host.storage.damage import parsed
from defausse._host.storage.saving import retried
from defausse._host.storage.store import Batch, ClubRow
from defausse._host.storage.tables import load_table
from defausse._table import seats, tokens
from defausse._table.refusal import RefusalError


async def list_claims(host: Host, request: Request) -> list[messages.WaitingClaim]:
    request.check_own_page()
    listed = []
    for claim in await claims.waiting_claims(host):
        with contextlib.suppress(RefusalError):  # that person, or that place, is gone
            if claim.of_club:
                club = (await load_club(host, claim.place)).club
                name, place = club.member(claim.number).name, club.name
            else:
                evening = (await load_table(host, claim.place)).table.evening
                name, place = seats.claimable(evening, claim.number).name, None
            word = claim.word or ""
            listed.append(messages.WaitingClaim(id=claim.id, word=word, name=name, club=place))
    return listed


async def admit_claim(host: Host, request: Request, claim: str, lost: bool = False) -> Done:
    """Approves a claim, which takes effect when the asker next repeats their request."""
    request.check_own_page()
    waiting = await claims.waiting_claim(host, claim)
    await host.write(Batch(replacing=[waiting._replace(status="approved", replaces=lost)]))
    return Done()


async def refuse_claim(host: Host, request: Request, claim: str) -> Done:
    request.check_own_page()
    waiting = await claims.waiting_claim(host, claim)
    await host.write(Batch(replacing=[waiting._replace(status="refused")]))
    return Done()


async def list_clubs(host: Host, request: Request) -> list[ClubName]:
    request.check_own_page()
    rows = await host.store.read(ClubRow)
    clubs = await host.compute(lambda: [parsed(Club, row.state) for row in rows])
    return [ClubName(club=club.id, name=club.name) for club in clubs if club]


async def open_invitation(host: Host, club: str) -> str | None:
    """A club's invitation, which is renewed if it has been withdrawn."""

    async def attempt() -> str | None:
        draft, batch = await load_club(host, club), Batch()
        if draft.club.invitation is None:
            draft.club = membership.renew_invitation(draft.club, tokens.new_key())
            draft.add_to(batch)
            await host.write(batch)
        return draft.club.invitation

    return await retried(attempt)
