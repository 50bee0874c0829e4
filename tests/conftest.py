import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.harness", "tests.desktop.contents", "tests.desktop.computers")

from tests.harness.postgres import Postgres  # noqa: E402
from tests.harness.server import Server  # noqa: E402

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), settings={"worker_processes": True}) as running:
        yield running


@pytest.fixture
def server(shared_server):
    """A server that other tests use too. Nothing in an ordinary test should make it log anything."""
    before = shared_server.log.read_text()
    yield shared_server
    assert shared_server.log.read_text().removeprefix(before) == ""


@pytest.fixture
def own_server(tmp_path):
    """Starts a server with waits of the test's choosing."""
    started = []

    def start(database=None, settings=None, **timing):
        started.append(Server(tmp_path, database, settings, **timing).start())
        return started[-1]

    yield start
    for running in started:
        running.stop()


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """An empty database of each kind, as it would be given to --database."""
    if request.param == "sqlite":
        return str(tmp_path / "games.sqlite3")
    return request.getfixturevalue("postgres").new_database()
