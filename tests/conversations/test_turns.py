import asyncio

import pytest

from tests.conftest import furnish
from tests.conversations.helpers import all_rows, assistant, calls, events, result, system, texts, user
from yoke_store import Actor, Filter, RetryPolicy, Runtime, StorageConflictError, ToolResponsePart, WorkerOptions
from yoke_store.formats import openai_chat


async def test_only_what_a_turn_posts_is_visible_and_announced(rt, room):
    async with rt.conversations.turn(room.id, author=room.bot) as turn:
        thought, said = await turn.add("hmm"), await turn.post("hello")
        output = await turn.add([ToolResponsePart(tool_call_id="a", output=1)])
        assert (await rt.storage.turns.get(turn.id)).status == "open"
        assert (await rt.conversations.list_messages(room.id)).items == [said]
    assert (await rt.storage.turns.get(turn.id)).status == "completed"
    assert (thought.chat_id, thought.role, output.role) == (None, "assistant", "tool")
    assert await rt.storage.messages.list_for_turn(turn.id) == [thought, said, output]
    assert [event.payload.message_id for event in await events(rt)] == [said.id]
    with pytest.raises(StorageConflictError, match="has completed"):
        await turn.post("too late")


@pytest.mark.parametrize("error", [KeyError, asyncio.CancelledError])
async def test_a_turn_that_raises_ends_failed_and_keeps_what_it_said(rt, room, error):
    with pytest.raises(error):
        async with rt.conversations.turn(room.id, author=room.bot) as turn:
            await turn.post("said")
            raise error
    assert (await rt.storage.turns.get(turn.id)).status == "failed"
    assert texts((await rt.conversations.list_messages(room.id)).items) == ["said"]


async def test_an_open_turn_keeps_its_heartbeat(make_backend):
    async with Runtime(storage=make_backend(), worker=WorkerOptions(orphan_after=0.04)) as rt:
        room = await furnish(rt)
        async with rt.conversations.turn(room.id, author=room.bot) as turn, asyncio.timeout(60):
            beats = set()
            while len(beats) < 3:
                beats.add((await rt.storage.turns.get(turn.id)).heartbeat_at)
                await asyncio.sleep(0.01)
        assert await rt.storage.turns.list_orphaned(older_than=0) == []


async def test_add_turns_credits_speech_to_the_user_and_the_rest_to_the_author(rt, room):
    items = [system("p"), user("q"), calls("a"), result("a"), assistant("r")]
    messages = await rt.conversations.add_turns(room.id, openai_chat.load(items), author=room.bot, user=room.ada)
    turns = [await rt.storage.turns.get(message.turn_id) for message in messages]
    assert [turn.participant_id for turn in turns] == [room.bot, room.ada, room.bot, room.bot, room.bot]
    assert {turn.status for turn in turns} == {"completed"}
    assert [event.payload.author_participant_id for event in await events(rt)] == [room.ada, room.bot]


async def test_a_users_words_in_an_agents_turn_are_refused_with_all_their_batch(rt, room):
    drafts = openai_chat.load([assistant("a"), user("u")])
    async with rt.conversations.turn(room.id, author=room.bot) as turn:
        before = (await all_rows(rt)).get("messages")
        with pytest.raises(ValueError, match="user="):
            await turn.extend(drafts)
        with pytest.raises(ValueError, match="user="):
            await rt.conversations.add_turns(room.id, drafts, author=room.bot)
        assert (await all_rows(rt)).get("messages") == before
        assert texts(await turn.extend(drafts[:1])) == ["a"]


async def test_a_bad_draft_is_named_by_its_index(rt, room):
    with pytest.raises(ValueError, match="draft 1"):
        await rt.conversations.add_turns(room.id, [{"content": "ok"}, {"content": []}], author=room.bot)


@pytest.mark.parametrize("fails_inside", [True, False])
async def test_a_retried_turn_speaks_once_and_still_sees_its_tool_call(make_backend, fails_inside):
    items, attempts = [calls("a", text="looking"), result("a")], []

    class Agent(Actor):
        retry = RetryPolicy(delay=0)

        async def process(self, ctx, event):
            attempts.append(event)
            async with ctx.conversations.turn(room.id) as turn:
                for item in items:
                    await turn.extend(openai_chat.load([item]))
                if fails_inside and len(attempts) == 1:
                    raise KeyError
            if len(attempts) == 1:
                raise KeyError

    async with Runtime(storage=make_backend(), actors=[Agent]) as rt:
        room = await furnish(rt)
        await rt.spawn(Agent, "agent", participant=room.bot, subscribe=[Filter("go")])
        await rt.append("go")
        await rt.drain()
        assert len(attempts) == 2
        assert openai_chat.dump(await rt.conversations.window(room.id, room.bot)) == items
