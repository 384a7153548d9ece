"""Servers of the fault tests' own, which they may stop, crowd and cut off."""

import logging
import uuid

import asyncpg
import pytest

from tests import postgres
from tests.backends.pgbouncer import pgbouncer
from tests.backends.proxy import Proxy


@pytest.fixture(autouse=True)
def quiet(caplog):
    """Failing handlers and outages are the point here, and formatting their tracebacks is slow."""
    caplog.set_level(logging.CRITICAL, "yoke_store")


@pytest.fixture(scope="session")
def cluster():
    # Tests kill the server and never the machine, so what it wrote survives without a sync.
    with postgres.Cluster(fsync="off") as running:
        yield running


@pytest.fixture
def schema():
    return f"test_{uuid.uuid4().hex}"


@pytest.fixture
def postgres_url(cluster, schema):
    """The URL of an empty schema. Its connections show under the schema's name."""
    return f"{cluster.url}?schema={schema}&application_name={schema}"


@pytest.fixture
async def admin(cluster):
    connection = await asyncpg.connect(cluster.url)
    yield connection
    await connection.close()


@pytest.fixture
async def proxy(cluster, schema):
    async with Proxy(cluster.port) as running:
        running.url = f"postgresql://postgres@127.0.0.1:{running.port}/postgres?sslmode=disable&schema={schema}"
        yield running


@pytest.fixture(scope="session")
def pooler(cluster):
    """The URL of PgBouncer, in transaction mode, in front of the cluster."""
    if not postgres.find_program("pgbouncer") and not postgres.is_root():  # Installing it may take root.
        pytest.skip(postgres.INSTALL_HINT)
    with pgbouncer(cluster) as url:
        yield url
