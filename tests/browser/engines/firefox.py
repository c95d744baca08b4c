"""Firefox, over WebDriver BiDi."""

import contextlib
import itertools
import json
import os
import re

from websockets.sync.client import connect

from tests.browser.engines.browser import Browser, home_folder, running
from tests.programs import program
from tests.serving import PATIENCE, wait_until

_PREFERENCES = {
    # With no name to look up, it calls none of its maker's services.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "intl.accept_languages": "en",
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "javascript.options.wasm_optimizingjit": False,
    "ui.prefersReducedMotion": 1,
}


class Firefox(Browser):
    def __init__(self, socket, size):
        super().__init__()
        self._socket = socket
        self._ids = itertools.count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        viewport = {"width": size[0], "height": size[1]}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=viewport)

    def _ask(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(5 * PATIENCE))).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    def _navigate(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def _reload(self):
        self._ask("browsingContext.reload", context=self._tab, wait="complete")

    def _run(self, promise):
        target = {"context": self._tab}
        answer = self._ask("script.evaluate", expression=promise, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer
        return answer["result"]["value"]

    def _act(self, actions):
        self._ask("input.performActions", context=self._tab, actions=actions)

    def _picture(self):
        return self._ask("browsingContext.captureScreenshot", context=self._tab)["data"]


@contextlib.contextmanager
def firefox(size=(360, 640)):
    """The program that $FIREFOX names, or else Debian's."""
    with home_folder() as home:
        lines = (f'user_pref("{key}", {json.dumps(it)});\n' for key, it in _PREFERENCES.items())
        (home / "user.js").write_text("".join(lines))
        command = [os.environ.get("FIREFOX") or program("firefox-esr"), "--headless"]
        command += ["--no-remote", "--profile", home, "--remote-debugging-port=0"]
        with running(command, home) as process:

            def listening():
                output = (home / "output").read_text(errors="replace")
                assert process.poll() is None, output
                return re.search(r"ws://127\.0\.0\.1:\d+(?=\s)", output)

            address = f"{wait_until(listening)[0]}/session"
            with connect(address, proxy=None, max_size=None, ping_interval=None) as socket:
                yield Firefox(socket, size)
