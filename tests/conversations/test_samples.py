"""Real conversations and awkward values go in, and come back unchanged."""

import asyncio
import json
import re
from typing import NamedTuple

from tests.conftest import furnish
from tests.conversations.helpers import airline_conversations, at, events, every_page
from yoke_store import Runtime
from yoke_store.formats import openai_chat


async def store_live(talk, room, items):
    """Store a conversation as an agent would while it happens: a turn for each of its answers."""
    drafts = openai_chat.load(items)
    while drafts:
        if drafts[0].role == "user":
            await talk.add_turns(room.id, [drafts.pop(0)], author=room.bot, user=room.ada)
            continue
        end = next((n for n, draft in enumerate(drafts) if draft.role == "user"), len(drafts))
        async with talk.turn(room.id, author=room.bot) as turn:
            await turn.extend(drafts[:end])
        del drafts[:end]


async def test_the_airline_conversations_come_back_whole_after_reopening(make_backend, samples):
    conversations = airline_conversations(samples)
    async with Runtime(storage=make_backend()) as rt:

        async def store(number, items):
            room = await furnish(rt, f"flight {number}")
            if number % 2:
                await store_live(rt.conversations, room, items)
            else:
                await rt.conversations.add_turns(room.id, openai_chat.load(items), author=room.bot, user=room.ada)
            return room

        rooms = await asyncio.gather(*(store(*each) for each in enumerate(conversations)))
    async with Runtime(storage=make_backend()) as rt:
        view, visible = rt.storage.messages.list_for_agent_view, []
        for room, items in zip(rooms, conversations, strict=True):
            assert openai_chat.dump(await view(room.id, room.bot, 1000)) == items
            seen = await view(room.id, room.ada, 1000)
            assert {part.type for message in seen for part in message.content} == {"text"}
            said = [item for item in items if item["role"] in ("user", "assistant") and item["content"]]
            assert [(m.role, m.text) for m in seen] == [(item["role"], item["content"]) for item in said]
            assert "tool_calls" not in json.dumps(openai_chat.dump(seen))
            visible += [message.id for message in seen]
        stream = await events(rt)
        assert {event.type for event in stream} == {"conversation.message.posted"}
        assert sorted(event.payload.message_id for event in stream) == sorted(visible)


class Line(NamedTuple):
    nick: str | None
    text: str
    minute: int
    answers: list[int]


def read_log(path):
    lines, minute = [], None
    for raw in path.read_bytes().decode().removesuffix("\n").split("\n"):
        nick, text = None, raw
        if spoken := re.match(r"\[(\d\d):(\d\d)\] +(?:<(.+?)>|\* (\S+)) ?(.*)", raw, re.DOTALL):
            clock, nick, text = int(spoken[1]) * 60 + int(spoken[2]), spoken[3] or spoken[4], spoken[5]
            while clock < (minute or 0):
                clock += 12 * 60
            minute = clock
        lines.append(Line(nick, text, minute or 0, []))
    for link in path.with_name(path.name.replace("raw", "annotation")).read_text().splitlines():
        target, reply = sorted(map(int, link.split()[:2]))
        if target != reply:
            lines[reply].answers.append(target)
    return lines


async def store_log(rt, name, lines):
    talk = rt.conversations
    chat = await talk.ensure_chat("irc", name)
    nicks = list({line.nick for line in lines} - {None})
    joined = await asyncio.gather(*(talk.join(chat.id, nick, name=nick) for nick in nicks))
    authors = {nick: participant.id for nick, participant in zip(nicks, joined, strict=True)}
    ids = []
    async with rt.storage.transaction() as tx:
        for line in lines:
            options = {"author": authors.get(line.nick), "reply_to": [ids[target] for target in line.answers]}
            message = await talk.post_message(chat.id, line.text, received_at=at(line.minute * 60), tx=tx, **options)
            ids.append(message.id)
    return chat.id, ids


async def test_the_irc_logs_page_back_in_order_with_their_authors_and_threads(rt, samples):
    talk, paths = rt.conversations, sorted((samples / "irc" / "dev").glob("*.raw.txt"))
    assert len(paths) == 10
    for path, limit in zip(paths, (1, 2, 7, 13, 50, 99, 250, 625, 999, 1000), strict=True):
        lines = read_log(path)
        chat_id, ids = await store_log(rt, path.name, lines)
        for latest in (False, True):
            messages = await every_page(talk.list_messages, chat_id, limit=limit, latest=latest)
            assert [message.id for message in messages] == ids

        entries = await every_page(talk.timeline, chat_id, limit=max(limit, 250), latest=limit % 2)
        assert [(e.author_name, e.message.text, e.message.received_at, e.reply_to) for e in entries] == [
            (line.nick, line.text, at(line.minute * 60), [ids[target] for target in line.answers]) for line in lines
        ]
        assert [e.message.role for e in entries] == ["user" if line.nick else "system" for line in lines]

        replies = {}
        for id, line in zip(ids, lines, strict=True):
            for target in line.answers:
                replies.setdefault(ids[target], []).append(id)
        assert len(replies) > 50
        assert [entry.reply_count for entry in entries] == [len(replies.get(id, ())) for id in ids]
        for target, expected in replies.items():
            thread = await every_page(talk.thread, target, limit=limit, latest=len(expected) % 2)
            assert [entry.message.id for entry in thread] == expected


async def test_every_valid_json_value_reads_back_equal_as_metadata_and_as_a_payload(make_backend, samples):
    values = [json.loads(path.read_bytes()) for path in sorted((samples / "json-valid").glob("y_*.json"))]
    assert len(values) == 95
    async with Runtime(storage=make_backend()) as rt:
        room = await furnish(rt)
        await asyncio.gather(*(rt.append("value", value) for value in values))
        await asyncio.gather(*(rt.conversations.post_message(room.id, "x", metadata={"v": v}) for v in values))
    async with Runtime(storage=make_backend()) as rt:
        messages = (await rt.conversations.list_messages(room.id, limit=100)).items
        # By repr, which tells -0.0 from 0.0 and 1 from 1.0, and shows the order of keys.
        assert repr([message.metadata["v"] for message in messages]) == repr(values)
        assert repr([event.payload for event in await events(rt) if event.type == "value"]) == repr(values)
