"""What every store shares."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar

from yoke_store.errors import StorageConflictError, StorageNotFoundError
from yoke_store.models.ids import new_id
from yoke_store.models.values import check_key
from yoke_store.records import Index, Scan, Table
from yoke_store.records.rows import Rows
from yoke_store.records.scopes import Scope
from yoke_store.records.tables import R
from yoke_store.records.unit import Need, Unit, Write

T = TypeVar("T")
BATCH = 500
"""How many rows a long job changes in one commit, so that other writers get their turn."""
Commit = Callable[[Write[Any]], Awaitable[Any]]
AlsoStage = Callable[[Unit, Sequence[Any]], Awaitable[None]] | None


class Store:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    def _commit(self, run: Callable[[Unit], Awaitable[T]], *needs: Need) -> Awaitable[T]:
        return self.scope.commit(Write(run, needs))


def not_found(noun: str, id: str) -> StorageNotFoundError:
    return StorageNotFoundError(f"{noun} {id!r} does not exist")


async def require(rows: Rows, table: Table[R], id: str, noun: str) -> R:
    row = await rows.get(table, check_key(id, f"the {noun}'s id"))
    if row is None:
        raise not_found(noun, id)
    return row


async def claim_id(unit: Unit, table: Table[Any], id: str | None, noun: str) -> str:
    """Return the id that a new row takes: the caller's if it is free, or a generated one."""
    if id is None:
        return new_id()
    if await unit.get(table, check_key(id, "id")) is not None:
        raise StorageConflictError(f"{noun} {id!r} already exists")
    return check_key(id)


async def refuse_if_used(unit: Unit, index: Index[Any], id: str, noun: str, users: str) -> None:
    if await unit.first(index, id) is not None:
        raise StorageConflictError(f"{noun} {id!r} still has {users}; delete them first")


async def remove_some(unit: Unit, index: Index[Any], *prefix: Any, limit: int = BATCH, also: AlsoStage = None) -> int:
    """Stage the deletion of the first rows under a prefix, and whatever `also` stages for them. Return how many."""
    rows = await unit.scan(index, *prefix, limit=limit)
    for row in rows:
        unit.remove(index.table, row)
    if rows and also:
        await also(unit, rows)
    return len(rows)


async def remove_all(
    commit: Commit, index: Index[Any], *prefix: Any, batch: int = BATCH, also: AlsoStage = None
) -> None:
    """Delete every row under a prefix, a batch to each commit."""
    write = Write(lambda unit: remove_some(unit, index, *prefix, limit=batch, also=also), [Scan(index, prefix, batch)])
    while await commit(write) == batch:
        pass
