"""Fan-out: moves a definition's cursor along the stream, and queues each event for its subscribers."""

from collections.abc import Sequence

from pydantic_core import from_json

from yoke_store.models.events import RESERVED_PREFIX
from yoke_store.models.ids import digest
from yoke_store.records import Scan
from yoke_store.records.rows import EVERYTHING, typed
from yoke_store.records.schema import (
    DEFINITIONS,
    EVENTS,
    GROUPS,
    INSTANCES,
    RETIRED_SUBSCRIPTIONS,
    SUBSCRIPTIONS,
    SUBSCRIPTIONS_BY_MATCH,
    DeadLetterRow,
    DefinitionRow,
    DeliveryRow,
    EventRow,
    SubscriptionRow,
)
from yoke_store.records.unit import Unit, Write
from yoke_store.stores.deliveries import Policy, bury, describe, enqueue, new_delivery
from yoke_store.stores.matching import event_keys

_EVENTS_AT_ONCE = 500
_DELIVERIES_AT_ONCE = 5_000
Match = tuple[EventRow, str]


def fanning_out(policy: Policy, cursor: int) -> Write[tuple[bool, list[DeadLetterRow]]]:
    """Return the write that fans out a batch. It gives whether more is left, and the dead letters it made.

    `cursor` is where the caller last saw it, and serves only to prefetch.
    """

    async def run(unit: Unit) -> tuple[bool, list[DeadLetterRow]]:
        definition = await unit.get(DEFINITIONS, policy.definition)
        if definition is None or definition.cursor >= unit.seq:
            return False, []
        events = await unit.scan(EVENTS.key, limit=_EVENTS_AT_ONCE, after=(definition.cursor,))
        matches, last = await _match(unit, definition, events)
        buried = await _deliver(unit, policy, matches)
        retiring = definition.retiring and await _drop_retired(unit, definition.name, last)
        unit.replace(DEFINITIONS, definition._replace(cursor=last, retiring=int(retiring)))
        return last < unit.seq, buried

    return Write(run, [(DEFINITIONS, (policy.definition,)), Scan(EVENTS.key, (), _EVENTS_AT_ONCE, (cursor,))])


async def _match(unit: Unit, definition: DefinitionRow, events: Sequence[EventRow]) -> tuple[list[Match], int]:
    """Return each event with each instance that subscribes to it, and the last seq looked at."""
    shapes = [(length, tuple(paths)) for length, paths in from_json(definition.shapes)]
    keys = [event_keys(event, shapes) for event in events]
    distinct = list({key for some in keys for key in some})
    scans = [Scan(SUBSCRIPTIONS_BY_MATCH, (definition.name, digest(key.encode())), EVERYTHING) for key in distinct]
    found: dict[str, list[SubscriptionRow]] = {
        key: typed(SUBSCRIPTIONS, rows) for key, rows in zip(distinct, await unit.read(scans), strict=True)
    }
    matches: list[Match] = []
    for event, some in zip(events, keys, strict=True):
        seq = event.seq
        own = event.source_kind == "actor" and event.type.startswith(RESERVED_PREFIX) and event.source_id
        instances = {
            row.instance_id: None
            for key in some
            for row in found[key]
            if row.since < seq <= (row.until or seq) and (row.include_own or row.instance_id != own)
        }
        matches += [(event, instance_id) for instance_id in instances]
        if len(matches) >= _DELIVERIES_AT_ONCE:
            return matches, seq
    return matches, events[-1].seq if events else unit.seq


async def _deliver(unit: Unit, policy: Policy, matches: Sequence[Match]) -> list[DeadLetterRow]:
    await unit.prefetch({(GROUPS, (instance_id, event.group_id)) for event, instance_id in matches})
    instances = await unit.get_many(INSTANCES, [id for _, id in matches]) if policy.wants else {}
    groups: dict[tuple[str, str], list[DeliveryRow]] = {}
    buried = []
    for event, instance_id in matches:
        try:
            if policy.wants and not policy.wants(instances[instance_id], event):
                continue
        except Exception as error:
            buried.append(bury(unit, instance_id, event.seq, 0, f"wants() raised {describe(error)}"))
            continue
        if event.hops > policy.max_hops:
            reason = f"its chain is more than max_hops={policy.max_hops} deep; correlation='new' starts another"
            buried.append(bury(unit, instance_id, event.seq, 0, reason))
        else:
            groups.setdefault((instance_id, event.group_id), []).append(new_delivery(instance_id, event))
    for deliveries in groups.values():
        await enqueue(unit, policy.definition, deliveries, wake=policy.concurrency > 1)
    return buried


async def _drop_retired(unit: Unit, definition: str, cursor: int) -> bool:
    """Delete the ended subscriptions that the cursor has passed. Return whether any are left."""
    async for row in unit.walk(RETIRED_SUBSCRIPTIONS, definition):
        if row.until is not None and row.until > cursor:
            return True
        unit.remove(SUBSCRIPTIONS, row)
    return False
