"""A post and its event, and those who follow the stream."""

import asyncio

from yoke_store.errors import StorageConflictError
from yoke_store.runtime import Runtime
from yoke_store.testing.checks import expect, refused
from yoke_store.testing.room import Room, follow


async def test_a_post_stores_a_message_a_completed_turn_and_one_event(rt: Runtime, room: Room) -> None:
    await room.say(room.ada, "imported, so with no event")
    message = await rt.conversations.post_message(room.id, "hello", author=room.ada)
    events = [(event.type, event.payload.message_id) async for event in rt.stream()]
    expect(events, [("conversation.message.posted", message.id)])
    turn = await rt.storage.turns.get(message.turn_id)
    expect((turn.status, turn.chat_id, turn.participant_id), ("completed", room.id, room.ada))
    expect((await rt.storage.turns.list(chat_id=room.id)).items[-1], turn)
    expect(await rt.storage.messages.list_for_turn(turn.id), [message])


async def test_the_turn_of_a_post_behaves_like_any_other(rt: Runtime, room: Room) -> None:
    storage = rt.storage
    await storage.turns.delete(room.turns[room.ada])
    first, second = [await rt.conversations.post_message(room.id, text, author=room.ada) for text in "ab"]
    for delete, id in ((storage.turns.delete, first.turn_id), (storage.participants.delete, room.ada)):
        with refused(StorageConflictError, id):
            await delete(id)
    with refused(StorageConflictError, first.turn_id):
        await storage.turns.create(chat_id=room.id, id=first.turn_id)
    added = await storage.messages.create(turn_id=first.turn_id, content="private")
    updated = await storage.turns.update(second.turn_id, metadata={"a": 1})
    expect(await storage.messages.list_for_turn(first.turn_id), [first, added])
    turns = (await storage.turns.list(chat_id=room.id)).items
    expect(([turn.id for turn in turns[2:]], turns[-1]), ([first.turn_id, second.turn_id], updated))


async def test_a_post_that_fails_or_rolls_back_leaves_neither_message_nor_event(rt: Runtime, room: Room) -> None:
    with refused(ZeroDivisionError):
        async with rt.storage.transaction() as tx:
            await rt.conversations.post_message(room.id, "undone", author=room.ada, tx=tx)
            raise ZeroDivisionError
    await rt.storage.participants.leave(room.bob)
    with refused(StorageConflictError, "left"):
        await rt.conversations.post_message(room.id, "refused", author=room.bob)
    expect((await room.transcript(), await rt.storage.events.read()), ([], []))


async def test_racing_posts_of_one_external_id_make_one_message_and_one_event(rt: Runtime, room: Room) -> None:
    posts = [rt.conversations.post_message(room.id, str(n), author=room.ada, external_id="x") for n in range(8)]
    messages = await asyncio.gather(*posts)
    expect(messages, messages[:1] * 8)
    expect((await room.transcript(), await rt.storage.events.last_seq()), ([messages[0].text], 1))


async def test_a_follower_wakes_for_each_commit_and_sees_every_seq_once(rt: Runtime) -> None:
    expect(await follow(rt.storage, [rt.storage]), list(range(1, 21)))
