"""Who is in a club, and on which devices. Each rule checks a change, and gives the club after it.

`deal` names the round in progress at the club's table, if any. A device or a guardian that is let
in during a round remembers it, and is not shown a hand of that deal.
"""

from collections.abc import Sequence, Set

from defausse._club.club import Caller, Club, Device, LetIn, Member, Season
from defausse._table import tokens
from defausse._table.claims import Claim
from defausse._table.names import checked_name
from defausse._table.refusal import RefusalError

LONGEST_CLUB_NAME = 40
MOST_MEMBERS = 100
MOST_EVER = 1000  # with those who have gone, whose results stay
MOST_DEVICES = 10


def checked_club_name(typed: str) -> str:
    try:
        return checked_name(typed, (), LONGEST_CLUB_NAME)
    except RefusalError as refusal:
        refusal.details["field"] = "name"  # and not the founder's
        raise


def found(club_id: str, name: str, founder: str, device: Device, now: int) -> Club:
    season = Season(started_at=now, first_round=1)
    name, invitation = checked_club_name(name), tokens.new_key()
    club = Club(id=club_id, name=name, invitation=invitation, seasons=[season])
    return add_member(club, founder, organiser=True, devices=[device])


def add_member(club: Club, name: str, **fields: object) -> Club:
    """The newcomer is the last of its members."""
    current, number = club.current_members, len(club.members) + 1
    name = checked_name(name, (member.name for member in current))
    if len(current) >= MOST_MEMBERS or number > MOST_EVER:
        raise RefusalError("club-full", most=MOST_MEMBERS, ever=MOST_EVER)
    return club.replace(members=[*club.members, Member(id=number, name=name).replace(**fields)])


def add_device(club: Club, number: int, device: Device) -> Club:
    """A child who gets a device of their own leaves their guardians'."""
    devices = [*club.member(number).devices, device][-MOST_DEVICES:]
    return club.with_member(number, devices=devices, status="active", guardians={})


def renew_invitation(club: Club, key: str) -> Club:
    """Makes an invitation. The same key gives the same one, unless that has been withdrawn."""
    purpose = f"invitation {club.withdrawals} to {club.id}"
    return club.replace(invitation=tokens.token_for(key, purpose))


def withdraw_invitation(club: Club) -> Club:
    return club.replace(invitation=None, withdrawals=club.withdrawals + 1)


def check_invitation(club: Club, invitation: str | None) -> None:
    # Hashes are compared, so that the time taken says nothing of the invitation.
    given, real = (text and tokens.token_hash(text) for text in (invitation, club.invitation))
    if not real or given != real:
        raise RefusalError("wrong-invitation")


def join(club: Club, name: str, device: Device, seated: Set[int]) -> Club:
    """Somebody whom the club expects becomes that member by giving their name."""
    club, number = _expected_or_new(club, name, seated)
    return add_device(club, number, device)


def add_child(club: Club, caller: Caller, name: str, seated: Set[int], deal: str | None) -> Club:
    """Adding the same child again changes nothing, so the request is safe to repeat."""
    if (known := club.named(name)) and caller.member.id in known.guardians:
        return club
    club, child = _expected_or_new(club, name, seated)
    return club.with_member(child, status="active", guardians={caller.member.id: deal})


def name_guardians(club: Club, child: Member, adults: Sequence[int], deal: str | None) -> Club:
    if child.has_own_device:
        raise RefusalError("not-a-child")
    if not adults or not all(club.member(adult).has_own_device for adult in adults):
        raise RefusalError("no-device")
    guardians = {adult: child.guardians.get(adult, deal) for adult in adults}
    return club.with_member(child.id, status="active", guardians=guardians)


def rename(club: Club, member: Member, name: str) -> Club:
    taken = (other.name for other in club.current_members if other.id != member.id)
    return club.with_member(member.id, name=checked_name(name, taken))


def appoint(club: Club, member: Member, organiser: bool) -> Club:
    if organiser and not member.has_own_device:
        raise RefusalError("no-device")
    club = club.with_member(member.id, organiser=organiser)
    if club.is_deserted:
        raise RefusalError("last-organiser")
    return club


def remove(club: Club, number: int) -> Club:
    """A child who is left with no guardian stays, for another member to take on."""
    for child in club.members:
        if number in child.guardians:
            others = {adult: deal for adult, deal in child.guardians.items() if adult != number}
            status = "active" if others else "expected"
            club = club.with_member(child.id, guardians=others, status=status)
    club = club.with_member(number, status="gone", organiser=False, guardians={})
    heirs = [member for member in club.members if member.has_own_device]
    return club.with_member(heirs[0].id, organiser=True) if heirs and club.is_deserted else club


def let_in(club: Club, claim: Claim, token_hash: str, deal: str | None, now: int) -> Club:
    """Gives a device the membership that it claims, if whoever approved that still may."""
    member = club.member(claim.number)
    approver = None if claim.approver is None else club.caller(claim.approver)
    if approver:
        approver.check_reach(member)
    if claim.replaces:
        lost = [device.replace(replaced=True) for device in member.devices]
        club = club.with_member(member.id, devices=lost)
    if not (approver and approver.cares_for(member)):
        club = club.with_member(member.id, let_in=LetIn(by=approver and approver.member.id, at=now))
    missed = deal if approver is None or approver.missed(deal, member) else None
    return add_device(club, member.id, Device(token_hash=token_hash, missed_deal=missed))


def _expected_or_new(club: Club, name: str, seated: Set[int]) -> tuple[Club, int]:
    """The member whom the club expects under this name, or else a new one."""
    known = club.named(name)
    if known is None or known.status != "expected":
        club = add_member(club, name)
        return club, len(club.members)
    if known.id in seated:  # a name alone must not take the seat of somebody who is playing
        raise RefusalError("name-at-table")
    return club, known.id
