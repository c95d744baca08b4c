"""`defausse arena`."""

import json
import os
import re
import signal
import subprocess

import psutil
import pytest

from tests.forking import COMMAND
from tests.running import environment, refusal, run
from tests.serving import PATIENCE, wait_until

pytestmark = pytest.mark.slow

OWN_BOTS = "tests.ai.arena.own_bots:"


def test_the_result_depends_on_the_seed_and_never_on_jobs(tmp_path):
    def outputs(seed, jobs):
        files = [tmp_path / f"{seed}-{jobs}.{kind}" for kind in ("jsonl", "csv")]
        bots = ["regular", OWN_BOTS + "Seeded", OWN_BOTS + "Unseeded"]
        options = [f"--seed={seed}", f"--jobs={jobs}", f"--records={files[0]}", f"--csv={files[1]}"]
        done = run("arena", "president", *bots, "--games=60", "--json", *options)
        return [json.loads(done.stdout), *(file.read_text() for file in files)]

    alone = outputs(7, 1)
    assert alone == outputs(7, 3)
    assert alone[0]["bots"] != outputs(8, 1)[0]["bots"]
    assert sum(bot["mean_place"] for bot in alone[0]["bots"]) == pytest.approx(6)


def test_the_table_shows_each_bot_with_its_interval():
    done = run("arena", "idiot", "lowest", "beginner", "--games=9", "--seed=1", "--timings")
    assert "10 rounds on 5 deals, seed 1" in done.stdout
    assert re.search(
        r"^beginner +\d\.\d+ \(\d\.\d+-\d\.\d+\) .* [\d.]+ \([\d.]+\)$", done.stdout, re.M
    )
    assert not done.stderr


@pytest.mark.parametrize(
    ("written", "title"),
    [
        ('preset = "france"', "france rules"),
        ("jokers = 1", "classic rules with jokers = 1"),
        ('name = "Chalet"\njokers = 1', "Chalet rules"),
    ],
)
def test_the_title_says_which_rules_were_played(tmp_path, written, title):
    (tmp_path / "ours.toml").write_text(written)
    tournament = ["arena", "president", *["lowest"] * 3, "--games=1", "--rules=ours.toml"]
    assert run(*tournament, cwd=tmp_path).stdout.startswith(f"president, {title}: ")


def test_the_seed_in_a_bots_error_shows_it_again():
    line = refusal("arena", "president", "lowest", OWN_BOTS + "Superstitious", "lowest", "--seed=1")
    assert re.search("bot 2, .*Superstitious, raised .*LookupError: four sevens", line)
    again = re.search(r"--seed (\d+) --games 1", line)
    assert int(again[1]) != 1
    bots = ["lowest", OWN_BOTS + "Superstitious", "lowest"]
    assert again[0] in refusal("arena", "president", *bots, *again[0].split())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("idiot lowest", "2 to 9 players"),
        ("idiot lowest genius", "unknown bot 'genius'"),
        ("poker lowest lowest", "unknown game"),
        ("idiot lowest nowhere:Bot", "cannot import the bot 'nowhere:Bot'"),
        ("idiot lowest lowest --games=0", "--games"),
        ("idiot lowest lowest --csv=no/such/folder.csv", "cannot write"),
        ("idiot lowest lowest --records=no/such/folder.jsonl", "no/such/folder.jsonl"),
        (f"idiot lowest {OWN_BOTS}Crasher --jobs=2", "a worker died"),
    ],
)
def test_bad_input(arguments, cause):
    assert cause in refusal("arena", *arguments.split())


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_what_has_been_played_and_ends_the_workers(tmp_path, jobs):
    tournament = ["arena", "president", "random", "random", "--seed=1", "--json"]
    command = [*COMMAND, *tournament, OWN_BOTS + "Stuck", "--games=1000000000", f"--jobs={jobs}"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment(), start_new_session=True, **pipes
    ) as arena:
        try:
            wait_until((tmp_path / "stuck").exists)
            workers = psutil.Process(arena.pid).children()
            os.killpg(arena.pid, signal.SIGINT)
            output, errors = arena.communicate(timeout=PATIENCE)
        finally:
            arena.kill()
    partial = json.loads(output)
    assert (arena.returncode, errors) == (
        130,
        f"defausse: stopped after {partial['games']} rounds\n",
    )
    wait_until(lambda: not any(map(is_alive, workers)))
    whole = run(*tournament, OWN_BOTS + "Seeded", f"--games={partial['games']}").stdout
    assert json.loads(whole.replace("Seeded", "Stuck")) == partial


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
