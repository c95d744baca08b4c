"""A game is one folder. Dropped among the others, it plays everywhere with no edit."""

import functools
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import defausse
from tests import running
from tests.running import environment
from tests.server.clients import Party, play_round
from tests.serving import SERVE, Server

run = functools.partial(running.run, fresh=True)

IN_THE_LIBRARY = """
import defausse
game = defausse.new_game("climb", 6, seed=1, rules="long")
levels = "random lowest beginner regular advanced expert@0.01".split()
bots = [defausse.new_bot(level, 1) for level in levels]
try:
    game.play("knock")
except defausse.IllegalMoveError as error:
    print(error.rule)
while not game.is_over:
    game.play(bots[game.to_move].choose(game.view(game.to_move)))
print(sorted(game.ranking), defausse.replay(game.record()).ranking == game.ranking)
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A copy of the package with that folder added. It runs interpreted."""
    folder = tmp_path_factory.mktemp("third-game")
    left_out = shutil.ignore_patterns("*.so", "*.pyd")
    shutil.copytree(Path(defausse.__file__).parent, folder / "defausse", ignore=left_out)
    shutil.copytree(Path(__file__).with_name("climb"), folder / "defausse/_games/climb")
    return folder


@pytest.fixture(autouse=True)
def on_the_path(installed, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(installed))


def test_it_plays_in_the_library_against_every_level():
    command = [sys.executable, "-c", IN_THE_LIBRARY]
    printed = subprocess.check_output(command, env=environment(), text=True)
    assert printed.splitlines() == ["C1", "[0, 1, 2, 3, 4, 5] True"]


def test_it_plays_in_the_arena():
    done = run("arena", "climb", "lowest", "random", "--games", 200, "--seed", 1, "--json")
    places = {bot["name"]: bot["mean_place"] for bot in json.loads(done.stdout)["bots"]}
    assert places["lowest"] < places["random"]


def test_it_plays_in_the_terminal(tmp_path):
    saved = tmp_path / "rounds.jsonl"
    tries = "".join(f"play {rank}\n" for rank in defausse.Rank) + "knock\n"
    done = run("play", "climb", "--players", 2, "--seed", 1, "--save", saved, typed=tries * 6)
    assert "Climb" in done.stdout
    assert json.loads(saved.read_text(encoding="utf-8").splitlines()[0])["game"] == "climb"
    assert run("replay", saved, "--round", 1).returncode == 0


def test_it_plays_at_a_live_table(tmp_path):
    with Server(tmp_path, command=SERVE) as server, Party(server) as party:
        assert "long" in party.http.get("/api/server").json()["games"]["climb"]["presets"]
        clients = party.gather("climb", 2, bots=["regular"], rules="long")
        state = play_round(clients)
        assert sorted(state["ranking"]) == [0, 1, 2]
        assert len(state["suits"]["pile"]) == len(state["view"]["pile"]) > 0
        replay = party.http.post(f"/api/tables/{party.table}/rounds/1/replay").json()["replay"]
        [dealt, *_] = party.http.get(f"/api/replays/{replay}/positions").json()
        assert [event["target"] for event in dealt["events"]] == ["hand:0", "hand:1", "hand:2"]


def test_a_part_of_the_wrong_type_is_refused_by_name(installed):
    part = installed / "defausse/_games/climb/picture.py"
    part.write_text("PICTURE = print")
    command = [
        sys.executable,
        "-c",
        "import defausse; print(defausse.new_game('climb', 2).view(0))",
    ]
    done = subprocess.run(command, env=environment(), text=True, capture_output=True)
    part.unlink()
    assert "defausse._games.climb.picture.PICTURE must be a Picture" in done.stderr
