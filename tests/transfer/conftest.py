import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.transfer.helpers import exported, populated


@pytest.fixture(scope="session")
def everything():
    """The export of a store that has every kind of record."""

    async def make():
        return await exported(await populated())

    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, make()).result()
