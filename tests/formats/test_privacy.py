import pytest

from tests.formats.examples import EXAMPLES
from tests.formats.helpers import (
    as_json,
    assert_accepted,
    edited,
    everything_in,
    posted,
    redacted,
    stored,
    visible,
)
from yoke_store.formats import anthropic, openai_chat, openai_responses
from yoke_store.models.content import ReactionPart


@pytest.fixture
def messages(source):
    return stored(source.load(EXAMPLES[source]))


def test_visible_messages_hold_all_of_the_speech_and_nothing_else(messages):
    assert "SECRET" not in everything_in(visible(messages))
    texts = [(message.private, part.text) for message in messages for part in message.content if part.type == "text"]
    assert all(private != ("SAID" in text) for private, text in texts)


def test_visible_messages_alone_make_a_valid_request(messages, target):
    assert len(assert_accepted(target, visible(messages))) == len(visible(messages))


def test_one_item_is_one_visible_message_however_its_blocks_alternate():
    drafts = anthropic.load([EXAMPLES[anthropic][1]])
    assert [draft.private for draft in drafts] == [True, False, True]
    assert drafts[1].text == "SAID searching\nSAID found"


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("<think>a</think>b", ["b"]),
        ("\n <thinking>a</thinking>\n\nb", ["b"]),
        ("<think>a</think> <thinking>a</thinking>b", ["b"]),
        ("<think>a</thinking>b", []),
        ("<think>a</think>\n", []),
        ("b <think>a</think>", ["b <think>a</think>"]),
    ],
)
def test_a_leading_think_span_is_private(source, text, heard):
    drafts = source.load([{"role": "assistant", "content": text}])
    assert [draft.text for draft in visible(drafts)] == heard


def test_a_harmless_key_is_private_when_it_holds_an_object(source):
    drafts = source.load([{"role": "user", "content": "hi", "status": {"why": "SECRET"}}])
    assert "SECRET" not in everything_in(visible(drafts))


def test_an_unknown_block_is_private_and_stays_with_its_provider(source, target):
    items = [{"role": "user", "content": [{"type": "hologram", "frames": ["SECRET"]}]}]
    assert visible(source.load(items)) == []
    assert target.dump(source.load(items)) == (items if target is source else [])


def test_an_empty_message_is_not_speech(source):
    assert visible(source.load([{"role": "assistant", "content": ""}])) == []


def test_a_refusal_is_speech():
    drafts = openai_chat.load([{"role": "assistant", "content": None, "refusal": "No."}])
    assert [draft.text for draft in visible(drafts)] == ["No."]


def test_redacted_speech_never_returns_and_tool_calls_stay(messages, target):
    dumped = as_json(assert_accepted(target, redacted(messages)))
    assert "SAID" not in dumped
    assert "SECRET one" in dumped


def test_edited_speech_replaces_the_old(messages, target):
    dumped = as_json(assert_accepted(target, edited(messages, "NEW")))
    assert "SAID" not in dumped
    assert dumped.count("NEW") == len(visible(messages))


def test_an_edit_to_blank_text_leaves_a_valid_request(messages, target):
    assert "SAID" not in as_json(assert_accepted(target, edited(messages, " ")))


def test_the_pieces_around_a_tombstone_are_still_one_item():
    item = EXAMPLES[anthropic][1]
    dumped = anthropic.dump(redacted(stored(anthropic.load([item]))))
    assert dumped == [item | {"content": [block for block in item["content"] if block["type"] != "text"]}]


def test_the_remains_of_two_redacted_items_are_not_taken_for_one():
    thinking, text, *_, call = EXAMPLES[anthropic][1]["content"]
    batches = [[{"role": "assistant", "content": content}] for content in ([thinking, text], [text, call])]
    messages = stored([draft for batch in batches for draft in anthropic.load(batch)])
    assert anthropic.dump(redacted(messages)) == [{"role": "assistant", "content": [call]}]


def test_a_reasoning_item_goes_when_the_reply_it_led_to_is_changed():
    _, _, reasoning, *_, reply = EXAMPLES[openai_responses]
    messages = stored(openai_responses.load([reasoning, reply]))
    assert openai_responses.dump(redacted(messages)) == []
    assert openai_responses.dump(edited(messages, "NEW")) == [
        {"type": "message", "role": "assistant", "content": "NEW"}
    ]


def test_a_raw_view_marks_edits_and_leaves_out_reactions(target):
    messages = [
        posted("user", "Monday"),
        posted("user", ReactionPart(emoji="+1"), type="reaction"),
        posted("user", "Tuesday", type="edit"),
    ]
    assert [item["content"] for item in assert_accepted(target, messages)] == ["Monday", "(edited) Tuesday"]
