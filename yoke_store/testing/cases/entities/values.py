"""What is accepted reads back equal, and what cannot is refused."""

import copy
from datetime import UTC, datetime, timedelta, timezone
from typing import Any

from hypothesis import strategies as st

from yoke_store.models import content
from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect, expect_exactly, refused
from yoke_store.testing.generating import Examples
from yoke_store.testing.room import Room, furnish
from yoke_store.testing.values import AWKWARD, JSON, KEYS, TEXT


async def _round_trip(room: Room, metadata: dict[str, Any]) -> None:
    storage = room.storage
    message = await room.say(room.ada, [content.ToolResponsePart(output=metadata)], metadata=metadata)
    await storage.chats.update(room.id, metadata=metadata)
    await storage.turns.update(message.turn_id, metadata=metadata)
    stored = await storage.messages.get(message.id)
    expect_exactly(stored.metadata, metadata, "a message's metadata")
    expect_exactly(stored.content[0].model_dump()["output"], metadata, "a tool's output")
    expect_exactly((await storage.chats.get(room.id)).metadata, metadata, "a chat's metadata")
    expect_exactly((await storage.turns.get(message.turn_id)).metadata, metadata, "a turn's metadata")


async def test_nul_huge_integers_negative_zero_and_key_order_survive(room: Room) -> None:
    await _round_trip(room, AWKWARD)
    await _round_trip(room, {})


async def test_every_kind_of_content_part_reads_back_equal(storage: StorageBackend, room: Room) -> None:
    parts: list[content.MessageContent] = [
        content.TextPart(text="a\0b", extras={"cache_control": None}),
        content.ImagePart(url="https://example.com/a.png"),
        content.AudioPart(data="AAAA", media_type="audio/wav"),
        content.VideoPart(file_id="f"),
        content.FilePart(data="", filename="a.pdf"),
        content.ReactionPart(emoji="👍"),
        content.ToolCallPart(tool_call_id="1", name="search", arguments='{ "not":  json'),
        content.ToolResponsePart(tool_call_id="1", output=[None], is_error=False),
        content.ReasoningPart(text="", signature="c2ln", provider="p"),
        content.OpaquePart(provider="p", block={"type": "new", "b": None, "a": 1}),
        content.RedactedPart(),
        content.TextPart(text=""),
    ]
    stored = await storage.messages.get((await room.say(room.bot, parts)).id)
    expect_exactly(stored.content, parts)


async def test_a_time_comes_back_in_utc_to_the_microsecond(storage: StorageBackend, room: Room) -> None:
    moment = datetime(2021, 3, 4, 5, 6, 7, 123_457, timezone(timedelta(hours=5, minutes=45)))
    message = await room.say(room.ada, "hello", received_at=moment)
    turn = await storage.turns.create(chat_id=room.id, heartbeat_at=moment)
    for stored in (
        (await storage.messages.get(message.id)).received_at,
        (await storage.turns.get(turn.id)).heartbeat_at,
    ):
        expect(stored.isoformat(), moment.astimezone(UTC).isoformat())


async def test_changing_a_value_passed_in_or_handed_out_changes_nothing_stored(
    storage: StorageBackend, room: Room
) -> None:
    given: dict[str, Any] = {"tags": ["a"]}
    original = copy.deepcopy(given)
    for store, created in (
        (storage.principals, await storage.principals.create(metadata=given)),
        (storage.turns, await storage.turns.create(chat_id=room.id, metadata=given)),
        (storage.messages, await room.say(room.ada, "hello", metadata=given)),
    ):
        for metadata in (given, created.metadata, (await store.get(created.id)).metadata):
            (metadata or {})["tags"].append("changed")
            expect((await store.get(created.id)).metadata, original)


async def test_a_value_that_would_not_read_back_is_refused_by_name(storage: StorageBackend, room: Room) -> None:
    loop: list[Any] = []
    loop.append(loop)
    for bad in (float("nan"), float("inf"), "\ud800", {1: "a"}, (1,), {1}, b"a", datetime.now(UTC), 10**5_000, loop):
        with refused(ValueError, "metadata"):
            await room.say(room.ada, "hello", metadata={"a": bad})
        with refused(ValueError, "metadata"):
            await storage.chats.update(room.id, metadata={"a": bad})
        with refused(ValueError, "metadata"):
            await storage.turns.create(chat_id=room.id, metadata={"a": bad})
    with refused(ValueError, "text"):
        await room.say(room.ada, "\ud800")
    with refused(ValueError, "received_at"):
        await room.say(room.ada, "hello", received_at=datetime.now(UTC).replace(tzinfo=None))
    with refused(ValueError, "content"):
        await room.say(room.ada, [])
    expect((await room.transcript(), (await storage.chats.get(room.id)).metadata), ([], None))


def test_any_json_reads_back_exactly(examples: Examples) -> None:
    async def promise(storage: StorageBackend, metadata: dict[str, Any]) -> None:
        await _round_trip(await furnish(storage), metadata)

    examples.check(st.dictionaries(TEXT, JSON, max_size=4), promise)


def test_any_key_finds_its_record_and_any_text_reads_back(examples: Examples) -> None:
    async def promise(storage: StorageBackend, titles: dict[str, str]) -> None:
        for key, title in titles.items():
            await storage.chats.create(platform="slack", id=key, external_id=key, title=title)
        for key, title in titles.items():
            chat = await storage.chats.get(key)
            expect((chat.id, chat.title, await storage.chats.find("slack", key)), (key, title, chat))

    examples.check(st.dictionaries(KEYS, TEXT, max_size=4), promise)
