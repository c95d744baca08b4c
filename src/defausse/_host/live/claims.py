"""Keeps claims, for tables and clubs alike, and lets a device in at a table."""

from defausse._host.live import server_messages as messages
from defausse._host.live.commands import Who
from defausse._host.services import Services
from defausse._host.storage.drafts import TableDraft
from defausse._host.storage.store import Batch
from defausse._table import seats, tokens
from defausse._table.claims import CLAIM_SECONDS, Claim, new_word
from defausse._table.evening import Evening, Person
from defausse._table.refusal import RefusalError


async def find_claim(services: Services, id: str, place: str | None = None) -> Claim | None:
    found = await services.store.read(Claim, id=id)
    alive = (claim for claim in found if claim.expires_at >= services.now())
    return next((claim for claim in alive if place in (None, claim.place)), None)


async def waiting_claims(services: Services, **where: str) -> list[Claim]:
    """The claims that await an answer, oldest first."""
    found = await services.store.read(Claim, status="waiting", **where)
    alive = (claim for claim in found if claim.expires_at >= services.now())
    return sorted(alive, key=lambda claim: claim.expires_at)


async def waiting_claim(services: Services, id: str, place: str | None = None) -> Claim:
    claim = await find_claim(services, id, place) if id.isalnum() else None
    if claim is None or claim.status != "waiting":
        raise RefusalError("unknown-claim")
    return claim


async def new_claim(
    services: Services, id: str, place: str, number: int, *, of_club: bool
) -> Claim:
    word = new_word(await waiting_claims(services, place=place))
    return Claim(id, place, of_club, number, services.now() + CLAIM_SECONDS, "waiting", word)


async def add_claim(services: Services, batch: Batch, claim: Claim) -> None:
    """A code takes the place of the one before it, and expired claims are cleared away."""
    for old in await services.store.read(Claim, place=claim.place):
        is_former_code = (old.word, claim.word, old.number) == (None, None, claim.number)
        is_over = old.expires_at < services.now() or (is_former_code and old.status == "approved")
        if is_over and old.id != claim.id:
            batch.delete(Claim, id=old.id)
    batch.replacing.append(claim)


def notice_of(claim: Claim, evening: Evening) -> str | None:
    """The message that tells of a claim, or None if that person has left since."""
    try:
        person = seats.claimable(evening, claim.number)
    except RefusalError:
        return None
    return messages.ClaimNotice(
        person=person.id, id=claim.id, word=claim.word or "", name=person.name, removed=person.left
    ).model_dump_json()


def approver_of(evening: Evening, token_hash: str, person: int | None, who: Who) -> Person:
    """The holder of a token, if they may answer for a seat: it is theirs, or they are the host."""
    approver = seats.holder(evening, token_hash)
    if approver.id != who.host and person not in (None, approver.id):
        raise RefusalError("not-host")
    return approver


def new_code(table: TableDraft, token_hash: str, number: int | None, who: Who) -> tuple[str, Claim]:
    table.table.check_open()
    evening, code = table.evening, tokens.new_code()
    approver = approver_of(evening, token_hash, number, who)
    person = seats.claimable(evening, approver.id if number is None else number)
    seats.check_approver(evening, approver, person, who.present)
    if person.id != approver.id and person.id in who.present:
        raise RefusalError("not-away")
    id, expires_at = tokens.code_hash(code), table.now + CLAIM_SECONDS
    return code, Claim(id, table.id, False, person.id, expires_at, "approved", None, token_hash)


def let_in(table: TableDraft, claim: Claim, token_hash: str, who: Who) -> None:
    """Gives a device the seat of an approved claim, if whoever approved it still may."""
    evening = table.evening
    person = seats.claimable(evening, claim.number)
    approver = None if claim.approver is None else seats.holder(evening, claim.approver)
    if approver:
        seats.check_approver(evening, approver, person, who.present)
    table.add(seats.let_in(person, evening, approver, token_hash))
    table.batch.replacing.append(claim._replace(status="used"))
