import codecs
import io
import json

import pytest

from tests.transfer.helpers import exported
from yoke_store import ListOptions, MemoryStorageBackend, Runtime
from yoke_store.check import check
from yoke_store.formats import anthropic, openai_chat, openai_responses
from yoke_store.transfer import HistorySummary, histories, import_histories

CALL = {"id": "c", "type": "function", "function": {"name": "weather", "arguments": "{}"}}
TALK = [
    {"role": "system", "content": "Be brief."},
    {"role": "user", "content": "Weather?"},
    {"role": "assistant", "content": None, "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "c", "content": "-3"},
    {"role": "assistant", "content": "Cold."},
]


def lines(*records):
    return "".join(f"{json.dumps(record)}\n" for record in records).encode()


async def bring(storage, data, format="openai-chat"):
    return await import_histories(storage, io.BytesIO(data), format)


async def assistants(storage):
    agent = await storage.personas.find("import", "assistant")
    chats = (await storage.chats.list(ListOptions(limit=1_000))).items
    return [await storage.participants.find(chat.id, agent.id) for chat in chats]


async def views(storage):
    return [await storage.messages.list_for_agent_view(one.chat_id, one.id, 1_000) for one in await assistants(storage)]


async def test_each_line_becomes_a_chat_that_dumps_as_it_came(rt):
    summary = await bring(rt.storage, lines(TALK, {"messages": TALK[:2], "tools": ["weather"]}))
    assert summary == HistorySummary(conversations=2, messages=7)
    assert [openai_chat.dump(view) for view in await views(rt.storage)] == [TALK, TALK[:2]]
    first, second = await assistants(rt.storage)
    assert second.metadata == {"tools": ["weather"]}
    said = (await rt.conversations.timeline(first.chat_id)).items
    assert [(each.author_name, each.message.text) for each in said] == [("User", "Weather?"), ("Assistant", "Cold.")]
    assert openai_chat.dump(await rt.conversations.window(first.chat_id, first.id, last=1)) == [TALK[0], TALK[-1]]
    assert await rt.storage.events.last_seq() == 0
    assert await check(rt.storage) == []


async def test_an_anthropic_system_prompt_is_kept_private():
    async with Runtime(storage=MemoryStorageBackend()) as rt:
        await bring(rt.storage, lines({"system": "Be brief.", "messages": [TALK[1]]}), "anthropic")
        [[prompt, question]] = await views(rt.storage)
    assert (prompt.text, prompt.private, question.private) == ("Be brief.", True, False)


@pytest.mark.parametrize(
    ("format", "module", "file", "key"),
    [
        ("openai-chat", openai_chat, "tau-bench/conversations.jsonl", None),
        ("openai-chat", openai_chat, "openai-chat-variants/records.jsonl", "messages"),
        ("openai-responses", openai_responses, "openai-responses/records.jsonl", "input"),
        ("anthropic", anthropic, "anthropic-messages/records.jsonl", "messages"),
    ],
)
async def test_real_histories_dump_as_they_came(samples, format, module, file, key):
    data = (samples / file).read_bytes()
    async with MemoryStorageBackend() as storage:
        await bring(storage, data, format)
        dumped = [module.dump(view) for view in await views(storage)]
    assert dumped == [json.loads(line)[key] if key else json.loads(line) for line in data.splitlines()]


async def test_the_same_file_saved_another_way_adds_nothing():
    storage, data = MemoryStorageBackend(), lines(TALK, TALK, TALK[:2])
    assert (await bring(storage, data)).conversations == 3
    before = await exported(storage)
    respelt = codecs.BOM_UTF8 + data.replace(b"\n", b"\r\n\r\n").rstrip()
    assert await bring(storage, respelt) == HistorySummary(skipped=3)
    assert await exported(storage) == before


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (b"[{", "not JSON"),
        (lines(TALK[1]), "one whole conversation"),
        (lines([{"role": "boss", "content": "x"}]), "role"),
        (lines({"messages": TALK, "tools": "x" * 5_000_000}), "limit"),
    ],
    ids=["json", "shape", "item", "size"],
)
async def test_after_a_bad_line_is_mended_a_rerun_adds_only_the_rest(monkeypatch, bad, message):
    monkeypatch.setattr(histories, "PAGE_ROWS", 1)
    async with MemoryStorageBackend() as storage:
        with pytest.raises(ValueError, match=f"^line 3: .*{message}"):
            await bring(storage, lines(TALK) + b"\n" + bad)
        assert await bring(storage, lines(TALK, TALK[:2])) == HistorySummary(1, 2, skipped=1)
        assert [openai_chat.dump(view) for view in await views(storage)] == [TALK, TALK[:2]]


async def test_an_empty_file_is_not_taken_for_a_success():
    with pytest.raises(ValueError, match="empty"):
        await bring(MemoryStorageBackend(), b"\n")
