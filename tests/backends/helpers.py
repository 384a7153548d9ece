"""What the tests of engines share."""

import asyncio
from contextlib import asynccontextmanager

from tests.backends import workload
from tests.backends.audit import drain_and_audit
from tests.backends.processes import PATIENCE
from yoke_store import Runtime, backend_from_url
from yoke_store.testing.room import texts, walk


class Room:
    """One chat on an open runtime."""

    def __init__(self, rt, chat_id):
        self.rt, self.id, self.storage = rt, chat_id, rt.storage

    def post(self, text, **options):
        return self.rt.conversations.post_message(self.id, text, **options)

    async def texts(self):
        return texts(await walk(lambda page: self.storage.messages.list(page, chat_id=self.id)))


@asynccontextmanager
async def room_at(url, **options):
    async with Runtime(storage=backend_from_url(url, **options)) as rt:
        yield Room(rt, (await rt.conversations.ensure_chat("test", "room")).id)


class Load:
    """The soak's workload, in this process."""

    def __init__(self, rt, rooms):
        self.rt, self.rooms, self.outcomes = rt, rooms, []
        self.writer = workload.Writer(rt, rooms, "here", self.outcomes.append)

    async def burst(self, writes=8):
        await asyncio.gather(*(self.writer.write() for _ in range(writes)))

    def count(self, verdict):
        return sum(each == verdict for each, _, _ in self.outcomes)

    async def audit(self):
        return await drain_and_audit(self.rt, self.outcomes)

    @asynccontextmanager
    async def running(self):
        """Keep writing and working during the block."""
        self._writing = True

        async def write():
            while self._writing:
                await self.burst(4)
                await asyncio.sleep(0.02)

        async with asyncio.timeout(PATIENCE * 2), asyncio.TaskGroup() as tasks:
            tasks.create_task(self.rt.run())
            tasks.create_task(write())
            yield
            self.stop_writing()
            await self.rt.stop()

    def stop_writing(self):
        self._writing = False


@asynccontextmanager
async def load_at(url, **options):
    async with workload.runtime(url, lease=2.0, **options) as rt:
        yield Load(rt, await workload.prepare(rt))


async def sessions(admin, name):
    """Return the state of each server session that has this application name."""
    return [row[0] for row in await admin.fetch("SELECT state FROM pg_stat_activity WHERE application_name = $1", name)]


async def outcome(awaitable):
    """Return the result or the exception."""
    return (await asyncio.gather(awaitable, return_exceptions=True))[0]
