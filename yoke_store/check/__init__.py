"""The structural checker: finds rows that no sequence of public calls could have left behind."""

from typing import NamedTuple

from yoke_store.check.conversations import conversation_problems
from yoke_store.check.queues import queue_problems
from yoke_store.check.stream import stream_problems
from yoke_store.check.tables import index_problems, reference_problems
from yoke_store.records.schema import HEADS
from yoke_store.stores import StorageBackend

_MOST_FOR_A_TENANT = 1_000
_RULES = (index_problems, reference_problems, conversation_problems, stream_problems, queue_problems)


class Problem(NamedTuple):
    """Something wrong in a store.

    Attributes:
        tenant: Whose rows are wrong.
        text: Which row breaks which rule.
    """

    tenant: str
    text: str


async def check(storage: StorageBackend, *, tenant: str | None = None) -> list[Problem]:
    """Return what is wrong with an open store: in every tenant, or in one.

    It reads one snapshot a page at a time, so writers go on meanwhile. A store that was changed only through
    public calls has no problems, whatever was imported, pruned, erased or cut short. The list stops at
    1,000 problems for each tenant.
    """
    async with storage.snapshot() as snapshot:
        tenants = await snapshot.list_tenants() if tenant is None else [tenant]
        return [Problem(name, text) for name in tenants for text in await _problems(snapshot.for_tenant(name))]


async def _problems(storage: StorageBackend) -> list[str]:
    head = await storage.scope.get(HEADS)
    if head is not None and head.pruned < 0:
        return ["its import did not finish; run it again"]
    found: list[str] = []
    for rule in _RULES:
        async for text in rule(storage.scope):
            found.append(text)
            if len(found) == _MOST_FOR_A_TENANT:
                return found
    return found


__all__ = ["Problem", "check"]
