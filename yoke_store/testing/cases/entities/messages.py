"""Messages."""

from yoke_store.errors import StorageConflictError, StorageNotFoundError
from yoke_store.models.content import ReactionPart, TextPart
from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect, refused
from yoke_store.testing.room import Room, at, furnish, texts


async def test_a_message_reads_back_with_every_field(storage: StorageBackend, room: Room) -> None:
    given = {"id": "m", "role": "tool", "type": "note", "external_id": "x", "branch_id": "b", "metadata": {"a": [1]}}
    message = await room.say(room.ada, "hello", received_at=at(1), **given)
    persona_id = (await storage.participants.get(room.ada)).persona_id
    implied = {"chat_id": room.id, "turn_id": room.turns[room.ada], "persona_id": persona_id, "received_at": at(1)}
    expect({name: getattr(message, name) for name in given | implied}, given | implied)
    expect(await storage.messages.get("m"), message)
    expect((await storage.messages.list(chat_id=room.id)).items, [message])


async def test_a_message_has_defaults_and_its_text_joins_its_text_parts(storage: StorageBackend, room: Room) -> None:
    created = await room.say(room.ada, [TextPart(text="a"), ReactionPart(emoji="+1"), TextPart(text="b")])
    message = await storage.messages.get(created.id)
    expect((message.text, message.type, message.metadata), ("a\nb", "message", None))
    expect((message.external_id, message.branch_id, message.updated_at), (None, None, message.created_at))


async def test_a_message_takes_the_four_roles_and_only_known_parts(room: Room) -> None:
    roles = ["system", "user", "assistant", "tool"]
    expect([(await room.say(room.bot, "hello", role=role)).role for role in roles], roles)
    with refused(ValueError, "role"):
        await room.say(room.bot, "hello", role="developer")
    with refused(ValueError, "hologram"):
        await room.say(room.bot, [{"type": "hologram"}])


async def test_the_role_follows_from_the_author(storage: StorageBackend, room: Room) -> None:
    turn = await storage.turns.create(chat_id=room.id)
    notice = await storage.messages.create(turn_id=turn.id, chat_id=room.id, content="notice")
    roles = [(await room.say(author, "hello")).role for author in (room.ada, room.bot)]
    expect([*roles, notice.role, notice.persona_id], ["user", "assistant", "system", None])


async def test_a_chat_lists_only_its_own_visible_messages(storage: StorageBackend, room: Room) -> None:
    other = await furnish(storage, "other")
    await other.say(other.ada, "elsewhere")
    private = await room.think(room.bot, "secret")
    await room.say(room.bot, "aloud")
    expect(await room.transcript(), ["aloud"])
    expect((private.chat_id, await storage.messages.get(private.id)), (None, private))


async def test_a_turn_lists_all_its_messages_oldest_first(storage: StorageBackend, room: Room) -> None:
    await room.think(room.bot, "plan")
    await room.say(room.ada, "another turn's")
    await room.say(room.bot, "answer")
    await room.think(room.bot, "late", received_at=at(0))
    expect(texts(await storage.messages.list_for_turn(room.turns[room.bot])), ["late", "plan", "answer"])


async def test_a_message_may_share_its_id_with_its_turn_or_another(storage: StorageBackend, room: Room) -> None:
    own, other = room.turns[room.ada], room.turns[room.bob]
    for text, id in (("first", None), ("second", own), ("third", other)):
        await room.say(room.ada, text, id=id)
    expect(texts(await storage.messages.list_for_turn(own)), ["first", "second", "third"])
    expect(await storage.messages.list_for_turn(other), [])


async def test_a_message_cannot_be_in_another_chat_than_its_turn(storage: StorageBackend, room: Room) -> None:
    other = await furnish(storage, "other")
    with refused(ValueError, "chat_id"):
        await storage.messages.create(turn_id=room.turns[room.ada], chat_id=other.id, content="hello")
    expect(await room.transcript() + await other.transcript(), [])


async def test_an_external_id_is_unique_per_chat_and_never_private(storage: StorageBackend, room: Room) -> None:
    other = await furnish(storage, "other")
    here, there = [await each.say(each.ada, "hello", external_id="x") for each in (room, other)]
    with refused(StorageConflictError, "'x'"):
        await room.say(room.bob, "again", external_id="x")
    with refused(ValueError, "external_id"):
        await room.think(room.bot, "secret", external_id="y")
    expect([await storage.messages.find(each.id, "x") for each in (room, other)], [here, there])
    expect(await storage.messages.find(room.id, "y"), None)


async def test_a_branch_lists_only_its_own_visible_messages(storage: StorageBackend, room: Room) -> None:
    for text, branch in (("trunk", None), ("one", "a"), ("other", "ab"), ("two", "a")):
        await room.say(room.ada, text, branch_id=branch)
    await room.think(room.bot, "secret", branch_id="a")
    expect(texts((await storage.messages.list(chat_id=room.id, branch_id="a")).items), ["one", "two"])
    expect(await room.transcript(), ["trunk", "one", "other", "two"])


async def test_a_deleted_message_leaves_every_view_and_frees_its_keys(storage: StorageBackend, room: Room) -> None:
    await room.say(room.ada, "old", id="m", external_id="x")
    await storage.messages.delete("m")
    expect((await room.transcript(), await room.view(room.ada), await room.unread(room.bob)), ([], [], 0))
    expect(await storage.messages.find(room.id, "x"), None)
    await room.say(room.ada, "new", id="m", external_id="x")
    expect(await room.transcript(), ["new"])


async def test_erasing_takes_edits_and_reactions_along_but_not_replies(storage: StorageBackend, room: Room) -> None:
    target = await room.say(room.ada, "target")
    edit, reply = await room.say(room.ada, "edit"), await room.say(room.bob, "reply")
    reaction = await room.say(room.bot, [ReactionPart(emoji="+1")])
    await storage.relations.create(kind="edit", message_id=edit.id, target_id=target.id)
    await storage.relations.create(kind="reply", message_id=reply.id, target_id=target.id)
    await storage.relations.create(kind="reaction", message_id=reaction.id, target_id=target.id)
    await storage.turns.complete(target.turn_id)
    for message in (target, reply):
        with refused(StorageConflictError, "relations"):
            await storage.messages.delete(message.id)
    await storage.messages.erase([target.id, "absent"])
    expect(await room.transcript(), ["reply"])
    expect((await storage.relations.list(chat_id=room.id)).items, [])
    with refused(StorageNotFoundError):
        await storage.turns.get(target.turn_id)
    expect((await storage.turns.get(reaction.turn_id)).status, "open", "an emptied turn that is still open")
