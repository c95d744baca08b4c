import pytest

from tests.server.clients import Party
from tests.serving import Server


@pytest.fixture
def party(server):
    with Party(server) as party:
        yield party


@pytest.fixture
def own_party(tmp_path):
    """A party on a server that the test may kill."""
    with Server(tmp_path) as server, Party(server) as party:
        yield party
