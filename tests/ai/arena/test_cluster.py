"""The arena on a real Dask cluster, on loopback."""

import contextlib
import json
import socket
import subprocess
import sys

import pytest

from tests.forking import COMMAND
from tests.running import environment, refusal, run
from tests.serving import PATIENCE, wait_until

pytestmark = pytest.mark.slow
TOURNAMENT = [
    "arena",
    "president",
    "regular",
    "tests.ai.arena.own_bots:Mortal",
    "random",
    "--seed=4",
]
LOOPBACK = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]


@pytest.fixture
def cluster(tmp_path):
    """Its address, then its scheduler and two workers."""
    with contextlib.ExitStack() as stack:

        def start(*arguments):
            command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
            variables = environment(DOOM=str(tmp_path / "doom"), TMPDIR=str(tmp_path))
            process = subprocess.Popen(command, env=variables, cwd=tmp_path)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        file = tmp_path / "scheduler.json"
        scheduler = start("scheduler", "--port=0", f"--scheduler-file={file}")
        wait_until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        address = json.loads(file.read_text())["address"]
        yield address, scheduler, *(start("worker", address, "--no-nanny") for _ in range(2))


def test_a_cluster_survives_a_lost_worker_but_says_when_the_scheduler_is_lost(cluster, tmp_path):
    address, scheduler, *workers = cluster
    (tmp_path / "doom").touch()
    alone, shared = (
        run(*TOURNAMENT, "--games=240", "--json", f"--records={tmp_path / name}", where)
        for name, where in (("alone", "--jobs=1"), ("shared", f"--scheduler={address}"))
    )
    assert sorted(worker.poll() is None for worker in workers) == [False, True]
    assert json.loads(shared.stdout) == json.loads(alone.stdout)
    assert (tmp_path / "shared").read_text() == (tmp_path / "alone").read_text()

    bots = ["lowest", "tests.ai.arena.own_bots:Cheat"]
    assert "Cheat, made an illegal" in refusal("arena", "idiot", *bots, f"--scheduler={address}")

    records = tmp_path / "endless"
    endless = [*TOURNAMENT, "--games=1000000000", f"--records={records}", f"--scheduler={address}"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, *endless], env=environment(), **pipes) as arena:
        try:
            wait_until(lambda: records.exists() and records.stat().st_size)
            scheduler.kill()
            output, errors = arena.communicate(timeout=PATIENCE)
        finally:
            arena.kill()
    assert "mean place" in output
    assert errors == f"defausse: lost the Dask scheduler at {address}\n"


def test_a_scheduler_that_does_not_answer():
    hurried = "from defausse._ai.arena import cluster; cluster._SECONDS_TO_ANSWER = 0.1"
    command = [sys.executable, "-c", f"{hurried}; import defausse.__main__", *map(str, TOURNAMENT)]
    with socket.create_server(("127.0.0.1", 0)) as mute:
        address = f"tcp://127.0.0.1:{mute.getsockname()[1]}"
        command.append(f"--scheduler={address}")
        done = subprocess.run(command, env=environment(), capture_output=True, text=True)
    [line] = done.stderr.splitlines()
    assert done.returncode == 2
    assert f"no Dask scheduler answers at {address}" in line
