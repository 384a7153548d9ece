import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from tests.conftest import furnish
from tests.conversations.helpers import all_rows, at, events, texts, verbs
from yoke_store import Runtime, StorageConflictError, StorageError, StorageNotFoundError, backend_from_url
from yoke_store.models import clock


async def test_a_post_is_a_message_in_a_completed_turn_and_an_event_of_ids(rt, room):
    message = await rt.conversations.post_message(room.id, "hi", author=room.ada, branch_id="b", metadata={"k": 1})
    assert await rt.conversations.get_message(message.id) == message
    turn = await rt.storage.turns.get(message.turn_id)
    assert (turn.chat_id, turn.participant_id, turn.status) == (room.id, room.ada, "completed")
    [event] = await events(rt)
    assert (event.type, event.source) == ("conversation.message.posted", None)
    assert event.payload.model_dump(by_alias=True) == {
        "conversationId": room.id,
        "messageId": message.id,
        "messageType": "message",
        "authorParticipantId": room.ada,
        "branchId": "b",
    }


async def test_the_role_follows_the_authors_kind_unless_given(rt, room):
    post = rt.conversations.post_message
    roles = [(await post(room.id, "x", author=author)).role for author in (room.ada, room.bot, None)]
    assert roles == ["user", "assistant", "system"]
    assert (await post(room.id, "x", author=room.bot, role="system")).role == "system"


async def test_queue_hints_and_the_portal_reach_every_kind_of_event(rt, room):
    talk, hints = rt.portal("slack").conversations, {"correlation": "c", "priority": -3, "group_id": "g"}
    message = await talk.post_message(room.id, "hi", author=room.ada, **hints)
    await talk.edit_message(message.id, "ho", author=room.ada, **hints)
    await talk.react(message.id, "x", author=room.ada, **hints)
    await talk.unreact(message.id, "x", author=room.ada, **hints)
    await talk.redact(message.id, **hints)
    assert await verbs(rt) == ["posted", "edited", "reacted", "unreacted", "redacted"]
    stamps = {(e.source.kind, e.source.instance_id, e.correlation, e.priority, e.group_id) for e in await events(rt)}
    assert stamps == {("portal", "slack", "c", -3, "g")}


async def test_a_refused_post_names_the_cause_and_writes_nothing(rt, room):
    other = await furnish(rt, "other")
    elsewhere = await rt.conversations.post_message(other.id, "x")
    before = await all_rows(rt)
    for change, error, cause in (
        ({"chat_id": "nowhere"}, StorageNotFoundError, "chat 'nowhere'"),
        ({"author": other.ada}, StorageNotFoundError, "is not in chat"),
        ({"reply_to": "nothing"}, StorageNotFoundError, "message 'nothing'"),
        ({"reply_to": elsewhere.id}, ValueError, "another chat"),
        ({"body": []}, ValueError, "content"),
        ({"body": "\ud800"}, ValueError, "text"),
        ({"metadata": {"n": float("nan")}}, ValueError, "metadata"),
        ({"external_id": "x" * 256}, ValueError, "255"),
        ({"received_at": at(0).replace(tzinfo=None)}, ValueError, "received_at"),
        ({"received_at": datetime.now(UTC) + timedelta(days=2)}, ValueError, "more than a day"),
        ({"priority": "high"}, ValueError, "priority"),
    ):
        with pytest.raises(error, match=cause):
            await rt.conversations.post_message(**{"chat_id": room.id, "body": "x", "author": room.ada} | change)
    assert await all_rows(rt) == before


async def test_a_bad_post_fails_alone_among_its_neighbours(rt, room):
    posts = [rt.conversations.post_message(room.id, f"{n}", reply_to="gone" if n % 3 == 0 else None) for n in range(9)]
    outcomes = await asyncio.gather(*posts, return_exceptions=True)
    assert [isinstance(each, StorageNotFoundError) for each in outcomes] == [n % 3 == 0 for n in range(9)]
    assert texts((await rt.conversations.list_messages(room.id)).items) == list("124578")
    assert [event.seq for event in await events(rt)] == [1, 2, 3, 4, 5, 6]


async def test_late_arrivals_sort_by_time_and_the_near_future_as_when_stored(rt, room):
    soon = datetime.now(UTC) + timedelta(hours=1)
    for text, moment in (("c", at(2)), ("e", soon), ("f", None), ("a", at(1)), ("d", at(2)), ("b", at(1))):
        await rt.conversations.post_message(room.id, text, received_at=moment)
    messages = (await rt.conversations.list_messages(room.id)).items
    assert texts(messages) == list("abcdef")
    assert messages[4].received_at == soon


async def test_a_post_sorts_after_all_in_its_chat_private_messages_too_though_the_clock_went_back(
    rt, room, monkeypatch
):
    now = clock.now_micros
    async with rt.conversations.turn(room.id, author=room.bot) as turn:
        await turn.add("private")
    monkeypatch.setattr(clock, "now_micros", lambda: now() - 3_600_000_000)
    await rt.conversations.post_message(room.id, "after", author=room.ada)
    assert texts(await rt.storage.messages.list_for_agent_view(room.id, room.bot, 5)) == ["private", "after"]


async def test_a_page_holds_fifty_by_default_oldest_first_from_either_end(rt, room):
    messages = await rt.conversations.add_turns(room.id, [{"content": "x"}] * 51, author=room.bot)
    assert (await rt.conversations.list_messages(room.id)).items == messages[:50]
    assert (await rt.conversations.list_messages(room.id, latest=True)).items == messages[1:]


async def test_a_message_is_immutable_and_camel_case_on_the_wire(rt, room):
    message = await rt.conversations.post_message(room.id, "hi", author=room.ada)
    fields = "id chatId turnId personaId role type content receivedAt createdAt updatedAt metadata externalId branchId"
    assert list(message.model_dump(by_alias=True)) == fields.split()
    with pytest.raises(ValueError, match="frozen"):
        message.type = "changed"
    assert not hasattr(rt.storage.messages, "update")


async def test_a_branch_lists_only_its_messages_and_their_edits(rt, room):
    talk = rt.conversations
    await talk.post_message(room.id, "trunk")
    message = await talk.post_message(room.id, "twig", branch_id="b")
    await talk.edit_message(message.id, "leaf")
    assert texts((await talk.list_messages(room.id, branch_id="b")).items) == ["twig", "leaf"]
    assert [entry.message.text for entry in (await talk.timeline(room.id, branch_id="b")).items] == ["leaf"]


async def test_an_external_id_posted_again_returns_the_first_message_and_writes_nothing(rt, room):
    talk = rt.conversations
    first = await talk.post_message(room.id, "one", author=room.ada, external_id="e")
    await talk.leave(room.ada)
    before = await all_rows(rt)
    assert await talk.post_message(room.id, "two", author=room.ada, external_id="e") == first
    assert await all_rows(rt) == before
    assert await talk.find_message(room.id, "e") == first
    assert await talk.find_message(room.id, "unknown") is None


async def test_redelivery_after_redaction_does_not_bring_the_text_back(rt, room):
    first = await rt.conversations.post_message(room.id, "secret", author=room.ada, external_id="e")
    await rt.conversations.redact(first.id)
    again = await rt.conversations.post_message(room.id, "secret", author=room.ada, external_id="e")
    assert (again.id, again.redacted) == (first.id, True)
    assert await verbs(rt) == ["posted", "redacted"]


async def test_an_external_id_belongs_to_one_author_and_one_kind_of_call_in_its_chat(rt, room):
    talk, other = rt.conversations, await furnish(rt, "other")
    first = await talk.post_message(room.id, "x", author=room.ada, external_id="e")
    for author in (room.bob, None):
        with pytest.raises(StorageConflictError, match="another author"):
            await talk.post_message(room.id, "x", author=author, external_id="e")
    with pytest.raises(StorageConflictError, match="another kind of call"):
        await talk.edit_message(first.id, "y", author=room.ada, external_id="e")
    assert (await talk.post_message(other.id, "x", author=other.bob, external_id="e")).id != first.id


async def test_racing_deliveries_through_two_backends_store_each_thing_once(sql_url):
    async with Runtime(storage=backend_from_url(sql_url)) as one, Runtime(storage=backend_from_url(sql_url)) as two:

        async def deliver(rt, n):
            talk, room = rt.conversations, await furnish(rt)
            message = await talk.post_message(room.id, "x", author=room.ada, external_id=f"post{n}")
            edit = await talk.edit_message(message.id, "y", author=room.ada, external_id=f"edit{n}")
            reaction = await talk.react(message.id, "z", author=room.bob, external_id=f"react{n}")
            return message.id, edit.id, reaction.id

        outcomes = await asyncio.gather(*(deliver(rt, n) for n in range(5) for rt in (one, two, one, two)))
        assert len(set(outcomes)) == 5
        assert sorted(await verbs(one)) == sorted(["posted", "edited", "reacted"] * 5)


async def test_writes_that_join_a_transaction_commit_or_vanish_together(rt, room):
    talk = rt.conversations

    async def write(tx):
        message = await talk.post_message(room.id, "one", author=room.ada, tx=tx)
        await talk.edit_message(message.id, "two", author=room.ada, tx=tx)
        await talk.react(message.id, "x", author=room.bob, tx=tx)
        await talk.unreact(message.id, "x", author=room.bob, tx=tx)
        await talk.mark_read(room.bob, through=message.id, tx=tx)
        await rt.append("order.created", {}, tx=tx)

    before = await all_rows(rt)
    with pytest.raises(KeyError):
        async with rt.storage.transaction() as tx:
            await write(tx)
            raise KeyError
    with pytest.raises(StorageError, match="rolled back"):
        async with rt.storage.transaction() as tx:
            await write(tx)
            with pytest.raises(ValueError, match="content"):
                await talk.post_message(room.id, [], tx=tx)
    assert await all_rows(rt) == before
    async with rt.storage.transaction() as tx:
        await write(tx)
        assert await events(rt) == []
    assert await verbs(rt) == ["posted", "edited", "reacted", "unreacted", "created"]


async def test_a_cursor_is_refused_by_any_other_query(rt, room):
    talk, other = rt.conversations, await furnish(rt, "other")
    for text in "abc":
        await talk.post_message(room.id, text)
    cursor = (await talk.list_messages(room.id, limit=1)).next_cursor
    for read in (
        lambda: talk.list_messages(other.id, cursor=cursor),
        lambda: talk.list_messages(room.id, cursor=cursor, latest=True),
        lambda: talk.timeline(room.id, cursor=cursor),
        lambda: rt.for_tenant("acme").conversations.list_messages(room.id, cursor=cursor),
    ):
        with pytest.raises(ValueError, match="cursor"):
            await read()
