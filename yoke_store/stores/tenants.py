"""Deleting a tenant."""

from functools import partial
from typing import Any

from yoke_store.records import Table
from yoke_store.records.schema import ACTIVITY, EVENTS, HEADS
from yoke_store.records.scopes import Scope
from yoke_store.records.unit import Unit, Write
from yoke_store.stores.base import BATCH


async def delete_tenant(scope: Scope) -> None:
    # Activity first, which stops posts; then every table before those that it refers to.
    tables = [ACTIVITY, *(table for table in reversed(scope.database.driver.tables) if table is not HEADS)]

    async def finish(unit: Unit) -> bool:
        # What was written while the batches ran goes with the head, or a steady writer would never let this end.
        if BATCH in [await _remove_batch(table, unit) for table in tables]:
            return False
        if unit.head.revision:
            unit.remove(HEADS, unit.head)
        return True

    while True:
        for table in tables:
            while await scope.commit(Write(partial(_remove_batch, table))) == BATCH:
                pass
        if await scope.commit(Write(finish)):
            return


async def _remove_batch(table: Table[Any], unit: Unit) -> int:
    rows = await unit.scan(table.key, limit=BATCH)
    for row in rows:
        unit.remove(table, row)
    # If the deletion is cut short, an old cursor must fail rather than skip. Negative marks an unfinished import.
    if table is EVENTS and rows and unit.pruned >= 0:
        unit.pruned = rows[-1].seq
    return len(rows)
