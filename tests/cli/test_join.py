"""`defausse join` and `defausse.join`, at the tables of a real server."""

import contextlib
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

import defausse
from defausse._client.program import Program
from defausse._stores.memory import MemoryStore
from defausse.arena import BotError
from tests.ai.arena import own_bots
from tests.forking import COMMAND
from tests.host.local import LocalServer
from tests.running import ROOT, environment, refusal
from tests.server.clients import Party, play_out, play_round, play_until
from tests.serving import PATIENCE, Server


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def party(server):
    with Party(server) as party:
        yield party


def link(party):
    return f"{party.server.url}/t/{party.table}"


def programs(state):
    return [p for p in state["evening"]["people"] if p["program"] and not p["left"]]


@contextlib.contextmanager
def seated(party, token, *bots, **options):
    """Each bot joins in a thread, and the evening is ended for them at the end."""
    with ThreadPoolExecutor() as threads:
        runs = [threads.submit(defausse.join, link(party), bot, **options) for bot in bots]
        try:
            host = party.hello(token)
            host.until(lambda state: len(programs(state)) == len(bots))
            yield host, runs
        finally:
            party.hello(token).send("end")
            for run in runs:
                run.exception(PATIENCE)


class Recorder:
    """Keeps each view that it is given."""

    def __init__(self):
        self.views = []

    def choose(self, view):
        self.views.append(view)
        return defausse.new_bot("regular", 1).choose(view)


def contents(view):
    """Seats swap at the same time, in an order that a record does not keep."""
    return view.rules, view.to_dict(), [e for e in view.history() if e["type"] != "choose"]


def count_true_views(party, number, views):
    """After the swap, each must be the engine's own view at one moment of that round."""
    record = party.get(f"/rounds/{number}").text
    game, seat, true = defausse.replay(record, moves=0), views[0].seat, []
    for _, move in defausse.replay(record).moves:
        true.append(contents(game.view(seat)))
        game.play(move)
    in_turn = [contents(view) for view in views if view.to_dict()["phase"] != "swap"]
    assert all(seen in true for seen in in_turn)
    return len(in_turn)


def test_a_bot_plays_from_true_views_through_an_exchange_and_a_change_of_game(party):
    bot, token = Recorder(), party.create("president", players=3, bots=["lowest"], rules="france")
    with seated(party, token, bot, name="Zoé’s") as (host, [run]):
        assert [person["name"] for person in programs(host.state)] == ["Zoé’s"]
        for number in (1, 2, 3):
            if number == 3:
                host.do("configure", game="idiot", rules={"preset": "palace", "skip_rank": 8})
            assert not play_round([host])["presence"]["stand_ins"]
            assert count_true_views(party, number, bot.views) > 3
            assert bot.views[0].rules.get("first_round") == ["neutral", "ranked", None][number - 1]
            bot.views.clear()
    assert run.result() is None


class Cutter:
    """Takes or lets go every cut-in that it is offered out of turn."""

    def __init__(self, verb):
        self.verb, self.offers = verb, []

    def choose(self, view):
        if view.to_dict()["phase"] != "cut":
            return view.legal_moves[0]
        self.offers.append(view)
        return next(move for move in view.legal_moves if move.verb == self.verb)


@pytest.mark.parametrize("verb", ["cut", "wait"])
def test_a_bot_is_asked_once_about_a_cut_in_and_takes_it_or_sends_nothing(verb):
    """In one process and in step, so that no other move overtakes the cut-in."""
    bot, sent = Cutter(verb), []
    with LocalServer(MemoryStore()) as server, Party(server) as party:
        clients = party.gather("president", 3, rules={"preset": "party", "decks": 3})
        seats = {client: Program(bot) for client in clients}

        def listen():
            for client, program in seats.items():
                client.send("ping")
                while (message := client.receive())["type"] != "pong":
                    assert message["type"] != "error", message
                    program.hear(message)

        while not bot.offers:
            if clients[0].state["evening"]["status"] != "playing":
                clients[0].send("start")
            listen()
            # Whoever could cut in goes before the seat whose turn it is.
            for client in sorted(clients, key=lambda c: bool(c.state["view"]["legal_moves"])):
                while not bot.offers and (reply := seats[client].reply()):
                    client.send(**reply)
                    sent.append(reply.get("move", "").split()[:1])
                    listen()
        [offer] = bot.offers
        assert [move.verb for move in offer.legal_moves] == ["cut", "wait"]
        assert offer.sample(0).view(offer.seat) == offer
        cutter = next(client for client in clients if client.state["seat"] == offer.seat)
        if verb == "wait":
            assert (seats[cutter].reply(), len(bot.offers)) == (None, 1)
            assert ["wait"] not in sent
        else:
            assert cutter.state["events"][0]["type"] == "cut"


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (own_bots.Cheat, r"Cheat made an illegal move in round 1, in seat \d with .* rule P"),
        (own_bots.Quitter, r"raised an error .*\(SystemExit\), at .*own_bots.py, line \d+"),
        (own_bots.Silent, "choose gave None, which is not a move"),
        (own_bots.Needy, "failed to start .*weights"),
    ],
)
def test_a_faulty_bot_says_where_and_a_stand_in_finishes_its_round(party, bot, cause):
    token = party.create("president", players=3, bots=["lowest"])
    with seated(party, token, bot) as (host, [run]):
        state = play_round([host])
        assert (len(state["ranking"]), programs(state)) == (3, [])
        with pytest.raises(BotError, match=cause):
            run.result(PATIENCE)


def test_a_bot_waits_through_a_pause_and_a_dropped_round_and_goes_when_removed(party):
    token = party.create("idiot", players=2, rules="palace")
    with seated(party, token, "lowest") as (host, [run]):
        for command in ("start", "pause", "resume", "abandon"):
            host.do(command)
        assert len(play_round([host])["ranking"]) == 2
        host.do("remove", person=programs(host.state)[0]["id"])
        assert run.result(PATIENCE) is None


@pytest.mark.slow
def test_a_bot_plays_on_after_the_server_is_killed(tmp_path):
    with Server(tmp_path) as server, Party(server) as party:
        bot, token = Recorder(), party.create("president", players=3, bots=["lowest"])
        with seated(party, token, bot) as (host, _):
            host.do("start")
            play_until([host], lambda state: len(bot.views) >= 4 and state["ask"])
            server.kill()
            with pytest.raises(ConnectionError, match=f"cannot reach {server.url}"):
                defausse.join(link(party), "lowest")
            server.start()
            before = len(bot.views)
            assert not play_out([party.hello(token)])["presence"]["stand_ins"]
            assert count_true_views(party, 1, bot.views) > before


@pytest.mark.slow
def test_the_command_plays_a_bot_of_this_folder_and_gives_up_its_seat_at_ctrl_c(party):
    [host] = party.gather("president", 1, players=3, bots=["lowest"])
    command = [*COMMAND, "join", f" {link(party)}/#top", "thrifty:Thrifty"]
    options = {"cwd": ROOT / "examples", "env": environment(), "stdout": subprocess.PIPE}
    with subprocess.Popen(command, **options, text=True) as guest:
        try:
            assert guest.stdout.readline().startswith("Thrifty is at the table")
            state = play_round([host])
            seat = state["round"]["seats"].index(programs(state)[0]["id"])
            place = state["ranking"].index(seat) + 1
            assert guest.stdout.readline() == f"Round 1: place {place} of 3.\n"
            guest.send_signal(signal.SIGINT)
            assert guest.wait(PATIENCE) == 130
        finally:
            guest.kill()
    assert programs(host.catch_up()) == []


def test_what_stops_a_bot_from_joining_is_named(party):
    party.create("idiot", players=2)
    for address, bot, name, cause in [
        (party.server.url, "lowest", None, "not a table's invitation"),
        (f"{party.server.url}/t/{'a' * len(party.table)}", "lowest", None, "no such table"),
        (link(party), "genius", None, "unknown bot"),
        (link(party), "lowest", "North", "somebody there has that name"),
    ]:
        with pytest.raises(ValueError, match=cause):
            defausse.join(address, bot, name=name)
    party.join("South")
    assert "it is full" in refusal("join", link(party), "lowest")
