"""What a first visit transfers, and what the page holds as an evening goes on.

From the project's folder, with the page built: python -m benchmarks.page
"""

import tempfile

from tests.browser.player import Player, chromium
from tests.browser.weighing import after_rounds, first_visit
from tests.serving import Server

ROUNDS = (5, 20, 40)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        for screen in ("home", "table"):
            size, _ = first_visit(Player(browser, server.url, locale="fr"), screen)
            print(f"first visit, {screen}: {size / 1000:.0f} kB")
        player = Player(browser, server.url).sit("president")
        for played, total in zip((0, *ROUNDS), ROUNDS, strict=False):
            held = after_rounds(player, total - played)
            print(
                f"after {total} rounds: {held['heap'] / 1e6:.1f} MB of heap, "
                f"{held['nodes']} nodes, {held['listeners']} listeners"
            )


if __name__ == "__main__":
    main()
