"""What was committed is there for the next backend."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from yoke_store.errors import StorageConflictError
from yoke_store.models.pages import ListOptions
from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect, expect_exactly, needs, refused
from yoke_store.testing.desk import Desk, seqs
from yoke_store.testing.room import Room, at, texts
from yoke_store.testing.values import AWKWARD

Factory = Callable[[], StorageBackend]


async def test_entities_keys_cursors_and_order_outlast_the_backend(room: Room, make_backend: Factory) -> None:
    first, _, deleted = await room.say_all(room.ada, 3, received_at=at(0))
    private = await room.think(room.bot, "secret", metadata=AWKWARD)
    await room.storage.messages.delete(deleted.id)
    await room.storage.read_states.mark_read(room.bob, through=first.id)
    await room.storage.for_tenant("other").principals.create()
    cursor = (await room.page(ListOptions(limit=1))).next_cursor
    await room.storage.close()
    async with make_backend() as storage:
        room = replace(room, storage=storage)
        expect(await storage.list_tenants(), ["default", "other"])
        expect_exactly((await storage.messages.get(private.id)).metadata, AWKWARD)
        with refused(StorageConflictError):
            await storage.chats.create(platform="slack", external_id="room")
        await room.say(room.ada, "tied, and stored later", received_at=at(0))
        expect(texts((await room.page(ListOptions(cursor=cursor))).items), ["1", "tied, and stored later"])
        expect(await room.unread(room.bob), 2)


async def test_closing_lets_the_writes_already_begun_finish(room: Room, make_backend: Factory) -> None:
    writes = [asyncio.create_task(room.say(room.ada, text)) for text in "abc"]
    await asyncio.sleep(0)
    await room.storage.close()
    await asyncio.gather(*writes)
    async with make_backend() as storage:
        expect(await replace(room, storage=storage).transcript(), list("abc"))


@needs("stream")
async def test_the_stream_goes_on_from_its_last_seq(storage: StorageBackend, make_backend: Factory) -> None:
    await storage.events.append("a", None)
    await storage.events.prune(older_than=0)
    kept = await storage.events.append("a", None, id="e")
    await storage.close()
    async with make_backend() as reopened:
        expect(await reopened.events.append("a", None, id="e"), kept)
        expect((await reopened.events.append("a", None)).seq, 3)


@needs("queues")
async def test_deliveries_leases_and_cursors_outlast_the_backend(desk: Desk, make_backend: Factory) -> None:
    await desk.send(2)
    [claim] = await desk.claim()
    await desk.storage.events.append("job", "not fanned out yet")
    await desk.storage.close()
    async with make_backend() as storage:
        desk = Desk(storage)
        expect(seqs(await desk.claim()), [], "claims while the lease holds")
        await desk.settle(claim)
        expect(await desk.drain(), {"clerk": [2, 3]})
