"""Fixtures for every test. An `async def` test runs under anyio's plugin, on asyncio."""

import asyncio
import inspect
import os
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import asyncpg
import pytest

from tests import postgres
from yoke_store import MemoryStorageBackend, Runtime, backend_from_url


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makeitem(obj):
    if inspect.iscoroutinefunction(obj):
        pytest.mark.anyio(obj)


@pytest.fixture(scope="session")
def samples():
    """The folder of real conversations."""
    folder = os.environ.get("YOKE_SAMPLES")
    if not folder or not Path(folder).is_dir():
        pytest.skip("YOKE_SAMPLES does not name the folder of sample conversations")
    return Path(folder)


@pytest.fixture(scope="session")
def postgres_server():
    with postgres.server_url() as url:
        yield url


# One name for all of a process's tests, since statements and migrations are compiled once for each name.
SCHEMA = f"test_{uuid.uuid4().hex}"


@pytest.fixture
def empty_schema_url(postgres_server):
    """The URL of an empty schema, which is dropped after the test."""
    yield f"{postgres_server}{'&' if '?' in postgres_server else '?'}schema={SCHEMA}"

    async def drop():
        connection = await asyncpg.connect(postgres_server, statement_cache_size=0)
        await connection.execute(f"DROP SCHEMA IF EXISTS {SCHEMA} CASCADE")
        await connection.close()

    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, drop()).result()


@pytest.fixture
def postgres_url(empty_schema_url):
    return empty_schema_url


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/yoke.db"


@pytest.fixture(params=["sqlite", "postgres"])
def sql_url(request):
    """The URL of an empty database on each SQL engine."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture(params=["memory", "sqlite", "postgres"])
def make_backend(request):
    """Makes unopened backends on one empty database, of each kind."""
    if request.param == "memory":
        backend = MemoryStorageBackend()
        return lambda: backend
    url = request.getfixturevalue(f"{request.param}_url")
    return lambda: backend_from_url(url)


@pytest.fixture
async def rt(make_backend):
    async with Runtime(storage=make_backend()) as runtime:
        yield runtime


async def furnish(runtime, name="room"):
    """Make a chat of two people and an agent, and return their ids."""
    talk = runtime.conversations
    chat = await talk.ensure_chat("slack", name)
    ada, bob = await talk.join(chat.id, "U1", name="Ada"), await talk.join(chat.id, "U2", name="Bob")
    bot = await talk.join(chat.id, "B1", name="Bot", kind="agent")
    return SimpleNamespace(id=chat.id, ada=ada.id, bob=bob.id, bot=bot.id)


@pytest.fixture
async def room(rt):
    return await furnish(rt)
