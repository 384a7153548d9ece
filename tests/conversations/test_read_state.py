import random

import pytest

from tests.conftest import furnish
from tests.conversations.helpers import all_rows, at, counting_queries, counting_rows, every_page, principal_of
from yoke_store import MemoryStorageBackend, MessageDraft, Runtime, StorageNotFoundError


async def test_only_what_others_said_aloud_is_unread(rt, room):
    talk = rt.conversations
    message = await talk.post_message(room.id, "theirs", author=room.bob)
    await talk.post_message(room.id, "mine", author=room.ada)
    await talk.post_message(room.id, "nobody's")
    await talk.edit_message(message.id, "edited", author=room.bob)
    await talk.react(message.id, "x", author=room.bot)
    async with talk.turn(room.id, author=room.bot) as turn:
        await turn.add("private")
    assert [await talk.unread_count(each) for each in (room.ada, room.bob, room.bot)] == [2, 2, 3]


async def test_a_message_stored_after_the_mark_is_unread_wherever_it_sorts(rt, room):
    talk = rt.conversations
    newest = await talk.post_message(room.id, "x", received_at=at(5))
    await talk.mark_read(room.ada, through=newest.id)
    late = await talk.post_message(room.id, "late", received_at=at(1))
    assert (await talk.unread_count(room.ada), (await talk.seen_by(late.id)).items) == (1, [])
    await talk.mark_read(room.ada, through=late.id)
    assert await talk.unread_count(room.ada) == 0
    assert [state.participant_id for state in (await talk.seen_by(newest.id)).items] == [room.ada]


async def test_marking_through_another_chats_message_is_refused(rt, room):
    elsewhere = await rt.conversations.post_message((await furnish(rt, "other")).id, "x")
    with pytest.raises(StorageNotFoundError, match="not in the chat"):
        await rt.conversations.mark_read(room.ada, through=elsewhere.id)


async def test_marking_a_long_history_read_writes_one_row(rt, room):
    messages = await rt.conversations.add_turns(room.id, [{"content": "x"}] * 500, author=room.bob)
    size = sum(map(len, (await all_rows(rt)).values()))
    for message in (messages[100], messages[-2]):
        with counting_queries(rt) as queries:
            await rt.conversations.mark_read(room.ada, through=message.id)
        assert len(queries) <= 3
    assert sum(map(len, (await all_rows(rt)).values())) == size + 1
    assert await rt.conversations.unread_count(room.ada) == 1


async def test_marking_100_000_messages_read_touches_as_many_rows_as_marking_ten():
    async def cost(size):
        async with Runtime(storage=MemoryStorageBackend()) as rt:
            talk, room = rt.conversations, await furnish(rt)
            history = await talk.add_turns(room.id, [MessageDraft(content="x")] * size, author=room.bob)
            with counting_rows(rt) as rows:
                await talk.mark_read(room.ada, through=history[-2].id)
            assert await talk.unread_count(room.ada) == 1
            return rows

    large, small = await cost(100_000), await cost(10)
    assert large["written"] == small["written"] == 2  # The mark, and the tenant's head.
    assert large["read"] < 10


async def test_counting_reads_neither_the_read_history_nor_a_long_run_of_ones_own():
    async with Runtime(storage=MemoryStorageBackend()) as rt:
        talk, room = rt.conversations, await furnish(rt)
        history = await talk.add_turns(room.id, [{"content": "x"}] * 2000, author=room.bob)
        await talk.mark_read(room.ada, through=history[-3].id)
        await talk.add_turns(room.id, [{"content": "x"}] * 2000, author=room.ada)
        with counting_rows(rt) as rows:
            assert await talk.unread_count(room.ada) == 2
        assert 0 < rows["read"] < 1200  # A driver that counts by scanning reads a page of 1,000 at the least.


@pytest.mark.usefixtures("checked_afterwards")
@pytest.mark.parametrize("seed", range(2))
async def test_read_state_matches_a_set_of_read_messages_under_late_arrivals_and_long_runs(rt, room, seed):
    talk, chance = rt.conversations, random.Random(seed)
    people = [room.ada, room.bob, room.bot]
    principals = {person: await principal_of(rt, person) for person in people}
    stored, read, now = [], {person: set() for person in people}, 100
    for _ in range(60):
        person, roll = chance.choice(people), chance.random()
        if roll < 0.55 or not stored:
            author = chance.choice([room.ada, room.ada, room.bob, None])
            late = chance.random() < 0.4
            drafts = []
            for _ in range(chance.choice([1, 1, 3] if late else [1, 2, 33, 70])):
                now += 0 if late else chance.choice([0, 1])
                drafts.append({"content": "x", "received_at": at(chance.randint(now - 60, now) if late else now)})
            for message in await talk.add_turns(room.id, drafts, author=author):
                stored.append(((message.received_at, len(stored)), message.id, author))
        elif roll < 0.65:
            id = chance.choice(stored)[1]
            await rt.storage.read_states.create(participant_id=person, message_id=id)
            read[person].add(id)
        elif roll < 0.72:
            await talk.react(chance.choice(stored)[1], "x", author=person, received_at=at(now))
        else:
            through, id, _ = chance.choice(stored[-40:] if chance.random() < 0.5 else stored)
            await talk.mark_read(person, through=id)
            read[person] |= {id for place, id, _ in stored if place <= through}

        for each in people:
            unread = sum(author != each and id not in read[each] for _, id, author in stored)
            assert await talk.unread_count(each) == unread
            if each == person:
                [entry] = (await talk.inbox(principals[each])).items
                assert (entry.unread, entry.unread_capped) == (min(unread, 100), unread > 100)
        id = chance.choice(stored)[1]
        readers = [state.participant_id for state in await every_page(talk.seen_by, id, limit=2)]
        assert readers == sorted(each for each in people if id in read[each])
