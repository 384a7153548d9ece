import asyncio
from contextlib import aclosing

import pytest

from yoke_store import Filter, MemoryStorageBackend, Runtime, StorageNotFoundError


async def test_a_rare_type_is_found_without_reading_the_posts_around_it(rt, room, monkeypatch):
    await rt.append("rare.a", 1)
    await asyncio.gather(*(rt.conversations.post_message(room.id, "hi") for _ in range(300)))
    await rt.append("rare.b", 2)
    await rt.append("rare.a", 3)
    read, rows_read = rt.storage.driver.read, []

    async def counting(tenant, scans):
        found = await read(tenant, scans)
        rows_read.extend(row for rows in found for row in rows)
        return found

    monkeypatch.setattr(rt.storage.driver, "read", counting)
    assert [event.payload async for event in rt.stream(filter=[Filter("rare.a"), Filter("rare.b")])] == [1, 2, 3]
    assert len(rows_read) < 10


async def test_a_rare_wildcard_is_found_without_reading_most_of_the_stream(rt, monkeypatch):
    types = ["order.b", "order", "order.a", "orders", "order.b", "z", "order.c"]
    for number, type in enumerate(types):
        await asyncio.gather(*(rt.append("noise") for _ in range(1_000)))
        await rt.append(type, number)
    read_rows, pages = rt.storage.events.read_rows, []
    monkeypatch.setattr(rt.storage.events, "read_rows", lambda *asked: pages.append(asked) or read_rows(*asked))
    assert [event.payload async for event in rt.stream(filter=[Filter("order.*"), Filter("z")])] == [0, 2, 4, 5, 6]
    assert len(pages) == 2


async def test_a_wildcard_does_not_skip_over_a_gap(monkeypatch):
    async with Runtime(storage=MemoryStorageBackend()) as rt:
        await asyncio.gather(*(rt.append("noise") for _ in range(300)))
        await rt.append("order.lost")
        types_under = rt.storage.events.types_under

        async def after_pruning(prefixes):
            await rt.storage.events.prune(older_than=0)
            return await types_under(prefixes)

        monkeypatch.setattr(rt.storage.events, "types_under", after_pruning)
        with pytest.raises(StorageNotFoundError, match="retention"):
            await anext(rt.stream(filter=Filter("order.*")))


async def test_pruning_events_that_a_follower_skipped_is_no_gap(rt):
    await rt.append("rare", 1)
    await rt.append("other", 2)
    async with aclosing(rt.stream(filter=Filter("rare"), follow=True)) as events, asyncio.timeout(60):
        assert (await anext(events)).payload == 1
        assert await rt.storage.events.prune(older_than=0) == 2
        await rt.append("rare", 3)
        assert (await anext(events)).payload == 3


async def test_a_follower_of_several_types_misses_nothing_committed_between_a_drivers_scans():
    async with Runtime(storage=MemoryStorageBackend()) as rt:
        scan, pending = rt.storage.driver.scan, ["a", "b"]

        async def interrupted(tenant, asked):
            rows = await scan(tenant, asked)
            if asked.prefix in (("a",), ("b",)) and pending:
                # The type just scanned gets the lower seq, and the one still to scan the higher.
                for type in sorted(pending, key=lambda type: (type,) != asked.prefix):
                    await rt.append(type)
                pending.clear()
            return rows

        rt.storage.driver.scan = interrupted
        async with aclosing(rt.stream(filter=[Filter("a"), Filter("b")], follow=True)) as events, asyncio.timeout(60):
            assert [(await anext(events)).seq for _ in range(2)] == [1, 2]


async def test_a_filter_on_a_misspelt_conversation_event_is_refused(rt):
    with pytest.raises(ValueError, match=r"no event 'conversation\.message\.post'.*posted"):
        await anext(rt.stream(filter=Filter("conversation.message.post")))


async def test_a_wildcard_over_very_many_types_tries_the_index_once(monkeypatch):
    async with Runtime(storage=MemoryStorageBackend()) as rt:
        await asyncio.gather(*(rt.append("noise") for _ in range(2_000)))
        await asyncio.gather(*(rt.append(f"a.{number}") for number in range(100)))
        types_under, tries = rt.storage.events.types_under, []
        monkeypatch.setattr(rt.storage.events, "types_under", lambda asked: tries.append(asked) or types_under(asked))
        assert len([event async for event in rt.stream(filter=Filter("a.*"))]) == 100
        assert len(tries) == 1
