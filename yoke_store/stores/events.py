"""The stream's rows: appending, reading and pruning."""

import re
from collections.abc import Collection
from datetime import timedelta
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from yoke_store.errors import StorageConflictError, StorageNotFoundError
from yoke_store.models import clock
from yoke_store.models.base import assemble
from yoke_store.models.events import (
    DEFAULT_GROUP_ID,
    DEFAULT_PRIORITY,
    MAX_PRIORITY,
    POSTED,
    RESERVED_PREFIX,
    AppendResult,
    EventSource,
    StreamEvent,
)
from yoke_store.models.ids import new_id
from yoke_store.models.limits import MAX_PAGE, MAX_PAYLOAD_BYTES
from yoke_store.models.values import check_integer, check_key, check_optional_key, check_size, copy_json
from yoke_store.records import Scan, schema
from yoke_store.records.rows import EVERYTHING, typed
from yoke_store.records.schema import EVENTS, EVENTS_BY_GIVEN_ID, HEADS, EventRow
from yoke_store.records.scopes import open_snapshot, writes
from yoke_store.records.unit import EMPTY_HEAD, Unit, Write
from yoke_store.stores.base import BATCH, Store

_MOST_TYPES = 64  # Under one prefix. Each takes a query to find.
_GENERATED_ID = re.compile(r"[0-9a-f]+-([0-9]{1,18})")


class Envelope(NamedTuple):
    """Who sends an event, and how it is to be queued."""

    source_kind: str | None = None
    source_id: str | None = None
    correlation: str | None = None
    priority: int = DEFAULT_PRIORITY
    group_id: str = DEFAULT_GROUP_ID
    hops: int = 0


class EventStore(Store):
    """One tenant's stream, with payloads as plain JSON. `Runtime` adds payload models, filters and following."""

    @writes
    async def append(
        self,
        type: str,
        payload: Any,
        *,
        id: str | None = None,
        correlation: str | None = None,
        priority: int = DEFAULT_PRIORITY,
        group_id: str = DEFAULT_GROUP_ID,
    ) -> AppendResult:
        """Append an event. Appending an `id` again returns the first result, while that event is kept."""
        envelope = Envelope(
            correlation=check_optional_key(correlation, "correlation"),
            priority=check_priority(priority),
            group_id=check_key(group_id, "group_id"),
        )
        return await self.scope.commit(appending(check_type(type), encode_payload(payload), envelope, id))

    async def read(self, after: int = 0, *, limit: int = 100) -> list[StreamEvent]:
        """Return the events after seq `after`, in order. 0 means from the oldest that is kept.

        Raises StorageNotFoundError if events after a cursor other than 0 have been pruned, and
        StorageConflictError if the cursor is beyond the last event.
        """
        return [as_event(row, from_json(row.payload)) for row in (await self.read_rows(after, limit))[0]]

    async def read_rows(self, after: int, limit: int, types: Collection[str] = ()) -> tuple[list[EventRow], int]:
        """Return the rows after a seq, and the stream's last seq as the read began.

        Given `types`, it may leave out the rows of others.
        """
        check_integer(limit, "limit", 1, MAX_PAGE)
        check_integer(after, "after", 0, EVERYTHING)
        scans = [Scan(EVENTS.key, (), limit, (after,))]
        if types and POSTED not in types:
            scans = [Scan(schema.EVENTS_BY_TYPE, (type,), limit, (after,)) for type in types]
        # A driver may answer scans one by one. What is pruned must then be known as of their end.
        first, *found, last = await self.scope.read(
            [Scan(HEADS.key, columns=("seq",)), *scans, Scan(HEADS.key, columns=("pruned",))]
        )
        pruned = last[0][0] if last else 0
        if 0 < after < pruned:
            raise StorageNotFoundError(
                f"the cursor {after} is older than retention: events up to seq {pruned} were pruned; "
                f"resume from {pruned} to accept the gap"
            )
        newest, rows = first[0][0] if first else 0, sorted(row for some in found for row in some)
        if after > newest:
            raise StorageConflictError(
                f"the cursor {after} is ahead of the stream, which ends at seq {newest}: "
                "it is another tenant's, or the store was restored from a backup"
            )
        if len(scans) > 1:  # A later scan may show what was committed after an earlier one had been answered.
            rows = [row for row in rows if row[0] <= newest]
        return typed(EVENTS, rows[:limit]), newest

    async def types_under(self, prefixes: Collection[str]) -> set[str] | None:
        # None if the index cannot tell: posts are not in it, and many types would take too long to find.
        if any(map(POSTED.startswith, prefixes)):
            return None
        types: set[str] = set()
        places = {prefix: (prefix, 0) for prefix in prefixes}
        for _ in range(_MOST_TYPES):
            scans = [Scan(schema.EVENTS_BY_TYPE, after=place, columns=("rare_type",)) for place in places.values()]
            found = zip(places, await self.scope.read(scans), strict=True)
            places = {
                prefix: (type, EVERYTHING) for prefix, rows in found for (type,) in rows if type.startswith(prefix)
            }
            if not places:
                return types
            types.update(type for type, _ in places.values())
        return None

    async def last_seq(self) -> int:
        """Return the newest event's seq, or 0. Reading after it gives only what comes next."""
        return (await self.scope.get(HEADS) or EMPTY_HEAD).seq

    @writes
    async def prune(self, *, older_than: timedelta | float) -> int:
        """Delete the oldest events that are older than this (a number is in seconds), and return how many.

        It stops short of a waiting delivery, a dead letter, and the cursor of any definition that has
        instances. It works in batches beside live writers; if interrupted, call it again.
        """
        cutoff = (clock.now_micros() - clock.span_micros(older_than, "older_than")) // 1000
        last = await self._last_unneeded()

        async def run(unit: Unit) -> int:
            scan = Scan(EVENTS.key, (), BATCH, (unit.pruned,), columns=("seq", "at"))
            before = unit.pruned
            for seq, at in (await unit.read([scan]))[0]:
                if seq > last or at > cutoff:
                    break
                unit.remove(EVENTS, (seq,))  # type: ignore[misc]
                unit.pruned = seq
            return unit.pruned - before

        total = 0
        while pruned := await self._commit(run):
            total += pruned
        return total

    async def _last_unneeded(self) -> int:
        # What is needed only ever moves forward, so a snapshot's answer stays safe.
        async with open_snapshot(self.scope) as snapshot:
            last = (await snapshot.get(HEADS) or EMPTY_HEAD).seq
            async for definition in snapshot.walk(schema.DEFINITIONS.key):
                last = min(last, definition.cursor)
            async for delivery in snapshot.walk(schema.DELIVERIES.key):
                last = min(last, delivery.seq - 1)
            async for letter in snapshot.walk(schema.DEAD_LETTERS.key):
                last = min(last, letter.seq - 1)
        return last


def check_type(type: object) -> str:
    name = check_key(type, "an event's type")
    if name.startswith(RESERVED_PREFIX):
        raise ValueError(f"{name!r} is reserved: only `conversations` appends {RESERVED_PREFIX}* events")
    if "*" in name:
        raise ValueError(f"an event's type cannot hold `*`, which filters use; got {name!r}")
    return name


def check_priority(priority: object) -> int:
    return check_integer(priority, "priority", -MAX_PRIORITY - 1, MAX_PRIORITY)


def encode_payload(payload: object, what: str = "payload") -> str:
    return check_size(to_json(copy_json(payload, what, MAX_PAYLOAD_BYTES)), what, MAX_PAYLOAD_BYTES)


def append_event(
    unit: Unit, type: str, payload: str, envelope: Envelope, id: str | None = None, emoji_in: str | None = None
) -> EventRow:
    # A counter in the head row, not a sequence: sequence values commit out of order, and a follower would skip one.
    seq = unit.seq = unit.seq + 1
    unit.size += len(payload)
    rare_type = None if type == POSTED else type
    values = (seq, id or f"{new_id()}-{seq}", unit.now // 1000, type, *envelope, payload, rare_type, id, emoji_in)
    unit.add(EVENTS, row := tuple.__new__(EventRow, values))
    return row


def appending(type: str, payload: str, envelope: Envelope, id: str | None) -> Write[AppendResult]:
    id = check_optional_key(id, "id")
    lookups = () if id is None else _lookups(id)

    async def run(unit: Unit) -> AppendResult:
        row = None
        if lookups:
            row = next((row for rows in await unit.read(lookups) for row in typed(EVENTS, rows) if row.id == id), None)
        row = row or append_event(unit, type, payload, envelope, id)
        return assemble(AppendResult, {"seq": row.seq, "id": row.id})

    return Write(run, lookups)


def _lookups(id: str) -> list[Scan]:
    """Return the scans that find the event with this id, whether it was given or generated."""
    generated = _GENERATED_ID.fullmatch(id)
    return [Scan(EVENTS_BY_GIVEN_ID, (id,)), *([Scan(EVENTS.key, (int(generated[1]),))] if generated else ())]


def as_event(row: EventRow, payload: Any) -> StreamEvent:
    seq, id, at, type, source_kind, source_id, correlation, priority, group_id, hops, _, _, _, _ = row
    source = source_kind and assemble(EventSource, {"kind": source_kind, "instance_id": source_id})
    return assemble(
        StreamEvent,
        {
            "seq": seq,
            "id": id,
            "at": at,
            "type": type,
            "payload": payload,
            "source": source,
            "correlation": correlation,
            "priority": priority,
            "group_id": group_id,
            "hops": hops,
        },
    )
