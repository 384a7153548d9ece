"""Faults that show only between two drivers on one database."""

import asyncio
from collections import defaultdict
from contextlib import asynccontextmanager, nullcontext

from tests.contract.broken import caught_by
from yoke_store.backends.memory import MemoryDriver
from yoke_store.records import Driver


class SharedDriver(MemoryDriver):
    """A sound durable driver, whose disk is an object and whose writes take a moment."""

    durable = True
    watch = Driver.watch

    class Disk:
        def __init__(self):
            self.tenants, self.locks = {}, defaultdict(asyncio.Lock)

    def __init__(self, disk):
        super().__init__()
        self._tenants, self.locks = disk.tenants, disk.locks

    @asynccontextmanager
    async def lock(self, tenant, idle_limit):
        async with self.locks[tenant]:
            yield self

    async def write(self, tenant, changes):
        await asyncio.sleep(0)
        await super().write(tenant, changes)


@caught_by("sharing")
class AUniqueKeyIsNotEnforcedUnderARace(SharedDriver):
    """The lock is on the head row, so a tenant that has none yet is not locked."""

    def lock(self, tenant, idle_limit):
        return super().lock(tenant, idle_limit) if tenant in self._tenants else nullcontext(self)


@caught_by("sharing")
class TheLockIsPerProcess(SharedDriver):
    def __init__(self, disk):
        super().__init__(disk)
        self.locks = defaultdict(asyncio.Lock)


@caught_by("sharing")
class AGuardedWriteIgnoresTheLock(SharedDriver):
    async def write_if_unchanged(self, tenant, changes, revision):
        if unchanged := (await self.revisions()).get(tenant) == revision:
            await MemoryDriver.write(self, tenant, changes)
        return unchanged


@caught_by("sharing")
class ReadsAreCachedUntilItsOwnNextWrite(SharedDriver):
    def __init__(self, disk):
        super().__init__(disk)
        self.cache = {}

    async def scan(self, tenant, scan):
        if (tenant, scan) not in self.cache:
            self.cache[tenant, scan] = await super().scan(tenant, scan)
        return self.cache[tenant, scan]

    async def write(self, tenant, changes):
        await super().write(tenant, changes)
        self.cache.clear()


@caught_by("sharing")
class OtherProcessesNeverWakeAFollower(SharedDriver):
    hangs = True
    watch = MemoryDriver.watch


@caught_by("reopening")
class OpeningRecreatesTheTables(SharedDriver):
    async def open(self):
        self._tenants.clear()
