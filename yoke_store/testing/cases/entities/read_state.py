"""Who has read what."""

from yoke_store.errors import StorageNotFoundError
from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect, refused
from yoke_store.testing.room import Room, at, furnish


async def test_unread_counts_what_others_said_aloud(storage: StorageBackend, room: Room) -> None:
    target, edit = await room.say_all(room.ada, 2)
    await storage.relations.create(kind="edit", message_id=edit.id, target_id=target.id)
    await room.think(room.bot, "secret")
    await room.say_all(room.bot, 2)
    expect([await room.unread(each) for each in (room.ada, room.bob, room.bot)], [2, 3, 1])


async def test_one_message_can_be_read_alone_and_only_once(storage: StorageBackend, room: Room) -> None:
    before, message, _ = await room.say_all(room.ada, 3)
    state = await storage.read_states.create(participant_id=room.bob, message_id=message.id)
    expect((state.participant_id, state.message_id), (room.bob, message.id))
    expect(await storage.read_states.create(participant_id=room.bob, message_id=message.id), state)
    expect(await storage.read_states.get(room.bob, message.id), state)
    expect((await storage.read_states.find(room.bob, before.id), await room.unread(room.bob)), (None, 2))
    with refused(StorageNotFoundError, "has not read"):
        await storage.read_states.get(room.bot, message.id)


async def test_marking_covers_all_up_to_a_message_and_never_goes_back(storage: StorageBackend, room: Room) -> None:
    messages = await room.say_all(room.ada, 4, received_at=at(0))
    for through in (messages[2], messages[0]):
        await storage.read_states.mark_read(room.bob, through=through.id)
        read = [await storage.read_states.find(room.bob, each.id) is not None for each in messages]
        expect((read, await room.unread(room.bob), await room.unread(room.bot)), ([True, True, True, False], 1, 4))


async def test_a_late_arrival_is_unread_wherever_it_sorts(storage: StorageBackend, room: Room) -> None:
    last = await room.say(room.ada, "on time")
    await storage.read_states.mark_read(room.bob, through=last.id)
    late = await room.say(room.ada, "late", received_at=at(0))
    await room.say(room.bob, "late, but their own", received_at=at(1))
    expect((await storage.read_states.find(room.bob, late.id), await room.unread(room.bob)), (None, 1))
    await storage.read_states.mark_read(room.bob, through=last.id)
    expect(await room.unread(room.bob), 0)


async def test_a_long_run_of_ones_own_messages_hides_no_unread_one(storage: StorageBackend, room: Room) -> None:
    await room.say(room.ada, "before", received_at=at(0))
    for second in (10, 20, 30):
        run = await room.say_all(room.bot, 45, received_at=at(second))
    await room.say(room.ada, "after", received_at=at(40))
    expect((await room.unread(room.bot), await room.unread(room.ada)), (2, 135))
    inside = [await room.say(room.ada, "inside the run", received_at=at(second)) for second in (15, 20, 10, 15, 30)]
    expect(await room.unread(room.bot), 7)
    await storage.read_states.mark_read(room.bot, through=inside[0].id)
    expect(await room.unread(room.bot), 4)
    await storage.read_states.mark_read(room.bot, through=run[3].id)
    expect(await room.unread(room.bot), 2)


async def test_a_message_lists_its_readers(storage: StorageBackend, room: Room) -> None:
    first, second, third = await room.say_all(room.ada, 3)
    await storage.read_states.mark_read(room.bob, through=second.id)
    await storage.read_states.create(participant_id=room.bot, message_id=second.id)
    for message, readers in ((first, [room.bob]), (second, sorted([room.bob, room.bot])), (third, [])):
        states = (await storage.read_states.list(message_id=message.id)).items
        expect([(each.participant_id, each.message_id) for each in states], [(id, message.id) for id in readers])


async def test_only_a_visible_message_of_ones_own_chat_can_be_read(storage: StorageBackend, room: Room) -> None:
    other = await furnish(storage, "other")
    for message in (await room.think(room.bot, "secret"), await other.say(other.ada, "elsewhere")):
        with refused(StorageNotFoundError, message.id):
            await storage.read_states.mark_read(room.bot, through=message.id)
        with refused(StorageNotFoundError, message.id):
            await storage.read_states.create(participant_id=room.bot, message_id=message.id)


async def test_a_mark_outlasts_its_message_until_read_state_is_deleted(storage: StorageBackend, room: Room) -> None:
    _, marked, alone, _ = await room.say_all(room.ada, 4)
    await storage.read_states.mark_read(room.bob, through=marked.id)
    await storage.read_states.create(participant_id=room.bob, message_id=alone.id)
    await storage.messages.erase([marked.id, alone.id])
    expect(await room.unread(room.bob), 1)
    await storage.read_states.delete(room.bob)
    expect(await room.unread(room.bob), 2)
