import asyncio
from contextlib import asynccontextmanager

from tests.backends.processes import PATIENCE
from yoke_store import Actor, Filter, RetryPolicy

WORK = [Filter("work")]
QUICK = RetryPolicy(attempts=3, delay=0.01)


async def drain(*runtimes):
    async with asyncio.timeout(PATIENCE):
        await asyncio.gather(*(rt.drain() for rt in runtimes))


@asynccontextmanager
async def working(rt):
    task = asyncio.create_task(rt.run())
    try:
        yield task
    finally:
        async with asyncio.timeout(PATIENCE):
            await rt.stop()
            await task


async def append_all(rt, payloads, **hints):
    return await asyncio.gather(*(rt.append("work", payload, **hints) for payload in payloads))


async def events_of(rt, type):
    return [event async for event in rt.stream(filter=Filter(type))]


async def payloads_of(rt, type):
    return [event.payload for event in await events_of(rt, type)]


async def letters(rt):
    return (await rt.dead_letters.list()).items


def posts_in(chat_id, **options):
    return [Filter("conversation.message.posted", where={"payload.conversationId": chat_id}, **options)]


def recorder():
    """Make an actor that notes in `seen` each instance and payload that it runs."""

    class Recorder(Actor):
        seen = []  # noqa: RUF012

        async def process(self, ctx, event):
            self.seen.append((ctx.instance_id, event.payload))

        @classmethod
        def payloads(cls, instance_id=None):
            return [payload for id, payload in cls.seen if instance_id in (None, id)]

    return Recorder
