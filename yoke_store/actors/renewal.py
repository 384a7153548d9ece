"""Heartbeats for a worker's leases."""

import asyncio
from collections.abc import Callable, Iterable

from yoke_store.actors.definition import log
from yoke_store.actors.run import Run
from yoke_store.errors import StorageError

_RENEWALS_PER_LEASE = 3


async def keep_leases(runs: Callable[[], Iterable[Run]], lease: float) -> None:
    """Renew leases until cancelled, and interrupt each run whose lease is lost or must have run out."""
    renewing: dict[str, asyncio.Task[None]] = {}  # A task for each tenant, so that a blocked one delays no other.
    try:
        while True:
            await asyncio.sleep(lease / _RENEWALS_PER_LEASE)
            renewing = {tenant: task for tenant, task in renewing.items() if not task.done()}
            by_tenant: dict[str, list[Run]] = {}
            for run in runs():
                run.missed_renewals += 1
                if run.missed_renewals > _RENEWALS_PER_LEASE:  # Another worker may be running it by now.
                    run.interrupt("could not renew its lease")
                by_tenant.setdefault(run.storage.tenant, []).append(run)
            for tenant in by_tenant.keys() - renewing.keys():
                renewing[tenant] = asyncio.create_task(_renew(by_tenant[tenant]))
    finally:
        for task in renewing.values():
            task.cancel()


async def _renew(runs: list[Run]) -> None:
    storage = runs[0].storage
    try:
        renewed = await storage.queues.renew([run.claim for run in runs], runs[0].definition.policy.lease)
    except StorageError as error:
        log.warning("leases of tenant %r were not renewed: %s", storage.tenant, error)
        return
    for run in runs:
        if run.claim.token in renewed:
            run.missed_renewals = 0
        else:
            run.interrupt("lost its lease")
