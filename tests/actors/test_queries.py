"""Groups that end together share their queries."""

import asyncio

from yoke_store import Actor, Filter, MemoryStorageBackend, Runtime

GROUPS = 100


async def test_settling_many_groups_after_the_stream_has_grown_takes_few_queries(monkeypatch):
    started, release = asyncio.Barrier(GROUPS + 1), asyncio.Event()

    class Answering(Actor):
        async def process(self, ctx, event):
            await started.wait()
            await release.wait()
            ctx.on_success.append("answer")

    async with asyncio.timeout(60), Runtime(storage=MemoryStorageBackend(), actors=[Answering]) as rt:
        await rt.spawn(Answering, "one", subscribe=[Filter("question")])
        await asyncio.gather(*(rt.append("question", group_id=str(number)) for number in range(GROUPS)))
        draining = asyncio.create_task(rt.drain())
        await started.wait()
        await rt.append("noise")
        while (await rt.queue_stats())[0].fan_out_lag:
            await asyncio.sleep(0.01)
        read, queries = rt.storage.driver.read, []
        monkeypatch.setattr(rt.storage.driver, "read", lambda *asked: queries.append(asked) or read(*asked))
        release.set()
        await draining
        assert len(queries) < GROUPS / 5
