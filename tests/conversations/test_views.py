"""Timelines, threads and the inbox."""

import asyncio

import pytest

from tests.conftest import furnish
from tests.conversations.helpers import at, counting_queries, every_page, principal_of, shown
from yoke_store import StorageNotFoundError


async def test_a_timeline_row_shows_what_a_person_would_see(rt, room):
    talk = rt.conversations
    question = await talk.post_message(room.id, "lunch", author=room.ada)
    notice = await talk.post_message(room.id, "Bob joined")
    await talk.edit_message(question.id, "lunch?", author=room.ada)
    await talk.react(question.id, "+1", author=room.bot)
    await talk.post_message(room.id, "yes", author=room.bob, reply_to=[notice.id, question.id, notice.id])
    assert [
        (e.message.text, e.edited, e.reactions, e.reply_count, e.reply_to, e.author_id, e.author_name)
        for e in await every_page(talk.timeline, room.id, limit=2, latest=True)
    ] == [
        ("lunch?", True, {"+1": 1}, 1, [], room.ada, "Ada"),
        ("Bob joined", False, {}, 1, [], None, None),
        ("yes", False, {}, 0, [notice.id, question.id], room.bob, "Bob"),
    ]


async def test_a_nameless_persona_shows_its_principals_name(rt, room):
    guest = await rt.conversations.join(room.id, "U9")
    await rt.storage.principals.update(await principal_of(rt, guest.id), name="Grace")
    await rt.conversations.post_message(room.id, "hi", author=guest.id)
    assert (await rt.conversations.timeline(room.id)).items[0].author_name == "Grace"


async def test_a_thread_pages_direct_replies_in_transcript_order(rt, room):
    talk = rt.conversations
    root = await talk.post_message(room.id, "root", received_at=at(0))
    replies = [await talk.post_message(room.id, f"{n}", reply_to=root.id, received_at=at(n)) for n in (3, 1, 2)]
    await talk.post_message(room.id, "nested", reply_to=replies[0].id)
    await talk.edit_message(replies[1].id, "one")
    await talk.react(root.id, "x", author=room.ada)
    for latest in (False, True):
        entries = await every_page(talk.thread, root.id, limit=2, latest=latest)
        assert [(entry.message.text, entry.reply_count) for entry in entries] == [("one", 0), ("2", 0), ("3", 1)]
    assert shown(await talk.thread(replies[2].id)) == []


async def test_a_view_of_something_missing_is_an_error_and_of_an_empty_chat_is_empty(rt, room):
    talk = rt.conversations
    for read in (talk.timeline, talk.list_messages, talk.thread, talk.inbox, talk.unread_count, talk.seen_by):
        with pytest.raises(StorageNotFoundError, match="'nothing'"):
            await read("nothing")
    assert (await talk.timeline(room.id)).items == await talk.window(room.id, room.bot) == []


async def test_timeline_and_thread_take_as_many_queries_for_forty_rows_as_for_one(rt, room):
    talk = rt.conversations
    root = await talk.post_message(room.id, "root")

    async def chatter(n):
        author = (await talk.join(room.id, f"guest {n}")).id
        message = await talk.post_message(room.id, "x", author=author, reply_to=root.id)
        await talk.edit_message(message.id, "y", author=author)
        await talk.react(message.id, "z", author=room.bob)

    await asyncio.gather(*map(chatter, range(40)))
    for read, id, expected in ((talk.timeline, room.id, 4), (talk.thread, root.id, 6)):
        for limit in (1, 40):
            with counting_queries(rt) as queries:
                assert shown(await read(id, limit=limit, latest=True)) == ["y"] * limit
            assert len(queries) == expected


async def test_the_inbox_lists_a_principals_chats_by_what_was_last_said(rt):
    talk = rt.conversations
    a, b, c, left = [await furnish(rt, name) for name in ("a", "b", "c", "left")]
    ada = await principal_of(rt, a.ada)
    await rt.storage.personas.create(principal_id=ada, platform="irc", external_id="ada")
    irc = await talk.ensure_chat("irc", "irc")
    await talk.join(irc.id, "ada")
    await talk.leave(left.ada)
    old = await talk.post_message(b.id, "x", author=b.bob)
    for chat_id, author in ((c.id, c.ada), (irc.id, None), (a.id, a.bob), (a.id, a.bot), (left.id, left.bob)):
        await talk.post_message(chat_id, "x", author=author)
    await talk.react(old.id, "x", author=b.bob)
    await talk.post_message(b.id, "late", author=b.bob, received_at=at(0))
    async with talk.turn(b.id, author=b.bot) as turn:
        await turn.add("private")
    entries = await every_page(talk.inbox, ada, limit=3)
    assert [(e.chat.external_id, e.unread) for e in entries] == [("a", 2), ("irc", 1), ("c", 0), ("b", 2)]
    assert (entries[-1].participant_id, entries[-1].active_at) == (b.ada, old.received_at)


async def test_the_inboxs_counts_stop_at_a_hundred_and_say_so(rt, room):
    talk, ada = rt.conversations, await principal_of(rt, room.ada)
    for more, capped in ((100, False), (1, True)):
        await talk.add_turns(room.id, [{"content": "x"}] * more, author=room.bob)
        [entry] = (await talk.inbox(ada)).items
        assert (entry.unread, entry.unread_capped) == (100, capped)
    assert await talk.unread_count(room.ada) == 101


@pytest.mark.parametrize(("own", "newer"), [(30, 0), (220, 0), (220, 220)])
async def test_the_inbox_takes_a_fixed_number_of_queries_however_many_chats(rt, own, newer):
    talk = rt.conversations
    chats = await asyncio.gather(*(talk.ensure_chat("slack", f"C{n}") for n in range(own + newer)))
    joined = await asyncio.gather(*(talk.join(chat.id, "U1") for chat in chats[:own]))
    await asyncio.gather(*(talk.post_message(chat.id, "x", received_at=at(n // 3)) for n, chat in enumerate(chats)))
    principal = await principal_of(rt, joined[0].id)
    for limit in (1, 25):
        with counting_queries(rt) as queries:
            assert len((await talk.inbox(principal, limit=limit)).items) == limit
        assert len(queries) <= 11
    entries = await every_page(talk.inbox, principal, limit=25)
    assert [(entry.chat.id, entry.unread) for entry in entries] == [(chat.id, 1) for chat in reversed(chats[:own])]
