"""Turns, their heartbeats, and orphans."""

from datetime import timedelta

from yoke_store.errors import StorageConflictError, StorageNotFoundError
from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect, refused
from yoke_store.testing.room import Room, at, furnish


async def test_turns_read_back_and_list_by_chat(storage: StorageBackend, room: Room) -> None:
    chat = await storage.chats.ensure("slack", "C1")
    first = await storage.turns.create(chat_id=chat.id, id="z", metadata={"model": "m"}, heartbeat_at=at(0.000001))
    second = await storage.turns.create(chat_id=chat.id, id="a", status="failed")
    expect((first.status, first.participant_id, first.heartbeat_at), ("open", None, at(0.000001)))
    expect((await storage.turns.list(chat_id=chat.id)).items, [first, second])
    changed = await storage.turns.update("z", metadata={"model": "n"})
    expect((changed.metadata, await storage.turns.get("z")), ({"model": "n"}, changed))


async def test_a_turn_belongs_to_a_participant_of_its_own_chat(storage: StorageBackend, room: Room) -> None:
    other = await furnish(storage, "other")
    with refused(StorageNotFoundError, other.ada):
        await storage.turns.create(chat_id=room.id, participant_id=other.ada)


async def test_an_ended_turn_stays_as_it_ended(storage: StorageBackend, room: Room) -> None:
    turns = storage.turns
    for id, end, other, status in (
        (room.turns[room.ada], turns.complete, turns.fail, "completed"),
        (room.turns[room.bob], turns.fail, turns.complete, "failed"),
    ):
        ended = await end(id)
        expect((ended.status, await end(id)), (status, ended))
        for call in (other, turns.heartbeat):
            with refused(StorageConflictError, status):
                await call(id)
        expect(await turns.get(id), ended)


async def test_orphans_are_the_open_turns_with_stale_heartbeats_stalest_first(storage: StorageBackend) -> None:
    chat = await storage.chats.ensure("slack", "C1")
    for id, seconds in (("stale", 39.999999), ("stalest", 0), ("on the line", 40), ("fresh", 99), ("ended", 1)):
        await storage.turns.create(chat_id=chat.id, id=id, heartbeat_at=at(seconds))
    await storage.turns.create(chat_id=chat.id, status="failed", heartbeat_at=at(2))
    await storage.turns.complete("ended")
    orphans = await storage.turns.list_orphaned(older_than=timedelta(seconds=60), now=at(100))
    expect([turn.id for turn in orphans], ["stalest", "stale"])


async def test_a_heartbeat_saves_a_turn_from_being_an_orphan(storage: StorageBackend, room: Room) -> None:
    turn = await storage.turns.create(chat_id=room.id, heartbeat_at=at(0))
    expect(await storage.turns.list_orphaned(older_than=3_600), [turn])
    beaten = await storage.turns.heartbeat(turn.id)
    expect(await storage.turns.get(turn.id), beaten)
    expect(await storage.turns.list_orphaned(older_than=3_600), [])
