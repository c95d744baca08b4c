"""Generated bad input gets a clear refusal and changes nothing.

The cases are the same at each run. FUZZ=30 in the environment makes thirty times as many.
"""

import base64
import contextlib
import json
import os
import sqlite3

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

import defausse
from defausse._core.library.house_rules import rules_from
from defausse._core.library.rules_files import rules_from_saved
from defausse._games import GAMES
from tests.server.clients import play_round
from tests.serving import Server

pytestmark = pytest.mark.slow


def seeded(examples):
    return settings(
        max_examples=examples * int(os.environ.get("FUZZ", 1)),
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


OPTIONS = {name: rules_from(name, None).option_values() for name in GAMES}
VERBS = ["play", "pass", "up", "pickup", "stop", "flip", "accept", "refuse", "give"]
VERBS += ["cut", "wait", "attack"]
WORDS = [*VERBS, "3", "7", "10", "T", "J", "D", "A", "2", "JK", "joker", "-1", "²", "٣", ","]
texts = st.text(st.characters(exclude_categories=()), max_size=30)  # lone surrogates too
notation = st.lists(st.sampled_from(WORDS) | texts, max_size=6).map(" ".join)
games = st.sampled_from(sorted(GAMES))
keys = st.sampled_from(sorted({"name", "preset", "game"}.union(*OPTIONS.values()))) | texts
leaves = st.none() | st.booleans() | st.integers(-1, 12) | st.integers() | st.floats()
values = st.recursive(
    leaves | texts | st.sampled_from([*WORDS, *GAMES, "classic", "none", "lowest", "../x.toml"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=5,
)


def rules_file(rules):
    values = rules.to_dict().items()
    return "".join(f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in values)


@st.composite
def with_one_value_changed(draw, data):
    if not (data and isinstance(data, dict | list)) or draw(st.integers(0, 5)) == 5:
        return draw(values)
    changed = data.copy()
    key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
    if draw(st.integers(0, 5)) == 5:
        del changed[key]
    else:
        changed[key] = draw(with_one_value_changed(data[key]))
    return changed


@st.composite
def with_bytes_changed(draw, text):
    saved = text.encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])))
    start = draw(st.integers(0, len(saved)))
    stop = start + draw(st.sampled_from([0, 1, 5, len(saved)]))
    return saved[:start] + draw(st.binary(max_size=4)) + saved[stop:]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), "--no-rate-limit") as running:
        yield running


def changes_stored(server, table):
    """This table's changes, and one for each table: bots may still be playing at the others."""
    query = "SELECT max(seq) FILTER (WHERE table_id = ?) + count(DISTINCT table_id) FROM log"
    with contextlib.closing(sqlite3.connect(server.database)) as connection:
        return connection.execute(query, [table]).fetchone()[0]


def takes_more_than_text(operation):
    """Any text is a possible id, so there is no wrong request to make from ids alone."""
    parameters = [*operation.path_parameters, *operation.query]
    return operation.body or any(
        one.definition["schema"] != {"type": "string"} for one in parameters
    )


@pytest.mark.filterwarnings("ignore:Do not use the `random` module")  # Schemathesis's own use
@pytest.mark.parametrize("mode", GenerationMode)
def test_requests_from_the_openapi_description(party, server, mode):
    play_round(party.gather("president", 3))
    party.hello(party.tokens[0]).do("configure", players=9)
    wanted = [not_a_server_error, checks.status_code_conformance]
    wanted += [checks.content_type_conformance, checks.response_schema_conformance]
    description = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
    operations = [found.ok() for found in description.get_all_operations()]
    if mode == GenerationMode.NEGATIVE:
        operations = list(filter(takes_more_than_text, operations))
    assert len(operations) > 25
    for operation in operations:

        @seeded(6)
        @given(operation.as_strategy(generation_mode=mode), st.integers(0, 3), games)
        def attempt(case, realistic, game):
            # Left to chance, no request would name a table or a game that exists.
            if realistic and "table" in (case.path_parameters or {}):
                case.path_parameters["table"] = party.table
            if realistic and isinstance(case.body, dict) and "game" in case.body:
                case.body["game"] = game
            before = changes_stored(server, party.table)
            answer = case.call_and_validate(checks=wanted)
            assert changes_stored(server, party.table) <= before + (answer.status_code == 201)

        attempt()


MESSAGES = [
    {"type": "hello", "token": "secret"},
    {"type": "start", "short": True},
    {"type": "configure", "players": 5, "options": {"patience": 60, "service": ["tea"]}},
    *({"type": "configure", "game": game, "rules": rules} for game, rules in OPTIONS.items()),
    {"type": "add_bot", "bot": "lowest"},
    {"type": "remove", "person": 3},
    {"type": "react", "emote": "wow"},
    {"type": "sweep"},
    {"type": "admit", "claim": "5eed"},
    {"type": "history", "start": 2},
]


@pytest.mark.parametrize("playing", [False, True])
def test_socket_messages(party, server, playing):
    def new_table():
        host, _ = party.gather("idiot", 2, players=4)
        if playing:
            host.do("start", short=True)
        host.catch_up()
        return host

    hosts = [new_table()]

    @seeded(200)
    @given(st.data())
    def attempt(data):
        host = hosts[-1]
        move = {"type": "move", "ask": host.state["ask"], "move": data.draw(notation)}
        message = data.draw(st.sampled_from([move, move, *MESSAGES]))
        changed = with_one_value_changed(message).map(json.dumps)
        garbled = with_bytes_changed(json.dumps(message))
        as_text = garbled.map(lambda saved: saved.decode(errors="replace"))
        before = changes_stored(server, party.table)
        host.socket.send(data.draw(changed | st.just(json.dumps(message)) | garbled | as_text))
        host.send("ping")
        answers = [answer["type"] for answer in iter(host.receive, {"type": "pong"})]
        if "error" in answers:
            assert (answers, changes_stored(server, party.table)) == (["error"], before)
        if host.state["evening"]["status"] != ("playing" if playing else "gathering"):
            hosts.append(new_table())

    attempt()


@seeded(300)
@given(games, notation | texts)
def test_notation(name, text):
    game = defausse.new_game(name, seed=1)
    before = game.record()
    try:
        game.play(text)
    except (defausse.NotationError, defausse.IllegalMoveError) as error:
        assert str(error) and game.record() == before


@pytest.mark.parametrize("name", GAMES)
def test_records(name):
    game = defausse.new_game(name, seed=1)
    while not game.is_over:
        game.play(defausse.new_bot("lowest").choose(game.view(game.to_move)))
    record = game.record()

    @seeded(200)
    @given(with_one_value_changed(json.loads(record)).map(json.dumps) | with_bytes_changed(record))
    def attempt(text):
        with contextlib.suppress(defausse.RecordError):
            read = defausse.replay(text).record()
            assert defausse.replay(read).record() == read

    attempt()


@pytest.mark.parametrize("game", GAMES)
def test_rules_files(party, game):
    files = [rules_file(rules_from(game, preset)) for preset in GAMES[game].presets]
    lines = st.tuples(keys, values.map(json.dumps) | st.just("1979-05-27")).map(" = ".join)
    written = st.lists(lines, max_size=3).map(lambda all: "\n".join(all).encode(errors="replace"))

    @seeded(100)
    @given(written | st.sampled_from(files).flatmap(with_bytes_changed))
    def attempt(saved):
        query = {"game": game, "file": base64.b64encode(saved).decode()}
        status = party.http.post("/api/rules", json=query).status_code
        try:
            rules = rules_from_saved(game, saved)
        except defausse.RulesError:
            assert status == 422
        else:
            assert (status, rules_from_saved(game, rules_file(rules).encode())) == (200, rules)

    attempt()
