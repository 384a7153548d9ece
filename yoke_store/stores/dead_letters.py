"""Deliveries that were given up."""

from collections.abc import Sequence

from pydantic_core import from_json

from yoke_store.errors import StorageNotFoundError
from yoke_store.models import clock
from yoke_store.models.actors import DeadLetter
from yoke_store.models.base import assemble
from yoke_store.models.pages import ListOptions, ListResult
from yoke_store.models.values import check_integer, check_key
from yoke_store.records import Scan
from yoke_store.records.rows import EVERYTHING
from yoke_store.records.schema import (
    DEAD_LETTERS,
    EVENTS,
    GROUPS,
    INSTANCES,
    RECEIPTS,
    DeadLetterRow,
    EventRow,
    InstanceRow,
)
from yoke_store.records.scopes import writes
from yoke_store.records.unit import Need, Unit, Write
from yoke_store.stores.base import Store, require
from yoke_store.stores.deliveries import enqueue, forget_receipts, new_delivery
from yoke_store.stores.events import as_event
from yoke_store.stores.paging import listed, page_of


class DeadLetterStore(Store):
    """Dead letters, each known by its instance and its event's seq. They stay until retried or discarded."""

    async def list(
        self, options: ListOptions | None = None, *, instance_id: str | None = None
    ) -> ListResult[DeadLetter]:
        """List dead letters by instance and then seq: all, or one instance's. Payloads are plain JSON."""
        prefix = () if instance_id is None else (check_key(instance_id, "instance_id"),)
        rows, cursor = await page_of(self.scope, DEAD_LETTERS.key, prefix, options)
        events = await self.scope.get_many(EVENTS, [row.seq for row in rows])
        return listed([_as_letter(row, events[row.seq]) for row in rows if row.seq in events], cursor)

    @writes
    async def retry(self, instance_id: str, seq: int) -> None:
        """Queue a dead letter again, with a fresh count of attempts. Raises StorageNotFoundError if there is none."""
        await self.scope.commit(retrying([(instance_id, seq)]))

    @writes
    async def discard(self, instance_id: str, seq: int) -> None:
        """Delete a dead letter. Raises StorageNotFoundError if there is none."""
        await self.scope.commit(discarding([(instance_id, seq)]))


def retrying(keys: Sequence[tuple[str, int]]) -> Write[None]:
    async def run(unit: Unit) -> None:
        events = await unit.get_many(EVENTS, [seq for _, seq in keys])
        await unit.prefetch([(GROUPS, (id, events[seq].group_id)) for id, seq in keys if seq in events])
        for instance_id, seq in keys:
            instance = await _take(unit, instance_id, seq)
            if seq in events and instance.status != "deleting":
                delivery = new_delivery(instance_id, events[seq], has_receipts=1)
                await enqueue(unit, instance.definition, [delivery], wake=True, in_seq_order=False)

    return Write(run, [*_needs(keys), *((EVENTS, (seq,)) for _, seq in keys)])


def discarding(keys: Sequence[tuple[str, int]]) -> Write[None]:
    async def run(unit: Unit) -> None:
        for key in keys:
            await _take(unit, *key)
            await forget_receipts(unit, *key)

    return Write(run, [*_needs(keys), *(Scan(RECEIPTS.key, key, EVERYTHING) for key in keys)])


def _needs(keys: Sequence[tuple[str, int]]) -> list[Need]:
    """Check the keys, and return what taking these letters will read."""
    needs: list[Need] = []
    for instance_id, seq in keys:
        key = check_key(instance_id, "the instance's id"), check_integer(seq, "seq", 1, EVERYTHING)
        needs += (INSTANCES, key[:1]), (DEAD_LETTERS, key)
    return needs


async def _take(unit: Unit, instance_id: str, seq: int) -> InstanceRow:
    instance = await require(unit, INSTANCES, instance_id, "instance")
    letter = await unit.get(DEAD_LETTERS, instance_id, seq)
    if letter is None:
        raise StorageNotFoundError(f"instance {instance_id!r} has no dead letter for event {seq}")
    unit.remove(DEAD_LETTERS, letter)
    return instance


def _as_letter(row: DeadLetterRow, event: EventRow) -> DeadLetter:
    return assemble(
        DeadLetter,
        {
            "instance_id": row.instance_id,
            "event": as_event(event, from_json(event.payload)),
            "attempts": row.attempts,
            "failed_at": clock.from_micros(row.failed_at),
            "error": from_json(row.error),
        },
    )
