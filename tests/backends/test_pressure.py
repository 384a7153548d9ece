"""Crowds of callers, idle followers, transactions left open, and clocks that jump."""

import asyncio
import tracemalloc
from contextlib import aclosing

import pytest

from tests.backends.helpers import load_at, outcome, room_at
from yoke_store import StorageUnavailableError
from yoke_store.backends.sql.pool import Pool
from yoke_store.models import clock


async def test_ten_thousand_callers_are_all_served_in_order_of_arrival(sql_url):
    async with room_at(sql_url) as room:
        posts = await asyncio.gather(*(room.post(str(number)) for number in range(10_000)))
        found = await asyncio.gather(*(room.storage.messages.get(message.id) for message in posts))
        assert found == posts
        assert await room.texts() == [str(number) for number in range(10_000)]


async def test_a_pool_turns_callers_away_only_when_its_queue_stands_still(monkeypatch):
    loop, elapsed = asyncio.get_running_loop(), 0
    time = loop.time
    monkeypatch.setattr(loop, "time", lambda: time() + elapsed)
    pool = Pool(lambda: asyncio.sleep(0, "connection"), lambda _: None, size=1, timeout=100)
    held = await pool.acquire()
    *served, last = [asyncio.create_task(pool.acquire()) for _ in range(6)]
    for waiter in served:
        await asyncio.sleep(0)
        elapsed += 60
        await asyncio.sleep(0)
        pool.release(held)
        held = await waiter
    elapsed += 101
    with pytest.raises(StorageUnavailableError, match="pool_size"):
        await last


async def test_a_follower_that_stops_reading_holds_no_backlog_and_misses_nothing(sql_url):
    payload = "x" * 50_000
    async with room_at(sql_url, pool_size=1) as room, aclosing(room.rt.stream(follow=True)) as events:
        await room.rt.append("big", payload)
        await anext(events)
        tracemalloc.start()
        try:
            for _ in range(20):
                await asyncio.gather(*(room.rt.append("big", payload) for _ in range(10)))
            held, _ = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
        assert held < 200 * len(payload) / 3
        assert [(await anext(events)).seq for _ in range(200)] == list(range(2, 202))


@pytest.mark.parametrize("waiter", ["same backend", "another backend"])
async def test_writers_behind_an_open_transaction_are_told_why_and_readers_go_on(waiter, sql_url):
    async with room_at(sql_url):
        pass
    async with room_at(sql_url, lock_timeout=1) as holder, room_at(sql_url, lock_timeout=1) as other:
        room = holder if waiter == "same backend" else other
        began, done = asyncio.Event(), asyncio.Event()

        async def hold():
            async with holder.storage.transaction() as tx:
                await holder.post("held", tx=tx)
                began.set()
                await done.wait()

        holding = asyncio.create_task(hold())
        await began.wait()
        errors = await asyncio.gather(*(outcome(room.post("waiting")) for _ in range(1_100)))
        assert await room.texts() == []
        done.set()
        await holding
        for error in errors:
            assert isinstance(error, StorageUnavailableError) and not error.may_have_committed
            assert "still open" in str(error)
        await room.post("after")
        assert await room.texts() == ["held", "after"]


async def test_a_clock_that_jumps_reorders_and_loses_nothing(sql_url, monkeypatch):
    now = clock.now_micros
    async with load_at(sql_url) as load, room_at(sql_url) as room:
        jumps = [0, -86_400, 365 * 86_400, -3_600, 0]
        for jump in jumps:
            monkeypatch.setattr(clock, "now_micros", lambda jump=jump: now() + jump * 1_000_000)
            await room.post(str(jump))
            await load.burst()
        assert await room.texts() == list(map(str, jumps))
        assert await load.audit() == []
