"""`defausse play`, through pipes and on a real terminal."""

import json
import os
import pty
import re
import runpy
import select
import signal
import subprocess
from collections import Counter

import pytest

import defausse
from defausse._games import GAMES
from tests.ai.coach.rounds import played
from tests.forking import COMMAND
from tests.running import ROOT, environment, refusal, run
from tests.serving import PATIENCE

pytestmark = pytest.mark.slow

PRESETS = [(name, preset) for name, spec in GAMES.items() for preset in spec.presets]


def play(game, typed, *options, **variables):
    options = ["--seed=3", "--players=3", "--bots=lowest", *options]
    done = run("play", game, *options, typed=typed, **variables)
    assert (done.returncode, done.stderr) == (0, "")
    assert "\x1b" not in done.stdout
    return done.stdout


def test_the_idiot_wears_the_hat_and_deals_the_next_round():
    first, second = play("idiot", "1\n" * 120).split("Round ")[1:3]
    idiot = re.search(r"3rd +(\w+) .* wears the hat", first)[1]
    seats = re.findall(r"│ (\w+) +3 in hand(.*)", second)[:3]
    assert [name for name, rest in seats if "wears the hat" in rest] == [idiot] == [seats[-1][0]]


def test_the_ranking_gives_the_next_rounds_titles():
    first, second = play("president", "1\n" * 40, "--polite").split("Round ")[1:3]
    earned = re.findall(r"\d\w\w +(\w+) +\d points? +(\w+)", first)
    assert [title for _, title in earned] == ["President", "Neutral", "Sweeper"]
    assert re.findall(r"│ (\w+) +\d+ in hand +(\w+)", second)[:3] == earned


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_every_preset_can_be_played_in_french_with_every_kind_of_mistake(game, preset):
    mistakes = "passe\nramasse R\ngarde\ntente\naccepte\ndonne 3\nretourne 1\npose 4 4 4\nV\n"
    mistakes += "coupe 4\nattaque 8\n"
    output = play(game, (mistakes + "1\n") * 50, f"--rules={preset}", LANGUAGE="fr")
    assert "Classement" in output
    assert not re.search(r"\b(You|play|the)\b|[{}$]", output)


def test_a_move_can_be_numbered_typed_in_either_language_or_just_its_cards():
    number, cards = re.search(r"(20)\) up (\w+ \w+ \w+)", play("idiot", "")).groups()
    answers = [number, f"UP {cards}", f"montre {cards}", cards.replace(" ", ", ")]
    outputs = {play("idiot", answer + "\n") for answer in answers}
    assert len(outputs) == 1
    assert "You lay a 7, a 10 and an ace face up" in outputs.pop()


def test_a_mistyped_move_explains_itself_and_asks_again():
    lines = [b"banana", b"99", b"", b"up", b"up K K K", b"\x1b[2J\xff", b"9" * 9999, b"1"]
    answers = play("idiot", b"\n".join(lines)).split("> \n")[1:-1]
    causes = ["“banana”", "number 99", "more than one", "needs its cards", "(I3)", "“?”", "“…”"]
    for answer, cause in zip(answers, [*causes, "You lay"], strict=True):
        assert cause in answer


def test_a_hint_is_a_legal_move_and_changes_nothing():
    plain, hinted = (play("idiot", asking + "1\n" * 6) for asking in ("", "hint\n"))
    hint = re.search(r"> \nHint: (\d+\) up [\w ]+\w)[^>]*", hinted)
    assert hint[1] in plain
    assert hinted.replace(hint[0], "") == plain


def test_rules_help_and_quit():
    output = play("idiot", "rules\n?\nquit\n1\n", "--rules=pub")
    assert "I19" in output
    assert "it is never a card" in output
    assert "You lay" not in output


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--players=1", "2 to 9"),
        ("--bots=lowest,genius", "unknown bot 'genius'"),
        ("--bots=lowest,expert --players=4", "names 2 bots, and 4 players take 3"),
        ("--rules=us", "preset"),
        ("--save=no/such/folder.jsonl", "cannot write to no/such/folder.jsonl"),
    ],
)
def test_bad_input(options, cause):
    assert cause in refusal("play", "idiot", *options.split())


def test_a_mix_of_bots_plays_and_each_round_is_saved_scored_and_replayed(tmp_path):
    file = tmp_path / "evening.jsonl"
    file.write_text(json.dumps(played("president", 3, 1)))
    options = ["--bots=expert@0.001, lowest", "--seed=1", f"--save={file}"]
    output = run("play", "president", *options, typed="score\n" + "1\n" * 40).stdout
    records = [json.loads(line) for line in file.read_text().splitlines()[1:]]
    assert len(records) == output.count("Ranking") > 1
    first, *_, last = output.split("Score")[1:]
    assert first.split("╯")[0].count("0 points") == 3
    for name, level in [("You", ""), ("Sphinx", "Expert"), ("Mimosa", "Simple")]:
        points = sum(2 - r["ranking"].index(r["names"].index(name)) for r in records)
        assert re.search(rf"{name} +{points} points? +\d wins? +{level}", last)
    told = run("replay", file, "--round=3").stdout
    assert ("Round 3" in told, "Round 2" in told) == (True, False)
    assert "Sphinx (expert@0.001) is dealt" in told


def test_a_forced_move_is_made_for_you_and_says_why():
    output = play("president", "1\n" * 60, "--rules=france")
    assert not re.search(r"^1\) pass *$", output, re.M)
    assert re.search(r"Your turn: an? \w+ or nothing. You have to pass\n  You pass", output)
    panels = re.findall(r"On the trick: .*\((.*)\)[^>]*?Your turn: ([^\n]*)\n1\)", output)
    assert {("nothing" in shown, "nothing" in asked) for shown, asked in panels} == {
        (True, True),
        (False, False),
    }
    output = play("idiot", "1\n" * 200, "--rules=pub")
    assert "7 or lower. Nothing goes: pick up the pile\n  You pick up" in output


def test_only_your_own_chance_to_cut_in_shows_and_the_replay_tells_all(tmp_path):
    file = tmp_path / "evening.jsonl"
    options = ["--rules=party", "--players=4", "--bots=random", f"--save={file}"]
    output = play("president", "wait\n1\n" * 40 + "1\n" * 40, *options)
    output, games = output[: output.rindex("Ranking")], file.read_text().splitlines()
    moves = Counter(
        (json.loads(line)["names"][seat] == "You", move.verb)
        for line in games
        for seat, move in defausse.replay(line).moves
    )
    assert all(moves[is_you, verb] for is_you in (True, False) for verb in ("cut", "wait"))
    assert output.count("You can cut in") == output.count("2) wait") >= moves[True, "wait"]
    assert not re.search(r"(Gribouille|Pompon|Mimosa).*wait", output)
    told = run("replay", file).stdout
    assert told.count("chooses “wait”") == moves[True, "wait"] + moves[False, "wait"]
    assert len(re.findall(r"cuts in", told)) == moves[True, "cut"] + moves[False, "cut"]


def test_an_attack_names_its_player():
    output = play("idiot", "attack nobody\nattaque GRIBOUILLE\n1\n" * 80, "--rules=norvegienne")
    assert "1) attack Mimosa   2) attack Gribouille" in output
    assert "Name the player to attack" in output
    assert "You attack Gribouille" in output


@pytest.mark.parametrize("no_color", ["", "1"])
def test_on_a_terminal_it_respects_no_color_and_ends_on_ctrl_c(no_color):
    ours, theirs = pty.openpty()

    def read_until(text):
        screen = b""
        while text not in screen:
            assert select.select([ours], [], [], PATIENCE)[0], screen
            screen += os.read(ours, 9999)
        return screen

    variables = environment(TERM="xterm-256color", NO_COLOR=no_color)
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    with subprocess.Popen([*COMMAND, "play", "idiot"], env=variables, **streams) as game:
        try:
            assert bool(re.search(rb"\x1b\[[\d;]*m", read_until(b"> "))) == (not no_color)
            os.write(ours, b"1\n")
            game.send_signal(signal.SIGINT)
            read_until(b"Thanks for playing")
            assert game.wait(PATIENCE) == 0
        finally:
            game.kill()
            os.close(ours)
            os.close(theirs)


def test_your_own_bots_play_from_the_current_folder(tmp_path):
    saved = tmp_path / "rounds.jsonl"
    own = ["--bots=thrifty:Thrifty", f"--save={saved}"]
    output = play("president", "1\n" * 40, *own, cwd=ROOT / "examples")
    assert "Thrifty (program), Thrifty 2 (program)" in output
    line = saved.read_text().splitlines()[0]
    levels, game = json.loads(line)["levels"], defausse.replay(line, moves=0)
    thrifty = runpy.run_path(ROOT / "examples/thrifty.py")["Thrifty"]()
    assert Counter(levels) == {"thrifty:Thrifty": 2, None: 1}
    for seat, move in defausse.replay(line).moves:
        assert not levels[seat] or move == thrifty.choose(game.view(seat))
        game.play(move)


def test_a_stand_in_finishes_the_round_of_a_faulty_bot():
    output = play("president", "1\n" * 40, "--bots=lowest,tests.ai.arena.own_bots:Cheat")
    assert re.search(r"own_bots:Cheat made an illegal move in round 1, .* rule P", output)
    assert "A stand-in plays" in output.split("Round 2")[0]
    assert "Round 2" in output
