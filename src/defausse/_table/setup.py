"""Checks what people ask for, and makes the change for it. All chance is drawn here, once.

A check that is made here can grow stricter, as a stored log is never put through it again.
"""

from collections.abc import Mapping, Sequence

from defausse._ai.bots import playable
from defausse._core.library import Deal, Rules, shuffled_deal
from defausse._core.library.house_rules import rules_from
from defausse._core.library.proofs import fair_deal, new_secret
from defausse._core.parts.seating import Randbelow
from defausse._table import changes
from defausse._table.evening import Evening
from defausse._table.names import as_read, checked_name, robot_name
from defausse._table.refusal import RefusalError
from defausse._table.scenario import Scenario
from defausse._table.seating import roster_of, seating_of
from defausse._table.seats import new_lineage
from defausse._table.values import Options


def create(
    rules: Rules,
    options: Options,
    players: int | None,
    bots: Sequence[str],
    host: changes.Join,
    secret: str | None = None,
) -> changes.Create:
    taken = 1 + len(bots)
    players = max(rules.fewest, taken) if players is None else players
    _check_seats(rules, players, taken)
    evening = Evening(game=rules.game, rules=rules.to_dict(), options=options, players=players)
    evening = join(evening, host).applied_to(evening)
    for bot in bots:
        evening = add_bot(evening, bot).applied_to(evening)
    return changes.Create(evening=evening.replace(secret=secret))


def create_scenario(scenario: Scenario, options: Options, host: changes.Join) -> changes.Create:
    """The first change of a scenario's table. A bot gives way to the host's name."""
    seats, own_name = scenario.seats, checked_name(host.name, ())
    evening = Evening(game=scenario.game, rules=scenario.rules, options=options, players=len(seats))
    taken = [own_name, *(seat.name for seat in seats if seat.bot and seat.name)]
    for seat in seats:
        if seat.bot is None:
            evening = join(evening, host).applied_to(evening).replace(owner=evening.arrivals + 1)
        else:
            _check_bot(seat.bot)
            used = map(as_read, [own_name, *(person.name for person in evening.people)])
            is_free = seat.name and as_read(seat.name) not in used
            name = seat.name if seat.name and is_free else robot_name(taken, seat.bot)
            taken.append(name)
            evening = changes.Join(name=name, bot=seat.bot).applied_to(evening)
        evening = evening.updated(evening.arrivals, colour=seat.colour)
    return changes.Create(evening=evening.replace(scenario=scenario, origin=scenario.kind))


def join(evening: Evening, guest: changes.Join) -> changes.Join:
    """Somebody who has left comes back to their own row of the standings."""
    name = checked_name(guest.name, ())
    known = evening.named(name)
    if known and (known.bot or not known.left):
        raise RefusalError("name-taken", person=None if known.bot else known.id)
    if guest.member is None and as_read(name) in (as_read(one.name) for one in evening.removed):
        raise RefusalError("removed")
    if guest.member is not None or (known and known.member is not None):
        leavers = (p for p in evening.people if p.left and p.member is not None)
        known = next((person for person in leavers if person.member == guest.member), None)
    evening.check_free_seat()
    if known is None:
        return guest.replace(name=name, person=None)
    return guest.replace(name=name, person=known.id, lineage=new_lineage(guest.token_hash or ""))


def add_bot(evening: Evening, bot: str) -> changes.Join:
    _check_bot(bot)
    evening.check_free_seat()
    return changes.Join(name=robot_name((person.name for person in evening.people), bot), bot=bot)


def configure(
    evening: Evening,
    game: str | None,
    spec: object,
    players: int | None,
    options: Mapping[str, object],
) -> changes.Configure:
    """The change that configures a table. What is None stays, but for the rules of a new game."""
    in_force = rules_from(evening.game, evening.rules)
    rules = rules_from(evening.game if game is None else game, spec)
    if spec is None:
        known = {**evening.other_rules, evening.game: evening.rules}
        rules = rules_from(rules.game, known.get(rules.game))
    # As values: what an earlier release stored lacks the options that have been added since.
    unchanged = rules.game == evening.game and rules.to_dict() == in_force.to_dict()
    if evening.status == "playing" and not unchanged:
        raise RefusalError("round-in-progress")
    players = max(rules.fewest, evening.players) if players is None else players
    _check_seats(rules, players, len(evening.seated))
    return changes.Configure(
        game=rules.game,
        rules=evening.rules if unchanged else rules.to_dict(),
        players=players,
        options=Options.model_validate({**dict(evening.options), **options}),
    )


def start(evening: Evening, randbelow: Randbelow, *, short: bool) -> changes.Start:
    if evening.status == "playing":
        raise RefusalError("round-in-progress")
    if evening.origin in ("daily", "puzzle", "mistake") and not evening.scenario:
        raise RefusalError("single-deal")
    free = evening.players - len(evening.seated)
    if evening.status == "gathering" and free > 0 and not (short or evening.club):
        raise RefusalError("seats-waiting", free=free)
    players, seating, scenario = len(evening.dealt_in), seating_of(evening.game), evening.scenario
    rules = rules_from(evening.game, evening.rules)
    if players < rules.fewest <= len(evening.seated):
        raise RefusalError("sitting-out", fewest=rules.fewest)
    rules.check_players(players)
    if evening.game in evening.games_played:
        rules = rules.after_first_round()
    if scenario:
        seats, deal = [person.id for person in evening.people], scenario.deal
    else:
        seats = seating.seats(roster_of(evening), randbelow)
        deal = _deal(evening, rules, randbelow).to_dict()
    in_mid_round = bool(scenario and scenario.moves)
    servant = None if in_mid_round else seating.servant(rules, players)
    chores, suit_seed = evening.options.service, scenario.suit_seed if scenario else None
    return changes.Start(
        evening=evening,
        seats=seats,
        rules=rules.to_dict(),
        deal=deal,
        moves=scenario.moves if scenario else [],
        suit_seed=randbelow(2**128) if suit_seed is None else suit_seed,
        servant=servant,
        chore=chores[randbelow(len(chores))] if chores and servant is not None else None,
        next_secret=new_secret(randbelow),
    )


def _deal(evening: Evening, rules: Rules, randbelow: Randbelow) -> Deal:
    people = evening.dealt_in
    if evening.secret is None:  # nothing was promised: in a terminal, or before there were proofs
        return shuffled_deal(rules, len(people), randbelow)
    # The proof lists randomness by seat, so that of somebody who sits out is left out.
    added = [evening.randomness[p.id] for p in people if p.id in evening.randomness]
    return fair_deal(rules, len(people), evening.secret, added)


def _check_bot(bot: str) -> None:
    if bot not in playable():
        raise RefusalError("unknown-bot", name=bot[:40])


def _check_seats(rules: Rules, players: int, taken: int) -> None:
    rules.check_players(players)
    if taken > players:
        raise RefusalError("seats-taken", taken=taken)
