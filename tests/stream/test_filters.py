import asyncio

import pytest
from pydantic import BaseModel, Field

from yoke_store import Filter, MemoryStorageBackend, Runtime


async def picked(rt, filter):
    return [event.seq async for event in rt.stream(filter=filter)]


async def test_a_type_matches_whole_or_up_to_its_star(rt):
    for type in ("order", "order.created", "order.item.added", "orders", "reorder.created"):
        await rt.append(type)
    for pattern, seqs in (("order", [1]), ("order.*", [2, 3]), ("order*", [1, 2, 3, 4]), ("*", [1, 2, 3, 4, 5])):
        assert await picked(rt, Filter(pattern)) == seqs


async def test_values_are_compared_as_json(rt):
    values = [1, True, "1", 0, False, None, "a\x00b", "a", 2**70, 2**70 + 1, [1], [True], {"a": 1, "b": 2}]
    for value in values:
        await rt.append("x", {"v": value})
    for seq, value in (*enumerate(values, 1), (1, 1.0), (13, {"b": 2.0, "a": 1})):
        assert await picked(rt, Filter("x", where={"payload.v": value})) == [seq], value


async def test_paths_reach_into_payloads_and_the_envelope(rt):
    await rt.append("x", {"lines": [{"sku": "a"}], "paid": True}, priority=1, correlation="c")
    await rt.portal("web").append("x", {"lines": []}, group_id="g", id="second")
    await rt.append("x", 5)
    for where, seqs in (
        ({"payload.lines.0.sku": "a", "payload.paid": True}, [1]),
        ({"payload.lines.0.sku": "a", "payload.paid": False}, []),
        ({"payload.paid": None}, [2, 3]),
        ({"payload": 5}, [3]),
        ({"priority": 1, "correlation": "c"}, [1]),
        ({"priority": True}, []),
        ({"source.kind": "portal", "source.instanceId": "web", "groupId": "g", "id": "second"}, [2]),
    ):
        assert await picked(rt, Filter("x", where=where)) == seqs, where


async def test_several_filters_or_a_function_yield_each_event_once(rt):
    await asyncio.gather(*(rt.append("rare" if n in (0, 599) else "common", n) for n in range(600)))
    assert await picked(rt, [Filter("rare"), Filter("r*"), Filter("*", where={"payload": 0})]) == [1, 600]
    assert await picked(rt, lambda event: event.payload == 599) == [600]
    assert await picked(rt, []) == []


class Line(BaseModel):
    sku: str


class Order(BaseModel):
    order_id: str = Field(alias="orderId")
    lines: list[Line]
    gift: Line | None = None
    tags: dict[str, Line]
    parent: "Order | None" = None


@pytest.fixture
async def typed():
    async with Runtime(storage=MemoryStorageBackend(), events={"order.created": Order}) as rt:
        yield rt


@pytest.mark.parametrize(
    ("type", "path"),
    [
        *(("order.created", path) for path in ("orderId", "lines.3.sku", "gift.sku", "tags.a.sku", "parent.orderId")),
        ("order.*", "anything"),
        ("conversation.message.*", "emoji"),
    ],
)
async def test_a_path_that_a_payload_can_have_is_accepted(typed, type, path):
    assert await picked(typed, Filter(type, where={f"payload.{path}": "x"})) == []


@pytest.mark.parametrize(
    ("type", "path"),
    [
        *(("order.created", path) for path in ("order_id", "orderId.x", "lines.sku", "gift.x", "tags.a.x", "parent.x")),
        ("conversation.message.posted", "conversation_id"),
        ("conversation.*", "text"),
    ],
)
async def test_a_path_that_a_registered_payload_cannot_have_is_refused(typed, type, path):
    with pytest.raises(ValueError, match="cannot have the path"):
        await picked(typed, Filter(type, where={f"payload.{path}": "x"}))


async def test_what_is_no_filter_is_refused(typed):
    async def asynchronous(event):
        return False

    for wrong, cause in (("order.created", "expected a Filter"), (asynchronous, "async")):
        with pytest.raises(ValueError, match=cause):
            await picked(typed, wrong)
    with pytest.raises(ValueError, match="only at the end"):
        Filter("*.created")
    with pytest.raises(ValueError, match="no event has the path"):
        Filter("x", where={"conversationId": "c"})
