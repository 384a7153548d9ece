import asyncio
from contextlib import ExitStack, aclosing
from unittest.mock import patch

import pytest

from tests.backends.processes import Child
from tests.conftest import furnish
from tests.conversations.helpers import events
from tests.stream.writer_process import POSTS, PROCESSES, WRITERS, post_in_crowds
from yoke_store import Filter, Runtime, StorageConflictError, StorageError, StorageUnavailableError, backend_from_url


async def take(stream, count):
    async with aclosing(stream), asyncio.timeout(200):
        return [await anext(stream) for _ in range(count)]


async def test_a_reader_resumes_from_any_seq_across_pages(rt):
    await asyncio.gather(*(rt.append("x", n) for n in range(512)))
    for after in (0, 1, 255, 256, 511, 512):
        assert [event.seq for event in await events(rt, after)] == list(range(after + 1, 513))
    with pytest.raises(ValueError, match="after"):
        await events(rt, -1)


async def test_without_follow_the_stream_ends_though_its_reader_keeps_appending(rt):
    await asyncio.gather(*(rt.append("x") for _ in range(300)))
    seen = 0
    async for event in rt.stream():
        seen += 1
        if event.seq % 50 == 0:
            await rt.append("x")
    assert seen == 300


async def test_a_follower_sees_its_own_tenants_old_and_new_events_beside_32_writers(rt):
    await rt.append("x")
    following = asyncio.create_task(take(rt.stream(filter=Filter("x"), follow=True), 161))

    async def write():
        for _ in range(5):
            await rt.for_tenant("acme").append("x", "theirs")
            await rt.append("x")

    await asyncio.gather(*(write() for _ in range(32)))
    assert [(event.seq, event.payload) for event in await following] == [(seq, {}) for seq in range(1, 162)]


async def test_a_follower_beside_32_writers_in_two_processes_sees_every_seq_once_in_order(sql_url):
    async with Runtime(storage=backend_from_url(sql_url)) as rt:
        room, total = await furnish(rt), PROCESSES + PROCESSES * WRITERS * POSTS
        with ExitStack() as stack:
            writers = [stack.enter_context(Child(post_in_crowds, sql_url, f"{n}")) for n in range(PROCESSES)]
            seen = await take(rt.stream(follow=True), total)
            assert [await writer.exit_code() for writer in writers] == [0] * PROCESSES
        assert [event.seq for event in seen] == list(range(1, total + 1))
        assert seen == await events(rt)
        messages = (await rt.conversations.list_messages(room.id, limit=1000)).items
        assert [event.payload.message_id for event in seen[PROCESSES:]] == [message.id for message in messages]
        by_writer = {}
        for writer, n in (message.text.split() for message in messages):
            by_writer.setdefault(writer, []).append(int(n))
        assert list(by_writer.values()) == [list(range(POSTS))] * 32


async def test_an_idle_follower_wakes_for_each_write_through_another_backend(sql_url):
    async with (
        Runtime(storage=backend_from_url(sql_url)) as rt,
        Runtime(storage=backend_from_url(sql_url)) as other,
        aclosing(rt.stream(follow=True)) as stream,
        asyncio.timeout(60),
    ):
        for n in range(3):
            waiting = asyncio.ensure_future(anext(stream))
            await asyncio.sleep(0.05)
            assert not waiting.done()
            await other.append("x", n)
            assert (await waiting).payload == n


async def test_a_follower_outlasts_an_outage_and_a_plain_reader_reports_it(rt):
    await rt.append("x")
    read, failures = rt.storage.driver.read, [StorageUnavailableError("injected") for _ in range(2)]

    async def flaky(*args):
        if failures:
            raise failures.pop()
        return await read(*args)

    with patch.object(rt.storage.driver, "read", flaky):
        with pytest.raises(StorageUnavailableError):
            await events(rt)
        assert [event.seq for event in await take(rt.stream(follow=True), 1)] == [1]
    assert not failures


async def test_closing_the_backend_ends_a_follower_with_an_error(make_backend):
    async with Runtime(storage=make_backend()) as rt:
        following = asyncio.create_task(take(rt.stream(follow=True), 1))
        await asyncio.sleep(0.05)
    with pytest.raises(StorageError, match="not open"):
        await following


async def test_closing_a_follower_stops_its_listening_at_once(rt):
    await rt.append("one")
    async with aclosing(rt.stream(follow=True)) as following:
        await anext(following)
        assert rt.storage.scope.database.wakeups._listeners
    assert not rt.storage.scope.database.wakeups._listeners


@pytest.mark.parametrize("follow", [False, True])
async def test_a_cursor_ahead_of_the_stream_is_an_error(rt, follow):
    await rt.append("one")
    with pytest.raises(StorageConflictError, match="cursor 2 is ahead of the stream"):
        await anext(rt.stream(after=2, follow=follow))


async def test_a_follower_is_told_when_its_tenant_is_deleted(rt):
    await rt.append("one")
    await rt.storage.events.prune(older_than=0)  # The deletion is then one commit, of the head alone.
    waiting = asyncio.ensure_future(anext(rt.stream(after=1, follow=True)))
    await asyncio.sleep(0.1)
    await rt.storage.delete_tenant()
    with pytest.raises(StorageConflictError, match="ahead of the stream"):
        await asyncio.wait_for(waiting, 60)
