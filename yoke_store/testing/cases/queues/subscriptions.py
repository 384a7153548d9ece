"""Instances, and which events reach them."""

import asyncio

from yoke_store.errors import LeaseLostError, StorageConflictError, StorageNotFoundError
from yoke_store.models.filters import Filter
from yoke_store.stores import StorageBackend
from yoke_store.testing.checks import expect, expect_exactly, refused
from yoke_store.testing.desk import Desk, staff
from yoke_store.testing.room import walk
from yoke_store.testing.values import AWKWARD


async def test_an_instance_reads_back_and_keeps_its_state_when_ensured_again(storage: StorageBackend) -> None:
    instances = storage.instances
    created = await instances.ensure("z", "Clerk", filters=[Filter("a.*", {"payload.n": 1})], config=1, state=AWKWARD)
    other = await instances.ensure("a", "Other")
    expect((await instances.get("z"), await instances.ensure("z", "Clerk", state="ignored")), (created, created))
    expect_exactly((await instances.get("z")).state, AWKWARD)
    expect(await walk(instances.list, 1), [created, other])
    expect((await instances.list(definition="Other")).items, [other])
    expect((await instances.ensure("z", "Clerk", config=2)).config, 2)
    with refused(StorageConflictError, "Clerk"):
        await instances.ensure("z", "Other")
    for call in (instances.get, instances.stop, instances.resume, instances.delete, storage.queues.stats):
        with refused(StorageNotFoundError, "absent"):
            await call("absent")


async def test_an_instance_gets_each_matching_event_once_and_no_other(storage: StorageBackend) -> None:
    for id, filters in {
        "exact": [Filter("order.paid")],
        "overlapping": [Filter("order.*"), Filter("order.paid"), Filter("*", {"payload.n": 1})],
        "one": [Filter("*", {"payload.n": 1})],
        "true": [Filter("*", {"payload.n": True})],
        "none": [],
    }.items():
        await storage.instances.ensure(id, "Clerk", filters=filters)
    for type, n in (("order.paid", 1), ("order.paid.late", True), ("orders", "1"), ("refund", 1.0)):
        await storage.events.append(type, {"n": n})
    expect(await Desk(storage).drain(), {"exact": [1], "overlapping": [1, 2, 4], "one": [1, 4], "true": [2]})


async def test_a_new_instance_gets_no_history_and_an_old_one_misses_nothing(desk: Desk) -> None:
    await desk.storage.events.append("job", None)
    await desk.storage.instances.ensure("new", "Clerk", filters=[Filter("job")])
    await desk.storage.events.append("job", None)
    expect(await desk.drain(), {"clerk": [1, 2], "new": [2]})
    expect(await desk.drain(), {})


async def test_new_filters_apply_from_the_next_event_on(desk: Desk) -> None:
    for type in ("job", "task"):
        await desk.storage.events.append(type, None)
    await desk.storage.instances.subscribe("clerk", [Filter("task")])
    for type in ("job", "task"):
        await desk.storage.events.append(type, None)
    expect(await desk.drain(), {"clerk": [1, 4]})


async def test_racing_fan_outs_queue_a_long_backlog_once(desk: Desk) -> None:
    await asyncio.gather(*(desk.storage.events.append("job", None) for _ in range(520)))
    expect([(each.depth, each.fan_out_lag) for each in await desk.storage.queues.stats()], [(0, 520)])
    expect((await desk.storage.queues.survey(["Clerk", "Other"])).behind, {"Clerk": 0})
    await asyncio.gather(desk.fan_out(), desk.fan_out())
    expect([(each.depth, each.fan_out_lag) for each in await desk.storage.queues.stats()], [(520, 0)])
    survey = await desk.storage.queues.survey(["Clerk", "Other"])
    expect((survey.behind, list(survey.due)), ({}, ["Clerk"]))


async def test_a_stopped_instance_collects_events_until_it_is_resumed(desk: Desk) -> None:
    expect((await desk.storage.instances.stop("clerk")).status, "stopped")
    await desk.send(2)
    expect((await desk.drain(), await desk.depth()), ({}, 2))
    await desk.storage.instances.resume("clerk")
    expect(await desk.drain(), {"clerk": [1, 2]})


async def test_a_deleted_instance_leaves_nothing_to_its_successor(desk: Desk) -> None:
    await desk.send(3)
    [running] = await desk.settle((await desk.claim())[0], error="boom", go_on=True)
    await desk.storage.instances.delete("clerk")
    await staff(desk.storage)
    with refused(LeaseLostError):
        await desk.settle(running)
    await desk.send(1)
    expect((await desk.drain(), (await desk.storage.dead_letters.list()).items), ({"clerk": [4]}, []))


async def test_each_tenant_has_its_own_instances_and_queues(desk: Desk) -> None:
    other = await staff(desk.storage.for_tenant("other"))
    await desk.send(2)
    await other.send(1)
    expect((await other.drain(), await desk.depth()), ({"clerk": [1]}, 2))
    await desk.storage.delete_tenant()
    expect((await desk.drain(), await desk.storage.events.last_seq()), ({}, 0))
    expect(await desk.storage.list_tenants(), ["other"])
