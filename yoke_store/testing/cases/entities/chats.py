"""Chats and their participants."""

from yoke_store.errors import StorageConflictError, StorageNotFoundError
from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect, refused
from yoke_store.testing.room import Room, at, furnish


async def test_a_chat_is_found_by_id_by_external_id_and_by_platform(storage: StorageBackend) -> None:
    chat = await storage.chats.create(platform="slack", external_id="C1", title="General", metadata={"a": 1})
    other = await storage.chats.create(platform="sms", external_id="C1")
    expect(await storage.chats.get(chat.id), chat)
    expect([await storage.chats.find("slack", id) for id in ("C1", "c1")], [chat, None])
    expect((await storage.chats.list()).items, [chat, other])
    expect((await storage.chats.list(platform="sms")).items, [other])
    renamed = await storage.chats.update(chat.id, title="Random")
    expect((renamed.title, await storage.chats.get(chat.id)), ("Random", renamed))


async def test_a_taken_external_id_is_refused_by_create_and_returned_by_ensure(storage: StorageBackend) -> None:
    chat = await storage.chats.ensure("slack", "C1", title="First")
    with refused(StorageConflictError, "C1"):
        await storage.chats.create(platform="slack", external_id="C1")
    expect(await storage.chats.ensure("slack", "C1", title="Second"), chat)
    expect((await storage.chats.list()).items, [chat])


async def test_a_platform_is_a_short_lower_case_name(storage: StorageBackend) -> None:
    for bad in ("Slack", "my platform", "-irc", "p" * 65):
        for store in (storage.chats, storage.personas):
            with refused(ValueError, "platform"):
                await store.ensure(bad, "1")
    expect((await storage.chats.ensure("irc.libera_2-eu", "1")).platform, "irc.libera_2-eu")


async def test_chats_list_by_what_was_last_said_aloud(storage: StorageBackend) -> None:
    a, b, c = [await furnish(storage, name) for name in "abc"]
    for room in (c, a, b):
        await room.say(room.ada, "hello")
    await c.think(c.bot, "private, so no activity")
    await a.say(a.ada, "older than what it holds", received_at=at(0))
    first = await storage.chats.list_by_activity(limit=2)
    rest = await storage.chats.list_by_activity(limit=2, cursor=first.next_cursor)
    expect([chat.external_id for chat in first.items + rest.items], ["b", "a", "c"])
    expect(rest.next_cursor, None)


async def test_only_an_empty_chat_can_be_deleted(storage: StorageBackend, room: Room) -> None:
    with refused(StorageConflictError, "participants"):
        await storage.chats.delete(room.id)
    chat = await storage.chats.ensure("slack", "C1")
    turn = await storage.turns.create(chat_id=chat.id)
    with refused(StorageConflictError, "turns"):
        await storage.chats.delete(chat.id)
    await storage.turns.delete(turn.id)
    await storage.chats.delete(chat.id)
    expect(await storage.chats.find("slack", "C1"), None)
    expect([each.id for each in (await storage.chats.list_by_activity()).items], [room.id])
    with refused(StorageNotFoundError, chat.id):
        await storage.turns.create(chat_id=chat.id)


async def test_a_persona_is_in_a_chat_at_most_once(storage: StorageBackend) -> None:
    chat, persona = await storage.chats.ensure("slack", "C1"), await storage.personas.ensure("slack", "U1")
    expect(await storage.participants.find(chat.id, persona.id), None)
    member = await storage.participants.create(chat_id=chat.id, persona_id=persona.id, metadata={"admin": True})
    with refused(StorageConflictError, persona.id):
        await storage.participants.create(chat_id=chat.id, persona_id=persona.id)
    expect(await storage.participants.ensure(chat.id, persona.id), member)
    expect(await storage.participants.find(chat.id, persona.id), member)
    changed = await storage.participants.update(member.id, metadata={"admin": False})
    expect((changed.metadata, await storage.participants.get(member.id)), ({"admin": False}, changed))


async def test_a_participant_needs_a_chat_and_a_persona_of_one_platform(storage: StorageBackend) -> None:
    chat, persona = await storage.chats.ensure("slack", "C1"), await storage.personas.ensure("sms", "U1")
    for chat_id, persona_id in ((chat.id, "absent"), ("absent", persona.id)):
        with refused(StorageNotFoundError, "absent"):
            await storage.participants.create(chat_id=chat_id, persona_id=persona_id)
    with refused(ValueError, "platform"):
        await storage.participants.ensure(chat.id, persona.id)
    expect((await storage.participants.list()).items, [])


async def test_leaving_is_recorded_once_and_rejoining_keeps_the_id(storage: StorageBackend, room: Room) -> None:
    left = await storage.participants.leave(room.ada)
    expect(left.left_at is not None, True, "left_at is set")
    expect(await storage.participants.leave(room.ada), left)
    expect((await storage.participants.list(chat_id=room.id)).items.count(left), 1, "how often they are listed")
    back = await storage.participants.ensure(room.id, left.persona_id)
    expect((back.id, back.left_at), (room.ada, None))
    expect(await storage.participants.get(room.ada), back)


async def test_participants_list_by_chat_or_by_persona(storage: StorageBackend, room: Room) -> None:
    other = await furnish(storage, "other")
    persona_id = (await storage.participants.get(room.ada)).persona_id
    in_chat = await storage.participants.list(chat_id=other.id)
    expect({each.id for each in in_chat.items}, {other.ada, other.bob, other.bot})
    expect([each.id for each in (await storage.participants.list(persona_id=persona_id)).items], [room.ada, other.ada])
    expect(len((await storage.participants.list()).items), 6)
