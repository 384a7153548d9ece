"""Tenants share connections and nothing else."""

from yoke_store.errors import StorageNotFoundError
from yoke_store.records import Scan
from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect, refused
from yoke_store.testing.room import Room, at, furnish


async def test_a_tenant_sees_nothing_of_another(storage: StorageBackend, room: Room) -> None:
    message = await room.say(room.ada, "hello")
    await storage.turns.create(chat_id=room.id, heartbeat_at=at(0))
    other = storage.for_tenant("other")
    expect((storage.tenant, other.tenant), ("default", "other"))
    expect(other.driver, storage.driver, "the driver behind a view")
    for store, id in ((other.chats, room.id), (other.participants, room.ada), (other.messages, message.id)):
        with refused(StorageNotFoundError):
            await store.get(id)
    with refused(StorageNotFoundError):
        await other.messages.create(turn_id=message.turn_id, content="intruding")
    for lister in (other.principals.list, other.personas.list, other.chats.list, other.chats.list_by_activity):
        expect((await lister()).items, [])
    expect((await other.chats.find("slack", "room"), await other.turns.list_orphaned(older_than=0)), (None, []))


async def test_ids_and_unique_keys_are_per_tenant(storage: StorageBackend) -> None:
    views = [storage.for_tenant(name) for name in ("acme", "Acme", "acme/eu")]
    for view in views:
        await view.chats.create(id="c", platform="slack", external_id="C1", title=view.tenant)
    await views[0].chats.update("c", title="changed")
    await views[1].chats.delete("c")
    titles = [[chat.title for chat in (await view.chats.list()).items] for view in views]
    expect(titles, [["changed"], [], ["acme/eu"]])


async def test_only_tenants_that_stored_something_are_listed(storage: StorageBackend) -> None:
    for name in "ba":
        await storage.for_tenant(name).principals.create()
    await storage.for_tenant("only read").principals.list()
    with refused(StorageNotFoundError):
        await storage.for_tenant("only failed").principals.delete("absent")
    expect(await storage.list_tenants(), ["a", "b"])


async def test_deleting_a_tenant_leaves_no_row_of_it_and_every_row_of_others(
    storage: StorageBackend, room: Room
) -> None:
    await room.say(room.ada, "kept")
    doomed = await furnish(storage.for_tenant("doomed"))
    first, second, *_ = await doomed.say_all(doomed.ada, 520)
    await doomed.storage.relations.create(kind="reply", message_id=second.id, target_id=first.id)
    await doomed.storage.read_states.mark_read(doomed.bob, through=first.id)
    for _ in range(2):
        await doomed.storage.delete_tenant()
        expect(await storage.list_tenants(), ["default"])
    for table in storage.driver.tables:
        for index in table.indexes:
            expect(list(await storage.driver.scan("doomed", Scan(index))), [], f"what is left in {index}")
    expect(await room.transcript(), ["kept"])
    with refused(StorageNotFoundError):
        await doomed.say(doomed.ada, "too late")
    again = await furnish(doomed.storage)
    expect((again.id != doomed.id, await again.transcript()), (True, []))
