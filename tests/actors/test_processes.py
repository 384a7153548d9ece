import asyncio
import random
import signal
from contextlib import ExitStack

import pytest

from tests.actors.helpers import WORK, append_all, drain, letters, payloads_of, working
from tests.actors.worker_process import ACTORS, Killer, Replier, Sleeper, Talker, work
from tests.backends.processes import Child, until
from tests.conftest import furnish
from yoke_store import Actor, Filter, Runtime, WorkerOptions, backend_from_url

GROUPS = 5  # In each of twenty chats: more than three workers can run at once, so every kill interrupts some.


@pytest.fixture
def launch(sql_url):
    """Starts a worker process, and returns it once it is ready."""
    with ExitStack() as stack:

        async def start(lease, seconds_ahead=0):
            child = stack.enter_context(Child(work, sql_url, lease, seconds_ahead))
            assert await child.hear() == "ready"
            return child

        yield start


@pytest.fixture
async def rt(sql_url):
    async with Runtime(storage=backend_from_url(sql_url), actors=ACTORS) as runtime:
        yield runtime


async def is_idle(rt):
    await asyncio.sleep(0.1)
    return not any(stats.depth or stats.fan_out_lag for stats in await rt.queue_stats())


@pytest.mark.timeout(900)
async def test_every_post_gets_exactly_one_reply_in_order_although_workers_are_killed_at_random(rt, launch):
    chance = random.Random(3)
    rooms = [await furnish(rt, str(number)) for number in range(20)]
    for room in rooms:
        where = {"payload.conversationId": room.id}
        await rt.spawn(Replier, room.id, participant=room.bot, subscribe=[Filter("conversation.*", where=where)])
    workers = list(await asyncio.gather(*(launch(2) for _ in range(3))))

    async def replies():
        return sum(instance.state.get("replies", 0) for instance in (await rt.instances.list()).items)

    async def post(room, numbers):
        for number in numbers:
            await rt.conversations.post_message(room.id, str(number), author=room.ada, group_id=str(number % GROUPS))

    # In rounds, so that the kills land among the posts however slow the machine is.
    for first in range(0, 100, 20):
        posting = asyncio.gather(*(post(room, range(first, first + 20)) for room in rooms))
        moment = first * 20 + chance.randrange(20, 200)

        async def has_come(moment=moment, posting=posting):
            await asyncio.sleep(0.03)
            assert not any(worker.has_ended() for worker in workers), "a worker died of its own accord"
            if posting.done():
                posting.result()
            return await replies() >= moment

        await until(has_come)
        victims = chance.sample(range(3), chance.choice([1, 1, 2]))
        for victim in victims:
            workers[victim].kill()
        for victim, successor in zip(victims, await asyncio.gather(*(launch(2) for _ in victims)), strict=True):
            workers[victim] = successor
        await posting
    await until(lambda: is_idle(rt))

    assert await letters(rt) == []
    assert await replies() == len(await payloads_of(rt, "typing")) == 2_000
    for room in rooms:
        messages = (await rt.conversations.list_messages(room.id, limit=1_000)).items
        answered = [int(message.text[3:]) for message in messages if message.type == "reply"]
        assert sorted(answered, key=lambda number: number % GROUPS) == sorted(
            range(100), key=lambda number: number % GROUPS
        )


async def test_an_event_that_kills_its_process_is_a_dead_letter_and_its_neighbours_are_not(rt, launch):
    await rt.spawn(Killer, "k", subscribe=WORK)
    await append_all(rt, ["poison", "behind"])
    for group in "abc":
        await rt.append("work", group, group_id=group)
    deaths, worker = 0, await launch(60)

    async def is_over():
        nonlocal deaths, worker
        if worker.has_ended():
            deaths += 1
            worker = await launch(60, seconds_ahead=deaths * 61)  # So the last one's leases have run out.
        return await is_idle(rt)

    await until(is_over)
    [letter] = await letters(rt)
    assert (letter.event.payload, letter.attempts) == ("poison", 2) and "process died" in letter.error
    assert sorted(await payloads_of(rt, "done")) == ["a", "b", "behind", "c"]
    assert 2 <= deaths <= 4


@pytest.mark.parametrize("behaviour", ["writes", "returns"])
async def test_a_worker_frozen_past_its_lease_writes_nothing_when_it_wakes(rt, launch, sql_url, behaviour):
    taken_over, go = asyncio.Event(), asyncio.Event()

    class Successor(Actor):
        name = "Sleeper"

        async def process(self, ctx, event):
            taken_over.set()
            await go.wait()
            ctx.on_success.append("written", "by the successor")

    await rt.spawn(Sleeper, "s", subscribe=WORK)
    await rt.append("work", behaviour)
    frozen = await launch(1)
    assert await frozen.hear() == "freeze me"
    frozen.signal(signal.SIGSTOP)
    async with Runtime(storage=backend_from_url(sql_url), actors=[Successor]) as successor, working(successor):
        await until(taken_over.is_set)
        frozen.signal(signal.SIGCONT)
        frozen.signal(signal.SIGTERM)
        frozen.pipe.send("go on")
        assert await frozen.exit_code() == 0
        assert await payloads_of(rt, "written") == []
        go.set()
    assert await payloads_of(rt, "written") == ["by the successor"]


async def test_the_turn_that_a_killed_worker_left_open_is_failed_and_announced(rt, launch, sql_url):
    room = await furnish(rt)
    await rt.spawn(Talker, "t", participant=room.bot, subscribe=WORK)
    await rt.append("work", room.id)
    assert await (await launch(60)).exit_code() == -signal.SIGKILL
    async with Runtime(storage=backend_from_url(sql_url), worker=WorkerOptions(orphan_after=0.001)) as janitor:
        await drain(janitor)
    [orphan] = await payloads_of(rt, "conversation.turn.orphaned")
    assert (orphan.participant_id, (await rt.storage.turns.get(orphan.turn_id)).status) == (room.bot, "failed")
