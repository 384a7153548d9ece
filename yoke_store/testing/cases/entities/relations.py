"""Edits, replies and reactions."""

from yoke_store.errors import StorageConflictError, StorageNotFoundError
from yoke_store.models.content import ReactionPart
from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect, refused
from yoke_store.testing.room import Room, furnish


async def test_relations_list_by_chat_by_target_by_kind_and_by_source(storage: StorageBackend, room: Room) -> None:
    first, second, answer, correction = [each.id for each in await room.say_all(room.ada, 4)]
    relations = storage.relations
    edit = await relations.create(kind="edit", message_id=correction, target_id=first)
    to_second = await relations.create(kind="reply", message_id=answer, target_id=second)
    to_first = await relations.create(kind="reply", message_id=answer, target_id=first)
    expect((edit.chat_id, edit.kind, edit.message_id, edit.target_id), (room.id, "edit", correction, first))
    expect(await relations.get(edit.id), edit)
    expect((await relations.list(chat_id=room.id)).items, [edit, to_second, to_first])
    expect((await relations.list(target_id=first)).items, [to_first, edit])
    expect((await relations.list(target_id=first, kind="edit")).items, [edit])
    expect(await relations.list_from(answer), [to_second, to_first])


async def test_a_relation_goes_back_to_a_visible_message_of_its_own_chat(storage: StorageBackend, room: Room) -> None:
    other = await furnish(storage, "other")
    foreign, private = await other.say(other.ada, "elsewhere"), await room.think(room.bot, "secret")
    older, newer = await room.say_all(room.ada, 2)
    for message, target, error in (
        (newer, foreign, ValueError),
        (older, newer, ValueError),
        (newer, newer, ValueError),
        (newer, private, StorageNotFoundError),
        (private, older, StorageNotFoundError),
    ):
        with refused(error):
            await storage.relations.create(kind="reply", message_id=message.id, target_id=target.id)
    expect((await storage.relations.list(chat_id=room.id)).items, [])


async def test_a_relation_is_stored_once_until_it_is_deleted(storage: StorageBackend, room: Room) -> None:
    target, reply = await room.say_all(room.ada, 2)
    relation = await storage.relations.create(kind="reply", message_id=reply.id, target_id=target.id)
    with refused(StorageConflictError, reply.id):
        await storage.relations.create(kind="reply", message_id=reply.id, target_id=target.id)
    await storage.relations.delete(relation.id)
    expect((await storage.relations.list_from(reply.id), await room.transcript()), ([], ["0", "1"]))
    await storage.relations.create(kind="reply", message_id=reply.id, target_id=target.id)


async def test_only_the_author_edits(storage: StorageBackend, room: Room) -> None:
    target, edit = await room.say(room.ada, "mine"), await room.say(room.bob, "yours")
    with refused(StorageConflictError, "author"):
        await storage.relations.create(kind="edit", message_id=edit.id, target_id=target.id)
    expect(await room.unread(room.bot), 2, "the unread count after a refused edit")


async def test_an_author_reacts_once_with_each_emoji(storage: StorageBackend, room: Room) -> None:
    target = await room.say(room.ada, "target")

    async def react(author: str, emoji: str) -> str:
        message = await room.say(author, [ReactionPart(emoji=emoji)])
        return (await storage.relations.create(kind="reaction", message_id=message.id, target_id=target.id)).id

    first, *others = await react(room.bob, "👍"), await react(room.bob, "👎"), await react(room.bot, "👍")
    with refused(StorageConflictError, "👍"):
        await react(room.bob, "👍")
    await storage.relations.delete(first)
    others.append(await react(room.bob, "👍"))
    expect([each.id for each in (await storage.relations.list(target_id=target.id)).items], others)
