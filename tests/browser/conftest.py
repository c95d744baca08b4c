import pytest

from tests.browser.player import Player, chromium


@pytest.fixture(scope="package")
def browser():
    # Optimising Pyodide's WebAssembly would take longer than any test then runs it.
    with chromium("--js-flags=--liftoff-only") as running:
        yield running


@pytest.fixture
def new_player(browser, server):
    """Makes players, each with a browser profile of their own. No page may log an error."""
    players = []

    def make(url=server.url, **options):
        players.append(Player(browser, url, **options))
        return players[-1]

    yield make
    for player in players:
        player.context.close()
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture
def new_phone(new_player):
    """Makes players whose clock the test holds, so that nothing waits for the page's timers."""
    return lambda *arguments, **options: new_player(*arguments, **options).take_clock()
