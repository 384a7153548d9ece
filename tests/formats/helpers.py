"""A stand-in for the store, and the checks that a provider makes on a request."""

import json
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache

from anthropic.types import MessageParam, TextBlockParam
from openai.types.chat import ChatCompletionMessageParam
from openai.types.responses import ResponseInputItemParam
from pydantic import TypeAdapter

from yoke_store.formats import anthropic, openai_chat, openai_responses
from yoke_store.models.base import decode, encode
from yoke_store.models.content import RedactedPart, TextPart
from yoke_store.models.messages import Message, MessageDraft

FORMATS = [openai_chat, openai_responses, anthropic]
NOW = datetime(2026, 1, 1, tzinfo=UTC)


def name_of(module):
    return module.__name__.rpartition(".")[2]


def stored(drafts, persona=None):
    """Return drafts as a store hands them back: validated, encoded and decoded."""
    messages = []
    for number, given in enumerate(drafts):
        draft = MessageDraft.model_validate(given)
        spoken_by_user = draft.role == "user" and not draft.private
        message = Message(
            id=f"m{number}",
            chat_id=None if draft.private else "chat",
            turn_id="turn",
            persona_id=persona or ("person" if spoken_by_user else "agent"),
            role=draft.role,
            type=draft.type,
            content=draft.content,
            metadata=draft.metadata,
            received_at=NOW,
            created_at=NOW,
            updated_at=NOW,
        )
        messages.append(decode(Message, encode(message).decode()))
    return messages


def posted(role, *content, persona=None, **fields):
    """Return a message that no format loaded."""
    parts = [TextPart(text=part) if isinstance(part, str) else part for part in content]
    return stored([MessageDraft(role=role, content=parts, **fields)], persona)[0]


def visible(messages):
    return [message for message in messages if not message.private]


def redacted(messages):
    erased = {"content": [RedactedPart()], "metadata": None}
    return [message if message.private else message.model_copy(update=erased) for message in messages]


def edited(messages, text):
    update = {"content": [TextPart(text=text)]}
    return [message if message.private else message.model_copy(update=update) for message in messages]


def as_json(value):
    """Serialise for comparison. Python's own equality takes True for 1, and 1 for 1.0."""
    return json.dumps(value, sort_keys=True)


def everything_in(messages):
    return "".join(encode(message).decode() for message in messages)


@cache
def _adapter(kind):
    return TypeAdapter(list[kind])


def _consume(value):
    """The SDKs' iterables are checked only as they are read."""
    if isinstance(value, dict):
        value = value.values()
    elif not isinstance(value, list | Iterator):
        return
    for member in value:
        _consume(member)


def _chat_events(items):
    _consume(_adapter(ChatCompletionMessageParam).validate_python(items))
    for item in items:
        if item["role"] == "tool":
            yield "result", item["tool_call_id"]
            continue
        assert item.get("content") or item.get("tool_calls") or item.get("refusal")
        yield "message", item.get("content")
        for call in item.get("tool_calls") or ():
            assert len(call["id"]) <= 40
            assert call["function"]["arguments"]
            yield "call", call["id"]


def _responses_events(items):
    _consume(_adapter(ResponseInputItemParam).validate_python(items))
    for item in items:
        if item.get("type") == "function_call":
            assert item["arguments"]
            yield "call", item["call_id"]
        elif item.get("type") == "function_call_output":
            yield "result", item["call_id"]
        elif "role" in item:
            assert item["content"]
            if item["role"] == "assistant" and isinstance(item["content"], list):
                assert "id" in item
            yield "message", item["content"]


def _anthropic_events(items):
    _consume(_adapter(MessageParam).validate_python(items))
    for item in items:
        content = item["content"]
        assert content
        blocks = [{"type": "text", "text": content}] if isinstance(content, str) else content
        if blocks[0]["type"] != "tool_result":
            yield "message", None
        for block in blocks:
            if block["type"] == "tool_use":
                assert item["role"] == "assistant"
                yield "call", block["id"]
            elif block["type"] == "tool_result":
                assert item["role"] == "user"
                yield "result", block["tool_use_id"]
            else:
                yield "message", [block]


_EVENTS = {openai_chat: _chat_events, openai_responses: _responses_events, anthropic: _anthropic_events}


def assert_accepted(target, messages, **options):
    """Dump, check the result against the SDK's types and the rules that they leave out, and return it."""
    items = target.dump(messages, **options)
    seen, waiting = set(), set()
    for kind, value in _EVENTS[target](items):
        if kind == "call":
            assert re.fullmatch(r"[A-Za-z0-9_-]+", value)
            assert value not in seen
            seen.add(value)
            waiting.add(value)
        elif kind == "result":
            assert value in waiting
            waiting.remove(value)
        else:
            assert not waiting, "a message comes between a call and its result"
            texts = [value] if isinstance(value, str) else [b["text"] for b in value or () if "text" in b]
            assert all(text.strip() for text in texts)
    if target is anthropic and isinstance(prompt := anthropic.dump_system(messages), list):
        _consume(_adapter(TextBlockParam).validate_python(prompt))
    return items
