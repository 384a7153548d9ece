import asyncio
from contextlib import aclosing
from datetime import timedelta
from unittest.mock import patch

import pytest

from tests.conversations.helpers import events, failing_commits
from yoke_store import Actor, Filter, RetryPolicy, Runtime, StorageNotFoundError, StorageUnavailableError
from yoke_store.models import clock


class Picky(Actor):
    retry = RetryPolicy(attempts=1)

    async def process(self, ctx, event):
        if event.payload == "poison":
            raise KeyError


async def kept(rt):
    return [event.seq for event in await events(rt)]


async def test_only_events_older_than_the_age_go_and_seqs_carry_on(rt):
    with patch.object(clock, "now_micros", return_value=clock.now_micros() - 2 * 3600 * 10**6):
        first = await rt.append("x", id="once")
        await rt.append("x")
    await rt.append("x")
    assert await rt.storage.events.prune(older_than=timedelta(hours=3)) == 0
    assert await rt.storage.events.prune(older_than=timedelta(hours=1)) == 2
    assert await kept(rt) == [3]
    assert await rt.storage.events.prune(older_than=0) == 1
    assert (first.seq, (await rt.append("x", id="once")).seq) == (1, 4)


async def test_a_cursor_older_than_retention_is_an_error_even_in_mid_stream(rt):
    await asyncio.gather(*(rt.append("x") for _ in range(300)))
    async with aclosing(rt.stream(follow=True)) as slow:
        await anext(slow)
        await rt.storage.events.prune(older_than=0)
        with pytest.raises(StorageNotFoundError, match="older than retention"):
            async for _ in slow:
                pass
    with pytest.raises(StorageNotFoundError, match="resume from 300"):
        await events(rt, 299)
    assert await events(rt, 300) == []


async def test_a_large_prune_goes_in_batches_and_resumes(rt):
    await asyncio.gather(*(rt.append("x") for _ in range(1100)))
    with failing_commits(rt, after=1), pytest.raises(StorageUnavailableError):
        await rt.storage.events.prune(older_than=0)
    left = await kept(rt)
    assert 0 < len(left) < 1100
    assert left == list(range(1101 - len(left), 1101))
    pruned, appended = await asyncio.gather(rt.storage.events.prune(older_than=0), rt.append("x"))
    assert (pruned + len(await kept(rt)), appended.seq) == (len(left) + 1, 1101)


async def test_pruning_stops_at_a_cursor_a_dead_letter_and_a_waiting_delivery(make_backend):
    async with Runtime(storage=make_backend(), actors=[Picky]) as rt:

        async def after_pruning():
            await rt.storage.events.prune(older_than=0)
            return await kept(rt)

        await rt.append("x", "before the instance")
        await rt.spawn(Picky, "picky", subscribe=[Filter("x")])
        for payload in ("fine", "poison", "fine"):
            await rt.append("x", payload)
        assert await after_pruning() == [2, 3, 4]  # No worker has passed these yet.
        await rt.drain()
        assert await after_pruning() == [3, 4]
        await rt.dead_letters.retry("picky", 3)
        assert await after_pruning() == [3, 4]
        await rt.drain()
        await rt.dead_letters.discard("picky", 3)
        assert await after_pruning() == []
        await rt.append("x", "unread")
        assert await after_pruning() == [5]
        await rt.instances.delete("picky")
        assert await after_pruning() == []
