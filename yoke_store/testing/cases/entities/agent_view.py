"""What one participant may see."""

from yoke_store.errors import StorageNotFoundError
from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect, refused
from yoke_store.testing.room import Room, at, furnish


async def test_other_participants_never_see_a_private_message(storage: StorageBackend, room: Room) -> None:
    authorless = await storage.turns.create(chat_id=room.id)
    await room.say(room.ada, "question")
    await room.think(room.bot, "tool call")
    await room.think(room.ada, "draft")
    await storage.messages.create(turn_id=authorless.id, content="nobody's")
    await room.say(room.bot, "answer")
    expect(await room.view(room.bob), ["question", "answer"])
    expect(await room.view(room.bot), ["question", "tool call", "answer"])
    expect(await room.view(room.ada), ["question", "draft", "answer"])


async def test_a_persona_takes_nothing_private_into_its_other_chats(storage: StorageBackend, room: Room) -> None:
    other = await furnish(storage, "other")
    await room.think(room.bot, "secret")
    expect(await other.view(other.bot), [])
    for chat_id, participant_id in ((other.id, room.bot), (room.id, "absent"), ("absent", room.bot)):
        with refused(StorageNotFoundError, participant_id):
            await storage.messages.list_for_agent_view(chat_id, participant_id, 10)


async def test_the_last_n_are_counted_after_merging_and_filtering(room: Room) -> None:
    for number in range(4):
        await room.say(room.ada, f"said {number}", received_at=at(number))
        await room.think(room.bot, f"thought {number}", received_at=at(number))
        await room.think(room.bob, "not the bot's", received_at=at(number))
    everything = [f"{verb} {number}" for number in range(4) for verb in ("said", "thought")]
    for n in (0, 1, 3, 8, 9):
        expect(await room.view(room.bot, n), everything[max(0, 8 - n) :], f"the last {n}")


async def test_a_view_may_be_longer_than_a_page(room: Room) -> None:
    await room.think(room.bot, "prompt", received_at=at(0))
    await room.say_all(room.ada, 1_010, received_at=at(0))
    everything = ["prompt", *map(str, range(1_010))]
    expect(await room.view(room.bot, 100_000), everything)
    expect(await room.view(room.bot, 1_001), everything[-1_001:])
