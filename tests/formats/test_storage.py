"""The formats on real backends."""

import asyncio

from tests.formats.examples import EXAMPLES
from tests.formats.helpers import as_json, everything_in
from tests.formats.test_samples import assert_equal_dump, assert_only_speech
from yoke_store.models.limits import MAX_AGENT_VIEW


async def views(rt, name, drafts):
    """Store drafts in a chat of their own. Return what their agent sees, and what a second agent does."""
    talk = rt.conversations
    chat = await talk.ensure_chat("test", name)
    person = await talk.join(chat.id, "person")
    agent, other = [await talk.join(chat.id, who, kind="agent") for who in ("agent", "other")]
    await talk.add_turns(chat.id, drafts, author=agent.id, user=person.id)
    return [await rt.storage.messages.list_for_agent_view(chat.id, who.id, MAX_AGENT_VIEW) for who in (agent, other)]


async def test_every_record_comes_back_equal_and_a_second_participant_sees_only_speech(rt, source, records):
    async def check(number, items, options):
        drafts = source.load(items, **options)
        own, others = await views(rt, str(number), drafts)
        assert_equal_dump(source, own, items, options)
        assert [message.content for message in others] == [draft.content for draft in drafts if not draft.private]
        assert_only_speech(others, items)

    await asyncio.gather(*(check(number, *record) for number, record in enumerate(records)))


async def test_a_second_participant_sees_no_secret_of_the_examples(rt, source):
    own, others = await views(rt, "example", source.load(EXAMPLES[source]))
    assert as_json(source.dump(own)) == as_json(EXAMPLES[source])
    assert "SAID" in everything_in(others)
    assert "SECRET" not in everything_in(others)
