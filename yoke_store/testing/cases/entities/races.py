"""Calls that overlap behave as if they had come one at a time."""

import asyncio

from yoke_store.errors import StorageConflictError, StorageNotFoundError
from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect, winners
from yoke_store.testing.room import Room, join


async def test_one_of_many_racers_gets_a_unique_key(storage: StorageBackend, room: Room) -> None:
    expect(len(await winners(storage.principals.create(id="p") for _ in range(8))), 1, "winners of an id")
    chats = await winners(storage.chats.create(platform="slack", external_id="C1") for _ in range(8))
    expect(chats, [await storage.chats.find("slack", "C1")], "winners of a chat's external id")
    messages = await winners(room.say(room.ada, str(n), external_id="x") for n in range(8))
    expect(messages, [await storage.messages.find(room.id, "x")], "winners of a message's external id")


async def test_racing_to_get_or_create_gives_everyone_the_same_record(storage: StorageBackend) -> None:
    chats = await asyncio.gather(*(storage.chats.ensure("slack", "C1") for _ in range(8)))
    members = await asyncio.gather(*(join(storage, chat.id, "U1") for chat in chats))
    expect(members, members[:1] * 8)
    expect([len((await store.list()).items) for store in (storage.chats, storage.principals)], [1, 1])


async def test_racing_updates_of_different_fields_all_hold(storage: StorageBackend, room: Room) -> None:
    await asyncio.gather(storage.chats.update(room.id, title="t"), storage.chats.update(room.id, metadata={"a": 1}))
    chat = await storage.chats.get(room.id)
    expect((chat.title, chat.metadata), ("t", {"a": 1}))


async def test_a_turn_ends_one_way_only(storage: StorageBackend, room: Room) -> None:
    id = room.turns[room.bot]
    expect(await winners([storage.turns.complete(id), storage.turns.fail(id)]), [await storage.turns.get(id)])


async def test_a_bad_write_fails_alone_among_those_that_commit_with_it(storage: StorageBackend, room: Room) -> None:
    await room.say(room.ada, "first", external_id="x")
    outcomes = await asyncio.gather(
        room.say(room.ada, "a"),
        room.say(room.ada, "duplicate", external_id="x", id="m"),
        room.say(room.bob, "b", id="m"),
        storage.messages.create(turn_id="absent", content="no turn"),
        room.say(room.ada, "c"),
        return_exceptions=True,
    )
    failures = {place: type(each) for place, each in enumerate(outcomes) if isinstance(each, BaseException)}
    expect(failures, {1: StorageConflictError, 3: StorageNotFoundError})
    expect((await room.transcript(), await room.unread(room.bot)), (["first", "a", "b", "c"], 4))


async def test_a_cancelled_caller_harms_no_other(room: Room) -> None:
    tasks = [asyncio.create_task(room.say(room.ada, str(n))) for n in range(6)]
    for task in tasks[:3]:
        await asyncio.sleep(0)
        task.cancel()
    await asyncio.wait(tasks)
    expect([task.result().text for task in tasks[3:]], ["3", "4", "5"])
    expect((await room.transcript())[-3:], ["3", "4", "5"])
