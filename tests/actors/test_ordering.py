import asyncio
from collections import Counter

import pytest
from pydantic import BaseModel

from tests.actors.helpers import QUICK, WORK, append_all, drain, letters, recorder, working
from tests.backends.processes import until
from yoke_store import Actor, RetryPolicy


async def test_a_group_runs_by_priority_then_seq_however_long_the_backlog(boot):
    rt = await boot(Recorder := recorder())
    await rt.spawn(Recorder, "r", subscribe=WORK)
    await rt.append("work", "late", priority=5)
    await append_all(rt, range(1_100))
    await append_all(rt, ["urgent", "urgent too"], priority=-10)
    await drain(rt)
    assert Recorder.payloads() == ["urgent", "urgent too", *range(1_100), "late"]


async def test_an_urgent_event_goes_ahead_of_those_that_wait_behind_a_running_one(boot):
    class Slow(recorder()):
        async def process(self, ctx, event):
            await super().process(ctx, event)
            await go.wait()

    async def all_are_queued():
        return (await rt.queue_stats())[0].depth == 4

    rt, go = await boot(Slow, grace=60), asyncio.Event()
    await rt.spawn(Slow, "s", subscribe=WORK)
    await append_all(rt, [1, 2, 3])
    async with working(rt):
        await until(lambda: Slow.seen)
        await rt.append("work", "urgent", priority=-1)
        await until(all_are_queued)
        go.set()
        await until(lambda: len(Slow.seen) == 4)
    assert Slow.payloads() == [1, "urgent", 2, 3]


@pytest.mark.parametrize("limit", [1, 3])
async def test_a_group_runs_exactly_its_concurrency_at_once_across_workers(boot, limit):
    running, peak, done = Counter(), Counter(), []

    class Limited(Actor):
        concurrency = limit

        async def process(self, ctx, event):
            running[ctx.group_id] += 1
            peak[ctx.group_id] = max(peak[ctx.group_id], running[ctx.group_id])
            await until(lambda: peak["a"] >= limit and peak["b"] >= limit)
            await asyncio.sleep(0.005)
            running[ctx.group_id] -= 1
            done.append(event.seq)

    # No one worker has room for all that may run.
    workers = [await boot(Limited, max_running=limit) for _ in range(3)]
    await workers[0].spawn(Limited, "l", subscribe=WORK)
    for group in "ab":
        await append_all(workers[0], range(15), group_id=group)
    await drain(*workers)
    assert peak == {"a": limit, "b": limit}
    assert sorted(done) == list(range(1, 31))


async def test_a_blocked_group_holds_up_no_other_group_or_instance(boot):
    class Stuck(recorder()):
        async def process(self, ctx, event):
            if (ctx.instance_id, ctx.group_id) == ("one", "blocked"):
                await asyncio.Event().wait()
            await super().process(ctx, event)

    rt = await boot(Stuck)
    for name in ("one", "two"):
        await rt.spawn(Stuck, name, subscribe=WORK)
    await append_all(rt, range(100), group_id="blocked")
    await rt.append("work", "free")
    async with working(rt):
        await until(lambda: Stuck.payloads("one") == ["free"] and len(Stuck.payloads("two")) == 101)


async def test_select_chooses_among_the_groups_first_hundred(boot):
    offered = []

    class NewestFirst(recorder()):
        def select(self, pending):
            offered.append([event.payload for event in pending])
            return pending[-1].id

    rt = await boot(NewestFirst)
    await rt.spawn(NewestFirst, "n", subscribe=WORK)
    await append_all(rt, range(103))
    await drain(rt)
    assert offered[0] == list(range(100))
    assert NewestFirst.payloads() == [99, 100, 101, 102, *range(98, -1, -1)]


@pytest.mark.parametrize("choose", [lambda: "no such id", lambda: 1 / 0])
async def test_a_select_that_fails_is_logged_and_queue_order_holds(boot, caplog, choose):
    class Confused(recorder()):
        def select(self, pending):
            return choose()

    rt = await boot(Confused)
    await rt.spawn(Confused, "c", subscribe=WORK)
    await append_all(rt, range(3))
    await drain(rt)
    assert Confused.payloads() == [0, 1, 2]
    assert "select() of instance 'c'" in caplog.text


async def test_a_stale_payload_does_not_take_the_choice_away_from_select(boot):
    class Job(BaseModel):
        n: int

    class NewestFirst(recorder()):
        def select(self, pending):
            return pending[-1].id

    rt = await boot(NewestFirst, events={"work": Job})
    await rt.spawn(NewestFirst, "n", subscribe=WORK)
    await append_all(await boot(), [{"n": 1}, {"n": 2}, {"n": "stale"}])
    await drain(rt)
    assert [job.n for job in NewestFirst.payloads()] == [2, 1]
    assert [letter.event.seq for letter in await letters(rt)] == [3]


async def test_a_failed_event_keeps_its_place_in_its_group(boot):
    tried = []

    class Flaky(Actor):
        retry = QUICK

        async def process(self, ctx, event):
            tried.append((event.payload, ctx.attempt))
            if event.payload == "b" and ctx.attempt < 3:
                raise OSError("not yet")

    rt = await boot(Flaky)
    await rt.spawn(Flaky, "f", subscribe=WORK)
    await append_all(rt, "abc")
    await drain(rt)
    assert tried == [("a", 1), ("b", 1), ("b", 2), ("b", 3), ("c", 1)]


async def test_only_a_more_urgent_event_passes_one_that_is_backing_off(boot):
    class Failing(recorder()):
        retry = RetryPolicy(delay=3_600, max_delay=3_600)

        async def process(self, ctx, event):
            await super().process(ctx, event)
            assert event.payload != "bad"

    rt = await boot(Failing)
    await rt.spawn(Failing, "f", subscribe=WORK)
    await append_all(rt, ["bad", "behind"])
    async with working(rt):
        await until(lambda: Failing.seen)
        await rt.append("work", "urgent", priority=-1)
        await until(lambda: len(Failing.seen) > 1)
        await rt.append("work", "elsewhere", group_id="other")
        await until(lambda: len(Failing.seen) > 2)
    assert Failing.payloads() == ["bad", "urgent", "elsewhere"]


async def test_a_full_worker_takes_turns_among_tenants_definitions_and_groups(boot):
    order, running = [], []

    class First(Actor):
        async def process(self, ctx, event):
            running.append(event.id)
            await asyncio.sleep(0.002)
            order.append(((ctx.tenant, ctx.instance_id, ctx.group_id), len(running)))
            running.remove(event.id)

    class Second(First):
        pass

    rt = await boot(First, Second, max_running=1)
    for tenant in ("acme", "zenith"):
        view = rt.for_tenant(tenant)
        for actor in (First, Second):
            await view.spawn(actor, actor.name, subscribe=WORK)
        for group in "ab":
            await append_all(view, range(20), group_id=group)
    await drain(rt)
    assert len(order) == 160 and {at_once for _, at_once in order} == {1}
    assert len({queue for queue, _ in order[:80]}) == 8


async def test_a_retry_has_its_turn_although_fresh_work_never_runs_out(boot):
    retried = asyncio.Event()

    class Busy(Actor):
        retry = QUICK

        async def process(self, ctx, event):
            if event.payload == "flaky":
                assert ctx.attempt > 1
                retried.set()
            else:
                ctx.on_success.append("work", "endless")

    rt = await boot(Busy, max_running=1, max_hops=2**31)
    await rt.spawn(Busy, "b", subscribe=WORK)
    await rt.append("work", "flaky")
    for group in "abc":
        await append_all(rt, ["endless"] * 5, group_id=group)
    async with working(rt):
        await until(retried.is_set)
