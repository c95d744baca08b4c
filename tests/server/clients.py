"""Programs that play over the wire. Whatever they receive must fit the wire's models."""

import json
from contextlib import ExitStack

import httpx
from pydantic import TypeAdapter
from websockets.sync.client import connect

from defausse._host.live.server_messages import ServerMessage
from tests.serving import PATIENCE

_NOTICES = ("presence", "reaction", "claim", "claim_closed")
_MESSAGE = TypeAdapter(ServerMessage)


def checked(text):
    _MESSAGE.validate_json(text, strict=True, extra="forbid")
    return json.loads(text)


class Client:
    """One socket. `state` is the latest state that it has read.

    It passes over notices, unless they are wanted or it is waiting for one.
    """

    def __init__(self, socket):
        self.socket = socket
        self.state = self.token = None
        self.wants_notices = False

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def receive(self, every=False):
        while True:
            message = checked(self.socket.recv(PATIENCE))
            if message["type"] == "state":
                self.state = message
            if every or self.wants_notices or message["type"] not in _NOTICES:
                return message

    def next(self, type):
        while (message := self.receive(every=type in _NOTICES))["type"] != type:
            assert message["type"] != "error", message
        return message

    def until(self, condition):
        while not condition(self.state):
            self.next("state")
        return self.state

    def do(self, type, **fields):
        """Sends a command, and returns the state that tells of it."""
        self.catch_up()
        self.send(type, **fields)
        return self.next("state")

    def refusal(self, type, **fields):
        self.send(type, **fields)
        return self.next("error")["code"]

    def catch_up(self):
        self.send("ping")
        self.next("pong")
        return self.state

    def move(self):
        """Sends its first legal move."""
        self.send("move", ask=self.state["ask"], move=self.state["legal"][0])

    def close(self):
        self.socket.close()


class Party(ExitStack):
    """Makes tables and sockets on one server, and closes them at the end."""

    def __init__(self, server, forwarded_for=None):
        super().__init__()
        self.headers = {"X-Forwarded-For": forwarded_for} if forwarded_for else {}
        self.server = server
        self.table = None
        self.http = self.enter_context(
            httpx.Client(
                base_url=server.url,
                timeout=PATIENCE,
                trust_env=False,
                verify=server.tls or False,
                headers=self.headers,
                transport=getattr(server, "transport", None),
            )
        )

    def create(self, game="idiot", **fields):
        answer = self.http.post("/api/tables", json={"game": game, "name": "North", **fields})
        assert answer.status_code == 201, answer.text
        self.table = answer.json()["table"]
        return answer.json()["token"]

    def try_joining(self, name):
        return self.http.post(f"/api/tables/{self.table}/players", json={"name": name})

    def join(self, name):
        return self.try_joining(name).raise_for_status().json()["token"]

    def get(self, path=""):
        return self.http.get(f"/api/tables/{self.table}{path}")

    @property
    def socket_address(self):
        return f"ws{self.server.url.removeprefix('http')}/api/tables/{self.table}/socket"

    def connect(self, **options):
        if hasattr(self.server, "connect"):  # a host in this process
            return Client(self.enter_context(self.server.connect(self.table, self.headers)))
        options = {"max_queue": None, "proxy": None, "open_timeout": PATIENCE, **options}
        options |= {"ssl": self.server.tls, "additional_headers": self.headers}
        return Client(self.enter_context(connect(self.socket_address, **options)))

    def hello(self, token=None, notices=False):
        client = self.connect()
        client.token, client.wants_notices = token, notices
        client.send("hello", token=token)
        client.next("state")
        return client

    def gather(self, game, people, **fields):
        """A new table with this many people connected, the host first."""
        fields.setdefault("players", people + len(fields.get("bots", [])))
        self.tokens = [self.create(game, **fields)]
        self.tokens += [self.join(f"Guest {n}") for n in range(1, people)]
        return [self.hello(token) for token in self.tokens]


def play_until(clients, condition):
    """Plays first legal moves, one at a time, until the first client's state meets a condition."""
    first = clients[0]
    first.catch_up()
    while True:
        for client in clients:
            client.until(lambda state: state["seq"] >= first.state["seq"])
        if condition(first.state):
            return first.state
        mover = next((client for client in clients if client.state["ask"]), None)
        if mover:
            ask = mover.state["ask"]
            mover.move()
            mover.until(lambda state, ask=ask: state["ask"] != ask)
            first.until(lambda state, seq=mover.state["seq"]: state["seq"] >= seq)
        else:
            first.next("state")


def play_out(clients):
    return play_until(clients, lambda state: state["ranking"])


def play_round(clients):
    clients[0].do("start")
    return play_out(clients)
