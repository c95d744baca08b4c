"""Taking a seat, and getting it back."""

from defausse._host import limits
from defausse._host.host import Host
from defausse._host.live import claims, server_messages
from defausse._host.live.live_table import LiveTable
from defausse._host.requests import messages
from defausse._host.storage.drafts import TableDraft
from defausse._host.storage.saving import retried
from defausse._table import changes, seats, setup, tokens
from defausse._table.claims import Claim
from defausse._table.evening import Evening, Person
from defausse._table.names import as_read
from defausse._table.refusal import RefusalError
from defausse._table.table import Table


async def join_table(host: Host, table: str, guest: messages.NewGuest) -> messages.Admission:
    token = tokens.token_for(guest.request_key or tokens.new_key(), table)
    token_hash = tokens.token_hash(token)

    def join(now: Table) -> changes.Join | None:
        if _admission(table, now.evening, token):
            return None
        now.check_open()
        chosen = guest.model_dump(include={"name", "face", "program"})
        return setup.join(now.evening, changes.Join(token_hash=token_hash, **chosen))

    async with host.tables.visit(table) as live_table:
        try:
            admission = _admission(table, (await live_table.commit(join)).evening, token)
        except RefusalError as refusal:
            if person := refusal.details.get("person"):
                refusal.details["away"] = person not in live_table.who().present
            raise
    assert admission
    return admission


async def claim_seat(
    host: Host, table: str, wanted: messages.NewClaim
) -> messages.Admission | messages.Claimed:
    """The asker repeats it until somebody has answered."""
    token = tokens.token_for(f"claim {wanted.request_key or tokens.new_key()}", table)
    token_hash, notices = tokens.token_hash(token), list[str | None]()

    async def ask(draft: TableDraft) -> messages.Admission | messages.Claimed:
        notices.clear()
        if admission := _admission(table, draft.evening, token):
            return admission
        draft.table.check_open()
        claim = await claims.find_claim(host, token_hash, table)
        if claim is None:
            person = _named(draft.evening, wanted.name)
            host.limits.spend(limits.CHANGES, limits.VISITOR.get() or "")
            claim = await claims.new_claim(host, token_hash, table, person.id, of_club=False)
            await claims.add_claim(host, draft.batch, claim)
            notices.append(claims.notice_of(claim, draft.evening))
        if claim.status == "waiting":
            return _claimed(live_table, claim)
        if claim.status != "approved":
            raise RefusalError("claim-refused")
        claims.let_in(draft, claim, token_hash, live_table.who())
        notices.append(server_messages.ClaimClosed(id=claim.id).model_dump_json())
        return messages.Admission(table=table, token=token, person=claim.number)

    async with host.tables.visit(table) as live_table:
        answer = await retried(lambda: live_table.attempt(ask))
        for notice in filter(None, notices):
            live_table.announce_everywhere(notice)
    return answer


async def redeem_code(host: Host, typed: messages.DeviceCode) -> messages.Admission:
    code_hash = tokens.code_hash(typed.code)
    found = await claims.find_claim(host, code_hash)
    if found is None or found.of_club or found.word:
        raise RefusalError("wrong-code")
    table = found.place
    token = tokens.token_for(f"{typed.request_key or tokens.new_key()} {code_hash}", table)

    async def redeem(draft: TableDraft) -> messages.Admission:
        if admission := _admission(table, draft.evening, token):
            return admission
        draft.table.check_open()
        claim = await claims.find_claim(host, code_hash)  # again, now that nobody else can use it
        if claim is None or claim.status != "approved":
            raise RefusalError("wrong-code")
        try:
            claims.let_in(draft, claim, tokens.token_hash(token), live_table.who())
        except RefusalError as refusal:  # whoever gave it no longer could
            raise refusal if refusal.code == "table-full" else RefusalError("wrong-code") from None
        return messages.Admission(table=table, token=token, person=claim.number)

    async with host.tables.visit(table) as live_table:
        return await retried(lambda: live_table.attempt(redeem))


def _named(evening: Evening, name: str) -> Person:
    for person in (*evening.seated, *reversed(evening.removed)):
        if as_read(person.name) == as_read(name) and not person.bot:
            return person
    raise RefusalError("unknown-name")


def _claimed(live_table: LiveTable, claim: Claim) -> messages.Claimed:
    evening, who = live_table.table.evening, live_table.who()
    try:
        person = seats.claimable(evening, claim.number)
    except RefusalError:  # they have left since
        raise RefusalError("unknown-name") from None
    try:
        seats.check_approver(evening, evening.person(who.host), person, frozenset())
        can_answer = who.host in who.present - {person.id}
    except RefusalError:
        can_answer = False
    return messages.Claimed(
        person=person.id,
        away=person.id not in who.present,
        host=who.host if can_answer else None,
        word=claim.word or "",
    )


def _admission(table: str, evening: Evening, token: str) -> messages.Admission | None:
    """The seat that this token has, if any."""
    person = evening.holder_of(tokens.token_hash(token))
    if person is None or person.left:
        return None
    return messages.Admission(table=table, token=token, person=person.id)
