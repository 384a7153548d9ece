"""Everything up to a limit is stored, and everything past it is refused."""

from yoke_store.models.limits import MAX_AGENT_VIEW, MAX_ENTITY_BYTES, MAX_MESSAGE_BYTES, MAX_NESTING, MAX_PAGE
from yoke_store.models.pages import ListOptions
from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect, refused
from yoke_store.testing.room import Room
from yoke_store.testing.values import nested


async def test_every_key_may_be_255_bytes_at_once(storage: StorageBackend) -> None:
    key, platform = "é" * 127 + "k", "p" * 64
    storage = storage.for_tenant(key)
    await storage.principals.create(id=key)
    await storage.personas.create(id=key, principal_id=key, platform=platform, external_id=key)
    await storage.chats.create(id=key, platform=platform, external_id=key)
    await storage.participants.create(id=key, chat_id=key, persona_id=key)
    await storage.turns.create(id=key, chat_id=key, participant_id=key)
    said = await storage.messages.create(id=key, turn_id=key, chat_id=key, content="", external_id=key, branch_id=key)
    private = await storage.messages.create(turn_id=key, content="")
    await storage.read_states.mark_read(key, through=key)
    expect((await storage.messages.list(chat_id=key, branch_id=key)).items, [said])
    expect(await storage.messages.list_for_agent_view(key, key, 5), [said, private])
    expect(await storage.messages.find(key, key), said)


async def test_a_key_that_is_empty_too_long_or_holds_nul_is_refused(storage: StorageBackend) -> None:
    for bad in ("", "k" * 256, "é" * 128, "a\0b", "\ud800"):
        with refused(ValueError, "id"):
            await storage.principals.create(id=bad)
        with refused(ValueError, "id"):
            await storage.messages.get(bad)
        with refused(ValueError, "external_id"):
            await storage.chats.ensure("slack", bad)
        with refused(ValueError, "platform"):
            await storage.chats.create(platform=bad)
        with refused(ValueError, "tenant"):
            storage.for_tenant(bad)
    expect(await storage.list_tenants(), [], "the tenants that stored something")


async def test_a_message_may_be_32_mib_and_no_more(storage: StorageBackend, room: Room) -> None:
    text = "0123456789abcdef" * (MAX_MESSAGE_BYTES // 16)
    with refused(ValueError, "32 MiB"):
        await room.say(room.ada, text)
    await room.say(room.ada, text[:-1_024])
    expect([(len(each), text.startswith(each)) for each in await room.transcript()], [(len(text) - 1_024, True)])
    with refused(ValueError, "4 MiB"):
        await storage.chats.update(room.id, title=text[:MAX_ENTITY_BYTES])


async def test_values_may_nest_100_deep_and_no_more(storage: StorageBackend, room: Room) -> None:
    with refused(ValueError, "nesting"):
        await room.say(room.ada, "hello", metadata=nested(MAX_NESTING + 1))
    await room.say(room.ada, "hello", metadata=nested(MAX_NESTING))
    expect([each.metadata for each in (await storage.messages.list(chat_id=room.id)).items], [nested(MAX_NESTING)])


async def test_a_page_may_hold_1000_items_and_no_more(room: Room) -> None:
    await room.say_all(room.ada, MAX_PAGE + 1)
    page = await room.page(ListOptions(limit=MAX_PAGE))
    expect((len(page.items), page.next_cursor is not None), (MAX_PAGE, True), "the page's size, and if more follow")
    expect(await room.unread(room.bob), MAX_PAGE + 1, "the unread count")
    for limit in (0, MAX_PAGE + 1):
        with refused(ValueError, "limit"):
            await room.page(ListOptions(limit=limit))
    for n in (-1, MAX_AGENT_VIEW + 1):
        with refused(ValueError, "100,000"):
            await room.view(room.bot, n)
