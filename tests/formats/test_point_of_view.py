import pytest

from tests.formats.examples import EXAMPLES, PNG
from tests.formats.helpers import as_json, assert_accepted, posted, stored
from yoke_store.formats import openai_chat, openai_responses
from yoke_store.models.content import ImagePart


def test_only_the_speaker_is_the_assistant_and_the_others_are_named(target):
    messages = [
        posted("user", "Lunch?", persona="p1"),
        posted("assistant", "Noon.", persona="p2"),
        posted("user", "Fine.", persona="p3"),
    ]
    assert assert_accepted(target, messages, speaker="p3", names={"p1": "Ada"}) == [
        {"role": "user", "content": "Ada: Lunch?"},
        {"role": "user", "content": "p2: Noon."},
        {"role": "assistant", "content": "Fine."},
    ]


def test_the_speaker_keeps_their_own_tool_traffic(source, target):
    messages = stored(source.load(EXAMPLES[source]))
    dumped = as_json(assert_accepted(target, messages, speaker="agent", names={"person": "Ada"}))
    assert "Ada: SAID look" in dumped
    assert "SECRET one" in dumped


def test_another_speaker_hears_nothing_private(source, target):
    dumped = assert_accepted(target, stored(source.load(EXAMPLES[source])), speaker="guest")
    assert {item["role"] for item in dumped} == {"user"}
    assert "SECRET" not in as_json(dumped)


def test_talk_during_a_tool_call_follows_its_result(source):
    messages = stored(source.load(EXAMPLES[source]))
    first_result = next(index for index, message in enumerate(messages) if message.role == "tool")
    messages.insert(first_result, posted("user", "Meanwhile", persona="guest"))
    dumped = as_json(assert_accepted(source, messages, speaker="agent"))
    assert dumped.index("SECRET one") < dumped.index("guest: Meanwhile")


@pytest.mark.parametrize("order", ["abAB", "aAbB"])
def test_the_speakers_calls_stay_parallel_or_sequential(order):
    items = [
        {"type": "function_call", "call_id": step, "name": "find", "arguments": "{}"}
        if step.islower()
        else {"type": "function_call_output", "call_id": step.lower(), "output": "x"}
        for step in order
    ]
    assert openai_responses.dump(stored(openai_responses.load(items)), speaker="agent") == items


def test_a_picture_without_words_still_has_a_name():
    content = openai_chat.dump([posted("user", ImagePart(data=PNG), persona="Ada")], speaker="agent")[0]["content"]
    assert [block.get("text", block["type"]) for block in content] == ["Ada:", "image_url"]


def test_names_without_a_speaker_are_refused(target):
    with pytest.raises(ValueError, match="names needs a speaker"):
        target.dump([], names={})
