"""A real server in a process of its own, on loopback, for tests and benchmarks."""

import contextlib
import os
import re
import subprocess
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.forking import COMMAND, Fork

PATIENCE = 60
SERVE = (*COMMAND, "serve")


class Server:
    """`with Server(folder) as server:` serves at `server.url`, which has no final slash.

    After `kill()`, `start()` brings it back on the same port and database. With `own_page`, it
    launches a browser that only prints its link: see `own_link` and `own_headers`.
    """

    tls = None
    host = "127.0.0.1"
    # Tests start it sooner as a fork, unless they give a `command`. Benchmarks never do.
    may_fork = False

    def __init__(self, folder, *arguments, pace=0, database=None, command=None, own_page=False):
        Path(folder).mkdir(exist_ok=True)
        self.database = Path(folder) / "tables.db"
        self.database_url = database or f"sqlite:///{self.database}"
        self.port = 0
        self.process = None
        self._command = command
        self._output = Path(folder) / "server.log"
        self._arguments = [f"--pace={pace}", *arguments, *([] if own_page else ["--no-browser"])]
        self.environment = {"PYTHONUTF8": "1", "LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
        if own_page:
            self.environment |= {"BROWSER": "echo", "XDG_DATA_HOME": str(folder)}

    def __enter__(self):
        return self.start()

    def __exit__(self, kind, *_):
        self.stop()
        assert kind or "Traceback" not in self.output, self.output

    @property
    def url(self):
        return f"http://{self.host}:{self.port}"

    @property
    def output(self):
        """All that it has printed, restarts included."""
        return self._output.read_text(encoding="utf-8")

    @property
    def own_link(self):
        """The link that makes a browser the computer's own page."""
        return wait_until(lambda: re.findall(rf"{self.url}/#own-page=\S+", self.output))[-1]

    @property
    def own_headers(self):
        return {"X-Defausse-Own-Page": self.own_link.partition("=")[2]}

    def start(self):
        arguments = [f"--port={self.port}", f"--database={self.database_url}", *self._arguments]
        environment = {**os.environ, **self.environment}
        with self._output.open("ab") as output:
            earlier = len(self.output)
            if self._command or not self.may_fork:
                streams = {"stdout": output, "stderr": output}
                command = [*(self._command or SERVE), *arguments]
                self.process = subprocess.Popen(command, env=environment, **streams)
            else:
                paths = [os.devnull, self._output, self._output]
                self.process = Fork(["serve", *arguments], paths, environment)
        try:
            self.port = int(wait_until(lambda: self._port_in(self.output[earlier:])))
            urllib.request.urlopen(f"{self.url}/healthz", timeout=PATIENCE).close()
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.kill()

    def _port_in(self, text):
        assert self.process.poll() is None, self.output
        found = re.search(rf"http://{re.escape(self.host)}:(\d+)/", text)
        return found and found[1]


@contextlib.contextmanager
def started_together(servers):
    with contextlib.ExitStack() as running:
        with ThreadPoolExecutor() as pool:
            starts = [pool.submit(running.enter_context, server) for server in servers]
        for start in starts:
            start.result()
        yield


def wait_until(condition, every=0.02):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(every)
    return value
