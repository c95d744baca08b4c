"""What a newcomer meets first."""

import json
import re
import subprocess
import sys

import pytest

from tests.forking import COMMAND
from tests.running import ROOT, environment, run
from tests.server.clients import Party, play_round
from tests.serving import PATIENCE

EXTRAS = ["dask", "distributed", "gymnasium", "numpy", "open_spiel", "pettingzoo", "pyspiel"]


def python(code, cwd=None):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, capture_output=True, text=True, env=environment(), cwd=cwd)


def test_the_library_and_the_arena_load_no_extra():
    done = python(f"import sys, defausse.arena; print(sys.modules.keys() & {EXTRAS})")
    assert done.stdout == "set()\n"


@pytest.mark.parametrize(
    ("extra", "code"),
    [
        ("pettingzoo", "import defausse.pettingzoo"),
        ("pettingzoo", "import defausse.batch"),
        ("openspiel", "import defausse.openspiel"),
        ("dask", "sys.argv[1:] = ARENA; import defausse.__main__"),
    ],
)
def test_a_missing_extra_says_how_to_install_it(extra, code):
    arena = ["arena", "idiot", "lowest", "random", "--scheduler=127.0.0.1:1"]
    done = python(f"import sys; sys.modules |= dict.fromkeys({EXTRAS}); ARENA = {arena}; {code}")
    assert f'pip install ".[{extra}]"' in done.stderr.splitlines()[-1]


def test_python_ends_cleanly_after_openspiel():
    done = python("import defausse.openspiel, pyspiel; print(pyspiel.load_game('defausse_idiot'))")
    assert (done.returncode, done.stdout) == (0, "defausse_idiot(players=4,rules=classic)\n")


def output_of(page, folder):
    text = (ROOT / "docs/library" / page).read_text(encoding="utf-8")
    done = python("\n".join(re.findall(r"```python\n(.*?)```", text, re.S)), folder)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_code_of_the_arenas_page_runs(tmp_path):
    assert 1 < float(output_of("arena.md", tmp_path).split()[0]) < 2


@pytest.mark.slow
def test_the_code_of_the_research_page_runs(tmp_path):
    ranking, move = output_of("research.md", tmp_path).splitlines()
    assert sorted(json.loads(ranking)) == [0, 1, 2]
    assert move in ("accept", "refuse")


@pytest.mark.slow
def test_the_tutorial_trains_an_agent_that_beats_lowest_and_plays_people(tmp_path, server):
    text = (ROOT / "docs/library/tutorial.md").read_text(encoding="utf-8")
    for name, code in re.findall(r"```python\n# (\S+)\n(.*?)```", text, re.S):
        (tmp_path / name).write_text(code, encoding="utf-8")
    lines = "".join(re.findall(r"```sh\n(.*?)```", text, re.S)).splitlines()
    train, arena, play, join = (line.split()[1:] for line in lines)
    subprocess.run([sys.executable, *train], cwd=tmp_path, env=environment(), check=True)
    [ours, *_] = json.loads(run(*arena, "--json", "--jobs=1", cwd=tmp_path).stdout)["bots"]
    assert 2.1 < ours["mean_place"] < ours["mean_place_interval"][1] < 2.45
    played = run(*play, typed="1\n" * 40, cwd=tmp_path).stdout
    assert "Round 2" in played and "stand-in" not in played
    with Party(server) as party:
        [host] = party.gather("president", 1, players=4, bots=["lowest"] * 2)
        join[join.index("LINK")] = f"{server.url}/t/{party.table}"
        options = {"cwd": tmp_path, "env": environment(no_proxy="*")}
        with subprocess.Popen([*COMMAND, *join], **options) as guest:
            try:
                host.until(lambda state: len(state["evening"]["people"]) == 4)
                places = play_round([host])["evening"]["history"][0]["places"]
                assert {p["name"]: p["stand_in"] for p in places}["Apprentice"] is False
                host.do("end")
                assert guest.wait(PATIENCE) == 0
            finally:
                guest.kill()


@pytest.mark.parametrize(("game", "others"), [("idiot", 1), ("president", 2)])
def test_the_short_bot_beats_random(game, others):
    bots = ["thrifty:Thrifty", *["random"] * others]
    done = run("arena", game, *bots, "--games=30", "--seed=1", "--json", cwd=ROOT / "examples")
    assert json.loads(done.stdout)["bots"][0]["mean_place_interval"][1] < 1 + others / 2
