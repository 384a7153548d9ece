"""A transaction commits whole or not at all, and refuses misuse instead of hanging."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from yoke_store.errors import StorageConflictError, StorageError, StorageNotFoundError
from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect, refused
from yoke_store.testing.room import Room, furnish


async def test_a_transaction_reads_its_own_writes_and_commits_them_all(storage: StorageBackend) -> None:
    async with storage.transaction() as tx:
        room = await furnish(tx)
        first, _, _ = await room.say_all(room.ada, 3)
        await tx.messages.delete(first.id)
        expect((await room.transcript(), await room.unread(room.bob)), (["1", "2"], 2))
    expect(await replace(room, storage=storage).transcript(), ["1", "2"])


async def test_an_exception_rolls_back_every_kind_of_write(storage: StorageBackend, room: Room) -> None:
    message, chat = await room.say(room.ada, "kept"), await storage.chats.get(room.id)
    with refused(ZeroDivisionError):
        async with storage.transaction() as tx:
            await tx.messages.delete(message.id)
            await tx.chats.update(room.id, title="changed")
            await replace(room, storage=tx).say(room.ada, "undone", external_id="x")
            raise ZeroDivisionError
    expect((await room.transcript(), await storage.chats.get(room.id)), (["kept"], chat))
    await room.say(room.ada, "its keys are free", external_id="x")


async def test_cancelling_a_transaction_rolls_it_back_and_frees_the_tenant(storage: StorageBackend) -> None:
    wrote = asyncio.Event()

    async def hold() -> None:
        async with storage.transaction() as tx:
            await tx.principals.create(id="p", name="undone")
            wrote.set()
            await asyncio.Event().wait()

    holder = asyncio.create_task(hold())
    await wrote.wait()
    holder.cancel()
    await asyncio.wait([holder])
    expect((await storage.principals.create(id="p", name="kept")).name, "kept")


async def test_a_failed_write_dooms_the_transaction_even_if_it_is_caught(storage: StorageBackend) -> None:
    for id, error in (("p", StorageConflictError), ("", ValueError)):
        with refused(StorageError, "rolled back"):
            async with storage.transaction() as tx:
                await tx.principals.create(id="p")
                with refused(error):
                    await tx.principals.create(id=id)
                with refused(StorageError, "rolled back"):
                    await tx.principals.get("p")
        expect((await storage.principals.list()).items, [])


async def test_a_failed_read_does_not_doom_the_transaction(storage: StorageBackend) -> None:
    async with storage.transaction() as tx:
        with suppress(StorageNotFoundError):
            await tx.principals.get("p")
        created = await tx.principals.create(id="p")
    expect(await storage.principals.get("p"), created)


async def test_nesting_and_writing_through_the_outer_backend_are_refused(storage: StorageBackend) -> None:
    async with storage.transaction() as tx:
        for outer in (storage, tx):
            with refused(StorageError, "nest"):
                async with outer.transaction():
                    pass
        with refused(StorageError, "transaction"):
            await storage.principals.create(id="outer")
        with refused(StorageError, "tenant"):
            tx.for_tenant("other")
    expect((await storage.principals.list()).items, [])


async def test_a_transaction_cannot_be_used_after_its_block(storage: StorageBackend) -> None:
    async with storage.transaction() as tx:
        principals = tx.principals
    for call in (principals.list, principals.create, tx.chats.list):
        with refused(StorageError, "ended"):
            await call()
    expect(await storage.list_tenants(), [], "the tenants after an empty transaction")
