import asyncio

import pytest

from tests.conversations.helpers import all_rows, texts
from yoke_store import StorageConflictError, StorageNotFoundError


async def test_racing_calls_make_one_chat_and_one_participant(rt):
    talk = rt.conversations
    chats = await asyncio.gather(*(talk.ensure_chat("slack", "C1", title=f"t{n}") for n in range(10)))
    assert len({(chat.id, chat.title) for chat in chats}) == 1
    joined = await asyncio.gather(*(talk.join(chats[0].id, "U1") for _ in range(10)))
    assert len({each.id for each in joined}) == len((await rt.storage.principals.list()).items) == 1


async def test_an_external_id_is_one_persona_on_each_platform(rt):
    talk = rt.conversations
    chats = [await talk.ensure_chat(*key) for key in (("slack", "C1"), ("slack", "C2"), ("irc", "C1"))]
    first, second, elsewhere = [await talk.join(chat.id, "U1") for chat in chats]
    assert len({chat.id for chat in chats}) == 3
    assert first.persona_id == second.persona_id != elsewhere.persona_id


async def test_someone_who_left_cannot_write_until_they_rejoin_with_the_same_id(rt, room):
    talk = rt.conversations
    message = await talk.post_message(room.id, "bye", author=room.ada)
    assert (await talk.leave(room.ada)).left_at is not None
    before = await all_rows(rt)
    for write in (
        lambda: talk.post_message(room.id, "hi", author=room.ada),
        lambda: talk.edit_message(message.id, "hi", author=room.ada),
        lambda: talk.react(message.id, "x", author=room.ada),
        lambda: talk.turn(room.id, author=room.ada).__aenter__(),
    ):
        with pytest.raises(StorageConflictError, match="has left"):
            await write()
    assert await all_rows(rt) == before
    back = await talk.join(room.id, "U1")
    assert (back.id, back.left_at) == (room.ada, None)
    await talk.post_message(room.id, "back", author=room.ada)
    assert texts((await talk.list_messages(room.id)).items) == ["bye", "back"]


async def test_joining_with_a_new_name_renames_and_with_none_does_not(rt, room):
    await rt.conversations.post_message(room.id, "hi", author=room.ada)
    await rt.conversations.join(room.id, "U1", name="Countess")
    await rt.conversations.join(room.id, "U1")
    assert (await rt.conversations.timeline(room.id)).items[0].author_name == "Countess"


async def test_a_refused_join_leaves_no_persona_behind(rt, room):
    before = await all_rows(rt)
    with pytest.raises(StorageNotFoundError, match="'nowhere'"):
        await rt.conversations.join("nowhere", "U9")
    with pytest.raises(ValueError, match="kind"):
        await rt.conversations.join(room.id, "U9", kind="robot")
    assert await all_rows(rt) == before
