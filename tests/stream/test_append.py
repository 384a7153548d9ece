import asyncio
import time
from datetime import UTC, datetime
from typing import Any
from uuid import UUID, uuid4

import pytest
from pydantic import BaseModel, ConfigDict, Field, SecretStr, create_model

from tests.conversations.helpers import events
from yoke_store import EventInput, MemoryStorageBackend, MessagePosted, Runtime, define_events, match_event


class OrderCreated(BaseModel):
    order_id: UUID = Field(alias="orderId")
    total: float = Field(gt=0)
    note: Any = None


class Loose(BaseModel):
    model_config = ConfigDict(extra="allow")


class Login(BaseModel):
    password: SecretStr


EVENTS = define_events({"order.created": OrderCreated, "loose": Loose, "login": Login})
ORDER = {"orderId": str(uuid4()), "total": 5}


@pytest.fixture
async def rt(make_backend):
    async with Runtime(storage=make_backend(), events=EVENTS) as runtime:
        yield runtime


async def test_an_event_gets_a_seq_an_id_a_time_and_the_default_hints(rt):
    start = time.time_ns() // 1_000_000
    result = await rt.append("custom.debug", {"note": "anything"})
    [event] = await events(rt)
    assert start <= event.at <= time.time_ns() // 1_000_000
    assert event.model_dump(by_alias=True, exclude={"at"}) == {
        "seq": 1,
        "id": result.id,
        "type": "custom.debug",
        "payload": {"note": "anything"},
        "source": None,
        "correlation": None,
        "priority": 0,
        "groupId": "default",
        "hops": 0,
    }
    assert result.seq == 1


async def test_a_registered_payload_arrives_as_its_model_however_it_was_given(rt):
    order = OrderCreated.model_validate(ORDER)
    await rt.append("order.created", ORDER)
    await rt.append("order.created", order)
    await rt.append(EventInput(type="order.created", payload=order))
    await rt.append("unregistered", order)
    assert [event.payload for event in await events(rt)] == [order, order, order, ORDER | {"note": None}]


async def test_a_payload_that_breaks_a_rule_is_refused_by_name_and_takes_no_seq(rt):
    def order(**fields):
        return OrderCreated.model_construct(**{"order_id": uuid4(), "total": 1.0} | fields)

    for type, payload, cause in (
        ("order.created", ORDER | {"total": "5"}, "total"),
        ("order.created", ORDER | {"total": True}, "total"),
        ("order.created", ORDER | {"total": 0}, "total"),
        ("order.created", {"total": 1}, "orderId"),
        ("order.created", order(total=-1.0), "total"),
        ("order.created", order(total=float("inf")), "total"),
        ("order.created", order(note=float("nan")), "note"),
        ("order.created", order(note={1: 2}), "note"),
        ("order.created", order(note="\ud800"), "surrogate"),
        ("order.created", order(note=object()), "object"),
        ("order.created", Loose(), "must be a OrderCreated"),
        ("loose", Loose(extra=float("nan")), "extra"),
        ("login", Login(password="hunter2"), "password"),
        ("free", {"when": datetime.now(UTC)}, "when"),
        ("free", "x" * 4 * 1024 * 1024, "payload"),
        ("conversation.message.posted", {}, "reserved"),
        ("conversation.invented", {}, "reserved"),
        ("order.*", {}, r"\*"),
        ("", {}, "type"),
    ):
        with pytest.raises(ValueError, match=cause):
            await rt.append(type, payload)
    assert (await rt.append("free")).seq == 1


async def test_a_payload_is_copied_on_the_way_in_and_out(rt):
    payload = {"items": [1]}
    await rt.append("free", payload)
    payload["items"].append(2)
    (await events(rt))[0].payload["items"].append(3)
    assert (await events(rt))[0].payload == {"items": [1]}


async def test_an_id_appended_again_returns_the_first_result_even_in_a_race(rt):
    results = await asyncio.gather(*(rt.append("free", n, id=f"id {n % 2}") for n in range(10)))
    assert {(result.id, result.seq) for result in results} == {("id 0", 1), ("id 1", 2)}
    assert await rt.append("another", "payload", id="id 0") == results[0]
    assert [event.payload for event in await events(rt)] == [0, 1]
    assert (await rt.for_tenant("acme").append("free", id="id 1")).seq == 1


async def test_an_inputs_hints_apply_unless_a_keyword_overrides_them(rt):
    given = EventInput(type="free", payload=None, correlation="c", priority=3, group_id="g")
    await rt.append(given)
    await rt.portal("web").append(given, priority=0, group_id="inherit")
    first, second = await events(rt)
    assert (first.payload, first.correlation, first.priority, first.group_id) == (None, "c", 3, "g")
    assert (second.correlation, second.priority, second.group_id) == ("c", 0, "default")
    assert second.source.model_dump(by_alias=True) == {"kind": "portal", "instanceId": "web"}
    with pytest.raises(ValueError, match="not both"):
        await rt.append(given, {})


async def test_outside_a_handler_new_and_inherit_each_start_a_chain(rt):
    for correlation in ("new", "new", "inherit"):
        await rt.append("free", correlation=correlation)
    assert len({event.correlation for event in await events(rt)} - {None, "new", "inherit"}) == 3


async def test_match_event_knows_a_model_and_a_name(rt, room):
    await rt.append("order.created", ORDER)
    await rt.append("unregistered", ORDER)
    message = await rt.conversations.post_message(room.id, "x")
    await rt.conversations.edit_message(message.id, "y")
    stream = await events(rt)
    for expected, seq in ((OrderCreated, 1), ("order.created", 1), ("unregistered", 2), (MessagePosted, 3)):
        assert [event.seq for event in stream if match_event(event, expected)] == [seq]


async def test_a_stored_payload_that_no_longer_fits_its_model_is_named():
    async with MemoryStorageBackend() as storage, Runtime(storage=storage, events=EVENTS) as rt:
        await storage.events.append("order.created", {"total": "5"})
        with pytest.raises(ValueError, match=r"event 1 \(order.created\)"):
            await events(rt)


def test_define_events_refuses_reserved_names_and_what_is_no_model():
    with pytest.raises(ValueError, match="reserved"):
        define_events({"conversation.message.posted": Loose})
    with pytest.raises(ValueError, match="pydantic model class"):
        define_events({"order.created": dict})


def test_registries_merge_as_mappings():
    shipped = create_model("Shipped")
    merged = define_events({**EVENTS, **define_events({"order.shipped": shipped})})
    assert (merged["order.created"], merged["order.shipped"]) == (OrderCreated, shipped)
