"""Latency and event-loop stalls, with 16 writers and 16 readers at once in one process."""

import asyncio
import random
import time

from benchmarks.scale.application import TEXT

_CALLERS = 16
_SECONDS = 5
_TICK = 0.001


async def mixed_load(store):
    """Return the seconds that each call took, by kind."""
    deadline, choose = time.perf_counter() + _SECONDS, random.Random(1).choice

    def post():
        chat, bot = choose(store.seats)
        return store.talk.post_message(chat, TEXT, author=bot)

    async def repeat(call, expected=0):
        taken = []
        while (start := time.perf_counter()) < deadline:
            await call()
            taken.append(time.perf_counter() - start - expected)
        return taken

    async def together(call):
        return [
            seconds for taken in await asyncio.gather(*(repeat(call) for _ in range(_CALLERS))) for seconds in taken
        ]

    kinds = {
        "Post to any small chat": together(post),
        "Last 50 of the huge chat": together(lambda: store.talk.list_messages(store.huge.chat, latest=True)),
        "Event-loop stall: how late a 1 ms timer is": repeat(lambda: asyncio.sleep(_TICK), _TICK),
    }
    return dict(zip(kinds, await asyncio.gather(*kinds.values()), strict=True))
