import pytest

from yoke_store.integrations.openai_agents import YokeSession


@pytest.mark.parametrize("label", ["edit", "reaction"])
async def test_a_post_is_not_hidden_from_the_agent_by_its_type(rt, label):
    session = YokeSession("labels", rt)
    seats = await session.seats()
    await rt.conversations.post_message(seats.chat_id, "please read this", author=seats.user_id, type=label)
    assert "please read this" in str(await session.get_items())
