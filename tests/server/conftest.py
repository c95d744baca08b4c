import pytest
import sqlalchemy as sa

from tests.server.clients import Party
from tests.serving import Server


def connected(url):
    """One transaction, behind the server's back."""
    url = url.replace("postgresql:", "postgresql+psycopg:")
    return sa.create_engine(url, poolclass=sa.NullPool).begin()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/tables.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def party(server):
    with Party(server) as party:
        yield party


@pytest.fixture
def own_party(tmp_path):
    """A party on a server that the test may kill."""
    with Server(tmp_path) as server, Party(server) as party:
        yield party
