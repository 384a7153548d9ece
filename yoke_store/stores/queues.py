"""The queues, as a worker drives them and as an operator reads them."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from yoke_store.errors import LeaseLostError
from yoke_store.models import clock
from yoke_store.models.actors import QueueStats
from yoke_store.records import Scan, schema
from yoke_store.records.schema import DEFINITIONS, GROUPS, GROUPS_BY_DUE, HEADS, INSTANCES
from yoke_store.records.unit import Unit
from yoke_store.stores.base import Store, require
from yoke_store.stores.deliveries import Policy, log_buried
from yoke_store.stores.fan_out import fanning_out
from yoke_store.stores.leases import Claim, amend
from yoke_store.stores.scheduling import Outcome, claiming, settling


class Survey(NamedTuple):
    """What a tenant holds for a worker to do.

    Attributes:
        behind: The cursor of each definition that has events to fan out.
        due: When each definition that has deliveries next needs a look.
        oldest_heartbeat: That of the stalest open turn.
    """

    behind: dict[str, int]
    due: dict[str, int]
    oldest_heartbeat: int | None


class QueueStore(Store):
    """One ordered queue for each instance and group. Applications need only `stats`; workers use the rest."""

    async def stats(self, instance_id: str | None = None) -> list[QueueStats]:
        """Return the backlog of every instance, or of one."""
        scope, prefix = self.scope, () if instance_id is None else (instance_id,)
        if instance_id is not None:
            await require(scope, INSTANCES, instance_id, "instance")
        depths: Counter[str] = Counter()
        oldest: dict[str, int] = {}
        async for row in scope.walk(schema.DELIVERIES.key, *prefix):
            depths[row.instance_id] += 1
            oldest[row.instance_id] = min(row.enqueued_at, oldest.get(row.instance_id, row.enqueued_at))
        dead = Counter([row.instance_id async for row in scope.walk(schema.DEAD_LETTERS.key, *prefix)])
        cursors = {row.name: row.cursor async for row in scope.walk(DEFINITIONS.key)}
        head, now = await scope.get(HEADS), clock.now_micros()
        seq = head.seq if head else 0
        return [
            QueueStats(
                instance_id=row.id,
                definition=row.definition,
                status=row.status,  # type: ignore[arg-type]
                depth=depths[row.id],
                oldest_age=timedelta(microseconds=max(0, now - oldest[row.id])) if row.id in oldest else None,
                dead_letters=dead[row.id],
                fan_out_lag=seq - cursors.get(row.definition, seq),
            )
            async for row in scope.walk(INSTANCES.key, *prefix)
        ]

    async def survey(self, definitions: Sequence[str]) -> Survey:
        """Find out in one query, and without a lock, what there is to do for these definitions."""
        scans = [Scan(schema.OPEN_TURNS, columns=("heartbeat_at",)), Scan(HEADS.key, columns=("seq",))]
        scans += [Scan(DEFINITIONS.key, (name,), columns=("cursor",)) for name in definitions]
        scans += [Scan(GROUPS_BY_DUE, (name,), columns=("due_at",)) for name in definitions]
        heartbeat, seq, *values = [rows[0][0] if rows else None for rows in await self.scope.read(scans)]
        cursors, times = (
            zip(definitions, values, strict=False),
            zip(definitions, values[len(definitions) :], strict=True),
        )
        return Survey(
            {name: cursor for name, cursor in cursors if cursor is not None and cursor < (seq or 0)},
            {name: time for name, time in times if time is not None},
            heartbeat,
        )

    async def fan_out(self, policy: Policy, cursor: int = 0) -> bool:
        """Queue the next batch of events for a definition's subscribers. Return whether more are left.

        The deliveries and the definition's cursor commit together.
        """
        more, buried = await self.scope.commit(fanning_out(policy, cursor))
        log_buried(self.scope.tenant, buried)
        return more

    async def claim(self, policy: Policy, limit: int = 100) -> list[Claim]:
        """Lease up to `limit` deliveries that may run now, also taking over leases that have run out."""
        claims, buried = await self.scope.commit(claiming(policy, limit, self.scope.database.driver.now))
        log_buried(self.scope.tenant, buried)
        return claims

    async def settle(self, policy: Policy, claim: Claim, outcome: Outcome, *, go_on: bool = False) -> list[Claim]:
        """Commit a run's outcome with its effects and, with `go_on`, claim the group's next delivery.

        Raises LeaseLostError, and writes nothing, if the claim no longer holds.
        """
        claims, buried = await self.scope.commit(
            settling(policy, claim, outcome, go_on, self.scope.database.driver.now)
        )
        if buried:
            log_buried(self.scope.tenant, buried)
        return claims

    async def renew(self, claims: Sequence[Claim], lease: int) -> set[str]:
        """Extend leases to `lease` microseconds from now, and return the tokens of those that still held."""

        async def run(unit: Unit) -> set[str]:
            now, renewed = self.scope.database.driver.now(), set()
            for claim in claims:
                with suppress(LeaseLostError):
                    await amend(unit, claim, now, until=now + lease)
                    renewed.add(claim.token)
            return renewed

        return await self._commit(run, *((GROUPS, claim.delivery[:2]) for claim in claims))

    async def mark_alone(self, claim: Claim) -> None:
        """Record that nothing else runs in the claim's process, so that a crash counts against its delivery."""
        await self._commit(lambda unit: amend(unit, claim, self.scope.database.driver.now(), alone=True))
