"""Pages and cursors."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from hypothesis import strategies as st

from yoke_store.models.pages import ListOptions
from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect, refused
from yoke_store.testing.generating import Examples
from yoke_store.testing.room import Room, at, furnish, texts, walk


async def _every_list(room: Room) -> list[Callable[..., Any]]:
    """Return each paged query of the entity stores, with at least three items in it."""
    storage = room.storage
    target, *replies = await room.say_all(room.ada, 4, branch_id="b")
    for reply, reader in zip(replies, room.turns, strict=True):
        await storage.relations.create(kind="reply", message_id=reply.id, target_id=target.id)
        await storage.read_states.mark_read(reader, through=reply.id)
    ada = await storage.personas.ensure("slack", "ada")
    for name in "ab":
        await storage.participants.ensure((await storage.chats.ensure("slack", name)).id, ada.id)
        await storage.personas.create(principal_id=ada.principal_id, platform="sms")
    return [
        *(storage.principals.list, storage.personas.list, storage.chats.list, storage.participants.list),
        partial(storage.personas.list, platform="slack"),
        partial(storage.personas.list, principal_id=ada.principal_id),
        partial(storage.chats.list, platform="slack"),
        partial(storage.participants.list, chat_id=room.id),
        partial(storage.participants.list, persona_id=ada.id),
        partial(storage.turns.list, chat_id=room.id),
        partial(storage.messages.list, chat_id=room.id),
        partial(storage.messages.list, chat_id=room.id, branch_id="b"),
        partial(storage.relations.list, chat_id=room.id),
        partial(storage.relations.list, target_id=target.id),
        partial(storage.read_states.list, message_id=target.id),
    ]


async def test_every_list_gives_each_item_once_in_both_directions(room: Room) -> None:
    for lister in await _every_list(room):
        whole = (await lister()).items
        expect(len(whole) >= 3, True, f"{lister} has three items")
        for limit, latest in ((1, False), (2, True), (3, False), (3, True)):
            expect(await walk(lister, limit, latest=latest), whole, f"{lister} in pages of {limit}, {latest=}")


async def test_a_filter_in_the_place_of_the_options_is_refused(room: Room) -> None:
    for lister in await _every_list(room):
        with refused(ValueError, "ListOptions"):
            await lister(room.id)


async def test_a_cursor_is_refused_by_every_other_query(room: Room) -> None:
    listers = await _every_list(room)
    for own in listers:
        cursor = (await own(ListOptions(limit=1))).next_cursor
        for lister in listers:
            with refused(ValueError, "cursor"):
                await lister(ListOptions(cursor=cursor, latest=lister is own))


async def test_a_cursor_is_refused_in_another_chat_or_tenant(storage: StorageBackend, room: Room) -> None:
    other = await furnish(storage, "other")
    await room.say_all(room.ada, 2)
    with refused(ValueError, "cursor"):
        await other.page(ListOptions(cursor=(await room.page(ListOptions(limit=1))).next_cursor))
    cursor = (await storage.chats.list(ListOptions(limit=1))).next_cursor
    with refused(ValueError, "cursor"):
        await storage.for_tenant("other").chats.list(ListOptions(cursor=cursor))


async def test_a_cursor_keeps_its_place_when_items_come_and_go(storage: StorageBackend, room: Room) -> None:
    messages = await room.say_all(room.ada, 4)
    page = await room.page(ListOptions(limit=2))
    await storage.messages.erase([each.id for each in messages[:2]])
    await room.say(room.ada, "late", received_at=at(0))
    await room.say(room.ada, "new")
    expect(texts((await room.page(ListOptions(cursor=page.next_cursor))).items), ["2", "3", "new"])


def test_any_transcript_pages_the_same_at_any_size_in_both_directions(examples: Examples) -> None:
    async def promise(storage: StorageBackend, example: tuple[list[int], int]) -> None:
        seconds, limit = example
        room = await furnish(storage)
        await asyncio.gather(*(room.say(room.ada, str(n), received_at=at(each)) for n, each in enumerate(seconds)))
        expected = [str(n) for n in sorted(range(len(seconds)), key=seconds.__getitem__)]
        for latest in (False, True):
            expect(texts(await walk(room.page, limit, latest=latest)), expected, f"the pages with {latest=}")

    examples.check(st.tuples(st.lists(st.integers(0, 3), max_size=20), st.integers(1, 7)), promise)


def test_any_made_up_cursor_is_refused(examples: Examples) -> None:
    async def promise(storage: StorageBackend, cursor: Any) -> None:
        with refused(ValueError, "cursor"):
            await storage.chats.list(ListOptions(cursor=cursor))

    examples.check(st.text() | st.binary() | st.integers() | st.lists(st.integers()), promise)
