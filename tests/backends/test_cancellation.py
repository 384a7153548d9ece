"""Cancellation at every await leaks nothing, and harms no other caller."""

import asyncio
import random
import threading
import types
from contextlib import aclosing, suppress

import pytest

from tests.backends.helpers import load_at, outcome, room_at, sessions
from tests.backends.processes import PATIENCE, until
from yoke_store import StorageUnavailableError, backend_from_url


async def cancel_at(step, coroutine, *, late):
    """Cancel at the coroutine's nth suspension: at once, or `late`, when what it waits for has just happened.

    Return whether it got that far.
    """

    @types.coroutine
    def stepping():
        resume, value = coroutine.send, None
        for count in range(100_000):
            try:
                awaited = resume(value)
            except StopIteration:
                return count > step
            if count == step and late and awaited is not None:
                awaited.add_done_callback(lambda _: task.cancel())
            elif count == step:
                asyncio.get_running_loop().call_soon(task.cancel)
            try:
                resume, value = coroutine.send, (yield awaited)
            except BaseException as error:
                resume, value = coroutine.throw, error
        raise AssertionError("it never ends")

    async def run():
        return await stepping()

    task = asyncio.create_task(run())
    assert (await asyncio.wait([task], timeout=PATIENCE))[0]
    return task.cancelled() or task.result()


async def at_every_await(make_coroutine):
    """Yield after each way of cancelling the call."""
    for late in (False, True):
        for step in range(200):
            if not await cancel_at(step, make_coroutine(), late=late):
                break
            yield
        assert 0 < step < 199


async def transact(room):
    async with room.storage.transaction() as tx:
        await room.post("one", tx=tx)
        await tx.messages.list(chat_id=room.id)
        await room.post("two", tx=tx)


async def look(room):
    async with room.storage.snapshot() as snapshot:
        await snapshot.chats.get(room.id)


async def follow(room):
    async with aclosing(room.rt.stream(follow=True)) as events:
        await anext(events)


CALLS = {"post": lambda room: room.post("post"), "read": lambda room: room.texts(), "transaction": transact}
CALLS |= {"snapshot": look, "follow": follow}


async def nothing_is_left(admin, schema, threads):
    await until(lambda: set(threading.enumerate()) <= threads | {t for t in threading.enumerate() if not t.daemon})

    async def disconnected():
        return not await sessions(admin, schema)

    await until(disconnected)


@pytest.mark.parametrize("call", CALLS)
async def test_a_call_cancelled_at_any_await_leaks_nothing(call, sql_url, admin, schema):
    threads = set(threading.enumerate())
    # With a pool of one, a single leak would stop the next call.
    async with room_at(sql_url, pool_size=1) as room, room_at(sql_url) as other:
        await room.post("first")
        async for _ in at_every_await(lambda: CALLS[call](room)):
            await other.post("other")
            await room.post("own")
            texts = await room.texts()
            assert texts[-1] == "own"
            assert texts.count("one") == texts.count("two")
    await nothing_is_left(admin, schema, threads)


async def test_opening_and_closing_cancelled_at_any_await_leak_nothing(sql_url, admin, schema):
    threads = set(threading.enumerate())
    backend = backend_from_url(sql_url)

    async def visit():
        async with backend:
            await backend.principals.create()

    async for _ in at_every_await(visit):
        await nothing_is_left(admin, schema, threads)

    for ticks in range(1, 30):  # Opening runs in a task of its own, whose awaits `cancel_at` does not see.
        with suppress(TimeoutError):
            async with asyncio.timeout(ticks**2 / 20_000):
                await visit()
        await nothing_is_left(admin, schema, threads)


async def test_a_storm_of_timeouts_harms_no_other_caller_in_the_same_commit(sql_url):
    chance = random.Random(1)
    async with load_at(sql_url) as load:

        async def impatient(call):
            with suppress(TimeoutError):
                async with asyncio.timeout(chance.choice([0, 0.0005, 0.002, 0.01, 0.05])):
                    await call

        for _ in range(12):
            calls = [load.writer.write() for _ in range(12)] + [load.rt.storage.list_tenants() for _ in range(4)]
            await asyncio.gather(*map(impatient, calls), load.burst(6))
        assert load.count("stored") == len(load.outcomes) >= 72
        assert await load.audit() == []


async def test_writing_goes_on_after_every_task_was_cancelled(sql_url):
    async with room_at(sql_url) as room:
        for ticks in range(1, 5):
            before = asyncio.all_tasks()
            doomed = asyncio.create_task(room.post("doomed"))
            for _ in range(ticks):
                await asyncio.sleep(0)
            for task in asyncio.all_tasks() - before:
                task.cancel()
            async with asyncio.timeout(PATIENCE):
                with suppress(StorageUnavailableError):  # It may have queued behind the task that is ending.
                    await room.post("meanwhile")
                await outcome(doomed)
                await room.post(f"after {ticks}")
            assert f"after {ticks}" in await room.texts()


async def test_a_read_that_times_out_does_not_abort_its_transaction(postgres_url, admin, schema):
    async with room_at(postgres_url) as room:
        async with room.storage.transaction() as tx:
            await room.post("kept", tx=tx)
            async with admin.transaction():
                await admin.execute(f"LOCK {schema}.yoke_principals")
                with pytest.raises(TimeoutError):
                    await asyncio.wait_for(tx.principals.list(), 0.1)
                await asyncio.sleep(0.1)  # Time for a request to cancel, had one been sent.
        assert await room.texts() == ["kept"]
