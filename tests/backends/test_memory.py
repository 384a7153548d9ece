import asyncio

from yoke_store import MemoryStorageBackend


async def test_a_caller_that_only_polls_does_not_starve_a_writer():
    async with MemoryStorageBackend() as storage:
        writing = asyncio.create_task(storage.principals.create())
        seen = [len((await storage.principals.list()).items) for _ in range(20)]
        await writing
    assert seen[-1] == 1
