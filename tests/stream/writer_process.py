"""Posts from many tasks at once, starting when every other process of its kind is ready."""

import asyncio
from contextlib import aclosing

from tests.conftest import furnish
from yoke_store import Filter, Runtime, backend_from_url

PROCESSES, WRITERS, POSTS = 2, 16, 20


async def post_in_crowds(_pipe, url, name):
    async with Runtime(storage=backend_from_url(url)) as rt:
        room = await furnish(rt)
        await rt.append("ready")
        async with aclosing(rt.stream(filter=Filter("ready"), follow=True)) as ready:
            for _ in range(PROCESSES):
                await anext(ready)

        async def write(writer):
            for n in range(POSTS):
                await rt.conversations.post_message(room.id, f"{name}/{writer} {n}", author=room.ada)

        await asyncio.gather(*map(write, range(WRITERS)))
