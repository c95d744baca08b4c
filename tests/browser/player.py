"""A person at a real browser, who sees only the page."""

import json
import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from defausse._games import GAMES
from tests.browser.layout import LAYOUT

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
PATIENCE = 30_000
TAP_GUARD = 400
PHONE, SIDEWAYS, TABLET, DESKTOP = (360, 640), (640, 360), (820, 1180), (1366, 820)
SMALL, SMALL_SIDEWAYS = (320, 568), (568, 320)
DECISION = ".dock[data-deciding]"
# Loopback under another name, which the browser distrusts like any address of a home network.
HOME_NETWORK = "table.test"

expect.set_options(timeout=PATIENCE)


@contextmanager
def chromium(*flags):
    """The browser that $CHROMIUM names, else one on the PATH, else Playwright's own."""
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        arguments = [f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1", "--no-proxy-server"]
        yield playwright.chromium.launch(executable_path=path, args=[*arguments, *flags])


class Player:
    """`settings` are the page's own; unless they say otherwise, cards move at once."""

    def __init__(
        self,
        browser,
        url,
        size=PHONE,
        locale="en",
        dark=False,
        scale=1,
        asked_at_home=True,
        **settings,
    ):
        self.url = url
        self.language = locale[:2]
        self.has_clock = False
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            has_touch=True,
            locale=locale,
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(PATIENCE)
        self.remember("settings", {"pace": "instant", "sound": False, **settings})
        if asked_at_home:
            self.remember("at-home", list(GAMES))
        self.page = self.context.new_page()
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note)

    def _note(self, message):
        # The browser logs failed connections too, and some tests cause those on purpose.
        network = message.text.startswith(("Failed to load resource", "WebSocket connection"))
        if message.type == "error" and not network:
            self.faults.append(message.text)

    def remember(self, key, value):
        """Has the browser hold this from before its first visit."""
        key, text = json.dumps(f"defausse.1.{key}"), json.dumps(json.dumps(value))
        self.context.add_init_script(f"try {{ localStorage[{key}] ??= {text} }} catch {{}}")

    def take_clock(self):
        """From the next page on, time can be skipped, and `tap` waits for no guard to lapse."""
        self.context.clock.install()
        self.has_clock = True
        return self

    def tap(self, target):
        while self.has_clock and target.get_attribute("data-guarded"):
            self.context.clock.run_for(TAP_GUARD)
        target.tap()

    def look_again(self):
        """Has the page ask now for whatever it polls, as when a phone is woken."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
        return self

    def amend_server(self, **fields):
        """Has the server describe itself otherwise, which spares starting one for the purpose."""
        about = self.context.request.get(f"{self.url}/api/server").json() | fields
        self.context.route("**/api/server", lambda route: route.fulfill(json=about))
        return self

    def visit(self, path=""):
        self.page.goto(f"{self.url}/{path}")
        return self

    def sit(self, game, bots=3, name="Camille", **table):
        """Opens a new table against bots, with any other fields of `POST /api/tables`."""
        body = {"game": game, "name": name, "bots": ["lowest"] * bots, **table}
        ticket = self._post("tables", body)
        return self.enter(ticket["table"], ticket["token"])

    def enter(self, table, *tokens):
        """Opens a table with these people's tokens, and starts it if it is still gathering."""
        self.remember(f"table.{table}", {"tokens": tokens, "quick": True})
        return self.visit(f"t/{table}")

    def take_over(self, record, moves, bot="lowest"):
        """Plays on from a recorded round, in the seat that made the move after `moves`."""
        replay = self._post("replays", record)["replay"]
        body = {"moves": moves, "name": "Camille", "bot": bot}
        ticket = self._post(f"replays/{replay}/tables", body)
        return self.enter(ticket["table"], ticket["token"])

    def study(self, record, spot="move=1"):
        """Opens a record's replay at a spot such as `move=3&open`, without its costly review."""
        self.skip_reviews()
        self.visit(f"r/{self._post('replays', record)['replay']}#{spot}")
        self.page.wait_for_selector(".cloth")
        return self

    def skip_reviews(self):
        waiting = {"percent": 0, "ahead": 0, "review": None}
        self.context.route("**/review*", lambda route: route.fulfill(json=waiting))

    def _post(self, path, body):
        answer = self.context.request.post(f"{self.url}/api/{path}", data=body)
        assert answer.ok, answer.text()
        return answer.json()

    def wait_for_turn(self):
        """Returns whether there is a decision to make, and not the end of the round."""
        return self.page.locator(f"{DECISION}, .ending").get_attribute("data-deciding") is not None

    def move(self, press=None):
        """Makes one move with what the page offers: the guide's, or else the lowest cards."""
        page, press = self.page, press or (lambda button: button.tap())
        asked = page.locator(DECISION).get_attribute("data-deciding")
        while choice := page.evaluate(NEXT_BUTTON, asked):
            press(page.locator(choice).first)

    def lift_finger(self):
        """A tap that follows a move at once, and near it, is dropped as half of a double tap."""
        self.page.wait_for_timeout(450)

    def play_until(self, condition, press=None):
        """Returns whether the condition came true at a decision, before the round's end."""
        while self.wait_for_turn():
            if condition():
                return True
            self.move(press)
        return False

    def play_round(self, press=None):
        self.play_until(lambda: False, press)

    def rush_round(self):
        """Clicks through a round from inside the page, far faster than taps. Returns its text."""
        self.wait_for_turn()
        return self.page.evaluate(_RUSH)

    def layout_faults(self):
        """Sideways scrolling, covered controls, overlaps and tiny text, once nothing moves."""
        self.page.evaluate(_SETTLED)
        return self.page.evaluate(LAYOUT)

    def check_layout(self):
        faults = self.layout_faults()
        assert not faults, "\n".join(faults)

    def check_screen(self):
        """Fails on a fault of layout, and on anything serious that axe-core finds."""
        self.check_layout()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        violations = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        serious = [
            (violation["id"], node["html"], node["failureSummary"])
            for violation in violations
            for node in violation["nodes"]
            if violation["impact"] in ("serious", "critical")
        ]
        assert not serious, serious


NEXT_BUTTON = """asked => document.querySelector(`[data-deciding="${asked}"]`) && [
    "dialog [data-move]",
    ".actions [data-advised]",
    ".dock .advised",
    "[data-verb=cut]",
    "[data-confirm][aria-disabled=false]",
    ".playable:not([aria-pressed=true])",
    ".playable",
    "[data-verb]",
].find(selector => document.querySelector(selector))"""

_RUSH = f"""async () => {{
    const read = new Set();
    let moved = Date.now(), latest;
    while (!document.querySelector(".ending, .goal.over")) {{
        if (Date.now() - moved > {PATIENCE}) throw new Error("the round is stuck");
        const asked = document.querySelector("{DECISION}")?.dataset.deciding;
        const choice = document.querySelector("[data-cutting]") ? ".cuts" : ({NEXT_BUTTON})(asked);
        for (const line of document.querySelectorAll(".table p")) read.add(line.textContent);
        // Moves that are forced go by themselves, so a new line of the log is progress too.
        const line = document.querySelector("[role=log]")?.lastChild;
        if (choice) document.querySelector(choice)?.click();
        if (choice || line !== latest) [moved, latest] = [Date.now(), line];
        await new Promise(done => {{
            const changes = new MutationObserver(() => setTimeout(done, 0, changes.disconnect()));
            changes.observe(document.body, {{subtree: true, childList: true, attributes: true}});
            setTimeout(() => done(changes.disconnect()), 100);
        }});
    }}
    return [...read].join("\\n");
}}"""

# Two frames, for what is measured and then drawn anew.
_SETTLED = """async () => {
    await document.fonts.ready;
    for (const frame of [1, 2]) await new Promise(requestAnimationFrame);
    await Promise.allSettled(document.getAnimations()
        .filter(animation => animation.effect.getTiming().iterations < Infinity)
        .map(animation => animation.finished));
}"""
