"""Making a table, and reading about one."""

import contextlib
import io
import secrets

from defausse._core.library.house_rules import rules_from
from defausse._core.library.proofs import new_secret
from defausse._host.dispatch import Answer, Request
from defausse._host.host import Host
from defausse._host.live import server_messages
from defausse._host.live.state_writer import public_evening
from defausse._host.requests import messages
from defausse._host.storage.drafts import TableDraft
from defausse._host.storage.names import Names
from defausse._host.storage.saving import save
from defausse._host.storage.tables import read_record, read_results
from defausse._table import changes, setup, tokens
from defausse._table.refusal import ConflictError, RefusalError
from defausse._table.scenario import Scenario, lesson
from defausse._table.values import Options, Result

RESULTS_A_PAGE = 50


async def create_table(host: Host, wanted: messages.NewTable) -> messages.Admission:
    table_id, token, owner = _made_by(wanted)
    if wanted.lesson:
        change = setup.create_scenario(lesson(wanted.game), wanted.options, owner)
    else:
        rules, secret = rules_from(wanted.game, wanted.rules), new_secret(secrets.randbelow)
        change = setup.create(rules, wanted.options, wanted.players, wanted.bots, owner, secret)
    return await _create_once(
        host, TableDraft.created(table_id, change, Names(), host.now()), token
    )


async def play_scenario(
    host: Host,
    scenario: Scenario,
    player: messages.NewPlayer,
    options: Options,
    names: Names | None = None,
) -> messages.Admission:
    """Makes a table whose round has started. `names` are those that the scenario was read with."""
    table_id, token, owner = _made_by(player)
    change = setup.create_scenario(scenario, options, owner)
    draft = TableDraft.created(table_id, change, names or Names(), host.now())
    start = setup.start(change.evening, secrets.randbelow, short=True)
    await host.compute(lambda: draft.add(start))  # which plays its moves
    return await _create_once(host, draft, token)


async def describe_table(host: Host, table: str) -> server_messages.Evening:
    async with host.tables.visit(table) as live_table:
        return public_evening(live_table.table.evening)


async def draw_invitation(host: Host, request: Request, table: str) -> Answer:
    import segno  # a browser has none

    await describe_table(host, table)
    picture = io.BytesIO()
    segno.make_qr(f"{request.home}t/{table}").save(
        picture, kind="svg", light="white", omitsize=True
    )
    return Answer(picture.getvalue(), "image/svg+xml")


async def list_results(host: Host, table: str, before: int | None = None) -> list[Result]:
    after_last = await _rounds_at(host, table) + 1
    stop = after_last if before is None else max(1, min(before, after_last))
    return await read_results(
        host.store, table, range(max(1, stop - RESULTS_A_PAGE), stop), Names()
    )


async def get_record(host: Host, table: str, n: int) -> Answer:
    await check_finished(host, table, n)
    return Answer((await read_record(host, table, n, Names())).encode())


async def check_finished(host: Host, table: str, number: int) -> None:
    rounds = await _rounds_at(host, table)
    if not 1 <= number <= rounds:
        raise RefusalError("unknown-round")


async def _rounds_at(host: Host, table: str) -> int:
    async with host.tables.visit(table) as live_table:
        return live_table.table.evening.rounds


async def _create_once(host: Host, draft: TableDraft, token: str) -> messages.Admission:
    with contextlib.suppress(ConflictError):  # the request is a repeat
        await save(host, draft)
    return messages.Admission(table=draft.id, token=token, person=draft.evening.owner)


def _made_by(request: messages.NewPlayer) -> tuple[str, str, changes.Join]:
    key = request.request_key or tokens.new_key()
    table_id = tokens.table_id_for(key)
    token = tokens.token_for(key, table_id)
    owner = changes.Join(name=request.name, face=request.face, token_hash=tokens.token_hash(token))
    return table_id, token, owner
