import pytest

from tests.http.helpers import served
from yoke_store import MemoryStorageBackend, Runtime


@pytest.fixture
async def client(rt):
    async with served(rt) as client:
        yield client


@pytest.fixture
async def memory():
    """A runtime, for what does not depend on the backend."""
    async with Runtime(storage=MemoryStorageBackend()) as runtime:
        yield runtime
