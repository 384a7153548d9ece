"""Deleting a tenant."""

from yoke_store.records.schema import ACTIVITY, HEADS
from yoke_store.records.scopes import Scope
from yoke_store.records.unit import Unit, Write
from yoke_store.stores.base import remove_all, remove_some


async def delete_tenant(scope: Scope) -> None:
    # Activity first, which stops posts; then every table before those that it refers to.
    tables = [ACTIVITY, *(table for table in reversed(scope.database.driver.tables) if table is not HEADS)]

    async def finish(unit: Unit) -> bool:
        if sum([await remove_some(unit, table.key) for table in tables]):
            return False  # Written while the batches ran.
        if unit.head.revision:
            unit.remove(HEADS, unit.head)
        return True

    while True:
        for table in tables:
            await remove_all(scope, table.key, ())
        if await scope.commit(Write(finish)):
            return
