import pytest

from tests.conftest import wait_for
from tests.transfer.helpers import exported, populated


@pytest.fixture(scope="session")
def everything():
    """The export of a store that has every kind of record."""

    async def make():
        return await exported(await populated())

    return wait_for(make())
