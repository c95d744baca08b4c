"""WebKitGTK, which has Safari's engine, over classic WebDriver."""

import contextlib
from pathlib import Path

import httpx

from tests.browser.engines.browser import Browser, home_folder, running
from tests.programs import free_port, program
from tests.serving import PATIENCE, wait_until


class WebKit(Browser):
    def __init__(self, client, size):
        super().__init__()
        self._client = client
        self._session = ""
        binary = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
        assert binary, "WebKit's MiniBrowser is not installed: run ./check"
        wanted = {
            "webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation"]},
            "timeouts": {"script": 5 * PATIENCE * 1000},
        }
        session = self._ask("POST", "", capabilities={"alwaysMatch": wanted})
        self._session = f"/{session['sessionId']}"
        self._ask("POST", "/window/rect", width=size[0], height=size[1])

    def _ask(self, method, path, **body):
        url = f"/session{self._session}{path}"
        answer = self._client.request(method, url, json=body if method == "POST" else None)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def _navigate(self, url):
        self._ask("POST", "/url", url=url)

    def _reload(self):
        self._ask("POST", "/refresh")

    def _run(self, promise):
        return self._ask("POST", "/execute/async", script=f"{promise}.then(arguments[0])", args=[])

    def _act(self, actions):
        self._ask("POST", "/actions", actions=actions)

    def _picture(self):
        return self._ask("GET", "/screenshot")


@contextlib.contextmanager
def webkit(size=(360, 640)):
    """Its window is never narrower than about 450 px, whatever `size` asks for."""
    port = free_port()
    command = [program("xvfb-run"), "--auto-servernum", program("WebKitWebDriver")]
    command += ["--host=127.0.0.1", f"--port={port}"]
    client = httpx.Client(
        base_url=f"http://127.0.0.1:{port}", timeout=5 * PATIENCE, trust_env=False
    )
    # Without a graphics card, compositing costs more than all the rest.
    variables = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    variables["JSC_useOMGJIT"] = "0"  # WebAssembly's optimiser
    with home_folder() as home, running(command, home, **variables) as process, client:

        def listening():
            assert process.poll() is None, (home / "output").read_text(errors="replace")
            with contextlib.suppress(httpx.TransportError):
                return client.get("/status").is_success

        wait_until(listening)
        yield WebKit(client, size)
