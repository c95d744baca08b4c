"""`defausse replay`."""

import json
import re

import pytest

from defausse.arena import tournament
from tests.ai.coach.rounds import played
from tests.core.test_fair_deals import SAMPLE
from tests.running import refusal, run

pytestmark = pytest.mark.slow


@pytest.fixture
def replay(tmp_path):
    def told(saved, *arguments, language="en"):
        file = tmp_path / "round.json"
        file.write_bytes(saved if isinstance(saved, bytes) else json.dumps(saved).encode())
        return run("replay", file, *arguments, LANGUAGE=language)

    return told


def test_it_tells_the_round_and_verifies_its_deal(replay):
    told = replay(SAMPLE).stdout
    assert f"{len(SAMPLE['moves'])}.  " in told
    assert "Zoé is dealt [" in told
    assert SAMPLE["proof"]["commitment"] in told
    assert "pas de preuve" in replay(played("idiot", 2, 1), language="fr").stdout


def test_a_record_saved_by_windows_reads_the_same(replay):
    saved = json.dumps(SAMPLE, indent=4, ensure_ascii=False).replace("\n", "\r\n").encode("utf-16")
    shown = json.loads(replay(saved, "--json").stdout)
    assert (shown["verified"], shown["names"]) == (True, SAMPLE["names"])
    assert [move["move"] for move in shown["moves"]] == SAMPLE["moves"]


def test_names_cannot_drive_the_terminal(replay):
    told = replay({**SAMPLE, "names": ["\x1b[2J", "[red]Al[/]", 7]}).stdout
    assert "\x1b" not in told
    assert all(name in told for name in ("Player 1", "[red]Al[/]", "Player 3"))


def test_the_review_in_json_and_in_words(replay):
    record = played("president", 3, 2, rules={"jokers": 0, "offers": False, "two": "closes"})
    moves = json.loads(replay(record, "--review", "--json").stdout)["moves"]
    assert [move["move"] for move in moves] == record["moves"]
    assert all(move["best"] and move["loss"] >= 0 and move["seat"] in range(3) for move in moves)
    told = replay(record, "--review").stdout
    assert told.count("Luck of the deal") == 3
    assert ("Better:" in told) == any(move["loss"] for move in moves)


def test_one_seat_is_reviewed_alone_with_a_contrast_for_its_mistakes():
    def splits(game):
        return game.to_move == 1 and game.legal_moves()[0]

    saved = json.dumps(played("president", 3, 2, splits))
    moves = json.loads(run("replay", "-", "--review", "--seat=1", "--json", typed=saved).stdout)[
        "moves"
    ]
    assert all((move["loss"] is None) == (move["seat"] != 1) for move in moves)
    contrasts = [move["contrast"] for move in moves if move["loss"] and move["contrast"]]
    assert contrasts
    assert all(each["theme"] and each["best"] != each["played"] for each in contrasts)
    assert run("replay", "-", "--review", "--seat=1", typed=saved).stdout.count("Luck of") == 1
    assert "from 0 to 2" in refusal("replay", "-", "--review", "--seat=3", typed=saved)
    assert "needs --review" in refusal("replay", "-", "--seat=1", typed=saved)


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (json.dumps(SAMPLE).encode()[:900], "cut short"),
        ({**SAMPLE, "moves": SAMPLE["moves"][:9], "ranking": None}, "goes on after move 9"),
        ({**SAMPLE, "moves": [*SAMPLE["moves"][:6], "flip 1"]}, "move 7"),
        ({**SAMPLE, "proof": {**SAMPLE["proof"], "randomness": [None] * 3}}, "proof"),
        ({**SAMPLE, "format_version": 99}, "newer version"),
        ({**SAMPLE, "padding": " " * 1_000_000}, "1 MB"),
    ],
    ids=range(6),
)
def test_a_bad_record_is_refused_in_one_line(replay, saved, cause):
    done = replay(saved, "--review", "--json")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


@pytest.fixture(scope="module")
def rounds(tmp_path_factory):
    file = tmp_path_factory.mktemp("arena") / "rounds.jsonl"
    tournament("president", ["lowest", "lowest", "random"], games=3, seed=1, records=file)
    return file.read_text()


def test_an_arenas_file_is_told_round_by_round_with_its_bots_names(rounds):
    told = run("replay", "-", typed=rounds).stdout
    assert re.findall(r"Round (\d)", told) == ["1", "2", "3"]
    assert all(name in told for name in ("random is dealt", "Player 1 (lowest) is dealt"))
    shown = json.loads(run("replay", "-", "--json", typed=rounds).stdout)
    records = [json.loads(line) for line in rounds.splitlines()]
    assert [(s["bots"], s["ranking"]) for s in shown] == [
        (r["bots"], r["ranking"]) for r in records
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_one_round_of_a_file_as_windows_saves_it(replay, rounds, encoding):
    saved = ("\n" + rounds.replace("\n", " \r\n\r\n")).encode(encoding)
    shown = json.loads(replay(saved, "--round=2", "--json").stdout)
    assert [move["move"] for move in shown["moves"]] == json.loads(rounds.split("\n")[1])["moves"]


def test_a_missing_or_damaged_round_is_named_and_spoils_no_other(rounds):
    assert "no round 4: standard input holds 3" in refusal("replay", "-", "--round=4", typed=rounds)
    damaged = rounds.replace("\n", "\n{broken\n", 1)
    assert "round 2: the record is" in refusal("replay", "-", "--json", typed=damaged)
    assert "Round 3" in run("replay", "-", "--round=3", typed=damaged).stdout
    assert "empty" in refusal("replay", "-")


def test_bots_names_cannot_drive_the_terminal(replay, rounds):
    record = {**json.loads(rounds.split("\n")[0]), "bots": ["\x1b[2J", "x" * 9999, 7]}
    told = replay(record).stdout
    assert ("\x1b" in told, "x" * 61 in told, "?[2J is dealt" in told) == (False, False, True)
