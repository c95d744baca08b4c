"""Workers, memory and slow readers."""

import asyncio
import base64
import gc
import pickle
import subprocess
import sys
import threading
import time
import weakref
from types import SimpleNamespace

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

import defausse
from defausse._host.limits import LARGEST_BACKLOG, UNREAD, Limits
from defausse._host.live.live_tables import IDLE_SECONDS
from defausse._server.cpu_meters import install_meters
from defausse._server.http.websockets import Courier, WebSocket
from defausse._server.workers.processes import Worker
from defausse._stores.memory import MemoryStore
from tests.host.local import LocalServer
from tests.server.clients import Party, play_out, play_until
from tests.serving import SERVE, Server, wait_until

pytestmark = pytest.mark.slow

MB = 1_000_000


def playing_with(bot, party):
    """A host at their own turn, the server's process, and the worker that has played so far."""
    [host] = party.gather("president", 1, bots=[bot] * 3)
    seq = host.do("start")["seq"]
    play_until([host], lambda state: state["ask"] and state["seq"] > seq + 8)
    server = psutil.Process(party.server.process.pid)
    return host, server, server.children()[0]


def test_the_server_and_its_workers_are_small(tmp_path):
    with Server(tmp_path, command=SERVE) as running, Party(running) as party:
        _, server, worker = playing_with("expert", party)
        assert worker.memory_info().rss < 100 * MB
        assert server.memory_info().rss + worker.memory_info().rss < 150 * MB


def test_a_table_that_leaves_memory_is_freed_without_the_garbage_collector(request):
    async def metered_table(host, table):
        install_meters(host.limits)
        async with host.tables.visit(table) as live_table:
            return weakref.ref(live_table)

    gc.disable()
    request.addfinalizer(gc.enable)
    with LocalServer(MemoryStore()) as server, Party(server) as party:
        token = party.create(bots=["regular"] * 2)
        table, player = server.run(metered_table(server.host, party.table)), party.hello(token)
        player.do("start")
        player.close()
        assert table()
        server.wait(2 * IDLE_SECONDS)
        assert table() is None


def test_a_worker_loads_nothing_of_the_server():
    code = "import sys, defausse._server.workers.bot_worker; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not loaded & {"fastapi", "pydantic", "sqlalchemy", "typer"}


def test_play_goes_on_when_a_worker_dies(own_party):
    host, _, worker = playing_with("regular", own_party)
    worker.kill()
    assert play_out([host])["ranking"]
    wait_until(lambda: not worker.is_running())


def test_workers_do_not_outlive_a_killed_server(own_party):
    _, server, worker = playing_with("regular", own_party)
    server.kill()
    wait_until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)


def test_a_worker_that_hangs_is_replaced():
    async def ask_twice():
        worker = Worker("study_worker", hung_seconds=0.1)
        hung = await worker.ask(pickle.dumps((time.sleep, 60)))
        worker._hung_seconds = 60
        answer = await worker.ask(pickle.dumps((abs, -1)))
        await worker.stop()
        return hung, pickle.loads(base64.b64decode(answer))

    assert asyncio.run(ask_twice()) == (None, 1)


def test_a_killed_server_has_every_move_that_was_told(tmp_path, database_url):
    with Server(tmp_path, database=database_url) as server, Party(server) as party:
        [host] = party.gather("idiot", 1, bots=["lowest"] * 4)
        host.do("start")
        play_until([host], lambda state: state["ask"] and state["seq"] > 9)
        threading.Timer(0.03, server.kill).start()
        with pytest.raises(ConnectionClosed):
            while True:
                if host.state["ask"]:
                    host.move()
                host.receive()
        wait_until(lambda: server.process.returncode)
        server.start()
        back = party.hello(party.tokens[0])
        assert back.state["seq"] >= host.state["seq"]
        ranking = play_out([back])["ranking"]
        assert defausse.replay(party.get("/rounds/1").text).ranking == ranking


def test_a_reader_far_behind_loses_its_backlog_and_then_reads_on():
    async def read():
        async def send(message):
            sent.append(message.get("text"))

        connection, sent = SimpleNamespace(has_room=False), []
        socket = WebSocket(
            {"state": {"connection": connection}}, lambda: asyncio.sleep(0), send, Courier(), limits
        )
        await socket.accept()
        kept = [socket.send("x" * 1000) for _ in range(LARGEST_BACKLOG + 1)]
        socket.send("whole")
        connection.has_room = True
        connection.on_room()
        await asyncio.sleep(0)
        return kept.index(False), sent[1:]

    limits = Limits(enforced=True)
    assert asyncio.run(read()) == (LARGEST_BACKLOG, ["whole"])
    assert limits.held(UNREAD) == 0
