"""Prints every row of a database's default tenant, as another process finds it."""

import asyncio
import sys

from tests.conversations.helpers import all_rows
from yoke_store import Runtime, backend_from_url


async def main(url):
    async with Runtime(storage=backend_from_url(url)) as rt:
        print(ascii(await all_rows(rt)))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
