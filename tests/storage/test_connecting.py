"""Reaching PostgreSQL through a pool, and by addresses that were written for libpq."""

import asyncio
import socket

import pytest

from deckdice.storage import storage_at
from deckdice.storage.postgres_address import read_address
from deckdice.storage.postgres_link import Pool
from deckdice.wording.catalogue import in_english
from tests.harness import api
from tests.harness.pgbouncer import pgbouncer
from tests.harness.postgres import PASSWORD, sql
from tests.storage.test_opening import open_together, refusal


@pytest.fixture(scope="module")
def pooled(postgres):
    with pgbouncer(postgres) as running:
        yield running


def settings(url, *names):
    async def show():
        pool = Pool(url)
        await pool.open()
        try:
            return [(await pool.fetch(f"SHOW {name}"))[0][0] for name in names]
        finally:
            pool.close()

    return asyncio.run(show())


def test_a_class_plays_to_the_end_through_a_pool_in_session_mode(pooled, own_server):
    server = own_server(f"{pooled[0]}?connect_timeout=10&channel_binding=prefer")
    _, pupils = api.lesson(server, "nasty", 2, options={"rounds": 1})
    api.play_out(pupils)
    assert all(pupil.view()["table"]["over"] for pupil in pupils)
    assert server.log.read_text() == ""


def test_nodes_hear_each_other_through_the_pool(pooled):
    async def listen():
        one, other, heard = storage_at(pooled[0]), storage_at(pooled[0]), []
        await asyncio.gather(one.open(), other.open())
        other.listen(heard.append)
        async with asyncio.timeout(30):
            while not heard:  # until the other has begun to listen
                await one.delete("KF7MR2")
                await asyncio.sleep(0.05)
        await asyncio.gather(one.close(), other.close())
        return heard[0]

    assert asyncio.run(listen()) == "KF7MR2"


def test_a_session_has_its_settings_whatever_the_databases_own(postgres):
    with pgbouncer(postgres) as (url, _):
        name = url.rpartition("/")[2]
        sql(postgres.url(), f"ALTER DATABASE {name} SET default_transaction_isolation = serializable")
        names = ("transaction_isolation", "statement_timeout", "application_name")
        for address in (url, postgres.url(name)):
            assert settings(address, *names) == ["read committed", "5s", "deckdice"]


@pytest.mark.parametrize("mode", ["transaction", "statement"])
def test_a_pool_that_shares_sessions_is_refused_at_the_start(postgres, mode):
    with pgbouncer(postgres, mode) as (url, _):
        assert refusal(url).code == "postgres.shared_sessions"


def test_parameters_that_demand_nothing_are_accepted_and_settings_are_passed_on(postgres):
    query = (
        "connect_timeout=10&channel_binding=prefer&gssencmode=disable&keepalives=1&keepalives_idle=30"
        "&sslmode=prefer&sslsni=1&application_name=node%201&options=-c%20work_mem%3D9MB&"
    )
    url = f"{postgres.new_database()}?{query}"
    open_together(url)
    assert settings(url, "application_name", "work_mem") == ["node 1", "9MB"]


@pytest.mark.parametrize(
    ("name", "variable", "value"),
    [
        ("channel_binding", "PGCHANNELBINDING", "require"),
        ("channel_binding", "PGCHANNELBINDING", "requier"),
        ("gssencmode", "PGGSSENCMODE", "require"),
        ("require_auth", "PGREQUIREAUTH", "scram-sha-256"),
        ("requiressl", "PGREQUIRESSL", "1"),
        ("sslcertmode", "PGSSLCERTMODE", "require"),
        ("sslcrldir", "PGSSLCRLDIR", "revoked"),
    ],
)
def test_a_protection_that_the_driver_lacks_is_refused_by_name(postgres, monkeypatch, name, variable, value):
    said = in_english(refusal(f"{postgres.url()}?{name}={value}"))
    assert (f"what {name} asks" in said, PASSWORD in said) == (True, False)
    monkeypatch.setenv(variable, value)
    assert f"what {variable} asks" in in_english(refusal(postgres.url()))


def test_the_systems_authorities_are_used_and_the_name_is_checked(pooled, monkeypatch, tmp_path):
    url, certificate = pooled
    url += "?sslmode=require&sslrootcert=system"
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    open_together(url)
    assert "CERTIFICATE_VERIFY_FAILED" in in_english(refusal(url.replace("127.0.0.1", "localhost")))
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "absent"))
    assert refusal(url).code == "postgres.no_roots"


def test_tls_that_is_required_is_never_done_without(postgres):
    for query in ("sslmode=require", "ssl=true", "sslmode=require&channel_binding=prefer"):
        assert refusal(f"{postgres.url()}?{query}").code == "postgres.unusable"


def test_connect_timeout_is_how_long_a_silent_database_is_waited_for():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"postgresql://deckdice@127.0.0.1:{silent.getsockname()[1]}/games?connect_timeout="
        assert [read_address(url + given).connect_timeout for given in ("1", "0", "")] == [1, None, None]
        assert "TimeoutError" in in_english(refusal(f"{url}1"))
        assert refusal(f"{url}soon").code == "postgres.bad_address"
