import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.formats.examples import EXAMPLES, PNG, chat_call, chat_calls
from tests.formats.helpers import FORMATS, as_json, assert_accepted, name_of, stored, visible
from yoke_store.formats import anthropic, openai_chat, openai_responses
from yoke_store.models.items import group_items


def assert_round_trip(source, items):
    assert as_json(source.dump(source.load(items))) == as_json(items)
    assert as_json(source.dump(stored(source.load(items)))) == as_json(items)


def test_a_conversation_comes_back_equal(source):
    assert_round_trip(source, EXAMPLES[source])


def test_every_run_of_items_comes_back_equal_even_from_an_orphan_result(source):
    items = EXAMPLES[source]
    groups = group_items(stored(source.load(items)))
    assert len(groups) == len(items)
    for start in range(len(items)):
        for end in range(start, len(items) + 1):
            messages = [message for group in groups[start:end] for message in group]
            assert source.dump(messages) == items[start:end]


def test_items_loaded_one_at_a_time_stay_apart(source):
    items = [item for item in EXAMPLES[source] for _ in range(2)]
    messages = stored([draft for item in items for draft in source.load([item])])
    assert source.dump(messages) == items
    assert len(group_items(messages)) == len(items)
    assert len(group_items(visible(messages))) == len(visible(messages))


def test_plain_text_needs_no_metadata(source):
    drafts = source.load([{"role": "user", "content": "hi"}, {"role": "assistant", "content": "hello"}])
    assert [(draft.metadata, draft.content[0].extras) for draft in drafts] == [(None, None)] * 2


def scramble(value):
    if isinstance(value, dict | list):
        for member in value.values() if isinstance(value, dict) else value:
            scramble(member)
        value.clear()


def test_drafts_share_nothing_with_the_input_or_the_dump(source):
    items = copy.deepcopy(EXAMPLES[source])
    drafts = source.load(items)
    assert items == EXAMPLES[source]
    scramble(items)
    for target in FORMATS:
        scramble(target.dump(drafts))
    assert drafts == source.load(EXAMPLES[source])


@pytest.mark.parametrize(
    ("source", "types"),
    [
        (openai_chat, {"image", "audio", "file", "reasoning", "tool_call", "tool_response"}),
        (openai_responses, {"image", "reasoning", "tool_call", "tool_response"}),
        (anthropic, {"image", "file", "reasoning", "tool_call", "tool_response"}),
    ],
)
def test_known_blocks_become_typed_parts(source, types):
    found = {part.type for draft in source.load(EXAMPLES[source]) for part in draft.content}
    assert found == types | {"text", "opaque"}


def test_a_data_url_becomes_data_and_a_media_type():
    image = openai_chat.load(EXAMPLES[openai_chat])[1].content[1]
    assert (image.url, image.data, image.media_type) == (None, PNG, "image/png")


def test_a_tool_that_the_provider_ran_is_no_unanswered_call():
    parts = [part for draft in anthropic.load(EXAMPLES[anthropic]) for part in draft.content]
    assert [part.tool_call_id for part in parts if part.type == "tool_call"] == ["c1"]


@pytest.mark.parametrize(
    "item",
    [
        {"role": "assistant"},
        {"role": "assistant", "content": None, "tool_calls": []},
        {"role": "assistant", "content": "", "tool_calls": None},
        {"role": "assistant", "content": None, "refusal": "No."},
        {"role": "assistant", "content": "<think>never closed"},
        {"role": "assistant", "function_call": {"name": "find", "arguments": ""}},
        {"role": "function", "name": "find", "content": None},
        {"role": "user", "content": " "},
        {"role": "user", "content": []},
        {"role": "user", "content": [{"type": "file", "file": {"file_data": "https://example.com/a.pdf"}}]},
        {"role": "tool", "tool_call_id": "", "content": ""},
        chat_calls(chat_call("", arguments=None), {"function": {"name": ""}}),
        chat_calls({"id": "a", "type": "custom", "custom": {"name": "sh", "input": "ls"}}, {"type": "new"}),
    ],
)
def test_an_odd_chat_message_comes_back_equal(item):
    assert_round_trip(openai_chat, [item])


@pytest.mark.parametrize(
    ("item", "part_type"),
    [
        ({"id": "msg_1"}, "opaque"),
        (
            {
                "role": "user",
                "content": [{"type": "input_video_reference", "execution": "server", "file_id": "f"}],
            },
            "video",
        ),
        ({"type": None, "id": "msg_1"}, "opaque"),
        ({"type": "next_year", "role": "user", "content": "hi"}, "opaque"),
        ({"type": "tool_search_call", "call_id": None, "arguments": {}}, "opaque"),
        ({"type": "shell_call", "call_id": "a", "action": {"commands": ["ls"]}}, "tool_call"),
        ({"type": "computer_call", "call_id": "a", "actions": []}, "tool_call"),
        ({"type": "custom_tool_call", "call_id": "a", "name": "sh", "input": "ls"}, "tool_call"),
        ({"type": "computer_call_output", "call_id": "a", "output": {"type": "x"}}, "tool_response"),
        (
            {"role": "user", "content": [{"type": "input_audio", "audio_url": "data:audio/wav;base64,AA"}]},
            "audio",
        ),
        ({"role": "user", "content": [{"type": "input_audio", "input_audio": {"data": "AA"}}]}, "audio"),
    ],
)
def test_an_odd_responses_item_comes_back_equal(item, part_type):
    assert_round_trip(openai_responses, [item])
    assert openai_responses.load([item])[0].content[0].type == part_type


@pytest.mark.parametrize("system", [None, "", "Be brief.", [], [{"type": "text", "text": "Be brief.", "x": 1}]])
def test_anthropics_system_prompt_comes_back_beside_the_messages(system):
    items = [{"role": "system", "content": "In the list."}, {"role": "user", "content": "hi"}]
    messages = stored(anthropic.load(items, system=system))
    assert anthropic.dump(messages) == items
    assert anthropic.dump_system(messages) == system
    assert anthropic.dump_request(messages) == {"messages": items} | ({} if system is None else {"system": system})


texts = st.lists(st.sampled_from(["<think>", "</think>", "<thinking>", " ", "\n", "é", "\0", "a"]), max_size=5)
texts = texts.map("".join)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | texts,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=3,
)
KEYS = ["x", "status", "annotations", "cache_control", "reasoning", "extra_content", "yoke.key", "format"]
links = st.sampled_from(["https://a/b", "data:image/png;base64,AA", "data:;base64,", "data:a,b", "AA", ""])


def shaped(**fields):
    known = {key: st.just(value) if isinstance(value, str) else value for key, value in fields.items()}
    unknown = st.dictionaries(st.sampled_from(KEYS), values, max_size=2)
    return st.builds(dict.__or__, unknown, st.fixed_dictionaries(known))


def messages_of(*blocks, **fields):
    content = texts | st.lists(st.one_of(shaped(type="unknown"), *blocks), max_size=4)
    return shaped(**{"role": st.sampled_from(["user", "assistant", "system"]), "content": content} | fields)


chat_blocks = (shaped(type="text", text=texts), shaped(type="image_url", image_url=shaped(url=links)))
calls = st.lists(shaped(id=texts, function=shaped(name=texts, arguments=st.none() | texts)), max_size=2)
ITEMS = {
    openai_chat: st.one_of(
        messages_of(*chat_blocks, shaped(type="file", file=shaped(file_data=links))),
        messages_of(*chat_blocks, role="assistant", tool_calls=calls, refusal=st.none() | texts),
        shaped(role="tool", tool_call_id=texts, content=st.none() | texts),
    ),
    openai_responses: st.one_of(
        messages_of(shaped(type="output_text", text=texts), shaped(type="input_file", file_data=links)),
        shaped(type="function_call", call_id=texts, name=texts, arguments=texts),
        shaped(type="function_call_output", call_id=texts, output=texts | st.lists(values, max_size=2)),
        shaped(type="reasoning", summary=values, encrypted_content=st.none() | texts),
        shaped(type="unknown"),
    ),
    anthropic: messages_of(
        shaped(type="text", text=texts),
        shaped(type="thinking", thinking=texts, signature=texts),
        shaped(type="document", source=shaped(type="text", data=texts, media_type="text/plain")),
        shaped(type="tool_use", id=texts, name=texts, input=st.dictionaries(texts, values, max_size=2)),
        shaped(type="tool_result", tool_use_id=texts, content=texts | st.lists(values, max_size=2)),
    ),
}


@pytest.mark.parametrize("module", FORMATS, ids=name_of)
@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(data=st.data())
def test_generated_items_come_back_equal_and_convert_for_the_others(module, data):
    items = data.draw(st.lists(ITEMS[module], max_size=4))
    assert_round_trip(module, items)
    for target in FORMATS:
        if target is not module:
            assert_accepted(target, module.load(items))
