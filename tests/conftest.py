import contextlib
import shutil

import pytest

from defausse._stores.keyvalue import KeyValueStore
from defausse._stores.memory import MemoryStore
from defausse._stores.sql.store import SqlStore
from tests.host.local import Texts
from tests.programs import Postgres
from tests.serving import Server

Server.may_fork = True


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for every test that neither stops it nor touches its database."""
    with Server(tmp_path_factory.mktemp("server"), own_page=True) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def empty_sqlite(tmp_path_factory):
    """A database to copy, which is quicker than making one."""
    file = tmp_path_factory.mktemp("empty") / "tables.db"
    SqlStore(f"sqlite:///{file}").close()
    return file


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/tables.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(
    params=["memory", *(pytest.param(kind, marks=pytest.mark.slow) for kind in ("keyvalue", "sql"))]
)
def store(request):
    if request.param in ("memory", "keyvalue"):
        yield MemoryStore() if request.param == "memory" else KeyValueStore(Texts())
        return
    if request.param == "sql":
        folder = request.getfixturevalue("tmp_path")
        url = f"sqlite:///{shutil.copy(request.getfixturevalue('empty_sqlite'), folder)}"
    else:
        url = request.getfixturevalue("postgres").new_database()
    with contextlib.closing(SqlStore(url)) as opened:
        yield opened
