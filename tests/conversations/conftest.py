import pytest

from yoke_store.check import check


@pytest.fixture
async def checked_afterwards(rt):
    yield
    assert await check(rt.storage) == []
