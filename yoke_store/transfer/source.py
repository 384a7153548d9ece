"""Reads a store as pieces."""

from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from typing import Any

from yoke_store.errors import StorageConflictError, StorageNotFoundError
from yoke_store.records import Row, Scan, Table
from yoke_store.records.rows import Rows
from yoke_store.records.schema import HEADS
from yoke_store.stores import StorageBackend
from yoke_store.transfer.pieces import CARRIED, PAGE_BYTES, PAGE_ROWS, Page, Piece, Start

_FIRST_PAGE = 4
_FORGETTING = 0.9


async def read_store(storage: StorageBackend, tenant: str | None) -> AsyncGenerator[Piece, None]:
    """Yield all tenants, or one, from a single snapshot."""
    async with storage.snapshot() as snapshot:
        for name in await snapshot.list_tenants() if tenant is None else [tenant]:
            rows = snapshot.for_tenant(name).scope
            head = await rows.get(HEADS)
            if head is None:
                raise StorageNotFoundError(f"tenant {name!r} does not exist in the source")
            if head.pruned < 0:
                raise StorageConflictError(f"tenant {name!r} is only partly imported; run that import again first")
            yield Start(name, head.position, head.seq, head.pruned)
            for table in await tables_in_use(rows, storage):
                async for page in pages(rows, table):
                    yield Page(table, page)


async def tables_in_use(rows: Rows, storage: StorageBackend) -> list[Table[Any]]:
    tables = [table for table in CARRIED if table in storage.driver.tables]
    firsts = await rows.read([Scan(table.key, columns=table.key.columns) for table in tables])
    return [table for table, first in zip(tables, firsts, strict=True) if first]


async def pages(rows: Rows, table: Table[Any], *, keys_only: bool = False) -> AsyncIterator[Sequence[Row]]:
    """Yield a table in key order. A row's size shows only once it is read, so recent rows set each page's length."""
    scan = Scan(table.key, limit=_FIRST_PAGE, columns=table.key.columns if keys_only else None)
    largest = 1.0
    while page := (await rows.read([scan]))[0]:
        yield page
        if len(page) < scan.limit:
            return
        largest = max(largest * _FORGETTING, *map(_size, page))
        limit = max(1, min(PAGE_ROWS, scan.limit * 2, int(PAGE_BYTES / largest)))
        scan = scan._replace(after=scan.place_of(page[-1]), limit=limit)


def _size(row: Row) -> int:
    return 1 + sum([len(value) for value in row if type(value) is str])
