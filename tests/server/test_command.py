"""`defausse serve`, as somebody at a terminal meets it."""

import contextlib
import re
import socket
import sqlite3

import httpx
import pytest
import segno

import defausse
from defausse._server.sharing.addresses import likeliest_at_home
from defausse._stores.sql.store import SqlStore
from tests.running import refusal
from tests.server.clients import Party
from tests.serving import SERVE, Server, wait_until

pytestmark = pytest.mark.slow


def complaint(*arguments):
    return refusal("serve", "--no-browser", "--port=0", *arguments)


@pytest.mark.parametrize(
    ("argument", "cause"),
    [
        ("--colour", "No such option: --colour"),
        ("--port=99999", "--port"),
        ("--pace=nan", "--pace"),
        ("--public-url=example.org", "--public-url"),
        ("--proxy=*", "--proxy"),
        ("--database=tables.db", "database tables.db"),
        ("--database=sqlite://", "needs a file"),
        ("--database=sqlite:///no/such/folder/tables.db", "unable to open"),
        ("--database=nothing://me:secret@localhost/x", "me:***@localhost"),
    ],
)
def test_a_bad_argument(argument, cause):
    assert cause in complaint(argument)


def test_a_port_in_use_leaves_no_database_behind(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = complaint(f"--port={port}", f"--database=sqlite:///{tmp_path}/tables.db")
    assert f"port {port} is already in use" in line
    assert not list(tmp_path.iterdir())


def test_a_database_that_cannot_be_written(tmp_path):
    path = tmp_path / "tables.db"
    path.write_text("my shopping list " * 20)
    assert "not a database" in complaint(f"--database=sqlite:///{path}")
    assert path.read_text() == "my shopping list " * 20
    path.unlink()
    SqlStore(f"sqlite:///{path}").close()
    assert "readonly" in complaint(f"--database=sqlite:///file:{path}?mode=ro&uri=true")
    with contextlib.closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '999'")
    assert "newer release" in complaint(f"--database=sqlite:///{path}")


def test_a_server_that_only_its_computer_reaches_says_so_and_stops_cleanly(tmp_path):
    with Server(tmp_path) as server:
        assert httpx.get(f"{server.url}/api/server", trust_env=False).json()["address"] is None
    assert "defausse serve --lan" in server.output
    assert server.output.count("not compiled") == (0 if defausse.COMPILED else 1)
    assert server.process.returncode == 0


def test_invitations_carry_the_public_address(tmp_path):
    arguments = ("--lan", "--polite", "--public-url=https://example.org/cards")
    with Server(tmp_path, *arguments) as server, Party(server) as party:
        about = party.http.get("/api/server").json()
        rules = party.http.post("/api/rulebook", json={"game": "president", "language": "fr"})
        assert "trou du cul" not in rules.json()["title"].lower()
        party.create()
        assert party.get("/qr.svg").text.count("<svg") == 1
        assert wait_until(lambda: "█" in server.output)
    assert (about["address"], about["polite"]) == ("https://example.org/cards/", True)


def test_the_home_network_is_preferred_to_bridges():
    own = ["127.0.0.1", "169.254.3.3", "172.17.0.1", "192.168.56.1", "192.168.1.20"]
    assert likeliest_at_home(own) == "192.168.1.20"
    assert likeliest_at_home(own[:2]) is None


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_the_qr_code_is_black_on_white_whatever_the_terminals_theme(
    tmp_path, monkeypatch, encoding
):
    monkeypatch.setenv("PYTHONIOENCODING", f"{encoding}:replace")
    link = "https://example.org/"
    with Server(tmp_path, "--lan", f"--public-url={link}", command=SERVE) as server:
        wait_until(lambda: "Ctrl-C" in server.output)
    dark = {"\x1b[48;5;16m": 1, "\x1b[48;5;231m": 0}
    rows = []
    for line in server.output.splitlines():
        if found := re.fullmatch("\x1b\\[38;5;16;48;5;231m(.*)\x1b\\[0m", line):
            rows += [[int(block in inked) for block in found[1]] for inked in ("▀█", "▄█")]
        elif line.startswith(tuple(dark)):
            rows.append([dark[cell[:-2]] for cell in line.split("\x1b[0m")[:-1]])
    expected = [list(row) for row in segno.make_qr(link).matrix_iter()]
    assert rows[: len(expected)] == expected
