"""Conversations recorded from real providers."""

from tests.formats.helpers import FORMATS, as_json, assert_accepted, stored, visible
from yoke_store.formats import anthropic

SPOKEN_BLOCKS = {"text", "input_text", "output_text"}
HARMLESS_WORDS = {"type", "id", "name", "role", "status", "phase", "detail", "format", "ttl", "prefix"}


def speech_in(items):
    for item in items:
        if item.get("role") in ("user", "assistant") and (content := item.get("content")):
            blocks = [{"type": "text", "text": content}] if isinstance(content, str) else content
            yield from (block["text"] for block in blocks if block["type"] in SPOKEN_BLOCKS)


def keys_with_values(value, key=None):
    if isinstance(value, dict):
        return {found for name, member in value.items() for found in keys_with_values(member, name)}
    return set() if value in (None, "", []) else {key}


def assert_only_speech(messages, items):
    speech = list(speech_in(items))
    for message in messages:
        assert message.role in ("user", "assistant")
        assert keys_with_values(message.metadata) <= HARMLESS_WORDS | {"yoke.piece"}
        for part in message.content:
            assert part.type in ("text", "image", "audio", "video", "file")
            assert keys_with_values(part.extras) <= HARMLESS_WORDS
            if part.type == "text":
                assert any(text.endswith(part.text) for text in speech)
                assert not part.text.lstrip().startswith("<think")


def assert_equal_dump(source, messages, items, options):
    assert as_json(source.dump(messages)) == as_json(items)
    if source is anthropic:
        assert anthropic.dump_system(messages) == options["system"]


def test_every_record_comes_back_equal_and_shows_only_speech(source, records):
    for items, options in records:
        messages = stored(source.load(items, **options))
        assert_equal_dump(source, messages, items, options)
        assert_only_speech(visible(messages), items)


def test_every_record_is_accepted_by_the_other_providers_with_all_its_results(source, records):
    for items, options in records:
        drafts = source.load(items, **options)
        for target in FORMATS:
            if target is not source:
                again = target.load(assert_accepted(target, drafts))
                assert answered_calls(again) == answered_calls(drafts)


def answered_calls(drafts):
    """Name the calls that have a result. A request that continues a stored response has results alone."""
    names, answered = {}, []
    for part in (part for draft in drafts for part in draft.content):
        if part.type == "tool_call":
            names[part.tool_call_id] = part.name
        elif part.type == "tool_response" and part.tool_call_id in names:
            answered.append(names[part.tool_call_id])
    return answered
